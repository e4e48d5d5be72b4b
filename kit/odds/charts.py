"""A chart's odds."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kit.dice.modifiers import signed
from kit.dice.plain import Unreadable
from kit.dice.reach import reachable_totals
from kit.dice.rolls import shown
from kit.dice.table import RollTable, chances
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.odds.modifiers import ModifierGroup
from kit.odds.reading import groups_of, table_of
from kit.odds.rerolls import resolved

_MOST_MODIFIERS = 200  # totals listed for one target


class RowOdds(NamedTuple):
    row: Row
    roll: str  # tidied for print
    chance: Fraction | None  # before modifiers; None in a chart with no numbers
    face: int | None = None  # where the row is exactly one face of a plain D6
    resolved: Fraction | None = None  # after rerolls, in a chart that has them


class Modified(NamedTuple):
    modifier: int
    label: str  # such as +2
    chance: Fraction


class ChartOdds(NamedTuple):
    dice: str
    rows: tuple[RowOdds, ...]  # of `rows` or `each`
    modifiers: tuple[ModifierGroup, ...]
    need: str = ""
    chance: Fraction | None = None  # of meeting `need`, before modifiers
    by_modifier: tuple[Modified, ...] = ()


def chart_odds(chart: Chart, scenario: Scenario) -> ChartOdds:
    table, groups = table_of(chart, scenario), groups_of(chart, scenario) or ()
    dice = str(table.dice if table else chart.dice).replace("-", "−")
    if chart.need:
        odds = (chances(table)[0], _by_modifier(table)) if table else (None, ())
        return ChartOdds(dice, (), groups, shown(str(chart.need)), *odds)
    rows = chart.rows or chart.each
    if not table:
        return ChartOdds(dice, tuple(RowOdds(row, str(row.name), None) for row in rows), groups)
    last = resolved(chart, scenario) or (None,) * len(rows)
    return ChartOdds(dice, tuple(map(RowOdds, rows, *_printed(table), last)), groups)


def need_chance(chart: Chart, scenario: Scenario, modifier: int = 0) -> Fraction | None:
    """The chance of meeting a chart's target with this much added; None if it has no target."""
    table = table_of(chart, scenario) if chart.need else None
    return chances(table, modifier)[0] if table else None


@lru_cache(maxsize=4096)
def _printed(table: RollTable) -> tuple[list[str], tuple[Fraction, ...], list[int | None]]:
    faces: dict[object, int] = {((n, n),): n for n in range(1, 7)} if str(table.dice) == "D6" else {}
    typed = replace(table, clamp=False).rolls
    pips = [faces.get(roll.spans) if roll.kind == "totals" else None for roll in typed]
    return [shown(cell.text) for cell in table.cells], chances(table), pips


@lru_cache(maxsize=4096)
def _by_modifier(table: RollTable) -> tuple[Modified, ...]:
    """Each end stops at the first modifier that makes the result certain or impossible."""
    numbers, [target] = table.totals.numbers, table.rolls
    if not (table.bonuses and numbers and target.ends) or target.kind == "natural":
        return ()
    try:
        amounts = reachable_totals(
            [0], table.bonuses, [min(target.ends) - numbers[-1], max(target.ends) - numbers[0]]
        )
    except Unreadable:
        return ()
    nearest = sorted(sorted(amounts, key=abs)[:_MOST_MODIFIERS])
    odds = [Modified(each, signed(each), chances(table, each)[0]) for each in nearest]
    for end, inner, way in ((-1, -2, 1), (0, 1, -1)):
        while (
            len(odds) > 1
            and odds[end].modifier * way > 0
            and odds[end].chance == odds[inner].chance in (0, 1)
        ):
            odds.pop(end)
    return tuple(odds)
