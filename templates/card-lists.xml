{# The cards that list a section: scoring, rulings, what to bring, and the credits. #}
{% import "parts.xml" as parts with context %}
{% import "sides.xml" as sides with context %}
{% from "card-parts.xml" import summary with context %}
<cards>
{% for kind, thing, copies in deck %}
{% if kind == "scoring" %}
  {% call summary(say("How to win"), say("Scoring"), "victory", "podium-winner") %}{{ sides.scoring(short=true) }}{% endcall %}
{% elif kind == "rulings" %}
  {% call summary(say("Do not forget"), say("Rulings"), "rule", "scales") %}{{ parts.notes(scenario.rulings, short=true) }}{% endcall %}
{% elif kind == "bring" %}
  {% call summary(say("Before the game"), say("Bring"), "setup", "backpack") %}{{ parts.notes(scenario.bring, short=true) }}{% endcall %}
{% else %}
  {% call summary(scenario.title, say("Credits"), "setup", "quill-ink") %}{{ parts.notes(scenario.credits, short=true, stop=":") }}{% endcall %}
{% endif %}
{% endfor %}
</cards>
