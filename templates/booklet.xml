{# A booklet: its covers, then its sections in order. Each <section> and <part> starts a new page. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as shared with context %}
{% set games = parts|selectattr("scenario")|map(attribute="scenario")|unique(attribute="node.source.path")|list %}
{% set icon = emblem_of(scenario) %}
{% set authors = (booklet.authors|map("replace", " ", "\u00a0") if booklet.authors|length > 2 else booklet.authors)|join(", ") %}
{# With nobody to credit, the small print needs no page of its own. #}
{% set has_credits = terms or booklet.authors or booklet.version or scenario.credits or games|selectattr("credits")|list %}
{% macro line(icon, tone, title, place, aside="") %}
<tr>
  <td><badge icon="{{ icon }}" tone="{{ tone }}" size="{{ 20 if parts|length < 12 else 15 }}"/></td>
  <td><span to="{{ place }}">{{ title }}</span></td>
  <td style="chance">{{ aside }}</td>
  <td align="right"><page to="{{ place }}"/></td>
</tr>
{% endmacro %}
{% macro small_print() %}
{% for notice in games|map(attribute="pack.notice")|select|unique %}{{ notice|prose }}{% endfor %}
{{ shared.made_with() }}
{% endmacro %}
<booklet>
  <front icon="{{ icon }}">
    <top>
      <panel fill="banner.solid" border="ornament" across="18" down="16">
        <p style="cover" colour="banner.on">{{ booklet.title }}</p>
        {% if booklet.subtitle %}
          <rule ornate="yes" above="8" below="6"/>
          <p style="cover line" colour="banner.on">{{ booklet.subtitle }}</p>
        {% endif %}
      </panel>
    </top>
    <bottom>
      {% if booklet.authors %}
        <panel fill="banner.solid" border="ornament" across="18" down="7">
          <p style="cover name" colour="banner.on">{{ authors }}</p>
        </panel>
      {% endif %}
    </bottom>
  </front>

  {# A print shop's first page, inside its separate cover. #}
  <inside icon="{{ icon }}" emblem="0.5">
    <top>
      <panel across="18" down="16">
        <p style="cover" colour="accent">{{ booklet.title }}</p>
        <rule ornate="yes" above="8" below="6"/>
        <p style="cover line">{{ booklet.subtitle }}</p>
      </panel>
    </top>
    <bottom><p style="cover name">{{ authors }}</p><space height="24"/></bottom>
  </inside>

  <section head="{{ say('Contents') }}">
    <anchor name="Contents" title="{{ say('Contents') }}"/>
    <h style="chapter">{{ say("Contents") }}</h>
    <rule ornate="yes" keep="next" below="8"/>
    <table style="contents" grow="2" down="{{ 4 if parts|length < 12 else 2 }}" gap="10">
      {% for part in parts %}
        {% if part.scenario %}
          {% set edition = [whole.players(part.players or part.facts.head_counts)|striptags] + (part.scenario.edition.variants|list if part.players else []) %}
          {{ line(emblem_of(part.scenario), "accent", part.title, part.key, edition|join(" · ")) }}
        {% else %}
          {{ line("quill-ink", "banner", part.title, part.key) }}
        {% endif %}
      {% endfor %}
      {% if terms %}{{ line("open-book", "banner", say("Glossary"), "Glossary") }}{% endif %}
      {% if has_credits %}{{ line("laurels", "banner", say("Credits"), "Credits") }}{% endif %}
      {% if booklet.index %}{{ line("magnifying-glass", "banner", say("Index"), "Index") }}{% endif %}
    </table>
    {% for chart in scenario.charts %}
      <group keep="whole" above="14">
        {{ whole.heading(say("Which Scenario?")) }}
        {{ shared.thing(chart, "chart", wording=linked) }}
      </group>
    {% endfor %}
    {% if not has_credits %}<group style="small" align="centre" above="18" keep="previous">{{ small_print() }}</group>{% endif %}
  </section>

  {% for part in parts %}<part number="{{ loop.index0 }}"/>{% endfor %}

  {% if has_credits %}
  <section head="{{ say('Glossary') if terms else say('Credits') }}">
    {% if terms %}
      <anchor name="Glossary" title="{{ say('Glossary') }}"/>
      <h style="chapter">{{ say("Glossary") }}</h>
      <rule ornate="yes" keep="next" below="8"/>
      <columns count="{{ columns }}" below="16"><glossary/></columns>
    {% endif %}
    <group keep="short">
      <anchor name="Credits" title="{{ say('Credits') }}"/>
      <h style="chapter">{{ say("Credits") }}</h>
      <rule ornate="yes" keep="next" below="8"/>
      <group style="small">
        {% if booklet.authors %}<p><b>{{ booklet.title }}:</b> {{ booklet.authors|join(", ") }}</p>{% endif %}
        {{ shared.notes(scenario.credits, stop=":") }}
        {% if booklet.version %}<p>{{ say("Version {version}", version=booklet.version) }}</p>{% endif %}
        <columns count="2" above="6">
          {% for game in games if game.credits %}
            <group keep="whole">
              <h style="subheading">{{ game.title }}</h>
              {% for credit in game.credits %}{{ shared.note(credit, stop=":", anchored=false) }}{% endfor %}
            </group>
          {% endfor %}
        </columns>
        <space height="6"/>
        {{ small_print() }}
      </group>
    </group>
  </section>
  {% endif %}

  <back icon="{{ icon }}" emblem="0.45" top="0.62">
    <top>
      <panel fill="banner.solid" border="ornament" across="18" down="16">
        <p style="cover small" colour="banner.on">{{ booklet.title }}</p>
        <rule ornate="yes" above="5" below="8"/>
        <group style="cover text" colour="banner.on">{{ (booklet.text or booklet.subtitle)|prose }}</group>
      </panel>
    </top>
    <bottom>
      {% if 0 < games|length <= 10 %}
        <panel fill="banner.solid" border="ornament" across="18" down="9">
          {% for game in games %}<p style="cover name" colour="banner.on">{{ game.title }}</p>{% endfor %}
        </panel>
      {% endif %}
    </bottom>
  </back>
</booklet>
