{# Macros for what is filled in with a pencil. #}
{% set players = facts.seats %}

{% macro heading(title) %}<td style="kicker" colour="victory.line">{{ title }}</td>{% endmacro %}
{% macro label(note) %}<td>{{ note.name or (note.card or note.text)|prose }}</td>{% endmacro %}

{% macro is_for(note, player) %}{{ "yes" if not (note.side and scenario.sides) or note.side|key == player|key }}{% endmacro %}

{% macro outcome() %}
<group below="4">
  <table stripes="no" across="0" down="0.5" gap="3" grow="2" below="3">
    <tr head="yes">{{ heading(say("Players")) }}<td/>{% if scenario.scoring %}<td align="centre">{{ say("Points") }}</td>{% endif %}<td align="centre">{{ say("Winner") }}</td></tr>
    {% for player in players %}<tr><td>{{ player }}</td><blank/>{% if scenario.scoring %}<blank/>{% endif %}<tick align="centre"/></tr>{% endfor %}
  </table>
  {% if scenario.ending|length > 1 %}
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
      {% for note in notes %}<tr>{{ label(note) }}{% for player in players %}{% if is_for(note, player) %}<blank/>{% else %}<td/>{% endif %}{% endfor %}</tr>{% endfor %}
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

{# With no turn limit, the columns have no numbers. What is scored once play is over has only a total.
   A side's secret lines are on a sheet for that side alone. #}
{% macro score_sheet() %}
{% set by_round = namespace(any=false) %}
{% for score in scenario.scoring if not is_after_play(score) %}{% set by_round.any = true %}{% endfor %}
{% set columns = range(1, (rounds.most or 6) + 1) if by_round.any else [] %}
{% set scorers = players|select("eq", scenario.audience)|list if scenario.is_excerpt and scenario.audience in players else players %}
<aid name="{{ say('Score: {title}', title=scenario.title) }}" icon="podium-winner" tone="victory" mark="{{ table }}" style="table" narrow="{{ 'no' if columns else 'yes' }}">
  <table stripes="no" across="0" down="0.5" gap="2" grow="1">
    <tr head="yes">
      <td align="right">{{ rounds.called if columns }}&#160;</td>
      {% for round in columns %}<td align="centre">{{ round if rounds.most }}</td>{% endfor %}
      <td align="centre">{{ say("Total") }}</td>
    </tr>
    {% for player in scorers %}
      {% for score in scenario.scoring if is_for(score, player) %}
        {% if loop.first and players|length > 1 %}<tr><td><p style="kicker" colour="victory.line">{{ player }}</p></td><space height="15"/></tr>{% endif %}
        <tr>
          <td>
            {{ score.name or (score.card or score.text)|inline }}
            <span colour="muted">{{ worth(score) }}</span>
          </td>
          {% for round in columns %}{% if is_after_play(score) %}<td/>{% else %}<blank/>{% endif %}{% endfor %}<blank/>
        </tr>
        {% if loop.last and loop.length > 1 %}
          <tr><td style="result" align="right">{{ say("Total") }}&#160;</td>{% for round in columns %}<blank/>{% endfor %}<blank/></tr>
        {% endif %}
      {% endfor %}
    {% endfor %}
  </table>
</aid>
{% endmacro %}

{% macro worth(score) %}
{% set each = score.points ~ " " ~ say("per {thing}", thing=score.per) if score.per else score.points %}
{% set said = [each, score.max and say("up to {most}", most=score.max)]|select|join(", ") %}
{{ ("(" ~ said ~ ")")|inline if said }}
{% endmacro %}
