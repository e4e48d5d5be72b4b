{# One scenario of a booklet. `players` is the head count that its line has chosen, or 0. #}
{% set layouts_shown = true %}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
{% import "opening.xml" as opening with context %}
{% import "editions.xml" as editions with context %}
{% import "layouts.xml" as layouts with context %}
<section head="{{ scenario.title }}">
  <anchor name="{{ place }}" title="{{ scenario.title }}"/>
  {{ opening.opening(whole.banner, players) }}
  {{ whole.story() }}
  <panel fill="panel" across="9" down="7" style="table" keep="short" below="8">
    {% for token in scenario.tokens %}{{ parts.anchor(token) }}{% endfor %}
    <table grow="2" stripes="no" top="yes" across="0" gap="9" down="1.2">
      {{ parts.line(say("Players"), players or facts.head_counts) }}
      {{ parts.line(say("Variant"), scenario.edition.variants|join(", ")) }}
      {{ parts.bring() }}
      {% set tokens %}{% for token in scenario.tokens %}{{ token.name }}&#160;({{ facts.count_of(token) }}){{ ", " if not loop.last }}{% endfor %}{% endset %}
      {{ parts.line(say("Tokens"), tokens) }}
    </table>
  </panel>
  {{ layouts.side_by_side(whole.heading, 420) }}
  {% set body %}
    {{ whole.setting_up(map_height=350, key="whole") }}
    {{ whole.playing() }}
    <group>{{ editions.aid_rules(whole.heading) }}</group>
    {{ whole.ending() }}
    <barrier/>
    {{ editions.variants_in_full(whole.heading) }}
    {{ whole.rulings() }}
  {% endset %}
  {% if columns > 1 %}<columns count="{{ columns }}">{{ body }}</columns>{% else %}{{ body }}{% endif %}
</section>
