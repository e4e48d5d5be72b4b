"""One table's rolls may be spread over several columns, and one column may hold several tables."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from kit.dice.rolls import OPEN, Roll
from kit.read.tree import Text
from kit.tables.candidates.context import Context
from kit.tables.candidates.grids import Form
from kit.tables.cells import Cell, are_chances, are_targets, has_ranges, spans_of
from kit.tables.headings import Heading, Says

_FURTHEST_BACK = 6  # tables that are searched for the start of one that goes on


class Numbering(Enum):
    TYPED = auto()
    COUNTED = auto()  # the rows have no rolls, so each is given its place in the list
    BLANK = auto()  # likewise, though there is a column for the rolls


@dataclass(frozen=True)
class Column:
    """Cells that look like the rolls of one table."""

    form: Form
    heading_text: Text  # or its first cell, if it has no heading
    heading: Heading
    name: str
    context: Context
    cells: list[Cell]
    remarks: list[Text] = field(default_factory=list)  # rolls in words, such as "Doubles"
    numbering: Numbering = Numbering.TYPED
    index: int = 0
    leads: bool = True  # it is the first of its grid
    has_results: bool = True  # something stands to its right
    crossed: bool = False  # a second die runs along the top, or down the next column

    @property
    def is_checklist(self) -> bool:
        """Each line is a roll of its own, to pass or fail."""
        if are_targets(self.cells):
            return True
        if are_chances(self.cells) and len(self.cells) > (2 if self.leads else 1):
            return True
        has_bands = any(-OPEN < low < high < OPEN for low, high in spans_of(self.cells))
        return self.heading.targets and not has_bands

    def take_in(self, other: "Column") -> None:
        self.cells.extend(other.cells)
        self.remarks.extend(other.remarks)


def join_side_by_side(columns: Iterable[Column]) -> list[Column]:
    """A long table is often set in two or more columns."""
    joined: list[Column] = []
    for column in columns:
        last = joined[-1] if joined else None
        if last and last.index < column.index and _is_headed_alike(last, column) and _fills_in(last, column):
            last.take_in(column)
        elif last and len(joined) > 1 and _is_repeat_of(joined[-2], column) and _fills_in(joined[-2], column):
            joined[-2].take_in(column)  # the results between the two are numbers too
        else:
            joined.append(column)
    return joined


def _is_headed_alike(first: Column, second: Column) -> bool:
    is_unheaded = second.heading.says is Says.NOTHING and second.has_results
    return (
        is_unheaded or _is_repeat_of(first, second) or (first.cells[0].labelled and second.cells[0].labelled)
    )


def _is_repeat_of(first: Column, second: Column) -> bool:
    if first.heading.dice:
        return _dice_names(first) == _dice_names(second)
    return first.heading_text == second.heading_text


def _dice_names(column: Column) -> list[str]:
    return [str(mention.phrase.notation) for mention in column.heading.dice]


def _fills_in(first: Column, second: Column) -> bool:
    """Most of the second's rolls are totals that the first has left out."""
    before, after = spans_of(first.cells), spans_of(second.cells)
    if not before or not after or min(after) <= min(before) or first.is_checklist or second.is_checklist:
        return False
    starts = sorted({low for low, _ in after})
    taken = Roll(spans=tuple(before)).held(starts)
    return len(taken) < len(starts) / 2


def split_runs(column: Column) -> list[Column]:
    """Rolls that start again open a table of their own: a sub-table of the row above, or the next of several.

    Where most of the runs so made stop short of the top, starting again was a slip.
    """
    spans = spans_of(column.cells)
    if not spans or column.is_checklist:
        return [column]
    bottom, top = spans[0][0], max(high for _, high in spans)
    runs: list[list[Cell]] = []
    unfinished: list[list[Cell]] = []
    for cell in column.cells:
        if not runs or (cell.span and cell.span[0] == bottom):
            runs.append([])
            unfinished.append(runs[-1])
        current = unfinished[-1] if unfinished else runs[-1]
        current.append(cell)
        if unfinished and cell.span and cell.span[1] == top:
            unfinished.pop()
    if len(runs) == 1 or len(unfinished) >= len(runs) / 2 or len(column.cells) < 1.5 * len(runs):
        return [column]
    return [replace(column, cells=run) for run in runs]


def join_continued(columns: Iterable[Column]) -> list[Column]:
    """A table may be broken by a title, a picture or a sub-table, and go on where it stopped."""
    joined: list[Column] = []
    by_place: dict[tuple[bool, int], list[Column]] = {}
    for column in columns:
        earlier = by_place.setdefault((column.form is Form.TABLE, column.index), [])
        if start := _start_of(column, earlier[-_FURTHEST_BACK:]):
            start.take_in(column)
        else:
            joined.append(column)
            earlier.append(column)
    return joined


def _start_of(column: Column, earlier: list[Column]) -> Column | None:
    if column.numbering is not Numbering.TYPED or not (opening := column.cells[0].span):
        return None
    for other in reversed(earlier):
        if not (last := _unfinished_end(other)):
            continue
        is_alike = other.heading.speaks_of_dice and _is_repeat_of(other, column)
        if _is_next(last[1], opening[0]):
            # A short list may be a sub-list, whose end meets the next item of its parent by chance.
            is_long_list = other.form is not Form.TABLE and has_ranges(other.cells) and last[1] > 12
            if is_alike or is_long_list or (other is earlier[-1] and not column.heading.dice):
                return other
        elif is_alike and other is earlier[-1] and opening[0] > last[0] and not column.is_checklist:
            return other
    return None


def _unfinished_end(column: Column) -> tuple[int, int] | None:
    """Its last span, if more rolls could follow that."""
    first, last = column.cells[0].span, column.cells[-1].span
    if column.numbering is not Numbering.TYPED or not first or not last or last < first or last[1] == OPEN:
        return None
    is_complete = any(re.fullmatch(f"1?D{last[1]}", mention.phrase.text) for mention in column.heading.dice)
    return None if is_complete else last


def _is_next(last: int, following: int) -> bool:
    """On a D66, 21 follows 16."""
    next_ten = last > 10 and last % 10 == 6 and following == last + 5
    return following == last + 1 or next_ten
