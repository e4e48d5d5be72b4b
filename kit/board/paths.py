"""Roads, rivers, corridors and stretches of them."""

import math
import re
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from kit.board.places import Placed, places, ways
from kit.board.plan import SLACK, BoardItem, Dimension, Part
from kit.board.regions import bearing
from kit.board.resolver import COORDINATES, BoardResolver, plain
from kit.board.shapes import ORIGIN, corners, right_of, spot, step, towards, xy
from kit.drawing import Point
from kit.findings import Code, refuse
from kit.read.tree import Text

_CURVE_STEPS = 16


def path(resolver: BoardResolver) -> BoardItem:
    entry = resolver.entry
    if not (entry.from_ and entry.to):
        refuse(
            entry.at,
            Code.SCHEMA,
            f'The path "{entry.name}" has only one end',
            "Give it both `from` and `to`.",
        )
    via = [each for phrase in entry.via for each in places(resolver, phrase, ORIGIN)]
    parts: list[Part] = []
    for start in _ends(resolver, entry.from_):
        for phrase in entry.to:
            ends = _aims(resolver, start, phrase)
            resolver.afford(len(parts) + len(ends), phrase.at)
            parts += [_laid(resolver, start, [each.centre for each in via], end) for end in ends]
    given = [each for phrase in (entry.from_, *entry.to[:1]) for each in _measured(resolver, phrase)[:1]]
    spans = [span for each in (*given, *via[:2]) for span in each.spans]
    if parts and parts[0].line and entry.length:
        spans.append(tuple(option for part in parts[:4] for option in _lengthwise(part)))
    if entry.width:
        spans.append(tuple(option for part in parts[:4] for option in _crosswise(part)))
    return BoardItem(entry, "path", tuple(parts), tuple(spans))


def stretch(resolver: BoardResolver) -> BoardItem:
    """The first or last part of a path."""
    entry = resolver.entry
    phrase, depth = entry.start_of or entry.end_of, entry.depth or entry.length
    parts = []
    for whole in resolver.targets(plain(phrase), phrase.at):
        if not (whole.line and whole.width and depth):
            hint = 'Name a path that has a `width`, and add a line such as `depth: 4"`.'
            refuse(phrase.at, Code.SCHEMA, f'"{entry.name}" needs a path and a depth', hint)
        long = whole.line.length
        if depth > long + SLACK:
            hint = "Make its `depth` smaller, or the path longer."
            refuse(entry.place("depth"), Code.NO_ROOM, f'"{entry.name}" is longer than "{phrase}"', hint)
        line = _between(whole.line, *((0, depth) if entry.start_of else (long - depth, long)))
        # Its outer end keeps the shape that the path has there, such as the curve of a round room.
        ends = (whole.width, 0.0) if entry.start_of else (0.0, whole.width)
        cover = _extended(line, *ends).buffer(whole.width * 0.51, cap_style="flat")
        parts.append(_part(whole.shape.intersection(cover), line, whole.width))
    span = tuple(option for part in parts[:4] for option in _lengthwise(part))
    return BoardItem(entry, "area", tuple(parts), (span,))


def _ends(resolver: BoardResolver, phrase: Text) -> list[Part]:
    words = plain(phrase)
    found = resolver.find(
        f"{words} edge" if bearing(words) is not None and not resolver.named(words) else words, phrase.at
    )
    return [spot(each.centre) for each in places(resolver, phrase, ORIGIN)] if found is None else found


def _measured(resolver: BoardResolver, phrase: Text) -> list[Placed]:
    """An end that is given by distances, which the map then shows."""
    words = plain(phrase)
    given = re.search(r"\d", words) and (
        COORDINATES.fullmatch(words) or resolver.find(words, phrase.at) is None
    )
    return places(resolver, phrase, ORIGIN) if given else []


def _aims(resolver: BoardResolver, start: Part, phrase: Text) -> list[Part]:
    """What a path runs to. A direction gives the point where it leaves the table, or one past that."""
    words = plain(phrase)
    if not (words.endswith(" player") or (bearing(words) is not None and not resolver.named(words))):
        return _ends(resolver, phrase)
    far = resolver.table.length + resolver.entry.length
    rays = [
        LineString([start.centre, step(start.centre, way, far)])
        for way in ways(resolver, start.centre, words, phrase.at)
    ]
    return [
        spot(corners(ray if resolver.entry.length else ray.intersection(resolver.table) or ray)[-1])
        for ray in rays
    ]


