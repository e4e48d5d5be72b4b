{# The small map for one head count. Here `scenario` is the edition for that many players. More zones need more room for their names. #}
<group>
  <p style="result" align="centre" keep="next" below="0">{{ facts.players(scenario.head_count) }}</p>
  <board height="{{ 170 if scenario.players|last > 4 else 140 }}" key="none"/>
</group>
