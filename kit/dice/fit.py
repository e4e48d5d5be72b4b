"""Which common dice a table's rows were written for."""

from functools import lru_cache

from kit.dice.notation import Dice, read_dice
from kit.dice.rolls import OPEN
from kit.dice.table import Table

# The commoner first. With each, its lowest and highest total, so that most need no odds worked out.
_COMMON = {
    "D6": (1, 6), "2D6": (2, 12), "D3": (1, 3), "D4": (1, 4), "D8": (1, 8), "D10": (1, 10), "D12": (1, 12),
    "D20": (1, 20), "D100": (1, 100), "D66": (11, 66), "3D6": (3, 18), "2D10": (2, 20), "2D4": (2, 8),
    "2D8": (2, 16), "2D12": (2, 24), "4D6": (4, 24), "D36": (11, 36), "D30": (1, 30), "D666": (111, 666),
    "D88": (11, 88), "D1000": (1, 1000),
}  # fmt: skip


def _candidates(cells: tuple[str, ...]) -> list[tuple[Table, bool]]:
    """Dice that give every number named and reach both ends; with each, whether it goes no further."""
    found = []
    for name, (low, high) in _COMMON.items():
        table = Table(read_dice(name), cells)
        spans = [span for roll in table.rolls for span in roll.spans]
        ends = [end for roll in table.rolls for end in roll.ends]
        if ends and low <= min(ends) and max(ends) <= high:
            first, last = min(spans)[0], max(end for _, end in spans)
            if first in (low, -OPEN) and last in (high, OPEN):
                found.append((table, first == low and last == high))
    return found


def _whole(table: Table) -> bool:
    holds = table.holds(table.totals.numbers)
    used = all(held or roll.kind == "blank" for roll, held in zip(table.rolls, holds, strict=True))
    return used and len({total for held in holds for total in held}) == len(table.totals.numbers)


@lru_cache(maxsize=1024)
def fitting(cells: tuple[str, ...]) -> Dice | None:
    """Common dice whose totals the rows hold, all of them and no others."""
    return next((table.dice for table, _ in _candidates(cells) if _whole(table)), None)


def likeliest(cells: tuple[str, ...]) -> Dice | None:
    """The dice that fit or, for rows with faults, those with the same lowest and highest total."""
    return fitting(cells) or next((table.dice for table, closed in _candidates(cells) if closed), None)
