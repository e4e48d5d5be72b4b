"""From cells to true shapes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import shapely
from shapely import LineString

from kit.board.cell_sets import middle_cell, shape_of
from kit.board.items import BoardItem, Part
from kit.board.shapes import area, grow, heading, step
from kit.drawing import Point
from kit.places.grids import BoardGrid, Cell

# As shares of a cell's width.
_MARKER, _PATH, _DOOR = 0.8, 0.5, 0.3


def with_true_shapes(features: Sequence[BoardItem], grid: BoardGrid) -> list[BoardItem]:
    sharing: dict[Cell, list[Part]] = defaultdict(list)
    for part in (part for each in features if each.kind == "markers" for part in each.parts):
        sharing[part.cells[0]].append(part)
    finished = []
    for feature in features:
        if feature.kind == "markers":
            parts = [_marker(part, sharing[part.cells[0]], grid) for part in feature.parts]
        elif feature.kind == "door":
            parts = [_door(part, grid) for part in feature.parts]
        elif feature.kind == "path" and not (feature.entry.width or feature.entry.walls):
            parts = [_band(part, grid, feature.entry.arrow) for part in feature.parts]
        else:
            parts = [_filled(part, grid) for part in feature.parts]
        finished.append(replace(feature, parts=tuple(parts)))
    return finished


def _marker(part: Part, sharing: list[Part], grid: BoardGrid) -> Part:
    """Markers in one cell stand round its middle."""
    centre, radius = grid.centre(part.cells[0]), grid.size * _MARKER / 2
    if len(sharing) > 1:
        turn = next(number for number, each in enumerate(sharing) if each is part) / len(sharing)
        share = math.sin(math.pi / len(sharing))
        apart = grid.size * 0.48 / (1 + share)
        centre, radius = step(centre, heading(315 + 360 * turn), apart), apart * share
    return part._replace(shape=grow(shapely.Point(centre), radius), centre=centre)


def _door(part: Part, grid: BoardGrid) -> Part:
    side = LineString(grid.side_between(*part.cells))
    leaf = shapely.affinity.scale(side, 0.74, 0.74).buffer(grid.size * _DOOR / 2, cap_style="flat")
    return part._replace(shape=leaf, centre=area(leaf).centre, line=side)


def _filled(part: Part, grid: BoardGrid) -> Part:
    shape = shape_of(part.cells, grid)
    line = LineString([grid.centre(cell) for cell in part.course]) if part.course[1:] else None
    return part._replace(shape=shape, centre=area(shape).centre, line=line)


def _band(part: Part, grid: BoardGrid, is_arrow: bool) -> Part:
    """It passes through the middle of each cell, and leaves the board where it ends at the edge."""
    points = [grid.centre(cell) for cell in part.course]
    if not is_arrow:
        points = [*_way_out(part.course, grid), *points, *_way_out(part.course[::-1], grid)]
    line = LineString(_rounded(points if points[1:] else points * 2))
    centre, width = grid.centre(middle_cell(part.course)), 0 if is_arrow else grid.size * _PATH
    shape = line if is_arrow else line.buffer(width / 2, quad_segs=4).intersection(shape_of(part.cells, grid))
    return part._replace(shape=shape, centre=centre, line=line, width=width)


def _way_out(course: Sequence[Cell], grid: BoardGrid) -> list[Point]:
    """The middle of the cell off the board that best carries the path on, if there is one."""
    outside = [grid.centre(cell) for cell in grid.neighbours(course[0]) if not grid.holds(cell)]
    return sorted(outside, key=lambda point: -math.dist(point, grid.centre(course[:2][-1])))[:1]


def _rounded(points: list[Point]) -> list[Point]:
    """Each corner is cut twice, which keeps the line inside its cells."""
    for _ in range(2):
        cuts = [
            step(start, step(end, start, -1), share)
            for start, end in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return points
