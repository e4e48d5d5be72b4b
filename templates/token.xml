{# One side of a token. It is drawn once, however many copies there are.
   `token` is the scenario's entry, `side` is "front" or "back", and `face` has this side's
   label, value, icon, image and colour. <number/> and <table/> keep room for each copy's marks. #}
{% set secret = token.hidden and side == "back" %}
<token colour="{{ face.colour }}" icon="{{ face.icon }}">
  {% if token.labelled or side == "back" %}
  <label>{{ face.label }}</label>
  {% endif %}
  <value>{{ face.value }}</value>
  <picture/>
  {% if token.numbered and not secret %}
  <number/>
  {% endif %}
  <table/>
</token>
