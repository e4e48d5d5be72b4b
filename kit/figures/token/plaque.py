"""Square and oblong faces: a window, with the label below it or, on a wide token, beside it."""

from kit.drawing import Box, Item, rectangle
from kit.figures.token.design import READABLE, SMALLEST, Art, Painter, rim, sizes, wrapped
from kit.typeset.blocks import drawn
from kit.typeset.paragraph import Lines
from kit.units import Size

# The share of the face that a label may take from the window: by choice, and at need.
_SHARES = (0.3, 0.45, 0.66)


def plaque(painter: Painter, size: Size) -> Art | None:
    design, side = painter.design, min(size.width, size.height)
    area = Box(0, 0, size.width, size.height).inset(rim(size))
    largest = max(min(READABLE, side * 0.22), 10 * (side / 71) ** 0.85)
    if not (design.pictured or design.number):
        return _worded(painter, area, largest)
    if not design.label:
        return _windowed(painter, area, largest, [])
    gap = rim(size) * 0.45
    for share, least in zip(_SHARES, (READABLE, READABLE - 1, SMALLEST), strict=True):
        if area.width > 1.55 * area.height:
            width = min(area.height, area.width * (0.8 - share * 0.8))
            room = Box(area.x + width + 2 * gap, area.y, area.width - width - 2 * gap, area.height)
            if lines := _fitted(painter, room, max(largest * 1.3, min(side * 0.4, room.width / 7)), least):
                return _windowed(painter, area._replace(width=width), largest, _centred(lines, room))
        elif lines := _fitted(painter, area._replace(height=area.height * share), largest, least):
            height = area.height - lines.height - gap
            words = drawn(lines, area.x, area.y + height + gap)
            return _windowed(painter, area._replace(height=height), largest, words)
    return None


def _fitted(painter: Painter, room: Box, largest: float, least: float, colour: str = "") -> Lines | None:
    for size in sizes(largest, least):
        lines = wrapped(painter.design.label, painter.style(size, colour), room.width)
        if lines and lines.height <= room.height:
            return lines
    return None


def _centred(lines: Lines, room: Box) -> list[Item]:
    return drawn(lines, room.x, room.y + (room.height - lines.height) / 2)


def _worded(painter: Painter, area: Box, largest: float) -> Art | None:
    """With nothing else to show, the label fills the window."""
    side = min(area.width, area.height)
    room = area.inset(side * 0.07)
    marks = largest * 1.05 * bool(painter.design.table)
    room = Box(room.x, room.y + marks, room.width, room.height - marks)
    lines = _fitted(painter, room, side * 0.3, SMALLEST, painter.tone.line)
    return _windowed(painter, area, largest, _centred(lines, room)) if lines else None


def _windowed(painter: Painter, box: Box, largest: float, words: list[Item]) -> Art:
    """The number and the table's mark stand in the upper corners. With no emblem, the number is one."""
    side, design = min(box.width, box.height), painter.design
    corner = design.number if design.pictured else ""
    marks = painter.tag_width(corner, largest * 0.9) + painter.tag_width(design.table, largest * 0.7)
    largest *= min(1, box.width * 0.9 / marks) if marks else 1
    inner = box.inset(side * 0.09)
    drop = min(largest * 0.55, inner.height * 0.2) * bool(marks)
    inner = Box(inner.x, inner.y + drop, inner.width, inner.height - drop)
    items = painter.window(rectangle(*box, side * 0.07), box, inner, 0.3 + side / 100)
    y = box.y + largest * 0.45
    left = box.x + painter.tag_width(corner, largest * 0.9) / 2 - largest * 0.08
    right = box.x + box.width - painter.tag_width(design.table, largest * 0.7) / 2 + largest * 0.08
    first, number = painter.tag(corner, left, y, largest * 0.9)
    number = number or painter.slot(design.number, inner.inset(side * 0.14), painter.dark)
    second, table = painter.tag(design.table, right, y - largest * 0.1, largest * 0.7)
    return Art([*items, *first, *second, *words], number, table)
