{# The first page of a file under secret/. It can lie on top, since it gives nothing away. #}
{% import "scenario.xml" as whole with context %}
{% import "parts.xml" as parts with context %}
<pages grow="1.3">
  {{ whole.banner(kicker=facts.secret_mark) }}
  <p style="story" above="6" below="6">
    {% if scenario.audience == "referee" %}
      {{ say("For the referee alone. It holds the whole game, with every secret.") }}
    {% else %}
      {{ say("For {side} alone. It holds what you know beyond the pages that everyone has.", side=scenario.audience) }}
    {% endif %}
  </p>
  {{ whole.heading(say("Print and Cut")) }}
  {{ parts.print_list(pieces) }}
</pages>
