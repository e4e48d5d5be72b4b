"""The markup elements that draw a scenario's data. Each imports its figure only when it is used."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar
from xml.etree.ElementTree import Element

from kit.compose.markup.maps import MapMaker
from kit.compose.markup.pictures import Pictures
from kit.drawing import Box, Drawing
from kit.figures import emblems
from kit.figures.odds import bars, die_face
from kit.memo import Memo
from kit.model.creatures import Creature
from kit.model.keys.entry import Entry
from kit.model.keys.values import NamedFile
from kit.model.scenario import Scenario
from kit.model.tracks import Track
from kit.names import fold
from kit.typeset.blocks import NOTHING, TALL, Content, Figure, Stamp
from kit.typeset.markup import BadMarkup, Maker, MarkupCompiler, is_empty, number
from kit.typeset.panels import Elastic, Panel
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow

E = TypeVar("E", bound=Entry)


@dataclass
class Elements:
    scenario: Scenario
    compiler: MarkupCompiler
    pictures: Pictures
    on_card: bool = False

    def makers(self) -> dict[str, Maker]:
        return {
            "board": MapMaker(self.scenario, self.compiler, self.pictures.gallery),
            "flowchart": self._flowchart,
            "track": self._track,
            "turns": self._turns,
            "aid": self._aid,
            "tick": self._tick,
            "blank": self._blank,
            "banner": self._banner,
            "badge": self._badge,
            "die": self._die,
            "bars": self._bars,
            "image": self._image,
            "picture": partial(self.pictures.block, self.compiler),
            "opening": partial(self.pictures.block, self.compiler),
        }

    def _named(self, element: Element, kind: type[E]) -> E:
        name = element.get("of", "")
        for entry in self.scenario.by_name.get(fold(name), ()):
            if isinstance(entry, kind):
                return entry
        raise BadMarkup(element, f'The scenario has no {kind.__name__.lower()} "{name}"')

    def _flowchart(self, element: Element, style: Style) -> Content:
        from kit.figures.flowchart.chart import flowchart

        creature = self._named(element, Creature)
        return flowchart(
            creature,
            self.scenario,
            self.compiler,
            number(element, "size", style.size),
            number(element, "fill"),
            self.on_card,
        )

    def _track(self, element: Element, style: Style) -> Content:
        from kit.figures.aids.frames import track

        return track(self._named(element, Track), self.scenario, self.compiler, element.get("mark", ""))

    def _turns(self, element: Element, style: Style) -> Content:
        from kit.figures.aids.frames import turn_track

        listed = element.get("listed") == "yes"
        return turn_track(self.scenario, self.compiler, element.get("mark", ""), listed)

    def _aid(self, element: Element, style: Style) -> Content:
        from kit.figures.aids.frames import aid_frame

        name, mark, tone = element.get("name", ""), element.get("mark", ""), element.get("tone", "track")
        self.compiler.colour(element, tone)
        icon, inner = self.compiler.icon(element, "icon"), self.compiler.inside(element, style)
        return aid_frame(name, icon, tone, mark, inner, self.compiler)

    def _tick(self, element: Element, style: Style) -> Content:
        from kit.figures.aids.frames import tick

        return tick(style, self.compiler.theme)

    def _blank(self, element: Element, style: Style) -> Content:
        from kit.figures.aids.frames import blank

        return blank(self.compiler.theme)

    def _banner(self, element: Element, style: Style) -> Content:
        if is_empty(element):
            return NOTHING
        theme, words = self.compiler.theme, self.compiler.inside(element, style)
        emblem = Stamp(emblems.medal(self.compiler.icon(element, "icon"), "accent", theme), 50)
        row = Table([TableRow([emblem, words])], [1], across=0, gap=24, down=0, bands=False)
        return Panel(row, 14, 11, lambda box: emblems.banner(box, theme))

    def _badge(self, element: Element, style: Style) -> Content:
        tone = element.get("tone", "accent")
        self.compiler.colour(element, tone)
        return Stamp(
            emblems.badge(self.compiler.icon(element, "icon"), tone, self.compiler.theme),
            number(element, "size", 18),
        )

    def _die(self, element: Element, style: Style) -> Content:
        face = int(number(element, "face"))
        if not 1 <= face <= 6:
            raise BadMarkup(element, f"A die has no face {face}")
        return self._dice[face, style.size * 1.35]

    @cached_property
    def _dice(self) -> Memo[tuple[int, float], Stamp]:
        ground, ink = map(self.compiler.theme.colour, ("white", "ink"))
        return Memo(lambda key: Stamp(die_face(key[0], ground, ink), key[1], None, 0.5))

    def _bars(self, element: Element, style: Style) -> Content:
        columns = [(bar.get("name", ""), bar.get("value", ""), number(bar, "share")) for bar in element]
        self.compiler.colour(element, element.get("tone", "chart"))
        if not columns:
            return NOTHING
        return Figure(
            lambda width, _: bars(columns, width, style, element.get("tone", "chart"), self.compiler.theme)
        )

    def _image(self, element: Element, style: Style) -> Content:
        file: NamedFile | None
        if element.get("file"):
            file = self.pictures.file(element)
        else:
            file = (
                self.scenario.shared(self._named(element, Entry), "image")
                if element.get("of")
                else self.scenario.image
            )
        if not file:
            return NOTHING
        natural_width, natural_height = self.pictures.gallery.size(file)
        most = number(element, "height", TALL)

        def draw(width: float, height: float) -> Drawing:
            scale = min(width / natural_width, min(most, height * 0.6) / natural_height)
            box = Box(0, 0, natural_width * scale, natural_height * scale)
            return Drawing(box.width, box.height, self.pictures.gallery.draw(file, box))

        return Figure(draw)


def elastic(make: Maker, element: Element, style: Style) -> Content:
    """With `least`, a figure's `height` may come down to that, to keep it with its text."""
    if "least" not in element.attrib:
        return make(element, style)

    def remade(height: float) -> Content:
        return make(Element(element.tag, element.attrib, height=str(height)), style)

    return Elastic(remade, number(element, "height", TALL), number(element, "least"))
