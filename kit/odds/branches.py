"""The answers of a roll in a behaviour, with their odds."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kit.dice.afresh import printed_roll
from kit.dice.chances.table import RollTable, chances
from kit.dice.expression import Say
from kit.dice.rolls import OPEN, RollPhrase, shown, written
from kit.model.behaviour import Step
from kit.model.charts import Chart, Row
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.odds.charts import chart_odds
from kit.odds.reading import bare_table, table_of


class RollBranch(NamedTuple):
    """`roll` is tidied for print, and blank for "anything else". `row` is what a chart says of it."""

    roll: str
    chance: Fraction | None
    step: Step | None
    row: Row | None = None


def rollers_of(line: Step, creature: Creature, scenario: Scenario) -> list[Creature]:
    """Where its dice name a characteristic: the creatures that share this behaviour."""
    return (
        [each for each in scenario.creatures if each.conduct == creature.conduct]
        if line.dice.meaning.names
        else []
    )


def branch_table(
    line: Step, creature: Creature, scenario: Scenario, widest: bool = False
) -> RollTable | None:
    """None if its dice or chart cannot be read. A line's own rows take the place of its chart's."""
    cells = tuple(each.meaning for each in line.targets)
    if line.roll:
        chart = scenario.chart(line.roll)
        table = table_of(chart, scenario, widest) if chart else None
        return replace(table, cells=cells, overlap=False, targets=False) if table and cells else table
    table = bare_table(line.dice.meaning, scenario, rollers_of(line, creature, scenario))
    return table and replace(table, cells=cells, targets=bool(line.need))


def target_chances(table: RollTable) -> list[Fraction | None]:
    return [None] * len(table.cells) if table.always_modified else list(chances(table))


def branches(line: Step, creature: Creature, scenario: Scenario, say: Say = str.format) -> list[RollBranch]:
    """A target that depends on the situation has two answers, with neither a roll nor a chance."""
    table, chart = branch_table(line, creature, scenario), scenario.chart(line.roll) if line.roll else None
    if not table or not table.cells or (chart and chart.each and not line.rows):
        return [RollBranch(printed_roll(str(row.name), say), None, row) for row in line.rows]
    odds, rolls = target_chances(table), [_label(cell, table, say) for cell in table.cells]
    if line.rows:
        return list(map(RollBranch, rolls, _as_in_chart(table, chart, scenario) or odds, line.rows))
    if chart and not chart.need:
        figures = chart_odds(chart, scenario).figures
        return list(map(RollBranch, rolls, figures, [None] * len(rolls), chart.rows))
    met = odds[0] if len(odds) == 1 else None
    return [
        RollBranch(rolls[0], met, line.pass_, chart.pass_ if chart else None),
        RollBranch(
            _missed(table, say), None if met is None else 1 - met, line.fail, chart.fail if chart else None
        ),
    ]


def follows_chart(line: Step, creature: Creature, scenario: Scenario) -> bool:
    """Whether its answers have the figures of the chart that it rolls on."""
    table, chart = branch_table(line, creature, scenario), scenario.chart(line.roll)
    return bool(table and chart and (not line.rows or _as_in_chart(table, chart, scenario)))


def _as_in_chart(table: RollTable, chart: Chart | None, scenario: Scenario) -> list[Fraction | None]:
    """The chart's own figures, if the line has the same rows."""
    own = chart and table_of(chart, scenario)
    return chart_odds(chart, scenario).figures if chart and own and own.rolls == table.rolls else []


def _label(cell: RollPhrase, table: RollTable, say: Say) -> str:
    return "" if cell.roll.kind == "otherwise" else printed_roll(cell.text, say, table.dice.opposed)


def _missed(table: RollTable, say: Say) -> str:
    """The totals that miss a target, where they are one range."""
    [target, *others], numbers = table.rolls, table.totals.numbers
    if others or target.kind != "totals" or len(target.spans) != 1 or table.totals.words:
        return ""
    [(low, high)] = target.spans
    if high == OPEN:
        is_open = table.is_modified or table.is_endless(-1) or low <= numbers[0]
        return printed_roll(f"<={low - 1}" if is_open else written(numbers[0], low - 1), say)
    return shown(written(high + 1, OPEN)) if low == -OPEN else ""
