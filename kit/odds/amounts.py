"""The rolls in a scenario's rewards and counts, for their averages and usual ranges."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.dice.chances.totals import Totals, totals_of
from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.model.keys.counts import Amount
from kit.model.keys.entry import Entry
from kit.model.references import inner_entries
from kit.model.scenario import Scenario

_DIE = r"[0-9]*d(?:[0-9]+|%)"
_SUM = rf"{_DIE}(?: ?[x×] ?[0-9]+)?(?:(?:[-+]| \+ )(?:{_DIE}|[0-9]+))*"
# In prose, only D makes a die, and `!` ends a sentence.
_IN_PROSE = re.compile(
    rf"(?<![\w/.#])(?:[0-9]+(?:\+| \+ | ?[x×] ?))?(?:\({_SUM}\) ?[x×] ?[0-9]+|{_SUM})(?![0-9])", re.I
)


class RolledAmount(NamedTuple):
    name: str
    dice: str
    totals: Totals


def rolled_amounts(scenario: Scenario) -> Iterator[RolledAmount]:
    for name, dice in dict.fromkeys([*_in_rewards(scenario), *_in_counts(scenario)]):
        try:
            yield RolledAmount(name, dice, totals_of(read_dice(dice)))
        except Unreadable:
            continue


def _in_rewards(scenario: Scenario) -> Iterator[tuple[str, str]]:
    for note in (*scenario.rewards, *scenario.experience):
        yield from ((note.name or f"Line {note.at.line}", dice) for dice in _IN_PROSE.findall(note.text))


def _in_counts(entry: Entry) -> Iterator[tuple[str, str]]:
    for inner in inner_entries(entry):
        amounts = (value for _, value in inner if isinstance(value, Amount))
        yield from ((inner.name, amount.dice) for amount in amounts if amount.dice)
        yield from _in_counts(inner)
