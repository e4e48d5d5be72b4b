"""Which common dice a table's rows were written for."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from kit.dice.chances.table import RollTable
from kit.dice.expression import Dice
from kit.dice.notation import read_dice
from kit.dice.rolls import OPEN, RollPhrase

# The commoner first. With each, its lowest and highest total, so that most need no odds worked out.
_COMMON = {
    "D6": (1, 6), "2D6": (2, 12), "D3": (1, 3), "D4": (1, 4), "D8": (1, 8), "D10": (1, 10), "D12": (1, 12),
    "D20": (1, 20), "D100": (1, 100), "D66": (11, 66), "3D6": (3, 18), "2D10": (2, 20), "2D4": (2, 8),
    "2D8": (2, 16), "2D12": (2, 24), "4D6": (4, 24), "D36": (11, 36), "D30": (1, 30), "D666": (111, 666),
    "D88": (11, 88), "D1000": (1, 1000),
}  # fmt: skip


def _containing(cells: tuple[RollPhrase, ...]) -> Iterator[tuple[RollTable, int, bool]]:
    """Dice wide enough for the rows; how many of their two ends the rows reach; and whether none is open."""
    for name, (low, high) in _COMMON.items():
        table = RollTable(read_dice(name), cells)
        spans = [span for roll in table.rolls for span in roll.spans]
        ends = [end for roll in table.rolls for end in roll.ends]
        if ends and low <= min(ends) and max(ends) <= high:
            first, last = min(spans)[0], max(end for _, end in spans)
            yield table, (first <= low) + (last >= high), first > -OPEN and last < OPEN


def uncovered(table: RollTable) -> Fraction:
    """The share of the dice's totals that no row holds."""
    numbers = table.totals.numbers
    return 1 - Fraction(len({total for held in table.holds(numbers) for total in held}), len(numbers))


def _fits(table: RollTable) -> bool:
    holds = zip(table.rolls, table.holds(table.totals.numbers), strict=True)
    return all(held or roll.kind == "blank" for roll, held in holds) and not uncovered(table)


@lru_cache(maxsize=1024)
def fitting(cells: tuple[RollPhrase, ...]) -> Dice | None:
    """Common dice whose totals the rows hold, all of them and no others."""
    return next((table.dice for table, ends, _ in _containing(cells) if ends == 2 and _fits(table)), None)


def likeliest(cells: tuple[RollPhrase, ...]) -> Dice | None:
    """The dice that fit or, for rows with faults, those with the same lowest and highest total."""
    same_ends = (table.dice for table, ends, closed in _containing(cells) if ends == 2 and closed)
    return fitting(cells) or next(same_ends, None)


def nearest_fit(cells: tuple[RollPhrase, ...]) -> Dice | None:
    """Common dice of whose totals the rows miss only a few."""
    closed = (table for table, ends, closed in _containing(cells) if ends and closed)
    return next((table.dice for table in closed if uncovered(table) < Fraction(1, 5)), None)
