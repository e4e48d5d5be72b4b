"""Putting each back behind its front."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.drawing import Box, Drawing, Group, Item, Path, Point, line, moved, rectangle
from kit.model.printing.settings import Settings
from kit.press.sheet import MARGIN
from kit.typeset.theme import ResolvedTheme
from kit.units import Size


class Mirror(NamedTuple):
    """The line about which a sheet is turned over or folded."""

    upright: bool
    at: float

    def box(self, box: Box) -> Box:
        if self.upright:
            return box._replace(x=2 * self.at - box.x - box.width)
        return box._replace(y=2 * self.at - box.y - box.height)

    def place(self, items: Sequence[Item], front: Box, turned: bool = False) -> Group:
        """A back behind the front in this box, so that it is upright when the piece is turned like a page.

        `turned`: the front lies on its side, a quarter turn clockwise.
        """
        x, y, width, height = self.box(front)
        if turned:
            return moved(items, x, y + height, -90) if self.upright else moved(items, x + width, y, 90)
        return moved(items, x, y) if self.upright else moved(items, x + width, y + height, 180)

    def crease(self, area: Box, theme: ResolvedTheme) -> Path:
        x, y, width, height = area
        ends = ((self.at, y), (self.at, y + height)) if self.upright else ((x, self.at), (x + width, self.at))
        return Path(line(*ends), None, theme.colour("ink"), 0.4, (4, 3))


def flip(sheet: Size, settings: Settings) -> Mirror:
    """How a duplex printer turns this sheet over."""
    upright = (sheet.height >= sheet.width) != (settings.backs == "short edge")
    return Mirror(upright, (sheet.width if upright else sheet.height) / 2)


def flip_words(settings: Settings, theme: ResolvedTheme) -> str:
    if settings.backs == "short edge":
        return theme.say("Print on both sides, flipping on the short edge")
    return theme.say("Print on both sides, flipping on the long edge")


def back_page(paper: Size, items: Sequence[Item], offset: Point) -> Drawing:
    """The backs, moved by the printer's offset. What that pushes into the margin could not print anyway."""
    printable = Box(0, 0, paper.width, paper.height).inset(MARGIN)
    return Drawing(paper.width, paper.height, [Group([moved(items, *offset)], clip=rectangle(*printable))])
