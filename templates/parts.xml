{# What cards, the handout and the booklet have in common. `short` picks the wording for a card. #}
{% import "charts.xml" as charts with context %}
{% import "decks.xml" as decks with context %}
{% import "sides.xml" as sides with context %}
{% import "weapons.xml" as weapons with context %}
{% set roll_on, chart = charts.roll_on, charts.chart %}

{% macro anchor(entry) %}{% if facts.is_first(entry) %}<anchor name="{{ entry.name|key }}"/>{% endif %}{% endmacro %}

{% macro note(note, short=false, stop=".", anchored=true) %}
{% if anchored %}{{ anchor(note) }}{% endif %}
{% set lead %}
  {% if note.name %}<b>{{ note.name }}{{ stop if note.name[-1] not in ".?!:" }}</b> {% endif %}
  {{ sides.mark(note) }}
  {% if note.when %}<i>{{ note.when|inline }}{{ "." if note.when[-1] not in ".?!:" }}</i> {% endif %}
{% endset %}
{{ (note.card if short and note.card else note.text)|prose(lead if lead.strip() else "") }}
{% if note.roll %}<p>{{ roll_on(note.roll) }}</p>{% endif %}
{% if note.draw %}<p>{{ decks.draw_from(note.draw) }}</p>{% endif %}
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

{# The roll that a chart calls for, with its target and what follows. #}
{% macro roll_for(thing, chart, most) %}
{% set dice = dice_of(chart) %}
{% set roll %}
  {%- if chart is not sameas thing %}{{ say("Roll {dice} on {chart}", dice=dice, chart="[[" ~ chart.name ~ "]]")|inline }}
  {%- elif chart.need %}{{ say("Roll {dice}", dice=dice) }}
  {%- else %}{{ say("Roll {dice} on its chart", dice=dice) }}{% endif -%}
{% endset %}
{% if chart is sameas thing and chart.each %}
  <b>{{ say("Roll {dice} for each line.", dice=dice) }}</b>
{% else %}
  <b>{{ roll }}{{ ", " ~ say("need {target}", target=need_of(chart) or chart.need) if chart.need }}.</b>
{% endif %}
{% if chart.modifiers %} <i>{{ say("Add its modifiers.") }}</i>{% endif %}
{% for row, label in [(chart.pass_, say("Success")), (chart.fail, say("Otherwise"))] if row %}
  {% set text = brief(row.card or row.text, most) %}
  {% if text or row.roll or row.draw %}
    <b>{{ label }}:</b> {{ text|inline }} {{ roll_on(row.roll) if row.roll }} {{ decks.draw_from(row.draw) if row.draw }}
  {% endif %}
{% endfor %}
{% endmacro %}

{# What a player does about a thing whose time has come. #}
{% macro instruction(thing, chart) %}
{% set most = 100 %}
{% set text = brief(thing.card or thing.text, most) %}
{% set acts = thing.behaviour is defined and thing.behaviour %}
{% if thing.name %}<b><ref to="{{ thing.name|key }}">{{ thing.name }}</ref>.</b> {% endif %}{{ sides.mark(thing) }}
{% if chart is sameas thing and chart.dice and not chart.need %}{{ roll_for(thing, chart, most) }}{% endif %}
{% if acts %}
  {{ say("Follow its flowchart.") }}
{% elif not thing.name %}
  {{ thing.text|inline }}
{% elif text %}
  {{ text|inline }}
{% elif thing.text or not (chart or thing.draw or thing.cards is defined or thing.points is defined) %}
  {{ say("Follow its rules.") }}
{% endif %}
{% if chart and chart.dice and (chart.need or chart is not sameas thing) %}{{ roll_for(thing, chart, most) }}{% endif %}
{% if thing.draw %} {{ decks.draw_from(thing.draw) }}{% elif thing.cards is defined %} <b>{{ say("Draw a card.") }}</b>{% endif %}
{% if thing.points is defined and thing.points %} <b>{{ say("Points") }}: {{ thing.points|inline }}{{ " " ~ say("per {thing}", thing=thing.per)|inline if thing.per }}.</b>{% endif %}
{% endmacro %}

{% macro turn_summary(short=false) %}
{% for when, happenings in facts.moments %}
<group keep="whole" style="table" below="{{ 2 if short else 4 }}">
  {% if settings.ink == "low" %}
    <p style="when" keep="next" below="0">{{ when|inline }}</p>
  {% else %}
    <panel fill="panel" across="4" down="1.2" keep="next" below="2"><p style="result">{{ when|inline }}</p></panel>
  {% endif %}
  {% for thing, chart in happenings %}<panel across="4" down="0.6"><p>{{ instruction(thing, chart) }}</p></panel>{% endfor %}
</group>
{% endfor %}
{% endmacro %}

{# The body of a rule, chart, creature or item. `wording` rewrites each row of a chart. #}
{% macro thing(thing, kind, short=false, wording=none) %}
{{ sides.mark_line(thing) }}
{% if thing.when %}<p style="when" keep="next"><b>{{ say("When") }}:</b> {{ thing.when|inline }}</p>{% endif %}
{% if kind in ("creature", "item") and thing.profile %}{{ profile(thing) }}{% endif %}
{% if kind in ("creature", "item") and thing.weapons %}{{ weapons.table(thing) }}{% endif %}
{{ ((short and thing.card) or thing.text)|prose }}
{% if kind == "chart" %}
  {{ chart(thing, short, wording) }}
{% elif kind != "rule" %}
  {{ notes(thing.rules, short) }}
  {% if kind == "creature" and scenario.is_excerpt and thing.typed("behaviour") and not thing.behaviour %}
    <p style="when">{{ say("Its flowchart is unchanged.") }}</p>
  {% endif %}
  {% if kind == "creature" %}{{ it_needs(thing, "whole" if short else "previous") }}{% endif %}
{% endif %}
{% if thing.roll %}<p above="3" keep="previous">{{ roll_on(thing.roll) }}</p>{% endif %}
{% if thing.draw %}<p above="3" keep="previous">{{ decks.draw_from(thing.draw) }}</p>{% endif %}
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
  <tr align="centre"><td align="left">{{ title }}</td>{% for cell in cells %}<td><b>{{ printed_roll(cell.need) }}</b></td>{% endfor %}</tr>
</table>
{% endfor %}
</group>
{% endmacro %}

{# What players must bring: the author's list, or else what the scenario's data calls for. Rows of a table. #}
{% macro line(name, text) %}{% if text %}<tr><td style="result">{{ name }}</td><td>{{ text }}</td></tr>{% endif %}{% endmacro %}

{% macro bring() %}
{{ line(say("Table"), facts.table) }}
{% for each in scenario.bring %}
  {% set text %}{{ sides.mark(each) }}{{ each.text|cell }} {{ roll_on(each.roll) if each.roll }}{{ decks.draw_from(each.draw) if each.draw }}{% endset %}
  {{ line(each.name or (say("You need") if loop.first or loop.previtem.name else ""), text) }}
{% endfor %}
{% if not scenario.bring %}
  {{ line(say("Models"), ([say("Your own") if scenario.head_count == 1 else say("Each player's own")] + scenario.creatures|map(attribute="name")|list)|join(", ")) }}
  {{ line(say("Terrain"), facts.terrain|join(", ")) }}
  {{ line(say("Dice"), facts.dice|join(", ")) }}
{% endif %}
{% endmacro %}

{% macro print_list(pieces) %}
{% if not settings.shop %}
  <p>
    {% set sheets = pieces|sum(attribute="sheets") %}
    <b>{{ say("1 sheet follows.") if sheets == 1 else say("{count} sheets follow.", count=sheets) }}</b>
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
    <td>{% if piece.optional %}<i>{{ say("You can play without it.") }}</i> {% endif %}{{ piece.advice }}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro made_with() %}
<p>{{ say("Made with Scenario Kit.") }} {{ say("Icons") }}: game-icons.net (Lorc, Delapouite et al.), CC BY 3.0.</p>
{% endmacro %}
