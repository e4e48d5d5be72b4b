"""A chart as a table of dice and rolls."""

import re
from dataclasses import replace

from kit.dice.notation import Dice, read_dice
from kit.dice.plain import Unreadable
from kit.dice.rolls import OPEN, read_roll, written
from kit.dice.table import RollTable
from kit.dice.totals import totals_of
from kit.findings import InputError
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.odds.modifiers import ModifierGroup, group


def groups_of(chart: Chart, scenario: Scenario) -> tuple[ModifierGroup, ...]:
    """Raises `Refused`."""
    return tuple(group(modifier, scenario) for modifier in chart.modifiers)


def table_of(chart: Chart, scenario: Scenario) -> RollTable | None:
    """None if it has no numbers or cannot be read, which the checker reports. A `need` is its one row."""
    try:
        dice = read_dice(str(chart.dice), scenario.pack.named_dice)
        totals_of(dice)
        bonuses = tuple(each.bonus for each in groups_of(chart, scenario))
    except (Unreadable, InputError):
        return None
    if chart.need:
        table = RollTable(dice, (str(chart.need),), bonuses)
        return _opened(table) if chart.clamp else table
    rows = chart.rows or chart.each
    if not rows or is_unnumbered(rows, dice):
        return None
    cells = tuple([str(row.name) for row in rows])
    return RollTable(dice, cells, bonuses, chart.clamp and not chart.each, chart.overlap)


def is_unnumbered(rows: tuple[Row, ...], dice: Dice | None) -> bool:
    """Its rows are a plain list, or stand under words that are no rolls."""
    named = dice and dice.faces
    return all(not row.name or (not named and _is_label(row.name)) for row in rows)


def _is_label(name: str) -> bool:
    if re.search("[0-9]", name):
        return False
    try:
        return bool(read_roll(str(name)).words)
    except Unreadable:
        return True


def _opened(table: RollTable) -> RollTable:
    """With `clamp`, a target at an end of the dice takes every total past that end."""
    [roll], numbers = table.rolls, table.totals.numbers
    if len(roll.spans) != 1 or roll.words or not numbers:
        return table
    [(low, high)] = roll.spans
    opened = written(-OPEN if low <= numbers[0] else low, OPEN if high >= numbers[-1] else high)
    return replace(table, cells=(opened,))
