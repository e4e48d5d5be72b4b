"""HTML: a whole page, or the tags in a Markdown file."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from kit.findings import Location, Source
from kit.read.tree import BLANK, Text
from kit.tables.formats.blocks import WIDEST, Block, Paragraph, Rows, Table, Title

_WIDEST_SPAN = 50
_DEEPEST_LIST = 20
_TITLES = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {*_TITLES, "p", "div", "li", "ol", "ul", "dt", "dd", "table", "figcaption", "summary", "blockquote"}
_UNSEEN = ("script", "style", "sup", "title", "pre")  # a raised number marks a footnote


@dataclass
class _Words:
    """Text that arrives in pieces."""

    at: Location
    pieces: list[str] = field(default_factory=list)
    started: bool = False
    prose: "_Prose | None" = None  # of a cell that has paragraphs or lists in it

    def add(self, piece: str, at: Location) -> None:
        if not self.started and piece.strip():
            self.at, self.started = _past_spaces(piece, at), True
        self.pieces.append(piece)
        if self.prose:
            self.prose.add(piece, at)

    def text(self) -> Text:
        return Text.placed(" ".join("".join(self.pieces).split()), self.at)


@dataclass
class _Cell:
    words: _Words
    across: int
    down: int


@dataclass
class _OpenTable:
    line: int
    caption: _Words
    rows: list[list[_Cell]] = field(default_factory=list)
    filling: _Words | None = None


@dataclass
class _OpenList:
    next_number: int | None  # None in a list of bullets


def html_blocks(source: Source, text: str, within_markdown: bool = False) -> list[Block]:
    """`text` is the source's, with whatever is not HTML blanked out."""
    reader = _Reader(source, within_markdown)
    reader.feed(text.replace("<![", "<!-"))  # html.parser raises on a marked section that it does not know
    reader.close()
    return sorted(reader.page.blocks, key=lambda block: block.line)


class _Prose:
    """The titles, paragraphs and lists of a page, or of one cell."""

    def __init__(self, lists_only: bool) -> None:
        self.lists_only = lists_only  # and titles, where the paragraphs are Markdown's
        self.blocks: list[Block] = []
        self.lists: list[_OpenList] = []
        self.lines: list[_Words] = []  # of the paragraph or title being read
        self.marker: Text | None = None
        self.title_level = 0
        self.has_list = False

    def start(self, tag: str, values: dict[str, str], at: Location) -> None:
        if tag == "br":
            self.lines.append(_Words(at))
            return
        self.end_paragraph()
        if tag in _TITLES:
            self.title_level = _TITLES.index(tag) + 1
        elif tag in ("ol", "ul"):
            self.lists.append(_OpenList((_number(values, "start") or 1) if tag == "ol" else None))
            self.has_list = True
        elif tag == "li" and self.lists:
            number = _number(values, "value") or self.lists[-1].next_number
            self.marker = Text.placed(str(number or ""), at)
            self.lists[-1].next_number = number and number + 1

    def end(self, tag: str) -> None:
        self.end_paragraph()
        self.title_level = 0
        if tag in ("ol", "ul") and self.lists:
            self.lists.pop()

    def add(self, data: str, at: Location) -> None:
        if self.lists or self.title_level or not self.lists_only:
            self.lines = self.lines or [_Words(at)]
            self.lines[-1].add(data, at)

    def end_paragraph(self) -> None:
        lines = [words.text() for words in self.lines if words.started]
        self.lines = []
        if not lines:
            return
        line = lines[0].at.line
        if self.title_level:
            self.blocks.append(Title(line, self.title_level, lines[0]))
        else:
            depth = min(len(self.lists), _DEEPEST_LIST) - (self.marker is not None)
            self.blocks.append(Paragraph(line, lines, depth, self.marker))
        self.marker = None


class _Reader(HTMLParser):
    def __init__(self, source: Source, within_markdown: bool) -> None:
        super().__init__()
        self.source, self.page = source, _Prose(lists_only=within_markdown)
        self.tables: list[_OpenTable] = []
        self.unseen = ""

    def here(self) -> Location:
        line, column = self.getpos()
        return Location(self.source, line, column + 1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag in _UNSEEN:
            self.unseen = tag
        elif tag == "img":
            self.handle_data(values.get("alt", ""))
        elif tag == "table":
            self.page.end_paragraph()
            self.tables.append(_OpenTable(self.here().line, _Words(self.here())))
        elif self.tables:
            self.start_in_table(self.tables[-1], tag, values)
        elif tag == "br" or tag in _BLOCKS:
            self.page.start(tag, values, self.here())

    def start_in_table(self, table: _OpenTable, tag: str, values: dict[str, str]) -> None:
        if tag == "caption":
            table.filling = table.caption
        elif tag == "tr":
            table.rows.append([])
        elif tag in ("td", "th"):
            table.filling, self.unseen = _Words(self.here()), ""
            across, down = _number(values, "colspan") or 1, _number(values, "rowspan") or 1
            table.rows = table.rows or [[]]
            table.rows[-1].append(_Cell(table.filling, min(across, _WIDEST_SPAN), down))
        elif (tag == "br" or tag in _BLOCKS) and (words := table.filling):
            if not words.prose:
                words.prose = _Prose(lists_only=False)
                words.prose.add(words.text(), words.at)
            words.prose.start(tag, values, self.here())
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.unseen:
            self.unseen = ""
        elif not self.tables:
            if tag in _BLOCKS:
                self.page.end(tag)
        elif tag == "table":
            self.end_table()
        elif tag in ("td", "th", "tr", "caption"):
            self.tables[-1].filling = None
        elif tag in _BLOCKS and (words := self.tables[-1].filling) and words.prose:
            words.prose.end(tag)

    def handle_data(self, data: str) -> None:
        if self.unseen:
            return
        if not self.tables:
            self.page.add(data, self.here())
        elif words := self.tables[-1].filling:
            words.add(data, self.here())

    def end_table(self) -> None:
        """Old sites lay a page out as a table, so a cell that holds a list is read as a page too."""
        table = self.tables.pop()
        self.page.blocks.append(Table(table.line, _spread(table.rows), table.caption.text()))
        for prose in (cell.words.prose for row in table.rows for cell in row):
            if prose and prose.has_list:
                prose.end_paragraph()
                self.page.blocks += prose.blocks

    def close(self) -> None:
        super().close()
        self.page.end_paragraph()
        while self.tables:
            self.end_table()


def _spread(rows: list[list[_Cell]]) -> Rows:
    """A cell that spans others leaves them blank."""
    spread: Rows = []
    covered_until: dict[int, int] = {}  # for each column, the first row that no cell above reaches
    for number, cells in enumerate(rows):
        row: list[Text] = []
        for cell in cells[:WIDEST]:
            while len(row) < WIDEST and covered_until.get(len(row), 0) > number:
                row.append(BLANK)
            for column in range(len(row), len(row) + cell.across):
                covered_until[column] = number + cell.down
            row += [cell.words.text(), *[BLANK] * (cell.across - 1)]
        spread.append(row)
    return spread


def _number(values: dict[str, str], name: str) -> int | None:
    value = values.get(name, "")
    return int(value) if re.fullmatch("[0-9]{1,4}", value) else None


def _past_spaces(piece: str, at: Location) -> Location:
    *whole_lines, spaces = piece[: len(piece) - len(piece.lstrip())].split("\n")
    column = 1 if whole_lines else at.column
    return Location(at.source, at.line + len(whole_lines), column + len(spaces))
