{# Which cards there are, in order. Each `deal` adds one, and card.xml, or the `template` that it names, says what is on it. #}
<deck>
{% if scenario.setup %}{{ deal("setup") }}{% endif %}
{% for layout in (scenario.board.layouts if scenario.board else ()) %}{{ deal("layout " ~ layout.name, template="card-layouts.xml") }}{% endfor %}
{% if facts.moments|length > 1 %}{{ deal("turn") }}{% endif %}
{% for thing in scenario.rules %}{{ deal("rule", thing) }}{% endfor %}
{% for thing in scenario.decks if thing.text or thing.card %}{{ deal("rule", thing) }}{% endfor %}
{% for thing in scenario.charts %}{{ deal("chart", thing) }}{% endfor %}
{% for thing in facts.lent if own_kind(thing) == "chart" or thing.card %}{{ deal(own_kind(thing), thing) }}{% endfor %}
{% for thing in scenario.creatures %}
  {{ deal("creature", thing) }}
  {% if thing.behaviour and facts.sharers(thing)[0] is sameas thing %}{{ deal("behaviour", thing) }}{% endif %}
{% endfor %}
{% for thing in scenario.items %}{{ deal("item", thing) }}{% endfor %}
{% if scenario.scoring %}{{ deal("scoring", template="card-lists.xml") }}{% endif %}
{% if scenario.ending %}{{ deal("victory") }}{% endif %}
{% if scenario.experience or scenario.rewards %}{{ deal("spoils") }}{% endif %}
{% for section in ("rulings", "bring", "credits") if scenario[section]|selectattr("card")|list %}
  {{ deal(section, template="card-lists.xml") }}
{% endfor %}
</deck>
