"""Why a table that may be a dice table was not proved."""

from itertools import pairwise
from typing import NamedTuple

from kit.dice.chances.table import RollTable
from kit.dice.plain import normalise
from kit.dice.proof.faults import Fault
from kit.dice.rolls import FORMS, OPEN
from kit.findings import Code, Finding
from kit.read.tree import Text
from kit.tables.candidates.grids import Form
from kit.tables.candidates.runs import Column, Numbering
from kit.tables.cells import has_ranges, is_open_both_ways, spans_of
from kit.tables.evidence import DiceTable, Doubt
from kit.tables.suspects import Fit, Named


class Unproved(NamedTuple):
    reason: str
    hint: str
    place: Text | None = None

    def finding(self, column: Column) -> Finding:
        noun = "table" if column.form is Form.TABLE else "list"
        called = f'"{column.name}"' if column.name else f"This {noun}"
        at = (self.place or column.heading_text).at
        return Finding(at, Code.UNPROVED, f"{called} was not proved: {self.reason}", self.hint)


IN_CODE = Unproved(
    "it seems to have a fault, but is fenced as code and may be only an example",
    "Take it out of the fence to have it proved, or name the fence's language to have it passed over.",
)


def doubt_about(found: DiceTable) -> Unproved | None:
    """What the evidence left open, before any proof."""
    column, dice = found.column, found.suspect.dice if found.suspect else None
    if found.doubt is None:
        return None
    if column.numbering is not Numbering.TYPED:
        reason = f"its {len(column.cells)} rows have no rolls, and are not one for each total of {dice}"
        return Unproved(reason, "Give each row its roll, such as 1-2.")
    reasons = {
        Doubt.NO_DICE: "it names no dice, and its rows fit no common ones",
        Doubt.POOR_FIT: f"it may be rolled with {dice}, but its rows do not fit that",
        Doubt.NOT_SAID: f"its rows nearly fit {dice}, but it names no dice",
    }
    return Unproved(reasons[found.doubt], _name_the_dice(column))


def obstacle_to_proof(found: DiceTable, table: RollTable, faults: list[Fault]) -> Unproved | None:
    """What makes the faults of a proof untrustworthy, or its finding none."""
    column = found.column
    if table.targets or table.unread:
        return None
    faults = [fault for fault in faults if fault.code != Code.UNREACHABLE]
    if not found.suspect and not faults and not is_open_both_ways(column.cells):
        return doubt_about(found._replace(doubt=Doubt.NO_DICE))
    if not faults:
        return None
    return (
        _roll_in_words(column)
        or _choice_of_dice(found)
        or _thresholds(column)
        or _tangle(found, faults)
        or _critical_row(column, table, faults)
        or _only_the_ends(table)
        or _part_of_a_table(column, table)
    )


def _name_the_dice(column: Column) -> str:
    if column.form is Form.TABLE:
        return "If it is a dice table, put the rolls first and head them with the dice alone, such as 2D6."
    return "If it is a dice table, name the dice in a title just above it, and give every total a row."


def _roll_in_words(column: Column) -> Unproved | None:
    """Words beside the first or last roll may mean "or less", in a language that cannot be read."""
    cells = column.cells
    worded_ends = [
        cell.text
        for cell in (cells[0], cells[-1])
        if cell.labelled and not all(each.labelled for each in cells)
    ]
    for text in [*column.remarks, *worded_ends]:
        return Unproved(f'"{normalise(text[:60])}" cannot be read as a roll', FORMS, text)
    return None


def _choice_of_dice(found: DiceTable) -> Unproved | None:
    names = [mention.phrase.text for mention in found.column.heading.dice]
    if len(names) < 2 or not found.suspect or found.suspect.fit >= Fit.ENDS:
        return None
    reason = f"its header names {' and '.join(names)}, and its rows fit none of them"
    return Unproved(reason, "Head the rolls with one roll, such as 2D6.")


def _thresholds(column: Column) -> Unproved | None:
    """Such as 10, 25, 60 and 100, of which each may be the top of a range, or its bottom."""
    totals = sorted(low for low, _ in spans_of(column.cells))
    if len(totals) < 3 or has_ranges(column.cells):
        return None
    neighbours = sum(after - before < 2 for before, after in pairwise(totals))
    if neighbours > len(totals) // 4:
        return None
    return Unproved(
        "its rolls are single numbers, far apart", "If each stands for a range, write that: 1-10."
    )


def _tangle(found: DiceTable, faults: list[Fault]) -> Unproved | None:
    column = found.column
    overlaps = [fault for fault in faults if fault.code == Code.OVERLAP]
    starts = [low for low, _ in spans_of(column.cells)]
    is_jumbled = starts not in (sorted(set(starts)), sorted(set(starts), reverse=True))
    if is_jumbled and len(overlaps) > max(2, len(column.cells) / 3):
        reason = "so many of its rolls overlap that it may be several tables"
        return Unproved(reason, "Give each table its own header.", column.cells[overlaps[0].row].text)
    is_headed = found.suspect is not None and found.suspect.named is Named.IN_HEADING
    tops = [cell for cell in column.cells if cell.span and cell.span[1] == OPEN]
    if overlaps and len(tops) > 1 and not is_headed:  # such as 10+, and 12+ for something more
        return Unproved("two of its rolls have no upper end", "Close the lower one: 10-11.", tops[-1].text)
    return None


def _critical_row(column: Column, table: RollTable, faults: list[Fault]) -> Unproved | None:
    """Such as a row for 20, which is meant to overrule the one for `11+`."""
    totals = table.totals.numbers
    spans = spans_of(column.cells)
    extremes = [totals[-1]] if any(high == OPEN and low < totals[-1] for low, high in spans) else []
    extremes += [totals[0]] if any(low == -OPEN and high > totals[0] for low, high in spans) else []
    alone = {total for total in extremes if (total, total) in spans}
    if not all(fault.code == Code.OVERLAP and alone.issuperset(fault.totals) for fault in faults):
        return None
    total = faults[0].totals[0]
    reason = f"its row for {total} lies within an open row, which it may be meant to overrule"
    return Unproved(reason, f"If so, write `natural {total}`.", column.cells[faults[0].row].text)


def _only_the_ends(table: RollTable) -> Unproved | None:
    """Such as a row for fumbles and one for critical hits."""
    totals = table.totals.numbers
    held = {total for row in table.holds(totals) for total in row}
    if not {totals[0], totals[-1]} <= held or len(held) > len(totals) / 5:
        return None
    reason = "it has rows only for the lowest and highest totals, so the others may need none"
    return Unproved(reason, "If so, add a row `anything else`.")


def _part_of_a_table(column: Column, table: RollTable) -> Unproved | None:
    """More is missing before its first row than a lost row or two would explain."""
    totals = table.totals.numbers
    held = table.holds(totals)
    numbers = [total for row in held for total in row if isinstance(total, int)]
    if not numbers or table.bonuses:
        return None
    missing = totals.index(min(numbers))
    if missing <= max(3 * max(map(len, held)), len(totals) / 4):
        return None
    reason = f"it starts at {min(numbers)}, so it may be only a part of a {table.dice} table"
    return Unproved(reason, "Put the whole table under one header, or add a row for the rest.")
