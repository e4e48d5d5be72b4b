"""Outlines and directions."""

import math
from collections.abc import Iterable, Sequence

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from kit.board.items import SLACK, Dimension, Part, Segment
from kit.drawing import Point
from kit.units import Size

# Sides to a quarter of a circle. A ring as wide as a table is then true to 0.05 mm.
_ARC = 64
_FEW = 16
_SIDES = {"hexagon": 6, "octagon": 8}
ORIGIN = shapely.Point(0, 0)


def heading(degrees: float) -> Point:
    """Clockwise from north."""
    return round(math.sin(math.radians(degrees)), 12), round(-math.cos(math.radians(degrees)), 12)


def step(point: Point, way: Point, by: float) -> Point:
    return point[0] + way[0] * by, point[1] + way[1] * by


def towards(start: Point, end: Point) -> Point:
    apart = math.dist(start, end)
    return ((end[0] - start[0]) / apart, (end[1] - start[1]) / apart) if apart else heading(0)


def right_of(way: Point) -> Point:
    return -way[1], way[0]


def xy(point: shapely.Point) -> Point:
    return point.x, point.y


def corners(shape: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def spot(point: Point) -> Part:
    return Part(shapely.Point(point), point)


def area(shape: BaseGeometry) -> Part:
    middle = shape.centroid
    return Part(shape, xy(middle if shape.intersects(middle) else shape.representative_point()))


def grow(shape: BaseGeometry, by: float) -> BaseGeometry:
    larger = shape.buffer(by, quad_segs=_ARC) if by else shape
    # Each ring round a ring would otherwise have twice the corners of the last.
    # Keeping the topology would take time that grows with the square of the number of holes.
    return (
        larger.simplify(SLACK / 5, preserve_topology=False)
        if shapely.get_num_coordinates(larger) > 16 * _ARC
        else larger
    )


def grow_all(parts: Sequence[Part], by: float) -> BaseGeometry:
    """Round many parts, arcs have only as many sides as keep them true to a fifth of a millimetre."""
    if len(parts) <= _FEW or by <= 0:
        return shapely.union_all([grow(part.shape, by) for part in parts])
    sides = min(_ARC, math.ceil(math.sqrt(by / SLACK) / 2) + 1)
    shapes = shapely.simplify([part.shape for part in parts], SLACK)
    return shapely.union_all(shapely.buffer(shapes, by, quad_segs=sides).tolist())


def merge(parts: Iterable[Part]) -> BaseGeometry:
    return shapely.union_all([part.shape for part in parts])


def put(shape: BaseGeometry, at: Point) -> BaseGeometry:
    return shapely.transform(shape, lambda points: points + at)


def outline(size: Size, shape: str, angle: float) -> BaseGeometry:
    """A feature's outline, about the origin."""
    x, y = size.width / 2, size.height / 2
    made: BaseGeometry
    if shape in _SIDES:
        sides = _SIDES[shape]
        reach = 1 / math.cos(math.pi / sides)
        made = Polygon([step((0, 0), heading((n + 0.5) * 360 / sides), reach) for n in range(sides)])
        made = affinity.scale(made, x if size.round else x / made.bounds[2], y, origin=(0, 0))
    elif shape == "triangle":
        made = Polygon([(0, -y), (x, y), (-x, y)])
    elif shape == "diamond":
        made = Polygon([(0, -y), (x, 0), (0, y), (-x, 0)])
    elif shape in ("round", "circle", "oval") or (size.round and not shape):
        made = affinity.scale(grow(ORIGIN, 1), x, y)
    else:
        made = shapely.box(-x, -y, x, y)
    return affinity.rotate(made, angle, origin=(0, 0)) if angle else made


def reach(shape: BaseGeometry, way: Point) -> float:
    """How far the shape extends in a direction, from the origin."""
    return float((shapely.get_coordinates(shape) @ way).max())


def beside(anchor: Part, shape: BaseGeometry, way: Point, gap: float) -> Point:
    """Where a shape's middle goes, in this direction from the anchor's, to leave the gap between them."""
    far = reach(put(anchor.shape, step((0, 0), anchor.centre, -1)), way)
    far += reach(shape, step((0, 0), way, -1)) + gap
    # No step is longer than the gap still to close, so the shape never passes through the anchor.
    for _ in range(200):
        spare = anchor.shape.distance(put(shape, step(anchor.centre, way, far))) - gap
        if spare < SLACK / 50 or far <= 0:
            break
        far -= spare
    return step(anchor.centre, way, max(far, 0))


def gap_between(anchor: Part, shape: BaseGeometry, centre: Point) -> Segment:
    """The shortest way from one to the other: through their middles, where that is as short as any."""
    shortest = shapely.shortest_line(anchor.shape, shape)
    direct = LineString([anchor.centre, centre]).difference(anchor.shape).difference(shape)
    best = direct if abs(direct.length - shortest.length) < SLACK and direct.length else shortest
    ends = corners(best)
    return ends[0], ends[-1]


def outwards(anchors: Sequence[Part], by: float, border: BaseGeometry) -> Dimension:
    """The ways to show a distance from the anchors that end on the border."""
    options = []
    for anchor in anchors[:8]:
        if anchor.inward and isinstance(anchor.shape, LineString):
            starts = [xy(anchor.shape.interpolate(share, normalized=True)) for share in ALONG]
            options += [(start, step(start, anchor.inward, by)) for start in starts]
            continue
        for degrees in (90, 270, 45, 225, 135, 315, 0, 180, 67.5, 247.5, 112.5, 292.5, 22.5, 202.5):
            far = step(anchor.centre, heading(degrees), by + anchor.shape.length)
            start = corners(shapely.shortest_line(anchor.shape, shapely.Point(far)))[0]
            options.append((start, step(start, towards(start, far), by)))
    shapely.prepare(border)
    return Dimension(
        by, tuple(each for each in options if border.dwithin(shapely.Point(each[1]), 10 * SLACK))
    )


# Shares of a side at which a distance across it may be shown, best first.
ALONG = (0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.5)


def across(start: Point, end: Point, way: Point, by: float) -> Dimension:
    """The ways to show a distance square to a side."""
    feet = [step(start, step(end, start, -1), share) for share in ALONG]
    return Dimension(by, tuple((foot, step(foot, way, by)) for foot in feet))


def to_edges(centre: Point, table: BaseGeometry) -> list[Dimension]:
    """From the nearest two edges, but for what being in the middle of the table makes plain."""
    x, y = centre
    _, _, width, height = table.bounds
    starts = [(0 if x < width / 2 else width, y)] if abs(x - width / 2) > SLACK else []
    starts += [(x, 0 if y < height / 2 else height)] if abs(y - height / 2) > SLACK else []
    return [Dimension(math.dist(start, centre), ((start, centre),)) for start in starts]


def side_of_shape(shape: BaseGeometry, way: Point, table: BaseGeometry) -> BaseGeometry:
    """The table beyond a shape that cuts it in two; or else beyond the shape's farthest point that way."""
    pieces = [each for each in shapely.get_parts(table.difference(shape.buffer(SLACK / 10))) if each.area]
    middle = reach(shape.centroid, way)
    beyond = [
        each for each in pieces if reach(each.centroid, way) > middle and each.intersects(table.boundary)
    ]
    if 0 < len(beyond) < len(pieces):
        return shapely.union_all(beyond)
    line = [
        step(step((0, 0), way, reach(shape, way)), right_of(way), side * table.length) for side in (-1, 1)
    ]
    return table.intersection(Polygon([*line, *(step(end, way, table.length) for end in line[::-1])]))
