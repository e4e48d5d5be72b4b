"""A deck as a few large pictures, each a grid of faces with no gaps, as virtual tabletops take it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kit.drawing import Drawing, Group, Item, rectangle
from kit.outlets.demands import TabletopDemands
from kit.units import INCH, Size


class CardSheet(NamedTuple):
    drawing: Drawing
    across: int
    down: int
    faces: range  # their places in the deck


class CardSheets:
    """Every cell is a whole number of pixels, so that no face shows an edge of its neighbour."""

    def __init__(self, card: Size, demands: TabletopDemands) -> None:
        self.card, self.least = card, demands.least_cards
        sides = card.width, card.height
        fitting = (
            demands.most_pixels / count / side * INCH for count, side in zip(self.least, sides, strict=True)
        )
        self.dpi = min(demands.dpi, math.floor(min(fitting)) - 1)
        self.pixels = [round(side / INCH * self.dpi) for side in sides]
        self.most = [
            min(most, demands.most_pixels // pixels)
            for most, pixels in zip(demands.most_cards, self.pixels, strict=True)
        ]

    def sheets(self, faces: Sequence[Drawing]) -> list[CardSheet]:
        """A short last sheet is smaller."""
        step, made = self.most[0] * self.most[1], []
        for first in range(0, len(faces), step):
            places = range(first, min(first + step, len(faces)))
            down = max(self.least[1], math.ceil(len(places) / self.most[0]))
            across = max(self.least[0], math.ceil(len(places) / down))
            made.append(
                CardSheet(self.grid([faces[place] for place in places], across, down), across, down, places)
            )
        return made

    def grid(self, faces: Sequence[Drawing], across: int, down: int) -> Drawing:
        width, height = (pixels / self.dpi * INCH for pixels in self.pixels)
        card = self.card
        # A hair inside, since a renderer rounds a clip outwards to whole pixels.
        clip = rectangle(0.01, 0.01, card.width - 0.02, card.height - 0.02)
        items: list[Item] = []
        for place, face in enumerate(faces):
            row, column = divmod(place, across)
            matrix = width / card.width, 0, 0, height / card.height, column * width, row * height
            items.append(Group(face.items, matrix, clip))
        return Drawing(across * width, down * height, items)
