{# The face of each card of a deck. `colour` and `icon` are the deck's. A card never goes on to a second. #}
{% import "decks.xml" as decks with context %}
<cards>
{% for stacked in cards %}
  {% set card = stacked.card %}
  {% set tone = card.colour or colour %}
  {% set emblem = card.icon or fitting_icon(card) or deck.icon or (deck.back and deck.back.icon) %}
  {% set mark = facts.mark(card) or facts.mark(deck) %}
  {% set text = card.card or card.text %}
  {% set after = after_row(stacked.row) if stacked.row else "" %}
  {% set has_more = after or card.profile or card.when or card.story or card.roll or card.draw %}
  {% set has_art = emblem or card.image or deck.image or card.face or deck.face %}
  {% set is_bare = not (has_art or has_more) and text|length < 160 %}
  {% if card.face and not (text or has_more) %}
  <card face="yes" name="{{ card.name }}"/>
  {% else %}
  <card colour="{{ tone }}" icon="{{ emblem or icon }}" window="{{ 'yes' if emblem else 'no' }}" picture="yes" face="yes"{% if not has_art and text|length < 160 %} middle="yes"{% endif %}>
    <head>
      <p style="kicker" colour="{{ tone }}.on">{{ deck.name }}{% if card.playing_card %} · {{ decks.stand_ins(card) }}{% endif %}</p>
      <p style="title" colour="{{ tone }}.on">{{ decks.name_of(stacked) }}</p>
    </head>
    <body>
      {% if mark %}<p style="table head" colour="accent" below="2">{{ mark }}</p>{% endif %}
      {% if card.when %}<p style="when"><b>{{ say("When") }}:</b> {{ card.when|inline }}</p>{% endif %}
      {% if card.profile %}{{ decks.values(card.profile) }}{% endif %}
      {% if has_art or text|length >= 160 or after %}
        {{ text|prose }}
      {% elif text %}
        <group align="centre">{{ text|prose }}</group>
      {% elif is_bare %}
        <p style="title" colour="{{ tone }}.line" align="centre">{{ decks.name_of(stacked) }}</p>
      {% endif %}
      {% if after %}{{ after|prose }}{% endif %}
      {% if card.roll or card.draw %}{{ decks.follow_ups(stacked) }}{% endif %}
      {% if card.story %}<group style="when" above="4">{{ card.story|prose }}</group>{% endif %}
    </body>
  </card>
  {% endif %}
{% endfor %}
</cards>
