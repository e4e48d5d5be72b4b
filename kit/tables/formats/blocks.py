"""What a file holds, whatever its format. Each piece of text knows its place."""

from collections.abc import Iterable
from typing import NamedTuple

from kit.findings import Finding, Location, Source
from kit.read.tree import Text

WIDEST = 200  # columns of a table that are searched for rolls

Rows = list[list[Text]]


class Title(NamedTuple):
    line: int
    level: int
    text: Text


class Paragraph(NamedTuple):
    line: int
    lines: list[Text]
    depth: int = 0  # how many list items lie round it, not counting one that it opens
    marker: Text | None = None  # of the item that it opens: its number, or blank for a bullet
    is_code: bool = False


class Table(NamedTuple):
    line: int
    rows: Rows
    caption: str = ""
    is_code: bool = False


Block = Title | Paragraph | Table


class Document(NamedTuple):
    blocks: list[Block]
    flaws: list[Finding]


def placed_on_line(pieces: Iterable[str], source: Source, number: int) -> list[Text]:
    """The parsers say which line a piece of text is on, but not where in it."""
    line, column = Location(source, number).quoted, 0
    placed = []
    for piece in map(str.strip, pieces):
        found = line.find(piece, column)
        placed.append(Text.placed(piece, Location(source, number, max(found, 0) + 1)))
        if found >= 0:
            column = found + len(piece)
    return placed
