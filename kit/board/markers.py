"""Sets of markers: along a line, on a ring or in a grid."""

import math
import re
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from kit import units
from kit.board.paths import path
from kit.board.places import places
from kit.board.plan import SLACK, BoardItem, Dimension, Part, distance
from kit.board.resolver import BoardResolver, plain, size_of
from kit.board.shapes import ORIGIN, area, corners, gap_between, grown, heading, put, step, to_edges, xy
from kit.drawing import Point
from kit.findings import Code, refuse
from kit.model.counts import read_count


def fixed_count(resolver: BoardResolver) -> int | None:
    """Its `count`, unless that is left to dice."""
    amount, each = read_count(resolver.entry.count)
    return int(amount) * (resolver.players if each else 1) if re.fullmatch("[0-9]{1,9}", amount) else None


def _count(resolver: BoardResolver, times: int) -> int:
    entry, count = resolver.entry, fixed_count(resolver)
    if not count:
        hint = "Write `count: 6`, or `count: 2 per player`. Dice suit only what the players place."
        refuse(entry.place("count"), Code.SCHEMA, f'"{entry.name}" needs a number of markers', hint)
    resolver.afford(count * times, entry.place("count"))
    return count


def row(resolver: BoardResolver) -> BoardItem:
    entry = resolver.entry
    hosts = (
        resolver.targets(plain(entry.along), entry.along.at) if entry.along else list(path(resolver).parts)
    )
    count, rows, guides = _count(resolver, len(hosts)), [], []
    for host in hosts:
        line = host.line or host.shape
        if isinstance(line, LineString):
            if host.inward:
                line = LineString(corners(put(line, step((0, 0), host.inward, _girth(resolver) / 2))))
            rows.append(_along(resolver, line, count))
            guides += [] if entry.along else [line]
        elif line.area:
            rows.append(
                _round(shapely.get_exterior_ring(max(shapely.get_parts(line), key=shapely.area)), count)
            )
        else:
            refuse(
                entry.place("along"),
                Code.SCHEMA,
                "A point has no length",
                "Name a path, an edge or a feature.",
            )
    parts = _set(resolver, [centre for each in rows for centre in each])
    spans = _gaps(parts[:count]) if hosts and isinstance(hosts[0].line or hosts[0].shape, LineString) else []
    if parts and not entry.along:
        spans += to_edges(parts[0], resolver.table)
    return BoardItem(entry, "markers", parts, tuple(spans), tuple(guides))


def circle(resolver: BoardResolver) -> BoardItem:
    entry, radius = resolver.entry, resolver.entry.ring / 2
    phrases = entry.at_ or entry.around
    found = [each for phrase in phrases for each in places(resolver, phrase, grown(ORIGIN, radius))]
    middles = [each.centre for each in found] if phrases else [area(resolver.table).centre]
    count = _count(resolver, len(middles))
    turns = [heading(entry.angle + 360 * n / count) for n in range(count)]
    parts = _set(resolver, [step(middle, way, radius) for middle in middles for way in turns])
    between = [heading(entry.angle + 360 * (n + 0.5) / count) for n in range(min(count, 12))]
    spans = [tuple((step(at, way, -radius), step(at, way, radius)) for at in middles[:1] for way in between)]
    guides = tuple(LineString(corners(grown(shapely.Point(middle), radius))) for middle in middles)
    return BoardItem(entry, "markers", parts, (*spans, *(found[0].spans if found else ())), guides)


