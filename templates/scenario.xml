{# A whole scenario in running text. The handout and the booklet are both made of these. #}
{% import "parts.xml" as parts with context %}
{% import "sides.xml" as sides with context %}
{% import "editions.xml" as editions with context %}
{% import "decks.xml" as decks with context %}
{% import "opening.xml" as opening with context %}

{% macro heading(title) %}
<group keep="next" above="9" below="4"><h style="heading" below="0">{{ title }}</h><rule above="0"/></group>
{% endmacro %}

{# One block, so that a figure which floats past it cannot land inside it. #}
{% macro section(title) %}
<group keep="short">{{ heading(title) }}{{ caller() }}</group>
{% endmacro %}

{% macro players(count) %}{{ say("1 player") if count|string == "1" else say("{count} players", count=count) }}{% endmacro %}

{% macro banner(kicker="") %}
<banner icon="{{ emblem_of(scenario) }}" below="8">
  <p style="kicker" colour="banner.on">{{ kicker or opening.billing() }}</p>
  <p style="{{ 'title' if scenario.title|length < 32 else 'monster' }}" colour="banner.on">{{ scenario.title }}</p>
</banner>
{% endmacro %}

{% macro story() %}
{% if scenario.image %}<image height="190" below="8"/>{% endif %}
{% if scenario.story %}
  <group style="story">{{ scenario.story|prose }}</group>
  <rule ornate="yes" above="3" below="6"/>
{% endif %}
{% endmacro %}

{% macro named(thing, name) %}
<beside keep="next" below="3">
  {% if own_kind(thing) != "rule" or facts.rules_have_icons %}<badge icon="{{ icon_of(thing) }}" tone="{{ colour_of(thing) }}" size="19"/>{% endif %}
  <p style="name" colour="{{ colour_of(thing) }}.line">{{ name }}{% if thing.dice is defined and thing.dice %} <span style="when">&#160;{{ dice_of(thing) }}</span>{% endif %}</p>
</beside>
{% endmacro %}

{# In a book, what it holds stands on one page if that is possible. In a handout, its figures may float. #}
{% macro together(floats=false) %}
{% if in_book is defined %}<group keep="whole"{% if floats %} float="yes"{% endif %}>{{ caller() }}</group>{% else %}{{ caller() }}{% endif %}
{% endmacro %}

{# In a book, a section that cannot start on this page may let later ones fill it. #}
{% macro may_wait() %}
{% if in_book is defined %}<group wait="yes">{{ caller() }}</group>{% else %}{{ caller() }}{% endif %}
{% endmacro %}

{% macro entry(thing) %}
{% if own_kind(thing) == "creature" %}
  {% call together() %}{{ described(thing, "whole" if in_book is defined else "long") }}{% endcall %}
{% else %}
  {{ described(thing, "short" if own_kind(thing) == "rule" else "long") }}
{% endif %}
{% endmacro %}

{% macro described(thing, keep) %}
{% set acts = thing.behaviour is defined and thing.behaviour %}
<group keep="{{ keep }}" above="8" below="6">
  {{ parts.anchor(thing) }}
  {{ named(thing, thing.name) }}
  {% if has_picture(thing) %}<image of="{{ thing.name|key }}" height="120" below="4"/>{% endif %}
  {% if thing.story %}<group style="aside">{{ thing.story|prose }}</group>{% endif %}
  {% if acts and facts.sharers(thing)[0] is not sameas thing %}
    <p style="when" keep="next">{{ say("It follows this flowchart:") }} <ref to="{{ facts.sharers(thing)[0].name|key }}">{{ facts.sharers(thing)[0].name }}</ref></p>
  {% endif %}
  {{ parts.thing(thing, own_kind(thing)) }}
</group>
{% if acts and facts.sharers(thing)[0] is sameas thing %}
  <group float="yes" keep="whole" above="8" below="8">
    {{ named(thing, say("{name}: flowchart", name=facts.sharers(thing)|map(attribute="name")|join(", "))) }}
    <flowchart of="{{ thing.name|key }}" size="9"/>
  </group>
{% endif %}
{% endmacro %}

{% macro term(thing) %}
{% if own_kind(thing) == "rule" %}{{ parts.note(thing) }}{% else %}{{ entry(thing) }}{% endif %}
{% endmacro %}

{% macro setting_up(map_height=420, key="") %}
{% if scenario.sides and not scenario.is_excerpt %}
  {% if scenario.sides|selectattr("text")|first is defined or scenario.sides|selectattr("players")|first is defined %}
    {% call section(say("Sides")) %}{{ sides.roles() }}{% endcall %}
  {% else %}
    <p><b>{{ say("Sides") }}:</b> {{ facts.seats|join(", ") }}</p>
  {% endif %}
{% endif %}
{# If the set-up needs a new page, the turn summary may fill the opening one. #}
{% call together(floats=true) %}
{% set has_map = scenario.board and not (layouts_shown is defined and scenario.board.spans_page) %}
{% if scenario.setup or has_map %}{{ heading(say("Set-up")) }}{% endif %}
{{ parts.steps(scenario.setup) }}
{% if has_map %}
  <group float="yes" keep="whole" above="6" below="6">
    {% for place in scenario.board.named_entries %}{{ parts.anchor(place) }}{% endfor %}
    <board key="{{ key }}" height="{{ map_height * (0.6 if facts.close_ups else 1) }}" least="{{ 150 if facts.close_ups else 200 }}"/>
  </group>
{% endif %}
{% endcall %}
{% if scenario.board %}
  {% for name in facts.close_ups %}
    <group float="yes" keep="whole" above="6" below="6">
      <h style="subheading">{{ say("{name} in close-up", name=name) }}</h>
      <board close-up="{{ name|key }}" key="{{ key }}" height="{{ map_height }}" least="190"/>
    </group>
  {% endfor %}
{% endif %}
{% endmacro %}

{% macro playing() %}
{% if facts.moments or scenario.turns %}
  {{ heading(say("Turn Summary")) }}
  {% if facts.moments %}<group keep="{{ 'whole' if in_book is defined else 'short' }}" below="5">{{ parts.turn_summary() }}</group>{% endif %}
  {% if scenario.turns %}<turns listed="yes" keep="previous" above="6" below="8"/>{% endif %}
{% endif %}
{% if in_book is defined %}<barrier/>{% endif %}
{% for title, things in [(say("Special Rules"), scenario.rules), (say("Charts"), scenario.charts), (say("Creatures"), scenario.creatures), (say("Items"), scenario.items)] if things %}
  {% call may_wait() %}{{ heading(title) }}{% for thing in things %}{{ entry(thing) }}{% endfor %}{% endcall %}
{% endfor %}
{% if scenario.decks %}
  {% call may_wait() %}{{ heading(say("Decks")) }}{% for deck in scenario.decks %}{{ decks.entry(deck) }}{% endfor %}{% endcall %}
{% endif %}
{% endmacro %}

{% macro ending() %}
{% if scenario.scoring %}{% call section(say("Scoring")) %}{{ sides.scoring() }}{% endcall %}{% endif %}
{% for title, notes in [(say("Ending the Game"), scenario.ending), (say("Experience"), scenario.experience), (say("Rewards"), scenario.rewards)] if notes %}
  {% call section(title) %}{{ parts.notes(notes) }}{% endcall %}
{% endfor %}
{{ editions.head_counts(heading) }}
{% if scenario.variants %}
  {% call section(say("Variants")) %}
  {% for variant in scenario.variants %}
    {{ parts.anchor(variant) }}
    {% set lead %}<b>{{ variant.name }}{% if variant.name in scenario.edition.variants %} ({{ say("in use here") }}){% endif %}.</b> {% endset %}
    {{ (variant.text or facts.changes_of(variant))|prose(lead) }}
  {% endfor %}
  {% endcall %}
{% endif %}
{% endmacro %}

{% macro rulings() %}
{% if scenario.rulings %}
  <group>
    {{ heading(say("Rulings")) }}
    <p style="when" keep="next" below="3">{{ say("Where the scenario leaves a question open, play it this way.") }}</p>
    {{ parts.notes(scenario.rulings) }}
  </group>
{% endif %}
{% endmacro %}

{% macro credits(notices=true) %}
<group keep="previous" style="small" above="8">
  {% if scenario.credits or notices %}<rule ornate="yes" keep="next" below="4"/>{% endif %}
  {{ parts.notes(scenario.credits, stop=":") }}
  {% if notices %}{{ scenario.pack.notice|prose }}{{ parts.made_with() }}{% endif %}
</group>
{% endmacro %}
