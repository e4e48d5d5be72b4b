"""A chart's odds. Every piece prints the figures that are worked out here."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kit.dice.afresh import has_own_words, printed_roll
from kit.dice.chances.reach import reachable_totals
from kit.dice.chances.table import RollTable, chances
from kit.dice.expression import Say
from kit.dice.modifiers import signed
from kit.dice.plain import Unreadable
from kit.dice.rolls import shown
from kit.model.chains import next_chart, only_rerolls
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds.modifiers import ModifierGroup
from kit.odds.reading import groups_of, table_of
from kit.odds.rerolls import resolved

_MOST_MODIFIERS = 200  # totals listed for one target
_MOST_DICE_ADDED = 8


class RowOdds(NamedTuple):
    row: Row
    roll: str  # tidied for print
    chance: Fraction | None  # of one roll; None in a chart with no numbers, or a modifier of unknown size
    face: int | None = None  # where the row is exactly one face of a plain D6
    resolved: Fraction | None = None  # after rerolls, in a chart that has them


class Modified(NamedTuple):
    modifier: int
    label: str  # such as +2
    chance: Fraction


class Target(NamedTuple):
    situation: str
    need: str
    chance: Fraction | None


class ChartOdds(NamedTuple):
    """Chances include the modifiers that always apply, and no others."""

    dice: str
    rows: tuple[RowOdds, ...]  # of `rows` or `each`
    modifiers: tuple[ModifierGroup, ...]
    need: str = ""
    chance: Fraction | None = None  # of meeting `need`, where there is one target
    by_modifier: tuple[Modified, ...] = ()
    by_dice: tuple[Modified, ...] = ()  # by how many are added
    situations: tuple[Target, ...] = ()  # where the target depends on them
    before_modifiers: bool = False
    after_rerolls: bool = False

    @property
    def figures(self) -> list[Fraction | None]:
        """For each row, the chance to print. None for a row that is only ever rolled again."""
        if self.after_rerolls:
            return [None if each.chance and not each.resolved else each.resolved for each in self.rows]
        return [each.chance for each in self.rows]


def chart_odds(chart: Chart, scenario: Scenario, say: Say = str.format) -> ChartOdds:
    table, groups = table_of(chart, scenario), groups_of(chart, scenario) or ()
    odds = ChartOdds(
        chart.dice.meaning.said(), (), groups, before_modifiers=bool(table and table.is_modified)
    )
    own: list[Fraction | None] = [None] * len(chart.rolls)
    if table and not table.always_modified:
        own = list(chances(table))
    if chart.need:
        return _with_targets(odds, chart, table, own, say)
    rows = chart.rows or chart.each
    if not table:
        return odds._replace(rows=tuple(RowOdds(row, str(row.name), None) for row in rows))
    last = None if table.always_modified else resolved(chart, scenario)
    rolls, pips = _printed(table)
    if has_own_words(say):
        rolls = [printed_roll(cell.text, say, table.dice.opposed) for cell in table.cells]
    return odds._replace(
        rows=tuple(map(RowOdds, rows, rolls, own, pips, last or (None,) * len(rows))),
        after_rerolls=bool(last) and _has_only_plain_rerolls(chart, scenario),
    )


def _has_only_plain_rerolls(chart: Chart, scenario: Scenario) -> bool:
    """A row that does something before it rolls again is a result, whose chance is that of one roll."""
    loop = scenario.loops[fold(chart.name)]
    return all(only_rerolls(row, chart) for row in chart.rows if next_chart(row, chart) in loop)


def _with_targets(
    odds: ChartOdds, chart: Chart, table: RollTable | None, own: list[Fraction | None], say: Say
) -> ChartOdds:
    targets = tuple(
        Target(situation, printed_roll(str(need), say, bool(table and table.dice.opposed)), chance)
        for (situation, need), chance in zip(chart.need.meaning, own, strict=True)
    )
    if targets[0].situation:
        need = ", ".join(f"{each.need} ({each.situation})" for each in targets)
        return odds._replace(need=need, situations=targets)
    odds = odds._replace(need=targets[0].need, chance=own[0])
    return odds._replace(by_modifier=_by_modifier(table), by_dice=_by_dice(table)) if table else odds


def need_chance(chart: Chart, scenario: Scenario, modifier: int = 0) -> Fraction | None:
    """The chance of meeting a chart's one target with this much added, beside what always is."""
    table = table_of(chart, scenario) if chart.need else None
    if not table or len(table.cells) > 1:
        return None
    if table.extra_dice and not table.bonuses:
        return chances(table.with_more_dice(modifier))[0]
    return chances(table, modifier)[0]


@lru_cache(maxsize=4096)
def _printed(table: RollTable) -> tuple[list[str], list[int | None]]:
    faces: dict[object, int] = {((n, n),): n for n in range(1, 7)} if str(table.dice) == "D6" else {}
    typed = replace(table, clamp=False).rolls
    pips = [faces.get(roll.spans) if roll.kind == "totals" else None for roll in typed]
    return [shown(cell.text) for cell in table.cells], pips


@lru_cache(maxsize=4096)
def _by_modifier(table: RollTable) -> tuple[Modified, ...]:
    numbers, [target] = table.totals.numbers, table.rolls
    if not (table.bonuses and numbers and target.ends) or target.kind == "natural":
        return ()
    if table.extra_dice and table.always_modified:
        return ()
    try:
        marks = [min(target.ends) - numbers[-1], max(target.ends) - numbers[0]]
        amounts = sorted(sorted(reachable_totals([0], table.bonuses, marks), key=abs)[:_MOST_MODIFIERS])
        return _until_settled(
            [
                Modified(each + table.fixed, signed(each + table.fixed), chances(table, each)[0])
                for each in amounts
            ],
            table.fixed,
        )
    except Unreadable:
        return ()


@lru_cache(maxsize=4096)
def _by_dice(table: RollTable) -> tuple[Modified, ...]:
    if not table.extra_dice or table.always_modified:
        return ()
    try:
        amounts = reachable_totals([0], table.extra_dice, [-_MOST_DICE_ADDED, _MOST_DICE_ADDED])
        pools = {table.with_more_dice(each): each for each in sorted(amounts, key=abs, reverse=True)}
        nearest = sorted(sorted(pools.values(), key=abs)[: _MOST_DICE_ADDED + 1])
        odds = [Modified(each, signed(each), chances(table.with_more_dice(each))[0]) for each in nearest]
    except Unreadable:
        return ()
    return _until_settled(odds, 0)


def _until_settled(odds: list[Modified], bare: int) -> tuple[Modified, ...]:
    """Each end stops at the first modifier that makes the result certain or impossible."""
    for end, inner, way in ((-1, -2, 1), (0, 1, -1)):
        while (
            len(odds) > 1
            and (odds[end].modifier - bare) * way > 0
            and odds[end].chance == odds[inner].chance in (0, 1)
        ):
            odds.pop(end)
    return tuple(odds)
