{# The note beside a measuring template. #}
<note style="small" align="centre">
  <p><b>{{ measure.name }}</b></p>
  {{ measure.text|prose }}
  {% if measure.shape == "rose" %}
  <p>
    {% if measure.hit %}{{ say("Roll a D6: {roll} is a Hit. Otherwise find a direction.", roll=measure.hit|replace("-", "–")) }} {% endif %}
    {% if measure.dice == "d66" %}
      {{ say("Roll a D6 for the large number, then another for the arrow beyond it.") }}
    {% else %}
      {{ say("Roll a {die} and follow that arrow.", die=measure.dice|upper) }}
    {% endif %}
  </p>
  {% endif %}
</note>
