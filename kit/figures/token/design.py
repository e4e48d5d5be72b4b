"""What a face shows, and the parts from which every shape of token is made."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kit.assets import icons
from kit.drawing import Box, Group, Item, Outline, Path, Run, circle, fit_symbol, polygon, rectangle
from kit.figures.art.gallery import Gallery
from kit.figures.emblems import outlined
from kit.model.keys.values import NamedFile
from kit.typeset.paragraph import Lines, plain_paragraph
from kit.typeset.styles import Style
from kit.typeset.theme import ResolvedTheme
from kit.units import Size

# A label is at least the first size wherever it can be, and never less than the second.
READABLE, SMALLEST = 7.0, 4.5
# Inside an outlined icon, so that it still reads as a shape in low ink.
_SHADE = "#dddddd"


class Slot(NamedTuple):
    """Where text that varies goes: the middle of its baseline."""

    x: float
    y: float
    style: Style

    def runs(self, text: str, x: float = 0, y: float = 0) -> list[Run]:
        x, y = self.x + x, self.y + y
        return [Run(x + run.x, y, run.text, run.pen, run.stretch) for run in _centred(text, self.style)]


@lru_cache(maxsize=4096)
def _centred(text: str, style: Style) -> list[Run]:
    return style.runs(text, 0, 0, "centre")


class Art(NamedTuple):
    """A face without its ground."""

    items: list[Item]
    number: Slot | None = None
    table: Slot | None = None


class Design(NamedTuple):
    """`number` and `table` are the widest that it must hold, or empty."""

    label: str
    value: str
    icon: str
    picture: NamedFile | None
    colour: str
    number: str
    table: str
    mirrored: bool = False  # its picture faces the other way, as on the back of a standee

    @property
    def pictured(self) -> bool:
        return bool(self.value or self.icon or self.picture)


def token_outline(form: str, size: Size, grow: float = 0) -> Outline:
    """The edge of a token, or a line `grow` outside it."""
    x, y, r = size.width / 2, size.height / 2, size.width / 2 + grow
    if form == "round":
        return circle(x, y, r)
    if form == "hex":
        h = r / 3**0.5
        return polygon(
            (x, y - 2 * h), (x + r, y - h), (x + r, y + h), (x, y + 2 * h), (x - r, y + h), (x - r, y - h)
        )
    return rectangle(*Box(0, 0, size.width, size.height).inset(-grow))


def rim(size: Size) -> float:
    """How far all text stays from the cut, so that scissors may wander."""
    side = min(size.width, size.height)
    return min(side * 0.075, 2.2 + side * 0.022)


def sizes(largest: float, least: float = SMALLEST) -> Iterator[float]:
    least = max(least, SMALLEST)
    size = max(largest, least)
    while size > least:
        yield round(size, 2)
        size -= max(0.25, size * 0.05)
    yield least


def wrapped(text: str, style: Style, width: float) -> Lines | None:
    """None if a word would have to be broken."""
    paragraph = plain_paragraph(text, style)
    if paragraph.least - style.space > width and "-" not in text:
        return None
    lines = paragraph.lay(width)
    whole = "".join(lines.text.words) == "".join(paragraph.words)
    breaks = len(lines.text.words) - len(paragraph.words)
    hyphens = sum(word.endswith("-") for word in lines.text.words)
    return lines if whole and breaks <= hyphens and lines.widest <= width + 0.02 else None


class Painter:
    def __init__(self, design: Design, theme: ResolvedTheme, gallery: Gallery) -> None:
        self.design, self.theme, self.gallery = design, theme, gallery
        self.tone = theme.tone(design.colour)
        self.pale, self.dark = theme.colour("paper"), theme.colour("ink")
        self.trim = None if theme.low_ink else theme.colour("ornament")

    def style(self, size: float, colour: str = "", capitals: bool = False) -> Style:
        return self.theme.style("label").but(
            size=size,
            colour=colour or self.tone.on,
            bold=True,
            align="centre",
            leading=1.05,
            capitals=capitals,
        )

    def slot(self, sample: str, box: Box, colour: str = "") -> Slot | None:
        """For text as large as fits, with its capitals in the middle of the box."""
        if not sample:
            return None
        unit = self.style(10, colour)
        size = 10 * min(box.height / unit.cap_height, box.width / max(unit.width(sample), 1))
        style = self.style(round(size, 1), colour)
        return Slot(box.x + box.width / 2, box.y + (box.height + style.cap_height) / 2, style)

    def window(self, edge: Outline, whole: Box, inner: Box, weight: float) -> list[Item]:
        """A pale opening. A photograph fills it; other art stands in `inner`."""
        picture = self.design.picture
        border = Path(edge, None, self.trim or self.tone.line, weight if self.trim else 0.4)
        if picture and not self.design.value and not self.gallery.is_cutout(picture):
            art = Group(self._facing(self.gallery.draw(picture, whole, cover=True), whole), clip=edge)
            return [Path(edge, self.pale), art, border]
        return [border._replace(fill=self.pale), *self.emblem(inner, self.dark)]

    def emblem(self, box: Box, colour: str) -> list[Item]:
        """Its picture or icon, its value, or the one beside the other."""
        value, items = self.design.value, list[Item]()
        if value:
            room = box
            if self.design.icon or self.design.picture:
                room = Box(box.x, box.y + box.height * 0.58, box.width, box.height * 0.42)
                box = box._replace(height=box.height * 0.54)
            slot = self.slot(value, room.inset(min(room.width, room.height) * 0.1), colour)
            items += slot.runs(value) if slot else []
        art: list[Item] = []
        if self.design.picture:
            art = self.gallery.draw(self.design.picture, box)
        elif icon := self.design.icon:
            art = [fit_symbol(icons.symbol(icon), box, _SHADE if self.theme.low_ink else colour)]
            art += outlined(icon, box, colour) if self.theme.low_ink else []
        return items + self._facing(art, box)

    def _facing(self, art: list[Item], box: Box) -> list[Item]:
        return [Group(art, (-1, 0, 0, 1, 2 * box.x + box.width, 0))] if self.design.mirrored else art

    def tag(self, sample: str, x: float, y: float, size: float) -> tuple[list[Item], Slot | None]:
        """A lozenge centred on a point, which stands out on any art, and its slot."""
        if not sample:
            return [], None
        style = self.style(round(size, 1))
        width, height = self.tag_width(sample, size), size * 1.2
        shape = rectangle(x - width / 2, y - height / 2, width, height, height / 2)
        edge = self.tone.line if self.theme.low_ink else self.pale
        return [Path(shape, self.tone.solid, edge, 0.3 + size / 50)], Slot(x, y + style.cap_height / 2, style)

    def tag_width(self, sample: str, size: float) -> float:
        return max(size * 1.2, self.style(round(size, 1)).width(sample) + size * 0.6) if sample else 0.0
