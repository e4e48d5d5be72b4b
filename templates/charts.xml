{# Macros for a chart's modifiers, rows and odds. `short` picks the wording for a card. #}
{% import "odds.xml" as odds_parts with context %}

{% macro roll_on(name) %}
{% set chart = scenario.chart(name) %}
<b>→&#160;<ref to="{{ name|key }}">{{ say("Roll on {chart}", chart=chart.name if chart else name) }}</ref></b>
{% endmacro %}

{% macro outcome(row, lead, short, chart) %}
{% set text = printed_cells(chart, row, short)[0] %}
{% set body %}
  {% if row.roll and not row.test and "\n" not in text and "![" not in text %}
    <p>{{ lead }}{{ text|inline }} {{ roll_on(row.roll) }}</p>
  {% else %}
    {{ text|prose(lead) }}
    {% if row.test %}<p>{{ say("Test") }}: <b>{{ row.test }}</b></p>{% endif %}
    {% if row.roll %}<p>{{ roll_on(row.roll) }}</p>{% endif %}
  {% endif %}
{% endset %}
{% if row.icon %}
  <beside gap="4" grow="2" top="yes" below="3"><icon name="{{ row.icon }}" size="{{ 10 if short else 14 }}" colour="{{ colour_of(chart) }}.line"/><group>{{ body }}</group></beside>
{% else %}
  {{ body }}
{% endif %}
{% endmacro %}

{% macro modifiers(groups) %}
{# Amounts stand in a column, unless one of them is in the middle of its sentence. #}
{% set in_column = not groups|map(attribute="options")|sum(start=())|rejectattr("amount")|list %}
<table style="table" grow="{{ 2 if in_column else 1 }}" below="5">
  {% for group in groups %}
    {% for option in group.options %}
    {% set amount %}{% if not loop.first %}<i>{{ say("or") }}</i>&#160;{% endif %}{% if option.amount %}<b>{{ option.amount_said(say) }}</b>{% endif %}{% endset %}
    <tr>
      {% if in_column %}<td align="right">{{ amount }}</td>{% endif %}
      <td>{% if not in_column %}{{ amount }}{{ " " if option.amount }}{% endif %}{{ option.worded(say)|inline }}{% if option.cap %}, {{ say("up to {most}", most=option.cap) }}{% endif %}</td>
    </tr>
    {% endfor %}
  {% endfor %}
</table>
{% endmacro %}

{% macro chart(chart, short, wording) %}
{% set odds, lines, has_icons, has_tests, has_chances, chance, bars, tests, named = printed(chart, short) %}
{% set more = more_odds(chart, short) %}
{# A card's title says whose odds they are. On a page, they stay with the end of their chart. #}
{% set odds_keep = "whole" if short else "previous" %}
{% set narrow = short and settings.cards.width < 150 %}
{% set has_icons = has_icons and not (narrow and chart.columns|length > 1) %}
{% if more.situations %}
  <p keep="next"><b>{{ say("Roll {dice}", dice=odds.dice) }}:</b></p>
  {{ odds_parts.situations(more.situations) }}
{% elif odds.need %}
  <p keep="next">
    <b>{{ say("Roll {dice}: you need {target}.", dice=odds.dice, target=odds.need) }}</b>
    {% if chance and not bars %}<span style="when">({{ chance }})</span>{% endif %}
  </p>
{% elif chart.each %}
  <p keep="next"><b>{{ say("Roll {dice} for each line.", dice=odds.dice) }}</b></p>
{% endif %}
{% if odds.modifiers %}{{ modifiers(odds.modifiers) }}{% endif %}
{% if odds.need %}
  {% if chart.columns %}<p style="when" keep="next">{{ chart.columns|join(" | ")|inline }}</p>{% endif %}
  {% for row, label in [(chart.pass_, say("Success") if more.situations else say("On {target}", target=odds.need)), (chart.fail, say("Otherwise"))] if row %}
    {% set lead %}<b>{{ label }}:</b> {% endset %}
    {{ outcome(row, lead, short, chart) }}
  {% endfor %}
{% endif %}
{% if lines %}
  {% set columns = chart.columns or [say("Result")] %}
  {# A card has no room for a column of names beside long effects, so each name leads its effect. #}
  {% set run_in = short and named and settings.cards.width < 220 %}
  {% set columns = [columns|join(" · ")] if run_in else columns %}
  {% set is_plain = chart.columns|length < 2 and not (has_tests or wording) %}
  {% set many = columns|length > 1 %}
  <table style="table" across="{{ 1 if narrow else 3 }}" gap="{{ 3.2 if narrow else 4 if short else 6 }}" down="{{ 1.1 if short else 1.6 }}" below="{{ 1 if chance or more.note else 4 }}" grow="{{ 1 + has_icons + has_tests * many + columns|length }}" keys="{{ 1 + has_icons + many }}">
    <tr head="yes">
      <td align="centre">{{ odds.dice if odds.dice|length < 10 else say("Roll") }}</td>
      {% if has_icons %}<td/>{% endif %}
      {% for column in columns %}<td>{{ column }}</td>{% if has_tests and loop.first %}<td>{{ say("Test") }}</td>{% endif %}{% endfor %}
      {% if has_chances %}<td align="right">{{ say("Odds") }}</td>{% endif %}
    </tr>
    {% for roll, face, icon, cells, test, then, chance in lines %}
    <tr>
      {% if face %}<die face="{{ face }}"/>{% else %}<td style="roll">{{ roll }}</td>{% endif %}
      {% if has_icons %}<td>{% if icon %}<icon name="{{ icon }}" size="{{ 10 if short else 14 }}" colour="{{ colour_of(chart) }}.line"/>{% endif %}</td>{% endif %}
      {% if is_plain and not then %}
        <td>{{ cells[0]|cell }}</td>
      {% else %}
      {% for cell in (cells[1:] if run_in else cells) %}
        <td{% if many and loop.first and cell|length < 30 %} style="result"{% endif %}>{% if run_in %}<b>{{ cells[0]|inline }}{{ "." if cells[0][-1] not in ".?!:" }}</b> {% endif %}{{ (wording(cell) if wording else cell)|cell }}{% if then and loop.last %} {{ roll_on(then) }}{% endif %}</td>
        {% if has_tests and loop.first %}<td>{{ test }}</td>{% endif %}
      {% endfor %}
      {% endif %}
      {% if has_chances %}<td style="chance">{{ chance }}</td>{% endif %}
    </tr>
    {% endfor %}
  </table>
  {% if chance %}<p style="when" align="right" below="0" keep="previous">{{ say("Each row: {chance}", chance=chance) }}</p>{% endif %}
  {% if chart.clamp %}<p style="when">{{ say("A total past either end counts as that end.") }}</p>{% endif %}
  {% if chart.overlap %}<p style="when">{{ say("Apply every row that holds the total.") }}</p>{% endif %}
{% endif %}
{% if more.note %}<p style="when" align="right" below="0" keep="previous">{{ more.note }}</p>{% endif %}
{% if bars %}
  <group keep="{{ odds_keep }}" above="4" below="4">
    <p style="table head" keep="next" below="2">{{ say("% chance, by total modifier") }}</p>
    <bars style="table" tone="{{ colour_of(chart) }}">
      {% for name, value, share in bars %}<bar name="{{ name }}" value="{{ value }}" share="{{ share }}"/>{% endfor %}
    </bars>
  </group>
{% endif %}
{% for names, dice, chances in tests %}
  {% set title = names|join(", ") ~ " (" ~ dice ~ ")" %}
  {% set above = short and title|length > 18 %}
  {% if above %}<p style="table head" keep="next" above="4" below="0">{{ title }}</p>{% endif %}
  <table style="table" gap="2" down="0.7" even="yes" keep="{{ odds_keep }}" above="2" below="2">
    <tr head="yes" align="centre"><td align="left">{{ title if not above }}</td>{% for value, _ in chances %}<td>{{ value }}</td>{% endfor %}</tr>
    <tr align="centre"><td align="left">{{ say("% to pass") }}</td>{% for _, chance in chances %}<td>{{ chance }}</td>{% endfor %}</tr>
  </table>
{% endfor %}
{% for each in more.series %}{{ odds_parts.series(each, colour_of(chart), odds_keep) }}{% endfor %}
{% endmacro %}
