{# Macros for decks: where to draw, what a card says, and a deck as a table. #}
{% import "charts.xml" as charts with context %}

{% macro draw_from(name) %}
{% set deck = scenario.deck(name) %}
<b>→&#160;<ref to="{{ name|key }}">{{ say("Draw from {deck}", deck=deck.name if deck else name) }}</ref></b>
{% endmacro %}

{% macro name_of(stacked) %}{{ stacked.card.name|inline if stacked.row else stacked.card.name }}{% endmacro %}

{# One playing card has its sign, as in the corner of the card itself. #}
{% macro stand_ins(card) %}
{% for phrase in card.playing_card %}{{ ", " if not loop.first }}{{ phrase.meaning[0]|string if phrase.meaning|length == 1 else phrase }}{% endfor %}
{% endmacro %}

{# What a card tells the player to do next. #}
{% macro follow_ups(stacked) %}
{% if stacked.card.roll %}<p>{{ charts.roll_on(stacked.card.roll) }}</p>{% endif %}
{% if stacked.card.draw %}<p>{{ draw_from(stacked.card.draw) }}</p>{% endif %}
{% endmacro %}

{# Short values stand in a table, and each long one has a line. #}
{% macro values(profile) %}
{% set short = short_values(profile) %}
{% if short %}
<table style="table" keys="0" gap="4" across="1" down="1" even="yes" below="4">
  <tr head="yes" align="centre">{% for heading, _ in short %}<td>{{ heading }}</td>{% endfor %}</tr>
  <tr align="centre" style="stat">{% for _, value in short %}<td>{{ value|inline or "–" }}</td>{% endfor %}</tr>
</table>
{% endif %}
{% for heading, value in profile if (heading, value) not in short %}<p><b>{{ heading }}:</b> {{ value|inline }}</p>{% endfor %}
{% endmacro %}

{% macro effect(stacked) %}
{% set card = stacked.card %}
{% if card.when %}<p><i>{{ card.when|inline }}</i></p>{% endif %}
{% if card.profile %}
  <p>{% for heading, value in card.profile %}{{ " · " if not loop.first }}{{ heading }}:&#160;<b>{{ value|inline }}</b>{% endfor %}</p>
{% endif %}
{{ (card.text or card.card)|prose }}
{{ follow_ups(stacked) }}
{% if card.story %}<group colour="muted">{{ card.story|prose }}</group>{% endif %}
{% endmacro %}

{% macro listing(deck, printed) %}
{% set has_icons = printed.lines|selectattr("stacked.card.icon")|first is defined %}
<table style="table" gap="6" grow="{{ 2 + has_icons }}" below="3">
  <tr head="yes">
    <td align="centre">{{ say("Cards") }}</td>
    {% if has_icons %}<td/>{% endif %}
    <td>{{ say("Result") }}</td>
    {% if scenario.print.odds %}<td align="right">{{ say("Odds") }}</td>{% endif %}
  </tr>
  {% for stacked, chance in printed.lines %}
  {% set card = stacked.card %}
  <tr>
    <td style="roll">{{ stacked.copies }}&#160;×{% if card.playing_card %}<br/>{{ stand_ins(card) }}{% endif %}</td>
    {% if has_icons %}<td>{% if card.icon %}<icon name="{{ card.icon }}" size="14" colour="{{ printed.colour }}.line"/>{% endif %}</td>{% endif %}
    <td>
      {% if facts.is_first(card) %}<anchor name="{{ card.name|key }}"/>{% endif %}
      <p style="result">{{ name_of(stacked) }}{% if facts.mark(card) and facts.mark(card) != facts.mark(deck) %} <span colour="accent">[{{ facts.mark(card) }}]</span>{% endif %}</p>
      {% if not stacked.row %}{{ effect(stacked) }}{% endif %}
    </td>
    {% if scenario.print.odds %}<td style="chance">{{ chance }}</td>{% endif %}
  </tr>
  {% endfor %}
</table>
{% if scenario.print.odds %}<p style="when" align="right" keep="previous">{{ say("Odds are for a draw from the full deck.") }}</p>{% endif %}
{% endmacro %}

{% macro tries(printed) %}
{% if printed.tries %}
<group keep="short" above="4">
  <p style="table head" keep="next" below="1">{{ say("% chance that it has come up, with no card put back") }}</p>
  <table style="table" gap="4" down="0.9" even="yes">
    <tr head="yes" align="centre"><td align="left">{{ say("By draw") }}</td>{% for _ in printed.tries[0].chances %}<td>{{ loop.index }}</td>{% endfor %}</tr>
    {% for alike, chances in printed.tries %}
    <tr align="centre">
      <td align="left">
        {% if alike|length > 3 %}
          {{ say("A card marked {copies} ×", copies=alike[0].copies) }}
        {% else %}
          {% for stacked in alike %}{{ "; " if not loop.first }}{{ name_of(stacked) }}{% endfor %}{{ " (" ~ say("each") ~ ")" if alike|length > 1 }}
        {% endif %}
      </td>
      {% for chance in chances %}<td>{{ chance }}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
</group>
{% endif %}
{% endmacro %}

{# A deck in the handout or a booklet. #}
{% macro entry(deck) %}
{% set printed = printed_deck(deck) %}
<group keep="long" above="8" below="6">
  {% if facts.is_first(deck) %}<anchor name="{{ deck.name|key }}"/>{% endif %}
  <beside keep="next" below="3">
    <badge icon="{{ printed.icon }}" tone="{{ printed.colour }}" size="19"/>
    <p style="name" colour="{{ printed.colour }}.line">{{ deck.name }} <span style="when">&#160;{{ say("1 card") if printed.total == 1 else say("{count} cards", count=printed.total) }}</span></p>
  </beside>
  {% if facts.mark(deck) %}<p style="table head" colour="accent" keep="next" below="2">{{ facts.mark(deck) }}</p>{% endif %}
  {% if deck.image %}<image of="{{ deck.name|key }}" height="100" below="4"/>{% endif %}
  {% if deck.story %}<group style="aside">{{ deck.story|prose }}</group>{% endif %}
  {% if deck.when %}<p style="when" keep="next"><b>{{ say("When") }}:</b> {{ deck.when|inline }}</p>{% endif %}
  {{ (deck.text or deck.card)|prose }}
  {% if deck.chart %}<p keep="next">{{ say("Draw a card in place of a roll on {chart}.", chart="[[" ~ deck.chart ~ "]]")|inline }}</p>{% endif %}
  {% if deck.copies.per == "player" %}<p keep="next">{{ say("Each player has a deck of their own.") }}</p>{% endif %}
  {{ listing(deck, printed) }}
  {{ tries(printed) }}
  {% if deck.roll %}<p above="3" keep="previous">{{ charts.roll_on(deck.roll) }}</p>{% endif %}
  {% if deck.draw %}<p above="3" keep="previous">{{ draw_from(deck.draw) }}</p>{% endif %}
</group>
{% endmacro %}
