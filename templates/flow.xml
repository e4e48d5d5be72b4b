{# A creature's flowchart, on pages and as a picture. `others` share its behaviour, and `rules` is whether
   there is room for its rules. It grows to fill its last page, as far as the chart keeps its widest form. #}
{% set colour = colour_of(creature) %}
{% set group = [creature] + others %}
<pages name="{{ say('Flowchart') }}" grow="{{ [1.6, (settings.paper.width - 74) / 300]|min }}">
  <panel fill="{{ colour }}.solid" border="{{ colour }}.line" across="9" down="5" below="5">
    <beside gap="9" grow="2">
      <icon name="{{ icon_of(creature) }}" size="36" colour="{{ colour }}.on"/>
      <group>
        <p style="kicker" colour="{{ colour }}.on">{{ say("Behaviour") }}</p>
        <p style="monster" colour="{{ colour }}.on">{{ group|map(attribute="name")|join(", ") }}</p>
      </group>
    </beside>
  </panel>
  {% for each in group if each.profile %}
    <table style="table" align="centre" below="4" keys="0">
      <tr head="yes" align="centre">
        {% if others %}<td/>{% endif %}
        {% for stat, value in each.profile %}<td>{{ stat }}</td>{% endfor %}
      </tr>
      <tr>
        {% if others %}<td align="left"><b>{{ each.name }}</b></td>{% endif %}
        {% for stat, value in each.profile %}<td><b>{{ value }}</b></td>{% endfor %}
      </tr>
    </table>
  {% endfor %}
  {% for when, acting in group|selectattr("when")|groupby("when") %}
    <p style="table" below="2">
      <b>{{ say("When") }}{% if acting|length < group|length %} ({{ acting|map(attribute="name")|join(", ") }}){% endif %}:</b>
      {{ when|inline }}
    </p>
  {% endfor %}
  <flowchart of="{{ creature.name|key }}" size="9" above="4"/>
  {% if rules and creature.rules %}
    <rule ornate="yes" above="9" below="4" keep="next"/>
    {% if others %}<h style="subheading">{{ creature.name }}</h>{% endif %}
    <columns count="{{ 2 if creature.rules|length > 1 else 1 }}" style="small" colour="ink">
      {% for rule in creature.rules %}
        {% set lead %}<b>{{ rule.name }}.</b> {% endset %}
        <group keep="short">{{ (rule.card or rule.text)|prose(lead) }}</group>
      {% endfor %}
    </columns>
  {% endif %}
</pages>
