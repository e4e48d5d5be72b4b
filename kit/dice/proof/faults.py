"""Proving that one roll picks one row, or that a target can be met: gaps, overlaps and rows out of reach."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from kit.dice.chances.percent import percent
from kit.dice.chances.table import RollTable
from kit.dice.expression import Total
from kit.dice.plain import normalise
from kit.dice.proof.fit import fitting, likeliest
from kit.dice.rolls import OPEN, Roll, runs, written, written_margins
from kit.findings import Code

_MOST_OVERLAPS = 100  # past this the rows are plainly not one table, and more findings would say nothing


class Change(NamedTuple):
    """A better roll for a row."""

    row: int
    old: str
    new: str


class Fault(NamedTuple):
    code: Code
    row: int
    predicate: str  # the message, after the table's name
    hint: str
    totals: tuple[Total, ...] = ()
    change: Change | None = None  # where that alone mends it


@lru_cache(maxsize=4096)
def faults(table: RollTable) -> tuple[Fault, ...]:
    """Raises `Unreadable` where the modifiers are past the limits."""
    return tuple(Proof(table).faults())


class Proof:
    """`can_clamp` is whether the author can write `clamp`. With `dice_known` off, no chance is quoted."""

    def __init__(self, table: RollTable, can_clamp: bool = True, dice_known: bool = True) -> None:
        self.table, self.can_clamp, self.dice_known = table, can_clamp, dice_known
        self.numbers = table.reached()
        self.holds = table.holds(self.numbers)
        self.advice = ""  # where the rows were written for other dice

    def faults(self) -> list[Fault]:
        table, lost = self.table, list(self._unreachable())
        if table.targets:
            return [*self._backwards(), *lost, *self._overshoots()]
        gaps = [] if table.unread else list(self._gaps())  # the unread row may be what fills them
        found = [*gaps, *islice(self._overlaps(), 0 if table.overlap else _MOST_OVERLAPS), *lost]
        short = any(total in table.totals.ways for gap in gaps for total in gap.totals)
        self.advice = self._other_dice(short, bool(lost))
        if self.advice and len(found) == 1 and short:
            found = [found[0]._replace(hint=f"{self.advice}\nOr: {found[0].hint}", change=None)]
        elif self.advice:
            codes = dict.fromkeys(fault.code for fault in found)
            found = [
                self.as_one([each for each in found if each.code == code], self.advice) for code in codes
            ]
        return [*self._backwards(), *found]

    def as_one(self, same: list[Fault], hint: str) -> Fault:
        """Faults of one code, said once."""
        code, row, predicate, *_ = same[0]
        totals = tuple(dict.fromkeys(total for fault in same for total in fault.totals))
        if len(same) > 1 and code == Code.UNREACHABLE:
            predicate = f"can never roll {_listed([self._cell(each.row) for each in same])}: {self._gives()}"
        elif len(same) > 1:
            predicate = f"has {'no row' if code == Code.GAP else 'two rows'} for {self._described(totals)}"
        return Fault(code, row, predicate, hint, totals)

    def _other_dice(self, short: bool, beyond: bool) -> str:
        """Open rows past the dice's range speak of modifiers, not of other dice."""
        table = self.table
        is_open = any(len(roll.ends) < 2 * len(roll.spans) for roll in table.rolls)
        if table.dice.opposed or table.totals.endless:
            return ""
        if short or (beyond and not table.is_modified and not is_open):
            fit = fitting(table.cells)
            other = fit or (likeliest(table.cells) if beyond and short else None)
            if other and other != table.dice:
                return f"Check the dice: these rows {'fit' if fit else 'nearly fit'} {other}."
        return ""

    def _backwards(self) -> Iterator[Fault]:
        for row, roll in enumerate(self.table.rolls):
            if roll.reversed:
                held = tuple(roll.held(self.table.totals.numbers))
                change = Change(row, self._cell(row), self._written(*roll.spans))
                predicate = f"has a range that runs backwards: {change.old}{self._chance(held, '')}"
                hint = f"Write {change.new}."
                yield Fault(Code.REVERSED_RANGE, row, predicate, hint, held, self._first([change]))

    def _unreachable(self) -> Iterator[Fault]:
        for row, roll in enumerate(self.table.rolls):
            if not self.holds[row] and roll.kind not in ("blank", "otherwise"):
                predicate = f"can never roll {self._cell(row)}: {self._gives()}"
                hint = "Delete it, change its roll, or state the modifier that reaches it."
                named = tuple(number for span in roll.spans for number in _some(*span))
                yield Fault(Code.UNREACHABLE, row, predicate, hint, named)

    def _gaps(self) -> Iterator[Fault]:
        table, numbers, rolls = self.table, self.numbers, self.table.rolls
        owner = {n: row for row, held in enumerate(self.holds) if rolls[row].kind != "natural" for n in held}
        for run in runs((total for total in table.with_words(numbers) if total not in owner), numbers):
            row, hint, changes = len(rolls) - 1, f"Add a row for {self._words(run)}.", []
            if isinstance(run[0], int):
                start = bisect_left(numbers, run[0])
                sides = [owner[numbers[n]] for n in (start - 1, start + len(run)) if 0 <= n < len(numbers)]
                row = sides[-1] if sides else 0
                changes = [
                    Change(side, self._cell(side), self._written(*_widened(rolls[side], *self._ends(run))))
                    for side in dict.fromkeys(sides)
                    if rolls[side].spans and not table.by_margin
                ]
                if changes:
                    clamps = self.can_clamp and len(sides) == 1 and not table.totals.chance(run)
                    hint = f"Widen {_either(changes)}{', or add `clamp: yes`' if clamps else ''}."
            predicate = f"has no row for {self._described(run)}"
            yield Fault(Code.GAP, row, predicate, hint, tuple(run), self._first(changes))

    def _overlaps(self) -> Iterator[Fault]:
        rolls = self.table.rolls
        owners: dict[bool, dict[Total, int]] = {True: {}, False: {}}
        for row, held in enumerate(self.holds):
            owner = owners[rolls[row].kind == "natural"]  # natural rolls clash only with each other
            if shared := [total for total in held if owner.setdefault(total, row) != row]:
                earlier, gone = list(dict.fromkeys(owner[total] for total in shared))[:4], set(shared)
                cells = f"{', '.join(map(self._cell, earlier))} and {self._cell(row)}"
                changes = [
                    Change(each, self._cell(each), self._words(rest, rolls[each]))
                    for each in (row, earlier[0])
                    if (rest := [total for total in self.holds[each] if total not in gone])
                ]
                hint = "Give one of them another roll, or join the two."
                hint = f"Narrow {_either(changes)}." if changes else hint
                predicate = f"has two rows for {self._described(shared)}: {cells}"
                yield Fault(Code.OVERLAP, row, predicate, hint, tuple(shared), self._first(changes))

    def _overshoots(self) -> Iterator[Fault]:
        table, bare = self.table, self.table.totals.numbers
        for row, roll in enumerate(() if table.dice.faces else table.rolls):
            if not self.holds[row] or roll.kind != "totals" or len(roll.spans) != 1:
                continue
            [(low, high)] = roll.spans
            if low <= bare[0] and high < bare[-1]:  # "on a 1" aims low, so only a lower total passes it
                past, mended = [n for n in self.numbers if n < low], written(-OPEN, high)
            else:
                aims_high = low == high or high >= bare[-1]
                past, mended = [n for n in self.numbers if n > high and aims_high], written(low, OPEN)
            if past:
                cell, totals = self._cell(row), written(*self._ends(past))
                chance = table.totals.chance(past)
                how = f"{percent(chance, 1)} of rolls" if chance else "reached with modifiers"
                predicate = f"needs exactly {cell}, so a total of {totals} fails ({how})"
                hint = f"Write {mended}, or `exactly {cell}` if that is meant."
                yield Fault(Code.OVERSHOOT, row, predicate, hint, tuple(past), Change(row, cell, mended))

    def _first(self, changes: list[Change]) -> Change | None:
        """A comma may end a key in YAML, and a change would drop a word such as `natural`."""
        plain = (each for each in changes if self.table.rolls[each.row].kind == "totals")
        return next((each for each in plain if "," not in each.new), None)

    def _cell(self, row: int) -> str:
        return normalise(self.table.cells[row].text)

    def _written(self, *spans: tuple[int, int]) -> str:
        return ", ".join((written_margins if self.table.by_margin else written)(*span) for span in spans)

    def _gives(self) -> str:
        table, numbers = self.table, self.numbers
        if table.dice.faces and not table.bonuses:
            return f"the {table.dice} die shows {', '.join(map(str, dict.fromkeys(table.dice.faces)))}"
        if not numbers:
            return "no total is left for it"
        some = "only some totals of " if len(numbers) <= numbers[-1] - numbers[0] else ""
        dice = f"{table.dice} with its modifiers" if table.is_modified else table.dice
        if table.totals.endless and some:
            return f"no throw of {dice} gives it"
        return f"{dice} gives {some}{written(*self._ends(numbers))}"

    def _ends(self, run: Sequence[Total], like: Roll | None = None) -> tuple[int, int]:
        """An end of the totals is open where modifiers have no end, or where it is open in `like`."""
        marks = [end for span in like.spans for end in span] if like else []
        down = run[0] == self.numbers[0] and (self.table.is_endless(-1) or -OPEN in marks)
        up = run[-1] == self.numbers[-1] and (self.table.is_endless(1) or OPEN in marks)
        return -OPEN if down else int(run[0]), OPEN if up else int(run[-1])

    def _words(self, totals: Sequence[Total], like: Roll | None = None) -> str:
        parts = runs(totals, self.numbers)
        return _listed(
            [run[0] if isinstance(run[0], str) else self._written(self._ends(run, like)) for run in parts]
        )

    def _described(self, totals: Sequence[Total]) -> str:
        words = self._words(totals)
        in_words = isinstance(totals[0], str) or self.table.by_margin
        what = "" if in_words else "a total of " if words == str(totals[0]) else "totals of "
        return what + words + self._chance(totals, " (reached with modifiers)")

    def _chance(self, totals: Sequence[Total], if_none: str) -> str:
        if not (chance := self.table.totals.chance(totals)):
            return if_none
        rolls = "unmodified rolls" if self.table.is_modified else "rolls"
        return f" ({percent(chance, 1)} of {rolls})" if self.dice_known else ""


def _some(low: int, high: int) -> Sequence[int]:
    return [high] if low == -OPEN else [low] if high == OPEN else range(low, high + 1)[:1000]


def _widened(roll: Roll, low: int, high: int) -> list[tuple[int, int]]:
    near = min(roll.spans, key=lambda span: min(abs(span[1] - low), abs(span[0] - high)))
    wide = (min(near[0], low), max(near[1], high))
    return [wide if span == near else span for span in roll.spans]


def _either(changes: list[Change]) -> str:
    return ", or ".join(f"{change.old} to {change.new}" for change in changes)


def _listed(parts: list[str]) -> str:
    return ", ".join(parts if len(parts) <= 12 else [*parts[:10], "…", parts[-1]])
