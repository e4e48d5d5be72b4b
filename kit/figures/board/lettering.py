"""Putting names, distances and examples on a painted scene, each clear of the others."""

from collections.abc import Sequence

from kit.board.plan import BoardItem
from kit.drawing import Box, Item
from kit.figures.board import examples
from kit.figures.board.arrows import dimensions
from kit.figures.board.labels import Labels
from kit.figures.board.room import Room
from kit.figures.board.scene import DrawnPart, Scene
from kit.figures.board.view import bounds
from kit.typeset.styles import Style

# Square ems of map that a name needs. With less for each, the map gives letters and the legend the names.
_ROOM_FOR_A_NAME = 38
_MOST_NUMBERS = 40


def is_crowded(pieces: Sequence[BoardItem], box: Box, style: Style) -> bool:
    return len(pieces) * _ROOM_FOR_A_NAME * style.size**2 > box.width * box.height


def lettered(
    scene: Scene, pieces: Sequence[BoardItem], style: Style
) -> tuple[list[Item], dict[BoardItem, str]]:
    """The lettering for these pieces, and the letters of those whose names had no room."""
    view, room = scene.view, Room(scene.view.box)
    labels = Labels(scene, room, style)
    parts: dict[BoardItem, list[DrawnPart]] = {piece: [] for piece in pieces}
    for shown in scene.shown:
        if shown.costume.stands:
            room.things.take(bounds(shown.shape).inset(shown.girth * 0.08))
        if shown.piece.is_zone or shown.piece.kind == "solid":
            room.areas.take(bounds(shown.shape))
        room.lines.trace(shown.shape)
        parts.get(shown.piece, []).append(shown)
    for piece in scene.plan.pieces:
        for shape in (*piece.guides, *([piece.allowed.area] if piece.allowed else ())):
            room.lines.trace(view.shape(shape))
    for shown in reversed(scene.shown):
        if shown.piece.kind == "solid" and not shown.costume.stands:
            labels.emblem(shown)
    crowded = is_crowded(pieces, view.box, style)
    for piece in (each for each in pieces if each.is_zone):
        ordered = sorted(parts[piece], key=lambda each: each.number)
        for group in [[each] for each in ordered] if piece.per_player or len(ordered) <= 4 else [ordered]:
            if group and not (labels.name_inside(group) or labels.name_beside(group)):
                labels.letter(group)
    measured = [] if view.true_size else [each for each in pieces if each.is_zone or not crowded]
    arrows = dimensions(scene, [span for piece in measured for span in piece.spans], room, style.bolder)
    features = [each for each in pieces if parts[each] and not each.is_zone]
    # The smallest have the least choice of place; but letters run in the order of the file.
    small_first = [] if crowded else sorted(features, key=lambda each: parts[each][0].shape.area)
    outside = [piece for piece in small_first if not labels.name_inside(parts[piece])]
    for piece in features if crowded else [each for each in outside if not labels.name_beside(parts[each])]:
        labels.letter(parts[piece])
    for piece in (each for each in features if each.entry.numbered and len(parts[each]) <= _MOST_NUMBERS):
        for shown in parts[piece]:
            labels.number(shown)
    for piece in (each for each in pieces if each.allowed):
        examples.name_area(labels, piece)
    for piece in (each for each in pieces if each.allowed and not view.true_size):
        examples.scatter(labels, piece)
    return [*labels.leaders, *arrows, *labels.items], labels.keys
