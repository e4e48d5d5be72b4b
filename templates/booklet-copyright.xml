{# The copyright page, which comes first in a booklet that has `copyright` or `isbn`. #}
<section stand="foot" folio="no">
  <group style="small" align="centre">
    {% if booklet.logo %}<picture file="{{ booklet.logo.text|e }}" height="44" below="14"/>{% endif %}
    <p colour="ink"><b>{{ booklet.title }}</b>{% if booklet.subtitle %}<br/>{{ booklet.subtitle }}{% endif %}</p>
    {% if booklet.authors %}<p>{{ booklet.authors|join(", ") }}</p>{% endif %}
    <group above="9">{{ booklet.copyright_notice|prose }}</group>
    {% if booklet.isbn %}<p above="9">ISBN {{ booklet.isbn }}</p>{% endif %}
    {% if booklet.version %}<p>{{ say("Version {version}", version=booklet.version) }}</p>{% endif %}
  </group>
</section>
