{# A booklet's index. Each of `letters` is a letter and its entries. A page with an `anchor` is the thing's own. #}
<section head="{{ say('Index') }}">
  <anchor name="Index" title="{{ say('Index') }}"/>
  <h style="chapter">{{ say("Index") }}</h>
  <rule ornate="yes" keep="next" below="8"/>
  <columns count="{{ columns + 1 }}" gap="14" style="table">
    {% for letter, entries in letters %}
      {% if letter %}<h style="subheading" colour="accent">{{ letter }}</h>{% endif %}
      {% for name, pages in entries %}
        <p below="1.5">{{ name }}{% for number, anchor in pages %}, {% if anchor %}<b><page to="{{ anchor|e }}"/></b>{% else %}{{ number }}{% endif %}{% endfor %}</p>
      {% endfor %}
    {% endfor %}
  </columns>
</section>
