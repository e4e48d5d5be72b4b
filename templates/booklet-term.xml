{# One entry of a booklet's glossary. #}
{% import "scenario.xml" as whole with context %}
<group><anchor name="{{ place }}"/>{{ whole.term(thing) }}</group>
