"""The cells that placement rules allow."""

import numpy as np
from numpy.typing import NDArray

from kit.board.cell_sets import cells_in, cells_where, part_of, shape_of, steps_from_parts
from kit.board.cells.placing import footprints, whole_cells
from kit.board.items import Allowed, BoardItem, CellPose, Tie
from kit.board.resolver import BoardResolver
from kit.board.rules import layer_of, nowhere, sort_condition
from kit.findings import Location
from kit.places.grids import BoardGrid, Cell
from kit.places.values import Limit
from kit.units import Size

Cells = NDArray[np.bool_]  # by row and column
# One rule: each limit that will do, with the cells that keep to it.
CellCondition = list[tuple[Limit, Cells]]


def lay_by_cell_rules(resolver: BoardResolver, grid: BoardGrid, region: BoardItem | None) -> BoardItem:
    entry = resolver.entry
    parts = region.parts if region else ()
    ground = steps_from_parts(parts, grid) == 0 if parts else np.ones((grid.rows, grid.columns), bool)
    allowed, ties, conditions = ground.copy(), list[Tie](), list[CellCondition]()
    for phrase in resolver.where.rules:
        for condition in phrase.meaning:
            fixed, own_ties = sort_condition(resolver, condition, phrase.at)
            ties += [
                Tie(hosts, limit.far, _steps(limit, grid, phrase.at), limit.wholly and not limit.far)
                for limit, hosts in own_ties
            ]
            if fixed:
                choices = [
                    (limit, _within(limit, steps_from_parts(anchors, grid), grid, phrase.at))
                    for limit, anchors in fixed
                ]
                conditions.append(choices)
                allowed &= np.logical_or.reduce([cells for _, cells in choices])
                if not allowed.any():
                    nowhere(entry, phrase.at)
    cells = cells_where(allowed)
    if resolver.is_zone:
        resolver.per_player = bool(region and region.per_player)
        kept = set(cells)
        groups = [
            [cell for cell in part.cells or cells_in(part.shape, grid) if cell in kept] for part in parts
        ]
        return BoardItem(entry, "area", tuple(part_of(group, grid) for group in groups or [cells] if group))
    sizes = {0: entry.size}
    if entry.size and entry.size.width != entry.size.height and not grid.hexes:
        sizes[90] = Size(entry.size.height, entry.size.width)
    poses = [CellPose(turn, size, _starts(size, ground, conditions, grid)) for turn, size in sizes.items()]
    if not (fitting := tuple(pose for pose in poses if pose.room)):
        nowhere(entry, entry.place("size"))
    # No two may share a cell.
    ties.append(Tie((resolver.number,), True, 1))
    layer = layer_of(entry) if entry.size else None
    placed = Allowed(shape_of(cells, grid), fitting, resolver.most, tuple(ties), layer, tuple(cells))
    return BoardItem(entry, "placed", (), allowed=placed)


def _starts(
    size: Size | None, ground: Cells, conditions: list[CellCondition], grid: BoardGrid
) -> tuple[Cell, ...]:
    """A distance runs to its nearest cell, so one of its cells is enough to be near something."""
    starts = np.argwhere(ground)[:, ::-1]
    filled = footprints(starts, size, grid)
    on_board = ((filled >= 0) & (filled < (grid.columns, grid.rows))).all(axis=(1, 2))
    starts, columns, rows = starts[on_board], filled[on_board, :, 0], filled[on_board, :, 1]
    fits = ground[rows, columns].all(axis=1)
    for condition in conditions:
        fits &= np.logical_or.reduce(
            [
                (np.all if limit.far or limit.wholly else np.any)(cells[rows, columns], axis=1)
                for limit, cells in condition
            ]
        )
    return tuple((column, row) for column, row in starts[fits].tolist())


def _steps(limit: Limit, grid: BoardGrid, at: Location) -> int:
    """The fewest steps that are far enough, or the most that are near enough."""
    steps = whole_cells(limit.gap, grid, at)
    return max(1, steps + limit.strictly) if limit.far else steps - limit.strictly


def _within(limit: Limit, steps: NDArray[np.float64], grid: BoardGrid, at: Location) -> Cells:
    return steps >= _steps(limit, grid, at) if limit.far else steps <= _steps(limit, grid, at)
