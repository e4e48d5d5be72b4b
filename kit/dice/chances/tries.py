"""The chance that a result has come up, try by try."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple


class Growth(NamedTuple):
    """A modifier that is nothing at the first try, and grows by `step` at each one after."""

    step: int
    cap: int | None = None  # without its sign

    def after(self, tries: int) -> int:
        amount = abs(self.step) * tries
        return (amount if self.cap is None else min(amount, self.cap)) * (1 if self.step > 0 else -1)


def come_up(chance_at: Callable[[int], Fraction], tries: Sequence[int]) -> list[Fraction]:
    """For each of the rising `tries`. `chance_at` is given how many tries have gone before."""
    missed, done, chances = Fraction(1), 0, []
    for count in tries:
        for chance, alike in groupby(map(chance_at, range(done, count) if missed else ())):
            missed *= (1 - chance) ** len(list(alike))
        chances.append(1 - missed)
        done = count
    return chances


def some_tries(tries: int, most: int) -> list[int]:
    """Round numbers from the first try to the last, to fit so many columns."""
    if tries <= most:
        return list(range(1, tries + 1))
    steps = (2, 3, 4, 5, 10, 15, 20, 25, 50, 100, 125, 200, 250, 500)
    lists = (sorted({1, *range(step, tries, step), tries}) for step in steps)
    return next(each for each in lists if len(each) <= most)
