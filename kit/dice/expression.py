"""Dice as a tree. A new kind of dice is a class here, and its spelling in `notation.py`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kit import limits
from kit.dice.plain import Unreadable
from kit.findings import Code

if TYPE_CHECKING:
    import icepool  # type: ignore[import-untyped]

Total = int | str


class Size(NamedTuple):
    """Estimates, by which dice past the limits are refused before any work is done."""

    dice: int
    totals: int
    width: int  # from the lowest total to the highest
    steps: int = 0  # sums needed for the exact odds


class Dice(ABC):
    """Each kind is a frozen value, whose `str` is its notation."""

    faces: tuple[Total, ...] = ()  # of a pack's die
    otherwise: "Dice | None" = None  # the second reading of `2xD6`

    @abstractmethod
    def evaluate(self) -> "icepool.Die": ...

    @abstractmethod
    def size(self) -> Size: ...

    def addends(self) -> list[Sequence[int]]:
        """Each die's numbers, if these dice are only added up. A few such need no icepool."""
        return []


@dataclass(frozen=True)
class Die(Dice):
    name: str
    numbers: Sequence[int] = field(hash=False)
    faces: tuple[Total, ...] = ()

    def __str__(self) -> str:
        return self.name

    def evaluate(self) -> "icepool.Die":
        import icepool

        return icepool.Die(list(self.numbers))

    def size(self) -> Size:
        if len(self.numbers) > limits.SIDES:
            raise Unreadable(Code.LIMIT, f"{self} has too many sides", f"The most is {limits.SIDES:,}.")
        return Size(1, len(self.numbers), self.numbers[-1] - self.numbers[0])

    def addends(self) -> list[Sequence[int]]:
        return [self.numbers]


@dataclass(frozen=True)
class Pool(Dice):
    """Like dice, added up. `keep` is how many of the highest count or, below zero, of the lowest."""

    number: int
    die: Dice
    keep: int = 0

    def __str__(self) -> str:
        keep = f" keep {'highest' if self.keep > 0 else 'lowest'} {abs(self.keep)}" if self.keep else ""
        return f"{self.number if self.number > 1 else ''}{self.die}{keep}"

    def evaluate(self) -> "icepool.Die":
        die = self.die.evaluate()
        if not self.keep:
            return self.number @ die
        return (die.highest if self.keep > 0 else die.lowest)(self.number, abs(self.keep))

    def size(self) -> Size:
        die = self.die.size()
        width = (abs(self.keep) or self.number) * die.width
        steps = 0 if self.keep else width * die.totals * (self.number - 1) // 2
        if abs(self.keep) > 1:
            steps = width * width * self.number // 5
        return Size(self.number * die.dice, width + 1, width, die.steps + steps)

    def addends(self) -> list[Sequence[int]]:
        return [] if self.keep else self.die.addends() * self.number


@dataclass(frozen=True)
class Sum(Dice):
    """Each term is dice, and what they are multiplied by."""

    terms: tuple[tuple[Dice, int], ...]
    plus: int = 0
    otherwise: Dice | None = None

    def __str__(self) -> str:
        words = ""
        for dice, times in self.terms:
            words += f"{'-' if times < 0 else '+'}{dice}{f'×{abs(times)}' if abs(times) != 1 else ''}"
        return words.removeprefix("+") + (f"{self.plus:+}" if self.plus else "")

    def evaluate(self) -> "icepool.Die":
        return sum((dice.evaluate() * times for dice, times in self.terms), self.plus)

    def size(self) -> Size:
        dice, totals, width, steps = 0, 1, 0, 0
        for term, times in self.terms:
            size = term.size()
            dice += size.dice
            steps += size.steps + totals * size.totals
            width += size.width * abs(times)
            totals = min(totals * size.totals, width + 1)
        return Size(dice, totals, width, steps)

    def addends(self) -> list[Sequence[int]]:
        terms = [(dice.addends(), times) for dice, times in self.terms]
        scaled = [[number * times for number in die] for dice, times in terms for die in dice]
        return [*scaled, [self.plus]] if all(dice for dice, _ in terms) else []
