"""Sets of cells: their shapes, and how far other cells are from them."""

from collections.abc import Collection, Iterable
from itertools import groupby

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from kit.board.items import SLACK, Part
from kit.places.grids import BoardGrid, Cell

Numbers = NDArray[np.float64]


def as_squares(grid: BoardGrid) -> BoardGrid:
    return grid._replace(hexes=False, pointed=False)


def shape_of(cells: Iterable[Cell], grid: BoardGrid) -> BaseGeometry:
    """It is put together on whole numbers, so that neighbours meet exactly."""
    runs = []
    in_files = enumerate(sorted({cell[:: grid.order] for cell in cells}))
    for (file, _), run in groupby(in_files, key=lambda each: (each[1][0], each[1][1] - each[0])):
        along = [number for _, (_, number) in run]
        runs.append(_run(file, along[0], along[-1], grid))
    scale = (grid.pitch / 3, grid.size / 2) if grid.hexes else (grid.size, grid.size)
    whole = shapely.union_all(runs).simplify(0)
    return shapely.transform(whole, lambda points: (points * scale)[:, :: grid.order])


def _run(file: int, first: int, last: int, grid: BoardGrid) -> BaseGeometry:
    if not grid.hexes:
        return shapely.box(file, first, file + 1, last + 1)
    top, middle = 2 * first + (file % 2 == grid.shifted), 3 * file + 2
    halves = [(1 + step % 2, top + step) for step in range(2 * (last - first + 1) + 1)]
    return shapely.Polygon([(middle + x, y) for x, y in halves] + [(middle - x, y) for x, y in halves[::-1]])


def part_of(cells: Collection[Cell], grid: BoardGrid) -> Part:
    squares = as_squares(grid)
    return Part(shape_of(cells, squares), squares.centre(middle_cell(cells)), cells=tuple(cells))


def middle_cell(cells: Collection[Cell]) -> Cell:
    column, row = (sum(cell[axis] for cell in cells) / len(cells) for axis in (0, 1))
    return min(cells, key=lambda cell: ((cell[0] - column) ** 2 + (cell[1] - row) ** 2, cell))


def cells_in(shape: BaseGeometry, grid: BoardGrid) -> list[Cell]:
    """Those whose middles are inside it. Some may be off the board, but not far."""
    if shape.is_empty:
        return []
    west, north, east, south = (round(side / grid.size) for side in shape.bounds)
    columns, rows = np.meshgrid(
        np.arange(max(west - 1, -1), min(east, grid.columns) + 1),
        np.arange(max(north - 1, -1), min(south, grid.rows) + 1),
    )
    inside = shapely.contains_xy(shape.buffer(-SLACK), (columns + 0.5) * grid.size, (rows + 0.5) * grid.size)
    return list(zip(columns[inside].tolist(), rows[inside].tolist(), strict=True))


def cell_under(point: tuple[float, float], grid: BoardGrid) -> Cell:
    """A point on a line belongs to the cell north-west of it, unless that is off the board."""
    x, y = (value + SLACK if abs(value) < SLACK else value - SLACK for value in point)
    return as_squares(grid).cell_at((x, y))


def joined_groups(cells: Collection[Cell], grid: BoardGrid) -> list[list[Cell]]:
    """The cells, in groups that share sides."""
    left, groups = set(cells), []
    for start in cells:
        if start in left:
            left.remove(start)
            group = [start]
            for cell in group:
                beside = [each for each in grid.neighbours(cell) if each in left]
                left.difference_update(beside)
                group += beside
            groups.append(group)
    return groups


def steps_between(first: Numbers, second: Numbers, grid: BoardGrid) -> Numbers:
    """As the game counts them. The last axis of each holds a column and a row."""
    if grid.hexes:
        first, second = _slanted(first, grid), _slanted(second, grid)
    east, south = first[..., 0] - second[..., 0], first[..., 1] - second[..., 1]
    longer, shorter = np.maximum(abs(east), abs(south)), np.minimum(abs(east), abs(south))
    steps: Numbers = (
        np.maximum(longer, abs(east + south))
        if grid.hexes
        else longer + np.floor(shorter * (grid.diagonal - 1))
    )
    return steps


def _slanted(cells: Numbers, grid: BoardGrid) -> Numbers:
    """On axes that follow two of the three ways in which hexes line up."""
    file, along = (cells[..., 0], cells[..., 1])[:: grid.order]
    return np.stack([file, along - (file + 1 - grid.shifted) // 2], axis=-1)


def steps_from(cells: Collection[Cell], grid: BoardGrid) -> Numbers:
    """For every cell of the board, by row and column."""
    every, own = _every_cell(grid), set(cells)
    steps = np.full(every.shape[:2], np.inf)
    for cell in own:
        if not own.issuperset(grid.neighbours(cell)):
            steps = np.minimum(steps, steps_between(every, np.array(cell, float), grid))
    for column, row in filter(grid.holds, own):
        steps[row, column] = 0
    return steps


def steps_from_parts(parts: Iterable[Part], grid: BoardGrid) -> Numbers:
    """The cells beside an edge or a line are one step from it, and so is the cell in a corner."""
    cells: list[Cell] = []
    steps = np.full((grid.rows, grid.columns), np.inf)
    for part in parts:
        if part.cells or part.shape.area:
            cells += part.cells or cells_in(part.shape, grid)
        elif part.shape.length:
            middles = shapely.points((_every_cell(grid) + 0.5) * grid.size)
            steps = np.minimum(steps, np.ceil((shapely.distance(middles, part.shape) - SLACK) / grid.size))
        elif part.inward:
            inside = [
                middle + way * grid.size / 2 for middle, way in zip(part.centre, part.inward, strict=True)
            ]
            steps = np.minimum(steps, steps_from([cell_under((inside[0], inside[1]), grid)], grid) + 1)
        else:
            cells += cells_in(part.shape.buffer(grid.size * 0.75), grid)
    return np.asarray(np.minimum(steps, steps_from(cells, grid)))


def cells_where(wanted: NDArray[np.bool_]) -> list[Cell]:
    return [(column, row) for row, column in np.argwhere(wanted).tolist()]


def _every_cell(grid: BoardGrid) -> Numbers:
    return np.stack(np.meshgrid(np.arange(grid.columns), np.arange(grid.rows)), axis=-1).astype(float)
