"""What a screen reader says in place of each figure. It is made from the same data as the figure."""

from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePath
from xml.etree.ElementTree import Element

from kit.memo import Memo
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.names import fold
from kit.typeset.blocks import Content
from kit.typeset.markup import Maker, MarkupCompiler
from kit.typeset.roles import as_figure
from kit.typeset.styles import Style


def describe_figures(compiler: MarkupCompiler, scenario: Scenario) -> None:
    """From now on, each figure that the compiler makes carries its description."""
    figures = _Figures(scenario, compiler)
    for name, describe in {
        "board": figures.board,
        "flowchart": figures.flowchart,
        "image": figures.image,
        "die": figures.die,
        "bars": figures.bars,
        "turns": figures.aid,
        "track": figures.aid,
    }.items():
        compiler.makers[name] = partial(describe, compiler.makers[name])


@dataclass
class _Figures:
    scenario: Scenario
    compiler: MarkupCompiler

    def board(self, make: Maker, element: Element, style: Style) -> Content:
        chart = make(element, style)
        return as_figure(
            self.compiler, chart, self._maps[element.get("layout", ""), element.get("close-up", "")]
        )

    @cached_property
    def _maps(self) -> Memo[tuple[str, str], str]:
        """A page is set several times over."""
        from kit.compose.markup.spoken_map import spoken_map

        return Memo(lambda shown: spoken_map(self.scenario, self.compiler, *shown))

    def flowchart(self, make: Maker, element: Element, style: Style) -> Content:
        from kit.compose.markup.spoken_flowchart import spoken_flowchart

        chart = make(element, style)
        named = self.scenario.by_name[fold(element.get("of", ""))]
        creature = next(each for each in named if isinstance(each, Creature))
        return as_figure(self.compiler, chart, spoken_flowchart(creature, self.scenario, self.compiler.theme))

    def image(self, make: Maker, element: Element, style: Style) -> Content:
        named = self.scenario.by_name.get(fold(element.get("of", "")))
        subject = named[0].name if named else PurePath(element.get("file", "")).stem or self.scenario.title
        words = self.compiler.theme.say("Picture: {name}", name=subject)
        return as_figure(self.compiler, make(element, style), words)

    def die(self, make: Maker, element: Element, style: Style) -> Content:
        return as_figure(self.compiler, make(element, style), element.get("face", ""))

    def bars(self, make: Maker, element: Element, style: Style) -> Content:
        words = "; ".join(f"{bar.get('name', '')}: {bar.get('value', '')}" for bar in element)
        return as_figure(self.compiler, make(element, style), words)

    def aid(self, make: Maker, element: Element, style: Style) -> Content:
        return as_figure(self.compiler, make(element, style), "", by_its_words=True)
