"""Rolls that are spread over two cells: a range's two ends, or the two dice of a D66."""

import re
from itertools import pairwise

from kit.dice.plain import normalise
from kit.read.tree import BLANK, Text
from kit.tables.cells import is_roll, spans_of
from kit.tables.headers import Header, read_header

_LOW = re.compile(r"(?<![a-z])(?:min|minimum|from|low|start)(?![a-z])", re.IGNORECASE)
_HIGH = re.compile(r"(?<![a-z])(?:max|maximum|to|high|end)(?![a-z])", re.IGNORECASE)


def joined_ends(rows: list[list[Text]]) -> list[list[Text]]:
    """Columns such as `D100 min` and `D100 max` become one column of ranges."""
    for start, top in enumerate(rows[:5]):
        for column, (low, high) in enumerate(pairwise(top)):
            heading = _LOW.sub("", low) if _HIGH.search(high) and _LOW.search(low) else ""
            if (header := read_header(heading)) and (header.dice or not column):
                top[column : column + 2] = Text.placed(heading, low.at), BLANK
                for row in rows[start + 1 :]:
                    _join(row, column)
    return rows


def _join(row: list[Text], column: int) -> None:
    ends = row[column : column + 2]
    if len(ends) == 2 and all(map(is_roll, ends)):
        row[column : column + 2] = Text.placed("-".join(map(normalise, ends)), ends[0].at), BLANK


def first_die(header: Header, cells: list[Text], beside: list[Text], body: list[list[Text]]) -> Header | None:
    """Where the second of two dice runs along the top or down the next column, these are the first's rolls.

    None where they are its tens, which cannot be proved by themselves.
    """
    two = re.fullmatch("1?D([3468])[3468]|2D([0-9]+)|1?D(?:100|%)", header.dice)
    if not two:
        return header
    along, spans = len(beside) > 1 and all(map(is_roll, beside[:2])), spans_of(cells)
    if along and not two[2] and all(low == high and not low % 10 for low, high in spans):
        return None
    sides = two[1] or two[2]
    down = two[1] and all(is_roll(cell) for row in body for cell in row[1:2] if cell)
    if sides and (along or down) and spans and min(spans)[0] == 1 and max(spans)[1] <= int(sides):
        return header._replace(dice=f"D{sides}")
    return header
