"""Each chart by itself: its shape, its dice, its modifiers and its rows."""

from collections.abc import Iterator

from kit.check.rolls import check_both_ways, check_dice, check_rows
from kit.check.scenario.mechanics import check_mechanics
from kit.dice.chances.table import RollTable
from kit.dice.expression import Dice
from kit.dice.plain import Unreadable
from kit.dice.pools import counts_successes
from kit.dice.proof.fit import likeliest
from kit.findings import Code, Finding, InputError, Location
from kit.model.charts import Chart, Modifier
from kit.model.scenario import Scenario
from kit.odds.modifiers import group
from kit.odds.reading import bare_table, characteristics_in, groups_of, is_unnumbered, table_of
from kit.odds.tries import by_try, growing

_FEWER_TRIES = "Give fewer `tries`, or give the modifier that grows a cap, such as `up to +3`."


def check_charts(scenario: Scenario) -> Iterator[Finding]:
    for chart in (*scenario.charts, *scenario.pack.charts):
        for finding in _check(chart, chart.name, scenario):
            yield finding._replace(names=(chart.name,))
    yield from check_mechanics(scenario.pack)
    for track in scenario.tracks:
        if (named := scenario.chart(track.odds)) and len(named.need.meaning) > 1:
            message = f'"{named.name}" has several targets, and a track can show the odds of only one'
            yield Finding(track.odds.at, Code.SCHEMA, message, "Name another chart, or leave out `odds`.")


def _check(chart: Chart, name: str, scenario: Scenario) -> Iterator[Finding]:
    """A roll inside a row has the `name` of the chart that holds it."""
    yield from _shape(chart, name) or _proof(chart, name, scenario)
    for row in chart.outcomes:
        if inner := row.own_chart:
            yield from _check(inner, name, scenario)
            for icon in (each.icon for each in inner.outcomes if each.icon):
                hint = "Delete it, or make a chart of this roll and name it under `roll`."
                yield Finding(icon.at, Code.SCHEMA, "A roll inside a row has no room for icons", hint)


def _shape(chart: Chart, name: str) -> list[Finding]:
    kinds = [word for word, has in (("rows", chart.rows), ("each", chart.each), ("need", chart.need)) if has]
    if len(kinds) > 1:
        message = f'"{name}" has both `{kinds[0]}` and `{kinds[1]}`'
        return [Finding(chart.place(kinds[1]), Code.SCHEMA, message, "Keep one, or make two charts of it.")]
    if (result := chart.pass_ or chart.fail) and not chart.need:
        message = f'"{name}" has no target to pass or fail'
        return [Finding(result.at, Code.SCHEMA, message, "Add one, such as `need: 4+`.")]
    if not kinds:
        hint = "Give it `rows`, `need` or `each`, or move it to `rules`."
        return [Finding(chart.at, Code.INCOMPLETE, f'"{name}" has no results', hint)]
    return []


def _proof(chart: Chart, name: str, scenario: Scenario) -> Iterator[Finding]:
    phrase, pack = chart.dice.meaning, scenario.pack
    dice = bare.dice if (bare := bare_table(phrase, scenario)) else None
    if chart.dice and (phrase.second or not dice):
        yield from check_dice(phrase, chart.dice.at, pack.named_dice, characteristics_in(phrase, pack))
    for modifier in chart.modifiers:
        yield from _modifier(modifier, chart, dice, scenario)
    rows, rolls = chart.rows or chart.each, chart.rolls
    if rows and (dice or not chart.dice) and is_unnumbered(rows, dice):
        yield _unnumbered(chart, name)
    elif not chart.dice:
        fit = likeliest(tuple(roll.meaning for roll in rolls)) if chart.rows else None
        hint = f"Add `dice: {fit}`: these rows fit {fit}." if fit else "Add a line such as `dice: D6`."
        yield Finding(chart.at, Code.BAD_DICE, f'"{name}" names no dice', hint)
    elif dice and (blank := next((row for row in rows if not row.name), None)):
        yield Finding(blank.at, Code.BAD_ROLL, "This row has no roll", "Start it with one, such as `4-5:`.")
    elif table := table_of(chart, scenario):
        if chart.modifiers:
            widest = table_of(chart, scenario, widest=True) or table
            yield from check_both_ways(table, widest, name, rolls, unclear_modifier(chart, scenario))
        else:
            yield from check_rows(table, name, rolls, chart.dice.at)
        yield from _tries(chart, table, scenario)


def unclear_modifier(chart: Chart, scenario: Scenario) -> Location:
    """The first whose words have two readings, or else all of them."""
    options = (option for each in groups_of(chart, scenario) or () for option in each.options)
    return next((each.modifier.at for each in options if each.effect.widest), chart.place("modifiers"))


def _modifier(modifier: Modifier, chart: Chart, dice: Dice | None, scenario: Scenario) -> Iterator[Finding]:
    try:
        options = group(modifier, scenario).options
    except InputError as refused:
        yield from refused.findings
        return
    for option in options:
        effect, at = option.effect, option.modifier.at
        if option.modifier.grows and not (chart.tries and effect.growth and len(options) == 1):
            hint = "The chart needs `tries`, and the modifier one plain amount, outside `one of`."
            yield Finding(at, Code.SCHEMA, "This modifier cannot grow from try to try", hint)
        if dice and effect.unit == "dice" and not dice.with_more_dice(1):
            hint = "Write what it adds to the total, such as +1 or +D6."
            yield Finding(at, Code.SCHEMA, f"There is no telling which die to add to {dice}", hint)
        if dice and counts_successes(dice) and not (effect.unit or effect.dice):
            message = "This modifier may add successes, as it is read now; or add dice; or add to each die"
            yield Finding(at, Code.AMBIGUOUS_DICE, message, "Write +1 success, +1 die, or +1 to each die.")


def _tries(chart: Chart, table: RollTable, scenario: Scenario) -> Iterator[Finding]:
    if chart.tries and table.always_modified:
        message = f'"{chart.name}" always adds an amount that is not known, so its tries have no odds'
        yield Finding(
            chart.place("tries"), Code.SCHEMA, message, "Give that modifier a number, or delete `tries`."
        )
    elif chart.tries and not table.unread and growing(chart, scenario):
        try:
            by_try(chart, scenario, [chart.tries])
        except Unreadable as error:
            yield Finding(chart.place("tries"), error.code, error.message, _FEWER_TRIES)


def _unnumbered(chart: Chart, name: str) -> Finding:
    count = len(chart.rows or chart.each)
    message = f'"{name}" {"" if chart.dice else "names no die and "}numbers no row'
    hint = "Start each row with its roll, such as `1-2:`."
    if not chart.dice:
        sides = next((n for n in (6, 4, 8, 10, 12, 20, 100) if n % count == 0), 6)
        first = f"1-{sides // count}" if sides >= 2 * count else "1"
        hint = f"Add `dice: D{sides}`, and start each row with its roll, such as `{first}:`."
    return Finding(chart.at, Code.UNNUMBERED, message, hint)
