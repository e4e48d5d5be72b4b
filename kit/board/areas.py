"""Features that stand at a place, polygons, strips, corners, halves, quarters and range rings."""

import math
from collections import Counter

import shapely
from shapely import Polygon

from kit.board.items import SLACK, BoardItem, Dimension, Part
from kit.board.places import anchors_at, locate_all, locate_shape, ways
from kit.board.resolver import BoardResolver
from kit.board.shapes import across, area, corners, grow, grow_all, merge, outwards, put, step, towards
from kit.drawing import Point
from kit.findings import Code, refuse
from kit.model.board.forms import (
    Cornered,
    Covering,
    InCorner,
    Places,
    Regions,
    Ring,
    Share,
    Solid,
    Strip,
)
from kit.places.values import (
    Beside,
    On,
    Pick,
    SideOf,
)


def lay_solid(resolver: BoardResolver, form: Solid) -> BoardItem:
    entry, model, facing = resolver.entry, resolver.model(), resolver.where.facing
    parts: list[Part] = []
    spans: list[Dimension] = []
    for phrase in form.places:
        found = locate_shape(resolver, phrase.meaning, phrase, model)
        resolver.afford(len(parts) + len(found), phrase.at)
        spans += found[0].spans if found else ()
        for centre, _ in found:
            faces = ways(resolver, centre, facing.meaning, facing.at) if facing else []
            parts.append(Part(put(model, centre), centre, next(iter(faces), None)))
    return BoardItem(entry, "solid", tuple(parts), tuple(spans))


def lay_covering(resolver: BoardResolver, form: Covering) -> BoardItem:
    entry = resolver.entry
    if feature := named_areas(resolver, form.areas):
        return feature
    hint = 'Name an area, such as east of River; or write `at` with a `size`, or `{edge: north, depth: 8"}`.'
    refuse(entry.at, Code.SCHEMA, f'"{entry.name}" has a place, but no size', hint)


def named_areas(resolver: BoardResolver, phrases: Places) -> BoardItem | None:
    """All that the phrases name, if it is all areas."""
    parts = []
    for phrase in phrases:
        place = phrase.meaning.target if isinstance(phrase.meaning, On) else phrase.meaning
        if isinstance(place, Beside) and not place.gap and len(place.bearings) == 1:
            place = SideOf(place.bearings[0], place.target)
        parts += anchors_at(resolver, place, phrase)
    return BoardItem(resolver.entry, "area", tuple(parts)) if all(part.shape.area for part in parts) else None


def lay_polygon(resolver: BoardResolver, form: Cornered) -> BoardItem:
    entry, found = resolver.entry, locate_all(resolver, form.corners)
    shape = Polygon([each.centre for each in found]) if len(found) > 2 else Polygon()
    if not (shape.area and shape.is_valid):
        hint = "List three or more corners in order round its edge, so that no sides cross."
        refuse(
            entry.place("points"), Code.SCHEMA, f'The points of "{entry.name}" do not enclose one area', hint
        )
    return BoardItem(entry, "solid", (area(shape),), tuple(span for each in found[:2] for span in each.spans))


def _picked(resolver: BoardResolver, regions: Regions) -> list[Part]:
    return [part for phrase in regions for part in resolver.targets(phrase.meaning, phrase.at)]


