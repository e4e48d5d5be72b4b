{# The back of every card. #}
<back icon="{{ scenario.icon or 'crossed-swords' }}">
  <p style="title" colour="banner.on" align="centre">{{ scenario.title }}</p>
</back>
