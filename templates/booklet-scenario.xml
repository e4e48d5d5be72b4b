{# One scenario of a booklet. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
<section head="{{ scenario.title }}">
  <anchor name="{{ place }}" title="{{ scenario.title }}"/>
  {{ whole.banner() }}
  {{ whole.story() }}
  <panel fill="panel" across="9" down="7" style="table" keep="short" below="8">
    <p below="3"><b>{{ say("Players") }}:</b> {{ facts.head_counts }}</p>
    {{ parts.needs_list() }}
    {% if scenario.tokens %}
      {% for token in scenario.tokens %}{{ parts.anchor(token) }}{% endfor %}
      <p><b>{{ say("Tokens") }}:</b>
        {% for token in scenario.tokens %}{{ token.name }}&#160;({{ facts.count_of(token) }}){{ "." if loop.last else ", " }}{% endfor %}</p>
    {% endif %}
  </panel>
  <columns count="{{ columns }}">
    {{ whole.setting_up(map_height=360) }}
    {{ whole.playing(figures=true) }}
    {{ whole.ending() }}
    {{ whole.rulings() }}
  </columns>
</section>
