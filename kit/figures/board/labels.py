"""Names on a map: inside a shape where they fit, or else beside it at the end of a leader line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.plan import Piece, distance
from kit.board.shapes import corners, heading, step, xy
from kit.drawing import Box, Item, Path, Point, circle, line, moved, rectangle
from kit.figures.board.arrows import plate
from kit.figures.board.paint import LEGIBLE, picture
from kit.figures.board.room import Room
from kit.figures.board.scene import Costume, Scene, Shown
from kit.figures.board.view import about, block, bounds
from kit.typeset.prose import typographic
from kit.typeset.styles import Style

_BEARINGS = (180, 0, 90, 270, 135, 225, 45, 315, 112, 248, 68, 292, 158, 202, 22, 338)


class Tag(NamedTuple):
    """Words as they will be set. A `solid` one is a plaque in its piece's colour."""

    lines: tuple[str, ...]
    style: Style
    costume: Costume
    solid: bool = False
    icon: bool = False
    upright: bool = False  # it reads from the bottom up

    @property
    def pad(self) -> float:
        return self.style.size * (0.6 if self.solid else 0.32)

    @property
    def size(self) -> tuple[float, float]:
        style = self.style
        width = max(map(style.width, self.lines)) + 2 * self.pad + style.size * 1.45 * self.icon
        height = style.size * (1.1 * len(self.lines) + (0.55 if self.solid else 0.25))
        return (height, width) if self.upright else (width, height)


