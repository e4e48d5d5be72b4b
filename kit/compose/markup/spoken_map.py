"""A map as sentences, for a reader who cannot see it."""

from collections.abc import Iterator

from kit.figures.board.map import BoardMap
from kit.figures.board.wording import describe
from kit.model.scenario import Scenario
from kit.names import fold
from kit.typeset.markup import MarkupCompiler
from kit.typeset.roles import as_sentences
from kit.units import show_distance


def spoken_map(scenario: Scenario, compiler: MarkupCompiler, layout: str, close_up: str) -> str:
    """Of the layout with that name, or else of them all."""
    if not scenario.board:
        return ""
    sentences: list[str] = [scenario.board.text] if scenario.board.layouts and not close_up else []
    for number, each in enumerate(scenario.board.every_layout):
        if not layout or fold(each.name) == fold(layout):
            sentences += _sentences(BoardMap.of(scenario, compiler, close_up, number=number))
    return as_sentences(sentences)


def _sentences(chart: BoardMap) -> Iterator[str]:
    board, say = chart.layout.board, chart.compiler.theme.say
    if chart.subject:
        yield say("{name} in close-up", name=chart.subject.entry.name)
    else:
        if board.cells:
            size = f"{board.cells.columns} × {board.cells.rows}"
        else:
            sides = " × ".join(show_distance(side, board.unit) for side in board.size[:2])
            size = chart.compiler.theme.words.measure(sides)
        name = say("The table") if board is chart.scenario.board else board.name
        yield from (say("Map: {name}, {size}", name=name, size=size), board.text)
    for feature in chart.features:
        yield from (feature.entry.name, describe(feature, chart.unscaled))
