{# The macro for a creature's weapons, as a table under its profile. #}
{% import "sides.xml" as sides with context %}

{% macro table(thing) %}
{% set columns, values = facts.weapon_table(thing) %}
{% if columns %}
<table style="table" grow="1" gap="4" across="2" down="1" above="1" below="3" keep="short">
  <tr head="yes"><td>{{ say("Weapon") }}</td>{% for column in columns %}<td align="centre">{{ column }}</td>{% endfor %}</tr>
  {% for weapon in thing.weapons %}
    <tr><td style="result">{{ weapon.name }}</td>{% for value in values[loop.index0] %}<td align="centre">{{ value|inline }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% else %}
<p><b>{{ say("Weapons") }}:</b> {{ thing.weapons|map(attribute="name")|join(", ") }}</p>
{% endif %}
{% for weapon in thing.weapons if weapon.text or facts.mark(weapon) %}
  {% set lead %}<b>{{ weapon.name }}.</b> {{ sides.mark(weapon) }}{% endset %}
  {{ weapon.text|prose(lead) }}
{% endfor %}
{% endmacro %}
