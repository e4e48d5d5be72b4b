{# One table's play aids, each a piece to cut out. One that is `narrow` may take half the width of a sheet.
   `table` is its mark on a club night, and otherwise blank. #}
{% import "slips.xml" as slips with context %}
<cutouts>
  <turns mark="{{ table }}" narrow="yes"/>
  {% for track in scenario.tracks %}
    {% set narrow = not track.columns or (track.columns|length < 5 and owners(track.copies)|length > 1) %}
    {% for owner in owners(track.copies) %}
      <track of="{{ track.name|key }}" mark="{{ [table, owner if owner != facts.mark(track), facts.mark(track)]|select|join(' · ') }}" narrow="{{ 'yes' if narrow else 'no' }}"/>
    {% endfor %}
  {% endfor %}
  {% if scenario.scoring %}{{ slips.score_sheet() }}{% endif %}
  {% if scenario.ending or scenario.experience or scenario.rewards %}{{ slips.result() }}{% endif %}
</cutouts>
