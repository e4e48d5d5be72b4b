"""Odds that depend on a characteristic: the system pack's tests."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kit.dice.afresh import printed_roll
from kit.dice.chances.table import RollTable, chances
from kit.dice.expression import Say
from kit.dice.plain import Unreadable, normalise
from kit.dice.rolls import OPEN, Roll, RollPhrase, roll_phrase
from kit.model.mechanics import Test
from kit.model.scenario import Scenario
from kit.model.system import System
from kit.names import fold

_NUMBER = re.compile("[-+]?[0-9]{1,9}")


class TestOdds(NamedTuple):
    name: str  # Toughness
    stat: str  # T
    dice: str
    chances: tuple[tuple[int, Fraction], ...]  # of passing, by the characteristic's value


def short_stat(name: str, pack: System) -> str:
    """A profile column's heading, given that or its full name."""
    return str(next((short for short, full in pack.profile if fold(name) in (fold(short), fold(full))), name))


def spellings(name: str, pack: System) -> set[str]:
    """A column's short and full names, folded."""
    columns = [{fold(short), fold(full or short)} for short, full in (*pack.profile, *pack.weapon_profile)]
    own = next((names for names in columns if fold(name) in names), {fold(name)})
    return own.union(*(names for names in columns if names & own))


def find_test(name: str, pack: System) -> Test | None:
    name = re.sub(" test$", "", fold(name))
    named = (test for test in pack.tests if re.sub(" test$", "", fold(test.name)) == name)
    stat = fold(short_stat(name, pack))
    by_stat = (test for test in pack.tests if fold(stat_of(test, pack)) == stat)
    return next(named, None) or next(by_stat, None)


def stat_of(test: Test, pack: System) -> str:
    """The column that it names under `stat` or in its dice; or else that of its own name."""
    names = test.dice.meaning.names
    in_dice = (
        short for short, full in pack.profile for each in names if each.name in (fold(short), fold(full))
    )
    return short_stat(test.stat or next(in_dice, "") or _lone_name(test, pack) or test.name, pack)


def _lone_name(test: Test, pack: System) -> str:
    """In a pack with no `profile`, any name in the dice that is no die."""
    names = [] if pack.profile else test.dice.meaning.other_names(pack.named_dice)
    return next((word for word in re.findall(r"[^\W\d]+", test.dice) if [fold(word)] == names), "")


def pass_chance(test: Test, value: int, pack: System) -> Fraction:
    """Raises `Unreadable`. `always passes` and `always fails` are of the dice, with nothing added."""
    phrase, names = test.dice.meaning, spellings(stat_of(test, pack), pack)
    dice = phrase.dice(pack.named_dice, dict.fromkeys(names, value))
    is_added = any(each.name in names and not each.pool for each in phrase.names)
    added = (
        dice.size(1).low - phrase.dice(pack.named_dice, dict.fromkeys(names, 0)).size(1).low
        if is_added
        else 0
    )
    target = test.need.meaning if test.need else roll_phrase("win") if dice.opposed else _against(test, value)
    fails, passes = (
        RollPhrase("", roll._replace(kind="natural")) for roll in (test.always_fails, test.always_passes)
    )
    table = RollTable(dice, (target, passes, fails), fixed=added)
    if table.unread:
        raise next(iter(table.unread.values()))
    return sum(chances(table)[:2], Fraction(0))


def _against(test: Test, value: int) -> RollPhrase:
    spans = {
        "equal or under": (-OPEN, value),
        "under": (-OPEN, value - 1),
        "equal or over": (value, OPEN),
        "over": (value + 1, OPEN),
    }
    return RollPhrase("", Roll(spans=(spans[test.pass_],)))


def test_odds(name: str, scenario: Scenario, say: Say = str.format) -> TestOdds | None:
    """None where the pack has no such test, or its dice cannot be read."""
    pack = scenario.pack
    if not (test := find_test(name, pack)):
        return None
    try:
        by_value = tuple((value, pass_chance(test, value, pack)) for value in test.values)
    except Unreadable:
        return None
    dice = test.dice.meaning.said(say)
    if test.need:
        dice += ", " + say("need {target}", target=printed_roll(str(test.need), say))
    return TestOdds(str(test.name), stat_of(test, pack), dice, by_value)


def ordinary_chance(name: str, scenario: Scenario) -> Fraction | None:
    """Of passing that test, with the pack's ordinary profile."""
    pack = scenario.pack
    test = find_test(name, pack)
    value = value_of(pack.ordinary, stat_of(test, pack), pack) if test else None
    try:
        return pass_chance(test, value, pack) if test and value is not None else None
    except Unreadable:
        return None


def typed_value(profile: Sequence[tuple[str, str]], stat: str, pack: System) -> str | None:
    names = spellings(stat, pack)
    return next((fold(normalise(value)) for column, value in profile if fold(column) in names), None)


def value_of(profile: Sequence[tuple[str, str]], stat: str, pack: System) -> int | None:
    value = typed_value(profile, stat, pack)
    return int(value) if value and _NUMBER.fullmatch(value) else None
