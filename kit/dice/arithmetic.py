"""Rolls that are multiplied, divided or set against each other, and names that a system pack gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, TypeVar, cast

from kit.dice.expression import Dice, Say, Size, Sum, inexact
from kit.dice.plain import Unreadable
from kit.findings import Code

if TYPE_CHECKING:
    import icepool  # type: ignore[import-untyped]

T = TypeVar("T")


@dataclass(frozen=True)
class Product(Dice):
    left: Dice
    right: Dice

    def said(self, say: Say) -> str:
        return f"{self.left.said_as_part(say)}×{self.right.said_as_part(say)}"

    def evaluate(self, depth: int) -> "icepool.Die":
        return self.left.evaluate(depth) * self.right.evaluate(depth)

    def size(self, depth: int) -> Size:
        left, right = self.left.size(depth), self.right.size(depth)
        exact = [size.exact for size in (left, right) if size.endless]
        if exact and (min(left.low, right.low) < 1 or -1 in (left.endless, right.endless)):
            raise inexact(self)
        corners = [one * other for one in (left.low, left.high) for other in (right.low, right.high)]
        totals = left.totals * right.totals
        steps, endless = left.steps + right.steps + totals, 1 if exact else 0
        return Size(
            left.dice + right.dice, totals, min(corners), max(corners), steps, endless, min(exact or [0])
        )


@dataclass(frozen=True)
class Divide(Dice):
    dice: Dice
    by: int
    rounds_up: bool

    def said(self, say: Say) -> str:
        divided = f"{self.dice.said_as_part(say)}/{self.by}"
        return (
            say("{dice} round up", dice=divided) if self.rounds_up else say("{dice} round down", dice=divided)
        )

    def _divide(self, total: int) -> int:
        return -(-total // self.by) if self.rounds_up else total // self.by

    def evaluate(self, depth: int) -> "icepool.Die":
        return self.dice.evaluate(depth).map(self._divide)

    def size(self, depth: int) -> Size:
        size = self.dice.size(depth)
        low, high = self._divide(size.low), self._divide(size.high)
        totals, steps = min(size.totals, high - low + 1), size.steps + 20 * size.totals
        return Size(size.dice, totals, low, high, steps, size.endless, size.exact // self.by)


@dataclass(frozen=True)
class Versus(Dice):
    left: Dice
    right: Dice

    opposed = True

    @property
    def _margin(self) -> Sum:
        return Sum(((self.left, 1), (self.right, -1)))

    def said(self, say: Say) -> str:
        return say("{dice} vs {other}", dice=self.left.said(say), other=self.right.said(say))

    def evaluate(self, depth: int) -> "icepool.Die":
        return self._margin.evaluate(depth)

    def size(self, depth: int) -> Size:
        if self.left.size(depth).endless * self.right.size(depth).endless > 0:
            raise inexact(self)
        return self._margin.size(depth)

    def addends(self) -> list[Sequence[int]]:
        return self._margin.addends()

    def with_more_dice(self, extra: int) -> Dice | None:
        more = self.left.with_more_dice(extra)
        return more and Versus(more, self.right)


@dataclass(frozen=True)
class Name(Dice):
    """A pack's die, or a characteristic. In `Fight D6`, the characteristic says how many of a `pool`."""

    name: str
    pool: Dice | None = None

    def said(self, say: Say) -> str:
        return f"{self.name} {self.pool.said(say)}" if self.pool else self.name

    def evaluate(self, depth: int) -> "icepool.Die":
        raise self._unknown()

    def size(self, depth: int) -> Size:
        raise self._unknown()

    def _unknown(self) -> Unreadable:
        return Unreadable(Code.BAD_DICE, f'"{self.name}" has no value here', "Write a number in its place.")


def add(*terms: tuple[Dice, int]) -> Dice:
    """Their sum in its simplest form. What is added to an opposed roll goes to the first side."""
    if isinstance(first := terms[0][0], Versus):
        return Versus(add((first.left, 1), *terms[1:]), first.right)
    flat: list[tuple[Dice, int]] = []
    plus = 0
    for dice, times in terms:
        if isinstance(dice, Sum) and (abs(times) == 1 or len(dice.terms) + bool(dice.plus) < 2):
            flat += [(term, factor * times) for term, factor in dice.terms]
            plus += dice.plus * times
        else:
            flat.append((dice, times))
    flat = [(dice, times) for dice, times in flat if times]
    return flat[0][0] if not plus and [times for _, times in flat] == [1] else Sum(tuple(flat), plus)


def with_names(tree: T, meaning: Callable[[Name], Dice]) -> T:
    """The same dice, with what each name means in its place."""
    if isinstance(tree, Name):
        return cast(T, meaning(replace(tree, pool=with_names(tree.pool, meaning))))
    if isinstance(tree, Sum) and tree.terms:
        return cast(T, add(*with_names(tree.terms, meaning), (Sum((), tree.plus), 1)))
    if type(tree) is tuple:
        return cast(T, tuple(with_names(part, meaning) for part in cast(tuple[object, ...], tree)))
    if isinstance(tree, Dice):
        parts = {field.name: with_names(getattr(tree, field.name), meaning) for field in fields(tree)}  # type: ignore[arg-type]
        return cast(T, type(tree)(**parts))
    return tree


def names_in(tree: object) -> Iterator[Name]:
    if isinstance(tree, Name):
        yield tree
    if isinstance(tree, Dice) or type(tree) is tuple:
        for part in tree if isinstance(tree, tuple) else vars(tree).values():
            yield from names_in(part)
