"""Dice that are thrown again, and dice that are thrown together: added up, kept or counted."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kit.dice.arithmetic import Versus
from kit.dice.expression import Dice, OneDie, Say, Size, Sum, Total, inexact
from kit.dice.plain import Unreadable
from kit.dice.rolls import Roll, said_roll, same_face
from kit.findings import Code

if TYPE_CHECKING:
    import icepool  # type: ignore[import-untyped]

_SYMBOL = re.compile(r"(?:([0-9]) ?x? ?|(double) )?([^\W\d]+)")


def _check_words(roll: Roll, die: OneDie) -> None:
    faces = list(die.ways())
    named = [face.lower() for face in faces if isinstance(face, str)]
    known = {same_face(word) for face in named for word in (face, *re.findall(r"[^\W\d]+", face))}
    if unknown := [word for word in roll.words if word not in known]:
        hint = f"Its faces are: {', '.join(map(str, faces[:20]))}."
        raise Unreadable(Code.BAD_DICE, f"{die} shows {unknown[0]} on no face", hint)


def _faces_in(roll: Roll, die: OneDie) -> set[Total]:
    _check_words(roll, die)
    faces = die.ways()
    numbers = sorted(face for face in faces if isinstance(face, int))
    held = set(roll.held(numbers, [face for face in faces if isinstance(face, str)]))
    if not held or len(held) == len(faces):
        message = f"{die} shows {said_roll(roll)} on {'every' if held else 'no'} face"
        raise Unreadable(Code.BAD_DICE, message, "Name some of its faces, but not all.")
    return held


def _as_one(die: Dice) -> OneDie:
    if not isinstance(die, OneDie):
        raise Unreadable(Code.BAD_DICE, f"{die} is not one die", "Write a die such as D6.")
    return die


@dataclass(frozen=True)
class Reroll(OneDie):
    die: Dice
    on: Roll
    once: bool = True

    def said(self, say: Say) -> str:
        dice, roll = self.die.said(say), said_roll(self.on, say)
        if self.once:
            return say("{dice} reroll {roll}", dice=dice, roll=roll)
        return say("{dice} reroll {roll} repeatedly", dice=dice, roll=roll)

    def ways(self) -> dict[Total, int]:
        ways, again = _as_one(self.die).ways(), _faces_in(self.on, _as_one(self.die))
        if not self.once:
            return {face: count for face, count in ways.items() if face not in again}
        every, rerolled = sum(ways.values()), sum(ways[face] for face in again)
        return {face: count * (rerolled + (0 if face in again else every)) for face, count in ways.items()}


@dataclass(frozen=True)
class Bounded(OneDie):
    """A face past the bound counts as the bound."""

    die: Dice
    bound: int
    is_least: bool

    def said(self, say: Say) -> str:
        if self.is_least:
            return say("{dice} min {number}", dice=self.die.said(say), number=self.bound)
        return say("{dice} max {number}", dice=self.die.said(say), number=self.bound)

    def ways(self) -> dict[Total, int]:
        die, bounded = _as_one(self.die), Counter[Total]()
        ways = die.ways()
        for face in die.numbers_only():
            bounded[max(face, self.bound) if self.is_least else min(face, self.bound)] += ways[face]
        return dict(bounded)


@dataclass(frozen=True)
class Explode(Dice):
    """With no `on`, its highest face explodes. If it `compounds`, a count looks at the sum of its throws."""

    die: Dice
    on: Roll | None = None
    times: int = 0  # at most; 0 for no end
    compounds: bool = False

    def said(self, say: Say) -> str:
        words = self.die.said(say)
        if self.on:
            words = say("{dice} explode {roll}", dice=words, roll=said_roll(self.on, say))
        else:
            words += "!!" if self.compounds else "!"
        if self.times == 1:
            return say("{dice} once", dice=words)
        return say("{dice} {number} times", dice=words, number=self.times) if self.times else words

    def exploding_faces(self) -> set[Total]:
        die = _as_one(self.die)
        top = 0 if self.on else die.numbers_only()[-1]
        return _faces_in(self.on or Roll(spans=((top, top),)), die)

    def evaluate(self, depth: int, score: Callable[[Total], int] = int) -> "icepool.Die":
        import icepool

        ways, again = _as_one(self.die).ways(), self.exploding_faces()
        weights = list(ways.values())
        chain = icepool.Die(list(map(score, ways)), times=weights)
        for _ in range(self.times or depth):
            scores = [score(face) + chain if face in again else score(face) for face in ways]
            chain = icepool.Die(scores, times=weights)
        return chain

    def size(self, depth: int, score: Callable[[Total], int] = int) -> Size:
        die, again, throws = _as_one(self.die), self.exploding_faces(), (self.times or depth) + 1
        scores = die.numbers_only() if score is int else sorted(map(score, die.ways()))
        least_step = min(map(score, again))
        if least_step < 0 or not (least_step or self.times):
            raise inexact(self)
        low, high = scores[0], scores[-1] * throws
        steps = throws * (high - low) * (len(again) + 1) * 4
        exact = throws * least_step + min(low, 0) - low
        return Size(1, high - low + 1, low, high, steps, 0 if self.times else 1, exact)


def _said_pool(number: int, die: Dice, say: Say) -> str:
    words = die.said(say)
    space = "" if re.match(r"D[0-9F]", words) else " "
    return words if number == 1 else f"{number}{space}{words}"


def _said_keep(dice: str, keep: int, say: Say) -> str:
    if keep > 0:
        return say("{dice} keep highest {number}", dice=dice, number=keep)
    return say("{dice} keep lowest {number}", dice=dice, number=-keep) if keep else dice


def _size_of_pool(number: int, die: Size, keep: int = 0) -> Size:
    kept = abs(keep) or number
    width = kept * (die.high - die.low)
    steps = 0 if keep else width * die.totals * (number - 1) // 2
    if abs(keep) > 1:
        steps = width * width * number // 5
    low, high = kept * die.low, kept * die.high
    return Size(number, width + 1, low, high, die.steps + steps, die.endless if number else 0, die.exact)


@dataclass(frozen=True)
class Pool(Dice):
    """Like dice, added up. `keep` is how many of the highest count or, below zero, of the lowest."""

    number: int
    die: Dice
    keep: int = 0

    def said(self, say: Say) -> str:
        return _said_keep(_said_pool(self.number, self.die, say), self.keep, say)

    def evaluate(self, depth: int) -> "icepool.Die":
        die = self.die.evaluate(depth)
        if not self.keep:
            return self.number @ die
        return (die.highest if self.keep > 0 else die.lowest)(self.number, abs(self.keep))

    def size(self, depth: int) -> Size:
        return _size_of_pool(self.number, self.die.size(depth), self.keep)

    def addends(self) -> list[Sequence[int]]:
        return [] if self.keep else self.die.addends() * self.number

    def with_more_dice(self, extra: int) -> Dice:
        return replace(self, number=max(self.number + extra, abs(self.keep), 1))


@dataclass(frozen=True)
class Count(Dice):
    """How many of the dice show a hit. A face such as `2 Skulls` counts twice."""

    number: int
    die: Dice
    hits: Roll

    def said(self, say: Say) -> str:
        dice = _said_pool(self.number, self.die, say)
        return say("{dice} count {roll}", dice=dice, roll=said_roll(self.hits, say))

    def _score(self, face: Total) -> int:
        if isinstance(face, int):
            return len(self.hits.held([face]))
        if same_face(face) in self.hits.words:
            return 1
        symbols = _SYMBOL.findall(face.lower())
        wanted = ((count, double) for count, double, name in symbols if same_face(name) in self.hits.words)
        return sum(2 if double else int(count or 1) for count, double in wanted)

    def _deep_enough(self) -> int:
        """For a die that compounds to pass every number that the hits name."""
        assert isinstance(self.die, Explode)
        return max([0, *self.hits.ends]) // max(1, min(map(int, self.die.exploding_faces()))) + 1

    def evaluate(self, depth: int) -> "icepool.Die":
        if not isinstance(self.die, Explode):
            import icepool

            ways = _as_one(self.die).ways()
            return self.number @ icepool.Die(list(map(self._score, ways)), times=list(ways.values()))
        if self.die.compounds:
            return self.number @ self.die.evaluate(self._deep_enough()).map(self._score)
        return self.number @ self.die.evaluate(depth, self._score)

    def size(self, depth: int) -> Size:
        if isinstance(self.die, Explode) and self.die.compounds:
            if not self.hits.ends:
                raise inexact(self)
            _as_one(self.die.die).numbers_only()
            return _size_of_pool(self.number, Size(1, 2, 0, 1, self.die.size(self._deep_enough()).steps))
        die = _as_one(self.die.die if isinstance(self.die, Explode) else self.die)
        _check_words(self.hits, die)
        scores = sorted(set(map(self._score, die.ways())))
        if not scores[-1]:
            hint = "Name some of its faces."
            raise Unreadable(Code.BAD_DICE, f"{die} shows {said_roll(self.hits)} on no face", hint)
        if isinstance(self.die, Explode):
            return _size_of_pool(self.number, self.die.size(depth, self._score))
        return _size_of_pool(self.number, Size(1, len(scores), scores[0], scores[-1]))

    def with_more_dice(self, extra: int) -> Dice:
        return replace(self, number=max(self.number + extra, 0))


def counts_successes(dice: Dice) -> bool:
    """Whether the first of its dice are a pool that is counted."""
    if isinstance(dice, Sum):
        return bool(dice.terms) and counts_successes(dice.terms[0][0])
    return counts_successes(dice.left) if isinstance(dice, Versus) else isinstance(dice, Count)


@dataclass(frozen=True)
class Best(Dice):
    """The highest of unlike rolls or, with `keep` below zero, the lowest."""

    rolls: tuple[Dice, ...]
    keep: int

    def said(self, say: Say) -> str:
        return _said_keep("{" + ", ".join(dice.said(say) for dice in self.rolls) + "}", self.keep, say)

    def evaluate(self, depth: int) -> "icepool.Die":
        import icepool

        pick = icepool.highest if self.keep > 0 else icepool.lowest
        return pick([dice.evaluate(depth) for dice in self.rolls], keep=abs(self.keep))

    def size(self, depth: int) -> Size:
        sizes, kept = [dice.size(depth) for dice in self.rolls], abs(self.keep)
        if any(size.endless < 0 for size in sizes):
            raise inexact(self)
        low, high = kept * min(size.low for size in sizes), kept * max(size.high for size in sizes)
        steps = sum(size.steps + size.totals for size in sizes)
        if kept > 1:
            steps += (high - low) ** 2 * 2 ** len(sizes)
        exact = [size.exact for size in sizes if size.endless]
        if exact and self.keep < 0 and len(sizes) - len(exact) >= kept:
            raise inexact(self)
        dice = sum(size.dice for size in sizes)
        return Size(dice, high - low + 1, low, high, steps, 1 if exact else 0, min(exact, default=0))
