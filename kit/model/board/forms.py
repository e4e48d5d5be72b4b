"""The kinds of zone and feature. Lengths are in points, and each phrase keeps the words that were typed."""

from typing import NamedTuple

from kit.places.grids import Cell
from kit.places.values import Place, Region, Target
from kit.read.tree import Parsed

Places = tuple[Parsed[Place], ...]
Regions = tuple[Parsed[Region], ...]


class Solid(NamedTuple):
    places: Places


class Covering(NamedTuple):
    areas: tuple[Parsed[Target], ...]


class Doorway(NamedTuple):
    pairs: tuple[Parsed[tuple[Cell, Cell]], ...]


class Cornered(NamedTuple):
    """A polygon."""

    corners: Places


class Strip(NamedTuple):
    edges: Regions
    depth: float
    length: float
    is_exit: bool = False


class InCorner(NamedTuple):
    corners: Regions
    width: float
    depth: float
    shape: str  # round, triangle or rectangle


class Share(NamedTuple):
    """Halves or quarters."""

    regions: Regions


class Ring(NamedTuple):
    anchors: Places
    within: float
    beyond: float


class Course(NamedTuple):
    """A road, a river or a corridor. An end may be a bearing."""

    start: Parsed[Place]
    via: Places
    ends: tuple[Parsed[Place | int], ...]
    width: float
    length: float


class Stretch(NamedTuple):
    """The first or last part of a path."""

    path: Parsed[Target]
    first: bool
    depth: float


class MarkerRow(NamedTuple):
    along: Parsed[Target] | Course
    spacing: float


class MarkerRing(NamedTuple):
    middles: Places
    diameter: float


class MarkerGrid(NamedTuple):
    frames: Places
    columns: int
    rows: int
    spacing: float


Markers = MarkerRow | MarkerRing | MarkerGrid
FeatureForm = (
    Solid | Covering | Doorway | Cornered | Strip | InCorner | Share | Ring | Course | Stretch | Markers
)
