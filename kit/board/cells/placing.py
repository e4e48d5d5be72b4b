"""Which cells a place means."""

import math

import numpy as np
from numpy.typing import NDArray

from kit.board.cell_sets import cell_under, cells_where, middle_cell, steps_between, steps_from
from kit.board.items import Part
from kit.board.places import locate_shape, turned_way, ways
from kit.board.resolver import BoardResolver
from kit.board.shapes import heading, outline, step, towards
from kit.drawing import Point
from kit.findings import Code, Location, refuse
from kit.places.grids import BoardGrid, Cell
from kit.places.values import Aim, Away, Beside, CellBlock, FromEdges, Landmark, On, Place, Turned, TwoSteps
from kit.read.tree import Text
from kit.units import Size


def whole_cells(length: float, grid: BoardGrid, at: Location) -> int:
    if abs(length / grid.size - round(length / grid.size)) > 0.01:
        unit = "hexes" if grid.hexes else "squares"
        hint = f"Write a number of them, such as {math.ceil(length / grid.size)} {unit}."
        refuse(at, Code.SCHEMA, "This is not a whole number of cells", hint)
    return round(length / grid.size)


def footprint(cell: Cell, size: Size | None, grid: BoardGrid) -> list[Cell]:
    """A block from this cell to the south-east; or, for an odd number of hexes across, those around it."""
    wide, deep = (math.ceil(side / grid.size - 0.01) for side in size[:2]) if size else (1, 1)
    if size and size.round and grid.hexes and wide % 2:
        reach = min(wide // 2, max(grid.columns, grid.rows))
        around = CellBlock((cell[0] - reach, cell[1] - reach), (cell[0] + reach, cell[1] + reach)).cells
        steps = steps_between(np.array(around, float), np.array(cell, float), grid).tolist()
        return [each for each, far in zip(around, steps, strict=True) if far <= reach]
    return CellBlock(
        cell, (cell[0] + min(wide, grid.columns + 1) - 1, cell[1] + min(deep, grid.rows + 1) - 1)
    ).cells


def footprints(starts: NDArray[np.intp], size: Size | None, grid: BoardGrid) -> NDArray[np.intp]:
    """For each start, the column and row of each cell that it fills. Hexes differ in odd and even files."""
    even, odd = (np.array(footprint((n, n), size, grid), np.intp) - n for n in (0, 1))
    is_odd = starts[:, :: grid.order][:, 0] % 2 == 1
    return starts[:, None] + np.where(is_odd[:, None, None], odd, even)


def locate_cells(
    resolver: BoardResolver, grid: BoardGrid, place: Place, phrase: Text, size: Size | None = None
) -> list[list[Cell]]:
    """The cells that something of this size fills: once, or once for each thing that the place points at."""
    place = place.target if isinstance(place, On) else place
    if isinstance(place, CellBlock):
        if size and place.first != place.last:
            refuse(
                phrase.at,
                Code.SCHEMA,
                "A block of cells has its own size",
                "Delete `size`, or name one cell.",
            )
        return [footprint(place.first, size, grid) if size else place.cells]
    if isinstance(place, Beside | Turned | Away):
        anchors = resolver.targets(place.target, phrase.at)
        if all(anchor.cells for anchor in anchors) and not (isinstance(place, Away) and place.aim is None):
            steps = max(1, whole_cells(place.gap, grid, phrase.at))
            return [
                _walk(anchor, way, steps, size, grid)
                for anchor in anchors
                for way in _ways_from(resolver, grid, anchor, place, phrase.at)
            ]
    # It is laid as a block of squares, and its north-west one stands for the cell from which it grows.
    own = footprint((0, 0), size, grid)
    west, north, east, south = (pick(cell[axis] for cell in own) for pick in (min, max) for axis in (0, 1))
    wide, deep = (east - west + 1) * grid.size, (south - north + 1) * grid.size
    found = locate_shape(resolver, _as_gaps(place, grid, phrase.at), phrase, outline(Size(wide, deep), "", 0))
    corners = [
        cell_under(step(each.centre, (grid.size - wide, grid.size - deep), 0.5), grid) for each in found
    ]
    return [footprint((column - west, row - north), size, grid) for column, row in corners]


def _as_gaps(place: Place, grid: BoardGrid, at: Location) -> Place:
    """What is three cells away has two cells between."""

    def gap(length: float) -> float:
        return max(0, whole_cells(length, grid, at) - 1) * grid.size

    match place:
        case Beside() | Turned() | Away():
            return place._replace(gap=gap(place.gap))
        case TwoSteps(steps):
            return place._replace(steps=tuple((gap(length), bearing) for length, bearing in steps))
        case FromEdges(edges):
            return FromEdges(tuple((gap(length), edge) for length, edge in edges))
    return place


def _ways_from(
    resolver: BoardResolver, grid: BoardGrid, anchor: Part, place: Beside | Turned | Away, at: Location
) -> list[Point]:
    if isinstance(place, Turned):
        return [turned_way(anchor, place.side, at)]
    aims = place.bearings if isinstance(place, Beside) else (place.aim or 0,)
    return [way for aim in aims for way in true_ways(resolver, grid, anchor, aim, at)]


def true_ways(resolver: BoardResolver, grid: BoardGrid, start: Part, aim: Aim, at: Location) -> list[Point]:
    """Directions on the real grid. Among hexes, north-east is the way to the neighbour there."""
    if isinstance(aim, int):
        lean = {45: 15, 135: -15}.get(aim % 180, 0) * grid.order if grid.hexes else 0
        return [heading(aim + lean)]
    if aim is Landmark.PLAYERS:
        return ways(resolver, start.centre, aim, at)
    here = grid.centre(cell_under(start.centre, grid))
    return [towards(here, grid.centre(cell_under(each.centre, grid))) for each in resolver.targets(aim, at)]


def _walk(anchor: Part, way: Point, steps: int, size: Size | None, grid: BoardGrid) -> list[Cell]:
    """On from the anchor's middle, until it is this many steps from every cell of the anchor."""
    start, own = middle_cell(anchor.cells), np.array(anchor.cells, float)
    # A line along the sides of hexes keeps to the row or column in which it began.
    lean = -1e-3 if start[:: grid.order][0] % 2 == grid.shifted else 1e-3
    origin = step(grid.centre(start), (lean, 0) if grid.pointed else (0, lean), 1)
    stride = grid.pitch if grid.hexes and abs(way[grid.pointed]) > 0.99 else grid.size
    stride = stride if grid.hexes else stride / max(map(abs, way))
    cells, far = [start], 0
    while grid.holds(cell := grid.cell_at(step(origin, way, far * stride))):
        cells, far = footprint(cell, size, grid), far + 1
        if steps_between(np.array(cells, float)[:, None], own, grid).min() >= steps:
            return cells
    return [cell]


def ring_of_cells(middle: Cell, radius: int, grid: BoardGrid) -> list[Cell]:
    """Clockwise from the north. It is measured on a larger grid, so that what is off the board shows."""
    room = 2 * (radius // 2 + 1)
    larger = grid._replace(columns=2 * room + 2, rows=2 * room + 2)
    own = room + middle[0] % 2, room + middle[1] % 2
    x, y = larger.centre(own)

    def turn(cell: Cell) -> float:
        east, south = larger.centre(cell)
        return round(math.atan2(east - x, y - south), 6) % math.tau

    ring = sorted(cells_where(steps_from([own], larger) == radius), key=turn)
    return [(column - own[0] + middle[0], row - own[1] + middle[1]) for column, row in ring]
