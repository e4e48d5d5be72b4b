"""Markup as leaves: frames of text, and the author's art that runs to the edge of a page."""

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.fitting import Fit, Fitter, Room
from kit.compose.markup.pictures import Pictures
from kit.drawing import Box, Group, Item, moved, rectangle
from kit.figures.art.gallery import Gallery
from kit.model.keys.pictures import Crop, PictureFile
from kit.model.keys.values import NamedFile
from kit.press.sheet import BLEED
from kit.typeset.blocks import NOTHING, Block, Gap, Stack, drawn
from kit.typeset.markup import MarkupCompiler
from kit.typeset.roles import figure_group
from kit.units import Size

_EVENLY = Crop(0.5, 0.5)
_HARDLY_WORSE = 0.15
_BELOW_OPENING = 14.0
_TALLEST_OPENING = 0.72  # of the page; art that is taller has the page to itself


class PageArt(NamedTuple):
    """A picture across the page, from its top edge down to `depth`; with none, over all of it."""

    file: NamedFile
    description: str = ""
    depth: float | None = None

    def draw(self, gallery: Gallery, size: Size, inset: float) -> list[Item]:
        """`inset` is how far it stops short of the page's edge; less than zero, it is a bleed."""
        page = Box(0, 0, size.width, size.height)
        box, shown = page.inset(min(inset, 0)), page.inset(inset)
        if self.depth is not None:
            box, shown = (each._replace(height=self.depth - each.y) for each in (box, shown))
        elif _has_bleed(gallery.size(self.file), page):
            box = page.inset(-BLEED)
        file = self.file
        if not (isinstance(file, PictureFile) and file.crop):
            file = PictureFile(file.path, file.text, _EVENLY)
        art = Group(gallery.draw(file, box, cover=True), clip=rectangle(*shown))
        return [figure_group([art], self.description) if self.description else art]


def _has_bleed(natural: tuple[float, float], page: Box) -> bool:
    """Art that was made with a bleed has that shape. A screen must then show it trimmed."""
    ratio, bled = natural[0] / natural[1], page.inset(-BLEED)
    return abs(ratio - bled.width / bled.height) < min(0.003, abs(ratio - page.width / page.height))


class Leaf(NamedTuple):
    """One page's text, the scale at which it is set, and its art."""

    frame: Block
    scale: float = 1.0
    art: PageArt | None = None

    @property
    def is_plate(self) -> bool:
        """Whether its art fills the page, which then has no running head or number."""
        return self.art is not None and self.art.depth is None

    def text(self, box: Box) -> Item:
        return moved(drawn(self.frame), box.x, box.y, scale=self.scale)


class Flow:
    """Markup whose opening art and whole-page pictures have been taken out of its text."""

    def __init__(self, root: Element, compiler: MarkupCompiler, pictures: Pictures, name: str = "") -> None:
        """`name` tells its anchors from those of other markup in the same file."""
        self.root, self.compiler, self.pictures = root, compiler, pictures
        self._opening: PageArt | None = None
        self._fit: Fit | None = None
        self._cost = 0.0
        self._plates: dict[str, Element] = {}
        for element in [*root.iter("opening"), *root.iter("picture")]:
            place = "opening" if element.tag == "opening" else element.get("place")
            if place not in ("opening", "page") or not pictures.file(element):
                continue
            anchor = f"Plate {name}.{len(self._plates)}.{place}"
            taken = _leave_anchor(element, anchor)
            if place == "opening" and self._opening is None:
                self._opening = self._art(taken)
                root.insert(0, _caption(taken, align="right", below="6"))
            else:
                self._plates[f"{compiler.scope}/{anchor}"] = taken

    def leaves(self, size: Size, frame: Box, in_book: bool = False, zoom: float = 1.0) -> list[Leaf]:
        """A whole-page picture follows the page on which it was typed, so it leaves no gap there."""
        leaves: list[Leaf] = []
        top, reserved = None, 0.0
        if self._opening:
            width, height = self.pictures.gallery.size(self._opening.file)
            depth = max(size.width * height / width, frame.y)
            if depth > _TALLEST_OPENING * size.height:
                leaves.append(Leaf(NOTHING, art=self._opening))
            else:
                top, reserved = self._opening._replace(depth=depth), depth - frame.y + _BELOW_OPENING
        room = Room(frame.width / zoom, frame.height / zoom, reserved / zoom)
        frames, scale = self._fitted(room, in_book)
        if self.root.get("stand") == "foot" and len(frames) == 1:
            frames = [Stack([Gap(room.height / scale - frames[0].height - frames[0].above), frames[0]])]
        for count, each in enumerate(frames):
            leaves.append(Leaf(each, scale * zoom, None if count else top))
            anchors: Sequence[str] = list(each.anchors()) if self._plates else ()
            leaves += [self._plate(self._plates[name], frame) for name in anchors if name in self._plates]
        return leaves

    def _fitted(self, room: Room, in_book: bool) -> tuple[list[Stack], float]:
        """When it is laid again with more page numbers, the last fit stands unless it has become worse."""
        fitter = Fitter(self.root, self.compiler, room)
        if self._fit is None or fitter.cost(self._fit) > self._cost + _HARDLY_WORSE:
            self._fit = fitter.best(in_book)
            self._cost = fitter.cost(self._fit)
        return fitter.frames(self._fit), self._fit.scale

    def _art(self, element: Element) -> PageArt:
        file = self.pictures.file(element)
        assert file
        words = "".join(element.itertext()).strip()
        return PageArt(file, words or self.compiler.theme.say("Picture: {name}", name=file.path.stem))

    def _plate(self, element: Element, frame: Box) -> Leaf:
        """Its caption stands at the foot, on a ground of its own."""
        if not "".join(element.itertext()).strip():
            return Leaf(NOTHING, art=self._art(element))
        panel = Element("panel", fill="paper")
        panel.append(_caption(element, colour="ink"))
        caption = self.compiler.content(panel, self.compiler.styles["body"]).lay(frame.width)
        return Leaf(Stack([Gap(frame.height - caption.height), caption]), art=self._art(element))


def _caption(picture: Element, **attributes: str) -> Element:
    caption = Element("p", attributes, style="caption")
    caption.text = picture.text
    caption.extend(picture)
    return caption


def _leave_anchor(element: Element, name: str) -> Element:
    """Turn the element into an anchor where it stands, and give what it was."""
    taken, tail = Element(element.tag, element.attrib), element.tail
    taken.text = element.text
    taken.extend(element)
    element.clear()
    element.tag, element.tail = "anchor", tail
    element.set("name", name)
    return taken
