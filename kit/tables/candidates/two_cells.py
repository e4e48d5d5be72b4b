"""Rolls that are typed in two parts: the two ends of a range, or the two dice of a D66."""

import re
from itertools import pairwise

from kit.dice.plain import normalise
from kit.read.tree import BLANK, Text
from kit.tables.cells import Cell, is_roll, read_cell
from kit.tables.formats.blocks import Rows
from kit.tables.headings import Heading, read_heading

_LOW = re.compile(r"(?<![a-z])(?:min|minimum|from|low|start|floor)(?![a-z])", re.IGNORECASE)
_HIGH = re.compile(r"(?<![a-z])(?:max|maximum|to|high|end|ceiling)(?![a-z])", re.IGNORECASE)
_THROW = re.compile(r"[1-8](?: ?[-,./+&: ] ?[1-8]){1,5}")
_DOUBLE = re.compile(r"([1-8])[, +&]+\1")
_DIGIT_DICE = re.compile("1?D[3468]{2,3}")
_HEADER_ROWS = 5


def join_range_ends(rows: Rows) -> Rows:
    """Columns such as `D100 min` and `D100 max` become one column of ranges."""
    for number, header in enumerate(rows[:_HEADER_ROWS]):
        for column, (low, high) in enumerate(pairwise(header)):
            if len(low) > 40 or not _LOW.search(low) or not _HIGH.search(high):
                continue
            heading = Text.placed(_LOW.sub("", low).strip(), low.at)
            if read_heading(str(heading)).dice or not column:
                body = [_with_ends_joined(row, column) for row in rows[number + 1 :]]
                return [*rows[:number], _with_one_cell(header, column, heading), *body]
    return rows


def _with_ends_joined(row: list[Text], column: int) -> list[Text]:
    ends = row[column : column + 2]
    if len(ends) < 2 or not all(map(is_roll, ends)):
        return row
    return _with_one_cell(row, column, Text.placed("-".join(map(normalise, ends)), ends[0].at))


def _with_one_cell(row: list[Text], column: int, cell: Text) -> list[Text]:
    return [*row[:column], cell, BLANK, *row[column + 2 :]]


def read_throws(cells: list[Cell], heading: Heading) -> list[Cell]:
    """Cells such as `1,1` or `3-4` may give what each die shows. They become 11 and 34."""
    texts = [cell.phrase.text for cell in cells]
    if not all(map(_THROW.fullmatch, texts)):
        return cells
    has_digit_dice = any(_DIGIT_DICE.fullmatch(mention.phrase.text) for mention in heading.dice)
    first_dice_repeat = len(texts) > 8 and len({text[0] for text in texts}) <= len(texts) / 2
    if not (has_digit_dice or first_dice_repeat or any(map(_DOUBLE.search, texts))):
        return cells
    digits = [re.sub("[^1-8]", "", text) for text in texts]
    return [read_cell(Text.placed(each, cell.text.at)) for cell, each in zip(cells, digits, strict=True)]
