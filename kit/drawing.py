"""What both back ends draw. Lengths are points; the origin is top left, and y runs down."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import add
from pathlib import Path as FilePath
from typing import Literal, NamedTuple, Protocol

from kit.memo import Memo

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# Verbs and their numbers: M and L take a point, C takes three, and Z closes.
Outline = tuple[str, Sequence[float]]

# Colours are "#rrggbb". Inside a symbol, this fill takes the colour of each use.
INHERIT = "inherit"

_KAPPA = 0.5522847498


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class FontFace(Protocol):
    """What a back end needs of a font. Measures are in ems."""

    path: FilePath
    # For each of a word's `pairs`, how far the pen moves after the first character, with kerning.
    advances: Memo[str, float]

    def has(self, character: str) -> bool: ...

    def outline(self, character: str) -> Outline: ...

    def __hash__(self) -> int: ...


def pairs(word: str) -> Iterator[str]:
    """Each character with the one after it. The last is followed by a space."""
    return map(add, word, word[1:] + " ")


@dataclass(frozen=True, eq=False)
class Pen:
    """A font at a size, in a colour. Pens compare by identity, so take them from a `Style`."""

    font: FontFace
    size: float
    colour: str
    tracking: float = 0.0


class Run(NamedTuple):
    """Text in one pen, from a point on its baseline. `stretch` widens each space."""

    x: float
    y: float
    text: str
    pen: Pen
    stretch: float = 0.0
    follows: bool = False  # it starts just where the run before it ends


class Path(NamedTuple):
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.5
    dash: tuple[float, ...] = ()
    even_odd: bool = False
    rounded: bool = False  # round caps and joins


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A PNG or JPEG file's bytes. It is embedded once, however often it is shown."""

    data: bytes
    format: str  # "png" or "jpeg"
    width: int
    height: int


class Image(NamedTuple):
    bitmap: Bitmap
    box: Box


class Tag:
    """A part of a document as it is read aloud. `role` is one of PDF's: P, H2, TD, Figure and so on.

    Tags compare by identity. A table and its rows list their `parts`, since an empty cell is never drawn.
    """

    __slots__ = ("description", "parent", "parts", "role")

    def __init__(self, role: str, parent: "Tag | None" = None, description: str = "") -> None:
        self.role, self.parent, self.description = role, parent, description
        self.parts: Sequence[Tag] = ()


# Roles of our own: a table cell that heads its column, and one that heads its row.
COLUMN_HEAD, ROW_HEAD = "column head", "row head"


class Passage(NamedTuple):
    """The text from here to the next passage belongs to this tag. Text with no tag is only decoration.

    `part` tells apart the pieces of a tag's text. One drawn again, as a table's head is, is read once.
    """

    tag: Tag | None
    part: int = 0


END_OF_PASSAGE = Passage(None)


class Group(NamedTuple):
    """`clip` is in the items' own coordinates. `label` names the group in an SVG.

    With a `passage`, all that it draws is one figure, which is read by its tag's description.
    """

    items: Sequence["Item"]
    matrix: Matrix | None = None
    clip: Outline | None = None
    label: str = ""
    passage: Passage | None = None
    layout: str | None = None  # of a map, the name of the layout that it draws; blank if that has none


@dataclass(frozen=True, eq=False)
class Symbol:
    """Art that is stored once and used often. Nothing shows beyond `spill` outside its size."""

    width: float
    height: float
    items: Sequence["Item"]
    spill: float = 0.0


class Use(NamedTuple):
    symbol: Symbol
    x: float
    y: float
    scale: float = 1.0
    fill: str | None = None


class Link(NamedTuple):
    """It leads to the anchor named `target`, or else to a web `address`. Its words are the run after it."""

    box: Box
    target: str
    mention: int = 0  # tells one reference from another to the same target
    address: str = ""
    tag: Tag | None = None


class Anchor(NamedTuple):
    """Where links to `name` land. With a title it is also a bookmark."""

    x: float
    y: float
    name: str
    title: str = ""
    level: int = 0


