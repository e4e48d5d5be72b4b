{# What cards, the handout and the booklet have in common. `short` picks the wording for a card. #}

{% macro anchor(entry) %}{% if facts.is_first(entry) %}<anchor name="{{ entry.name|key }}"/>{% endif %}{% endmacro %}

{% macro roll_on(name) %}
{% set chart = scenario.chart(name) %}
<b>→&#160;<ref to="{{ name|key }}">{{ say("Roll on {chart}", chart=chart.name if chart else name) }}</ref></b>
{% endmacro %}

{% macro note(note, short=false, stop=".", anchored=true) %}
{% if anchored %}{{ anchor(note) }}{% endif %}
{% set lead %}
  {% if note.name %}<b>{{ note.name }}{{ stop if note.name[-1] not in ".?!:" }}</b> {% endif %}
  {% if note.when %}<i>{{ note.when|inline }}{{ "." if note.when[-1] not in ".?!:" }}</i> {% endif %}
{% endset %}
{{ (note.card if short and note.card else note.text)|prose(lead if lead.strip() else "") }}
{% if note.roll %}<p>{{ roll_on(note.roll) }}</p>{% endif %}
{% endmacro %}

{% macro notes(notes, short=false, stop=".") %}
{% for each in notes %}{{ note(each, short, stop) }}{% endfor %}
{% endmacro %}

{% macro steps(notes, short=false) %}
{% if notes|length > 1 %}
  <list start="1">{% for each in notes %}<item keep="short">{{ note(each, short) }}</item>{% endfor %}</list>
{% elif notes %}
  {{ note(notes[0], short) }}
{% endif %}
{% endmacro %}

{% macro turn_summary(short=false) %}
{% if facts.moments %}
<table style="table" grow="1" gap="{{ 5 if short else 7 }}" across="{{ 2 if short else 3 }}" down="{{ 1.2 if short else 1.6 }}">
  <tr head="yes"><td>{{ say("When") }}</td><td>{{ say("What") }}</td></tr>
  {% for when, happenings in facts.moments %}
    {% for thing, chart in happenings %}
    <tr>
      <td>{{ when|inline if loop.first else say("Then") }}</td>
      <td>
        {% if thing.name %}<b><ref to="{{ thing.name|key }}">{{ thing.name }}</ref></b>{% else %}{{ thing.text|inline }}{% endif %}
        {% if chart and chart.dice %}<br/>{{ chart.name ~ ": " if chart is not sameas thing }}{{ dice_of(chart) }}{% if chart.need %}, {{ say("need {target}", target=chart.need) }}{% endif %}{% endif %}
      </td>
    </tr>
    {% endfor %}
  {% endfor %}
</table>
{% endif %}
{% endmacro %}

{# The body of a rule, chart, creature or item. `wording` rewrites each row of a chart. #}
{% macro thing(thing, kind, short=false, wording=none) %}
{% if thing.when %}<p style="when" keep="next"><b>{{ say("When") }}:</b> {{ thing.when|inline }}</p>{% endif %}
{% if kind in ("creature", "item") and thing.profile %}{{ profile(thing) }}{% endif %}
{{ ((short and thing.card) or thing.text)|prose }}
{% if kind == "chart" %}
  {{ chart(thing, short, wording) }}
{% elif kind != "rule" %}
  {{ notes(thing.rules, short) }}
  {% if kind == "creature" %}{{ it_needs(thing, "whole" if short else "previous") }}{% endif %}
{% endif %}
{% if thing.roll %}<p above="3" keep="previous">{{ roll_on(thing.roll) }}</p>{% endif %}
{% endmacro %}

{% macro profile(thing) %}
{% set stats = facts.profile(thing) %}
<table style="table" keys="0" gap="{{ 3 if stats|length < 10 else 7 }}" across="1" down="1" even="yes" below="3">
  <tr head="yes" align="centre">{% for stat, value in stats %}<td>{{ stat }}</td>{% endfor %}</tr>
  <tr align="centre" style="stat">{% for stat, value in stats %}<td>{{ value }}</td>{% endfor %}</tr>
</table>
{% endmacro %}

{% macro it_needs(creature, keep="whole") %}
<group keep="{{ keep }}">
{% for title, stat, cells in needs(creature) %}
<table style="table" gap="4" down="0.7" even="yes" keep="whole" above="2" below="2">
  <tr head="yes" align="centre"><td align="left">{{ say("Against {stat}", stat=stat) if stat }}</td>{% for cell in cells %}<td>{{ cell.against }}</td>{% endfor %}</tr>
  <tr align="centre"><td align="left">{{ title }}</td>{% for cell in cells %}<td><b>{{ cell.need }}</b></td>{% endfor %}</tr>
</table>
{% endfor %}
</group>
{% endmacro %}

{% macro outcome(row, lead, short) %}
{% set text = (short and row.card) or row.text %}
{% if row.roll and not row.test and "\n" not in text.strip() %}
  <p>{{ lead }}{{ text|inline }} {{ roll_on(row.roll) }}</p>
{% else %}
  {{ text|prose(lead) }}
  {% if row.test %}<p>{{ say("Test") }}: <b>{{ row.test }}</b></p>{% endif %}
  {% if row.roll %}<p>{{ roll_on(row.roll) }}</p>{% endif %}
{% endif %}
{% endmacro %}

{% macro modifiers(groups) %}
<table style="table" grow="2" below="5">
  {% for group in groups %}
    {% for option in group.options %}
    <tr>
      <td align="right">{% if not loop.first %}<i>{{ say("or") }}</i>&#160;{% endif %}<b>{{ option.amount }}</b></td>
      <td>{{ option.worded(say)|inline }}{% if option.cap %}, {{ say("up to {most}", most=option.cap) }}{% endif %}</td>
    </tr>
    {% endfor %}
  {% endfor %}
</table>
{% endmacro %}

{% macro chart(chart, short, wording) %}
{% set odds, lines, has_icons, has_tests, has_chances, chance, bars, tests, named = printed(chart, short) %}
{# A card's title says whose odds they are. On a page, they stay with the end of their chart. #}
{% set odds_keep = "whole" if short else "previous" %}
{% set narrow = short and settings.cards.width < 150 %}
{% set has_icons = has_icons and not (narrow and chart.columns|length > 1) %}
{% if odds.need %}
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
  {% for row, label in [(chart.pass_, say("On {target}", target=odds.need)), (chart.fail, say("Otherwise"))] if row %}
    {% set lead %}<b>{{ label }}:</b> {% endset %}
    {{ outcome(row, lead, short) }}
  {% endfor %}
{% endif %}
{% if lines %}
  {% set columns = chart.columns or [say("Result")] %}
  {# A card has no room for a column of names beside long effects, so each name leads its effect. #}
  {% set run_in = short and named and settings.cards.width < 220 %}
  {% set columns = [columns|join(" · ")] if run_in else columns %}
  {% set many = columns|length > 1 %}
  <table style="table" across="{{ 1 if narrow else 3 }}" gap="{{ 3.2 if narrow else 4 if short else 6 }}" down="{{ 1.1 if short else 1.6 }}" below="{{ 1 if chance else 4 }}" grow="{{ 1 + has_icons + has_tests * many + columns|length }}" keys="{{ 1 + has_icons + many }}">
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
      {% for cell in (cells[1:] if run_in else cells) %}
        <td{% if many and loop.first and cell|length < 30 %} style="result"{% endif %}>{% if run_in %}<b>{{ cells[0]|inline }}{{ "." if cells[0][-1] not in ".?!:" }}</b> {% endif %}{{ (wording(cell) if wording else cell)|cell }}{% if then and loop.last %} {{ roll_on(then) }}{% endif %}</td>
        {% if has_tests and loop.first %}<td>{{ test }}</td>{% endif %}
      {% endfor %}
      {% if has_chances %}<td style="chance">{{ chance }}</td>{% endif %}
    </tr>
    {% endfor %}
  </table>
  {% if chance %}<p style="when" align="right" below="0" keep="previous">{{ say("Each row: {chance}", chance=chance) }}</p>{% endif %}
  {% if chart.clamp %}<p style="when">{{ say("A total past either end counts as that end.") }}</p>{% endif %}
  {% if chart.overlap %}<p style="when">{{ say("Apply every row that holds the total.") }}</p>{% endif %}
{% endif %}
{% if bars %}
  <group keep="{{ odds_keep }}" above="4" below="4">
    <p style="table head" keep="next" below="2">{{ say("% chance, by total modifier") }}</p>
    <bars style="table" tone="{{ colour_of(chart) }}">
      {% for name, value, share in bars %}<bar name="{{ name }}" value="{{ value }}" share="{{ share }}"/>{% endfor %}
    </bars>
  </group>
{% endif %}
{% for names, dice, chances in tests %}
  <table style="table" gap="2" down="0.7" even="yes" keep="{{ odds_keep }}" above="2" below="2">
    <tr head="yes" align="centre"><td align="left">{{ names|join(", ") }} ({{ dice }})</td>{% for value, _ in chances %}<td>{{ value }}</td>{% endfor %}</tr>
    <tr align="centre"><td align="left">{{ say("% to pass") }}</td>{% for _, chance in chances %}<td>{{ chance }}</td>{% endfor %}</tr>
  </table>
{% endfor %}
{% endmacro %}

{# What players must bring: the author's list, or else what the scenario's data calls for. Rows of a table. #}
{% macro line(name, text) %}{% if text %}<tr><td style="result">{{ name }}</td><td>{{ text }}</td></tr>{% endif %}{% endmacro %}

{% macro bring() %}
{{ line(say("Table"), facts.table) }}
{% for each in scenario.bring %}{{ line(each.name or "•", each.text|cell) }}{% endfor %}
{% if not scenario.bring %}
  {{ line(say("Models"), ([say("Each player's own")] + scenario.creatures|map(attribute="name")|list)|join(", ")) }}
  {{ line(say("Terrain"), scenario.board and scenario.board.features|map(attribute="name")|join(", ")) }}
  {{ line(say("Dice"), facts.dice|join(", ")) }}
{% endif %}
{% endmacro %}

{% macro print_list(pieces) %}
{% if not settings.shop %}
  <p>
    {{ say("Print at 100% or actual size, never fitted to the page. Check a scale bar with a ruler before you cut.") }}
    {% if pieces|selectattr("two_sided")|list %}{{ say("Print the two-sided pages by themselves.") }}{% endif %}
  </p>
{% endif %}
<table style="table" grow="3" down="2.5" gap="9" above="3">
  <tr head="yes"><td>{{ say("Pages") }}</td><td>{{ say("What") }}</td><td>{{ say("How") }}</td></tr>
  {% for piece in pieces %}
  <tr>
    <td style="roll">{{ piece.first }}{% if piece.last > piece.first %}–{{ piece.last }}{% endif %}</td>
    <td style="result">{{ piece.title }}</td>
    <td>{{ piece.advice }}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro made_with() %}
<p>{{ say("Made with Scenario Kit.") }} {{ say("Icons") }}: game-icons.net (Lorc, Delapouite et al.), CC BY 3.0.</p>
{% endmacro %}
