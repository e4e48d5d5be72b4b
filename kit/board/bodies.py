"""The true shape of something that the players place, and where its middle may then be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from kit.board.items import SLACK, Part
from kit.board.shapes import ORIGIN, corners, grow, grow_all
from kit.places.values import Limit

# One rule, as far as it names what is fixed. Any one of its limits will do.
Condition = Sequence[tuple[Limit, list[Part]]]


@dataclass(frozen=True, eq=False)
class Body:
    """All that lies within `radius` of a convex `core`, about the origin. A circle's core is a point."""

    core: BaseGeometry = ORIGIN
    radius: float = 0.0

    @property
    def is_round(self) -> bool:
        return self.core is ORIGIN

    @cached_property
    def outer_radius(self) -> float:
        return self.radius + max(math.hypot(*corner) for corner in corners(self.core))

    @cached_property
    def inner_radius(self) -> float:
        return self.radius if self.is_round else float(self.core.boundary.distance(ORIGIN))

    def turned(self, degrees: float) -> "Body":
        return Body(affinity.rotate(self.core, degrees, origin=(0, 0))) if degrees else self

    def middles_near(self, parts: Sequence[Part], gap: float) -> BaseGeometry:
        """Where its middle is when some of it comes this near the parts."""
        if self.is_round:
            return grow_all(parts, max(0, gap + self.radius))
        return grow_all([part._replace(shape=self._middles_touching(part.shape)) for part in parts], gap)

    def middles_inside(self, ground: BaseGeometry) -> BaseGeometry:
        """Where its middle is when all of it is on the ground."""
        if self.is_round:
            return grow(ground, SLACK - self.radius)
        # Rounded corners would add hundreds of edges.
        ground = ground.buffer(SLACK, join_style="mitre", mitre_limit=2)
        return ground.difference(self._along_edges(ground))

    def _middles_touching(self, shape: BaseGeometry) -> BaseGeometry:
        shape = shape.simplify(SLACK / 5)
        if shape.equals(shape.convex_hull):
            return self._hull_round(shapely.get_coordinates(shape))
        return shape.buffer(0).union(self._along_edges(shape))

    def _along_edges(self, shape: BaseGeometry) -> BaseGeometry:
        lines = shapely.get_parts(shape.boundary if shape.area else shape)
        sides = (side for line in lines for side in pairwise(corners(line)))
        return shapely.union_all([self._hull_round(np.array(side)) for side in sides])

    def _hull_round(self, points: np.ndarray) -> BaseGeometry:
        middles = points[:, None] - shapely.get_coordinates(self.core)
        return shapely.LineString(middles.reshape(-1, 2)).convex_hull


POINT = Body()


@dataclass(frozen=True, eq=False)
class TablePose:
    """One way round for something on a table. Its `centres` cost time, and most poses are never tried."""

    turn: float
    body: Body
    is_sized: bool
    is_centred: bool
    table: BaseGeometry
    ground: BaseGeometry
    conditions: Sequence[Condition] = ()

    def measured(self, gap: float) -> Body:
        """What a distance runs to. Being inside or outside something is no distance."""
        return POINT if self.is_centred and gap else self.body

    @cached_property
    def centres(self) -> BaseGeometry:
        """Where its middle may be."""
        # What has no size of its own fits in any area, however narrow.
        filling = self.body if self.is_sized else POINT
        centres = filling.middles_inside(self.ground).intersection(self.body.middles_inside(self.table))
        for condition in self.conditions:
            choices = [
                _keeping_to(limit, anchors, centres, self.measured(limit.gap) if limit.gap else filling)
                for limit, anchors in condition
            ]
            centres = shapely.union_all(choices)
        return centres.buffer(0)

    @property
    def room(self) -> float:
        return float(self.centres.area)


def _keeping_to(limit: Limit, anchors: list[Part], centres: BaseGeometry, body: Body) -> BaseGeometry:
    if limit.far:
        return centres.difference(body.middles_near(anchors, limit.gap - SLACK))
    if limit.wholly:
        return centres.intersection(body.middles_inside(grow_all(anchors, limit.gap)))
    return centres.intersection(body.middles_near(anchors, limit.gap + SLACK))


def turns_worth_trying(body: Body, ground: BaseGeometry) -> list[float]:
    """Square to the table, along the longest sides of the ground, and aslant; none that look the same."""
    if body.is_round:
        return [0]
    rings = shapely.get_parts(ground.simplify(SLACK).boundary)
    sides = sorted((side for ring in rings for side in pairwise(corners(ring))), key=lambda s: -math.dist(*s))
    slopes = [math.degrees(math.atan2(y2 - y1, x2 - x1)) for (x1, y1), (x2, y2) in sides[:2]]
    shapes: dict[float, BaseGeometry] = {}
    for turn in (0, 90, 180, 270, *slopes, *(slope + 90 for slope in slopes), 45, 135):
        shape = body.turned(turn).core
        if all(shape.hausdorff_distance(other) > 2 * SLACK for other in shapes.values()):
            shapes[turn] = shape
    return list(shapes)
