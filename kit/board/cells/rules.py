"""The cells that placement rules allow."""

import numpy as np
from numpy.typing import NDArray

from kit.board.cell_sets import cells_in, cells_where, part_of, shape_of, steps_from_parts
from kit.board.cells.placing import footprint, whole_cells
from kit.board.items import Allowed, BoardItem, Tie
from kit.board.resolver import BoardResolver
from kit.board.rules import nowhere, sort_condition
from kit.findings import Location
from kit.places.grids import BoardGrid
from kit.places.values import Limit


def lay_by_cell_rules(resolver: BoardResolver, grid: BoardGrid, region: BoardItem | None) -> BoardItem:
    entry = resolver.entry
    parts = region.parts if region else ()
    allowed = steps_from_parts(parts, grid) == 0 if parts else np.ones((grid.rows, grid.columns), bool)
    ties: list[Tie] = []
    for phrase in resolver.where.rules:
        for condition in phrase.meaning:
            fixed, own_ties = sort_condition(resolver, condition, phrase.at)
            ties += [Tie(hosts, limit.far, _steps(limit, grid, phrase.at)) for limit, hosts in own_ties]
            if fixed:
                choices = [
                    _within(limit, steps_from_parts(anchors, grid), grid, phrase.at)
                    for limit, anchors in fixed
                ]
                allowed &= np.logical_or.reduce(choices)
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
    starts = cells
    if entry.size:
        kept = set(cells)
        starts = [cell for cell in cells if kept.issuperset(footprint(cell, entry.size, grid))]
        if not starts:
            nowhere(entry, entry.place("size"))
    # No two may share a cell.
    ties.append(Tie((resolver.number,), True, 1))
    radius = (max(entry.size[:2]) / grid.size - 1) / 2 if entry.size else 0
    area = shape_of(cells, grid)
    return BoardItem(
        entry,
        "placed",
        (),
        allowed=Allowed(area, area, resolver.most, max(0, radius), tuple(ties), tuple(starts)),
    )


def _steps(limit: Limit, grid: BoardGrid, at: Location) -> int:
    """The fewest steps that are far enough, or the most that are near enough."""
    steps = whole_cells(limit.gap, grid, at)
    return max(1, steps + limit.strictly) if limit.far else steps - limit.strictly


def _within(limit: Limit, steps: NDArray[np.float64], grid: BoardGrid, at: Location) -> NDArray[np.bool_]:
    return steps >= _steps(limit, grid, at) if limit.far else steps <= _steps(limit, grid, at)
