"""Paragraphs, lists, tables and boxes, as page markup."""

import re
from collections.abc import Iterator, Sequence

from kit.read.markdown.document import Branch, Document
from kit.read.markdown.placement import BadPlacement, Fenced, Placement, read_fence
from kit.typeset.prose.line_writer import Line, LineWriter, as_text, placement_attributes

_ALIGNS = {"text-align:center": ' align="centre"', "text-align:right": ' align="right"'}
_STARRED = re.compile(r"[^\s*]\*")
_OUT_OF_THE_FLOW = ("left", "right", "page", "opening")


class BlockWriter:
    def __init__(self, text: str, chapter: bool = False) -> None:
        self.document = Document(text, chapter)
        self.lines = LineWriter(self.document)
        self._footnotes: list[Branch] = []
        self._has_starred_word = False

    def one_line(self) -> str:
        return self.lines.write(self.document.text.strip()).markup

    def markup(self, lead: str = "") -> str:
        """`lead` runs in at the start of the first paragraph."""
        text = self.document.text
        if "\n" in text.strip() or self.document.chapter:
            blocks = self._blocks(self.document.blocks())
        else:
            blocks = list(_paragraph(self.lines.write(text.strip()), opens=True))
        blocks += self._footnote_list()
        return "".join(_with_lead(blocks, lead) if lead else blocks)

    def _blocks(self, branches: Sequence[Branch]) -> list[str]:
        blocks: list[str] = []
        for branch in branches:
            if branch.kind == "paragraph":
                opens = not blocks or blocks[-1].startswith(("<h ", "<break"))
                blocks += _paragraph(self._line(branch), opens)
            else:
                blocks.append(self._block(branch))
        return blocks

    def _inside(self, branches: Sequence[Branch]) -> str:
        return "".join(self._blocks(branches))

    def _line(self, branch: Branch) -> Line:
        line = self.lines.write(branch.children[0].token.content)
        if "*" in line.words and _STARRED.search(line.words):
            self._has_starred_word = True
        return line

    def _block(self, branch: Branch) -> str:
        token = branch.token
        match branch.kind:
            case "heading":
                style = "heading" if token.tag in ("h1", "h2") else "subheading"
                return f'<h style="{style}">{self._line(branch).markup}</h>'
            case "bullet_list":
                return self._bullet_list(branch)
            case "ordered_list":
                return self._ordered_list(branch)
            case "table":
                return self._table(branch)
            case "blockquote":
                quoted = self._inside(branch.children)
                return f'<panel bar="ornament" across="8" down="1" below="5">{quoted}</panel>'
            case "alert":
                return self._box(Fenced(token.info.lower(), "", Placement()), branch.children[1:])
            case "container_box":
                return self._box(_fence(token.info), branch.children)
            case "fence" | "code_block":
                return _code(token.content if self.document.chapter else f"{token.info}\n{token.content}")
            case "break":
                return '<break place="wide"/>' if token.info == "page" else "<break/>"
            case "footnote_reference":
                self._footnotes.append(branch)
                return ""
        return '<rule above="4" below="6"/>'

    def _item(self, item: Branch, marker: str = "") -> str:
        if "checked" in item.token.meta:
            marker = "☑" if item.token.meta["checked"] else "☐"
        marked = f' marker="{marker}"' if marker else ""
        return f"<item{marked}>{self._inside(item.children)}</item>"

    def _bullet_list(self, branch: Branch) -> str:
        """A bullet may be a minus, a plus or a note's star. Printed as typed, it is right either way."""
        mark, first = branch.token.markup, branch.children[0].children[:1]
        words = first[0].children[0].token.content if first and first[0].kind == "paragraph" else ""
        is_sign = mark == "+" or re.match(r"\d+ ", words) or (mark == "*" and self._has_starred_word)
        marked = f' marker="{mark.replace("-", "–")}"' if is_sign else ""
        return f"<list{marked}>{''.join(map(self._item, branch.children))}</list>"

    def _ordered_list(self, branch: Branch) -> str:
        # Numbers that are all alike only ask for a list. Any others may be rolls, and print as typed.
        as_typed = len({item.token.info for item in branch.children}) > 1
        items = [self._item(item, f"{item.token.info}." if as_typed else "") for item in branch.children]
        return f'<list start="{branch.token.attrs.get("start", 1)}">{"".join(items)}</list>'

    def _table(self, branch: Branch) -> str:
        rows = []
        for part in branch.children:
            for row in part.children:
                cells = "".join(map(self._cell, row.children))
                if part.kind != "thead":
                    rows.append(f"<tr>{cells}</tr>")
                elif any(cell.children[0].token.content for cell in row.children):
                    rows.append(f'<tr head="yes">{cells}</tr>')
        ruled = ' ruled="yes"' if _is_to_write_in(branch) else ""
        return f'<table style="table" gap="8" above="3" below="6" place="auto"{ruled}>{"".join(rows)}</table>'

    def _cell(self, cell: Branch) -> str:
        align = _ALIGNS.get(str(cell.token.attrs.get("style")), "")
        return f"<td{align}>{self._line(cell).markup}</td>"

    def _box(self, fenced: Fenced, branches: Sequence[Branch]) -> str:
        placed, inside = placement_attributes(fenced.placement), self._inside(branches)
        if not fenced.kind:
            return f"<group{placed}>{inside}</group>"
        title = f'<h style="subheading">{self.lines.write(fenced.title).markup}</h>' if fenced.title else ""
        kind = "" if title else f' kind="{fenced.kind}"'
        return f'<aside{kind}{placed} keep="whole" above="7" below="8">{title}{inside}</aside>'

    def _footnote_list(self) -> list[str]:
        """At the chapter's end. A note that nothing refers to prints too."""
        numbers, notes = self.lines.footnotes, []
        for note in self._footnotes:
            inside = self._inside(note.children)
            notes.append((numbers.setdefault(note.token.meta["label"], len(numbers) + 1), inside))
        items = "".join(f'<item marker="{number}.">{inside}</item>' for number, inside in sorted(notes))
        return (
            ['<rule keep="next" above="9" below="4"/>', f'<list style="small">{items}</list>']
            if items
            else []
        )


