"""A booklet's front and back covers, and the title page inside a shop's cover."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.compose.leaves import PageArt
from kit.compose.pages import paper_ground
from kit.drawing import Box, Drawing, Group, Item, Path, moved, rectangle
from kit.figures.emblems import emblazoned, medallion, plate
from kit.model.booklet import Booklet
from kit.model.keys.values import NamedFile
from kit.typeset.blocks import drawn
from kit.typeset.markup import is_empty, number
from kit.typeset.theme import BLACK, WHITE
from kit.units import INCH, Size

_A5_WIDTH = 420.0
_MARGIN = 52.0  # on A5
_SAFE = 0.5 * INCH
_BARCODE = Size(2 * INCH, 1.2 * INCH)  # the room that book printers ask for
_LOGO = Size(110, 40)  # the most, on A5


@dataclass
class Covers:
    """`inset` is how far the art stops short of the edge; less than zero, it is a bleed."""

    booklet: Booklet
    job: Job
    size: Size
    inset: float

    @property
    def _page(self) -> Box:
        return Box(0, 0, self.size.width, self.size.height)

    @property
    def _zoom(self) -> float:
        return self.size.width / _A5_WIDTH

    def side(self, markup: Element) -> Drawing:
        """The markup is <front>, <back> or <inside>."""
        own = self.booklet.own_cover
        art = {"front": own.front, "back": own.back}.get(markup.tag)
        barcode = self._barcode_box() if markup.tag == "back" else None
        items: list[Item] = []
        if art:
            items += PageArt(art, self._description(markup.tag)).draw(self.job.gallery, self.size, self.inset)
        if (own.title or not art) and (markup.attrib or not is_empty(markup)):
            items += self._design(markup, barcode, on_art=bool(art))
        if barcode:
            items.append(Path(rectangle(*barcode), WHITE, BLACK if self.job.theme.low_ink else None))
        return Drawing(self.size.width, self.size.height, items, max(0, -self.inset))

    def _description(self, side: str) -> str:
        booklet = self.booklet
        words = [booklet.title, booklet.subtitle, *booklet.authors] if side == "front" else [booklet.text]
        return ". ".join(filter(None, words))

    def _barcode_box(self) -> Box | None:
        """Only on paper, where a printer or a label puts the barcode."""
        if not (self.booklet.isbn and self.booklet.own_cover.barcode and self.inset):
            return None
        width, height, _ = _BARCODE
        return Box(self.size.width - _SAFE - width, self.size.height - _SAFE - height, width, height)

    def _design(self, markup: Element, barcode: Box | None, on_art: bool) -> list[Item]:
        """<top> and <bottom> stand above and below the picture or, without one, the icon."""
        picture = self.booklet.cover if markup.tag == "front" else None
        picture = picture if isinstance(picture, NamedFile) else None
        text = self._page.inset(max(_SAFE, _MARGIN * self._zoom))
        logo, foot = self._logo(text, barcode, mounted=markup.tag != "inside" and not on_art)
        text = text._replace(height=foot - text.y)
        share = number(markup, "top", 0.3 if picture else 0.4)
        top, top_height = self._words(markup.find("top"), text, text.height * share)
        bottom, bottom_height = self._words(markup.find("bottom"), text, text.height * 0.85 - top_height)
        between = Box(text.x, text.y + top_height, text.width, text.height - top_height - bottom_height)
        ground = [] if on_art else self._ground(markup, between, picture)
        return [*ground, moved(top, 0, text.y), moved(bottom, 0, foot - bottom_height), *logo]

    def _ground(self, markup: Element, room: Box, picture: NamedFile | None) -> list[Item]:
        theme = self.job.theme
        side = min(room.height * 0.76, room.width * number(markup, "emblem", 0.72))
        emblem = Box(room.x + (room.width - side) / 2, room.y + (room.height - side) / 2, side, side)
        icon = self.job.compiler.icon(markup, "icon") if markup.get("icon") and not picture else ""
        if markup.tag == "inside":
            plain = paper_ground(self.job.pictures, theme, self.size, self.inset, self.booklet.ground)
            # A book with its own covers has no use for the theme's emblem.
            emblems = icon and not self.booklet.own_cover.front
            return [*plain, *(medallion(emblem, icon, "accent", theme) if emblems else ())]
        items = emblazoned(self._page.inset(max(0, self.inset)), max(0, -self.inset), emblem, icon, theme)
        if picture:
            spill = 12 * self._zoom
            window = Box(room.x - spill, room.y + 14, room.width + 2 * spill, room.height - 28)
            items += self._framed_picture(picture, window)
        return items

    def _logo(self, text: Box, barcode: Box | None, mounted: bool) -> tuple[list[Item], float]:
        """The logo at the foot of the text, beside any barcode; and where the words above the two end."""
        foot, gap = text.y + text.height, 12 * self._zoom
        above = barcode.y - gap if barcode else foot
        if not (logo := self.booklet.logo):
            return [], above
        widest = min(_LOGO.width * self._zoom, barcode.x - text.x - 2 * gap if barcode else text.width)
        box = self._fitted(logo, Box(0, 0, widest, _LOGO.height * self._zoom))
        x = text.x + 6 if barcode else text.x + (text.width - box.width) / 2
        box = box._replace(x=x, y=foot - box.height)
        # A logo is mostly drawn for white paper.
        mount = (
            [Path(plate(box.inset(-6), self.job.theme), self.job.theme.colour("paper"))] if mounted else []
        )
        return [*mount, *self.job.gallery.draw(logo, box)], min(above, box.y - 6 - gap)

    def _fitted(self, picture: NamedFile, room: Box) -> Box:
        width, height = self.job.gallery.size(picture)
        scale = min(room.width / width, room.height / height)
        width, height = width * scale, height * scale
        return Box(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)

    def _framed_picture(self, picture: NamedFile, window: Box) -> list[Item]:
        """The whole picture, never cropped, on a pale mount."""
        theme, box = self.job.theme, self._fitted(picture, window)
        frame = plate(box.inset(-1), theme)
        return [
            Path(frame, theme.colour("paper")),
            Group(self.job.gallery.draw(picture, box), clip=frame),
            Path(frame, None, theme.colour("ornament"), 2),
        ]

    def _words(self, markup: Element | None, text: Box, most: float) -> tuple[list[Item], float]:
        """The words centred across the page, as large as keeps them whole and within `most` height."""
        if markup is None:
            return [], 0.0
        content = self.job.compiler.body(markup)
        scale = max(self._zoom / 3, min(self._zoom, text.width / max(content.least, 1)))
        while (block := content.lay(text.width / scale)).height * scale > most:
            scale *= 0.93
        return [moved(drawn(block), text.x, 0, scale=scale)], block.height * scale
