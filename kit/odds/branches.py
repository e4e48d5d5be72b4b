"""The answers of a roll in a behaviour, with their odds."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kit.dice.rolls import OPEN, shown, written
from kit.dice.table import RollTable, chances
from kit.model.behaviour import Step
from kit.model.charts import Row
from kit.model.scenario import Scenario
from kit.odds.reading import dice_in, table_of


class RollBranch(NamedTuple):
    """`roll` is tidied for print, and blank for "anything else". `row` is what a chart says of it."""

    roll: str
    chance: Fraction | None
    step: Step | None
    row: Row | None = None


def branch_table(line: Step, scenario: Scenario) -> RollTable | None:
    """None if its dice or chart cannot be read. A line's own rows take the place of its chart's."""
    cells = tuple(each.meaning for each in line.targets)
    if line.roll:
        chart = scenario.chart(line.roll)
        table = table_of(chart, scenario) if chart else None
        return replace(table, cells=cells, overlap=False, targets=False) if table and cells else table
    dice = dice_in(line.dice.meaning, scenario)
    return RollTable(dice, cells, targets=bool(line.need)) if dice else None


def branches(line: Step, scenario: Scenario) -> list[RollBranch]:
    table, chart = branch_table(line, scenario), scenario.chart(line.roll) if line.roll else None
    if not table or not table.cells or (chart and chart.each and not line.rows):
        return [RollBranch(shown(str(row.name)), None, row) for row in line.rows]
    odds = chances(table)
    rolls = ["" if cell.roll.kind == "otherwise" else shown(cell.text) for cell in table.cells]
    if line.rows:
        return [RollBranch(*each) for each in zip(rolls, odds, line.rows, strict=True)]
    if chart and not chart.need:
        return [
            RollBranch(roll, chance, None, row)
            for roll, chance, row in zip(rolls, odds, chart.rows, strict=True)
        ]
    return [
        RollBranch(rolls[0], odds[0], line.pass_, chart.pass_ if chart else None),
        RollBranch(_missed(table), 1 - odds[0], line.fail, chart.fail if chart else None),
    ]


def _missed(table: RollTable) -> str:
    """The totals that miss a target, where they are one range."""
    [target], numbers = table.rolls, table.totals.numbers
    if target.kind != "totals" or len(target.spans) != 1 or table.totals.words:
        return ""
    [(low, high)] = target.spans
    if high == OPEN:
        return shown(f"<={low - 1}" if table.bonuses or low <= numbers[0] else written(numbers[0], low - 1))
    return shown(written(high + 1, OPEN)) if low == -OPEN else ""
