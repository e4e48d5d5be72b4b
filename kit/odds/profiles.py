"""Odds that depend on a characteristic: the system pack's tests, and its look-up tables."""

import re
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from kit.dice.totals import totals_of
from kit.model.creatures import Item
from kit.model.mechanics import COMPARE, Lookup, Test
from kit.model.scenario import Scenario
from kit.model.system import System
from kit.names import fold

_PASSES = {"equal or under": "<=", "under": "<", "equal or over": ">=", "over": ">"}


class TestOdds(NamedTuple):
    name: str  # Toughness
    stat: str  # T
    dice: str
    chances: tuple[tuple[int, Fraction], ...]  # of passing, by the characteristic's value


class Need(NamedTuple):
    against: str  # such as 4–8; blank where the opponent does not matter
    need: str


class Needs(NamedTuple):
    title: str  # To hit
    stat: str  # the opponent's, such as WS
    cells: tuple[Need, ...]


def short_stat(name: str, pack: System) -> str:
    """A profile column's heading, given that or its full name."""
    return str(next((short for short, full in pack.profile if fold(name) in (fold(short), fold(full))), name))


def find_test(name: str, pack: System) -> Test | None:
    name = re.sub(" test$", "", fold(name))
    named = (test for test in pack.tests if re.sub(" test$", "", fold(test.name)) == name)
    stat = fold(short_stat(name, pack))
    by_stat = (test for test in pack.tests if fold(short_stat(test.stat or test.name, pack)) == stat)
    return next(named, None) or next(by_stat, None)


def test_odds(name: str, scenario: Scenario) -> TestOdds | None:
    """None where the pack has no such test."""
    test = find_test(name, scenario.pack)
    if not test:
        return None
    totals, compare = totals_of(test.dice), COMPARE[_PASSES[test.pass_]]
    sure, lost = set(test.always_passes.held(totals.numbers)), set(test.always_fails.held(totals.numbers))
    chances = tuple(
        (
            value,
            totals.chance(n for n in totals.numbers if n not in lost and (n in sure or compare(n, value))),
        )
        for value in test.values
    )
    return TestOdds(
        str(test.name), short_stat(test.stat or test.name, scenario.pack), str(test.dice), chances
    )


def needs(creature: Item, scenario: Scenario) -> tuple[Needs, ...]:
    """A group for each look-up table, except where the creature's value is no number or no line applies."""
    pack = scenario.pack
    profile = {fold(short_stat(stat, pack)): value for stat, value in creature.profile}
    groups = []
    for lookup in pack.needs:
        mine = profile.get(fold(short_stat(lookup.mine, pack)), "")
        if re.fullmatch("[-+]?[0-9]{1,9}", mine) and (cells := _cells(lookup, int(mine))):
            groups.append(Needs(str(lookup.name), short_stat(lookup.theirs, pack), cells))
    return tuple(groups)


def _cells(lookup: Lookup, mine: int) -> tuple[Need, ...]:
    def need(theirs: int) -> str:
        return next((str(case.need) for case in lookup.table if case.holds(mine, theirs)), "")

    cells = []
    for roll, same in groupby(lookup.values, need):
        first, *rest = same
        if roll:
            cells.append(Need(f"{first}{f'–{rest[-1]}' if rest else ''}" if lookup.theirs else "", roll))
    return tuple(cells)
