"""Where an arrangement may look for spots, and how it measures between them: with a tape, or in cells."""

import math
from collections.abc import Collection, Sequence
from typing import Protocol, TypeVar

import numpy as np
import shapely
from numpy.random import Generator
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from kit.board.bodies import Body, TablePose
from kit.board.cell_sets import Numbers, steps_between, steps_from
from kit.board.cells.placing import footprint, footprints
from kit.board.cells.rooms import wall_sides
from kit.board.items import SLACK, BoardItem, CellPose, Pose, Tie
from kit.board.shapes import area, grow
from kit.drawing import Point
from kit.places.grids import BoardGrid, Cell

_SAMPLES, _ENOUGH, _MOST_PACKED = 600, 30, 100_000

Flags = NDArray[np.bool_]
Shapes = NDArray[np.object_]
P = TypeVar("P", bound=Pose, contravariant=True)


class Space(Protocol[P]):
    touching: float  # the gap between things that stand as close as they can

    def between(self, first: Numbers, second: Numbers) -> Numbers:
        """From middle to middle."""

    def true_points(self, spots: Numbers) -> tuple[Point, ...]: ...

    def shapes(self, pose: P, spots: Numbers) -> Shapes:
        """One for each spot. Two of them meet only if the things overlap."""

    def spots(self, pose: P, count: int, random: Generator, is_loose: bool) -> Numbers: ...

    def packed_spots(self, pose: P, own_ties: Sequence[Tie], turn: int) -> Numbers: ...

    def keeps(self, tie: Tie, pose: P, spots: Numbers, host: P, hosts: Numbers) -> Flags:
        """Whether a thing at each spot is far enough from all the hosts, or near enough to one."""

    def around(self, tie: Tie, pose: P, host: P, hosts: Numbers, random: Generator) -> Numbers:
        """More spots, which may be near enough to the hosts."""

    def reaches(self, tie: Tie, guest: P, spots: Numbers) -> Flags:
        """Whether a guest is likely to find room near a host at each spot."""


