"""Dimension arrows, and the compass."""

import math
from collections.abc import Iterator

import shapely

from kit.board.items import Dimension, Segment
from kit.board.shapes import heading, right_of, step, towards
from kit.drawing import Box, Group, Item, Path, Point, circle, joined, line, moved, polygon, rectangle
from kit.figures.board.lettering.room import Room
from kit.figures.board.scene import Scene
from kit.figures.board.view import about, block
from kit.typeset.styles import Style
from kit.typeset.theme import ResolvedTheme

# Long arrows to more middles than this would bury the map.
_MOST_COORDINATES = 4


def arrow(start: Point, end: Point, theme: ResolvedTheme, weight: float, cased: bool = True) -> list[Item]:
    """Its tips are exactly at the two points. A pale casing lets it show on any ground."""
    way, long = towards(start, end), math.dist(start, end)
    size, side = min(4 * weight, long / 2.6), right_of(way)
    backs = step(start, way, size), step(end, way, -size)
    heads = joined(
        polygon(tip, step(back, side, size * 0.42), step(back, side, -size * 0.42))
        for tip, back in zip((start, end), backs, strict=True)
    )
    ink, white = theme.colour("ink"), theme.colour("white")
    casing = [Path(line(*backs), None, white, 1.6 * weight), Path(heads, None, white, weight, rounded=True)]
    return [*casing * cased, Path(line(*backs), None, ink, 0.55 * weight), Path(heads, ink)]


def dimensions(scene: Scene, spans: list[Dimension], room: Room, style: Style) -> list[Item]:
    """Each distance that there is room to show. The legend gives the rest in words."""
    arrows: list[Item] = []
    figures: list[Item] = []
    different: dict[object, Dimension] = {}
    for span in (each for each in spans if each.options):
        different.setdefault(_stretch(span), span)
    coordinates = [span for span in different.values() if span.is_coordinate]
    if len(coordinates) > _MOST_COORDINATES:
        figures += [item for span in coordinates for item in _mark_on_edge(scene, span, room, style)]
    # Those with no choice of place go first.
    for span in sorted(different.values(), key=lambda each: len(each.options)):
        words = scene.length(span.length)
        ends = [(scene.view.point(start), scene.view.point(end)) for start, end in span.options]
        if math.dist(*ends[0]) < 3.5 or (span.is_coordinate and len(coordinates) > _MOST_COORDINATES):
            continue
        size = style.width(words) + 3.5, style.cap_height + 4
        choices = [choice for rank, each in enumerate(ends) for choice in _choices(each, rank, size, room)]
        if choices:
            _, (start, end), box = min(choices)
            room.things.rule(start, end)
            room.words.rule(start, end)
            for tip in (start, end):
                room.things.take(about(tip, 3, 3))
            room.write(box)
            arrows.append(Group(arrow(start, end, scene.theme, scene.view.weight), label=words))
            figures += [
                backing(scene, box),
                *style.runs(words, box.x + box.width / 2, box.y + box.height - 2, "centre"),
            ]
        elif span.is_coordinate:
            figures += _mark_on_edge(scene, span, room, style)
    return [*arrows, *figures]


def _stretch(span: Dimension) -> tuple[object, ...]:
    """Two arrows that run side by side between the same two lines say the same."""
    start, end = sorted((round(x), round(y)) for x, y in span.options[0])
    if start[0] == end[0]:
        return "down", start[1], end[1]
    return ("across", start[0], end[0]) if start[1] == end[1] else (start, end)


def _mark_on_edge(scene: Scene, span: Dimension, room: Room, style: Style) -> list[Item]:
    """A coordinate as a figure inside the north or west edge, with a dotted line to its place."""
    [(start, end)], words = span.options, scene.length(span.length)
    is_across = start[1] == end[1]
    x, y = scene.view.point(end)
    wide, high = style.width(words) + 3.5, style.cap_height + 4
    foot = (x, 0.0) if is_across else (0.0, y)
    for inset in (2.0, 4 + (high if is_across else wide)):
        box = about((x, inset + high / 2) if is_across else (inset + wide / 2, y), wide, high)
        if room.holds(box) and span.length:
            room.write(box)
            guide = Path(line(foot, (x, y)), None, scene.theme.colour("muted"), 0.5, (0.01, 2), rounded=True)
            figure = style.runs(words, box.x + wide / 2, box.y + high - 2, "centre")
            return [Group([guide], label=words), backing(scene, box), *figure]
    return []


