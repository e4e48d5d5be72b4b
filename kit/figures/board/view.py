"""A window on the table, at a scale."""

import math
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from kit.board.shapes import corners
from kit.drawing import Box, Outline, Point, circle, joined, line, polygon


@dataclass(frozen=True)
class View:
    """On paper, the window's north-west corner is the origin. `weight` scales lines and patterns."""

    window: Box
    scale: float
    weight: float = 1.0
    true_size: bool = False

    @property
    def box(self) -> Box:
        return Box(0, 0, self.window.width * self.scale, self.window.height * self.scale)

    def point(self, point: Point) -> Point:
        return (point[0] - self.window.x) * self.scale, (point[1] - self.window.y) * self.scale

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda points: (points - self.window[:2]) * self.scale)


def bounds(shape: BaseGeometry) -> Box:
    left, top, right, bottom = shape.bounds
    return Box(left, top, right - left, bottom - top)


def block(box: Box) -> BaseGeometry:
    return shapely.box(box.x, box.y, box.x + box.width, box.y + box.height)


def about(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def outline_of(shape: BaseGeometry) -> Outline:
    """Holes wind against their shells, so that it serves as a clip too."""
    outlines = []
    for part in shapely.get_parts(shapely.get_parts(shape)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            part = orient(part)
            outlines += [
                _ring(part.exterior),
                *(polygon(*corners(hole.simplify(0.01))) for hole in part.interiors),
            ]
        elif part.length:
            outlines.append(_ring(part) if part.is_closed else line(*corners(part.simplify(0.01))))
    return joined(outlines)


def _ring(ring: BaseGeometry) -> Outline:
    x, y, width, height = bounds(ring)
    middle, points = (x + width / 2, y + height / 2), corners(ring)
    if len(points) > 100 and all(abs(math.dist(middle, each) * 2 - width) < width / 2000 for each in points):
        return circle(*middle, max(width, height) / 2)
    return polygon(*corners(ring.simplify(0.01))[:-1])
