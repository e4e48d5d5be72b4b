"""What a drawn page says, and where: its words, and the groups that carry a thing's name."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.drawing import Box, Drawing, Group, Image, Item, Matrix, Outline, Path, Point, Run, Use, pairs

WORD = re.compile(r"[^\W_]+")
_BROKEN_WORD = re.compile(r"[^\W\d][-‐]$")


class PageWord(NamedTuple):
    text: str  # in lower case
    box: Box
    line: str  # the run of text that holds it


class Region(NamedTuple):
    """A card, a token, or a feature of a map. `words` are those of the page that it holds."""

    label: str
    box: Box
    outlines: list[list[Point]]  # of a feature
    words: range
    outer: str  # the label of the region round it
    is_token: bool
    table: Box | None = None  # of a map: the whole table, though a close-up shows only part
    layout: str = ""  # of a map

    @property
    def is_map(self) -> bool:
        return self.table is not None

    def shows(self, point: Point) -> bool:
        x, y, width, height = self.box
        return x <= point[0] <= x + width and y <= point[1] <= y + height


class PageWords(NamedTuple):
    """Places are in points from the corner of the page's bleed."""

    words: list[PageWord]  # in the order in which they were set, which is that of reading
    regions: list[Region]


def read_page(page: Drawing) -> PageWords:
    reader = _Reader()
    reader.read(page.items, (1, 0, 0, 1, page.bleed, page.bleed), "")
    return reader.found


def letters_on(page: Drawing) -> str:
    """All its text and labels in lower case, with no hyphens."""
    return "".join(_texts(page.items)).casefold().replace("-", "").replace("‐", "")


def _texts(items: Sequence[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Run):
            yield item.text
        elif isinstance(item, Group):
            yield item.label
            yield "" if item.layout is None else "map"  # in any language
            yield from _texts(item.items)
        elif isinstance(item, Use):
            yield from _texts(item.symbol.items)


def box_round(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def corners(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.x + box.width, box.y + box.height)]


def _place(points: Sequence[Point], matrix: Matrix) -> list[Point]:
    a, b, c, d, e, f = matrix
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def _within(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, _, _ = outer
    g, h, i, j, x, y = inner
    [(e, f)] = _place([(x, y)], outer)
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, e, f


def _points(outline: Outline) -> list[Point]:
    numbers = outline[1]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _matrix_of(use: Use) -> Matrix:
    return use.scale, 0, 0, use.scale, use.x, use.y


def _extent(items: Sequence[Item], matrix: Matrix) -> Iterator[Point]:
    for item in items:
        if isinstance(item, Path):
            yield from _place(_points(item.outline), matrix)
        elif isinstance(item, Image):
            yield from _place(corners(item.box), matrix)
        elif isinstance(item, Use):
            size = Box(0, 0, item.symbol.width, item.symbol.height)
            yield from _place(corners(size), _within(matrix, _matrix_of(item)))
        elif isinstance(item, Group):
            inner = _within(matrix, item.matrix) if item.matrix else matrix
            yield from _place(_points(item.clip), inner) if item.clip else _extent(item.items, inner)


def _table(group: Group, matrix: Matrix) -> Box | None:
    """A map's second item is the table's edge."""
    edge = group.items[1] if group.layout is not None and len(group.items) > 1 else None
    return box_round(list(_extent(edge.items, matrix))) if isinstance(edge, Group) and edge.label else None


class _Reader:
    def __init__(self) -> None:
        self.found = PageWords([], [])
        self._symbols_open = 0  # a token's face is a symbol, and a card's is not

    def read(self, items: Sequence[Item], matrix: Matrix, outer: str) -> None:
        for item in items:
            if isinstance(item, Run):
                self._read_run(item, matrix)
            elif isinstance(item, Group):
                self._read_group(item, _within(matrix, item.matrix) if item.matrix else matrix, outer)
            elif isinstance(item, Use):
                self._symbols_open += 1
                self.read(item.symbol.items, _within(matrix, _matrix_of(item)), outer)
                self._symbols_open -= 1

    def _read_group(self, group: Group, matrix: Matrix, outer: str) -> None:
        first = len(self.found.words)
        self.read(group.items, matrix, group.label or outer)
        if group.label and (extent := list(_extent(group.items, matrix))):
            paths = (item for item in group.items if outer and isinstance(item, Path))
            outlines = [_place(_points(path.outline), matrix) for path in paths]
            words = range(first, len(self.found.words))
            region = Region(
                str(group.label),
                box_round(extent),
                outlines,
                words,
                outer,
                self._symbols_open > 0,
                _table(group, matrix),
                group.layout or "",
            )
            self.found.regions.append(region)

    def _read_run(self, run: Run, matrix: Matrix) -> None:
        pen, words, lefts = run.pen, self.found.words, [run.x]
        for pair in pairs(run.text):
            spacing = pen.tracking + (run.stretch if pair[0].isspace() else 0)
            lefts.append(lefts[-1] + pen.font.advances[pair] * pen.size + spacing)
        top, bottom = run.y - pen.size * 0.85, run.y + pen.size * 0.3
        for word in WORD.finditer(run.text):
            box = box_round(_place([(lefts[word.start()], top), (lefts[word.end()], bottom)], matrix))
            text = word[0].casefold()
            if not word.start() and words and _BROKEN_WORD.search(words[-1].line):
                words[-1] = words[-1]._replace(text=words[-1].text + text, line=run.text)
            else:
                words.append(PageWord(text, box, run.text))