@dataclass
class Labels:
    scene: Scene
    room: Room
    style: Style
    leaders: list[Item] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    keys: dict[Piece, int] = field(default_factory=dict)  # numbers that stand in for names with no room

    def emblem(self, shown: Shown) -> None:
        """A large feature's icon, with room left under it for its name."""
        costume, side = shown.costume, min(shown.girth * 0.62, 60 * self.scene.view.weight)
        x, y = self.scene.view.point(shown.part.centre)
        lift = self.style.size * 0.7 if shown.girth - side > self.style.size * 1.9 else 0
        box = about((x, y - lift), side, side)
        if (costume.icon or costume.image) and side >= LEGIBLE and self.room.things.is_free(box):
            colour = (
                self.scene.look.colour("white")
                if costume.ground == "pit" and not self.scene.look.low_ink
                else costume.tone.line
            )
            self.items += picture(self.scene, costume, box, colour)
            self.room.things.take(box.inset(side * 0.04))

    def name(self, parts: list[Shown], crowded: bool) -> None:
        """Name one of a piece's parts."""
        piece, scene = parts[0].piece, self.scene
        words = str(piece.entry.name)
        if piece.is_zone and piece.per_player:
            words += f" {parts[0].number + 1}"
        if scene.view.true_size and piece.kind == "range" and piece.entry.within:
            words += f" · {distance(piece.entry.within, scene.plan.board.unit)}"
        tags = self._tags(words, parts[0])
        if not crowded and (
            any(self.inside(tags, each.shape, self._middle(each), each) for each in parts[:4])
            or self._beside(tags, parts[:12], 7)
            or self._beside(tags, parts[:12], 18)
        ):
            return
        if not scene.view.true_size:
            key = self.keys.get(piece, len(self.keys) + 1)
            tag = Tag((str(key),), self.style.but(size=7, bold=True), parts[0].costume, solid=True)
            if self.inside([tag], parts[0].shape, self._middle(parts[0]), parts[0]) or self._beside(
                [tag], parts[:4], 4
            ):
                self.keys[piece] = key

    def _middle(self, shown: Shown) -> Point:
        return self.scene.view.point(shown.part.centre)

    def _tags(self, words: str, shown: Shown) -> list[Tag]:
        """The ways to set a name, best first."""
        costume, zone = shown.costume, shown.piece.is_zone
        style = self.style.but(bold=True, colour=costume.tone.line)
        icon = bool(costume.icon or costume.image) and costume.stands and shown.girth * 0.68 < LEGIBLE
        tags = [Tag(lines, style, costume, zone, icon) for lines in breaks(words)]
        if zone:
            large = style.but(size=style.size * 1.1, capitals=True)
            tags.insert(0, Tag(breaks(words)[0], large, costume, solid=True))
        width, height = bounds(shown.shape)[2:]
        tall = [tag._replace(upright=True) for tag in tags if len(tag.lines) == 1 and height > width * 1.5]
        return [*tall, *tags] if zone else [*tags, *tall]

    def inside(self, tags: list[Tag], shape: BaseGeometry, middle: Point, shown: Shown | None = None) -> bool:
        """Set one of the tags wholly in a shape, clear of what lies on it, and as near its middle as can be."""
        if not shape.area or (shown and shown.costume.stands):
            return False
        shape = shape.intersection(self.scene.frame)
        above = [
            each for each in self.scene.meeting(shape) if not shown or each.shape.area < shown.shape.area
        ]
        if above:
            shape = shape.difference(
                shapely.union_all([each.shape for each in above if each.shape.area] or [shapely.Point()])
            )
        if not shape.area:
            return False
        shapely.prepare(shape)
        x, y, width, height = bounds(shape)
        steps = [n / 24 for n in range(1, 24)]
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
                if size[0] > width or size[1] > height:
                    continue
                for spot in spots:
                    box = about(spot, *size)
                    clear = box.inset(-margin * self.scene.view.weight)
                    if (
                        self.room.holds(box)
                        and shape.covers(block(clear))
                        and self.room.lines.is_free(box.inset(1))
                    ):
                        self.set(tag, box)
                        return True
        return False

    def _beside(self, tags: list[Tag], parts: list[Shown], reach: int) -> bool:
        room, unit = self.room, self.style.size / 2
        choices = []
        for rank, tag in enumerate(each for each in tags if not (each.upright or each.style.capitals)):
            width, height = tag.size
            for shown in parts:
                for turn, (foot, way) in enumerate(self._feet(shown, len(parts))):
                    clear = min(width / 2 / abs(way[0] or 1e-9), height / 2 / abs(way[1] or 1e-9))
                    for far in range(1, reach + 1, 1 + reach // 8):
                        box = about(step(foot, way, far * unit + clear), width, height)
                        if room.holds(box):
                            start, end = step(foot, way, 1.5), step(foot, way, far * unit)
                            if room.words.crossings(start, end):
                                break
                            crossed = room.things.crossings(start, end) + room.lines.crossings(start, end)
                            covered = room.lines.taken(box.inset(-1))
                            cost = rank * 3 + turn * 0.15 + abs(far - 2) + crossed * 1.2 + covered * 0.5
                            cost += 0 if shown.piece.is_zone else room.zones.taken(box) / (width * height) * 8
                            choices.append((cost, len(choices), tag, box, foot, end))
                            if not covered and far > 1:
                                break
        if not choices:
            return False
        _, _, tag, box, foot, end = min(choices)
        look, weight = self.scene.look, self.scene.view.weight
        self.leaders += [
            Path(line(foot, end), None, look.colour("white"), 1.3 * weight),
            Path(line(foot, end), None, look.colour("ink"), 0.45 * weight),
            Path(circle(*foot, 0.8 * weight), look.colour("ink")),
        ]
        room.things.rule(foot, end)
        room.words.rule(foot, end)
        self.set(tag, box)
        return True

    def _feet(self, shown: Shown, sharing: int) -> Iterator[tuple[Point, Point]]:
        """Points on a shape's edge, each with a way out."""
        middle, long = self._middle(shown), max(bounds(shown.shape)[2:])
        for degrees in _BEARINGS[: 16 if sharing < 5 else 8]:
            way = heading(degrees)
            ray = shapely.LineString([middle, step(middle, way, long + 1)]).intersection(shown.shape)
            foot = max(
                corners(ray),
                key=lambda at: math.dist(at, middle),
                default=xy(shown.shape.representative_point()),
            )
            if 0 <= foot[0] <= self.room.box.width and 0 <= foot[1] <= self.room.box.height:
                yield foot, way

    def set(self, tag: Tag, box: Box) -> None:
        tone, scene = tag.costume.tone, self.scene
        self.room.write(box)
        if tag.solid:
            ground = Path(
                rectangle(*box, min(scene.look.theme.corners, 2) * scene.view.weight),
                tone.solid,
                tone.line,
                0.6,
            )
        else:
            ground = plate(scene, box)
        style = tag.style.but(colour=tone.on) if tag.solid else tag.style
        width, side = box.height if tag.upright else box.width, style.size * 1.15
        words = (
            picture(scene, tag.costume, about((tag.pad + (side - width) / 2, 0), side, side), style.colour)
            if tag.icon
            else []
        )
        for number, text in enumerate(tag.lines):
            y = (number - (len(tag.lines) - 1) / 2) * style.size * 1.1 + style.cap_height / 2
            words += style.runs(text, style.size * 0.725 * tag.icon, y, "centre")
        self.items += [ground, moved(words, box.x + box.width / 2, box.y + box.height / 2, -90 * tag.upright)]


def breaks(name: str) -> list[tuple[str, ...]]:
    """A name on one line and, if it has a space, on two that are as even as can be."""
    words = typographic(name).split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), 30))]
    even = sorted(halves, key=lambda pair: max(map(len, pair)))[:1]
    return [(" ".join(words),), *(pair for pair in even if len(pair[1]) > 2)]
