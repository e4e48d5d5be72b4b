{# One Markdown chapter of a booklet. #}
<section head="{{ chapter.title }}">
  <anchor name="{{ place }}" title="{{ chapter.title }}"/>
  <h style="chapter">{{ chapter.title }}</h>
  <rule ornate="yes" keep="next" below="8"/>
  <columns count="{{ columns }}">{{ chapter.text|chapter }}</columns>
</section>
