"""Moving a feature on the map, by rewriting its place."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from kit.board.items import BoardItem, BoardLayout
from kit.board.layout import lay_out_all
from kit.board.shapes import corners, merge
from kit.drawing import Box, Point
from kit.figures.board.view import bounds
from kit.findings import Edit, InputError, Source
from kit.model.board.forms import Cornered, Course, MarkerRing, Solid
from kit.model.scenario import Edition, Scenario
from kit.places.grids import BoardGrid, read_cell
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
    table, in_braces = bounds(layout.table), is_in_braces(tree, grip.phrase)
    spot = _moved_within(grip.box, move.by, table)
    phrases: Iterable[str]
    if grid := layout.board.cells:
        phrases, slack = _cell_phrases(grip, spot, grid), grid.size
    else:
        ruler = Ruler.for_table(table, layout.board.unit)
        slack = max(ruler.step / 2, min(max(table[2:]) * _SLACK, math.hypot(*move.by) / 2))
        phrases = phrases_for(spot, table, _landmarks(layout, move.name), ruler, slack)
    for phrase in phrases:
        edit = replace_scalar(grip.phrase, phrase, in_braces)
        _, moved = _find(apply_edits(source, [edit]), move, edition, root)
        if moved and _is_at(moved.box, spot, slack):
            return edit, phrase
    raise Refusal(f"{move.name} cannot be moved there. Type its place instead.")


def step_of(layout: BoardLayout) -> float:
    """How far one press of an arrow key moves a feature."""
    board = layout.board
    return board.cells.size if board.cells else Ruler.for_table(bounds(layout.table), board.unit).step


def _is_at(box: Box, spot: Box, slack: float) -> bool:
    """A place may give a size too, as `north half` and `B2 to F5` do, and that must not change."""
    is_same_size = math.dist(box[2:], spot[2:]) < 1
    return is_same_size and max(abs(box.x - spot.x), abs(box.y - spot.y)) <= slack * 1.5


def _cell_phrases(grip: Grip, spot: Box, grid: BoardGrid) -> Iterator[str]:
    """Its own phrase with each cell moved along; or else the cell in its middle."""

    def move_cell(word: re.Match[str]) -> str:
        cell = read_cell(word[0].lower())
        if not cell or not grid.holds(cell):
            return word[0]
        x, y = grid.centre(cell)
        return grid.name(grid.cell_at((x + spot.x - grip.box.x, y + spot.y - grip.box.y)))

    if (moved := re.sub(r"\w+", move_cell, grip.phrase)) != grip.phrase:
        yield moved
    middle = spot.x + spot.width / 2, spot.y + spot.height / 2
    yield grid.name(min(grid.cells, key=lambda cell: math.dist(grid.centre(cell), middle)))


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
