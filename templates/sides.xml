{# Macros for what belongs to a side: its mark, the list of sides, scoring, and the secret files. #}
{% import "charts.xml" as charts with context %}
{% import "decks.xml" as decks with context %}

{# Whose a thing is, and who alone may know of it: within a line, and as a line of its own. #}
{% macro mark(entry) %}{% if facts.mark(entry) %}<b colour="accent">[{{ facts.mark(entry) }}]</b> {% endif %}{% endmacro %}
{% macro mark_line(entry) %}
{% if facts.mark(entry) %}<p style="table head" colour="accent" keep="next" below="2">{{ facts.mark(entry) }}</p>{% endif %}
{% endmacro %}

{% macro roles() %}
{% for side in scenario.sides %}
  {% if facts.is_first(side) %}<anchor name="{{ side.name|key }}"/>{% endif %}
  {% set lead %}<b>{{ side.name }}{% if side.players %} ({{ facts.players(side.players) }}){% endif %}.</b> {% endset %}
  {{ side.text|prose(lead) }}
{% endfor %}
{% endmacro %}

{% macro scoring(short=false) %}
<table style="table" grow="1" gap="{{ 4 if short else 7 }}" down="{{ 1.2 if short else 2.2 }}" below="4">
  <tr head="yes"><td>{{ say("For") }}</td><td align="right">{{ say("Points") }}</td></tr>
  {% for score in scenario.scoring %}
  <tr>
    <td>
      {% if facts.is_first(score) %}<anchor name="{{ score.name|key }}"/>{% endif %}
      {% set lead %}
        {% if score.name %}<b>{{ score.name }}.</b> {% endif %}{{ mark(score) }}
        {% if score.when %}<i>{{ score.when|inline }}{{ "." if score.when[-1] not in ".?!:" }}</i> {% endif %}
      {% endset %}
      {% set per %}{% if score.per %}{{ say("Per {thing}", thing=score.per)|inline }}{{ "." if score.per[-1] not in ".?!" }}{% endif %}{% endset %}
      {% if score.text %}
        {{ ((short and score.card) or score.text)|prose(lead if lead.strip() else "") }}
        {% if per %}<p>{{ per }}</p>{% endif %}
      {% else %}
        <p>{{ lead }}{{ per }}</p>
      {% endif %}
      {% if score.roll %}<p>{{ charts.roll_on(score.roll) }}</p>{% endif %}
      {% if score.draw %}<p>{{ decks.draw_from(score.draw) }}</p>{% endif %}
    </td>
    <td align="right">
      <p style="roll" align="right">{{ score.points|inline }}</p>
      {% if score.max %}<p style="chance">{{ say("up to {most}", most=score.max)|replace(" ", "\u00a0") }}</p>{% endif %}
    </td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro secret_files(files) %}
{% if files %}
<panel fill="panel" bar="accent" across="9" down="6" above="8" style="table" keep="whole">
  <p below="2"><b>{{ say("This game has secrets.") }}</b> {{ say("They are in files of their own. Hand each over unread.") }}</p>
  <table grow="2" stripes="no" across="0" gap="9" down="1">
    {% for file, keeper in files %}<tr><td style="result">{{ keeper }}</td><td>{{ file }}</td></tr>{% endfor %}
  </table>
</panel>
{% endif %}
{% endmacro %}
