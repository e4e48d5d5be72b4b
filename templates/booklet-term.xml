{# One entry of a booklet's glossary. It is `disputed` if another game has a term of the same name. #}
{% import "scenario.xml" as whole with context %}
<group>
  <anchor name="{{ place }}"/>
  {% if disputed %}<p style="when" keep="next">{{ scenario.pack.title or scenario.title }}</p>{% endif %}
  {{ whole.term(thing) }}
</group>
