"""Roads, rivers, corridors and stretches of them."""

import math
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from kit.board.items import SLACK, BoardItem, Dimension, Part, Segment
from kit.board.places import Placement, anchors_at, locate_all, locate_shape, ways
from kit.board.resolver import BoardResolver
from kit.board.shapes import ORIGIN, corners, right_of, spot, step, towards, xy
from kit.drawing import Point
from kit.findings import Code, refuse
from kit.model.board.forms import Course, Stretch
from kit.places.values import Aim, Coordinates, Landmark, On, Place
from kit.read.tree import Parsed

_CURVE_STEPS = 16


def lay_path(resolver: BoardResolver, form: Course) -> BoardItem:
    via = locate_all(resolver, form.via)
    parts: list[Part] = []
    for start in anchors_at(resolver, form.start.meaning, form.start):
        for phrase in form.ends:
            ends = _ends(resolver, start, phrase, form.length)
            resolver.afford(len(parts) + len(ends), phrase.at)
            parts += [_one_path(resolver, form, start, [each.centre for each in via], end) for end in ends]
    given = [each for phrase in (form.start, form.ends[0]) for each in _measured_end(resolver, phrase)[:1]]
    spans = [span for each in (*given, *via[:2]) for span in each.spans]
    if parts and parts[0].line and form.length:
        spans.append(
            Dimension(form.length, tuple(option for part in parts[:4] for option in _lengthwise(part)))
        )
    if form.width:
        spans.append(
            Dimension(form.width, tuple(option for part in parts[:4] for option in _crosswise(part)))
        )
    return BoardItem(resolver.entry, "path", tuple(parts), tuple(spans))


def lay_stretch(resolver: BoardResolver, form: Stretch) -> BoardItem:
    entry, phrase, depth, parts = resolver.entry, form.path, form.depth, []
    for whole in resolver.targets(phrase.meaning, phrase.at):
        if not (whole.line and whole.width and depth):
            hint = 'Name a path that has a `width`, and add a line such as `depth: 4"`.'
            refuse(phrase.at, Code.SCHEMA, f'"{entry.name}" needs a path and a depth', hint)
        long = whole.line.length
        if depth > long + SLACK:
            hint = "Make its `depth` smaller, or the path longer."
            refuse(entry.place("depth"), Code.NO_ROOM, f'"{entry.name}" is longer than "{phrase}"', hint)
        line = _between(whole.line, *((0, depth) if form.first else (long - depth, long)))
        # Its outer end keeps the shape that the path has there, such as the curve of a round room.
        ends = (whole.width, 0.0) if form.first else (0.0, whole.width)
        cover = _extended(line, *ends).buffer(whole.width * 0.51, cap_style="flat")
        parts.append(_part(whole.shape.intersection(cover), line, whole.width))
    span = Dimension(depth, tuple(option for part in parts[:4] for option in _lengthwise(part)))
    return BoardItem(entry, "area", tuple(parts), (span,))


def _measured_end(resolver: BoardResolver, phrase: Parsed[Place | int]) -> list[Placement]:
    """An end that is given by distances, which the map then shows."""
    place = phrase.meaning.target if isinstance(phrase.meaning, On) else phrase.meaning
    if isinstance(place, Aim) and not isinstance(place, Coordinates):
        return []
    return locate_shape(resolver, place, phrase, ORIGIN)


def _ends(resolver: BoardResolver, start: Part, phrase: Parsed[Place | int], length: float) -> list[Part]:
    """What a path runs to. A direction gives the point where it leaves the table, or one past that."""
    aim = phrase.meaning
    if not isinstance(aim, int) and aim is not Landmark.PLAYERS:
        return anchors_at(resolver, aim, phrase)
    far, directions = resolver.table.length + length, ways(resolver, start.centre, aim, phrase.at)
    rays = [LineString([start.centre, step(start.centre, way, far)]) for way in directions]
    return [spot(corners(ray if length else ray.intersection(resolver.table) or ray)[-1]) for ray in rays]


def _one_path(resolver: BoardResolver, form: Course, start: Part, via: list[Point], end: Part) -> Part:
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
    stop = begin + form.length if form.length else whole.length - _inside(whole.reverse(), end)
    if min(stop, whole.length) - begin <= SLACK:
        hint = "Choose ends that lie apart, neither inside the other."
        refuse(entry.place("to"), Code.NO_ROOM, f'The path "{entry.name}" has no length', hint)
    if stop > whole.length:
        whole = _extended(whole, 0, stop - whole.length)
    line = _between(whole, begin, stop)
    if not form.width:
        return _part(line, line, 0)
    # It runs on under what it joins and past the table's edge, and is cut to fit them.
    rim = [resolver.table.boundary.dwithin(shapely.Point(corners(line)[n]), SLACK) for n in (0, -1)]
    run = _between(whole, max(0, begin - form.width / 2), stop if form.length else stop + form.width / 2)
    cut = not form.length and resolver.table.buffer(SLACK).covers(line)
    shape: BaseGeometry = _extended(run, *(form.width * 2 * (on and cut) for on in rim)).buffer(
        form.width / 2, cap_style="flat"
    )
    for joined in (start, end):
        shape = shape.difference(joined.shape) if joined.shape.area else shape
    return _part(shape.intersection(resolver.table) if cut else shape, line, form.width)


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


def _lengthwise(part: Part) -> tuple[Segment, ...]:
    assert part.line
    start, *_, end = corners(part.line)
    if part.line.length - math.dist(start, end) > SLACK:
        return ()
    side = right_of(towards(start, end))
    shifts = [part.width * share for share in (0.72, -0.72, 0.3, -0.3)]
    return tuple((step(start, side, shift), step(end, side, shift)) for shift in shifts)


def _crosswise(part: Part) -> tuple[Segment, ...]:
    assert part.line
    options = []
    for share in (0.8, 0.2, 0.65, 0.35, 0.5, 0.92):
        here, ahead = (xy(part.line.interpolate(share + by, normalized=True)) for by in (0, 0.001))
        side = right_of(towards(here, ahead))
        options.append((step(here, side, -part.width / 2), step(here, side, part.width / 2)))
    return tuple(options)
