"""The author's pictures in markup: in the run of the text, in a table's cell, and within a line."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from kit.drawing import Box, Drawing
from kit.figures.art.gallery import Gallery
from kit.findings import Location, Source
from kit.model.keys.values import NamedFile
from kit.model.scenario import Scenario
from kit.read.tree import Text
from kit.resolve.prose_pictures import prose_picture
from kit.typeset.blocks import NOTHING, TALL, Column, Content, Figure
from kit.typeset.markup import SHARES, BadMarkup, MarkupCompiler, extent, number
from kit.typeset.panels import Adjusted, Elastic
from kit.typeset.paragraph import InlineArt
from kit.typeset.placing import SIDES
from kit.typeset.roles import as_figure
from kit.typeset.styles import Style

_IN_A_ROW = 64.0  # the height of a picture in a table, unless it is given a size
# The most of a frame's height that a picture takes: one left to itself, and one that was given a size.
_MODEST, _GENEROUS = 0.6, 0.86
_LEAST = 110.0  # the height to which a picture with no size of its own may shrink, to fit the end of a page


@dataclass
class Pictures:
    """`home` is the file whose prose is being set."""

    scenario: Scenario
    gallery: Gallery
    root: Path
    home: Source

    def file(self, element: Element) -> NamedFile | None:
        if element.tag == "opening":
            return self.scenario.opening
        name = element.get("file", "")
        if not name:
            raise BadMarkup(element, f"<{element.tag}> needs a file")
        pack = self.scenario.pack.node.source
        source = pack if name not in self.home.text and name in pack.text else self.home
        start = max(0, source.text.find(name))
        at = Text.placed(source.text, Location(source)).place_of(start, start + len(name))
        return prose_picture(Text.placed(name, at), element.get("crop", ""), self.root)

    def block(self, compiler: MarkupCompiler, element: Element, style: Style) -> Content:
        """A picture with its caption."""
        if not (file := self.file(element)):
            return NOTHING
        words = "".join(element.itertext()).strip()
        # In a table, it is aligned as the text of its cell is.
        align = style.align.replace("justify", "left") if "row" in element.attrib else "centre"
        caption = [compiler.inside(element, compiler.styles["caption"].but(align=align))] if words else []
        description = words or compiler.theme.say("Picture: {name}", name=file.path.stem)

        margin = 2 if "row" in element.attrib else 7

        def whole(most: float) -> Content:
            art = as_figure(compiler, self._art(file, element, most, align), description)
            return Adjusted(Column([art, *caption]), 1.0, above=margin, below=margin)

        if "row" in element.attrib:
            return whole(_IN_A_ROW)
        most = number(element, "most", TALL)
        return whole(most) if is_sized(element) else Elastic(whole, most, _LEAST)

    def _art(self, file: NamedFile, element: Element, most: float, align: str) -> Content:
        natural_width, natural_height = self.gallery.size(file)
        ratio = natural_width / natural_height
        # At a side, the room that it is given is already its width.
        at_side = element.get("place") in SIDES
        across, down = extent(element, "width"), extent(element, "height")
        cropped = bool(across and down)

        def draw(room: float, frame: float) -> Drawing:
            width = min(room, across.within(room)) if across and not at_side else room
            tallest = frame * _GENEROUS if is_sized(element) else min(most, frame * _MODEST)
            height = min(tallest, down.within(frame) if down else tallest)
            if not cropped:
                height = min(height, width / ratio)
                width = height * ratio
            return Drawing(width, height, self.gallery.draw(file, Box(0, 0, width, height), cover=cropped))

        figure = Figure(draw, SHARES.get(align, 0))
        if "row" in element.attrib:
            wanted = (across and across.points) or ((down and down.points) or _IN_A_ROW) * ratio
            figure.least, figure.most = min(wanted, 36), wanted
        return figure

    def inline(self, element: Element, height: float) -> InlineArt:
        file = self.file(element)
        assert file
        natural_width, natural_height = self.gallery.size(file)
        width = height * min(natural_width / natural_height, 6)
        return InlineArt(width, height, lambda box: self.gallery.draw(file, box))


def is_sized(element: Element) -> bool:
    """Whether the author has said how large it is, which fitting then leaves alone."""
    return any(name in element.attrib for name in ("width", "height", "place"))
