"""A window on the table, at a scale."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from kit.board.shapes import corners
from kit.drawing import Box, Outline, Point, circle, joined, line, polygon
from kit.places.grids import BoardGrid


@dataclass(frozen=True)
class View:
    """On paper, the window's north-west corner is the origin. `weight` scales lines and patterns."""

    window: Box
    scale: float
    weight: float = 1.0
    true_size: bool = False
    grid: BoardGrid | None = None  # if play goes by its cells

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


# A shape is filled, clipped to and outlined in turn.
@lru_cache(maxsize=8)
def outline_of(shape: BaseGeometry) -> Outline:
    """Holes wind against their shells, so that it serves as a clip too."""
    outlines = []
    for part in shapely.get_parts(shapely.get_parts(shape)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            part = orient(part)
            outlines += [
                _ring(part.exterior),
                *(polygon(*corners(hole.simplify(0.03))) for hole in part.interiors),
            ]
        elif part.length:
            outlines.append(_ring(part) if part.is_closed else line(*corners(part.simplify(0.03))))
    return joined(outlines)


def _ring(ring: BaseGeometry) -> Outline:
    points = shapely.get_coordinates(ring)
    if len(points) > 100:
        x, y, width, height = bounds(ring)
        middle = x + width / 2, y + height / 2
        if np.abs(np.hypot(*(points - middle).T) * 2 - width).max() < width / 2000:
            return circle(*middle, max(width, height) / 2)
    return polygon(*corners(ring.simplify(0.03) if len(points) > 12 else ring)[:-1])
