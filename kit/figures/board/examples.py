"""One way in which the players might place what is left to them."""

import math
from itertools import islice
from random import Random

import shapely

from kit.board.items import Allowed, BoardItem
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


def name_area(labels: Labels, feature: BoardItem) -> None:
    """Name the allowed area, and say so where the thing may not go."""
    scene = labels.scene
    assert feature.allowed
    [look], name = scene.looks[feature], feature.entry.name
    allowed = scene.view.shape(feature.allowed.area)
    barred = scene.frame.difference(allowed)
    taken = shapely.union_all([each.shape for each in scene.meeting(scene.frame) if each.shape.area])
    style = labels.style.but(italic=True, colour=look.tone.line)
    if (
        len(scene.ruled) > 1
        and feature in scene.ruled
        and _name_border(labels, feature, Tag((), style.bolder, look))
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
                [Tag(lines, pen, look) for words in wordings for lines in breaks(words)], shape, middle
            )


def _name_border(labels: Labels, feature: BoardItem, tag: Tag) -> bool:
    """Where several areas overlap, only a name on its own line is sure to be read as that line's."""
    scene, tag = labels.scene, tag._replace(lines=breaks(feature.entry.name)[0])
    rivals = islice((each for each in scene.ruled if each is not feature), _MOST)
    own, *borders = (
        scene.view.shape(each.allowed.area).boundary for each in (feature, *rivals) if each.allowed
    )
    shares = [n / _BORDER_SPOTS for n in range(_BORDER_SPOTS)]
    spots = shapely.get_coordinates(shapely.line_interpolate_point([own], shares, normalized=True)).tolist()
    boxes = [about((x, y), *tag.size) for x, y in spots]
    if free := [box for box in boxes if labels.room.holds(box)]:
        others = shapely.union_all([scene.frame.boundary, *borders])
        labels.set(tag, max(free, key=lambda box: others.distance(block(box))))
    return bool(free)


def scatter(labels: Labels, feature: BoardItem) -> None:
    scene, allowed, view = labels.scene, feature.allowed, labels.scene.view
    assert allowed
    [look] = scene.looks[feature]
    side = min(view.box[2:]) * 0.075
    side = max(8.0, min(side, allowed.near * view.scale * 0.7)) if allowed.near else side
    side *= 1 if look.icon or look.image else 0.45
    colour = mix(look.tone.line, scene.table_colour, 0.4)
    wanted, chosen = min(allowed.most, _MOST) if feature.entry.count else 6, list[Point]()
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
        labels.items += picture(scene, look, box, colour) or [
            Path(circle(*spot, side / 2.2), wash(look.tone, scene.theme, 0.3), colour, 1, (1.6, 1.2))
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
