{# The board, on a page and as a picture. `tall` is the most height that each map may take, and `steps` is
   whether there is room for the steps of set-up. #}
{% import "parts.xml" as parts with context %}
<pages name="{{ say('The table') }}">
  <banner icon="treasure-map" below="9">
    <p style="kicker" colour="banner.on">{{ say("The table") }}</p>
    <p style="monster" colour="banner.on">{{ scenario.title }}</p>
  </banner>
  <board height="{{ tall }}" key="whole" below="8"/>
  {% for name in facts.close_ups %}
    <group keep="next" above="4" below="4">
      <h style="heading" above="0" below="0">{{ say("{name} in close-up", name=name) }}</h><rule above="0"/>
    </group>
    <board close-up="{{ name|key }}" height="{{ tall }}" key="whole" below="8"/>
  {% endfor %}
  {% if steps and scenario.setup %}
    <rule ornate="yes" above="2" below="6" keep="next"/>
    <columns count="{{ 2 if settings.paper.width > 500 and scenario.setup|length > 1 else 1 }}">
      {{ parts.steps(scenario.setup) }}
    </columns>
  {% endif %}
</pages>