def _laid(resolver: BoardResolver, start: Part, via: list[Point], end: Part) -> Part:
    entry, first, last = resolver.entry, start.centre, end.centre
    if not via and isinstance(end.shape, LineString) and end.inward and not start.inward:
        last = corners(shapely.shortest_line(end.shape, shapely.Point(first)))[0]
    if not via and isinstance(start.shape, LineString) and start.inward and not end.inward:
        first = corners(shapely.shortest_line(start.shape, shapely.Point(last)))[0]
    if end.line:
        last = corners(shapely.shortest_line(end.line, shapely.Point([first, *via][-1])))[0]
    if start.line:
        first = corners(shapely.shortest_line(start.line, shapely.Point([*via, last][0])))[0]
    whole = LineString(_curve([first, *via, last]))
    begin = _inside(whole, start)
    stop = begin + entry.length if entry.length else whole.length - _inside(whole.reverse(), end)
    if min(stop, whole.length) - begin <= SLACK:
        hint = "Choose ends that lie apart, neither inside the other."
        refuse(entry.place("to"), Code.NO_ROOM, f'The path "{entry.name}" has no length', hint)
    if stop > whole.length:
        whole = _extended(whole, 0, stop - whole.length)
    line = _between(whole, begin, stop)
    if not entry.width:
        return _part(line, line, 0)
    # It runs on under what it joins and past the table's edge, and is cut to fit them.
    rim = [resolver.table.exterior.dwithin(shapely.Point(corners(line)[n]), SLACK) for n in (0, -1)]
    run = _between(whole, max(0, begin - entry.width / 2), stop if entry.length else stop + entry.width / 2)
    cut = not entry.length and resolver.table.buffer(SLACK).covers(line)
    shape: BaseGeometry = _extended(run, *(entry.width * 2 * (on and cut) for on in rim)).buffer(
        entry.width / 2, cap_style="flat"
    )
    for joined in (start, end):
        shape = shape.difference(joined.shape) if joined.shape.area else shape
    return _part(shape.intersection(resolver.table) if cut else shape, line, entry.width)


def _part(shape: BaseGeometry, line: LineString, width: float) -> Part:
    return Part(shape, xy(line.interpolate(0.5, normalized=True)), line=line, width=width)


def _inside(line: LineString, end: Part) -> float:
    """How much of a line's start lies in the feature that it leaves."""
    if not end.shape.area:
        return 0.0
    start = shapely.Point(corners(line)[0])
    stretches = shapely.get_parts(shapely.line_merge(line.intersection(end.shape)))
    return max((each.length for each in stretches if each.dwithin(start, SLACK)), default=0.0)


def _between(line: LineString, start: float, end: float) -> LineString:
    return LineString(corners(substring(line, max(start, 0), end)) * (1 if end - start > 0 else 2))


def _extended(line: LineString, before: float, after: float) -> LineString:
    points = corners(line)
    head = [step(points[0], towards(points[1], points[0]), before)] if before else []
    tail = [step(points[-1], towards(points[-2], points[-1]), after)] if after else []
    return LineString([*head, *points, *tail])


def _curve(points: list[Point]) -> list[Point]:
    """A smooth line through the points."""
    if len(points) < 3:
        return points
    padded = [points[0], *points, points[-1]]
    tangents = [towards(before, after) for before, after in zip(padded, padded[2:], strict=False)]
    curve = [points[0]]
    for (start, out), (end, into) in pairwise(zip(points, tangents, strict=True)):
        pull = math.dist(start, end) / 3
        hull = (start, step(start, out, pull), step(end, into, -pull), end)
        for t in (n / _CURVE_STEPS for n in range(1, _CURVE_STEPS + 1) if pull):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x, y = (sum(w * point[axis] for w, point in zip(weights, hull, strict=True)) for axis in (0, 1))
            curve.append((x, y))
    return curve if len(curve) > 1 else points


def _lengthwise(part: Part) -> Dimension:
    assert part.line
    start, *_, end = corners(part.line)
    if part.line.length - math.dist(start, end) > SLACK:
        return ()
    side = right_of(towards(start, end))
    shifts = [part.width * share for share in (0.72, -0.72, 0.3, -0.3)]
    return tuple((step(start, side, shift), step(end, side, shift)) for shift in shifts)


def _crosswise(part: Part) -> Dimension:
    assert part.line
    options = []
    for share in (0.8, 0.2, 0.65, 0.35, 0.5, 0.92):
        here, ahead = (xy(part.line.interpolate(share + by, normalized=True)) for by in (0, 0.001))
        side = right_of(towards(here, ahead))
        options.append((step(here, side, -part.width / 2), step(here, side, part.width / 2)))
    return tuple(options)
