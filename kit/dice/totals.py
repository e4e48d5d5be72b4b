"""The totals that dice can give, and the exact chance of each."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

from kit import limits
from kit.dice.notation import Dice, Total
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
    ways: dict[Total, int] = dict(Counter(dice.faces))
    if dice.terms:
        within_limits(dice)
        ways = {total + dice.plus: count for total, count in _sums(dice)}
    numbers = sorted(total for total in ways if isinstance(total, int))
    return Totals(ways, sum(ways.values()), numbers, [total for total in ways if isinstance(total, str)])


def _sums(dice: Dice) -> Iterable[tuple[int, int]]:
    throws = prod(len(term.faces) ** term.number for term in dice.terms)
    if throws <= _FEW_THROWS and not any(term.keep for term in dice.terms):
        each = [[face * term.times for face in term.faces] for term in dice.terms for _ in range(term.number)]
        return Counter(map(sum, product(*each))).items()

    import icepool  # type: ignore[import-untyped]

    total: icepool.Die[int] = icepool.Die([0])
    for term in dice.terms:
        die: icepool.Die[int] = icepool.Die(list(term.faces))
        if term.keep:
            kept = (die.highest if term.keep > 0 else die.lowest)(term.number, abs(term.keep))
        else:
            kept = term.number @ die
        total += kept * term.times
    return list(total.items())


def within_limits(dice: Dice) -> None:
    if sum(term.number for term in dice.terms) > limits.DICE:
        raise Unreadable(Code.LIMIT, f"{dice} is too many dice", f"The most in one roll is {limits.DICE}.")
    steps, so_far, spread = 0, 1, 1
    for term in dice.terms:
        if term.die != "F" and int(term.die) > limits.SIDES:
            raise Unreadable(Code.LIMIT, f"D{term.die} has too many sides", f"The most is {limits.SIDES:,}.")
        faces = term.faces
        width = (abs(term.keep) or term.number) * (faces[-1] - faces[0])
        if abs(term.keep) > 1:
            steps += width * width * term.number // 5
        elif not term.keep:
            steps += width * len(faces) * (term.number - 1) // 2
        steps += so_far * width
        spread += width * abs(term.times)
        so_far = min(so_far * (width + 1), spread)
    if steps > limits.DICE_STEPS or so_far > 10 * limits.SIDES:
        hint = "Use fewer dice, or dice with fewer sides; 300D6 and 20D100 are within the limit."
        raise Unreadable(Code.LIMIT, f"{dice} has too many totals to work out", hint)
