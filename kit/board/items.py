"""A board with every place worked out. Lengths are true size, from the north-west corner."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from kit.drawing import Point
from kit.findings import Finding
from kit.model.board import Layout
from kit.model.board.features import Feature, Zone
from kit.model.board.positions import Whereabouts
from kit.places.grids import Cell
from kit.units import MM, Size

# Distances closer than this count as equal.
SLACK = 0.05 * MM

Segment = tuple[Point, Point]
Kind = Literal["solid", "area", "range", "path", "markers", "placed", "door", "exit"]
# What the players place may not overlap others of its layer. A thing may stand on terrain.
Layer = Literal["terrain", "thing"]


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
    gap: float  # on a board of cells, a number of steps
    wholly: bool = False


class Pose(Protocol):
    """One way round in which something may be placed."""

    @property
    def turn(self) -> float:
        """Degrees clockwise, beyond its own `angle`."""

    @property
    def room(self) -> float:
        """How much ground its rules leave it, this way round."""


@dataclass(frozen=True, eq=False)
class CellPose:
    turn: float
    size: Size | None
    cells: tuple[Cell, ...]  # those from which it may grow

    @property
    def room(self) -> float:
        return len(self.cells)


class Allowed(NamedTuple):
    """Where players may put something."""

    area: BaseGeometry
    poses: tuple[Pose, ...]  # the first has room
    most: int
    ties: tuple[Tie, ...]
    layer: Layer | None  # with no size of its own, it is in nothing's way
    cells: tuple[Cell, ...] = ()
    examples: tuple[Point, ...] = ()  # one way to place them all
    example_poses: tuple[Pose, ...] = ()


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
