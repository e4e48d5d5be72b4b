{# One scenario of a booklet. Its `emblem` closes a last page that has room to spare. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
<section head="{{ scenario.title }}" emblem="{{ scenario.icon or 'crossed-swords' }}">
  <anchor name="{{ place }}" title="{{ scenario.title }}"/>
  {{ whole.banner() }}
  {{ whole.story() }}
  <panel fill="panel" across="9" down="7" style="table" keep="short" below="8">
    {% for token in scenario.tokens %}{{ parts.anchor(token) }}{% endfor %}
    <table grow="2" stripes="no" top="yes" across="0" gap="9" down="1.2">
      {{ parts.line(say("Players"), facts.head_counts) }}
      {{ parts.bring() }}
      {% set tokens %}{% for token in scenario.tokens %}{{ token.name }}&#160;({{ facts.count_of(token) }}){{ ", " if not loop.last }}{% endfor %}{% endset %}
      {{ parts.line(say("Tokens"), tokens) }}
    </table>
  </panel>
  <columns count="{{ columns }}">
    {{ whole.setting_up(map_height=350, key="whole") }}
    {{ whole.playing() }}
    {{ whole.ending() }}
    {{ whole.rulings() }}
  </columns>
</section>
