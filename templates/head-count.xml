{# The small map for one head count. Here `scenario` is the edition for that many players. #}
<group>
  <p style="result" align="centre" keep="next" below="0">{{ facts.players(scenario.head_count) }}</p>
  <board height="140" key="none"/>
</group>
