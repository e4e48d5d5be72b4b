"""Names on a map: inside a shape where they fit, or else beside it at the end of a leader line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.items import BoardItem
from kit.board.shapes import corners, heading, right_of, step, towards, xy
from kit.drawing import Box, Item, Path, Point, circle, line
from kit.figures.board.lettering.room import Room
from kit.figures.board.lettering.tags import Tag, breaks
from kit.figures.board.paint import LEGIBLE, picture
from kit.figures.board.scene import DrawnPart, Scene
from kit.figures.board.view import about, block, bounds
from kit.names import fold
from kit.places.grids import letters
from kit.typeset.styles import Style

_BEARINGS = (180, 0, 90, 270, 135, 225, 45, 315, 112, 248, 68, 292, 158, 202, 22, 338)
_MOST_ABOVE = 60  # shapes that a label can be kept clear of
_ALONG = (0.5, 0.35, 0.65, 0.25, 0.75, 0.15, 0.85)


@dataclass
class Labels:
    scene: Scene
    room: Room
    style: Style
    leaders: list[Item] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    keys: dict[BoardItem, str] = field(default_factory=dict)  # letters that stand in for names with no room

    def emblem(self, shown: DrawnPart) -> None:
        """A large feature's icon, with room left under it for its name."""
        look, side = shown.look, min(shown.girth * 0.62, 60 * self.scene.view.weight)
        x, y = self.scene.view.point(shown.part.centre)
        lift = self.style.size * 0.7 if shown.girth - side > self.style.size * 1.9 else 0
        box = about((x, y - lift), side, side)
        if (
            (look.icon or look.image)
            and not shown.feature.entry.map
            and side >= LEGIBLE
            and self.room.things.is_free(box)
        ):
            colour = (
                self.scene.theme.colour("white")
                if look.ground == "pit" and not self.scene.theme.low_ink
                else look.tone.line
            )
            self.items += picture(self.scene, look, box, colour)
            self.room.things.take(box.inset(side * 0.04))

    def name_inside(self, parts: list[DrawnPart]) -> bool:
        """Name one of a feature's parts, if the name fits in it."""
        tags = self._tags(parts[0])
        return any(self.inside(tags, each.shape, self._best(each), each) for each in parts[:4])

    def number_inside(self, shown: DrawnPart) -> bool:
        """A player's zone that is too small for its name has the player's number alone."""
        style = self.style.but(size=LEGIBLE, bold=True)
        tag = Tag((str(shown.number + 1),), style, shown.look, solid=True)
        box, frame = about(self._middle(shown), *tag.size), self.room.box.inset(1.6)
        # It may be wider than a shallow zone, but it stays on the table.
        box = box._replace(
            x=max(frame.x, min(box.x, frame.x + frame.width - box.width)),
            y=max(frame.y, min(box.y, frame.y + frame.height - box.height)),
        )
        if is_free := self.room.words.is_free(box):
            self.set(tag, box)
        return is_free

    def name_beside(self, parts: list[DrawnPart]) -> bool:
        tags = self._tags(parts[0])
        return self._beside(tags, parts[:12], 7) or self._beside(tags, parts[:12], 18)

    def letter(self, parts: list[DrawnPart]) -> None:
        """In place of a name that has no room."""
        feature, tone = parts[0].feature, parts[0].look.tone
        key = self.keys.get(feature) or letters(len(self.keys))
        tags = [Tag((key,), self.style.but(size=7, bold=True, colour=tone.line), parts[0].look)]
        if self._first_free(tags[0], parts[0]) or (not self.scene.is_busy and self._search(tags, parts[0])):
            self.keys[feature] = key

    def _search(self, tags: list[Tag], shown: DrawnPart) -> bool:
        return self.inside(tags, shown.shape, self._middle(shown), shown) or self._beside(tags, [shown], 3)

    def _first_free(self, tag: Tag, shown: DrawnPart) -> bool:
        """On it, where nothing lies over it; or touching it, if it is a marker."""
        (x, y), (width, height), course = self._middle(shown), tag.size, shown.part.line
        spots = [(x, y)]
        if shown.look.stands:
            across, down = (shown.girth + width) / 2 + 0.5, (shown.girth + height) / 2 + 0.5
            spots = [(x + across, y), (x - across, y), (x, y + down), (x, y - down)]
        elif course:
            along = shapely.line_interpolate_point([course], _ALONG, normalized=True)
            spots = [self.scene.view.point((x, y)) for x, y in shapely.get_coordinates(along).tolist()]
        for spot in spots:
            if self.room.holds(box := about(spot, width, height)):
                on_top = self.scene.meeting(shapely.Point(spot))[-1:]
                if shown.look.stands or all(each is shown or each.is_overlay for each in on_top):
                    self.set(tag, box)
                    return True
        return False

    def number(self, shown: DrawnPart) -> None:
        """In a numbered piece of ground, or beside a marker whose number is too small or under an arrow."""
        is_clear = self.room.words.is_free(about(self._middle(shown), 2, 2))
        if shown.look.stands and shown.girth * 0.68 >= LEGIBLE and is_clear:
            return
        size = LEGIBLE if shown.look.stands else self.style.size
        style = self.style.but(size=size, bold=True, colour=shown.look.tone.line)
        tags = [Tag((str(shown.number + 1),), style, shown.look)]
        if not self.inside(tags, shown.shape, self._middle(shown), shown):
            self._beside(tags, [shown], 2)

    def _middle(self, shown: DrawnPart) -> Point:
        return self.scene.view.point(shown.part.centre)

    def _best(self, shown: DrawnPart) -> Point:
        """On a mat, a name goes at the north edge, out of the way of play."""
        x, y = self._middle(shown)
        return x, shown.shape.bounds[1] + self.style.size * 2.5 if self.scene.view.true_size else y

    def _tags(self, shown: DrawnPart) -> list[Tag]:
        """The ways to set a name, best first."""
        look, feature, zone = shown.look, shown.feature, shown.feature.is_zone
        words = (
            f"{feature.entry.name} {shown.number + 1}" if zone and feature.per_player else feature.entry.name
        )
        if self.scene.view.true_size and feature.kind == "range" and feature.entry.within:
            words += f" · {self.scene.length(feature.entry.within)}"
        if feature.entry.level:
            words += f" {feature.entry.level:+}".replace("-", "−")
        if (
            zone
            and self.scene.scenario.sides
            and fold(feature.entry.side) not in ("", fold(feature.entry.name))
        ):
            words = f"{feature.entry.side}: {words}"
        style = self.style.but(bold=True, colour=look.tone.line)
        if self.scene.view.true_size and not zone:
            plaque = replace(look, tone=self.scene.theme.tone("banner"))
            return [Tag(lines, self.style, plaque, solid=True) for lines in breaks(words)]
        icon = bool(look.icon or look.image) and look.stands and shown.girth * 0.68 < LEGIBLE
        tags = [Tag(lines, style, look, zone, icon) for lines in breaks(words)]
        if zone:
            large = style.but(size=style.size * 1.1, capitals=True)
            tags.insert(0, Tag(breaks(words)[0], large, look, solid=True))
        if shown.part.cells and not (zone or look.stands) and style.size > LEGIBLE:
            tags += [Tag(lines, style.but(size=LEGIBLE), look) for lines in breaks(words)]
        width, height = bounds(shown.shape)[2:]
        tall = [tag._replace(upright=True) for tag in tags if len(tag.lines) == 1 and height > width * 1.5]
        return [*tall, *tags] if zone else [*tags, *tall]

    def inside(
        self, tags: list[Tag], shape: BaseGeometry, middle: Point, shown: DrawnPart | None = None
    ) -> bool:
        """Set one of the tags wholly in a shape, clear of what lies on it, and near its middle."""
        widest, deepest = bounds(shape)[2:] if shape.area else (0, 0)
        tags = [tag for tag in tags if tag.size[0] < widest and tag.size[1] < deepest]
        if not tags or (shown and shown.look.stands):
            return False
        shape = shape.intersection(self.scene.frame).buffer(0)
        above = [
            each
            for each in self.scene.meeting(shape)
            if not shown
            or (each.shape.area < shown.shape.area and not (each.is_overlay and shown.part.cells))
        ]
        if len(above) > _MOST_ABOVE and not (shown and shown.feature.is_zone):
            return False
        if above and len(above) <= _MOST_ABOVE:
            shape = shape.difference(shapely.union_all([each.shape for each in above]).buffer(0))
        if not shape.area:
            return False
        shapely.prepare(shape)
        x, y, width, height = bounds(shape)
        cuts = 2 * min(12, int(max(width, height) / 6) + 1)
        steps = [n / cuts for n in range(1, cuts)]
        spots = [middle, *((x + width * a, y + height * b) for a in steps for b in steps)]
        within = shapely.contains_xy(shape, spots).tolist()
        # Straight above or below the middle looks more deliberate than off to one side.
        spots = sorted(
            (spot for spot, on in zip(spots, within, strict=True) if on),
            key=lambda at: math.hypot((at[0] - middle[0]) * 1.6, at[1] - middle[1]),
        )
        for margin in (2.0, 0.6):
            for tag in tags:
                size = tag.size
                if size[0] > width or size[1] > height or size[0] * size[1] > shape.area:
                    continue
                clear = margin * self.scene.view.weight * (7 if self.scene.view.true_size else 1)
                for spot in _with_corners_in(shape, spots, size[0] / 2 + clear, size[1] / 2 + clear):
                    box = about(spot, *size)
                    if (
                        self.room.holds(box)
                        and self.room.lines.is_free(box.inset(1))
                        and shape.covers(block(box.inset(-clear)))
                    ):
                        self.set(tag, box)
                        return True
        return False

    def _is_in_other_room(self, box: Box, shown: DrawnPart) -> bool:
        """A room's name would be read as that of the room in which it lies."""
        if not shown.feature.entry.walls:
            return False
        under = self.scene.meeting(block(box.inset(1)))
        return any(each.feature.entry.walls and each.feature is not shown.feature for each in under)

    def _beside(self, tags: list[Tag], parts: list[DrawnPart], reach: int) -> bool:
        room, unit = self.room, self.style.size / 2
        choices: list[tuple[float, int, Tag, Box, Point, Point]] = []
        feet = [list(self._feet(shown, len(parts))) for shown in parts]
        for rank, tag in enumerate(each for each in tags if not (each.upright or each.style.capitals)):
            width, height = tag.size
            for shown, own in zip(parts, feet, strict=True):
                for turn, (foot, way) in enumerate(own):
                    clear = min(width / 2 / abs(way[0] or 1e-9), height / 2 / abs(way[1] or 1e-9))
                    for far in range(1, reach + 1, 1 + reach // 8):
                        box = about(step(foot, way, far * unit + clear), width, height)
                        if room.holds(box) and not self._is_in_other_room(box, shown):
                            start, end = step(foot, way, 1.5), step(foot, way, far * unit)
                            if room.words.crossings(start, end):
                                break
                            crossed = room.things.crossings(start, end) + room.lines.crossings(start, end)
                            covered = room.lines.taken(box.inset(-1))
                            cost = rank * 3 + turn * 0.15 + abs(far - 2) + crossed * 1.2 + covered * 0.5
                            cost += (
                                0 if shown.feature.is_zone else room.areas.taken(box) / (width * height) * 8
                            )
                            choices.append((cost, len(choices), tag, box, foot, end))
                            if not covered and far > 1:
                                break
        if not choices:
            return False
        _, _, tag, box, foot, end = min(choices)
        theme, weight = self.scene.theme, self.scene.view.weight
        self.leaders += [
            Path(line(foot, end), None, theme.colour("white"), 1.3 * weight),
            Path(line(foot, end), None, theme.colour("ink"), 0.45 * weight),
            Path(circle(*foot, 0.8 * weight), theme.colour("ink")),
        ]
        room.things.rule(foot, end)
        room.words.rule(foot, end)
        self.set(tag, box)
        return True

    def _feet(self, shown: DrawnPart, sharing: int) -> Iterator[tuple[Point, Point]]:
        """Points on a shape's edge, each with a way out."""
        if banks := list(self._banks(shown)):
            yield from banks
            return
        middle, long = self._middle(shown), max(bounds(shown.shape)[2:])
        ways = [heading(degrees) for degrees in _BEARINGS[: 16 if sharing < 5 else 8]]
        rays = shapely.linestrings([[middle, step(middle, way, long + 1)] for way in ways])
        for way, ray in zip(
            ways, shapely.intersection(rays, shown.shape.simplify(0.1)).tolist(), strict=True
        ):
            foot = max(corners(ray), key=lambda at: math.dist(at, middle), default=middle)
            if 0 <= foot[0] <= self.room.box.width and 0 <= foot[1] <= self.room.box.height:
                yield foot, way

    def _banks(self, shown: DrawnPart) -> Iterator[tuple[Point, Point]]:
        """The sides of a path, away from where it meets anything that a leader might seem to point at."""
        scene, course = self.scene, shown.part.line
        for share in _ALONG if course and shown.feature.kind == "path" else ():
            assert course
            here, ahead = (
                scene.view.point(xy(course.interpolate(share + by, normalized=True))) for by in (0, 0.001)
            )
            half = shown.part.width * scene.view.scale / 2
            near = scene.meeting(block(about(here, 2 * half + self.style.size, 2 * half + self.style.size)))
            others = [
                each
                for each in near
                if each.feature is not shown.feature and each.feature.kind in ("path", "solid")
            ]
            if scene.frame.covers(shapely.Point(here)) and not any(
                each.feature.kind == "path" or each.shape.area < shown.shape.area for each in others
            ):
                for way in (right_of(towards(here, ahead)), right_of(towards(ahead, here))):
                    yield step(here, way, half), way

    def set(self, tag: Tag, box: Box) -> None:
        self.room.write(box)
        self.items += tag.drawn(box, self.scene)


def _with_corners_in(shape: BaseGeometry, spots: list[Point], across: float, down: float) -> list[Point]:
    """Rules out most spots in one step, before each of the rest is tried in full."""
    tips = np.reshape(spots, (-1, 1, 2)) + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (across, down)
    are_in = shapely.intersects_xy(shape, tips[..., 0], tips[..., 1]).all(axis=1)
    return [spot for spot, is_in in zip(spots, are_in.tolist(), strict=True) if is_in]
