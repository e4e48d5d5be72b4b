"""The shapes that a target stands for: those of a feature, an edge, the centre."""

from dataclasses import dataclass, field

import shapely
from shapely.geometry.base import BaseGeometry

from kit import limits, units
from kit.board.cell_sets import part_of, shape_of
from kit.board.items import SLACK, BoardItem, Part
from kit.board.regions import centre_line, region_parts
from kit.board.shapes import area, corners, heading, merge, outline, side_of_shape, spot, xy
from kit.drawing import Point
from kit.findings import Code, Location, refuse
from kit.model.board import Layout
from kit.model.board.features import Feature
from kit.model.board.forms import Markers, Solid
from kit.model.board.positions import Whereabouts
from kit.model.scenario import Scenario
from kit.model.tokens import Token
from kit.names import fold
from kit.places.targets import SOME_PLACES
from kit.places.values import (
    Between,
    CellBlock,
    CentreLine,
    Coordinates,
    Crossing,
    Landmark,
    Named,
    Numbered,
    Pick,
    PointOf,
    Region,
    SideOf,
    Target,
)


class Waiting(Exception):
    """A phrase names a feature whose own place is not yet known."""

    def __init__(self, number: int, at: Location) -> None:
        self.number, self.at = number, at


@dataclass
class BoardResolver:
    """The table while it is being laid out. `number` is that of the entry whose turn it is."""

    scenario: Scenario
    board: Layout
    table: BaseGeometry
    number: int = 0
    done: dict[int, BoardItem] = field(default_factory=dict)
    per_player: bool = False  # whether the entry's phrases have made one of it for each player
    shapes: int = 0  # how many there are so far
    measured: int = 0  # how many shapes have been measured from

    @property
    def entry(self) -> Feature:
        return self.board.entries[self.number]

    @property
    def unit(self) -> str:
        return self.board.unit

    @property
    def players(self) -> int:
        return self.scenario.head_count

    @property
    def where(self) -> Whereabouts:
        return self.board.whereabouts[self.number]

    @property
    def is_zone(self) -> bool:
        return self.number < len(self.board.zones)

    @property
    def middle(self) -> Point:
        return xy(self.table.centroid)

    @property
    def most(self) -> int:
        """How many of the entry there may be."""
        count = self.entry.count
        return count.total(self.scenario.heads(count.per)) if count else 1

    @property
    def size(self) -> units.Size:
        if cells := self.board.cells:
            return units.Size(cells.size, cells.size)
        source = sized_by(self.scenario, self.entry)
        return (source and source.size) or units.size("1in" if self.unit == "in" else "25mm")

    def model(self) -> BaseGeometry:
        """The entry's outline, about the origin."""
        return outline(self.size, self.entry.shape, self.entry.angle)

    def is_centred(self, number: int) -> bool:
        """Whether distances run to its centre. The board's `measure` is not for zones, areas or paths."""
        own, form = self.board.entries[number].measure, self.board.whereabouts[number].form
        stands = number >= len(self.board.zones) and (form is None or isinstance(form, Solid | Markers))
        return (own or (self.board.measure if stands else "")) == "centre"

    def anchors(self, target: Target, gap: float, at: Location) -> list[Part]:
        """What a gap is measured from."""
        parts, named = self.targets(target, at), target.markers if isinstance(target, Numbered) else target
        if gap and isinstance(named, Named) and self.is_centred(named.entry) and not self.board.cells:
            return [spot(part.centre)._replace(facing=part.facing) for part in parts]
        return parts

    def item(self, number: int, at: Location) -> BoardItem:
        if number not in self.done:
            raise Waiting(number, at)
        return self.done[number]

    def parts(self, number: int, at: Location) -> list[Part]:
        feature = self.item(number, at)
        self.per_player |= feature.per_player
        self.measured += len(feature.parts)
        if self.measured > 2 * limits.BOARD_SHAPES:
            hint = "Measure from single features, and not from large sets of markers."
            refuse(at, Code.LIMIT, "The board has too many distances to work out", hint)
        return list(feature.parts)

    def afford(self, count: int, at: Location) -> None:
        if count + self.shapes > limits.BOARD_SHAPES:
            hint = f"The most on one board is {limits.BOARD_SHAPES:,}."
            refuse(at, Code.LIMIT, "The board has too many shapes", hint)

    def targets(self, target: Target, at: Location) -> list[Part]:
        """The list is empty for something that the players place."""
        match target:
            case Landmark.TABLE:
                return [area(self.table)]
            case Landmark.CENTRE:
                return [spot(self.middle)]
            case Landmark.ZONES:
                others = [number for number in range(len(self.board.zones)) if number != self.number]
                return [part for number in others for part in self.parts(number, at)]
            case Landmark.PLAYERS:
                return self._regions(Region("edge", Pick.PLAYERS), at)
            case Named():
                return self.parts(target.entry, at)
            case Numbered():
                return self._numbered(target.markers, target.number, at)
            case Region():
                return self._regions(target, at)
            case PointOf():
                return [self._point_of(target.which, part, at) for part in self.targets(target.of, at)]
            case Between():
                ends = [self.targets(each, at) for each in target]
                middles = [area(merge(end)).centre if len(end) > 1 else end[0].centre for end in ends if end]
                return [area(merge(map(spot, middles)).convex_hull.centroid)] if all(ends) else []
            case Crossing():
                return self._crossings(target, at)
            case CentreLine():
                return [centre_line(self.table, target.bearing)]
            case Coordinates():
                return [spot((target.east, target.south))]
            case CellBlock():
                grid = self.board.grid
                assert grid
                if grid.is_plain:
                    return [area(shape_of(target.cells, grid).intersection(self.table))]
                return [part_of(target.cells, grid)]
            case SideOf():
                return self._side_of(target, at)

    def _side_of(self, side: SideOf, at: Location) -> list[Part]:
        if not (parts := self.targets(side.target, at)):
            return []
        ground = side_of_shape(merge(parts), heading(side.bearing), self.table)
        if ground.area < SLACK:
            refuse(at, Code.NO_ROOM, "None of the table lies on that side", "Name another side.")
        return [area(ground)]

    def _regions(self, region: Region, at: Location) -> list[Part]:
        frames = [part.shape for part in self.targets(region.of, at)]
        if not all(frame.area for frame in frames):
            refuse(
                at,
                Code.SCHEMA,
                "A point or a line has no edges or corners",
                "Name a feature that has a size.",
            )
        self.per_player |= region.which is Pick.PLAYERS
        parts = [part for frame in frames for part in region_parts(region, frame, self.players, at)]
        self.afford(len(parts), at)
        return parts

    def _crossings(self, crossing: Crossing, at: Location) -> list[Part]:
        """Where their middle lines cross, or else the middle of where they touch."""
        first, second = (self.targets(each, at) for each in crossing)
        one, other = (
            shapely.union_all([part.line or part.shape for part in each]) for each in (first, second)
        )
        common = one.intersection(other) or merge(first).buffer(SLACK).intersection(merge(second))
        if common.is_empty and first and second:
            refuse(at, Code.NO_ROOM, "These two do not meet", f"Move one of them. {SOME_PLACES}")
        whole = shapely.get_parts(common.buffer(SLACK))
        edges = [part for part in (*first, *second) if part.inward]
        inward = edges[0].inward if len(edges) == 1 else None
        self.afford(len(whole), at)
        return [spot(xy(each.centroid))._replace(inward=inward) for each in whole if each.area]

    def _numbered(self, markers: Named, number: int, at: Location) -> list[Part]:
        seated, parts = self.per_player, self.parts(markers.entry, at)
        self.per_player = seated
        if parts and not 1 <= number <= len(parts):
            hint = f"They are numbered from 1 to {len(parts)}."
            refuse(at, Code.UNKNOWN_REF, f'There is no "{markers.name} {number}" on the board', hint)
        return parts[number - 1 : number]

    def _point_of(self, which: str, part: Part, at: Location) -> Part:
        if which == "centre":
            return spot(part.centre)._replace(inward=part.inward)
        if part.course and self.board.cells:
            return part_of([part.course[0 if which == "start" else -1]], self.board.cells)
        if part.line is None:
            refuse(
                at, Code.SCHEMA, f"Only a path has {'a start' if which == 'start' else 'an end'}", SOME_PLACES
            )
        return spot(corners(part.line)[0 if which == "start" else -1])


def sized_by(scenario: Scenario, entry: Feature) -> Feature | Token | None:
    """Whichever gives its size: the entry itself, or the token of its name."""
    tokens = (each for each in scenario.by_name.get(fold(entry.name), ()) if isinstance(each, Token))
    return entry if entry.size else next(tokens, None)
