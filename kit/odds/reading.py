"""A chart as a table of dice and rolls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kit.dice.arithmetic import add
from kit.dice.chances.reach import Bonus, one_of
from kit.dice.chances.table import RollTable
from kit.dice.chances.totals import totals_of, within_limits
from kit.dice.expression import Dice, Sum
from kit.dice.modifiers import Effect
from kit.dice.notation import DicePhrase, NamedDice
from kit.dice.plain import Unreadable
from kit.dice.pools import counts_successes
from kit.dice.rolls import OPEN, Roll, RollPhrase, written
from kit.findings import InputError
from kit.model.charts import Chart, Row
from kit.model.creatures import Item
from kit.model.scenario import Scenario
from kit.model.system import System
from kit.names import fold
from kit.odds.modifiers import ModifierGroup, group
from kit.odds.profiles import value_of

_Values = tuple[tuple[str, int], ...]


def characteristics_in(phrase: DicePhrase, pack: System, rollers: Sequence[Item] = ()) -> dict[str, int]:
    """The columns of a profile that the dice name, as in `D20+Will`, each with the least value."""
    if not phrase.names:
        return {}
    columns = {fold(name) for names in pack.profile for name in names}
    columns |= {fold(name) for each in rollers for name, _ in each.profile}
    return {each.name: 1 if each.pool else 0 for each in phrase.names if each.name in columns}


def bare_table(phrase: DicePhrase, scenario: Scenario, rollers: Sequence[Item] = ()) -> RollTable | None:
    """With no rows yet. None if the dice cannot be read or are past the limits, which the checker reports.

    A characteristic is a modifier of unknown size, unless all the `rollers` have the same value of it.
    """
    pack, known, unknown = scenario.pack, [], []
    for name, least in characteristics_in(phrase, pack, rollers).items():
        values = {value_of(each.profile, name, pack) for each in rollers}
        if len(values) == 1 and (value := values.pop()) is not None:
            known.append((name, value))
        else:
            unknown.append((name, least))
    return _bare_table(phrase, pack.named_dice, tuple(known), tuple(unknown))


@lru_cache(maxsize=4096)
def _bare_table(phrase: DicePhrase, named: NamedDice, known: _Values, unknown: _Values) -> RollTable | None:
    values = dict(known + unknown)
    try:
        totals_of(dice := phrase.dice(named, values))
        table = RollTable(dice, ())
        for name, value in unknown:
            table = _with_characteristic(table, phrase.dice(named, values | {name: value + 1}))
    except Unreadable:
        return None
    return table


def _with_characteristic(table: RollTable, raised: Dice) -> RollTable:
    """It is a modifier of unknown size. `raised` is the dice with that characteristic one higher."""
    if raised == table.dice:  # it is a pack's die as well
        return table
    before, after = table.dice.size(1), raised.size(1)
    if after.dice > before.dice and not raised.opposed:
        return replace(table, extra_dice=(*table.extra_dice, Bonus((0,), (1,))), always_modified=True)
    step = after.high - before.high
    steps = (-1, 1) if raised.opposed or not step else (step,)
    return replace(table, bonuses=(*table.bonuses, Bonus((0,), steps)), always_modified=True)


def groups_of(chart: Chart, scenario: Scenario) -> tuple[ModifierGroup, ...] | None:
    """None if any cannot be read."""
    try:
        return tuple(group(modifier, scenario) for modifier in chart.modifiers)
    except InputError:
        return None


def table_of(chart: Chart, scenario: Scenario, widest: bool = False) -> RollTable | None:
    """None if it has no numbers or cannot be read. Each target of a `need` is a row.

    Modifiers whose words are unclear add the least that they may mean, or else the `widest`.
    """
    table, groups = bare_table(chart.dice.meaning, scenario), groups_of(chart, scenario)
    if (
        not table
        or groups is None
        or (not chart.need and is_unnumbered(chart.rows or chart.each, table.dice))
    ):
        return None
    cells = tuple([roll.meaning for roll in chart.rolls])
    is_pick = bool(chart.rows and not chart.need)
    effects = tuple([tuple([option.effect for option in each.options]) for each in groups])
    table = _filled(table, cells, effects, widest, chart.clamp and is_pick, chart.overlap, not is_pick)
    if chart.need and chart.clamp:
        return replace(table, cells=tuple(_opened(cell, table.totals.numbers) for cell in cells))
    return table


@lru_cache(maxsize=4096)
def _filled(
    bare: RollTable,
    cells: tuple[RollPhrase, ...],
    effects: tuple[tuple[Effect, ...], ...],
    widest: bool,
    clamp: bool,
    overlap: bool,
    targets: bool,
) -> RollTable:
    """Charts that are alike get the same table, with all that has been worked out for it."""
    table = replace(bare, cells=cells, clamp=clamp, overlap=overlap, targets=targets)
    for group_effects in effects:
        table = _modified(table, group_effects, widest)
    return table


def adds_dice(effect: Effect, dice: Dice) -> bool:
    return effect.unit == "dice" or bool(effect.dice and counts_successes(dice))


def _modified(table: RollTable, effects: Sequence[Effect], widest: bool) -> RollTable:
    if len(effects) == 1 and (included := _including(table, effects[0])):
        return included
    to_total, to_dice = [], []
    for effect in effects:
        bonus = (widest and effect.widest) or effect.bonus
        if adds_dice(effect, table.dice):
            to_dice.append(_as_dice(effect, bonus))
        elif effect.unit == "each die":
            times = 0 if counts_successes(table.dice) else table.dice.size(1).dice
            to_total.append(bonus.times(times))
        else:
            to_total.append(bonus)
    never_bare = all(effect.unknown or 0 not in effect.bonus.amounts for effect in effects)
    neither = [Bonus((0,))] if to_total and to_dice else []
    return replace(
        table,
        bonuses=(*table.bonuses, one_of(to_total + neither)) if to_total else table.bonuses,
        extra_dice=(*table.extra_dice, one_of(to_dice + neither)) if to_dice else table.extra_dice,
        always_modified=table.always_modified or never_bare,
    )


def _as_dice(effect: Effect, bonus: Bonus) -> Bonus:
    """What `+2D6` adds is two dice, and not what they may show."""
    if not effect.dice:
        return bonus
    amounts = (0, effect.dice) if 0 in bonus.amounts else (effect.dice,)
    return Bonus(amounts, (effect.dice,) if bonus.endless else ())


def _including(table: RollTable, effect: Effect) -> RollTable | None:
    """With a modifier that always applies made part of the dice; None if it cannot be."""
    always = effect.always
    if not always or effect.unit == "each die":
        return None
    number = always.plus if isinstance(always, Sum) and not always.terms else None
    has_naturals = any(cell.roll.kind == "natural" for cell in table.cells)
    dice: Dice | None = None
    if adds_dice(effect, table.dice):
        dice, number = table.dice.with_more_dice(effect.dice or number or 0), 0
    elif number is not None or not has_naturals:
        dice = add((table.dice, 1), (always, 1))
    try:
        return (
            replace(table, dice=dice, fixed=table.fixed + (number or 0))
            if dice and within_limits(dice)
            else None
        )
    except Unreadable:
        return None


def is_unnumbered(rows: tuple[Row, ...], dice: Dice | None) -> bool:
    """Its rows are a plain list, or stand under words that are no rolls."""
    if not all(not row.name or _is_label(row.name.meaning) for row in rows):
        return False
    takes_words = dice and (dice.opposed or totals_of(dice).words)
    return not (takes_words and any(row.name for row in rows))


def _is_label(cell: RollPhrase) -> bool:
    return bool(cell.fault or cell.roll.words) and not any(map(str.isdecimal, cell.text))


def _opened(cell: RollPhrase, numbers: Sequence[int]) -> RollPhrase:
    """With `clamp`, a target at an end of the dice takes every total past that end."""
    roll = cell.roll
    if (
        roll.kind in ("natural", "margin")
        or len(roll.spans) != 1
        or roll.words
        or roll.reversed
        or not numbers
    ):
        return cell
    [(low, high)] = roll.spans
    opened = (-OPEN if low <= numbers[0] else low, OPEN if high >= numbers[-1] else high)
    return RollPhrase(written(*opened), Roll(spans=(opened,)))
