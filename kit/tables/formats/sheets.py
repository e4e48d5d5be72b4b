"""CSV files, as spreadsheets save them and as people type them."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from kit.findings import Code, Finding, Location, Source
from kit.read.spreadsheet import SEPARATORS
from kit.read.tree import Text
from kit.tables.cells import is_roll
from kit.tables.formats.blocks import Document, Table, placed_on_line
from kit.tables.headings import read_heading

_LINES_SAMPLED = 200


def read_sheet(source: Source) -> Document:
    lines = [f"{line}\n" for line in source.lines]
    separator = max(SEPARATORS, key=lambda each: _merit(lines[:_LINES_SAMPLED], each))
    rows, flaws = [], []
    for number, cells, is_closed in _records(lines, separator):
        rows.append(placed_on_line(cells, source, number))
        if not is_closed:
            flaws.append(_unclosed_quote(rows[-1][-1]))
    return Document([Table(1, rows, source.path.stem)], flaws)


def _merit(lines: list[str], separator: str) -> tuple[int, int]:
    """`csv.Sniffer` is misled by title rows and by commas in results, so see which parts the rolls best."""
    rows = [cells for _, cells, _ in _records(lines, separator) if len(cells) > 1]
    short = [cell.strip() for cells in rows for cell in cells if len(cell) < 40]
    others = re.compile("|".join(re.escape(each) for each in SEPARATORS if each not in ("," + separator)))
    whole = [cell for cell in short if not others.search(cell)]
    return sum(is_roll(cell) or read_heading(cell).speaks_of_dice for cell in whole), len(rows)


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str], bool]]:
    """Each row's line number and cells, and whether its quotation marks are closed."""
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield start + 1, next(reader), True
            start += reader.line_num
        except csv.Error:
            # The line is read by itself, so that an open quotation does not swallow the rows below it.
            line = lines[start][: csv.field_size_limit() - 1]
            [cells] = islice(csv.reader([line], delimiter=separator, skipinitialspace=True), 1)
            yield start + 1, cells, reader.line_num == 1
            start += 1


def _unclosed_quote(cell: Text) -> Finding:
    quote = cell.at.quoted.rfind('"', 0, cell.column + 1)
    at = Location(cell.source, cell.line + 1, max(quote, 0) + 1)
    message = "This quotation mark is never closed, so a spreadsheet reads the rows below it as one cell"
    return Finding(at, Code.SYNTAX, message, 'Close the quote with " at the end of the cell, or delete it.')
