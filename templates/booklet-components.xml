{# The first page of a booklet's cards and tokens. `secret_files` pairs each such file with who gets it. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
{% import "sides.xml" as sides with context %}
<pages grow="1.2">
  {{ whole.banner(kicker=say("Components")) }}
  {{ whole.heading(say("Print and Cut")) }}
  {{ parts.print_list(pieces) }}
  {{ sides.secret_files(secret_files) }}
  <group style="small" above="10">{{ parts.made_with() }}</group>
</pages>
