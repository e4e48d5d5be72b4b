"""What a phrase means. Lengths are in points, and a bearing is in degrees clockwise from north."""

from enum import Enum, auto
from typing import NamedTuple

from kit.places.grids import Cell


class Landmark(Enum):
    TABLE = auto()
    CENTRE = auto()
    ZONES = auto()
    PLAYERS = auto()


class Pick(Enum):
    """Edges or the like that are not picked by their bearings."""

    EACH = auto()
    PLAYERS = auto()
    LONG = auto()
    SHORT = auto()


class Named(NamedTuple):
    """A zone or a feature. `entry` is its place among those of the board."""

    name: str
    entry: int


class Numbered(NamedTuple):
    markers: Named
    number: int


class Region(NamedTuple):
    kind: str  # edge, corner, half or quarter
    which: Pick | tuple[int, ...]
    of: "Target" = Landmark.TABLE


class PointOf(NamedTuple):
    which: str  # centre, start or end
    of: "Target"


class Between(NamedTuple):
    first: "Target"
    second: "Target"


class Crossing(NamedTuple):
    first: "Target"
    second: "Target"


class CentreLine(NamedTuple):
    """It divides the half that lies this way from the other."""

    bearing: int


class Coordinates(NamedTuple):
    east: float
    south: float


class CellBlock(NamedTuple):
    """From its north-west cell to its south-east one, which may be the same."""

    first: Cell
    last: Cell

    @property
    def cells(self) -> list[Cell]:
        columns, rows = (range(low, high + 1) for low, high in zip(self.first, self.last, strict=True))
        return [(column, row) for row in rows for column in columns]


class SideOf(NamedTuple):
    """All of the table that lies this way from a target."""

    bearing: int
    target: "Target"


# Something that is on the table, and can be measured from.
Target = (
    Landmark
    | Named
    | Numbered
    | Region
    | PointOf
    | Between
    | Crossing
    | CentreLine
    | Coordinates
    | CellBlock
    | SideOf
)
# A bearing, or something to point at.
Aim = int | Target


class On(NamedTuple):
    """A target, in words that need no "at" before them."""

    target: Target


class Against(NamedTuple):
    edge: Target


class Beside(NamedTuple):
    gap: float
    bearings: tuple[int, ...]
    target: Target


class Turned(NamedTuple):
    """Beside a feature, by the way that it faces."""

    gap: float
    side: str  # one of SIDES
    target: Target


class TwoSteps(NamedTuple):
    steps: tuple[tuple[float, int], ...]  # each a gap and a bearing
    target: Target


class FromEdges(NamedTuple):
    edges: tuple[tuple[float, Target], ...]  # two, each after its gap


class Away(NamedTuple):
    """With no aim, it is in from an edge or a corner."""

    gap: float
    target: Target
    aim: Aim | None


Place = Target | On | Against | Beside | Turned | TwoSteps | FromEdges | Away
SIDES = ("in front of", "right of", "behind", "left of")  # clockwise


class Limit(NamedTuple):
    """One placement rule: keep `far` from the targets, or near them."""

    far: bool
    gap: float
    targets: tuple[Target, ...]
    wholly: bool = False
    strictly: bool = False  # the gap itself is not allowed, which matters only where cells are counted


# Each of these must hold, by any one of its limits.
Conditions = tuple[tuple[Limit, ...], ...]
