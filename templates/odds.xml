{# Macros for a chart's odds, beyond those of its rows. #}

{% macro situations(lines) %}
<table style="table" grow="1" gap="7" below="4" keep="next">
  <tr head="yes"><td>{{ say("Situation") }}</td><td align="centre">{{ say("Need") }}</td>{% if lines[0][2] %}<td align="right">{{ say("Odds") }}</td>{% endif %}</tr>
  {% for situation, need, chance in lines %}
  <tr><td>{{ situation|inline }}</td><td style="roll">{{ need }}</td>{% if lines[0][2] %}<td style="chance">{{ chance }}</td>{% endif %}</tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro series(each, tone, keep) %}
<group keep="{{ keep }}" above="4" below="4">
  {% if each.title %}<p style="table head" keep="next" below="2">{{ each.title }}</p>{% endif %}
  {% if each.lines and not each.lines[0][0] %}
    <bars style="table" tone="{{ tone }}">
      {% for name, value, share in each.lines[0][1] %}<bar name="{{ name }}" value="{{ facts.with_decimal_sign(value) }}" share="{{ share }}"/>{% endfor %}
    </bars>
  {% elif each.lines %}
    <table style="table" gap="3" down="0.7" even="yes">
      <tr head="yes" align="centre"><td align="left">{{ say("Try") }}</td>{% for name, _, _ in each.lines[0][1] %}<td>{{ name }}</td>{% endfor %}</tr>
      {% for label, bars in each.lines %}
      <tr align="centre"><td align="left"><b>{{ label|inline }}</b></td>{% for _, value, _ in bars %}<td>{{ value }}</td>{% endfor %}</tr>
      {% endfor %}
    </table>
  {% endif %}
  {% if each.note %}<p style="when" above="1" below="0" keep="previous">{{ each.note|inline }}</p>{% endif %}
</group>
{% endmacro %}
