"""The lines and the names of a board's squares or hexes."""

import math
from collections.abc import Iterator
from functools import lru_cache

from kit.drawing import Box, Item, Outline, Path, joined, line, moved, polygon, rectangle
from kit.figures.board.scene import Scene
from kit.figures.board.view import about
from kit.places.grids import BoardGrid, Cell
from kit.typeset.styles import Style
from kit.typeset.theme import mix

# On paper, the narrowest cell that has room for its name.
_NAMED = 27.0


@lru_cache(maxsize=4)
def _lines(grid: BoardGrid) -> Outline:
    if grid.hexes:
        pairs = ((cell, other) for cell in grid.cells for other in grid.neighbours(cell))
        return joined(
            line(*grid.side_between(cell, other))
            for cell, other in pairs
            if other > cell or not grid.holds(other)
        )
    width, height = grid.extent
    down = [line((n * grid.size, 0), (n * grid.size, height)) for n in range(1, grid.columns)]
    return joined([*down, *(line((0, n * grid.size), (width, n * grid.size)) for n in range(1, grid.rows))])


def grid_lines(scene: Scene, grid: BoardGrid) -> Iterator[Item]:
    view, theme = scene.view, scene.theme
    if grid.is_plain and grid.hexes:
        # Its hexes run on past the table, so that they fill it to the edge.
        grid = grid._replace(columns=grid.columns + 1, rows=grid.rows + 1)
    strength = 0.15 if view.true_size or scene.layout.board.map else 0.55 if grid.is_plain else 0.35
    width = 0.7 if view.true_size else min(0.4 * view.weight, grid.size * view.scale / 24)
    path = Path(
        _lines(grid), None, mix(theme.colour("muted"), scene.table_colour, strength), width / view.scale
    )
    if _lines(grid)[0]:
        yield moved([path], *view.point((0, 0)), scale=view.scale)


def cell_names(scene: Scene, grid: BoardGrid) -> Iterator[tuple[Box, list[Item]]]:
    """Each cell's name at its top and its level at its foot, with the room that they need."""
    side = grid.size * scene.view.scale
    if side < _NAMED:
        return
    style = scene.theme.style("label").but(size=max(7, round(side / 10)), colour=scene.theme.colour("muted"))
    rise = side * (0.34 if grid.pointed else 0.44 if grid.hexes else 0.4) - style.cap_height / 2 - 1
    levels = {
        cell: each.feature.entry.level
        for each in scene.shown
        if each.feature.entry.level
        for cell in each.part.cells
    }
    # Where a name lies on terrain that is drawn in full strength, it needs a ground of its own.
    covered = {cell for each in scene.shown if each.look.ground for cell in each.part.cells}
    board, white = scene.layout.board, scene.theme.colour("white")
    for cell in _cells_in_view(scene, grid):
        is_busy = board.map or (scene.view.true_size and (cell in covered or scene.shades))
        x, y = scene.view.point(grid.centre(cell))
        if grid.names:
            name = grid.name(cell)
            box = about((x, y - rise), style.width(name), style.cap_height)
            under: list[Item] = [Path(rectangle(*box.inset(-1.3), 2), white)] if is_busy else []
            yield box, [*under, *style.runs(name, x, box.y + box.height, "centre")]
        if level := levels.get(cell):
            box, mark = _level_mark(
                level, (x, y + rise), style.but(bold=True, colour=scene.theme.colour("ink"))
            )
            yield box, [Path(rectangle(*box.inset(-1.3), 2), white), *mark]


def _level_mark(level: int, centre: tuple[float, float], style: Style) -> tuple[Box, list[Item]]:
    words, high = str(abs(level)), style.cap_height
    box = about(centre, high * 1.3 + style.width(words), high)
    foot, tip = (box.y + high, box.y)[:: 1 if level > 0 else -1]
    peak = Path(polygon((box.x, foot), (box.x + high * 0.55, tip), (box.x + high * 1.1, foot)), style.colour)
    return box, [peak, *style.runs(words, box.x + high * 1.3, box.y + high)]


def _cells_in_view(scene: Scene, grid: BoardGrid) -> list[Cell]:
    x, y, width, height = scene.view.window
    centres = ((cell, grid.centre(cell)) for cell in grid.cells if cell not in scene.layout.solid)
    return [cell for cell, (east, south) in centres if x < east < x + width and y < south < y + height]


def margin_names(scene: Scene, grid: BoardGrid, style: Style, gap: float) -> list[Item]:
    """Columns above the map and rows on its left: every one, or as many as there is room for."""
    view, items = scene.view, []
    across, down = (step * view.scale for step in (grid.pitch, grid.size)[:: grid.order])
    widest = max(style.width(grid.column_name(column)) for column in range(grid.columns))
    for column in range(0, grid.columns, math.ceil((widest + 1.5) / across)):
        if 0 < (x := view.point(grid.centre((column, 0)))[0]) < view.box.width:
            items += style.runs(grid.column_name(column), x, -gap, "centre")
    for row in range(0, grid.rows, math.ceil(style.size * 0.95 / down)):
        if 0 < (y := view.point(grid.centre((0, row)))[1]) < view.box.height:
            items += style.runs(grid.row_name(row), -gap, y + style.cap_height / 2, "right")
    return [*items]


def seams(grid: BoardGrid, window: Box) -> tuple[list[float], list[float]]:
    """Where cuts from north to south, and from west to east, follow the sides of most cells."""
    files, along = (grid.columns, grid.rows)[:: grid.order]
    between_files = [(n + grid.hexes / 6) * grid.pitch for n in range(1, files)]
    across_files = [n * grid.size for n in range(1, along + grid.hexes)]
    xs, ys = (between_files, across_files)[:: grid.order]
    return [x - window.x for x in xs], [y - window.y for y in ys]
