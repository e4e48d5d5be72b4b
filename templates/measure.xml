{# The note beside a measuring template. #}
<note style="small" align="centre">
  <p><b>{{ measure.name }}</b></p>
  {{ measure.text|prose }}
  {% if measure.shape == "rose" %}
  <p>
    {% if measure.hit %}{{ say("Roll a D6: {roll} is a Hit. Otherwise find a direction.", roll=printed_roll(measure.hit)) }} {% endif %}
    {% if measure.dice == "d66" %}
      {{ say("Roll a D6 for the large number, then another for the arrow beyond it.") }}
    {% else %}
      {{ say("Roll a {die} and follow that arrow.", die=say("D{sides}", sides=measure.dice[1:])) }}
    {% endif %}
  </p>
  {% endif %}
</note>
