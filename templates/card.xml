{# The face of each card. Text shrinks to fit, and spare room becomes a window for the icon or picture.
   While `sharing`, a short card may offer a <shared> form. Those that are `with` the same word join
   on one card, as far as they fit, under the head of the first or of one that `leads`.
   One left alone tries the word of its `or`. #}
{% import "parts.xml" as parts with context %}
{% from "card-parts.xml" import subheading, summary with context %}

{% macro head(kicker, title, colour) %}
<head><p style="kicker" colour="{{ colour }}.on">{{ kicker }}</p><p style="title" colour="{{ colour }}.on">{{ title }}</p></head>
{% endmacro %}

{% set labels = {"rule": say("Rule"), "chart": say("Chart"), "creature": say("Creature"), "item": say("Item")} %}
<cards>
{% for kind, thing, copies in deck %}
{% if kind == "setup" %}
  {% call summary(say("Before the game"), say("Set-up"), "setup", "treasure-map", head) %}
    {{ parts.steps(scenario.setup, short=true) }}
  {% endcall %}
{% elif kind == "turn" %}
  {% call summary(say("Do not forget"), say("Turn Summary"), "track", "sands-of-time", head) %}
    {{ parts.turn_summary(short=true) }}
  {% endcall %}
{% elif kind == "victory" %}
  {% call summary(say("Ending the game"), say("Victory"), "victory", "laurels-trophy", head) %}
    {{ parts.notes(scenario.ending, short=true) }}
  {% endcall %}
{% elif kind == "spoils" %}
  {% call summary(say("After the game"), say("Rewards") if scenario.rewards else say("Experience"), "victory", "open-treasure-chest", head) %}
    {{ parts.notes(scenario.rewards, short=true) }}
    {% if scenario.rewards and scenario.experience %}<h style="subheading">{{ say("Experience") }}</h>{% endif %}
    {{ parts.notes(scenario.experience, short=true) }}
  {% endcall %}
{% else %}
  {% set colour, emblem = colour_of(thing, "rule"), fitting_icon(thing) %}
  {% set icon = thing.icon if has_picture(thing) else emblem or icon_of(thing) %}
  <card colour="{{ colour }}" icon="{{ icon }}" window="{{ 'yes' if emblem and (kind != 'chart' or thing.icon) else 'no' }}" picture="yes" face="yes">
  {% if kind == "behaviour" %}
    {% set body %}<flowchart of="{{ thing.name|key }}"/>{% endset %}
    {{ head(say("Behaviour"), facts.sharers(thing)|map(attribute="name")|join(", "), colour) }}
  {% else %}
    {% set body = parts.thing(thing, kind, short=true) %}
    {% if not thing.face or body.strip() %}
      {{ head(labels[kind] ~ " · " ~ dice_of(thing) if kind == "chart" and thing.dice else labels[kind], thing.name, colour) }}
    {% endif %}
  {% endif %}
    <body>{{ body }}</body>
  {% if not sharing %}
  {% elif kind in ("rule", "chart") or (kind == "creature" and not (thing.profile or thing.behaviour or thing.icon)) %}
    <shared with="rules" or="summary" colour="rule" icon="scroll-unfurled" window="no">
      {{ head(say("Do not forget"), say("Special Rules"), "rule") }}
      <body>{{ subheading(thing.name ~ " · " ~ dice_of(thing) if kind == "chart" and thing.rows and thing.dice else thing.name, colour) }}{{ body }}</body>
    </shared>
  {% elif kind in ("creature", "behaviour") and thing.behaviour and facts.sharers(thing)|length == 1 %}
    <shared with="creature {{ thing.name|key }}" colour="{{ colour }}" icon="{{ icon }}" window="no">
      {{ head(labels.creature, thing.name, colour) }}
      <body>{{ body }}</body>
    </shared>
  {% endif %}
  </card>
{% endif %}
{% endfor %}
</cards>
