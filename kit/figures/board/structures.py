"""Walls, doors, exits and routes."""

import math
from collections.abc import Iterator

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from kit.board.cells.rooms import wall_sides
from kit.board.shapes import corners, reach, right_of, step, towards
from kit.drawing import Group, Item, Path, Point, joined, line, polygon
from kit.figures.board.looks import FeatureStyle, wash
from kit.figures.board.scene import DrawnPart, Scene
from kit.figures.board.view import outline_of
from kit.typeset.theme import ResolvedTheme


def walls(scene: Scene) -> Iterator[Item]:
    """A wall that two rooms share is one line."""
    layout, grid, view = scene.layout, scene.layout.board.cells, scene.view
    lines: list[BaseGeometry]
    if grid:
        sides = sorted(map(sorted, wall_sides(layout.features, grid)))
        lines = [LineString(grid.side_between(*side)) for side in sides]
    else:
        rooms = [part.shape for each in layout.features if each.entry.walls for part in each.parts]
        lines = [room.boundary if room.area else room for room in rooms]
    whole, width = shapely.union_all(lines, grid_size=0.01), _wall_width(scene)
    if whole.length:
        outline = outline_of(view.shape(shapely.line_merge(whole)))
        walls = Path(outline, None, scene.theme.colour("ink"), width, rounded=True)
        yield Group([walls], label=scene.theme.say("Walls"))


def _wall_width(scene: Scene) -> float:
    grid, view = scene.layout.board.cells, scene.view
    width = grid.size * view.scale * 0.13 if grid else 4 * view.weight if view.true_size else 2 * view.weight
    return width * 0.75 if scene.theme.low_ink else width


def door(scene: Scene, shown: DrawnPart) -> Iterator[Item]:
    """A leaf between two stubs of wall. With `walls`, it is only a length of wall."""
    assert shown.part.line
    ink, side, width = (
        scene.theme.colour("ink"),
        corners(scene.view.shape(shown.part.line)),
        _wall_width(scene),
    )
    if shown.feature.entry.walls:
        yield Group(
            [Path(line(*side), None, shown.look.tone.line, width / 2)], label=shown.feature.entry.name
        )
        return
    stubs = [line(end, step(end, step(other, end, -1), 0.14)) for end, other in (side, side[::-1])]
    yield Path(joined(stubs), None, ink, width)
    leaf = Path(outline_of(shown.shape), wash(shown.look.tone, scene.theme, 0.55), ink, width / 3.5)
    yield Group([leaf], label=shown.feature.entry.name)


def route(course: BaseGeometry, look: FeatureStyle, theme: ResolvedTheme, weight: float) -> list[Item]:
    """A bold line with a head at its end, cased so that it shows on any ground."""
    assert isinstance(course, LineString)
    size = min(8 * weight, course.length / 2)
    shaft = substring(course, 0, course.length - size)
    base, tip = corners(shaft)[-1], corners(course)[-1]
    side, colour, white = right_of(towards(base, tip)), look.tone.line, theme.colour("white")
    head = polygon(tip, step(base, side, size * 0.55), step(base, side, -size * 0.55))
    return [
        Path(outline_of(shaft), None, white, 3.8 * weight, rounded=True),
        Path(head, colour, white, 0.8 * weight, rounded=True),
        Path(outline_of(shaft), None, colour, 2.2 * weight, rounded=True),
    ]


def exit_marks(shape: BaseGeometry, way: Point, look: FeatureStyle) -> Item:
    """Wedges along a band, which point off the table."""
    along, back = right_of(way), step((0, 0), way, -1)
    start, length = (
        -reach(shape, step((0, 0), along, -1)),
        reach(shape, along) + reach(shape, step((0, 0), along, -1)),
    )
    size = min((reach(shape, way) + reach(shape, back)) * 0.55, length / 2)
    count = max(1, min(40, math.floor(length / (size * 5))))
    wedges = []
    for number in range(count):
        tip = step(
            step((0, 0), along, start + length * (number + 0.5) / count), way, reach(shape, way) - size * 0.45
        )
        base = step(tip, back, size)
        wedges.append(polygon(tip, step(base, along, size * 0.75), step(base, along, -size * 0.75)))
    return Path(joined(wedges), look.tone.line)
