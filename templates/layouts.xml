{# A board's layouts side by side, across the whole page. #}
{% import "parts.xml" as parts with context %}

{% macro side_by_side(heading, height=520) %}
{% if scenario.board and scenario.board.layouts %}
  {{ heading(say("Layouts")) }}
  {% for place in scenario.board.named_entries if place.name not in scenario.board.layouts|map(attribute="name") %}{{ parts.anchor(place) }}{% endfor %}
  <board anchors="yes" height="{{ height }}" below="8"/>
{% endif %}
{% endmacro %}