def lay_strip(resolver: BoardResolver, form: Strip) -> BoardItem:
    entry, edges = resolver.entry, _picked(resolver, form.edges)
    # With no depth, models walk on from the edge: a narrow band shows which.
    depth = form.depth or min(resolver.table.bounds[2:]) / (24 if form.is_exit else 48)
    outside = bool(entry.of) and resolver.is_zone
    seated = any(phrase.meaning.which is Pick.PLAYERS for phrase in form.edges) and resolver.players > 2
    # Where players share edges or sit round corners, each has as much of an edge as the one who has least.
    seats, seen = Counter(edge.centre for edge in edges), Counter[Point]()
    margin = 2 * depth if seated and not outside else 0
    shares = [(edge.shape.length - margin) / seats[edge.centre] for edge in edges]
    if min(shares, default=1) <= 0:
        message = f"Zones this deep leave no room for {resolver.players} players"
        refuse(entry.place("depth"), Code.NO_ROOM, message, "Make them shallower, or the table larger.")
    parts: list[Part] = []
    spans: list[Dimension] = []
    for edge, share in zip(edges, shares, strict=True):
        assert edge.inward
        along, long = towards(*corners(edge.shape)), form.length or (min(shares) if seated else share)
        middle = step(edge.centre, along, (seen[edge.centre] - (seats[edge.centre] - 1) / 2) * share)
        seen[edge.centre] += 1
        if cells := resolver.board.cells:
            long = long // (cells.size - SLACK) * cells.size
            # A strip that cannot be exactly in the middle starts on the nearest line between cells.
            start = (
                round((math.dist(corners(edge.shape)[0], middle) - long / 2 + SLACK) / cells.size)
                * cells.size
            )
            middle = step(corners(edge.shape)[0], along, start + long / 2)
        outward = step((0, 0), edge.inward, -1)
        way = outward if outside else edge.inward
        left, right = step(middle, along, -long / 2), step(middle, along, long / 2)
        part = area(Polygon([left, right, step(right, way, depth), step(left, way, depth)]))
        parts.append(part._replace(facing=outward) if form.is_exit else part)
        if form.depth and not spans:
            spans.append(across(left, right, way, depth))
        if (form.depth or form.length) and long < edge.shape.length and len(parts) == 1:
            feet = [step(left, way, depth * each) for each in (1.3, 0.85, 0.15)]
            spans.append(Dimension(long, tuple((foot, step(foot, along, long)) for foot in feet)))
    return BoardItem(entry, "exit" if form.is_exit else "area", tuple(parts), tuple(spans))


def lay_corner(resolver: BoardResolver, form: InCorner) -> BoardItem:
    parts, spans, wide, deep = [], [], form.width, form.depth
    for each in _picked(resolver, form.corners):
        assert each.inward
        tip, (x, y) = each.centre, each.inward
        level, upright = step(tip, (x, 0), wide), step(tip, (0, y), deep)
        box = Polygon([tip, level, step(level, (0, y), deep), upright])
        if form.shape == "round":
            parts.append(area(box.intersection(grow(each.shape, wide))))
            ways_in = [towards((0, 0), (x * n, y * (9 - n))) for n in (2, 7, 3, 6)]
            spans.append(Dimension(wide, tuple((tip, step(tip, way, wide)) for way in ways_in)))
        elif form.shape == "triangle":
            parts.append(area(Polygon([tip, level, upright])))
            spans += [
                Dimension(wide, ((step(tip, (0, y), deep / 12), step(level, (0, y), deep / 12)),)),
                Dimension(deep, ((step(tip, (x, 0), wide / 12), step(upright, (x, 0), wide / 12)),)),
            ]
        else:
            parts.append(area(box))
            spans += [across(upright, tip, (x, 0), wide), across(level, tip, (0, y), deep)]
    return BoardItem(resolver.entry, "area", tuple(parts), tuple(spans[: 1 if form.shape == "round" else 2]))


def lay_share(resolver: BoardResolver, form: Share) -> BoardItem:
    return BoardItem(resolver.entry, "area", tuple(_picked(resolver, form.regions)))


def lay_ring(resolver: BoardResolver, form: Ring) -> BoardItem:
    entry = resolver.entry
    anchors = [
        part
        for phrase in form.anchors
        for part in anchors_at(resolver, phrase.meaning, phrase, form.within or form.beyond)
    ]
    resolver.afford(len(anchors), entry.at)
    parts = []
    for group in [[anchor] for anchor in anchors] if resolver.per_player or len(anchors) < 2 else [anchors]:
        inner = merge(group)
        outer = grow_all(group, form.within)
        shape = (outer if form.within else resolver.table).intersection(resolver.table)
        if form.beyond:
            shape = shape.difference(grow_all(group, form.beyond))
        if shape.area:
            parts.append(area(shape))
        elif resolver.table.intersects(inner):
            refuse(
                entry.at, Code.OFF_BOARD, f'All of "{entry.name}" is off the table', "Make `beyond` smaller."
            )
    border = shapely.union_all([part.shape.boundary for part in parts])
    spans = [outwards(anchors, by, border) for by in (form.within, form.beyond) if by]
    return BoardItem(entry, "range", tuple(parts), tuple(spans))
