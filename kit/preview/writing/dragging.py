"""Moving a feature on the map, by rewriting its place."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kit.board.items import BoardItem, BoardLayout
from kit.board.layout import lay_out_all
from kit.board.shapes import corners, merge
from kit.drawing import Box, Point
from kit.figures.board.view import bounds
from kit.findings import Edit, InputError, Source
from kit.model.forms import Cornered, Course, MarkerRing, Solid
from kit.model.scenario import Edition, Scenario
from kit.places.grids import BoardGrid
from kit.preview.refusals import Refusal
from kit.preview.writing.edits import apply_edits, is_in_braces, readable_tree, replace_scalar
from kit.preview.writing.place_phrases import Ruler, phrases_for
from kit.read.tree import Text
from kit.resolve.library import mapping
from kit.resolve.scenario_file import from_tree

# A plainer phrase is taken if it is no further out than this share of the table.
_SLACK = 0.02


class Grip(NamedTuple):
    """Something on the table that one phrase places: a feature, a corner of one, or an end of a path."""

    name: str
    number: int  # among the grips of its feature
    phrase: Text
    box: Box  # at true size, from the table's north-west corner


class Move(NamedTuple):
    layout: str
    name: str
    number: int
    by: Point  # east and south, at true size


def layouts_of(scenario: Scenario) -> dict[str, BoardLayout]:
    return {str(each.board.name): each for each in lay_out_all(scenario)} if scenario.board else {}


def grips(layout: BoardLayout) -> list[Grip]:
    return [
        Grip(str(feature.entry.name), number, phrase, box)
        for feature in layout.features
        if feature.parts
        for number, (phrase, box) in enumerate(_placed_parts(feature))
    ]


def drag(source: Source, move: Move, edition: Edition, root: Path) -> tuple[Edit, str]:
    """The edit, and the new phrase. Each phrase is proved by laying the board out with it."""
    tree = readable_tree(source)
    layout, grip = _find(source, move, edition, root)
    if not layout or not grip:
        raise Refusal(f"{move.name} cannot be moved until the errors are fixed.")
    if grip.phrase.source is not source:
        raise Refusal(f"{move.name} is placed in {grip.phrase.source.path.name}. Change it there.")
    table = bounds(layout.table)
    in_braces = is_in_braces(tree, grip.phrase)
    if grid := layout.board.cells:
        return _drag_on_grid(grip, move, grid, in_braces)
    spot, ruler = _moved_within(grip.box, move.by, table), Ruler.for_table(table, layout.board.unit)
    slack = max(ruler.step / 2, min(max(table[2:]) * _SLACK, math.hypot(*move.by) / 2))
    for phrase in phrases_for(spot, table, _landmarks(layout, move.name), ruler, slack):
        edit = replace_scalar(grip.phrase, phrase, in_braces)
        _, moved = _find(apply_edits(source, [edit]), move, edition, root)
        if moved and max(abs(moved.box.x - spot.x), abs(moved.box.y - spot.y)) <= slack * 1.5:
            return edit, phrase
    raise Refusal(f"{move.name} cannot be moved there. Type its place instead.")


def step_of(layout: BoardLayout) -> float:
    """How far one press of an arrow key moves a feature."""
    board = layout.board
    return board.cells.size if board.cells else Ruler.for_table(bounds(layout.table), board.unit).step


def _drag_on_grid(grip: Grip, move: Move, grid: BoardGrid, in_braces: bool) -> tuple[Edit, str]:
    x, y, width, height = grip.box
    cell = grid.cell_at((x + width / 2 + move.by[0], y + height / 2 + move.by[1]))
    if not grid.holds(cell):
        raise Refusal(f"{move.name} cannot be moved off the board.")
    return replace_scalar(grip.phrase, grid.name(cell), in_braces), grid.name(cell)


def _placed_parts(feature: BoardItem) -> Iterator[tuple[Text, Box]]:
    form, parts = feature.where.form, feature.parts
    if isinstance(form, Solid) and len(form.places) == len(parts) and not feature.allowed:
        yield from ((place, bounds(part.shape)) for place, part in zip(form.places, parts, strict=True))
    elif isinstance(form, MarkerRing) and len(form.middles) == 1 and feature.entry.at_:
        whole = bounds(merge(parts))
        yield form.middles[0], Box(whole.x + whole.width / 2, whole.y + whole.height / 2, 0, 0)
    elif isinstance(form, Cornered) and len(points := corners(parts[0].shape.boundary)[:-1]) == len(
        form.corners
    ):
        yield from ((place, Box(*point, 0, 0)) for place, point in zip(form.corners, points, strict=True))
    elif isinstance(form, Course) and len(parts) == 1 and parts[0].line:
        start, *_, end = corners(parts[0].line)
        yield form.start, Box(*start, 0, 0)
        if len(form.ends) == 1 and not form.length:
            yield form.ends[0], Box(*end, 0, 0)


def _find(source: Source, move: Move, edition: Edition, root: Path) -> tuple[BoardLayout | None, Grip | None]:
    try:
        layout = layouts_of(from_tree(mapping(source), root).scenario(edition)).get(move.layout)
    except InputError:
        return None, None
    same = (grip for grip in (grips(layout) if layout else ()) if grip[:2] == (move.name, move.number))
    return layout, next(same, None)


def _moved_within(box: Box, by: Point, table: Box) -> Box:
    x = max(0, min(box.x + by[0], table.width - box.width))
    return box._replace(x=x, y=max(0, min(box.y + by[1], table.height - box.height)))


def _landmarks(layout: BoardLayout, moving: str) -> dict[str, Box]:
    return {
        str(feature.entry.name): bounds(feature.parts[0].shape)
        for feature in layout.features
        if feature.kind == "solid" and len(feature.parts) == 1
        if not feature.is_zone and feature.entry.name != moving
    }