class PdfFragment(NamedTuple):
    """Items already written as PDF operators, so that they can pass between processes. Links are left out.

    `passages` has one for each stretch that is marked to be read. It is None if the operators have no marks.
    """

    operators: str
    fonts: dict[str, FilePath]
    forms: "dict[str, Form | Bitmap]"
    passages: list[Passage] | None = None


class Form(NamedTuple):
    """A symbol, cast."""

    bounds: tuple[float, float, float, float]
    inside: PdfFragment


Item = Run | Path | Image | Group | Use | Link | Anchor | Passage | PdfFragment


class Drawing(NamedTuple):
    """A figure or a page. With `bleed`, art runs that far outside the size, which is then the trim."""

    width: float
    height: float
    items: Sequence[Item]
    bleed: float = 0.0
    bound: Literal["", "left", "right"] = ""  # a page's edge that is in the binding, and has no bleed
    art: "Drawing | None" = None  # of a sheet that may be shared: the band across it that is in use


def moved(items: Sequence[Item], x: float, y: float, degrees: float = 0, scale: float = 1) -> Group:
    """The items scaled and turned clockwise about their origin, which then goes to (x, y)."""
    cos = round(math.cos(math.radians(degrees)), 9) * scale
    sin = round(math.sin(math.radians(degrees)), 9) * scale
    return Group(items, (cos, sin, -sin, cos, x, y))


def marks(items: Sequence[Item]) -> Iterator[Link | Anchor]:
    """The links and anchors, each placed where its groups take it."""
    for item in [each for each in items if type(each) in (Link, Anchor, Group)]:
        if isinstance(item, (Link, Anchor)):
            yield item
        elif isinstance(item, Group):
            for mark in marks(item.items):
                if item.passage and isinstance(mark, Link):
                    mark = mark._replace(
                        tag=Tag("Link", item.passage.tag, mark.tag.description if mark.tag else "")
                    )
                yield _transform_mark(mark, item.matrix) if item.matrix else mark


def _transform_mark(mark: Link | Anchor, matrix: Matrix) -> Link | Anchor:
    a, b, c, d, e, f = matrix
    x, y, width, height = mark.box if isinstance(mark, Link) else (mark.x, mark.y, 0, 0)
    x, y = a * x + c * y + e, b * x + d * y + f
    if isinstance(mark, Anchor):
        return mark._replace(x=x, y=y)
    across, down = a * width + c * height, b * width + d * height
    return mark._replace(box=Box(min(x, x + across), min(y, y + down), abs(across), abs(down)))


def fit_symbol(symbol: Symbol, box: Box, fill: str | None = None) -> Use:
    """The symbol as large as fits, in the middle of the box."""
    scale = min(box.width / symbol.width, box.height / symbol.height)
    x = box.x + (box.width - symbol.width * scale) / 2
    return Use(symbol, x, box.y + (box.height - symbol.height * scale) / 2, scale, fill)


def line(*points: Point) -> Outline:
    return "M" + "L" * (len(points) - 1), [value for point in points for value in point]


def polygon(*points: Point) -> Outline:
    verbs, numbers = line(*points)
    return verbs + "Z", numbers


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    right, bottom = x + width, y + height
    if not radius:
        return "MLLLZ", (x, y, right, y, right, bottom, x, bottom)
    r = min(radius, width / 2, height / 2)
    k = r * (1 - _KAPPA)
    return "MLCLCLCLCZ", (
        *(x + r, y, right - r, y, right - k, y, right, y + k, right, y + r),
        *(right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom),
        *(x + r, bottom, x + k, bottom, x, bottom - k, x, bottom - r),
        *(x, y + r, x, y + k, x + k, y, x + r, y),
    )


def circle(x: float, y: float, r: float) -> Outline:
    k = r * _KAPPA
    return "MCCCCZ", (
        *(x + r, y, x + r, y + k, x + k, y + r, x, y + r),
        *(x - k, y + r, x - r, y + k, x - r, y),
        *(x - r, y - k, x - k, y - r, x, y - r),
        *(x + k, y - r, x + r, y - k, x + r, y),
    )


def joined(outlines: Iterable[Outline]) -> Outline:
    parts = list(outlines)
    return "".join(verbs for verbs, _ in parts), [value for _, numbers in parts for value in numbers]