class TableSpace:
    touching = 0.0

    def __init__(self, features: Sequence[BoardItem], table: shapely.Polygon) -> None:
        # An example is drawn about twice this wide.
        self.margin = min(table.bounds[2:]) / 28
        solid = [
            part.shape
            for each in features
            if each.kind in ("solid", "markers", "path")
            for part in each.parts
        ]
        zones = [part.shape for each in features if each.is_zone for part in each.parts]
        self.avoided = [shapely.STRtree(solid), shapely.STRtree(zones)]
        self._offsets: dict[tuple[Tie, Body, Body], BaseGeometry] = {}

    def between(self, first: Numbers, second: Numbers) -> Numbers:
        return np.hypot(first[..., 0] - second[..., 0], first[..., 1] - second[..., 1])

    def true_points(self, spots: Numbers) -> tuple[Point, ...]:
        return tuple((x, y) for x, y in spots.tolist())

    def shapes(self, pose: TablePose, spots: Numbers) -> Shapes:
        inner = grow(pose.body.core, pose.body.radius - SLACK / 2).simplify(SLACK)
        corners = shapely.get_coordinates(inner or pose.body.core.buffer(SLACK, quad_segs=1))
        return np.asarray(shapely.polygons(spots[:, None] + corners))

    def spots(self, pose: TablePose, count: int, random: Generator, is_loose: bool) -> Numbers:
        """Loose ones are clear of the area's edge and of what is on the table, where enough of them are."""
        west, north, east, south = pose.centres.bounds
        spots = _inside(random.uniform((west, north), (east, south), (_SAMPLES + 4 * count, 2)), pose)
        if not is_loose or len(spots) < count:
            middle = _inside(np.array([[(west + east) / 2, (north + south) / 2]]), pose)
            return np.concatenate([random.permutation(_rim(pose))[:_SAMPLES], middle, spots])
        rim, body, enough = pose.centres.boundary, pose.body, max(_ENOUGH, count)
        shapely.prepare(rim)
        is_deep = ~shapely.dwithin(rim, shapely.points(spots), self.margin - body.inner_radius)
        spots = spots[is_deep] if is_deep.sum() >= enough else spots
        clear = max(self.margin, body.outer_radius)
        for tree in self.avoided:
            near = tree.query_nearest(shapely.points(spots), clear, all_matches=False)[0]
            spots = np.delete(spots, near, axis=0) if len(spots) - len(near) >= enough else spots
        return spots

    def packed_spots(self, pose: TablePose, own_ties: Sequence[Tie], turn: int) -> Numbers:
        """Rows that are square or staggered, and run east or south; then the rim."""
        is_staggered, order = turn % 3 > 0, -1 if turn % 2 else 1
        low, high = (np.array(pose.centres.bounds[n : n + 2])[::order] for n in (0, 2))
        finest = max(math.sqrt(math.prod(high - low) / _MOST_PACKED), max(high - low) / _MOST_PACKED)
        pitches = [self._pitch(tie, pose.measured(tie.gap))[::order] for tie in own_ties]
        pitch, rise = np.max([(finest, finest), *pitches], axis=0) + 1e-6
        rise *= math.sqrt(3) / 2 if is_staggered else 1
        x, y = np.meshgrid(np.arange(low[0], high[0], pitch), np.arange(low[1], high[1], rise))
        x[1::2] += pitch / 2 * is_staggered
        rows = np.stack([x.ravel(), y.ravel()], axis=1)[:, ::order] + 1e-3
        return np.concatenate([_inside(rows, pose), _rim(pose)])

    def _pitch(self, tie: Tie, body: Body) -> tuple[float, float]:
        """How far apart the middles of two stand, side by side and one below the other."""
        _, _, east, south = self._near_offsets(tie, body, body).bounds
        return east, south

    def keeps(self, tie: Tie, pose: TablePose, spots: Numbers, host: TablePose, hosts: Numbers) -> Flags:
        body, other = pose.measured(tie.gap), host.measured(tie.gap)
        if body.is_round and other.is_round:
            near = self.between(spots[:, None], hosts) <= self.farthest(tie, pose, host)
        else:
            offsets = spots[:, None] - hosts
            near = shapely.contains_xy(self._near_offsets(tie, body, other), offsets[..., 0], offsets[..., 1])
        return np.asarray(near.any(axis=1) != tie.far)

    def farthest(self, tie: Tie, pose: TablePose, host: TablePose) -> float:
        """Between the middles of two things that come within the tie's gap."""
        body, other = pose.measured(tie.gap), host.measured(tie.gap)
        own = -body.inner_radius if tie.wholly else body.outer_radius
        return tie.gap + other.outer_radius + own + (-SLACK if tie.far else SLACK)

    def _near_offsets(self, tie: Tie, body: Body, host: Body) -> BaseGeometry:
        """Where the middle of a body is, from that of its host, when it comes within the tie's gap."""
        if (key := (tie, body, host)) not in self._offsets:
            gap = tie.gap + host.radius
            self._offsets[key] = (
                body.middles_inside(grow(host.core, gap))
                if tie.wholly
                else body.middles_near([area(host.core)], gap + (-SLACK if tie.far else SLACK))
            )
            shapely.prepare(self._offsets[key])
        return self._offsets[key]

    def around(
        self, tie: Tie, pose: TablePose, host: TablePose, hosts: Numbers, random: Generator
    ) -> Numbers:
        turns = random.uniform(0, math.tau, 200)
        ways = np.stack([np.cos(turns), np.sin(turns)], axis=1)
        far = np.minimum(random.uniform(0.2, 1.3, (200, 1)), 0.9999) * self.farthest(tie, pose, host)
        return _inside(np.concatenate([random.choice(hosts, 200) + ways * far, hosts]), pose)

    def reaches(self, tie: Tie, guest: TablePose, spots: Numbers) -> Flags:
        radius = guest.measured(tie.gap).inner_radius
        reach = max(0, tie.gap - radius if tie.wholly else tie.gap + radius)
        return np.asarray(shapely.dwithin(guest.centres, shapely.points(spots), reach))

    def pull_inside(self, points: Numbers, pose: TablePose) -> Numbers:
        outside = ~shapely.intersects_xy(pose.centres, points)
        lines = shapely.shortest_line(pose.centres, shapely.points(points[outside]))
        points[outside] = shapely.get_coordinates(lines)[::2]
        return points


def _inside(spots: Numbers, pose: TablePose) -> Numbers:
    shapely.prepare(pose.centres)
    inside: Numbers = spots[shapely.intersects_xy(pose.centres, spots)]
    return inside


def _rim(pose: TablePose) -> Numbers:
    return shapely.get_coordinates(pose.centres.segmentize(pose.centres.length / 96))


