"""Round and hexagonal faces: a label that curves round a window or, failing that, straight lines."""

import math
from collections.abc import Iterator

from kit.drawing import Box, Item, Outline, Path, circle, joined, pairs
from kit.figures.token.design import READABLE, SMALLEST, Art, Painter, rim, sizes, wrapped
from kit.typeset.blocks import drawn
from kit.typeset.paragraph import Lines
from kit.typeset.styles import Style
from kit.units import Size

# How far round a label may go, in radians: alone, and on each side when it takes both.
_WHOLE, _HALF = math.radians(205), math.radians(158)
_LEAST_RADIUS = 21.0


class Coin:
    def __init__(self, painter: Painter, size: Size) -> None:
        self.painter, self.design = painter, painter.design
        self.x, self.y, self.radius = size.width / 2, size.height / 2, size.width / 2
        self.rim = rim(size)
        self.reach = self.radius - self.rim
        self.largest = max(READABLE, 8.5 * (self.radius / 35.4) ** 0.85)

    def art(self) -> Art | None:
        """The first layout that holds the label at a size that reads well, or else at any size."""
        for least in (min(READABLE - 0.5, self.radius * 0.3), SMALLEST):
            for layout in (self._worded, self._curved, self._stacked):
                if art := layout(least):
                    return art
        return None

    def _disc(self, radius: float) -> list[Item]:
        lift = radius * 0.1 * bool(self.design.table)
        inner = self._square(radius * (0.69 if self.design.picture else 0.75) - lift)
        edge, weight = circle(self.x, self.y, radius), self.radius / 40
        return self.painter.window(edge, self._square(radius), inner._replace(y=inner.y - lift), weight)

    def _square(self, half: float) -> Box:
        return Box(self.x - half, self.y - half, 2 * half, 2 * half)

    def _worded(self, least: float) -> Art | None:
        """With nothing else to show, the label is the emblem."""
        if self.design.pictured or self.design.number or self.radius < _LEAST_RADIUS:
            return None
        radius, painter = self.reach - self.radius * 0.1, self.painter
        size = self.largest * 0.7
        tag, table = painter.tag(self.design.table, self.x, self.y + self.reach - size * 0.7, size)
        for size in sizes(self.radius * 0.5, least):
            for lines in self._wrappings(painter.style(size, painter.tone.line), radius):
                clear = not tag or lines.height / 2 < self.reach - self.largest
                if clear and math.hypot(lines.widest, lines.height - size * 0.3) / 2 <= radius * 0.9:
                    words = drawn(lines, self.x - lines.width / 2, self.y - lines.height / 2)
                    return Art([*self._disc(radius), *words, *tag], None, table)
        return None

    def _wrappings(self, style: Style, radius: float) -> Iterator[Lines]:
        for share in (1.9, 1.7, 1.45, 1.2):
            if lines := wrapped(self.design.label, style, radius * share):
                yield lines

    def _curved(self, least: float) -> Art | None:
        if self.radius < _LEAST_RADIUS:
            return None
        words = self.design.label.split()
        for size in sizes(self.largest, least):
            style = self.painter.style(size, capitals=True)
            inside = self.reach - style.cap_height
            if style.width(" ".join(words)) <= _WHOLE * (inside + style.cap_height * 0.35):
                return self._ringed(style, "", " ".join(words))
            halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, min(len(words), 20))]
            if halves and size <= self.largest * 0.93:
                over, under = min(halves, key=lambda half: max(map(style.width, half)))
                if max(style.width(over), style.width(under)) <= _HALF * (inside + style.cap_height * 0.35):
                    return self._ringed(style, over, under)
        return None

    def _ringed(self, style: Style, over: str, under: str) -> Art:
        painter, design = self.painter, self.design
        band = self.largest * 0.66
        middle, radius = (self.reach - band / 2, self.reach - band - self.rim * 0.7)
        if not (design.label or design.number):
            radius = self.reach - self.radius * 0.06
        curves = [self._arc(over, style, middle, -1), self._arc(under, style, middle, 1)]
        items = [*self._searchable(style), *self._disc(radius), Path(joined(curves), style.colour)]
        number = None
        if not design.pictured:
            room = Box(self.x - radius * 0.72, self.y - radius * 0.42, radius * 1.44, radius * 0.84)
            number = painter.slot(design.number or design.label[:1], room, painter.dark)
            if number and not design.number:
                items, number = [*items, *number.runs(design.label[:1])], None
        elif over:
            tag, number = painter.tag(design.number, self.x, self.y - radius * 0.76, self.largest * 0.85)
            items += tag
        elif design.number:
            width = self.radius * 0.66
            top = Box(self.x - width / 2, self.y - middle - band * 0.5, width, band * 1.08)
            number = painter.slot(design.number, top)
        elif design.label and painter.trim:
            dots = [(-0.22, 0.14), (0, 0.24), (0.22, 0.14)]
            studs = (
                circle(self.x + middle * math.sin(a), self.y - middle * math.cos(a), band * r)
                for a, r in dots
            )
            items.append(Path(joined(studs), style.colour))
        tag, table = painter.tag(design.table, self.x, self.y + radius * 0.8, self.largest * 0.68)
        return Art([*items, *tag], number, table)

    def _arc(self, text: str, style: Style, middle: float, side: int) -> Outline:
        """Upright letters along the foot (side 1) or the head (side -1) of a circle."""
        base = middle + side * style.cap_height / 2
        # Letters are spaced where they stand closest, towards the centre.
        pitch = middle - style.cap_height * 0.15
        along, glyphs = -(style.width(text) - style.pen.tracking) / 2, []
        for part, own in style.stretches(text):
            for pair in pairs(part):
                half = own.font.advances[pair[0] + " "] * own.size / 2
                sin, cos = math.sin((along + half) / pitch), math.cos((along + half) / pitch)
                verbs, numbers = own.font.outline(pair[0])
                placed: list[float] = []
                for x, y in zip(numbers[::2], numbers[1::2], strict=True):
                    across, out = x * own.size - half, base + side * y * own.size
                    placed += self.x + out * sin + across * cos, self.y + side * (out * cos - across * sin)
                glyphs.append((verbs, placed))
                along += own.font.advances[pair] * own.size + own.pen.tracking
                along += own.widening * pair[0].isspace()
        return joined(glyphs)

    def _searchable(self, style: Style) -> list[Item]:
        """Letters on a curve cannot be found as words, so the label also lies straight, under the window."""
        ground = self.painter.style(style.size, self.painter.tone.solid)
        label = " ".join(self.design.label.split())
        size = round(min(style.size, style.size * 1.9 * self.reach / max(ground.width(label), 1)), 1)
        return [*ground.but(size=size).runs(label, self.x, self.y + size * 0.3, "centre")] if label else []

    def _stacked(self, least: float) -> Art | None:
        """Emblem, label and marks one below another, straight on the ground."""
        painter, design, reach = self.painter, self.design, self.reach
        mark = max(SMALLEST, self.radius * (0.24 if design.pictured or design.table else 0.45)) * 0.7
        head, tail = (mark * 1.35 * bool(each) for each in (design.number, design.table))
        for size in sizes(
            min(self.largest, self.radius * 0.36) if design.pictured else self.radius * 0.5, least
        ):
            for share in (1.45, 1.2, 1.0, 0.8, 0.65, 0.5) if design.pictured else (0,):
                for lines in self._wrappings(painter.style(size), reach * 1.05):
                    side = reach * share
                    top = -(head + side + lines.height + tail) / 2
                    below = top + head + side
                    far = max(-below, below + lines.height) - size * 0.2
                    if math.hypot(lines.widest / 2, far) > reach or math.hypot(side * 0.36, top) > reach:
                        continue
                    x, y, wide = self.x, self.y, reach * 0.7
                    emblem = Box(x - side / 2, y + top + head, side, side).inset(side * 0.03)
                    return Art(
                        [
                            *painter.emblem(emblem, painter.tone.on),
                            *drawn(lines, x - lines.width / 2, y + below),
                        ],
                        painter.slot(design.number, Box(x - wide / 2, y + top, wide, mark)),
                        painter.slot(design.table, Box(x - wide / 2, y - top - mark, wide, mark)),
                    )
        return None
