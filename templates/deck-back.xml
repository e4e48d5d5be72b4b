{# The back of every card of one deck. With `picture`, the image that its `back` names fills it. #}
{% set back = deck.back %}
{% set colour = (back and back.colour) or colour %}
{% set label = (back and back.label) or ("" if back and back.image else deck.name) %}
<back icon="{{ (back and back.icon) or icon }}" colour="{{ colour }}" picture="yes">
  {% if label %}<p style="title" colour="{{ colour }}.on" align="centre">{{ label }}</p>{% endif %}
</back>
