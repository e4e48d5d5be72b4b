{# The small map for one head count. Here `scenario` is the edition for that many players. #}
<group>
  <p style="table head" align="centre" keep="next">{{ facts.players(scenario.head_count) }}</p>
  <board height="150" key="none"/>
</group>
