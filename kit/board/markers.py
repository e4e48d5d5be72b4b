"""Sets of markers: along a line, on a ring or in a grid."""

import math
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from kit import units
from kit.board.items import SLACK, BoardItem, Dimension, Part
from kit.board.paths import lay_path
from kit.board.places import anchors_at, locate_all
from kit.board.resolver import BoardResolver
from kit.board.shapes import ORIGIN, area, corners, gap_between, grow, heading, put, spot, step, to_edges, xy
from kit.drawing import Point
from kit.findings import Code, refuse
from kit.model.board.forms import Course, MarkerGrid, MarkerRing, MarkerRow
from kit.units import show_distance


def fixed_count(resolver: BoardResolver) -> int | None:
    """Its `count`, unless that is left to dice."""
    count = resolver.entry.count
    return resolver.most if count and count.is_fixed else None


def marker_count(resolver: BoardResolver, times: int) -> int:
    entry, count = resolver.entry, fixed_count(resolver)
    if not count:
        hint = "Write `count: 6`, or `count: 2 per player`. Dice suit only what the players place."
        refuse(entry.place("count"), Code.SCHEMA, f'"{entry.name}" needs a number of markers', hint)
    resolver.afford(count * times, entry.place("count"))
    return count


def lay_row(resolver: BoardResolver, form: MarkerRow) -> BoardItem:
    entry, along = resolver.entry, form.along
    hosts = (
        lay_path(resolver, along).parts
        if isinstance(along, Course)
        else resolver.targets(along.meaning, along.at)
    )
    count, rows, guides = marker_count(resolver, len(hosts)), [], []
    for host in hosts:
        line = host.line or host.shape
        if isinstance(line, LineString):
            if host.inward:
                line = LineString(corners(put(line, step((0, 0), host.inward, _girth(resolver) / 2))))
            rows.append(_along(resolver, line, count, form.spacing))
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
    spans = (
        _gaps(resolver, parts[:count], form.spacing)
        if hosts and isinstance(hosts[0].line or hosts[0].shape, LineString)
        else []
    )
    if parts and not entry.along:
        spans += to_edges(parts[0].centre, resolver.table)
    return BoardItem(entry, "markers", parts, tuple(spans), tuple(guides))


def lay_circle(resolver: BoardResolver, form: MarkerRing) -> BoardItem:
    entry, radius = resolver.entry, form.diameter / 2
    found = locate_all(resolver, form.middles, grow(ORIGIN, radius))
    middles = [each.centre for each in found] if form.middles else [area(resolver.table).centre]
    count = marker_count(resolver, len(middles))
    turns = [heading(entry.angle + 360 * n / count) for n in range(count)]
    parts = _set(resolver, [step(middle, way, radius) for middle in middles for way in turns])
    between = [heading(entry.angle + 360 * (n + 0.5) / count) for n in range(min(count, 12))]
    diameters = [(step(at, way, -radius), step(at, way, radius)) for at in middles[:1] for way in between]
    spans = [Dimension(form.diameter, tuple(diameters))]
    guides = tuple(LineString(corners(grow(shapely.Point(middle), radius))) for middle in middles)
    return BoardItem(entry, "markers", parts, (*spans, *(found[0].spans if found else ())), guides)


def lay_grid(resolver: BoardResolver, form: MarkerGrid) -> BoardItem:
    entry, size = resolver.entry, resolver.size
    columns, rows = form.columns, form.rows
    frames = [part for phrase in form.frames for part in anchors_at(resolver, phrase.meaning, phrase)]
    frames = frames if form.frames else [area(resolver.table)]
    resolver.afford(columns * rows * len(frames), entry.grid.at)
    centres = []
    for frame in frames:
        left, top, right, bottom = (frame.shape if frame.shape.area else resolver.table).bounds
        across = _offsets(resolver, right - left, columns, size.width, form.spacing)
        down = _offsets(resolver, bottom - top, rows, size.height, form.spacing)
        centres += [step(frame.centre, (x, y), 1) for y in down for x in across]
    parts = _set(resolver, centres)
    spans = [
        *_gaps(resolver, parts[:columns], form.spacing),
        *_gaps(resolver, parts[: columns * rows : columns], form.spacing),
    ]
    return BoardItem(
        entry,
        "markers",
        parts,
        (*spans, *(to_edges(parts[0].centre, resolver.table) if parts and not form.spacing else ())),
    )


def _girth(resolver: BoardResolver) -> float:
    return min(resolver.size[:2])


def _offsets(resolver: BoardResolver, room: float, count: int, size: float, spacing: float) -> list[float]:
    """Where each marker's middle is, from the middle of the room that they share."""
    entry = resolver.entry
    if spacing and resolver.is_centred(resolver.number):
        spacing = (spacing - size) or SLACK / 100
    needed = count * size + (count - 1) * spacing
    if needed > room + SLACK:
        most = (room - (count - 1) * spacing) / count
        fit = math.floor((room + spacing + SLACK) / (size + spacing))
        needs, has = show_distance(needed, resolver.unit), show_distance(room, resolver.unit)
        message = (
            f'{count} of "{entry.name}" at {units.show(size, "mm")} each need {needs}, but have only {has}'
        )
        smaller = f"Make each {units.show(math.floor(most / units.MM) * units.MM, 'mm')} or less. "
        hint = f"{smaller if most >= units.MM else ''}At this size there is room for {fit}."
        refuse(entry.place("grid" if entry.grid else "count"), Code.NO_ROOM, message, hint)
    # Where there is room, the ends are as far from the markers as these are from each other.
    pitch = room / (count + 1) if room / (count + 1) >= 1.5 * size else room / count
    pitch = size + spacing if spacing else pitch
    return [(n - (count - 1) / 2) * pitch for n in range(count)]


def _along(resolver: BoardResolver, line: LineString, count: int, spacing: float) -> list[Point]:
    size = resolver.size
    (x, y), *_, (end_x, end_y) = corners(line)
    offsets = _offsets(
        resolver, line.length, count, size.width if abs(end_x - x) >= abs(end_y - y) else size.height, spacing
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
    cores = [put(core, centre) for centre in centres]
    tree = shapely.STRtree(cores)
    if any(len(tree.query(each, "intersects")) > 1 for each in cores):
        hint = "Use fewer or smaller markers, or give them more room."
        refuse(
            entry.place("count"), Code.NO_ROOM, f'The {len(parts)} of "{entry.name}" overlap each other', hint
        )
    return parts


def _gaps(resolver: BoardResolver, parts: tuple[Part, ...], typed: float) -> list[Dimension]:
    """The gap between neighbours, if it is the same all along and wide enough to be worth measuring."""
    is_centred = resolver.is_centred(resolver.number)
    pairs = pairwise(spot(part.centre) if is_centred else part for part in parts[:9])
    gaps = tuple(gap_between(first, second.shape, second.centre) for first, second in pairs)
    lengths = [math.dist(*gap) for gap in gaps]
    even = gaps and max(lengths) - min(lengths) < 10 * SLACK and min(lengths) > units.INCH / 2
    return [Dimension(typed or lengths[0], gaps)] if even else []
