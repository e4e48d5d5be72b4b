{# A card for each of the board's layouts. Its `kind` is the word "layout" and its name. #}
{% from "card-parts.xml" import summary with context %}
<cards>
{% for kind, thing, copies in deck %}
  {% set name = kind["layout "|length:] %}
  {% call summary(say("Layout"), name, "setup", "treasure-map") %}<board layout="{{ name|key }}" key="own" height="135"/>{% endcall %}
{% endfor %}
</cards>
