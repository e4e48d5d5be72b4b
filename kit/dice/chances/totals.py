"""The totals that dice can give, and the exact chance of each."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

from kit import limits
from kit.dice.expression import Dice, OneDie, Size, Total
from kit.dice.plain import Unreadable
from kit.findings import Code

_FEW_THROWS = 10_000  # counting so many takes less time than importing icepool
_RARE = Fraction(1, 1000)  # endless totals are listed until the rest are as rare as this


class Totals(NamedTuple):
    ways: dict[Total, int]
    out_of: int
    numbers: list[int]  # in order
    words: list[str]  # the faces that are no number
    endless: int = 0  # if 1, the last number stands for itself and all above; if -1, the first for all below

    def chance(self, totals: Iterable[Total]) -> Fraction:
        return Fraction(sum(self.ways.get(total, 0) for total in totals), self.out_of)

    @property
    def every(self) -> list[Total]:
        return [*self.numbers, *self.words]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(number * self.ways[number] for number in self.numbers), self.out_of)

    def enough(self, confidence: Fraction) -> int:
        """The least number that a total stays within at least this often. Raises `Unreadable`."""
        if self.endless > 0 and confidence == 1:
            hint = "Write a number, or `enough for` in front of the dice."
            raise Unreadable(Code.BAD_DICE, "Dice that explode have no highest total", hint)
        running = accumulate(self.ways[number] for number in self.numbers)
        pairs = zip(self.numbers, running, strict=True)
        return next(number for number, ways in pairs if ways >= confidence * self.out_of)

    @property
    def usual(self) -> tuple[int, int]:
        """The range that holds at least nine rolls in ten."""
        return self.enough(Fraction(1, 20)), self.enough(Fraction(19, 20))


@lru_cache(maxsize=4096)
def totals_of(dice: Dice, marks: tuple[int, ...] = ()) -> Totals:
    """Raises `Unreadable` past the limits. Endless totals go past all the `marks`, or else until rare."""
    if isinstance(dice, OneDie):
        return _totals(dice.ways())
    depth = 1
    while way := (size := within_limits(dice, depth)).endless:
        unexploded = dice.size(0)
        farthest = max(mark * way for mark in marks or (unexploded.low, unexploded.high))
        exact_to = (size.low if way > 0 else -size.high) + size.exact
        if exact_to > farthest + 1:
            totals = _cut_off(_ways(dice, depth), way, exact_to)
            last = totals.numbers[-1 if way > 0 else 0]
            if last * way > farthest and (marks or totals.chance([last]) < _RARE):
                return totals
        depth += 1 + depth // 2
    return _totals(_ways(dice, 0))


@lru_cache(maxsize=512)
def _ways(dice: Dice, depth: int) -> dict[Total, int]:
    addends = dice.addends()
    if addends and prod(map(len, addends)) <= _FEW_THROWS:
        return dict(Counter(map(sum, product(*addends))))
    return {total: ways for total, ways in dice.evaluate(depth).items() if ways}


def _totals(ways: dict[Total, int], endless: int = 0) -> Totals:
    numbers = sorted(total for total in ways if isinstance(total, int))
    words = [total for total in ways if isinstance(total, str)]
    return Totals(ways, sum(ways.values()), numbers, words, endless)


def _cut_off(ways: dict[Total, int], way: int, exact_to: int) -> Totals:
    """The last total that is known to come up takes in all past it, whose chance together is exact."""
    distances = [int(total) * way for total in ways]
    last = max((each for each in distances if each < exact_to), default=min(distances))
    kept = Counter[Total]()
    for total, count in ways.items():
        kept[min(int(total) * way, last) * way] += count
    return _totals(dict(kept), way)


def within_limits(dice: Dice, depth: int = 1) -> Size:
    size = dice.size(depth)
    if size.dice > limits.DICE:
        raise Unreadable(Code.LIMIT, f"{dice} is too many dice", f"The most in one roll is {limits.DICE}.")
    if size.steps > limits.DICE_STEPS or size.totals > 10 * limits.SIDES:
        hint = "Use fewer dice, or dice with fewer sides; 300D6, 20D100 and 12D6! are within the limit."
        raise Unreadable(Code.LIMIT, f"{dice} has too many totals to work out", hint)
    return size
