"""Where an arrangement may look for spots, and how it measures between them: with a tape, or in cells."""

import math
from collections.abc import Collection, Sequence

import numpy as np
import shapely
from numpy.random import Generator

from kit.board.cell_sets import Numbers, steps_between, steps_from
from kit.board.items import Allowed, BoardItem
from kit.drawing import Point
from kit.places.grids import BoardGrid, Cell

_SAMPLES, _ENOUGH, _MOST_PACKED = 600, 30, 100_000


class TableSpace:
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

    def between(self, first: Numbers, second: Numbers) -> Numbers:
        return np.hypot(first[..., 0] - second[..., 0], first[..., 1] - second[..., 1])

    def true_points(self, spots: Numbers) -> tuple[Point, ...]:
        return tuple((x, y) for x, y in spots.tolist())

    def spots(self, allowed: Allowed, random: Generator, is_loose: bool) -> Numbers:
        """Loose ones are clear of the area's edge and of what is on the table, where enough of them are."""
        west, north, east, south = allowed.centres.bounds
        spots = random.uniform((west, north), (east, south), (_SAMPLES + 4 * allowed.most, 2))
        spots = _inside(spots, allowed)
        if not is_loose or len(spots) < allowed.most:
            middle = _inside(np.array([[(west + east) / 2, (north + south) / 2]]), allowed)
            return np.concatenate([random.permutation(_rim(allowed))[:_SAMPLES], middle, spots])
        is_deep = ~shapely.dwithin(
            _prepared_rim(allowed), shapely.points(spots), self.margin - allowed.radius
        )
        spots = spots[is_deep] if is_deep.sum() >= max(_ENOUGH, allowed.most) else spots
        for tree in self.avoided:
            near = tree.query_nearest(shapely.points(spots), self.margin, all_matches=False)[0]
            spots = (
                np.delete(spots, near, axis=0)
                if len(spots) - len(near) >= max(_ENOUGH, allowed.most)
                else spots
            )
        return spots

    def packed_spots(self, allowed: Allowed, pitch: float, turn: int) -> Numbers:
        """Rows that are square or staggered, and run east or south; then the rim."""
        is_staggered, order = turn % 3 > 0, -1 if turn % 2 else 1
        low, high = (np.array(allowed.centres.bounds[n : n + 2])[::order] for n in (0, 2))
        pitch = (
            max(pitch, math.sqrt(math.prod(high - low) / _MOST_PACKED), max(high - low) / _MOST_PACKED) + 1e-6
        )
        rise = pitch * (math.sqrt(3) / 2 if is_staggered else 1)
        x, y = np.meshgrid(np.arange(low[0], high[0], pitch), np.arange(low[1], high[1], rise))
        x[1::2] += pitch / 2 * is_staggered
        rows = np.stack([x.ravel(), y.ravel()], axis=1)[:, ::order] + 1e-3
        return np.concatenate([_inside(rows, allowed), _rim(allowed)])

    def around(self, allowed: Allowed, hosts: Numbers, reach: float, random: Generator) -> Numbers:
        turns = random.uniform(0, math.tau, 200)
        ways = np.stack([np.cos(turns), np.sin(turns)], axis=1)
        far = np.minimum(random.uniform(0.2, 1.3, (200, 1)), 0.9999) * reach
        return _inside(random.choice(hosts, 200) + ways * far, allowed)

    def reaches(self, spots: Numbers, allowed: Allowed, reach: float) -> np.ndarray:
        return np.asarray(shapely.dwithin(allowed.centres, shapely.points(spots), max(reach, 0)))

    def pull_inside(self, points: Numbers, allowed: Allowed) -> Numbers:
        outside = ~shapely.intersects_xy(allowed.centres, points)
        lines = shapely.shortest_line(allowed.centres, shapely.points(points[outside]))
        points[outside] = shapely.get_coordinates(lines)[::2]
        return points


def _inside(spots: Numbers, allowed: Allowed) -> Numbers:
    shapely.prepare(allowed.centres)
    inside: Numbers = spots[shapely.intersects_xy(allowed.centres, spots)]
    return inside


def _prepared_rim(allowed: Allowed) -> shapely.Geometry:
    rim = allowed.centres.boundary
    shapely.prepare(rim)
    return rim


def _rim(allowed: Allowed) -> Numbers:
    return shapely.get_coordinates(allowed.centres.segmentize(allowed.centres.length / 96))


class CellSpace:
    """Nothing is placed in `solid` cells."""

    def __init__(self, features: Sequence[BoardItem], grid: BoardGrid, solid: Collection[Cell]) -> None:
        self.grid, self.solid = grid, solid
        standing = [each for each in features if each.is_zone or each.kind in ("markers", "door")]
        self.taken = {cell for each in standing for part in each.parts for cell in part.cells}

    def between(self, first: Numbers, second: Numbers) -> Numbers:
        return steps_between(first, second, self.grid)

    def true_points(self, spots: Numbers) -> tuple[Point, ...]:
        return tuple(self.grid.centre((column, row)) for column, row in spots.astype(int).tolist())

    def _cells(self, allowed: Allowed, avoided: Collection[Cell] = ()) -> Numbers:
        cells = [cell for cell in allowed.cells if cell not in self.solid and cell not in avoided]
        return np.array(cells, float).reshape(-1, 2)

    def spots(self, allowed: Allowed, random: Generator, is_loose: bool) -> Numbers:
        return random.permutation(self._cells(allowed, self.taken if is_loose else ()))

    def packed_spots(self, allowed: Allowed, pitch: float, turn: int) -> Numbers:
        cells = self._cells(allowed)
        keys = cells.T[:: -1 if turn % 2 else 1] * [[1], [-1 if turn % 3 == 0 else 1]]
        return cells[np.lexsort(keys)]

    def around(self, allowed: Allowed, hosts: Numbers, reach: float, random: Generator) -> Numbers:
        """Every cell is among the spots already."""
        return np.empty((0, 2))

    def reaches(self, spots: Numbers, allowed: Allowed, reach: float) -> np.ndarray:
        columns, rows = spots.astype(int).T
        return np.asarray(steps_from(allowed.cells, self.grid)[rows, columns] <= reach)
