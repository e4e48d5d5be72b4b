"""Every table of a file as a grid of cells, each of which knows its place."""

import csv
import io
import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from kit.findings import Code, Location, Source, refuse
from kit.read.tree import BLANK, Text

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_WIDEST_SPAN = 50


class CellGrid(NamedTuple):
    title: str
    rows: list[list[Text]]
    line: int = 0
    lead: str = ""  # the line of text above it


def _placed(cells: Iterable[str], source: Source, number: int) -> list[Text]:
    line, row, column = Location(source, number).quoted, [], 0
    for cell in map(str.strip, cells):
        found = line.find(cell, column)
        row.append(Text.placed(cell, Location(source, number, max(found, 0) + 1)))
        column = found + len(cell) if found >= 0 else column
    return row


def csv_grids(source: Source) -> Iterator[CellGrid]:
    """A reading for each separator that the file may use."""
    for separator in [each for each in ",;\t|" if each in source.text] or ",":
        reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True)
        rows, start = [], 1
        try:
            for cells in reader:
                rows.append(_placed(cells, source, start))
                start = reader.line_num + 1
        except csv.Error as error:
            hint = "Look for a quotation mark that is never closed."
            refuse(Location(source, start), Code.SYNTAX, f"This is not valid CSV: {error}", hint)
        yield CellGrid(source.path.stem, rows)


def markdown_grids(source: Source) -> list[CellGrid]:
    """Pipe and HTML tables, each titled by the heading above it. Those in fenced code are left out."""
    if "|" not in source.text and "<" not in source.text:
        return []

    from markdown_it import MarkdownIt

    text = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), source.text)
    lines = text.split("\n")
    tokens = MarkdownIt("zero").enable(["table", "fence", "heading", "lheading", "blockquote", "list"])
    grids: list[CellGrid] = []
    headings, cells, number = [(0, "")], [], 0
    for token in tokens.disable(["inline", "text_join"]).parse(text):
        number = token.map[0] + 1 if token.map else number
        if token.type == "inline":
            cells.append(token.content)
        elif token.type in ("tr_open", "heading_open"):
            cells = []
        elif token.type == "heading_close":
            headings.append((number, cells[0]))
        elif token.type == "table_open":
            before = [line for line in lines[max(0, number - 4) : number - 1] if line.strip("> \t")]
            grids.append(CellGrid("", [], number, before[-1] if before and "|" not in before[-1] else ""))
        elif token.type == "tr_close" and "|" in lines[number - 1]:
            grids[-1].rows.append(_placed(cells, source, number))
        elif token.type == "fence" and token.map:
            lines[token.map[0] : token.map[1]] = [""] * (token.map[1] - token.map[0])
    grids += html_grids(source, "\n".join(lines))
    above = (headings[bisect(headings, grid.line, key=lambda each: each[0]) - 1][1] for grid in grids)
    titled = (grid._replace(title=grid.title or heading) for grid, heading in zip(grids, above, strict=True))
    return sorted(titled, key=lambda grid: grid.line)


def html_grids(source: Source, text: str) -> list[CellGrid]:
    parser = _HtmlTables(source)
    if re.search("<table", text, re.IGNORECASE):
        parser.feed(
            text.replace("<![", "<!-")
        )  # html.parser raises on a marked section that it does not know
        parser.close()
    return sorted((table.grid() for table in parser.tables), key=lambda grid: grid.line)


class _Cell(NamedTuple):
    parts: list[tuple[str, Location]]
    at: Location
    across: int = 1
    down: int = 1

    def text(self) -> Text:
        at = next((at for part, at in self.parts if part.strip()), self.at)
        return Text.placed(" ".join("".join(part for part, _ in self.parts).split()), at)


class _Table(NamedTuple):
    caption: _Cell
    rows: list[list[_Cell]]

    def grid(self) -> CellGrid:
        """A cell that spans others leaves them blank."""
        rows: list[list[Text]] = []
        until: dict[int, int] = {}
        for number, cells in enumerate(self.rows):
            row: list[Text] = []
            for cell in cells:
                while until.get(len(row), 0) > number:
                    row.append(BLANK)
                until |= dict.fromkeys(range(len(row), len(row) + cell.across), number + cell.down)
                row += [cell.text(), *[BLANK] * (cell.across - 1)]
            rows.append(row)
        return CellGrid(self.caption.text(), rows, self.caption.at.line)


class _HtmlTables(HTMLParser):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self.source = source
        self.tables: list[_Table] = []
        self.open: list[_Table] = []
        self.cell: _Cell | None = None
        self.footnote = False

    def here(self) -> Location:
        line, column = self.getpos()
        return Location(self.source, line, column + 1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.footnote = tag == "sup" or (self.footnote and tag == "a")
        if tag == "table":
            self.tables.append(_Table(_Cell([], self.here()), []))
            self.open.append(self.tables[-1])
            self.cell = None
        elif self.open and tag == "caption":
            self.cell = self.open[-1].caption
        elif self.open and tag in ("tr", "td", "th"):
            rows = self.open[-1].rows
            if tag == "tr" or not rows:
                rows.append([])
            if tag != "tr":
                across, down = (_span(dict(attrs).get(name)) for name in ("colspan", "rowspan"))
                self.cell = _Cell([], self.here(), min(across, _WIDEST_SPAN), down)
                rows[-1].append(self.cell)
        elif tag in ("br", "p"):
            self.handle_data(" ")
        elif tag == "img":
            self.handle_data(dict(attrs).get("alt") or "")

    def handle_endtag(self, tag: str) -> None:
        self.footnote = False
        if tag in ("td", "th", "tr", "caption", "table"):
            self.cell = None
        if tag == "table" and self.open:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        if self.cell and not self.footnote:
            self.cell.parts.append((data, self.here()))


def _span(value: str | None) -> int:
    return int(value) if value and re.fullmatch("[1-9][0-9]{0,3}", value) else 1
