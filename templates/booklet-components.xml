{# The first page of a booklet's cards and tokens. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
<pages grow="1.2">
  {{ whole.banner(kicker=say("Components")) }}
  {{ whole.heading(say("Print and Cut")) }}
  {{ parts.print_list(pieces) }}
  <group style="small" above="10">{{ parts.made_with() }}</group>
</pages>
