{# One table's play aids. `table` is its mark on a club night, and otherwise blank. #}
{% set players = range(1, scenario.head_count + 1) %}

{% macro heading(title) %}<td style="kicker" colour="victory.line">{{ title }}</td>{% endmacro %}
{% macro label(note) %}<td>{{ note.name or (note.card or note.text)|prose }}</td>{% endmacro %}

{% macro outcome() %}
<group below="6">
  <table stripes="no" across="0" down="1" grow="2" below="5">
    <tr head="yes">{{ heading(say("Players")) }}<td/><td align="centre">{{ say("Winner") }}</td></tr>
    {% for player in players %}
      <tr><td>{{ say("Player {number}", number=player) }}</td><blank/><tick align="centre"/></tr>
    {% endfor %}
  </table>
  {% if scenario.ending %}
    <table stripes="no" across="0" down="1" grow="1">
      <tr head="yes">{{ heading(say("How it ended")) }}</tr>
      {% for note in scenario.ending %}<tr><beside><tick/>{{ label(note) }}</beside></tr>{% endfor %}
    </table>
  {% endif %}
</group>
{% endmacro %}

{% macro earnings() %}
<group>
  {% for title, notes in [(say("Experience"), scenario.experience), (say("Rewards"), scenario.rewards)] if notes %}
    <table stripes="no" across="0" down="1" grow="1" below="5">
      <tr head="yes">
        {{ heading(title) }}
        {% for player in players %}<td align="centre">{{ say("Player {number}", number=player) }}</td>{% endfor %}
      </tr>
      {% for note in notes %}<tr>{{ label(note) }}{% for player in players %}<blank/>{% endfor %}</tr>{% endfor %}
    </table>
  {% endfor %}
</group>
{% endmacro %}

<pages name="{{ [say('Play aids'), table]|select|join(' · ') }}" grow="1.3" ground="no">
  <turns mark="{{ table }}" below="9"/>
  {% for track in scenario.tracks %}
    {% set copies = track.copies.total(scenario.head_count) %}
    {% set narrow = copies > 1 and settings.paper.width > 500 and (track.boxes or 0 < track.columns|length < 5) %}
    {% for batch in range(copies)|batch(2 if narrow else 1) %}
      <beside top="yes" gap="7" grow="1 2" below="9" keep="whole">
        {% for copy in batch %}
          {% set player = say("Player {number}", number=copy % scenario.head_count + 1) if track.copies.per_player else "" %}
          <track of="{{ track.name|key }}" mark="{{ [table, player]|select|join(' · ') }}"/>
        {% endfor %}
      </beside>
    {% endfor %}
  {% endfor %}
  {% if scenario.ending or scenario.experience or scenario.rewards %}
    <aid name="{{ say('Result: {title}', title=scenario.title) }}" icon="laurels-trophy" tone="victory" mark="{{ table }}" style="table">
      {% set earned = scenario.experience or scenario.rewards %}
      {% if earned and settings.paper.width > 300 + 55 * scenario.head_count %}
        <beside top="yes" gap="18" grow="1 2">{{ outcome() }}{{ earnings() }}</beside>
      {% else %}
        {{ outcome() }}{% if earned %}{{ earnings() }}{% endif %}
      {% endif %}
    </aid>
  {% endif %}
</pages>
