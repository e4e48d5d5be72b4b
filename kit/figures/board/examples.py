"""One way in which the players might place what is left to them."""

import math
from itertools import islice
from random import Random

import shapely

from kit.board.plan import Allowed, BoardItem
from kit.board.shapes import corners
from kit.drawing import Path, Point, circle
from kit.figures.board.labels import Labels
from kit.figures.board.paint import picture
from kit.figures.board.scene import wash
from kit.figures.board.tags import Tag, breaks
from kit.figures.board.view import about, block, bounds
from kit.typeset.theme import mix

_TRIES = 300
_MOST = 8
_BORDER_SPOTS = 48


def name_area(labels: Labels, piece: BoardItem) -> None:
    """Name the allowed area, and say so where the thing may not go."""
    scene = labels.scene
    assert piece.allowed
    [costume], name = scene.worn[piece], piece.entry.name
    allowed = scene.view.shape(piece.allowed.area)
    barred = scene.frame.difference(allowed)
    taken = shapely.union_all([each.shape for each in scene.meeting(scene.frame) if each.shape.area])
    style = labels.style.but(italic=True, colour=costume.tone.line)
    if (
        len(scene.ruled) > 1
        and piece in scene.ruled
        and _name_border(labels, piece, Tag((), style.bolder, costume))
    ):
        return
    say = scene.theme.say
    bans = [say("No {name} here", name=name), say("No {name}", name=name)] * (len(scene.ruled) == 1)
    for shape, wordings, pen in ((barred, bans, style), (allowed, [name], style.bolder)):
        free = shape.intersection(scene.frame).buffer(0).difference(taken.buffer(0)).simplify(0.5)
        if free.area > 1 and shape.area < scene.frame.area * 0.999:
            # The most open place, so that the words are not read as belonging to something near.
            middle = corners(shapely.maximum_inscribed_circle([free], 2)[0])[0]
            labels.inside(
                [Tag(lines, pen, costume) for words in wordings for lines in breaks(words)], shape, middle
            )


def _name_border(labels: Labels, piece: BoardItem, tag: Tag) -> bool:
    """Where several areas overlap, only a name on its own line is sure to be read as that line's."""
    scene, tag = labels.scene, tag._replace(lines=breaks(piece.entry.name)[0])
    rivals = islice((each for each in scene.ruled if each is not piece), _MOST)
    own, *borders = (
        scene.view.shape(each.allowed.area).boundary for each in (piece, *rivals) if each.allowed
    )
    shares = [n / _BORDER_SPOTS for n in range(_BORDER_SPOTS)]
    spots = shapely.get_coordinates(shapely.line_interpolate_point([own], shares, normalized=True)).tolist()
    boxes = [about((x, y), *tag.size) for x, y in spots]
    if free := [box for box in boxes if labels.room.holds(box)]:
        others = shapely.union_all([scene.frame.boundary, *borders])
        labels.set(tag, max(free, key=lambda box: others.distance(block(box))))
    return bool(free)


def scatter(labels: Labels, piece: BoardItem) -> None:
    scene, allowed, view = labels.scene, piece.allowed, labels.scene.view
    assert allowed
    [costume] = scene.worn[piece]
    side = min(view.box[2:]) * 0.075
    side = max(8.0, min(side, allowed.near * view.scale * 0.7)) if allowed.near else side
    side *= 1 if costume.icon or costume.image else 0.45
    colour = mix(costume.tone.line, scene.table_colour, 0.4)
    wanted, chosen = min(allowed.most, _MOST) if piece.entry.count else 6, list[Point]()
    spots = _spots(labels, allowed, side)
    for _ in range(wanted):
        gaps = [(min((math.dist(spot, other) for other in chosen), default=math.inf), spot) for spot in spots]
        most = allowed.near * view.scale if allowed.near and chosen else math.inf
        fitting = [
            (gap, spot)
            for gap, spot in gaps
            if max(allowed.apart * view.scale, side * 1.1) <= gap <= most
            and labels.room.holds(about(spot, side, side).inset(-2))
        ]
        if not fitting:
            break
        # The best of a few, since the best of all would drive every one into a corner.
        spot = max(fitting[:10], key=lambda each: each[0])[1]
        chosen.append(spot)
        box = about(spot, side, side)
        labels.room.things.take(box)
        labels.items += picture(scene, costume, box, colour) or [
            Path(circle(*spot, side / 2.2), wash(costume.tone, scene.theme, 0.3), colour, 1, (1.6, 1.2))
        ]


def _spots(labels: Labels, allowed: Allowed, side: float) -> list[Point]:
    """Points that keep the rules and are clear of all else, in an order that never changes."""
    scene, dice = labels.scene, Random(1)
    centres = scene.view.shape(allowed.centres).intersection(scene.frame)
    if not centres.area:
        return []
    x, y, width, height = bounds(centres)
    spots = [(x + width * dice.random(), y + height * dice.random()) for _ in range(_TRIES)]
    inside = [
        spot for spot, on in zip(spots, shapely.contains_xy(centres, spots).tolist(), strict=True) if on
    ]
    clear = [spot for spot in inside if labels.room.lines.is_free(about(spot, side, side).inset(-2))]
    return [spot for spot in clear if not scene.meeting(shapely.Point(spot))] or clear
