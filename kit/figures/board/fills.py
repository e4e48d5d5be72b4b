"""Filling a shape on paper with hatching or with a ground."""

import math

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from kit.drawing import Group, Item, Path, Use, joined, line, moved
from kit.figures.board.textures import TILE, Palette, tile
from kit.figures.board.view import View, bounds, traced
from kit.typeset.look import BLACK, WHITE, mix
from kit.units import INCH

# The slopes of its lines, and their dashes. Sides differ by these, so that colour is never needed.
_HATCHES: tuple[tuple[tuple[int, ...], tuple[float, ...]], ...] = (
    ((-45,), ()),
    ((45,), (0.01, 4.5)),
    ((45,), ()),
    ((0,), (3, 3)),
    ((45, -45), ()),
    ((90,), ()),
    ((0, 90), ()),
    ((-45,), (3, 3)),
)


def clipped(items: list[Item], shape: BaseGeometry) -> Group:
    return Group(items, clip=traced(shape))


def hatched(shape: BaseGeometry, number: int, colour: str, weight: float) -> Item:
    slopes, dash = _HATCHES[number % len(_HATCHES)]
    gap, dotted = 4.5 * weight * len(slopes) ** 0.6, bool(dash) and dash[0] < 1
    items: list[Item] = []
    for slope in slopes:
        x, y, width, height = bounds(affinity.rotate(shape.envelope, -slope, origin=(0, 0)))
        rows = range(math.floor(y / gap), math.ceil((y + height) / gap) + 1)
        lines = joined(line((x, row * gap), (x + width, row * gap)) for row in rows)
        pen = Path(
            lines,
            None,
            colour,
            weight * (1.1 if dotted else 0.4),
            tuple(d * weight for d in dash),
            rounded=dotted,
        )
        items.append(moved([pen], 0, 0, slope))
    return clipped(items, shape)


def grounded(shape: BaseGeometry, ground: str, shades: Palette, view: View, turn: float = 0.0) -> list[Item]:
    """The grain of the ground is turned clockwise by `turn`."""
    side = 8 * INCH if view.true_size else 64 * view.weight
    symbol = tile(ground, shades, view.true_size)
    x, y, width, height = bounds(affinity.rotate(shape, -turn, origin=(0, 0)))
    # Tiles just outside the shape spill into it.
    columns, rows = (
        range(math.floor(a / side - 0.25), math.ceil((a + b) / side + 0.25))
        for a, b in ((x, width), (y, height))
    )
    tiles: list[Item] = [
        Use(symbol, column * side, row * side, side / TILE) for row in rows for column in columns
    ]
    items: list[Item] = [moved(tiles, 0, 0, turn)]
    if ground == "pit":
        items = [*_depths(shape, shades), *items, *_kerb(shape, shades)]
    return [Path(traced(shape), shades.base), clipped(items, shape)]


def _depths(shape: BaseGeometry, shades: Palette) -> list[Item]:
    """A pit darkens away from its edge, in flat steps, since a form cannot hold a gradient."""
    if shades.base == WHITE:
        return []
    reach = min(bounds(shape)[2:]) / 2
    return [
        Path(traced(shape.buffer(-reach * 0.045 * n)), mix(shades.base, BLACK, 0.065 * n))
        for n in range(1, 9)
    ]


def _kerb(shape: BaseGeometry, shades: Palette) -> list[Item]:
    """A course of stones round the edge."""
    thick = min(bounds(shape)[2:]) * 0.022
    course = traced(shape.buffer(-thick / 2, join_style="mitre").boundary)
    stone = WHITE if shades.base == WHITE else mix(shades.light, WHITE, 0.42)
    joints = (thick * 2.1, thick * 0.12, thick * 1.5, thick * 0.12)
    return [Path(course, None, shades.line, thick * 1.12), Path(course, None, stone, thick * 0.9, joints)]
