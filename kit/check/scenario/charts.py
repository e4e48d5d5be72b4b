"""Each chart by itself: its shape, its dice, its modifiers and its rows."""

from collections.abc import Iterator

from kit.check.rolls import check_dice, check_rows
from kit.dice.fit import likeliest
from kit.findings import Code, Finding, InputError
from kit.model.charts import Chart
from kit.model.scenario import Scenario
from kit.odds.modifiers import group
from kit.odds.reading import dice_in, is_unnumbered, table_of


def check_charts(scenario: Scenario) -> Iterator[Finding]:
    for chart in (*scenario.charts, *scenario.pack.charts):
        for finding in _shape(chart) or _proof(chart, scenario):
            yield finding._replace(names=(chart.name,))


def _shape(chart: Chart) -> list[Finding]:
    kinds = [word for word, has in (("rows", chart.rows), ("each", chart.each), ("need", chart.need)) if has]
    if len(kinds) > 1:
        message = f'"{chart.name}" has both `{kinds[0]}` and `{kinds[1]}`'
        return [Finding(chart.place(kinds[1]), Code.SCHEMA, message, "Keep one, or make two charts of it.")]
    if (result := chart.pass_ or chart.fail) and not chart.need:
        message = f'"{chart.name}" has no target to pass or fail'
        return [Finding(result.at, Code.SCHEMA, message, "Add one, such as `need: 4+`.")]
    if not kinds:
        hint = "Give it `rows`, `need` or `each`, or move it to `rules`."
        return [Finding(chart.at, Code.INCOMPLETE, f'"{chart.name}" has no results', hint)]
    return []


def _proof(chart: Chart, scenario: Scenario) -> Iterator[Finding]:
    dice = dice_in(chart.dice.meaning, scenario)
    if chart.dice:
        yield from check_dice(chart.dice.meaning, chart.dice.at, scenario.pack.named_dice)
    for modifier in chart.modifiers:
        try:
            group(modifier, scenario)
        except InputError as refused:
            yield from refused.findings
    rows = chart.rows or chart.each
    rolls = [row.name for row in rows] or [chart.need]
    if rows and (dice or not chart.dice) and is_unnumbered(rows, dice):
        yield _unnumbered(chart)
    elif not chart.dice:
        fit = likeliest(tuple(roll.meaning for roll in rolls)) if chart.rows else None
        hint = f"Add `dice: {fit}`: these rows fit {fit}." if fit else "Add a line such as `dice: D6`."
        yield Finding(chart.at, Code.BAD_DICE, f'"{chart.name}" names no dice', hint)
    elif dice and (bare := next((row for row in rows if not row.name), None)):
        yield Finding(bare.at, Code.BAD_ROLL, "This row has no roll", "Start it with one, such as `4-5:`.")
    elif table := table_of(chart, scenario):
        yield from check_rows(table, chart.name, rolls, chart.place("modifiers"))


def _unnumbered(chart: Chart) -> Finding:
    count = len(chart.rows or chart.each)
    message = f'"{chart.name}" {"" if chart.dice else "names no die and "}numbers no row'
    hint = "Start each row with its roll, such as `1-2:`."
    if not chart.dice:
        sides = next((n for n in (6, 4, 8, 10, 12, 20, 100) if n % count == 0), 6)
        first = f"1-{sides // count}" if sides >= 2 * count else "1"
        hint = f"Add `dice: D{sides}`, and start each row with its roll, such as `{first}:`."
    return Finding(chart.at, Code.UNNUMBERED, message, hint)
