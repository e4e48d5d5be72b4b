"""The columns of a grid that hold rolls, each under its heading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from kit.dice.plain import normalise
from kit.read.tree import BLANK, Text
from kit.tables import vocabulary
from kit.tables.candidates.context import Context
from kit.tables.candidates.grids import Form, Grid
from kit.tables.candidates.runs import Column, Numbering, join_side_by_side, split_runs
from kit.tables.candidates.two_cells import join_range_ends, read_throws
from kit.tables.cells import Cell, Holds, is_numbered, is_roll, read_cell
from kit.tables.formats.blocks import WIDEST
from kit.tables.headings import Says, read_heading
from kit.tables.mentions import bare_dice, plain_words

_TALLEST_SIDEWAYS = 40  # rows of a table that is searched along them


class _Row:
    def __init__(self, texts: Sequence[Text]) -> None:
        self.texts = texts[:WIDEST]
        self.filled = [index for index, text in enumerate(self.texts) if text]
        self.numbered = [index for index in self.filled if is_numbered(self.texts[index])]
        self.first_number = self.numbered[0] if self.numbered else WIDEST
        self._cells: dict[int, Cell] = {}

    def cell(self, index: int) -> Cell:
        if index not in self._cells:
            self._cells[index] = read_cell(self.texts[index] if index < len(self.texts) else BLANK)
        return self._cells[index]

    @property
    def is_lone(self) -> bool:
        """One cell alone is a title, a subheading or a footnote."""
        return len(self.filled) == 1


@dataclass
class _Stretch:
    """The rows of one column from one heading to the next."""

    heading: Text
    beside: Text  # the heading of the next column
    title: str
    headings_before: Sequence[Text] = ()
    rows: list[_Row] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)
    lowest: int | None = None
    highest: int | None = None

    def add(self, row: _Row, cell: Cell) -> None:
        self.rows.append(row)
        if cell.span:
            start = cell.span[0]
            self.lowest = start if self.lowest is None else min(start, self.lowest)
            self.highest = start if self.highest is None else max(start, self.highest)

    def has_passed(self, cell: Cell) -> bool:
        if not cell.span or self.lowest is None or self.highest is None:
            return False
        return self.lowest <= cell.span[0] <= self.highest


def columns_of(grid: Grid) -> list[Column]:
    if not any(is_numbered(text) for row in grid.rows for text in row[:WIDEST]):
        return list(_unnumbered(grid))
    rows = [_Row(row) for row in join_range_ends(grid.rows)]
    numbered = sorted({index for row in rows for index in row.numbered})
    margin = min((row.filled[0] for row in rows if row.filled), default=0)
    columns = []
    for index in numbered:
        for stretch in _stretches(rows, index, grid.form):
            if (index == margin or _may_be_more_rolls(stretch, index)) and (
                column := _column(stretch, index, grid)
            ):
                columns.append(replace(column, leads=index == margin))
    runs = [run for column in join_side_by_side(columns) for run in split_runs(column)]
    return runs if margin in numbered else [*_unnumbered(grid), *runs]


def sideways_columns(grid: Grid) -> list[Column]:
    """The rolls may run along a row, with their results beneath."""
    if grid.form is not Form.TABLE or not 1 < len(grid.rows) <= _TALLEST_SIDEWAYS:
        return []
    wide = [row for row in grid.rows if sum(map(bool, row)) > 1]
    # Where they stand below their results, their row must say so.
    below = len(wide) == 2 and read_heading(str(wide[1][0])).speaks_of_dice and _runs_along(wide[1])
    each_row = any(_runs_along(row) and row[1].startswith("01") for row in wide)  # is a D100 table of its own
    if len(wide) < 2 or not (below or each_row or _runs_along(wide[0])):
        return []
    turned = [list(column) for column in zip_longest(*wide, fillvalue=BLANK)]
    return columns_of(grid._replace(rows=turned))


def _runs_along(row: list[Text]) -> bool:
    rest = [text for text in row[1:] if text]
    return len(rest) > 1 and all(map(is_roll, rest))


def _stretches(rows: list[_Row], index: int, form: Form) -> list[_Stretch]:
    """A grid may hold several tables, one below another."""
    stretches: list[_Stretch] = []
    between: list[_Row] = []  # the rows of words since the last roll
    numbered = [cell for row in rows if (cell := row.cell(index)).is_numbered]
    has_labels = sum(cell.labelled for cell in numbered) > len(numbered) / 2
    for row in rows:
        cell = row.cell(index)
        current = stretches[-1] if stretches else None
        if not _holds_roll(row, index, has_labels, is_top=row is rows[0] and form is Form.TABLE):
            if cell.holds is not Holds.NOTHING or (row.is_lone and row.filled[0] < index):
                between.append(row)
            continue
        if not current or (between and _starts_afresh(between, cell, index, current)):
            current = _start(between, index, current, form)
            stretches.append(current)
        else:
            current.remarks += _remarks(between, index, form)
        current.add(row, cell)
        between = []
    if stretches:
        stretches[-1].remarks += _remarks(between, index, form)
    return stretches


def _may_be_more_rolls(stretch: _Stretch, index: int) -> bool:
    """Most columns of numbers after the first are results, and their headings say so."""
    heading, first = read_heading(str(stretch.heading)), stretch.rows[0].cell(index)
    if heading.speaks_of_dice or heading.says <= Says.RESULT or first.labelled:
        return True
    return first.phrase.text.startswith("01") or stretch.heading in stretch.headings_before


def _holds_roll(row: _Row, index: int, has_labels: bool, is_top: bool) -> bool:
    cell = row.cell(index)
    if not cell.is_numbered:
        return cell.holds is Holds.ROLL and not is_top  # "Any" may be a roll, or a heading
    if cell.labelled and row.is_lone and not has_labels:
        return False  # a footnote, or a subheading such as "100 gold"
    return not (cell.labelled and is_top and read_heading(str(cell.text)).speaks_of_dice)


def _starts_afresh(between: list[_Row], cell: Cell, index: int, current: _Stretch) -> bool:
    if any(_is_heading(row, index) and read_heading(str(row.cell(index).text)).alone for row in between):
        return True
    return current.has_passed(cell) or _is_signed(cell) != _is_signed(current.rows[-1].cell(index))


def _is_signed(cell: Cell) -> bool:
    """As in the list of modifiers that often ends a table."""
    return cell.phrase.text.startswith(("+", "-"))


def _is_heading(row: _Row, index: int) -> bool:
    """A result such as "2D6 gold" heads nothing, and is known by the roll before it."""
    return bool(row.cell(index).text) and row.first_number >= index


def _start(between: list[_Row], index: int, before: _Stretch | None, form: Form) -> _Stretch:
    if form is not Form.TABLE:
        return _Stretch(BLANK, BLANK, "", remarks=_remarks(between, index, form))
    titles = [row.texts[row.filled[0]] for row in between if row.is_lone]
    headers = [row for row in between if _is_heading(row, index)]
    # The last of those that say most
    header = max(reversed(headers), key=lambda row: _rank(row, index), default=None)
    heading = header.cell(index).text if header else BLANK
    title = next((text for text in reversed(titles) if text is not heading), "")
    if before and (not header or (header.is_lone and read_heading(str(heading)).says is Says.OTHER)):
        return _Stretch(before.heading, before.beside, title or heading, before.headings_before)
    below = between[between.index(header) + 1 :] if header else between
    remarks = [text for text in _remarks(below, index, form) if re.search(r"\d", text)]
    if not header:
        return _Stretch(BLANK, BLANK, title, remarks=remarks)
    return _Stretch(heading, header.cell(index + 1).text, title, header.texts[:index], remarks=remarks)


def _rank(row: _Row, index: int) -> tuple[bool, bool, Says]:
    heading = read_heading(str(row.cell(index).text))
    return heading.speaks_of_dice and heading.alone, not row.is_lone, heading.says


def _remarks(between: list[_Row], index: int, form: Form) -> list[Text]:
    """Rows whose roll is in words, such as "Doubles"."""
    texts = [row.cell(index).text for row in between if form is not Form.TABLE or not row.is_lone]
    return [text for text in texts if not vocabulary.FOOT_OF_TABLE.match(normalise(text[:40]).lower())]


def _column(stretch: _Stretch, index: int, grid: Grid) -> Column | None:
    cells = [row.cell(index) for row in stretch.rows]
    if len(stretch.remarks) > len(cells):
        return None
    if len(cells) > 1 and cells[-1].span == (0, 0) and cells[-2].phrase.text.endswith("9"):
        cells[-1] = cells[-1]._replace(span=(10, 10))  # as a D10 shows it
    second_die = _has_second_die(stretch, index)
    if second_die or _are_all_repeated(cells):
        cells = [
            cell for cell, after in zip_longest(cells, cells[1:]) if not after or cell.phrase != after.phrase
        ]
    heading, beside = read_heading(str(stretch.heading)), read_heading(str(stretch.beside))
    crossed = second_die or is_roll(stretch.beside) or bool(beside.dice and beside.alone)
    context = grid.context._replace(label=stretch.title) if stretch.title else grid.context
    return Column(
        form=grid.form,
        heading_text=stretch.heading if stretch.heading else cells[0].text,
        heading=heading,
        name=_name(context, stretch.beside),
        context=context,
        cells=cells if crossed else read_throws(cells, heading),
        remarks=stretch.remarks,
        index=index,
        has_results=any(row.filled[-1] > index for row in stretch.rows) or cells[0].labelled,
        crossed=crossed,
    )


def _has_second_die(stretch: _Stretch, index: int) -> bool:
    """The next column starts again for each roll of this one, which is repeated beside it or left blank."""
    heading = read_heading(str(stretch.beside))
    if not (heading.speaks_of_dice or heading.says is Says.NOTHING):
        return False
    own = [row.cell(index).span for row in stretch.rows]
    beside = [row.cell(index + 1).span for row in stretch.rows]
    if not all(beside):
        return False
    repeats = sum(before == after for before, after in pairwise(own))
    return len(set(beside)) < len(beside) and len(set(own)) == len(own) - repeats and beside[0] in beside[1:]


def _are_all_repeated(cells: list[Cell]) -> bool:
    """As where each roll takes several rows."""
    return len(cells) >= 2 * len({cell.phrase for cell in cells}) > 2 and not any(
        cell.phrase == cells[0].phrase for cell in cells[len(cells) // 2 + 1 :]
    )


def _name(context: Context, beside: str) -> str:
    name = context.label or context.section.title or beside
    return normalise(re.sub(r"\]\([^()]*\)|[][¶]|\\\w+\{[^{}]*\}|\{[#.:][^{}]*\}", "", name[:200]))


def _unnumbered(grid: Grid) -> Iterator[Column]:
    """Results with no rolls beside them, which a reader would count."""
    top, *others = grid.rows or [[]]
    if not top or grid.form not in (Form.TABLE, Form.BULLETS):
        return
    heading_text, rows = (top[0], others) if grid.form is Form.TABLE else (BLANK, grid.rows)
    heading = read_heading(str(heading_text))
    rows = [row for row in rows if any(row)]
    if len(rows) < 2 or any(read_heading(str(text)).dice for text in top[1:2]):
        return
    is_blank = not any(row[0] for row in rows)
    if heading.dice or (grid.form is Form.BULLETS and bare_dice(plain_words(grid.context.label))):
        places = [next(filter(None, row)).at for row in rows]
        yield Column(
            form=grid.form,
            heading_text=heading_text or top[0],
            heading=heading,
            name=_name(grid.context, top[1] if len(top) > 1 else ""),
            context=grid.context,
            cells=[read_cell(Text.placed(str(number), at)) for number, at in enumerate(places, 1)],
            numbering=Numbering.BLANK if is_blank else Numbering.COUNTED,
        )
