"""Putting names, distances and examples on a painted scene, each clear of the others."""

from collections import Counter
from collections.abc import Hashable, Sequence

from kit.board.cells.finish import is_furniture
from kit.board.items import BoardItem, Dimension
from kit.drawing import Box, Item
from kit.figures.board.grids import cell_names
from kit.figures.board.lettering import examples
from kit.figures.board.lettering.arrows import dimensions
from kit.figures.board.lettering.labels import Labels
from kit.figures.board.lettering.room import Room
from kit.figures.board.paint import LEGIBLE
from kit.figures.board.scene import DrawnPart, Scene
from kit.figures.board.view import bounds
from kit.figures.board.wording import MANY
from kit.typeset.styles import Style

# Square ems of map that a name needs. With less for each, the map gives letters and the legend the names.
_ROOM_FOR_A_NAME = 38
_MOST_NUMBERS = 40
# With more kinds of counter, their names would hide the cells, so they are left to the legend.
_FEW_COUNTERS = 6


def is_crowded(features: Sequence[BoardItem], box: Box, style: Style) -> bool:
    return len(features) * _ROOM_FOR_A_NAME * style.size**2 > box.width * box.height


def letter_scene(
    scene: Scene, features: Sequence[BoardItem], style: Style, has_legend: bool = True
) -> tuple[list[Item], dict[BoardItem, str]]:
    """The lettering for these features, and the letters of those whose names had no room."""
    view, room = scene.view, Room(scene.view.box)
    labels = Labels(scene, room, style)
    parts: dict[BoardItem, list[DrawnPart]] = {feature: [] for feature in features}
    for shown in scene.shown:
        if shown.look.stands or (shown.feature.kind == "exit" and shown.part.cells):
            room.things.take(bounds(shown.shape).inset(shown.girth * 0.08))
        if shown.feature.is_zone or shown.feature.kind == "solid":
            room.areas.take(bounds(shown.shape))
        if not (shown.look.stands and scene.is_busy):
            room.lines.trace(shown.shape)
        parts.get(shown.feature, []).append(shown)
    for feature in scene.layout.features:
        for shape in (*feature.guides, *([feature.allowed.area] if feature.allowed else ())):
            room.lines.trace(view.shape(shape))
    for shown in reversed(scene.shown):
        if shown.feature.kind == "solid" and not shown.look.stands:
            labels.emblem(shown)
    placed = [each for each in features if each.allowed]
    drawn = {each: [] if view.true_size else examples.draw_examples(labels, each) for each in placed}
    crowded = is_crowded(features, view.box, style)
    for feature in (each for each in features if each.is_zone):
        ordered = sorted(parts[feature], key=lambda each: each.number)
        for group in [[each] for each in ordered] if feature.per_player or len(ordered) <= 4 else [ordered]:
            if group and not _name_zone(labels, group, has_legend) and has_legend:
                labels.letter(group)
    has_arrows = scene.layout.board.arrows and not view.true_size
    measured = [
        each for each in features if has_arrows and each.entry.arrows and (each.is_zone or not crowded)
    ]
    arrows = dimensions(
        scene, [span for feature in measured for span in _worth_showing(feature)], room, style.bolder
    )
    # One kind of door needs no name.
    doors = [each for each in features if each.kind == "door"]
    others = [each for each in features if parts[each] and not each.is_zone and [each] != doors]
    if has_legend:
        faces = Counter(_face(parts[each][0]) for each in others)
        counters = [
            each for each in others if _shows_what_it_is(parts[each]) and faces[_face(parts[each][0])] == 1
        ]
        others = [each for each in others if len(counters) <= _FEW_COUNTERS or each not in counters]
    # The smallest have the least choice of place; but letters run in the order of the file.
    small_first = [] if crowded else sorted(others, key=lambda each: parts[each][0].shape.area)
    outside = [feature for feature in small_first if not _name_within(labels, parts[feature])]
    for feature in others if crowded else [each for each in outside if not labels.name_beside(parts[each])]:
        if has_legend:
            labels.letter(parts[feature])
    for feature in (each for each in others if each.entry.numbered and len(parts[each]) <= _MOST_NUMBERS):
        for shown in parts[feature]:
            labels.number(shown)
    for feature in placed if has_legend or view.true_size else ():
        examples.name_area(labels, feature, drawn[feature])
    return [*_cell_names(scene, room), *labels.leaders, *arrows, *labels.items], labels.keys


def _name_zone(labels: Labels, parts: list[DrawnPart], has_legend: bool) -> bool:
    if labels.name_inside(parts):
        return True
    if not parts[0].feature.per_player:
        return labels.name_beside(parts)
    # A map with no legend is a small one, on which a name beside a zone would cover the table.
    return (has_legend and labels.name_beside(parts)) or labels.number_inside(parts[0])


def _name_within(labels: Labels, parts: list[DrawnPart]) -> bool:
    """Pieces of furniture all look alike, so each has its name."""
    if parts[0].part.cells and is_furniture(parts[0].feature) and len(parts) <= MANY:
        named = [each for each in parts if labels.name_inside([each])]
        return bool(named)
    return labels.name_inside(parts)


def _face(shown: DrawnPart) -> Hashable:
    """What tells one counter from another, even in black and white."""
    return shown.look.image or shown.look.icon or shown.look.initials, shown.look.rim


def _shows_what_it_is(parts: list[DrawnPart]) -> bool:
    """Whether it is a counter in a cell, with a picture or initials that can be found in the legend."""
    look = parts[0].look
    least = LEGIBLE if look.icon or look.image else LEGIBLE * 1.3
    return (
        bool(look.initials)
        and parts[0].feature.entry.legend
        and all(each.girth * 0.68 >= least for each in parts)
    )


def _worth_showing(feature: BoardItem) -> list[Dimension]:
    """Of many places, only coordinates are shown, since they need no arrows."""
    return [span for span in feature.spans if span.is_coordinate or len(feature.spans) <= 2 * MANY]


def _cell_names(scene: Scene, room: Room) -> list[Item]:
    """On a mat, a cell keeps its name under whatever will stand on it."""
    grid, taken = scene.layout.board.grid, room.words if scene.view.true_size else room.things
    return [
        item
        for box, items in (cell_names(scene, grid) if grid else ())
        if taken.is_free(box)
        for item in items
    ]
