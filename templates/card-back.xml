{# The back of every card but a deck's. With `picture`, the image that `card back` names fills it. #}
{% set back = scenario.card_back %}
{% set colour = back.colour if back else "" %}
{% set label = (back and back.label) or ("" if back and back.image else scenario.title) %}
<back icon="{{ (back and back.icon) or emblem_of(scenario) }}" colour="{{ colour }}" picture="yes">
  {% if label %}<p style="title" colour="{{ colour or 'banner' }}.on" align="centre">{{ label }}</p>{% endif %}
</back>
