"""The <board> element. Drawing a map loads shapely, which waits until one is asked for."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from kit.figures.art.gallery import Gallery
from kit.model.scenario import Scenario
from kit.names import fold
from kit.typeset.blocks import NOTHING, TALL, Content
from kit.typeset.markup import BadMarkup, MarkupCompiler, number
from kit.typeset.styles import Style

if TYPE_CHECKING:
    from kit.figures.board.map import BoardMap


@dataclass
class MapMaker:
    scenario: Scenario
    compiler: MarkupCompiler
    gallery: Gallery
    _maps: "dict[tuple[int, str], BoardMap]" = field(default_factory=dict)

    def __call__(self, element: Element, style: Style) -> Content:
        if not self.scenario.board:
            return NOTHING
        layouts, name = self.scenario.board.every_layout, fold(element.get("layout", ""))
        close_up, key, tallest = (
            fold(element.get("close-up", "")),
            element.get("key", ""),
            number(element, "height", TALL),
        )
        wanted = [index for index, layout in enumerate(layouts) if name in ("", fold(layout.name))]
        if not wanted:
            raise BadMarkup(element, f'The board has no layout "{element.get("layout")}"')
        if close_up:
            holders = [n for n in wanted if any(fold(each.name) == close_up for each in layouts[n].entries)]
            wanted = (holders or wanted)[:1]
        if close_up or not self.scenario.board.layouts or (name and key != "own"):
            return self._map(wanted[0], close_up).figure(tallest, key)
        from kit.figures.board.comparison import Comparison

        anchors = {each.get("name", "") for each in element.iter("anchor")}
        every = Comparison(
            [self._map(index, "") for index in range(len(layouts))],
            tallest,
            key != "none",
            anchors,
        )
        return every.only(wanted[0]) if name else every

    def _map(self, layout: int, close_up: str) -> "BoardMap":
        """Each is kept, with its drawings, since a page is set several times over."""
        from kit.figures.board.map import BoardMap

        if (layout, close_up) not in self._maps:
            self._maps[layout, close_up] = BoardMap.of(
                self.scenario, self.compiler, close_up, self.gallery, layout
            )
        return self._maps[layout, close_up]
