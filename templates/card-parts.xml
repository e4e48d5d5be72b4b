{# Macros for the templates of cards. #}

{% macro head(kicker, title, colour) %}
<head><p style="kicker" colour="{{ colour }}.on">{{ kicker }}</p><p style="title" colour="{{ colour }}.on">{{ title }}</p></head>
{% endmacro %}

{% macro subheading(title, colour, icon="") %}
<beside keep="next" gap="3" below="1.5">
  {% if icon %}<icon name="{{ icon }}" size="10" colour="{{ colour }}.line"/>{% endif %}
  <p style="subheading" colour="{{ colour }}.line">{{ title }}</p>
</beside>
{% endmacro %}

{% macro summary(kicker, title, colour, icon, own_head=none) %}
{% set heading = own_head or head %}
{% set body = caller() %}
<card colour="{{ colour }}" icon="{{ icon }}" window="no">
  {{ heading(kicker, title, colour) }}
  <body>
{{ body }}</body>
  {% if sharing %}
  <shared with="summary" or="rules" leads="yes" colour="setup" icon="open-book" window="no">
    {{ heading(say("Do not forget"), say("At a Glance"), "setup") }}
    <body>{{ subheading(title, colour, icon) }}
{{ body }}</body>
  </shared>
  {% endif %}
</card>
{% endmacro %}
