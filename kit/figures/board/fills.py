"""Filling a shape on paper with hatching or with a ground."""

import math

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from kit.drawing import Group, Item, Path, Use, joined, line, moved
from kit.figures.board.textures import TILE, GroundShades, tile
from kit.figures.board.view import View, block, bounds, outline_of
from kit.typeset.theme import BLACK, WHITE, ResolvedTheme, mix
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


def clip_to(items: list[Item], shape: BaseGeometry) -> Group:
    return Group(items, clip=outline_of(shape))


def hatch(shape: BaseGeometry, number: int, colour: str, weight: float) -> Item:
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
    return clip_to(items, shape)


def fill_with_ground(
    shape: BaseGeometry, ground: str, shades: GroundShades, view: View, turn: float = 0.0
) -> list[Item]:
    """The grain of the ground is turned clockwise by `turn`."""
    side, grid = 8 * INCH if view.true_size else 76 * view.weight, view.grid
    if grid:
        # Each cell holds about as much of the pattern, and paving follows the squares.
        cell = grid.size * view.scale
        ground = "slabs" if ground == "stone" and not grid.hexes else ground
        side = cell * (4 if ground in ("slabs", "metal") else max(3, math.ceil(40 / cell)))
    symbol = tile(ground, shades, view.true_size)
    origin = view.point((0, 0)) if grid and not turn else (0, 0)
    x, y, width, height = bounds(affinity.rotate(shape, -turn, origin=(0, 0)) if turn else shape)
    x, y = x - origin[0], y - origin[1]
    # Tiles just outside the shape spill into it.
    columns, rows = (
        range(math.floor(a / side - 0.25), math.ceil((a + b) / side + 0.25))
        for a, b in ((x, width), (y, height))
    )
    tiles: list[Item] = [
        Use(symbol, column * side, row * side, side / TILE) for row in rows for column in columns
    ]
    items: list[Item] = [moved(tiles, origin[0], origin[1], turn)]
    if ground == "pit":
        items = [*(_depths(shape, shades) or _slope(shape, shades, view)), *items]
    if ground == "hill":
        items = [*_contours(shape, shades, view), *items, *_slope(shape, shades, view)]
    if ground == "water":
        items = [*_shallows(shape, shades, view), *items]
    # Coins lie on their own shadow.
    under = (
        mix(shades.base, shades.line, 0.75)
        if ground == "treasure" and view.true_size and shades.jewels
        else shades.base
    )
    return [Path(outline_of(shape), under), clip_to(items, shape)]


def _depths(shape: BaseGeometry, shades: GroundShades) -> list[Item]:
    """A pit darkens away from its edge, in flat steps, since a form cannot hold a gradient."""
    if shades.base == WHITE:
        return []
    reach = min(bounds(shape)[2:]) / 2
    return [
        Path(outline_of(shape.buffer(-reach * 0.045 * n)), mix(shades.base, BLACK, 0.065 * n))
        for n in range(1, 9)
    ]


def _contours(shape: BaseGeometry, shades: GroundShades, view: View) -> list[Item]:
    if view.grid:
        return []
    reach = min(bounds(shape)[2:]) / 2
    levels = [(shape.buffer(-reach * (share + 0.15)).buffer(reach * 0.15), share) for share in (0.35, 0.62)]
    return [
        Path(outline_of(level), mix(shades.base, WHITE, share * 0.7), shades.line, 0.5 * view.weight)
        for level, share in levels
        if level.area
    ]


def _slope(shape: BaseGeometry, shades: GroundShades, view: View) -> list[Item]:
    """Short strokes down from the edge, long and short by turns, as on a survey map."""
    reach = min(min(bounds(shape)[2:]) * 0.14, (9 if view.true_size else 5) * view.weight)
    edge, pen = outline_of(shape.boundary), reach / 9
    return [
        Path(edge, None, shades.line, reach * share, (pen, pen * gap)) for share, gap in ((2, 6), (1.1, 2.5))
    ]


def _shallows(shape: BaseGeometry, shades: GroundShades, view: View) -> list[Item]:
    """A pale band along the bank, with a line inside it."""
    reach = min(shape.area / shape.length * 0.45, (6 if view.true_size else 3) * view.weight)
    edge = outline_of(shape.boundary)
    return [
        Path(edge, None, colour, reach * width, rounded=True)
        for colour, width in ((mix(shades.line, shades.base, 0.4), 2.25), (shades.light, 2))
    ]


def kerb(shape: BaseGeometry, stone: GroundShades) -> list[Item]:
    """A course of stones inside the edge."""
    thick = min(20, min(bounds(shape)[2:]) * 0.04)
    course = outline_of(shape.buffer(-thick / 2, join_style="mitre").boundary)
    joints = (thick * 2.1, thick * 0.1, thick * 1.5, thick * 0.1)
    if stone.base == WHITE:
        return [
            Path(course, None, WHITE, thick),
            Path(outline_of(shape.buffer(-thick)), None, stone.line, 0.6),
        ]
    return [Path(course, None, stone.line, thick), Path(course, None, stone.base, thick * 0.8, joints)]


def rock(shape: BaseGeometry, theme: ResolvedTheme, view: View) -> list[Item]:
    """What lies round a dungeon: hatched beside the walls, as on a drawn plan, and plain further off."""
    ink, weight = mix(theme.colour("muted"), WHITE, 0.25), view.weight * (2 if view.true_size else 0.7)
    floor = block(view.box).difference(shape)
    band = floor.buffer(9 * weight, quad_segs=3).intersection(shape)
    ground = (
        []
        if theme.low_ink
        else [
            Path(
                outline_of(shape),
                mix(theme.colour("muted"), theme.colour("paper"), 0.8 if view.true_size else 0.62),
            )
        ]
    )
    return [*ground, *([hatch(band, 4, ink, weight)] if band.area else [])]
