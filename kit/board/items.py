"""A board with every place worked out. Lengths are true size, from the north-west corner."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from kit.drawing import Point
from kit.findings import Finding
from kit.model.board import Layout
from kit.model.features import Feature, Zone
from kit.model.positions import Whereabouts
from kit.places.grids import Cell
from kit.units import MM

# Distances closer than this count as equal.
SLACK = 0.05 * MM

Segment = tuple[Point, Point]
Kind = Literal["solid", "area", "range", "path", "markers", "placed", "door", "exit"]


class Dimension(NamedTuple):
    """A distance that set-up needs. Any one of its options shows it."""

    length: float
    options: tuple[Segment, ...]
    is_coordinate: bool = False  # it runs from the west or north edge to a middle


class Part(NamedTuple):
    """One shape, or something to measure from: a point, an edge or a corner."""

    shape: BaseGeometry
    centre: Point
    facing: Point | None = None
    inward: Point | None = None  # from an edge or a corner
    line: LineString | None = None  # down the middle of a path
    width: float = 0.0
    cells: tuple[Cell, ...] = ()
    course: tuple[Cell, ...] = ()  # the cells that a path runs through, in order


class Tie(NamedTuple):
    """A rule between things that the players place: far from all of some entries, or near one of them."""

    hosts: tuple[int, ...]
    far: bool
    gap: float


class Allowed(NamedTuple):
    """Where players may put something."""

    area: BaseGeometry
    centres: BaseGeometry  # where the middle of one may be
    most: int
    radius: float  # from its middle to where distances are measured from
    ties: tuple[Tie, ...]
    cells: tuple[Cell, ...] = ()  # if there are any, the radius and the gaps are numbers of cells
    examples: tuple[Point, ...] = ()  # one way to place them all


@dataclass(frozen=True, eq=False)
class BoardItem:
    """A zone or a feature. It has no parts if its place depends on the players."""

    entry: Feature
    kind: Kind
    parts: tuple[Part, ...]
    spans: tuple[Dimension, ...] = ()
    guides: tuple[LineString, ...] = ()  # lines that markers stand on
    allowed: Allowed | None = None
    per_player: bool = False
    where: Whereabouts = field(default_factory=Whereabouts)

    @property
    def is_zone(self) -> bool:
        return isinstance(self.entry, Zone)


class BoardLayout(NamedTuple):
    board: Layout
    table: BaseGeometry
    features: tuple[BoardItem, ...]
    findings: tuple[Finding, ...]
    solid: frozenset[Cell] = frozenset()  # the rock round a dungeon
