{# The face of each card. Text shrinks to fit, and spare room becomes a window for the icon or picture. #}
{% import "parts.xml" as parts with context %}

{% macro head(kicker, title, colour) %}
<head><p style="kicker" colour="{{ colour }}.on">{{ kicker }}</p><p style="title" colour="{{ colour }}.on">{{ title }}</p></head>
{% endmacro %}

{% set labels = {"rule": say("Rule"), "chart": say("Chart"), "creature": say("Creature"), "item": say("Item")} %}
<cards>
{% for kind, thing, copies in deck %}
{% if kind == "setup" %}
  <card colour="setup" icon="treasure-map">
    {{ head(say("Before the game"), say("Set-up"), "setup") }}
    <body>{{ parts.steps(scenario.setup, short=true) }}</body>
  </card>
{% elif kind == "turn" %}
  <card colour="track" icon="sands-of-time">
    {{ head(say("Do not forget"), say("Turn Summary"), "track") }}
    <body>{{ parts.turn_summary(short=true) }}</body>
  </card>
{% elif kind == "victory" %}
  <card colour="victory" icon="laurels-trophy">
    {{ head(say("Ending the game"), say("Victory"), "victory") }}
    <body>{{ parts.notes(scenario.ending, short=true) }}</body>
  </card>
{% elif kind == "spoils" %}
  <card colour="victory" icon="open-treasure-chest">
    {{ head(say("After the game"), say("Rewards") if scenario.rewards else say("Experience"), "victory") }}
    <body>
      {{ parts.notes(scenario.rewards, short=true) }}
      {% if scenario.rewards and scenario.experience %}<h style="subheading">{{ say("Experience") }}</h>{% endif %}
      {{ parts.notes(scenario.experience, short=true) }}
    </body>
  </card>
{% elif kind == "behaviour" %}
  <card colour="{{ colour_of(thing) }}" icon="{{ icon_of(thing) }}">
    {{ head(say("Behaviour"), facts.sharers(thing)|map(attribute="name")|join(", "), colour_of(thing)) }}
    <body><flowchart of="{{ thing.name|key }}"/></body>
  </card>
{% else %}
  {% set colour = colour_of(thing) %}
  <card colour="{{ colour }}" icon="{{ icon_of(thing) }}" picture="yes">
    {{ head(labels[kind] ~ " · " ~ dice_of(thing) if kind == "chart" and thing.dice else labels[kind], thing.name, colour) }}
    <body>{{ parts.thing(thing, kind, short=true) }}</body>
  </card>
{% endif %}
{% endfor %}
</cards>
