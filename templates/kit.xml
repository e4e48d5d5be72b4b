{# The first page of kit.pdf: what to print, cut and bring. #}
{% import "scenario.xml" as whole with context %}
{% import "sides.xml" as sides with context %}
{% import "parts.xml" as parts with context %}
<pages grow="1.3">
  {{ whole.banner() }}
  {{ whole.heading(say("Print and Cut")) }}
  {{ parts.print_list(pieces) }}
  {{ sides.secret_files(facts.secret_files) }}
  <columns count="{{ 2 if settings.paper.width > 500 and scenario.tokens else 1 }}" above="10">
    <group keep="whole">{{ whole.heading(say("Bring")) }}<table style="table" grow="2" gap="8" down="2.5" top="yes">{{ parts.bring() }}</table></group>
    {% if scenario.tokens %}
      <group keep="{{ 'whole' if scenario.tokens|length < 13 else 'short' }}">
        {{ whole.heading(say("Tokens")) }}
        <table style="table" grow="2">
          {% for token in scenario.tokens %}
          <tr>
            <td>{% if icon_of(token) %}<icon name="{{ icon_of(token) }}" size="12" colour="{{ colour_of(token, 'accent') }}.line"/>{% endif %}</td>
            <td>{{ token.name }}</td>
            <td align="right"><b>{{ facts.count_of(token) }}</b></td>
          </tr>
          {% endfor %}
        </table>
      </group>
    {% endif %}
  </columns>
  {{ whole.credits() }}
</pages>
