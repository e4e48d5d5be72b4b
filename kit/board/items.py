"""A board with every place worked out. Lengths are true size, from the north-west corner."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from kit.drawing import Point
from kit.findings import Finding
from kit.model.board import Board
from kit.model.features import Feature, Zone
from kit.model.positions import Whereabouts
from kit.units import MM, show

# Distances closer than this count as equal.
SLACK = 0.05 * MM

Segment = tuple[Point, Point]
# A distance that set-up needs: segments of one length, any one of which shows it.
Dimension = tuple[Segment, ...]
Kind = Literal["solid", "area", "range", "path", "markers", "placed"]


class Part(NamedTuple):
    """One shape, or something to measure from: a point, an edge or a corner."""

    shape: BaseGeometry
    centre: Point
    facing: Point | None = None
    inward: Point | None = None  # from an edge or a corner
    line: LineString | None = None  # down the middle of a path
    width: float = 0.0


class Allowed(NamedTuple):
    """Where players may put something."""

    area: BaseGeometry
    centres: BaseGeometry  # where the middle of one may be
    most: int
    apart: float  # the least and the greatest distance from one's middle to its neighbour's
    near: float | None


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
    board: Board
    table: Polygon
    features: tuple[BoardItem, ...]
    findings: tuple[Finding, ...]


def distance(points: float, unit: str) -> str:
    """A distance as players would measure it: to a quarter of an inch if it is one, or else a tenth."""
    step = 18 if abs(points / 18 - round(points / 18)) < 0.02 else 7.2
    return show(round(points / step) * step if unit == "in" and points > 7.2 else points, unit)
