"""Facing pages: their margins, running heads and numbers."""

from typing import NamedTuple

from kit.drawing import Box, Item, Path, line
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic
from kit.typeset.theme import ResolvedTheme
from kit.units import MM, Size

_POCKET_WIDTH = 120 * MM
_POCKET_ZOOM = 0.82


class Spread(NamedTuple):
    """Mirrored margins. The text keeps half an inch from every edge, as book printers ask."""

    size: Size
    inner: float = 17 * MM
    outer: float = 14 * MM
    top: float = 20 * MM
    bottom: float = 19.5 * MM
    zoom: float = 1.0  # the scale at which the text is set

    @staticmethod
    def of(size: Size, shop: bool) -> "Spread":
        """A pocket book has smaller type and, printed at home, smaller margins."""
        if size.width > _POCKET_WIDTH:
            return Spread(size)
        if shop:
            return Spread(size, 13 * MM, 13 * MM, zoom=_POCKET_ZOOM)
        return Spread(size, 11 * MM, 10 * MM, 16 * MM, 15 * MM, _POCKET_ZOOM)

    def frame(self, page: int) -> Box:
        width, height, _ = self.size
        left = self.inner if page % 2 else self.outer
        return Box(left, self.top, width - self.inner - self.outer, height - self.top - self.bottom)

    def margin_items(self, page: int, head: str, theme: ResolvedTheme) -> list[Item]:
        """A page's running head, if it has one, and its number."""
        frame, small, folio = self.frame(page), theme.style("running head"), theme.style("folio")
        small, folio = (style.but(size=style.size * self.zoom) for style in (small, folio))
        edge, align = (frame.x + frame.width, "right") if page % 2 else (frame.x, "left")
        items: list[Item] = [*folio.runs(str(page), edge, frame.y + frame.height + 5.9 * MM, align)]
        if head:
            rule = frame.y - 9
            items += small.runs(shorten(typographic(head), small, frame.width), edge, rule - 4, align)
            items.append(
                Path(line((frame.x, rule), (frame.x + frame.width, rule)), None, theme.colour("hairline"))
            )
        return items

    def notes(self, page: int, theme: ResolvedTheme) -> list[Item]:
        """A page for notes, where the count of pages needs making up."""
        frame, heading = self.frame(page), theme.style("heading")
        items: list[Item] = [*heading.runs(theme.say("Notes"), frame.x, frame.y + heading.baseline)]
        for y in range(int(frame.y) + 44, int(frame.y + frame.height), 22):
            items.append(Path(line((frame.x, y), (frame.x + frame.width, y)), None, theme.colour("hairline")))
        return [*items, *self.margin_items(page, "", theme)]
