"""A chart as a table of dice and rolls."""

from dataclasses import replace

from kit.dice.expression import Dice
from kit.dice.notation import DicePhrase
from kit.dice.plain import Unreadable
from kit.dice.rolls import OPEN, RollPhrase, written
from kit.dice.table import RollTable
from kit.dice.totals import totals_of
from kit.findings import InputError
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.odds.modifiers import ModifierGroup, group


def dice_in(phrase: DicePhrase, scenario: Scenario) -> Dice | None:
    """None if they cannot be read or are past the limits, which the checker reports."""
    try:
        totals_of(dice := phrase.dice(scenario.pack.named_dice))
    except Unreadable:
        return None
    return dice


def groups_of(chart: Chart, scenario: Scenario) -> tuple[ModifierGroup, ...] | None:
    """None if any cannot be read."""
    try:
        return tuple(group(modifier, scenario) for modifier in chart.modifiers)
    except InputError:
        return None


def table_of(chart: Chart, scenario: Scenario) -> RollTable | None:
    """None if it has no numbers or cannot be read. A `need` is its one row."""
    dice, groups = dice_in(chart.dice.meaning, scenario), groups_of(chart, scenario)
    if not dice or groups is None:
        return None
    bonuses = tuple(each.bonus for each in groups)
    if chart.need:
        table = RollTable(dice, (chart.need.meaning,), bonuses, targets=True)
        return _opened(table) if chart.clamp else table
    rows = chart.rows or chart.each
    if is_unnumbered(rows, dice):
        return None
    cells = tuple([row.name.meaning for row in rows])
    return RollTable(dice, cells, bonuses, chart.clamp and not chart.each, chart.overlap, not chart.rows)


def is_unnumbered(rows: tuple[Row, ...], dice: Dice | None) -> bool:
    """Its rows are a plain list, or stand under words that are no rolls."""
    named = dice and dice.faces
    return all(not row.name or (not named and _is_label(row.name.meaning)) for row in rows)


def _is_label(cell: RollPhrase) -> bool:
    return bool(cell.fault or cell.roll.words) and not any(map(str.isdecimal, cell.text))


def _opened(table: RollTable) -> RollTable:
    """With `clamp`, a target at an end of the dice takes every total past that end."""
    [roll], numbers = table.rolls, table.totals.numbers
    if len(roll.spans) != 1 or roll.words or roll.reversed or not numbers:
        return table
    [(low, high)] = roll.spans
    opened = (-OPEN if low <= numbers[0] else low, OPEN if high >= numbers[-1] else high)
    return replace(table, cells=(RollPhrase(written(*opened), roll._replace(spans=(opened,))),))
