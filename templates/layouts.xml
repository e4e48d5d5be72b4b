{# A board's layouts side by side, across the whole page. #}
{% import "parts.xml" as parts with context %}

{% macro side_by_side(heading, height=520) %}
{% if scenario.board and scenario.board.layouts %}
  {{ heading(say("Layouts")) }}
  {% for place in scenario.board.named_entries %}{{ parts.anchor(place) }}{% endfor %}
  <board height="{{ height }}" below="8"/>
{% endif %}
{% endmacro %}
