"""What a map or a mat shows: each shape on paper, with its look."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.cell_sets import shape_of
from kit.board.items import BoardItem, BoardLayout, Part
from kit.board.shapes import merge
from kit.drawing import Symbol
from kit.figures.art.gallery import Gallery
from kit.figures.board.looks import FeatureStyle, feature_styles
from kit.figures.board.textures import COLOURS, GroundShades, palette
from kit.figures.board.view import View, block, bounds
from kit.model.scenario import Scenario
from kit.names import fold
from kit.resolve.audiences import secrets_of
from kit.typeset.theme import ResolvedTheme, mix
from kit.units import show_distance

_BUSY = 120


@dataclass(frozen=True, eq=False)
class DrawnPart:
    """A part of a feature, on paper."""

    feature: BoardItem
    number: int
    part: Part
    shape: BaseGeometry
    look: FeatureStyle

    @property
    def is_overlay(self) -> bool:
        """Whether it only marks ground, which shows through it."""
        marks = self.feature.is_zone or self.feature.kind in ("range", "area", "exit")
        return marks and not (self.look.ground or self.feature.entry.map or self.feature.entry.walls)

    @cached_property
    def girth(self) -> float:
        return min(bounds(self.shape)[2:])


@dataclass
class Scene:
    layout: BoardLayout
    scenario: Scenario
    theme: ResolvedTheme
    view: View
    gallery: Gallery
    swatches: dict[object, Symbol] = field(default_factory=dict)
    legend_entries: dict[BoardItem, tuple[Symbol, str]] = field(default_factory=dict)

    @cached_property
    def looks(self) -> dict[BoardItem, list[FeatureStyle]]:
        return feature_styles(self.layout, self.scenario, self.theme, self.view.true_size)

    @cached_property
    def frame(self) -> BaseGeometry:
        return block(self.view.box)

    @cached_property
    def table(self) -> BaseGeometry:
        """As much of it as is in view."""
        grid = self.layout.board.cells
        return (
            self.view.shape(self.layout.table).intersection(self.frame) if grid and grid.hexes else self.frame
        )

    @cached_property
    def rock(self) -> BaseGeometry:
        board = self.layout.board
        has_rock = board.cells and self.layout.solid and not (board.map or board.ground)
        return (
            self.view.shape(shape_of(self.layout.solid, board.cells))
            if has_rock and board.cells
            else shapely.Polygon()
        )

    def allowed_area(self, feature: BoardItem) -> BaseGeometry:
        assert feature.allowed
        shape, grid = self.view.shape(feature.allowed.area), self.layout.board.cells
        return (
            shape.difference(self.view.shape(shape_of(self.layout.solid, grid)))
            if grid and self.layout.solid
            else shape
        )

    @property
    def is_whole(self) -> bool:
        return self.view.window == bounds(self.layout.table)

    @cached_property
    def is_busy(self) -> bool:
        """Whether it holds so many shapes that labels take the first free spot, and not the best."""
        return sum(len(feature.parts) for feature in self.layout.features) > _BUSY

    @cached_property
    def numbers(self) -> dict[BoardItem, int]:
        return {feature: number for number, feature in enumerate(self.layout.features)}

    @cached_property
    def secret_names(self) -> set[str]:
        return {fold(entry.name) for entry, _ in self.scenario.derived(secrets_of)}

    def length(self, points: float) -> str:
        """As the players measure it: with a tape, or in cells."""
        grid, say = self.layout.board.cells, self.theme.say
        if not grid:
            return self.theme.words.measure(show_distance(points, self.layout.board.unit))
        count = math.ceil(points / grid.size - 0.01)
        if grid.hexes:
            return say("1 hex") if count == 1 else say("{count} hexes", count=count)
        return say("1 square") if count == 1 else say("{count} squares", count=count)

    @cached_property
    def shown(self) -> list[DrawnPart]:
        """From the bottom up: the larger lies under the smaller."""
        return sorted(self._in_view(), key=lambda each: (each.look.stands, -round(each.shape.area, 3)))

    @cached_property
    def ruled(self) -> list[BoardItem]:
        """What the players place, but not just anywhere."""
        whole = self.layout.table.area * 0.9999
        return [each for each in self.layout.features if each.allowed and each.allowed.area.area < whole]

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree([each.shape for each in self.shown])

    @cached_property
    def shades(self) -> GroundShades | None:
        """Of the table's own ground."""
        ground = self.layout.board.ground
        if ground not in COLOURS:
            return None
        shades = palette(ground, "", self.theme, self.view.true_size)
        if self.view.true_size or self.theme.low_ink:
            return shades
        light, base, shade, line = (mix(each, self.theme.colour("white"), 0.45) for each in shades[:4])
        return GroundShades(light, base, shade, line)

    @cached_property
    def table_colour(self) -> str:
        return (
            self.shades.base
            if self.shades
            else mix(self.theme.colour("paper"), self.theme.colour("white"), 0.6)
        )

    def _in_view(self) -> Iterator[DrawnPart]:
        for feature in self.layout.features:
            looks = self.looks[feature]
            for number, part in enumerate(feature.parts):
                shape = self.view.shape(part.shape)
                if shape.intersects(self.frame):
                    yield DrawnPart(feature, number, part, shape, looks[number % len(looks)])

    def meeting(self, shape: BaseGeometry) -> list[DrawnPart]:
        """What a shape touches, from the bottom up."""
        return [self.shown[index] for index in sorted(self.tree.query(shape, "intersects").tolist())]


def lying_on(host: BoardItem, layout: BoardLayout) -> list[BoardItem]:
    """The other features that are on this one, and no larger than it."""
    if not host.parts:
        return []
    ground = merge(host.parts)
    return [
        feature
        for feature in layout.features
        if feature is not host
        and feature.parts
        and not feature.is_zone
        and all(
            ground.dwithin(shapely.Point(part.centre), 1) and part.shape.area < ground.area
            for part in feature.parts
        )
    ]
