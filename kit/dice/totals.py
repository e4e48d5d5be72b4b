"""The totals that dice can give, and the exact chance of each."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

from kit import limits
from kit.dice.expression import Dice, Total
from kit.dice.plain import Unreadable
from kit.findings import Code

_FEW_THROWS = 10_000  # counting so many takes less time than importing icepool


class Totals(NamedTuple):
    ways: dict[Total, int]
    out_of: int
    numbers: list[int]  # in order
    words: list[str]  # the faces that are no number

    def chance(self, totals: Iterable[Total]) -> Fraction:
        return Fraction(sum(self.ways.get(total, 0) for total in totals), self.out_of)

    @property
    def every(self) -> list[Total]:
        return [*self.numbers, *self.words]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(number * self.ways[number] for number in self.numbers), self.out_of)

    def enough(self, confidence: Fraction) -> int:
        """The least number that a total stays within at least this often."""
        running = accumulate(self.ways[number] for number in self.numbers)
        pairs = zip(self.numbers, running, strict=True)
        return next(number for number, ways in pairs if ways >= confidence * self.out_of)


@lru_cache(maxsize=512)
def totals_of(dice: Dice) -> Totals:
    """Raises `Unreadable` for dice past the limits."""
    ways: dict[Total, int] = dict(Counter(dice.faces) or _ways(dice))
    numbers = sorted(total for total in ways if isinstance(total, int))
    return Totals(ways, sum(ways.values()), numbers, [total for total in ways if isinstance(total, str)])


def _ways(dice: Dice) -> Iterable[tuple[int, int]]:
    within_limits(dice)
    addends = dice.addends()
    if addends and prod(map(len, addends)) <= _FEW_THROWS:
        return Counter(map(sum, product(*addends))).items()
    return list(dice.evaluate().items())


def within_limits(dice: Dice) -> None:
    size = dice.size()
    if size.dice > limits.DICE:
        raise Unreadable(Code.LIMIT, f"{dice} is too many dice", f"The most in one roll is {limits.DICE}.")
    if size.steps > limits.DICE_STEPS or size.totals > 10 * limits.SIDES:
        hint = "Use fewer dice, or dice with fewer sides; 300D6 and 20D100 are within the limit."
        raise Unreadable(Code.LIMIT, f"{dice} has too many totals to work out", hint)
