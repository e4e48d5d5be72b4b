{# How a scenario's first page starts: its own art with the title below, or else the `banner` macro.
   `players` is a head count that a booklet has chosen for it. #}

{% macro billing(players=0) -%}
{% set count = players or (scenario.head_count if scenario.edition.variants else facts.head_counts) %}
{{- [
  facts.secret_mark,
  scenario.pack.title,
  scenario.number and say("Scenario {number}", number=scenario.number),
  say("1 player") if count|string == "1" else say("{count} players", count=count),
  facts.table.replace(" ", "\u00a0"),
]|select|join("  ·  ") }}
{%- endmacro %}

{% macro opening(banner, players=0) %}
{% if scenario.opening %}
  <opening/>
  <p style="kicker" align="centre" keep="next" below="3">{{ billing(players) }}</p>
  <h style="chapter" below="9">{{ scenario.title }}</h>
{% else %}
  {{ banner(kicker=billing(players) if players else "") }}
{% endif %}
{% endmacro %}
