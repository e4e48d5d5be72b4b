"""The way that was found to place what is left to the players, and the names of their areas."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.cell_sets import shape_of
from kit.board.cells.placing import footprint
from kit.board.items import BoardItem, CellPose, Pose
from kit.board.resolver import sized_by
from kit.board.shapes import corners, heading, outline, put, step
from kit.drawing import Box, Group, Item, Path, Point, circle
from kit.figures.board.lettering.labels import Labels
from kit.figures.board.lettering.tags import Tag, breaks
from kit.figures.board.looks import wash
from kit.figures.board.paint import LEGIBLE, picture
from kit.figures.board.scene import Scene
from kit.figures.board.view import about, block, bounds, outline_of
from kit.typeset.theme import mix

_NAMED = 12  # examples that a name may stand beside


def draw_examples(labels: Labels, feature: BoardItem) -> list[Box]:
    """All of them, at their true size where that is large enough to see."""
    scene = labels.scene
    assert feature.allowed
    [look], boxes = scene.looks[feature], []
    spots = [scene.view.point(each) for each in feature.allowed.examples]
    side = _icon_size(scene, spots) * (1 if look.icon or look.image else 0.75)
    colour, fill = mix(look.tone.line, scene.table_colour, 0.3), wash(look.tone, scene.theme, 0.4)
    for true, pose, spot in zip(feature.allowed.examples, feature.allowed.example_poses, spots, strict=True):
        shape, box = _true_shape(scene, feature, true, pose), about(spot, side, side)
        items: list[Item] = []
        if shape and max(bounds(shape)[2:]) > side * 0.9:
            girth = min(shapely.minimum_clearance(shape.oriented_envelope) * 0.66, side * 1.5)
            items += [Path(outline_of(shape), fill, look.tone.line, 0.9, (2, 1.4))]
            if girth >= LEGIBLE * 0.6:
                items += picture(scene, look, about(corners(shape.centroid)[0], girth, girth), colour)
            box = bounds(shape)
        elif side >= LEGIBLE:
            items += picture(scene, look, box, colour)
        dot = Path(circle(*spot, side / 2.2), fill, colour, min(1, side / 6), (1.6, 1.2) * (side >= LEGIBLE))
        if scene.frame.covers(shapely.Point(spot)):
            labels.room.things.take(box)
            labels.items.append(Group(items or [dot]))
            boxes.append(box)
    return boxes


def _icon_size(scene: Scene, spots: list[Point]) -> float:
    """So that neighbours do not touch."""
    if grid := scene.layout.board.cells:
        return grid.size * scene.view.scale * 0.75
    side = min(scene.view.box[2:]) * 0.07
    if len(spots) > 1:
        points = shapely.points(spots)
        _, gaps = shapely.STRtree(points).query_nearest(points, exclusive=True, return_distance=True)
        side = min(side, float(np.min(gaps, initial=side * 2)) * 0.85)
    return max(side, 2.0)


def _true_shape(scene: Scene, feature: BoardItem, centre: Point, pose: Pose) -> BaseGeometry | None:
    entry, grid = feature.entry, scene.layout.board.cells
    if grid and isinstance(pose, CellPose):
        return pose.size and scene.view.shape(
            shape_of(footprint(grid.cell_at(centre), pose.size, grid), grid)
        )
    source = sized_by(scene.scenario, entry)
    return (
        scene.view.shape(put(outline(source.size, entry.shape, entry.angle + pose.turn), centre))
        if source and source.size
        else None
    )


def name_area(labels: Labels, feature: BoardItem, examples: list[Box]) -> None:
    """Its name lies wholly where it may go, and beside an example if it can."""
    scene = labels.scene
    assert feature.allowed
    [look], name = scene.looks[feature], feature.entry.name
    allowed = scene.allowed_area(feature)
    style = labels.style.but(italic=True, colour=look.tone.line)
    tags = [Tag(lines, style.bolder, look) for lines in breaks(name)]
    shapely.prepare(allowed)
    beside = (
        (tag, box) for tag in tags for each in examples[:_NAMED] for box in _boxes_round(each, tag.size)
    )
    if found := next(
        ((tag, box) for tag, box in beside if labels.room.holds(box) and allowed.covers(block(box))), None
    ):
        labels.set(*found)
    elif scene.ruled == [feature] or scene.view.true_size:
        _name_open_ground(labels, tags, allowed)
    if scene.ruled == [feature]:
        bans = scene.theme.say("No {name} here", name=name), scene.theme.say("No {name}", name=name)
        tags = [Tag(lines, style, look) for words in bans for lines in breaks(words)]
        _name_open_ground(labels, tags, scene.table.difference(allowed).difference(scene.rock))


def _boxes_round(example: Box, size: tuple[float, float]) -> list[Box]:
    middle = example.x + example.width / 2, example.y + example.height / 2
    apart = (example.width + size[0]) / 2 + 1.5, (example.height + size[1]) / 2 + 1.5
    ways = map(heading, (180, 90, 270, 0))
    return [about(step(middle, (x * apart[0], y * apart[1]), 1), *size) for x, y in ways]


def _name_open_ground(labels: Labels, tags: list[Tag], shape: BaseGeometry) -> None:
    """In the most open place, so that the words are not read as belonging to something near."""
    scene = labels.scene
    if scene.is_busy:
        return
    taken = shapely.union_all([each.shape for each in scene.shown if each.shape.area])
    free = shape.intersection(scene.frame).buffer(0).difference(taken.buffer(0)).simplify(0.5)
    if free.area > 1:
        labels.inside(tags, shape, corners(shapely.maximum_inscribed_circle([free], 2)[0])[0])
