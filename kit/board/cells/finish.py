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
from kit.board.shapes import area, grow, heading, right_of, step, towards, xy
from kit.drawing import Point
from kit.model.board.features import Feature
from kit.places.grids import BoardGrid, Cell

# As shares of a cell's width.
_MARKER, _PATH, _DOOR, _ROUND_FURNITURE = 0.8, 0.5, 0.3, 0.13
_HEX_MARKER = 0.64  # the terrain under a unit must show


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
            parts = [_band(part, grid, feature.entry) for part in feature.parts]
        elif is_furniture(feature) and not feature.entry.mat:
            parts = [_furniture(part, grid) for part in feature.parts]
        else:
            parts = [_filled(part, grid) for part in feature.parts]
        finished.append(replace(feature, parts=tuple(parts)))
    paths = [each for each in finished if each.kind == "path" and not (each.entry.width or each.entry.walls)]
    return [_as_bridge(each, paths, grid) if _ground(each) == "planks" else each for each in finished]


def is_furniture(feature: BoardItem) -> bool:
    return feature.kind == "solid" and not (feature.is_zone or feature.entry.is_terrain)


def _ground(feature: BoardItem) -> str:
    return feature.entry.ground or feature.entry.ground_by_name


def _furniture(part: Part, grid: BoardGrid) -> Part:
    """It stands clear of the sides of its cells, so that it is not taken for floor."""
    filled, gap = _filled(part, grid), grid.size * _ROUND_FURNITURE
    return filled._replace(shape=filled.shape.buffer(-1.6 * gap).buffer(0.6 * gap, quad_segs=3))


def _as_bridge(feature: BoardItem, paths: list[BoardItem], grid: BoardGrid) -> BoardItem:
    """Planks in one cell of a river span it, and the water shows on both sides."""
    if feature.kind != "solid" or feature.is_zone or feature.entry.walls or feature.entry.mat:
        return feature
    rivers = [part for each in paths if _ground(each) == "water" for part in each.parts]
    roads = [part for each in paths if _ground(each) not in ("water", "") for part in each.parts]
    parts = []
    for part in feature.parts:
        if len(part.cells) == 1 and (flow := _way_through(part, rivers)):
            way = _way_through(part, roads) or right_of(flow)
            span = LineString([step(part.centre, way, grid.size * share) for share in (-0.46, 0.46)])
            part = part._replace(shape=span.buffer(grid.size * _PATH / 2, cap_style="flat"), line=span)
        parts.append(part)
    return replace(feature, parts=tuple(parts))


def _way_through(cell: Part, paths: list[Part]) -> Point | None:
    for line in (path.line for path in paths if path.line and cell.cells[0] in path.course):
        here = line.project(shapely.Point(cell.centre))
        return towards(xy(line.interpolate(max(0, here - 1))), xy(line.interpolate(here + 1)))
    return None


def _marker(part: Part, sharing: list[Part], grid: BoardGrid) -> Part:
    """Markers in one cell stand round its middle."""
    centre, radius = grid.centre(part.cells[0]), grid.size * (_HEX_MARKER if grid.hexes else _MARKER) / 2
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


def _band(part: Part, grid: BoardGrid, entry: Feature) -> Part:
    """It passes through the middle of each cell, and leaves the board where it ends at the edge."""
    points = [grid.centre(cell) for cell in part.course]
    if not entry.arrow:
        points = [*_way_out(part.course, grid), *points, *_way_out(part.course[::-1], grid)]
    line = LineString(_rounded(points if points[1:] else points * 2))
    centre, width = grid.centre(middle_cell(part.course)), grid.size * _PATH * entry.is_terrain
    if entry.arrow:
        return part._replace(shape=line, centre=centre, line=line, width=0)
    shape = (line.buffer(width / 2, quad_segs=4) if width else line).intersection(shape_of(part.cells, grid))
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
