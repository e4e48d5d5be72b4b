{# One table's play aids. `table` is its mark on a club night, and otherwise blank. #}
{% set players = range(1, scenario.head_count + 1) %}

{% macro per_player(label, tick=false) %}
<tr>
  <td>{{ label }}</td>
  {% for player in players %}{% if tick %}<tick align="centre"/>{% else %}<blank/>{% endif %}{% endfor %}
</tr>
{% endmacro %}

{% macro section(title, notes) %}
{% if notes %}<tr><td style="kicker" colour="victory.line"><space height="5"/>{{ title }}</td></tr>{% endif %}
{% for note in notes %}{{ per_player(note.name or (note.card or note.text)|prose) }}{% endfor %}
{% endmacro %}

<pages name="{{ [say('Play aids'), table]|select|join(' · ') }}">
  <turns mark="{{ table }}" below="9"/>
  {% for track in scenario.tracks %}
    {% set copies = track.copies.total(scenario.head_count) %}
    {% set narrow = copies > 1 and settings.paper.width > 500 and (track.boxes or 0 < track.columns|length < 5) %}
    {% for batch in range(copies)|batch(2 if narrow else 1) %}
      <beside top="yes" gap="9" grow="1 2" below="9" keep="whole">
        {% for copy in batch %}
          {% set player = say("Player {number}", number=copy % scenario.head_count + 1) if track.copies.per_player else "" %}
          <track of="{{ track.name|key }}" mark="{{ [table, player]|select|join(' · ') }}"/>
        {% endfor %}
      </beside>
    {% endfor %}
  {% endfor %}
  {% if scenario.ending or scenario.experience or scenario.rewards %}
    <aid name="{{ say('Result: {title}', title=scenario.title) }}" icon="laurels-trophy" tone="victory" mark="{{ table }}" style="table">
      {% if scenario.ending %}
        <p style="kicker" colour="victory.line" keep="next" below="2">{{ say("How it ended") }}</p>
        <table stripes="no" across="0" grow="2 4 6" below="5">
          {% for batch in scenario.ending|batch(3 if settings.paper.width > 500 else 2) %}
            <tr>{% for note in batch %}<tick/><td>{{ note.name or (note.card or note.text)|prose }}</td>{% endfor %}</tr>
          {% endfor %}
        </table>
      {% endif %}
      <table stripes="no" across="0" gap="10" down="0.5" grow="{{ range(2, scenario.head_count + 2)|join(' ') }}">
        <tr head="yes"><td/>{% for player in players %}<td align="centre">{{ say("Player {number}", number=player) }}</td>{% endfor %}</tr>
        {{ per_player(say("Name")) }}
        {{ per_player(say("Winner"), tick=true) }}
        {{ section(say("Experience"), scenario.experience) }}
        {{ section(say("Rewards"), scenario.rewards) }}
      </table>
    </aid>
  {% endif %}
</pages>
