{# A board's layouts side by side, or the map of a wide grid, across the whole page. #}
{% import "parts.xml" as parts with context %}

{% macro side_by_side(heading, height=520) %}
{% if scenario.board and scenario.board.layouts %}
  {{ heading(say("Layouts")) }}
  {% for place in scenario.board.named_entries if place.name not in scenario.board.layouts|map(attribute="name") %}{{ parts.anchor(place) }}{% endfor %}
  {# An anchor inside <board> goes with the map of its layout, whichever page that falls on. #}
  <board height="{{ height }}" below="8">{% for layout in scenario.board.layouts %}{{ parts.anchor(layout) }}{% endfor %}</board>
{% elif scenario.board and scenario.board.spans_page %}
  <group keep="whole" below="8">
    {{ heading(say("The table")) }}
    {% for place in scenario.board.named_entries %}{{ parts.anchor(place) }}{% endfor %}
    <board height="{{ height }}" least="320"/>
  </group>
{% endif %}
{% endmacro %}
