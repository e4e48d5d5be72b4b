"""The HTML that a chapter's blocks may be: comments, which do not print, and simple tables."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

_TABLE = re.compile(r"<table[\s>]", re.IGNORECASE)
_TABLE_END = re.compile(r"</table\s*>", re.IGNORECASE)
_WIDEST_SPAN = 50
_LONGEST_TABLE = 2000  # lines; each <table> that is never closed costs a search this long


def html_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "comment", _comment, {"alt": ["paragraph", "blockquote", "list"]})
    parser.block.ruler.before("table", "html_table", _table, {"alt": ["paragraph"]})


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A comment that starts a line may hold empty lines. One that is never closed is only text."""
    first = state.bMarks[start] + state.tShift[start]
    if not state.src.startswith("<!--", first):
        return False
    if "last comment" not in state.env:
        state.env["last comment"] = state.src.rfind("-->")
    if state.env["last comment"] < first:
        return False
    close = state.src.find("-->", first) + len("-->")
    last = start + state.src.count("\n", first, close)
    rest = state.src[close : state.eMarks[last]]
    # Within one paragraph, it is left out with the paragraph's other comments.
    if last >= end or ((silent or rest.strip()) and not any(map(state.isEmpty, range(start, last)))):
        return False
    if not silent:
        _push_paragraph(state, rest, last)
        state.line = last + 1
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = state.bMarks[start] + state.tShift[start]
    if not _TABLE.match(state.src, first):
        return False
    close = _TABLE_END.search(state.src, first, state.eMarks[min(end, start + _LONGEST_TABLE) - 1])
    if not close:
        return False
    last = start + state.src.count("\n", first, close.end())
    typed = state.getLines(start, last + 1, state.blkIndent, False)
    table, rest = _TABLE_END.split(typed, maxsplit=1)
    reader = _TableReader()
    reader.feed(
        table.replace("<![", "&lt;![")
    )  # html.parser raises on a marked section that it does not know
    reader.close()
    if not reader.is_simple or not any(reader.rows):
        return False
    if not silent:
        _push_paragraph(state, f"<b>{reader.caption.text}</b>" if reader.caption.text else "", start)
        _push_table(state, reader.grid(), start)
        _push_paragraph(state, rest, last)
        state.line = last + 1
    return True


@dataclass
class _Cell:
    head: bool = False
    across: int = 1
    down: int = 1
    align: str = ""
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.parts).split()).removeprefix("<br>")


class _TableReader(HTMLParser):
    """Each cell keeps what was typed in it, to be read as any other line of the chapter."""

    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.rows: list[list[_Cell]] = []
        self.caption = _Cell()
        self._cell: _Cell | None = None
        self._tables = 0
        self._stray_text = False

    @property
    def is_simple(self) -> bool:
        return self._tables == 1 and not self._stray_text

    def grid(self) -> list[list[_Cell]]:
        """A cell that spans others leaves them blank."""
        rows: list[list[_Cell]] = []
        spanned_until: dict[int, int] = {}
        for number, cells in enumerate(filter(None, self.rows)):
            row: list[_Cell] = []
            for cell in cells:
                while spanned_until.get(len(row), 0) > number:
                    row.append(_Cell(cell.head))
                spanned_until |= dict.fromkeys(range(len(row), len(row) + cell.across), number + cell.down)
                row += [cell, *[_Cell(cell.head)] * (cell.across - 1)]
            rows.append(row)
        return rows

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "table":
            self._tables += 1
        elif tag == "caption":
            self._cell = self.caption
        elif tag == "tr":
            self.rows.append([])
            self._cell = None
        elif tag in ("td", "th"):
            across, down = (_span(given.get(name, "")) for name in ("colspan", "rowspan"))
            self._cell = _Cell(tag == "th", across, down, given.get("align", "").lower())
            self.rows = self.rows or [[]]
            self.rows[-1].append(self._cell)
        elif tag == "p":
            self.handle_data("<br>")
        elif tag not in ("thead", "tbody", "tfoot", "colgroup", "col"):
            self.handle_data(self.get_starttag_text() or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "caption", "thead", "tbody", "tfoot", "colgroup"):
            self._cell = None
        elif tag != "p":
            self.handle_data(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self._cell:
            self._cell.parts.append(data)
        elif data.strip():
            self._stray_text = True

    def handle_entityref(self, name: str) -> None:
        """The parser calls this for the D of D&D too, so the semicolon is kept only if it was typed."""
        line, column = self.getpos()
        self.handle_data(f"&{name}" + ";" * self._lines[line - 1].startswith(";", column + len(name) + 1))

    def handle_charref(self, name: str) -> None:
        self.handle_data(f"&#{name};")

    def feed(self, data: str) -> None:
        self._lines = data.split("\n")
        super().feed(data)


def _span(value: str) -> int:
    return min(int(value), _WIDEST_SPAN) if re.fullmatch("[1-9][0-9]{0,3}", value) else 1


def _push_words(state: StateBlock, kind: str, content: str, line: int, align: str = "") -> None:
    opening = state.push(f"{kind}_open", "", 1)
    opening.map = [line, line + 1]
    if align:
        opening.attrSet("style", f"text-align:{align}")
    state.push("inline", "", 0).content = content
    state.push(f"{kind}_close", "", -1)


def _push_paragraph(state: StateBlock, content: str, line: int) -> None:
    if content.strip():
        _push_words(state, "paragraph", content.strip(), line)


def _push_table(state: StateBlock, rows: list[list[_Cell]], line: int) -> None:
    """The same tokens as a table of Markdown's gives."""
    heads = next((number for number, row in enumerate(rows) if not all(cell.head for cell in row)), 0)
    state.push("table_open", "", 1)
    for part, part_rows in (("thead", rows[:heads]), ("tbody", rows[heads:])):
        state.push(f"{part}_open", "", 1)
        for row in part_rows:
            state.push("tr_open", "", 1)
            for cell in row:
                bold = cell.head and cell.text and part == "tbody"
                _push_words(state, "td", f"<b>{cell.text}</b>" if bold else cell.text, line, cell.align)
            state.push("tr_close", "", -1)
        state.push(f"{part}_close", "", -1)
    state.push("table_close", "", -1)
