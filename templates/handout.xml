{# The handout. Its type grows, up to `grow` times, while that adds no page, or may `shrink` to save one. #}
{% set layouts_shown = true %}
{% import "scenario.xml" as whole with context %}
{% import "opening.xml" as opening with context %}
{% import "layouts.xml" as layouts with context %}
<pages ground="own" shrink="0.95" grow="{{ 1 if settings.ink == 'low' else 1.14 }}">
  {{ opening.opening(whole.banner) }}
  {{ whole.story() }}
  {{ layouts.side_by_side(whole.heading) }}
  <columns count="{{ 2 if settings.paper.width > 500 else 1 }}">
    {{ whole.setting_up() }}
    {{ whole.playing() }}
    {{ whole.ending() }}
    {% if facts.lent %}
      {{ whole.heading(say("Glossary")) }}
      {% for thing in facts.lent %}{{ whole.term(thing) }}{% endfor %}
    {% endif %}
    {{ whole.rulings() }}
    {{ whole.credits() }}
  </columns>
</pages>
