"""A board's layouts, side by side at one scale."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kit.board.items import BoardItem
from kit.drawing import Drawing, Item, moved
from kit.figures.board.legend import legend_note, legend_rows
from kit.figures.board.map import BoardMap
from kit.figures.board.wording import describe
from kit.names import fold
from kit.typeset.blocks import NOTHING, TALL, Block, Content, Figure, Mark, Picture, Stack, drawn

_GAP = 10.0
_NARROWEST = 140.0  # a map whose names can still be read
_ABOVE_AND_BELOW = 70.0  # about what a map's name and its own legend take


@dataclass
class Comparison(Content):
    """What all the maps say alike has one legend, under them."""

    maps: Sequence[BoardMap]
    tallest: float
    has_legend: bool = True
    anchors: Collection[str] = ()  # the folded names of the layouts to which references lead

    def lay(self, width: float, height: float = TALL) -> Block:
        most = max(1, min(len(self.maps), int((width + _GAP) / (_NARROWEST + _GAP))))
        columns = max(
            range(min(2, most), most + 1),
            key=lambda count: self._scale(count, width, min(height, self.tallest)),
        )
        scale, cell = self._scale(columns, width, min(height, self.tallest)), (width + _GAP) / columns - _GAP
        first, common = self.maps[0], self._common()
        cells = [self._cell(each, scale, cell, common) for each in self.maps]
        blocks: list[Block] = []
        for start in range(0, len(cells), columns):
            blocks += [mark for each in self.maps[start : start + columns] for mark in self._marks(each)]
            blocks.append(_row(cells[start : start + columns], width))
        if self.has_legend:
            scene, style = first.unscaled, first.legend_style(width)
            shared = [each for each in first.features if _sameness(each, first) in common]
            blocks.append(legend_rows(scene, shared, {}, first.compiler, style, width).lay(width, height))
            features = [feature for each in self.maps for feature in each.features]
            assert first.scenario.board
            blocks.append(
                legend_note(scene, features, [first.scenario.board.text], first.compiler, style).lay(
                    width, height
                )
            )
        return Stack(blocks)

    def _marks(self, chart: BoardMap) -> list[Block]:
        name = fold(chart.layout.board.name)
        return [Mark(f"{chart.compiler.scope}/{name}", "", 0)] if name in self.anchors else []

    def only(self, number: int) -> Content:
        """One map, with a legend of what sets it apart."""
        chart, common = self.maps[number], self._common()
        return Figure(
            lambda width, _: self._cell(chart, chart.scale(width, self.tallest), width, common, False)
        )

    def _scale(self, columns: int, width: float, height: float) -> float:
        cell, rows = (width + _GAP) / columns - _GAP, math.ceil(len(self.maps) / columns)
        # Rows that do not fit go on in the next frame, and are not made too small to read.
        tall = max(height / rows - _ABOVE_AND_BELOW, _NARROWEST)
        return min(each.scale(cell, tall) for each in self.maps) + columns * 1e-9

    def _common(self) -> set[object]:
        return set.intersection(
            *({_sameness(feature, each) for feature in each.features} for each in self.maps)
        )

    def _cell(
        self, chart: BoardMap, scale: float, width: float, common: set[object], is_named: bool = True
    ) -> Drawing:
        compiler, style, board = chart.compiler, chart.legend_style(width), chart.layout.board
        picture, keys = chart.drawing(scale, self.has_legend, exactly=True)
        title = (
            compiler.plain(board.name, compiler.theme.style("subheading").but(align="centre")).lay(width)
            if is_named
            else NOTHING
        )
        items: list[Item] = [*drawn(title), moved(picture.items, (width - picture.width) / 2, title.height)]
        y = title.height + picture.height + 3
        if self.has_legend:
            own = [each for each in chart.features if each in keys or _sameness(each, chart) not in common]
            rows = legend_rows(chart.unscaled, own, keys, compiler, style, width).lay(width)
            note = compiler.prose(board.text, style.but(italic=True)).lay(width)
            items += [*drawn(rows, 0, y), *drawn(note, 0, y + rows.height + 2)]
            y += rows.height + note.height + 2
        return Drawing(width, y, items)


def _sameness(feature: BoardItem, chart: BoardMap) -> object:
    return feature.entry.name, describe(feature, chart.unscaled), *chart.unscaled.looks[feature]


def _row(cells: list[Drawing], width: float) -> Block:
    pitch = cells[0].width + _GAP
    left = (width + _GAP - pitch * len(cells)) / 2
    items = [moved(cell.items, left + pitch * number, 0) for number, cell in enumerate(cells)]
    row = Picture(Drawing(width, max(cell.height for cell in cells), items))
    row.below = 5
    return row
