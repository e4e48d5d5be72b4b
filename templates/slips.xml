{# Macros for what is filled in with a pencil. `players` are the players' names. #}

{% macro heading(title) %}<td style="kicker" colour="victory.line">{{ title }}</td>{% endmacro %}
{% macro label(note) %}<td>{{ note.name or (note.card or note.text)|prose }}</td>{% endmacro %}

{% macro outcome() %}
<group below="4">
  <table stripes="no" across="0" down="0.5" grow="2" below="3">
    <tr head="yes">{{ heading(say("Players")) }}<td/><td align="centre">{{ say("Winner") }}</td></tr>
    {% for player in players %}<tr><td>{{ player }}</td><blank/><tick align="centre"/></tr>{% endfor %}
  </table>
  {% if scenario.ending %}
    <table stripes="no" across="0" down="0.5" grow="1">
      <tr head="yes">{{ heading(say("How it ended")) }}</tr>
      {% for note in scenario.ending %}<tr><beside><tick/>{{ label(note) }}</beside></tr>{% endfor %}
    </table>
  {% endif %}
</group>
{% endmacro %}

{% macro earnings() %}
<group>
  {% for title, notes in [(say("Experience"), scenario.experience), (say("Rewards"), scenario.rewards)] if notes %}
    <table stripes="no" across="0" down="0.5" gap="3" grow="1" below="3">
      <tr head="yes">{{ heading(title) }}{% for player in players %}<td align="centre">{{ player }}</td>{% endfor %}</tr>
      {% for note in notes %}<tr>{{ label(note) }}{% for player in players %}<blank/>{% endfor %}</tr>{% endfor %}
    </table>
  {% endfor %}
</group>
{% endmacro %}

{% macro result() %}
{% set earned = scenario.experience or scenario.rewards %}
{% set narrow = not earned or players|length < 4 %}
<aid name="{{ say('Result: {title}', title=scenario.title) }}" icon="laurels-trophy" tone="victory" mark="{{ table }}" style="table" narrow="{{ 'yes' if narrow else 'no' }}">
  {% if not narrow and settings.paper.width > 300 + 55 * players|length %}
    <beside top="yes" gap="18" grow="1 2">{{ outcome() }}{{ earnings() }}</beside>
  {% else %}
    {{ outcome() }}{% if earned %}{{ earnings() }}{% endif %}
  {% endif %}
</aid>
{% endmacro %}