class CellSpace:
    """Nothing is placed in `solid` cells, or across a wall."""

    touching = 1.0

    def __init__(self, features: Sequence[BoardItem], grid: BoardGrid, solid: Collection[Cell]) -> None:
        self.grid, self.solid = grid, solid
        standing = [each for each in features if each.is_zone or each.kind in ("markers", "door")]
        self.taken = {cell for each in standing for part in each.parts for cell in part.cells}
        self.walls = wall_sides(features, grid)
        self._starts: dict[tuple[CellPose, bool], Numbers] = {}

    def between(self, first: Numbers, second: Numbers) -> Numbers:
        return steps_between(first, second, self.grid)

    def true_points(self, spots: Numbers) -> tuple[Point, ...]:
        return tuple(self.grid.centre((column, row)) for column, row in spots.astype(int).tolist())

    def _cells(self, pose: CellPose, is_loose: bool = False) -> Numbers:
        if (pose, is_loose) not in self._starts:
            avoided = {*self.solid, *(self.taken if is_loose else ())}
            cells = [cell for cell in pose.cells if self._is_clear(cell, pose, avoided)]
            self._starts[pose, is_loose] = np.array(cells, float).reshape(-1, 2)
        return self._starts[pose, is_loose]

    def _is_clear(self, start: Cell, pose: CellPose, avoided: set[Cell]) -> bool:
        if not pose.size or not (avoided or self.walls):
            return start not in avoided
        own = set(footprint(start, pose.size, self.grid))
        sides = (frozenset((cell, other)) for cell in own for other in own & {*self.grid.neighbours(cell)})
        return own.isdisjoint(avoided) and not (self.walls and not self.walls.isdisjoint(sides))

    def shapes(self, pose: CellPose, spots: Numbers) -> Shapes:
        return np.asarray(shapely.multipoints(footprints(spots.astype(np.intp), pose.size, self.grid)))

    def spots(self, pose: CellPose, count: int, random: Generator, is_loose: bool) -> Numbers:
        return random.permutation(self._cells(pose, is_loose))

    def packed_spots(self, pose: CellPose, own_ties: Sequence[Tie], turn: int) -> Numbers:
        cells = self._cells(pose)
        keys = cells.T[:: -1 if turn % 2 else 1] * [[1], [-1 if turn % 3 == 0 else 1]]
        return cells[np.lexsort(keys)]

    def keeps(self, tie: Tie, pose: CellPose, spots: Numbers, host: CellPose, hosts: Numbers) -> Flags:
        steps = self.between(spots[:, None], hosts).min(axis=1)
        if sizes := [each.size for each in (pose, host) if each.size]:
            # Those that start further apart than this have no cells within the gap.
            is_close = steps <= tie.gap + sum(size.width + size.height for size in sizes) / self.grid.size
            each_cell = self._steps_to_hosts(pose, spots[is_close], host, hosts)
            steps[is_close] = each_cell.max(axis=1) if tie.wholly else each_cell.min(axis=1)
        return np.asarray(steps >= tie.gap if tie.far else steps <= tie.gap)

    def _steps_to_hosts(self, pose: CellPose, spots: Numbers, host: CellPose, hosts: Numbers) -> Numbers:
        """From each cell of a thing at each spot. A cell that many would fill is measured once."""
        grid = self.grid
        filled = footprints(spots.astype(np.intp), pose.size, grid)
        theirs = footprints(hosts.astype(np.intp), host.size, grid).reshape(-1, 2).astype(float)
        is_filled, steps = np.zeros((grid.columns, grid.rows), bool), np.zeros((grid.columns, grid.rows))
        is_filled[filled[..., 0], filled[..., 1]] = True
        steps[is_filled] = self.between(np.argwhere(is_filled).astype(float)[:, None], theirs).min(axis=1)
        return steps[filled[..., 0], filled[..., 1]]

    def around(self, tie: Tie, pose: CellPose, host: CellPose, hosts: Numbers, random: Generator) -> Numbers:
        """Every cell is among the spots already."""
        return np.empty((0, 2))

    def reaches(self, tie: Tie, guest: CellPose, spots: Numbers) -> Flags:
        columns, rows = spots.astype(int).T
        return np.asarray(steps_from(guest.cells, self.grid)[rows, columns] <= tie.gap)