def _choices(
    segment: Segment, rank: int, size: tuple[float, float], room: Room
) -> Iterator[tuple[float, Segment, Box]]:
    """Places for the figure, each with its cost: in a break in the arrow, beside it, or past its end."""
    start, end = segment
    if not all(-0.5 <= x <= room.box.width + 0.5 and -0.5 <= y <= room.box.height + 0.5 for x, y in segment):
        return
    way, long = towards(start, end), math.dist(start, end)
    inner = step(start, way, min(2, long / 2)), step(end, way, -min(2, long / 2))
    if room.words.crossings(*inner):
        return
    cost = rank * 0.6 + room.things.crossings(*inner) * 1.5 + room.lines.crossings(*inner) * 0.5
    side = right_of(way)
    along, across = (abs(size[0] * x) + abs(size[1] * y) for x, y in (way, side))
    spots = []
    for share in (0.5, 0.35, 0.65, 0.22, 0.78, 0.86):
        middle, off = step(start, way, long * share), abs(share - 0.5) * 4
        # Where it crosses other rings, the figure belongs in the last of them.
        off += min(room.lines.crossings(middle, inner[1]), 2) * 3
        if long * min(share, 1 - share) > along / 2 + 7:
            spots.append((off, middle))
        spots += [(off + 2, step(middle, side, sign * (across / 2 + 2.2))) for sign in (-1, 1)]
    spots += [(8, step(end, way, along / 2 + 3)), (8, step(start, way, -along / 2 - 3))]
    # A short arrow between a marker and an edge may have room for its figure only off to one side.
    for tip, ahead in ((end, 1), (start, -1)):
        past = step(tip, way, ahead * (along / 2 - long / 2))
        spots += [(10, step(past, side, sign * (across / 2 + far))) for far in (2.2, 8) for sign in (-1, 1)]
    for price, centre in spots:
        box = about(centre, *size)
        if room.holds(box):
            yield cost + price + room.lines.taken(box) * 0.5, segment, box


def backing(scene: Scene, box: Box) -> Path:
    """The ground for some words: that of whatever they lie on if it is plain, or else a pale tag."""
    patch, theme = block(box), scene.theme
    under = [each for each in scene.meeting(patch) if not each.look.stands]
    board = scene.layout.board
    ruled = not under and (scene.ruled or scene.rock.area)
    if not (ruled or scene.view.true_size or board.map or under[1:]) and all(
        shapely.covers(each.shape, patch) and not (each.look.ground or each.feature.entry.map or scene.shades)
        for each in under
    ):
        return Path(rectangle(*box, 1.5), under[0].look.fill if under else scene.table_colour)
    return Path(
        rectangle(*box, 1.5 * scene.view.weight),
        theme.colour("white"),
        theme.colour("hairline"),
        0.3 * scene.view.weight,
    )


def overall(
    sides: Box, words: tuple[str, str], gap: float, theme: ResolvedTheme, style: Style, weight: float
) -> list[Item]:
    """A width and a depth, in the margins above and to the left of a map."""
    items: list[Item] = []
    for turn, start, long, text in (
        (0, sides.x, sides.width, words[0]),
        (-90, -sides.y - sides.height, sides.height, words[1]),
    ):
        middle, wide = start + long / 2, style.width(text) + 8
        ticks = joined(line((x, -gap - 3.5), (x, -gap + 3.5)) for x in (start, start + long))
        lift = 0 if long > wide + 14 else style.size
        drawn: list[Item] = [
            Group(arrow((start, -gap), (start + long, -gap), theme, weight, cased=False), label=text),
            Path(ticks, None, theme.colour("ink"), 0.4 * weight),
            Path(
                rectangle(*about((middle, -gap - lift), wide, style.size + 2), style.size),
                theme.colour("panel"),
            ),
            *style.runs(text, middle, -gap - lift + style.cap_height / 2, "centre"),
        ]
        items.append(moved(drawn, 0, 0, turn))
    return items


def star(centre: Point, radius: float, dark: str, pale: str) -> list[Item]:
    """A compass star with eight points, each shaded on one side."""
    items: list[Item] = []
    for degrees in (45, 135, 225, 315, 90, 180, 270, 0):
        long = radius * (0.6 if degrees % 90 else 1)
        tip = step(centre, heading(degrees), long)
        for sign, fill in ((1, dark), (-1, pale)):
            flank = step(centre, heading(degrees + 45 * sign), long * 0.26)
            items.append(Path(polygon(centre, tip, flank), fill, dark, min(0.6, radius / 30), rounded=True))
    return items


def compass(box: Box, theme: ResolvedTheme, style: Style) -> list[Item]:
    radius = min(box.width, box.height - style.cap_height - 1.5) / 2
    centre = box.x + box.width / 2, box.y + box.height - radius
    return [
        Path(circle(*centre, radius * 0.68), None, theme.colour("ornament"), 0.5),
        *star(centre, radius, theme.colour("ink"), theme.colour("white")),
        *style.runs(theme.say("N"), centre[0], box.y + style.cap_height, "centre"),
    ]
