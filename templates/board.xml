{# The board, on a page and as a picture. `tall` is the most height that each map may take, and `steps` is
   whether there is room for the steps of set-up. `closer` names the features that have a close-up, and `layout`
   is the name of the layout, if the board has several. A `turned` page lies on its side. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
<pages name="{{ say('The table') }}">
  {% if turned %}
  {{ whole.heading(scenario.title ~ " · " ~ (layout or say("The table"))) }}
  {% else %}
  <banner icon="treasure-map" below="9">
    <p style="kicker" colour="banner.on">{{ scenario.title if layout else say("The table") }}</p>
    <p style="monster" colour="banner.on">{{ layout or scenario.title }}</p>
  </banner>
  {% endif %}
  {% if steps and closer %}
    <columns count="{{ 2 if settings.paper.width > 500 else 1 }}">
      <board layout="{{ layout|key }}" height="{{ tall * 0.75 }}" key="whole" below="6"/>
      <group keep="whole" above="20">{{ whole.heading(say("Set-up")) }}{{ parts.steps(scenario.setup) }}</group>
    </columns>
  {% else %}
    <board layout="{{ layout|key }}" height="{{ tall }}" key="whole" below="8"/>
  {% endif %}
  {% for name in closer %}
    {{ whole.heading(say("{name} in close-up", name=name)) }}
    <board layout="{{ layout|key }}" close-up="{{ name|key }}" height="{{ tall }}" key="whole" below="8"/>
  {% endfor %}
  {% if steps and not closer %}
    <rule ornate="yes" above="2" below="6" keep="next"/>
    <columns count="{{ 2 if settings.paper.width > 500 and scenario.setup|length > 1 else 1 }}">
      {{ parts.steps(scenario.setup) }}
    </columns>
  {% endif %}
</pages>
