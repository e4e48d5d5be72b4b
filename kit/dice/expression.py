"""Dice as a tree. A new kind is a class in `pools.py` or `arithmetic.py`, spelt in `grammar.py`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kit import limits
from kit.dice.plain import Unreadable
from kit.findings import Code

if TYPE_CHECKING:
    import icepool  # type: ignore[import-untyped]

Total = int | str
Say = Callable[..., str]  # gives a fixed phrase in the kit's language


class Size(NamedTuple):
    """What is known of dice before any work is done, so that those past the limits are refused at once."""

    dice: int
    totals: int
    low: int
    high: int
    steps: int = 0  # sums needed for the exact odds
    endless: int = 0  # 1 if the totals rise without end, and -1 if they fall
    exact: int = 0  # of endless totals, how many from the closed end are exact at this depth


class Dice(ABC):
    """Each kind is a frozen value. `depth` is how many times an exploding die is followed."""

    faces: tuple[Total, ...] = ()  # of a pack's die
    opposed = False  # its total is the margin by which the first of two rolls wins

    @abstractmethod
    def said(self, say: Say) -> str: ...

    @abstractmethod
    def evaluate(self, depth: int) -> "icepool.Die": ...

    @abstractmethod
    def size(self, depth: int) -> Size: ...

    def __str__(self) -> str:
        return self.said(str.format)

    def said_as_part(self, say: Say) -> str:
        """Beside a sign, with brackets if it needs them."""
        words = self.said(say)
        return f"({words})" if " " in words else words

    def addends(self) -> list[Sequence[int]]:
        """Each die's numbers, if these dice are only added up. A few such need no icepool."""
        return []

    def with_more_dice(self, extra: int) -> "Dice | None":
        """None if it has no dice to add to."""
        return None


class OneDie(Dice):
    """One die that is read once, though it may be thrown again first."""

    @abstractmethod
    def ways(self) -> dict[Total, int]: ...

    def numbers_only(self) -> list[int]:
        if word := next((face for face in self.ways() if isinstance(face, str)), None):
            hint = f"Count one of its faces, as in 3 {self} count {word}."
            raise Unreadable(Code.BAD_DICE, f"The faces of the {self} die cannot be added up", hint)
        return sorted(map(int, self.ways()))

    def evaluate(self, depth: int) -> "icepool.Die":
        import icepool

        return icepool.Die(self.ways())

    def size(self, depth: int) -> Size:
        numbers = self.numbers_only()
        return Size(1, len(numbers), numbers[0], numbers[-1])


@dataclass(frozen=True)
class Die(OneDie):
    name: str
    numbers: Sequence[int] = field(hash=False)
    faces: tuple[Total, ...] = ()

    def said(self, say: Say) -> str:
        return self.name

    def ways(self) -> dict[Total, int]:
        if len(self.numbers) > limits.SIDES:
            raise Unreadable(Code.LIMIT, f"{self} has too many sides", f"The most is {limits.SIDES:,}.")
        return dict(Counter(self.faces or self.numbers))

    def addends(self) -> list[Sequence[int]]:
        return [self.numbers]


@dataclass(frozen=True)
class Sum(Dice):
    """Each term is dice, and what they are multiplied by. With no terms, it is a plain number."""

    terms: tuple[tuple[Dice, int], ...]
    plus: int = 0

    def said(self, say: Say) -> str:
        words = ""
        for dice, times in self.terms:
            words += "-" if times < 0 else "+"
            words += dice.said_as_part(say) + (f"×{abs(times)}" if abs(times) != 1 else "")
        return (words + (f"{self.plus:+}" if self.plus or not words else "")).removeprefix("+")

    def said_as_part(self, say: Say) -> str:
        return f"({self.said(say)})" if self.terms else self.said(say)

    def evaluate(self, depth: int) -> "icepool.Die":
        import icepool

        return sum((dice.evaluate(depth) * times for dice, times in self.terms), icepool.Die([self.plus]))

    def size(self, depth: int) -> Size:
        dice, totals, low, high, steps = 0, 1, self.plus, self.plus, 0
        exact: dict[int, list[int]] = {}
        for term, times in self.terms:
            size = term.size(depth)
            least, most = sorted((size.low * times, size.high * times))
            dice, low, high = dice + size.dice, low + least, high + most
            steps += size.steps + totals * size.totals
            totals = min(totals * size.totals, high - low + 1)
            if size.endless:
                way = size.endless if times > 0 else -size.endless
                exact.setdefault(way, []).append(size.exact * abs(times))
        if len(exact) > 1:
            raise inexact(self)
        endless, reaches = exact.popitem() if exact else (0, [0])
        return Size(dice, totals, low, high, steps, endless, min(reaches))

    def addends(self) -> list[Sequence[int]]:
        terms = [(dice.addends(), times) for dice, times in self.terms]
        scaled = [[number * times for number in die] for dice, times in terms for die in dice]
        return [*scaled, [self.plus]] if all(dice for dice, _ in terms) else []

    def with_more_dice(self, extra: int) -> Dice | None:
        if self.terms and (more := self.terms[0][0].with_more_dice(extra)):
            return Sum(((more, self.terms[0][1]), *self.terms[1:]), self.plus)
        return None


def inexact(dice: Dice) -> Unreadable:
    hint = "Say how often a die may explode, as in D6 explode 3 times."
    return Unreadable(Code.LIMIT, f"The odds of {dice} cannot be worked out exactly", hint)
