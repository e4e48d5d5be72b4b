"""Paths that run from cell to cell."""

import math
from itertools import pairwise

import shapely

from kit.board.cell_sets import as_squares, cell_under, part_of
from kit.board.cells.placing import locate_cells, true_ways, whole_cells
from kit.board.items import BoardItem, Part
from kit.board.resolver import BoardResolver
from kit.board.shapes import corners, step
from kit.drawing import Point
from kit.findings import Code, refuse
from kit.model.board.forms import Course, Stretch
from kit.places.grids import BoardGrid, Cell
from kit.places.values import Landmark, Place, Target
from kit.read.tree import Parsed, Text


def lay_cell_path(resolver: BoardResolver, grid: BoardGrid, form: Course) -> BoardItem:
    via = [group[0] for phrase in form.via for group in locate_cells(resolver, grid, phrase.meaning, phrase)]
    parts = []
    for start in _anchors(resolver, grid, form.start.meaning, form.start):
        for phrase in form.ends:
            parts += [
                _one_path(resolver, grid, form, start, via, end)
                for end in _ends(resolver, grid, start, phrase)
            ]
            resolver.afford(len(parts), phrase.at)
    return BoardItem(resolver.entry, "path", tuple(parts))


def lay_cell_stretch(resolver: BoardResolver, grid: BoardGrid, form: Stretch) -> BoardItem:
    entry, parts = resolver.entry, []
    depth = whole_cells(form.depth, grid, entry.place("depth"))
    for path in resolver.targets(form.path.meaning, form.path.at):
        if not (path.course and depth):
            hint = "Name a path, and add a line such as `depth: 2 squares`."
            refuse(form.path.at, Code.SCHEMA, f'"{entry.name}" needs a path and a depth', hint)
        if depth > len(path.course):
            hint = "Make its `depth` smaller, or the path longer."
            refuse(entry.place("depth"), Code.NO_ROOM, f'"{entry.name}" is longer than "{form.path}"', hint)
        course = path.course if form.first else path.course[::-1]
        stretch = _widened(list(course[:depth]), round(path.width / grid.size), grid)
        parts.append(part_of([cell for cell in stretch if cell in path.cells], grid))
    return BoardItem(entry, "area", tuple(parts))


def _anchors(resolver: BoardResolver, grid: BoardGrid, place: Place, phrase: Text) -> list[Part]:
    if isinstance(place, Target):
        return resolver.targets(place, phrase.at)
    return [part_of(group, grid) for group in locate_cells(resolver, grid, place, phrase)]


def _ends(resolver: BoardResolver, grid: BoardGrid, start: Part, phrase: Parsed[Place | int]) -> list[Part]:
    """A direction gives the last cell of the board that way."""
    aim = phrase.meaning
    if not isinstance(aim, int) and aim is not Landmark.PLAYERS:
        return _anchors(resolver, grid, aim, phrase)
    origin, ends = grid.centre(cell_under(start.centre, grid)), []
    for way in true_ways(resolver, grid, start, aim, phrase.at):
        ray = _line(origin, step(origin, way, sum(grid.extent)), grid, diagonals=True)
        ends.append(part_of([cell for cell in ray if grid.holds(cell)][-1:] or ray[:1], grid))
    return ends


def _one_path(
    resolver: BoardResolver, grid: BoardGrid, form: Course, start: Part, via: list[Cell], end: Part
) -> Part:
    entry, squares = resolver.entry, as_squares(grid)
    between_edges = start.inward and end.inward
    last = _nearest(
        end,
        squares.centre(via[-1]) if via else start.centre,
        grid,
        bool(between_edges or (via and end.inward)),
    )
    first = _nearest(
        start, squares.centre(via[0] if via else last), grid, bool(between_edges or (via and start.inward))
    )
    course = [first]
    for here, there in pairwise([first, *via, last]):
        course += _line(grid.centre(here), grid.centre(there), grid, entry.arrow)[1:]
    # It stops outside a room or an area that it joins, and a path that it joins is met in the middle.
    joined = {cell for each in (start, end) if len(each.cells) > 1 and not each.course for cell in each.cells}
    course = course if entry.arrow else [cell for cell in course if cell not in joined]
    if form.length:
        length = whole_cells(form.length, grid, entry.place("length"))
        if length > len(course):
            refuse(
                entry.place("length"),
                Code.NO_ROOM,
                f'"{entry.name}" ends after {len(course)} cells',
                "Make it shorter.",
            )
        course = course[:length]
    if not course or (first == last and not via):
        hint = "Choose ends that lie apart, neither inside the other."
        refuse(entry.place("to"), Code.NO_ROOM, f'The path "{entry.name}" has no length', hint)
    width = whole_cells(form.width, grid, entry.place("width"))
    cells = [
        cell
        for cell in _widened(course, width, grid)
        if cell in course or (grid.holds(cell) and cell not in joined)
    ]
    return part_of(cells, grid)._replace(course=tuple(course), width=form.width)


def _nearest(end: Part, to: Point, grid: BoardGrid, at_middle: bool) -> Cell:
    if cells := end.course or end.cells:
        return min(cells, key=lambda cell: math.dist(as_squares(grid).centre(cell), to))
    return cell_under(
        end.centre if at_middle else corners(shapely.shortest_line(end.shape, shapely.Point(to)))[0], grid
    )


def _line(start: Point, end: Point, grid: BoardGrid, diagonals: bool) -> list[Cell]:
    """Each step goes nearer the end, and strays as little as it can from the straight line."""
    cells, goal = [grid.cell_at(start)], grid.cell_at(end)
    straight = shapely.LineString([start, end])
    while cells[-1] != goal:
        column, row = here = cells[-1]
        steps = grid.neighbours(here)
        if diagonals and not grid.hexes:
            steps += [(column + east, row + south) for east in (-1, 1) for south in (-1, 1)]
        left = math.dist(grid.centre(here), grid.centre(goal))
        nearer = [cell for cell in steps if math.dist(grid.centre(cell), grid.centre(goal)) < left - 0.01]
        strays = shapely.distance(shapely.points([grid.centre(cell) for cell in nearer]), straight).round(3)
        ranks = [
            (stray, not grid.holds(cell), cell) for stray, cell in zip(strays.tolist(), nearer, strict=True)
        ]
        cells.append(goal if goal in nearer else min(ranks)[2])
    return cells


def _widened(course: list[Cell], width: int, grid: BoardGrid) -> list[Cell]:
    """An even width has its extra cell to the south or east."""
    cells = dict.fromkeys(course)
    shifts = (
        range(-((width - 1) // 2), min(width, grid.columns + grid.rows) // 2 + 1) if width > 1 else range(0)
    )
    legs = list(pairwise(course)) or [(course[0], course[0])]
    for before, (here, there) in zip([legs[0], *legs], legs, strict=False):
        runs_east = here[0] != there[0]
        across = [(0, shift) if runs_east else (shift, 0) for shift in shifts]
        cells |= dict.fromkeys((cell[0] + x, cell[1] + y) for cell in (here, there) for x, y in across)
        if runs_east != (before[0][0] != before[1][0]):
            cells |= dict.fromkeys((here[0] + x, here[1] + y) for x in shifts for y in shifts)
    return list(cells)
