{# A creature's flowchart, on pages and as a picture. `others` share its behaviour, and `by_columns` groups
   those whose profiles can share a table. `extras` is what there is room for: "rules" and "needs".
   Each of `rules` is a name, its text, and whose it is if it is not everyone's.
   It grows to fill its last page, as far as the chart keeps its widest form. #}
{% import "parts.xml" as parts with context %}
{% import "weapons.xml" as weapons with context %}
{% set group = [creature] + others %}
{# About how many points the name and the profile take, side by side. #}
{% set reckoned = 10 * creature.name|length + 3.3 * creature.profile|map("join")|join|length + 5 * creature.profile|length %}
{% set in_banner = not others and settings.paper.width > 500 and reckoned < 180 %}

{% macro profiles(creatures, colour="ink") %}
<table style="table" align="centre" colour="{{ colour }}" stripes="{{ 'no' if in_banner else 'yes' }}" keys="{{ 1 if others else 0 }}" below="4">
  <tr head="yes" align="centre" colour="{{ colour }}">
    {% if others %}<td/>{% endif %}
    {% for stat, value in facts.profile(creatures[0]) %}<td>{{ stat }}</td>{% endfor %}
  </tr>
  {% for each in creatures %}
    <tr>
      {% if others %}<td align="left"><b>{{ each.name }}</b></td>{% endif %}
      {% for stat, value in facts.profile(each) %}<td><b>{{ value }}</b></td>{% endfor %}
    </tr>
  {% endfor %}
</table>
{% endmacro %}

<pages name="{{ say('Flowchart') }}" grow="{{ [1.6, (settings.paper.width - 74) / 300]|min }}">
  <banner icon="{{ icon_of(creature) }}" below="6">
    <beside gap="14" grow="2">
      <p style="monster" colour="banner.on">{{ group|map(attribute="name")|join(", ") }}</p>
      {% if in_banner and creature.profile %}{{ profiles([creature], "banner.on") }}{% endif %}
    </beside>
    {% for when, acting in group|selectattr("when")|groupby("when") %}
      <p style="table" colour="banner.on" above="3">
        <b>{{ say("When") }}{% if acting|length < group|length %} ({{ acting|map(attribute="name")|join(", ") }}){% endif %}:</b>
        {{ when|inline }}
      </p>
    {% endfor %}
  </banner>
  {% if not in_banner %}
    {% for alike in by_columns %}{{ profiles(alike) }}{% endfor %}
  {% endif %}
  <flowchart of="{{ creature.name|key }}" size="9" fill="0.62" above="4"/>
  {% if "rules" in extras and creature.weapons and not others %}
    <group style="small" colour="ink" above="9" keep="short">{{ weapons.table(creature) }}</group>
  {% endif %}
  {% if rules %}
    <rule ornate="yes" above="9" below="4" keep="next"/>
    <columns count="{{ 2 if rules|length > 1 else 1 }}" style="small" colour="ink">
      {% for name, text, owners in rules %}
        {% set lead %}<b>{{ name }}{% if owners %} ({{ owners|join(", ") }}){% endif %}.</b> {% endset %}
        <group keep="short">{{ text|prose(lead) }}</group>
      {% endfor %}
    </columns>
  {% endif %}
  {% if "needs" in extras and needs(creature) %}
    <panel fill="white" border="hairline" across="7" down="3" above="7" keep="whole">
      {{ parts.it_needs(creature) }}
    </panel>
  {% endif %}
</pages>
