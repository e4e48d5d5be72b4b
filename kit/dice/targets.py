"""Proving rolls against targets: a chart's `need`, or each line of a checklist."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kit.dice.faults import Fault, misread, unreachable
from kit.dice.percent import percent
from kit.dice.plain import normalise
from kit.dice.reach import endless
from kit.dice.rolls import OPEN, written
from kit.dice.table import RollTable
from kit.findings import Code


@lru_cache(maxsize=4096)
def target_faults(table: RollTable) -> tuple[Fault, ...]:
    """Raises `Unreadable` where the modifiers are past the limits."""
    numbers = table.reached()
    holds = table.holds(numbers)
    passed = (fault for row, held in enumerate(holds) if held for fault in _overshoot(table, row, numbers))
    return (*misread(table), *unreachable(table, numbers, holds), *passed)


def _overshoot(table: RollTable, row: int, numbers: Sequence[int]) -> Iterator[Fault]:
    roll, bare = table.rolls[row], table.totals.numbers
    if roll.kind != "totals" or len(roll.spans) != 1 or roll.words or table.dice.faces:
        return
    [(low, high)] = roll.spans
    if low <= bare[0] and high < bare[-1]:  # "on a 1" aims low, so only a lower total passes it
        past, mended, way = [n for n in numbers if n < low], written(-OPEN, high), -1
    elif low == high or high >= bare[-1]:
        past, mended, way = [n for n in numbers if n > high], written(low, OPEN), 1
    else:
        return
    if not past:
        return
    ends = (past[0], OPEN) if way > 0 else (-OPEN, past[-1])
    totals = written(*ends) if endless(table.bonuses, way) else written(past[0], past[-1])
    chance = table.totals.chance(past)
    how = f"{percent(chance, 1)} of rolls" if chance else "reached with modifiers"
    cell = normalise(table.cells[row])
    message = f"{{}} needs exactly {cell}, so a total of {totals} fails ({how})"
    yield Fault(
        Code.OVERSHOOT, row, message, f"Write {mended}, or `exactly {cell}` if that is meant.", tuple(past)
    )