def _paragraph(line: Line, opens: bool) -> Iterator[str]:
    """A picture stays with its text: what follows if it `opens` a section, and otherwise what came before."""
    for picture in line.pictures:
        if picture.leads:
            keep = "next" if opens or line.words else "previous"
            yield picture.markup("" if picture.place in _OUT_OF_THE_FLOW else keep)
    if line.words:
        yield f"<p>{line.words}</p>"
    for picture in line.pictures:
        if not picture.leads:
            yield picture.markup("" if picture.place in _OUT_OF_THE_FLOW else "previous")


def _is_to_write_in(table: Branch) -> bool:
    """It has a whole column or a whole row with nothing in it, and few cells that are filled."""
    body = [row for part in table.children if part.kind == "tbody" for row in part.children]
    filled = [[bool(cell.children[0].token.content) for cell in row.children] for row in body]
    has_blank_line = not all(map(any, filled)) or not all(map(any, zip(*filled, strict=False)))
    return has_blank_line and sum(map(sum, filled)) <= 2 / 3 * sum(map(len, filled))


def _with_lead(blocks: list[str], lead: str) -> list[str]:
    first = next((at for at, block in enumerate(blocks) if not block.startswith("<picture")), None)
    if first is None or not blocks[first].startswith("<p>"):
        return [f'<p keep="next">{lead}</p>', *blocks]
    return [*blocks[:first], f"<p>{lead}{blocks[first].removeprefix('<p>')}", *blocks[first + 1 :]]


def _fence(line: str) -> Fenced:
    try:
        return read_fence(line)
    except BadPlacement:  # only in text that the checker does not see, such as a template's
        return Fenced("aside", line, Placement())


def _code(text: str) -> str:
    """Each line by itself, with its indent."""
    lines = []
    for line in text.strip("\n").expandtabs(4).split("\n"):
        words = line.lstrip(" ")
        indent = "\u00a0" * (len(line) - len(words))
        lines.append(f"<p>{indent}{as_text(words)}</p>" if words else '<space height="6"/>')
    return f'<panel fill="panel" style="table" above="3" below="6">{"".join(lines)}</panel>'
