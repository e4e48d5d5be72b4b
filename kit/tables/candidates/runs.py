"""One table's rolls may be spread over several columns, and one column may hold several tables."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from kit.dice.rolls import OPEN, Roll
from kit.read.tree import Text
from kit.tables.candidates.context import Context
from kit.tables.candidates.grids import Form
from kit.tables.cells import Cell, are_chances, are_targets, spans_of
from kit.tables.headings import Heading, Says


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
    """A table may be broken by a title, a picture or a page, and go on where it stopped."""
    joined: list[Column] = []
    latest: dict[tuple[bool, int], Column] = {}  # in each place of a table, and of a list
    for column in columns:
        place = column.form is Form.TABLE, column.index
        last = latest.get(place)
        if last and _goes_on(last, column):
            last.take_in(column)
        else:
            joined.append(column)
            latest[place] = column
    return joined


def _goes_on(first: Column, second: Column) -> bool:
    before, after = spans_of(first.cells[-1:]), spans_of(second.cells[:1])
    if not before or not after or {first.numbering, second.numbering} != {Numbering.TYPED}:
        return False
    [(last_low, last_high)], [(next_low, _)] = before, after
    if first.heading.speaks_of_dice and _is_repeat_of(first, second):
        is_falling = len(first.cells) > 1 and spans_of(first.cells[:1]) > before
        return next_low > last_low and last_high < OPEN and not is_falling and not second.is_checklist
    is_complete = any(mention.phrase.text.endswith(f"D{last_high}") for mention in first.heading.dice)
    return not second.heading.dice and not is_complete and _is_next(last_high, next_low)


def _is_next(last: int, following: int) -> bool:
    """On a D66, 21 follows 16."""
    next_ten = last > 10 and last % 10 == 6 and following == last + 5
    return following == last + 1 or next_ten
