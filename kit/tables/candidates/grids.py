"""Tables and lists alike as grids of text, each with the words round it."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from kit.findings import Source
from kit.read.tree import Text
from kit.tables.candidates.context import Context, Section
from kit.tables.cells import is_roll
from kit.tables.formats.blocks import Block, Paragraph, Rows, Table, Title

_CAPTION = re.compile(r"(?:Table)?: +(.+)")  # Pandoc's
_LABEL = re.compile(r"[*_]{2,3}[^*_]{1,60}[*_]{2,3}:?|[*_]*[0-9]*[^\W\d][0-9]+\b[^.]{0,50}")
_MARKS = r"(?:[*_`(\[ ]|<[a-z]+>)*"
_OPENING_ROLL = re.compile(
    rf"{_MARKS}(?P<roll>(?:[<>≤≥]=? ?)?\d{{1,4}}(?: ?(?:[-–—−~,/]|--|to) ?\d{{1,4}})*(?:\+|[-–−](?!\w))?"
    r"(?: (?:or|and) (?:more|less|higher|lower|above|below|under|over))?)"
    r"(?:(?P<stop> ?[*_`.:：、)\]=→<]| [-–—] )(?![0-9])| )"
)
_INTRO_PARAGRAPHS = 2  # that may stand between a title and the table that it labels


class Form(Enum):
    TABLE = auto()
    NUMBERED = auto()  # a list whose markers are its rolls
    BULLETS = auto()
    LINES = auto()  # paragraphs, or lines of one, that open with a roll
    TITLES = auto()  # titles that do


class Grid(NamedTuple):
    form: Form
    rows: Rows
    context: Context


def grids_of(blocks: Sequence[Block], source: Source) -> list[Grid]:
    outline = _Outline(source.path.stem)
    for index, block in enumerate(blocks):
        if isinstance(block, Title):
            outline.add_title(block)
        elif isinstance(block, Table):
            outline.add_table(block, _caption_below(blocks[index + 1 : index + 3]))
        else:
            outline.add_paragraph(block)
    return outline.grids


def _caption_below(following: Sequence[Block]) -> str:
    """A caption that stands between two tables is the second's."""
    if not following or not isinstance(following[0], Paragraph) or isinstance(following[-1], Table):
        return ""
    caption = _CAPTION.match(following[0].lines[0])
    return caption[1] if caption else ""


class _Outline:
    """Follows a file from top to bottom."""

    def __init__(self, file_name: str) -> None:
        self.grids: list[Grid] = []
        self.section = Section("", prose=[file_name.replace("-", " ")])
        self.above: list[str] = []  # the paragraphs since the last title, table or row
        self.is_first = True  # no table or list of rolls has yet stood under this title
        self.is_code = False
        self.lists: dict[int, Grid] = {}  # those still open, by depth
        self.title_lists: dict[int, Grid] = {}  # by level

    def add_title(self, title: Title) -> None:
        self.lists, self.is_code = {}, False
        row = _OPENING_ROLL.match(title.text)
        deepest = title.level if row else title.level - 1
        self.title_lists = {level: grid for level, grid in self.title_lists.items() if level <= deepest}
        if row:
            if title.level not in self.title_lists:
                self.title_lists[title.level] = self._start(Form.TITLES)
            self.title_lists[title.level].rows.append([title.text.part(*row.span("roll"))])
        parent = self.section
        while parent.parent and parent.level >= title.level:
            parent = parent.parent
        self.section, self.above, self.is_first = Section(title.text, title.level, parent), [], True

    def add_table(self, table: Table, caption_below: str) -> None:
        self.is_code = table.is_code
        context = self._context(paragraphs=2)
        above = self.above[-1] if self.above else ""
        caption = table.caption or ("" if _CAPTION.match(above) else caption_below)
        self.grids.append(Grid(Form.TABLE, table.rows, context._replace(label=caption or context.label)))
        self.lists, self.above, self.is_first = {}, [], False

    def add_paragraph(self, paragraph: Paragraph) -> None:
        self.is_code = paragraph.is_code
        self.section.prose += paragraph.lines
        depth, (first, *others) = paragraph.depth, paragraph.lines
        if paragraph.marker:
            self._add_row(Form.NUMBERED, depth, paragraph.marker)
        elif paragraph.marker is not None:
            opening = _OPENING_ROLL.match(first)
            self._add_row(Form.BULLETS, depth, first.part(*opening.span("roll")) if opening else first)
            depth += 1
        elif not self._add_line(first, depth):
            self._close_lists(depth)
        self.above.append(first)
        for line in others:
            if not self._add_line(line, depth) and len(self.above[-1]) < 2000:
                self.above[-1] += f" {line}"

    def _add_line(self, line: Text, depth: int) -> bool:
        """Whether it is a row. Markdown takes `2-3. Fog` for more of the item above; a reader does not."""
        opening = _OPENING_ROLL.match(line)
        if not opening or not is_roll(opening["roll"]):
            return False
        current = self.lists.get(depth)
        if current and current.form is Form.NUMBERED and not opening["stop"]:
            # It may be the wrapped text of an item, unless it is the very number that comes next.
            last = current.rows[-1][0]
            if not (last.isdecimal() and opening["roll"] == str(int(last) + 1)):
                return False
        self._add_row(Form.LINES, depth, line.part(*opening.span("roll")))
        return True

    def _add_row(self, form: Form, depth: int, roll: Text) -> None:
        self._close_lists(depth + 1)
        current = self.lists.get(depth)
        if not current or (current.form is Form.BULLETS) != (form is Form.BULLETS):
            current = self.lists[depth] = self._start(form)
            self.is_first = self.is_first and not is_roll(roll)
        current.rows.append([roll])

    def _close_lists(self, depth: int) -> None:
        self.lists = {outer: grid for outer, grid in self.lists.items() if outer < depth}

    def _start(self, form: Form) -> Grid:
        self.grids.append(Grid(form, [], self._context(paragraphs=1)))
        return self.grids[-1]

    def _context(self, paragraphs: int) -> Context:
        last = self.above[-1] if self.above else ""
        label = ""
        if caption := _CAPTION.match(last):
            label = caption[1]
        elif _LABEL.fullmatch(last):
            label = last
        elif self.is_first and len(self.above) <= _INTRO_PARAGRAPHS:
            label = self.section.title
        return Context(self.section, label, " ; ".join(self.above[-paragraphs:]), self.is_code)
