{# A whole scenario in running text. The handout and the booklet are both made of these. #}
{% import "parts.xml" as parts with context %}

{% macro heading(title) %}
<group keep="next" above="9" below="4"><h style="heading" below="0">{{ title }}</h><rule above="0"/></group>
{% endmacro %}

{% macro banner(kicker="") %}
{% set players = scenario.head_count if scenario.edition.variants else facts.head_counts %}
{% set billing = [
  scenario.pack.title,
  scenario.number and say("Scenario {number}", number=scenario.number),
  say("1 player") if players|string == "1" else say("{count} players", count=players),
  facts.table,
] %}
<banner icon="{{ scenario.icon or 'crossed-swords' }}" below="8">
  <p style="kicker" colour="banner.on">{{ kicker or billing|select|join("  ·  ") }}</p>
  <p style="title" colour="banner.on">{{ scenario.title }}</p>
</banner>
{% endmacro %}

{% macro story() %}
{% if scenario.image %}<image height="190" below="8"/>{% endif %}
{% if scenario.story %}
  <group style="story">{{ scenario.story|prose }}</group>
  <rule ornate="yes" above="3" below="6"/>
{% endif %}
{% endmacro %}

{% macro entry(thing) %}
{% set colour = colour_of(thing) %}
{% set acts = thing.behaviour is defined and thing.behaviour %}
<group keep="short" above="8" below="6">
  {{ parts.anchor(thing) }}
  <beside keep="next" below="3">
    <badge icon="{{ icon_of(thing) }}" tone="{{ colour }}" size="19"/>
    <p style="name" colour="{{ colour }}.line">{{ thing.name }}{% if thing.dice is defined and thing.dice %} <span style="when">&#160;{{ thing.dice }}</span>{% endif %}</p>
  </beside>
  {% if has_picture(thing) %}<image of="{{ thing.name|key }}" height="120" below="4"/>{% endif %}
  {% if thing.story %}<group style="aside">{{ thing.story|prose }}</group>{% endif %}
  {{ parts.thing(thing, own_kind(thing)) }}
  {% if acts and facts.sharers(thing)[0] is not sameas thing %}
    <p>{{ say("It follows this flowchart:") }} <ref to="{{ facts.sharers(thing)[0].name|key }}">{{ facts.sharers(thing)[0].name }}</ref></p>
  {% endif %}
</group>
{% if acts and facts.sharers(thing)[0] is sameas thing %}
  <group float="yes" above="6" below="8">
    <h style="subheading" colour="{{ colour }}.line">{{ say("{name}: flowchart", name=facts.sharers(thing)|map(attribute="name")|join(", ")) }}</h>
    <flowchart of="{{ thing.name|key }}" size="9"/>
  </group>
{% endif %}
{% endmacro %}

{% macro term(thing) %}
{% if own_kind(thing) == "rule" %}{{ parts.note(thing) }}{% else %}{{ entry(thing) }}{% endif %}
{% endmacro %}

{% macro setting_up(map_height=330) %}
{% if scenario.setup or scenario.board %}{{ heading(say("Set-up")) }}{% endif %}
{{ parts.steps(scenario.setup) }}
{% if scenario.board %}
  <group float="yes" keep="whole" above="6" below="6">
    {% for place in scenario.board.zones + scenario.board.features %}{{ parts.anchor(place) }}{% endfor %}
    <board height="{{ map_height * (0.7 if facts.close_ups else 1) }}"/>
  </group>
  {% for name in facts.close_ups %}
    <group float="yes" keep="whole" above="6" below="6"><board close-up="{{ name|key }}" height="{{ map_height }}"/></group>
  {% endfor %}
{% endif %}
{% endmacro %}

{% macro playing() %}
{% if facts.moments or scenario.turns %}
  {{ heading(say("Turn Summary")) }}
  <group keep="short" below="5">{{ parts.turn_summary() }}</group>
  <turns/>
{% endif %}
{% for title, things in [(say("Special Rules"), scenario.rules), (say("Charts"), scenario.charts), (say("Creatures"), scenario.creatures), (say("Items"), scenario.items)] if things %}
  {{ heading(title) }}
  {% for thing in things %}{{ entry(thing) }}{% endfor %}
{% endfor %}
{% endmacro %}

{% macro ending() %}
{% for title, notes in [(say("Ending the Game"), scenario.ending), (say("Experience"), scenario.experience), (say("Rewards"), scenario.rewards)] if notes %}
  {{ heading(title) }}
  {{ parts.notes(notes) }}
{% endfor %}
{% if scenario.variants %}
  {{ heading(say("Variants")) }}
  {% for variant in scenario.variants %}
    {{ parts.anchor(variant) }}
    {% set lead %}<b>{{ variant.name }}{% if variant.name in scenario.edition.variants %} ({{ say("in use here") }}){% endif %}.</b> {% endset %}
    {{ (variant.text or facts.changes_of(variant))|prose(lead) }}
  {% endfor %}
{% endif %}
{% endmacro %}

{% macro rulings() %}
{% if scenario.rulings %}
  {{ heading(say("Rulings")) }}
  <p style="when" keep="next" below="3">{{ say("Where the scenario leaves a question open, play it this way.") }}</p>
  {{ parts.notes(scenario.rulings) }}
{% endif %}
{% endmacro %}

{% macro credits(notices=true) %}
<group keep="short" style="small" above="8">
  {% if scenario.credits or notices %}<rule ornate="yes" keep="next" below="4"/>{% endif %}
  {{ parts.notes(scenario.credits, stop=":") }}
  {% if notices %}{{ scenario.pack.notice|prose }}{{ parts.made_with() }}{% endif %}
</group>
{% endmacro %}