def grid(resolver: BoardResolver) -> BoardItem:
    entry, size = resolver.entry, size_of(resolver.scenario, resolver.entry, resolver.unit)
    found = re.fullmatch(r"([1-9]\d{0,8}) ?(?:[x×*]|by) ?([1-9]\d{0,8})", plain(entry.grid))
    if not found:
        refuse(entry.grid.at, Code.SCHEMA, f"{entry.grid} is not a grid", "Write columns by rows: 3 x 2.")
    columns, rows = int(found[1]), int(found[2])
    frames = [] if entry.at_ else [area(resolver.table)]
    for phrase in entry.at_:
        named = resolver.find(plain(phrase), phrase.at)
        frames += (
            [Part(resolver.table, each.centre) for each in places(resolver, phrase, ORIGIN)]
            if named is None
            else named
        )
    resolver.afford(columns * rows * len(frames), entry.grid.at)
    centres = []
    for frame in frames:
        left, top, right, bottom = (frame.shape if frame.shape.area else resolver.table).bounds
        across = _offsets(resolver, right - left, columns, size.width)
        down = _offsets(resolver, bottom - top, rows, size.height)
        centres += [step(frame.centre, (x, y), 1) for y in down for x in across]
    parts = _set(resolver, centres)
    spans = [*_gaps(parts[:columns]), *_gaps(parts[: columns * rows : columns])]
    return BoardItem(
        entry,
        "markers",
        parts,
        (*spans, *(to_edges(parts[0], resolver.table) if parts and not entry.spacing else ())),
    )


def _girth(resolver: BoardResolver) -> float:
    return min(size_of(resolver.scenario, resolver.entry, resolver.unit)[:2])


def _offsets(resolver: BoardResolver, room: float, count: int, size: float) -> list[float]:
    """Where each marker's middle is, from the middle of the room that they share."""
    entry = resolver.entry
    needed = count * size + (count - 1) * entry.spacing
    if needed > room + SLACK:
        most = (room - (count - 1) * entry.spacing) / count
        fit = math.floor((room + entry.spacing + SLACK) / (size + entry.spacing))
        needs, has = distance(needed, resolver.unit), distance(room, resolver.unit)
        message = (
            f'{count} of "{entry.name}" at {units.show(size, "mm")} each need {needs}, but have only {has}'
        )
        smaller = f"Make each {units.show(math.floor(most / units.MM) * units.MM, 'mm')} or less. "
        hint = f"{smaller if most >= units.MM else ''}At this size there is room for {fit}."
        refuse(entry.place("grid" if entry.grid else "count"), Code.NO_ROOM, message, hint)
    # Where there is room, the ends are as far from the markers as these are from each other.
    pitch = room / (count + 1) if room / (count + 1) >= 1.5 * size else room / count
    pitch = size + entry.spacing if entry.spacing else pitch
    return [(n - (count - 1) / 2) * pitch for n in range(count)]


def _along(resolver: BoardResolver, line: LineString, count: int) -> list[Point]:
    size = size_of(resolver.scenario, resolver.entry, resolver.unit)
    (x, y), *_, (end_x, end_y) = corners(line)
    offsets = _offsets(
        resolver, line.length, count, size.width if abs(end_x - x) >= abs(end_y - y) else size.height
    )
    return [xy(line.interpolate(line.length / 2 + offset)) for offset in offsets]


def _round(rim: BaseGeometry, count: int) -> list[Point]:
    """Clockwise from the north."""
    line = LineString(corners(rim if shapely.is_ccw(rim) else rim.reverse()))
    start = line.project(shapely.Point(line.centroid.x, line.bounds[1]))
    return [xy(line.interpolate((start + line.length * n / count) % line.length)) for n in range(count)]


def _set(resolver: BoardResolver, centres: list[Point]) -> tuple[Part, ...]:
    entry, model = resolver.entry, resolver.model()
    parts = tuple(Part(put(model, centre), centre) for centre in centres)
    core = model.buffer(-SLACK).simplify(SLACK / 2)
    parallel = [put(core, centre) for centre in centres]
    tree = shapely.STRtree(parallel)
    if any(len(tree.query(each, "intersects")) > 1 for each in parallel):
        hint = "Use fewer or smaller markers, or give them more room."
        refuse(
            entry.place("count"), Code.NO_ROOM, f'The {len(parts)} of "{entry.name}" overlap each other', hint
        )
    return parts


def _gaps(parts: tuple[Part, ...]) -> list[Dimension]:
    """The gap between neighbours, if it is the same all along and wide enough to be worth measuring."""
    pairs = pairwise(parts[:9])
    gaps = tuple(gap_between(first, second.shape, second.centre) for first, second in pairs)
    lengths = [math.dist(*gap) for gap in gaps]
    even = gaps and max(lengths) - min(lengths) < 10 * SLACK and min(lengths) > units.INCH / 2
    return [gaps] if even else []
