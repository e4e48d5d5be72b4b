{# Macros for what changes with the head count or a variant, and for the rules that stand on play aids. #}
{% import "parts.xml" as parts with context %}
{% import "decks.xml" as decks with context %}

{% macro head_counts(heading) %}
{% set players, counts, maps = facts.by_head_count %}
{% set in_a_column = columns > 1 if columns is defined else settings.paper.width > 500 %}
{% set others = maps|reject("equalto", scenario.head_count ~ " players")|list %}
{% set abreast = 1 if others|length < 2 else 2 %}
{% if counts or maps %}
<group keep="{{ 'short' if in_a_column else 'long' }}">
  {{ heading(say("By Number of Players")) }}
  {% if counts %}
  <table style="table" even="yes" gap="4" below="6">
    <tr head="yes" align="centre"><td align="left">{{ say("Players") }}</td>{% for count in players %}<td>{{ count }}</td>{% endfor %}</tr>
    {% for name, numbers in counts %}
      <tr align="centre"><td style="result" align="left">{{ name }}</td>{% for number in numbers %}<td>{{ number }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
  {% endif %}
  {% for row in others|batch(abreast) %}
    <columns count="{{ abreast }}" gap="8" below="6" keep="whole">
      {% for key in row %}<edition of="{{ key }}" template="head-count.xml" keep="whole"/>{% endfor %}
    </columns>
  {% endfor %}
</group>
{% endif %}
{% endmacro %}

{% macro variants_in_full(heading) %}
{% for key, variant, changes in facts.variants if changes.removed or changes.added.node.items %}
  {{ heading(say("Variant: {name}", name=variant.name)) }}
  {% if variant.players %}
    {% set fewest, most = variant.players|first, variant.players|last %}
    <p style="when" keep="next" below="3">{{ facts.players(fewest) if fewest == most else say("{count} players", count=fewest ~ "–" ~ most) }}</p>
  {% endif %}
  <p keep="next">{{ say("Play the scenario with these changes. Each entry takes the place of any with its name.") if changes.added.node.items }}</p>
  {% if changes.removed %}<p><b>{{ say("Leave out") }}:</b> {{ changes.removed|join(", ") }}.</p>{% endif %}
  {% if changes.added.title != scenario.title %}<p style="name">{{ changes.added.title }}</p>{% endif %}
  <edition of="{{ key }}" template="variant.xml"/>
{% endfor %}
{% endmacro %}

{% macro aid_rules(heading) %}
{% set aids = (scenario.tracks + scenario.templates)|selectattr("text")|list %}
{% set tracks = scenario.tracks|selectattr("spaces")|list %}
{% if aids or tracks %}{{ heading(say("Play aids")) }}{% endif %}
{% for aid in scenario.tracks + scenario.templates if aid.text or (aid.spaces is defined and aid.spaces) %}
<group keep="short" below="4">
  {{ parts.anchor(aid) }}
  {% set lead %}<b>{{ aid.name }}.</b> {% endset %}
  <group keep="{{ 'next' if not aid.text }}">{{ aid.text|prose(lead) }}</group>
  {% if aid.spaces is defined and aid.spaces %}
  <table style="table" grow="2" gap="7">
    {% for space in aid.spaces %}
    <tr>
      <td style="roll">{{ space.name|inline }}</td>
      <td>{{ space.text|cell }}{% if space.roll %} {{ parts.roll_on(space.roll) }}{% endif %}{% if space.draw %} {{ decks.draw_from(space.draw) }}{% endif %}</td>
    </tr>
    {% endfor %}
  </table>
  {% endif %}
</group>
{% endfor %}
{% endmacro %}
