"""The grounds and rules that markup asks for."""

from kit.drawing import Box, Item, Path, joined, line, polygon, rectangle
from kit.typeset.panels import Painter


def ground(fill: str | None, border: str | None = None, bar: str | None = None, radius: float = 0) -> Painter:
    def paint(box: Box) -> list[Item]:
        items: list[Item] = [Path(rectangle(*box, radius), fill, border, 0.6)]
        if bar:
            items.append(Path(rectangle(box.x, box.y, 1.8, box.height), bar))
        return items

    return paint


def underline(colour: str, width: float) -> Painter:
    return lambda box: [
        Path(line((box.x, box.y + box.height), (box.x + box.width, box.y + box.height)), None, colour, width)
    ]


def left_edge(colour: str, width: float) -> Painter:
    return lambda box: [Path(line((box.x, box.y), (box.x, box.y + box.height)), None, colour, width)]


def rule(colour: str, ornament: str = "plain") -> Painter:
    """A line through the middle of its box, perhaps with an ornament at its centre."""

    def paint(box: Box) -> list[Item]:
        x, y, right = box.x + box.width / 2, box.y + box.height / 2, box.x + box.width
        if ornament == "plain":
            return [Path(line((box.x, y), (right, y)), None, colour, 0.6)]
        if ornament == "diamond":
            marks = [
                polygon((x + dx - r, y), (x + dx, y - r), (x + dx + r, y), (x + dx, y + r))
                for dx, r in ((-8, 1.7), (0, 3.2), (8, 1.7))
            ]
        else:
            marks = [
                polygon(
                    (x + dx - 3.5, y + 2), (x + dx - 0.5, y - 2), (x + dx + 3.5, y - 2), (x + dx + 0.5, y + 2)
                )
                for dx in (-6.5, 0, 6.5)
            ]
        halves = joined([line((box.x, y), (x - 13, y)), line((x + 13, y), (right, y))])
        return [Path(halves, None, colour, 0.6), Path(joined(marks), colour)]

    return paint
