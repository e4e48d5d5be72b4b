"""Dice with the rolls of their rows: which totals each row holds, and its chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

from kit import limits
from kit.dice.expression import Dice, Total
from kit.dice.plain import Unreadable
from kit.dice.reach import Bonus, reachable_totals
from kit.dice.rolls import FORMS, OPEN, Roll, RollPhrase, same_face
from kit.dice.totals import Totals, totals_of
from kit.findings import Code
from kit.names import did_you_mean


@dataclass(frozen=True)
class RollTable:
    """All that its proof and its odds depend on, so that tables alike are worked out once."""

    dice: Dice
    cells: tuple[RollPhrase, ...]
    bonuses: tuple[Bonus, ...] = ()
    clamp: bool = False  # a total past either end takes the row at that end
    overlap: bool = False  # rows may share a total
    targets: bool = False  # each row is a roll of its own, to pass or fail

    @cached_property
    def totals(self) -> Totals:
        return totals_of(self.dice)

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        """A cell that cannot be read is blank here, and listed in `unread`."""
        return _read(self)[0]

    @cached_property
    def unread(self) -> dict[int, Unreadable]:
        return _read(self)[1]

    def reached(self) -> Sequence[int]:
        """The modified totals. A natural roll that has its own row is never modified."""
        taken = self._natural()
        marks = [end for roll in self.rolls for end in roll.ends]
        return reachable_totals([n for n in self.totals.numbers if n not in taken], self.bonuses, marks)

    def _natural(self) -> set[Total]:
        numbers = self.totals.numbers
        return {total for roll in self.rolls if roll.kind == "natural" for total in roll.held(numbers)}

    def with_words(self, numbers: Sequence[int]) -> list[Total]:
        return [*numbers, *self.totals.words]

    def holds(self, numbers: Sequence[int]) -> list[list[Total]]:
        """For each row, its totals among `numbers` and the named faces."""
        totals, rolls = self.totals, self.rolls
        by_roll = {
            r: r.held(totals.numbers if r.kind == "natural" else numbers, totals.words) for r in set(rolls)
        }
        if Roll("otherwise") in by_roll:
            taken = {total for roll, held in by_roll.items() if roll.kind != "natural" for total in held}
            by_roll[Roll("otherwise")] = [total for total in self.with_words(numbers) if total not in taken]
        return [by_roll[roll] for roll in rolls]


@lru_cache(maxsize=4096)
def chances(table: RollTable, modifier: int = 0) -> tuple[Fraction, ...]:
    """Each row's exact chance, with `modifier` added to the dice."""
    totals, natural = table.totals, table._natural()
    ways: dict[Total, int] = {word: totals.ways[word] for word in totals.words}
    ways |= {number + modifier: totals.ways[number] for number in totals.numbers if number not in natural}
    holds = table.holds([total for total in ways if isinstance(total, int)])
    return tuple(
        totals.chance(held)
        if roll.kind == "natural"
        else Fraction(sum(map(ways.__getitem__, held)), totals.out_of)
        for roll, held in zip(table.rolls, holds, strict=True)
    )


@lru_cache(maxsize=4096)
def _read(table: RollTable) -> tuple[tuple[Roll, ...], dict[int, Unreadable]]:
    unread = {row: fault for row, cell in enumerate(table.cells) if (fault := _misfit(table.dice, cell))}
    rolls = [Roll("blank") if row in unread else cell.roll for row, cell in enumerate(table.cells)]
    rolls = _zero_as_top(table, rolls)
    if (past := _first_past_limit(table, rolls)) is not None:
        message = f"From here the rows hold more than {limits.ROW_TOTALS:,} totals between them"
        unread[past] = Unreadable(Code.LIMIT, message, "Look for rows that overlap.")
        rolls[past:] = [Roll("blank")] * (len(rolls) - past)
    return tuple(_clamped(rolls) if table.clamp else rolls), unread


def _first_past_limit(table: RollTable, rolls: list[Roll]) -> int | None:
    if len(rolls) < 100:
        return None
    half = limits.MODIFIED_TOTALS // 2
    numbers = range(-half, half) if table.bonuses else table.totals.numbers
    running = accumulate(len(roll.held(numbers)) for roll in rolls)
    return next((row for row, held in enumerate(running) if held > limits.ROW_TOTALS), None)


def _misfit(dice: Dice, cell: RollPhrase) -> Unreadable | None:
    if not cell.roll.words:
        return cell.fault
    faces = totals_of(dice).words
    if set(cell.roll.words) <= set(map(same_face, faces)):
        return None
    if not faces:
        return Unreadable(Code.BAD_ROLL, f'"{cell.text}" cannot be read as a roll', FORMS)
    hint = did_you_mean(cell.text, faces, f"Its faces are: {', '.join(map(str, dict.fromkeys(dice.faces)))}.")
    return Unreadable(Code.BAD_ROLL, f'"{cell.text}" is not a face of the {dice} die', hint)


def _zero_as_top(table: RollTable, rolls: list[Roll]) -> list[Roll]:
    """A D10 shows 0 for 10, and a D100 shows 00 for 100, unless the rows give that total another row."""
    top = {"D10": 10, "D100": 100, "D1000": 1000}.get(str(table.dice))
    spans = [span for roll in rolls for span in roll.spans]
    if not top or any(low <= top <= high or low < 0 for low, high in spans):
        return rolls

    def turned(low: int, high: int) -> list[tuple[int, int]]:
        return [(low, high)] if low else [(1, high), (top, top)] if high else [(top, top)]

    return [roll._replace(spans=tuple(new for span in roll.spans for new in turned(*span))) for roll in rolls]


def _clamped(rolls: list[Roll]) -> list[Roll]:
    spans = [span for roll in rolls if roll.kind != "natural" for span in roll.spans]
    if not spans:
        return rolls
    first, last = min(low for low, _ in spans), max(high for _, high in spans)

    def opened(low: int, high: int) -> tuple[int, int]:
        return -OPEN if low == first else low, OPEN if high == last else high

    return [
        roll if roll.kind == "natural" else roll._replace(spans=tuple(opened(*span) for span in roll.spans))
        for roll in rolls
    ]
