{# A variant's changes, in a booklet. Here `scenario` holds only what is new or different. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
{% import "sides.xml" as sides with context %}
{% import "decks.xml" as decks with context %}
{% import "editions.xml" as editions with context %}
{% macro subheading(title) %}<h style="subheading">{{ title }}</h>{% endmacro %}
{% macro notes(title, notes) %}{% if notes %}{{ subheading(title) }}{{ parts.notes(notes) }}{% endif %}{% endmacro %}
<group>
  {{ whole.story() }}
  {{ notes(say("Bring"), scenario.bring) }}
  <group keep="whole">
    {{ notes(say("Set-up"), scenario.setup) }}
    {% if scenario.board %}<board key="whole" height="300" least="200" keep="whole" above="6" below="6"/>{% endif %}
  </group>
  {% if scenario.tokens %}
    <p><b>{{ say("Tokens") }}:</b> {% for token in scenario.tokens %}{{ token.name }}&#160;({{ facts.count_of(token) }}){{ ", " if not loop.last }}{% endfor %}</p>
  {% endif %}
  {% if scenario.turns %}<turns listed="yes" above="6" below="8"/>{% endif %}
  {% for thing in scenario.rules + scenario.charts + scenario.creatures + scenario.items %}{{ whole.entry(thing) }}{% endfor %}
  {% for deck in scenario.decks %}{{ decks.entry(deck) }}{% endfor %}
  {{ editions.aid_rules(subheading) }}
  {% if scenario.scoring %}{{ subheading(say("Scoring")) }}{{ sides.scoring() }}{% endif %}
  {{ notes(say("Ending the Game"), scenario.ending) }}
  {{ notes(say("Experience"), scenario.experience) }}
  {{ notes(say("Rewards"), scenario.rewards) }}
  {{ notes(say("Rulings"), scenario.rulings) }}
  {{ notes(say("Credits"), scenario.credits) }}
  {% for thing in facts.lent %}{{ whole.term(thing) }}{% endfor %}
</group>
