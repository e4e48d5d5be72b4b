"""Features that stand at a place, polygons, strips, corners, halves, quarters and range rings."""

from collections import Counter

import shapely
from shapely import Polygon

from kit.board.items import BoardItem, Dimension, Part
from kit.board.places import anchors_at, locate_all, locate_shape, ways
from kit.board.resolver import BoardResolver
from kit.board.shapes import across, area, corners, grow, merge, outwards, put, step, towards
from kit.findings import Code, Finding, InputError, refuse
from kit.model.features import Zone
from kit.model.forms import (
    Cornered,
    InCorner,
    Regions,
    Ring,
    Share,
    Solid,
    Strip,
)
from kit.places.values import (
    Aim,
    Pick,
)
from kit.read.tree import Parsed


def lay_solid(resolver: BoardResolver, form: Solid, facing: Parsed[Aim] | None) -> BoardItem:
    entry, model = resolver.entry, resolver.model()
    if isinstance(entry, Zone) and not entry.size:
        hint = 'Add a `size`, or write it as `{edge: north, depth: 8"}`.'
        return named_area(
            resolver,
            form,
            Finding(entry.at, Code.SCHEMA, f'The zone "{entry.name}" has a place, but no size', hint),
        )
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


def named_area(resolver: BoardResolver, form: Solid, otherwise: Finding) -> BoardItem:
    """All of the areas that `at` names."""
    parts = [part for phrase in form.places for part in anchors_at(resolver, phrase.meaning, phrase)]
    if not all(part.shape.area for part in parts):
        raise InputError(otherwise)
    return BoardItem(resolver.entry, "area", tuple(parts))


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
    depth = form.depth or min(resolver.table.bounds[2:]) / 48
    outside = bool(entry.of) and isinstance(entry, Zone)
    seated = any(phrase.meaning.which is Pick.PLAYERS for phrase in form.edges)
    sharing, seen = Counter(edge.centre for edge in edges), Counter[tuple[float, float]]()
    parts: list[Part] = []
    spans: list[Dimension] = []
    for edge in edges:
        assert edge.inward
        start, end = corners(edge.shape)
        along, full, seats = towards(start, end), edge.shape.length, sharing[edge.centre]
        room = full - 2 * depth if seated and resolver.players > 2 and not outside else full
        if room <= 0:
            hint = "Make them shallower, or the table larger."
            refuse(
                entry.place("depth"),
                Code.NO_ROOM,
                f"Zones this deep leave no room for {resolver.players} players",
                hint,
            )
        long = form.length or room / seats
        middle = step(edge.centre, along, (seen[edge.centre] - (seats - 1) / 2) * room / seats)
        seen[edge.centre] += 1
        way = step((0, 0), edge.inward, -1) if outside else edge.inward
        left, right = step(middle, along, -long / 2), step(middle, along, long / 2)
        parts.append(area(Polygon([left, right, step(right, way, depth), step(left, way, depth)])))
        if form.depth and len(parts) <= 4:
            spans.append(across(left, right, way, depth))
        if form.depth and long < full and len(parts) == 1:
            feet = [step(left, way, depth * share) for share in (1.3, 0.85, 0.15)]
            spans.append(tuple((foot, step(foot, along, long)) for foot in feet))
    return BoardItem(entry, "area", tuple(parts), tuple(spans))


def lay_corner(resolver: BoardResolver, form: InCorner) -> BoardItem:
    parts, spans, wide, deep = [], [], form.width, form.depth
    for each in _picked(resolver, form.corners):
        assert each.inward
        tip, (x, y) = each.centre, each.inward
        level, upright = step(tip, (x, 0), wide), step(tip, (0, y), deep)
        box = Polygon([tip, level, step(level, (0, y), deep), upright])
        if form.shape == "round":
            parts.append(area(box.intersection(grow(each.shape, wide))))
            spans.append(
                tuple((tip, step(tip, towards((0, 0), (x * n, y * (9 - n))), wide)) for n in (2, 7, 3, 6))
            )
        elif form.shape == "triangle":
            parts.append(area(Polygon([tip, level, upright])))
            spans += [across(tip, upright, (x, 0), wide)[:1], across(tip, level, (0, y), deep)[:1]]
        else:
            parts.append(area(box))
            spans += [across(upright, tip, (x, 0), wide), across(level, tip, (0, y), deep)]
    return BoardItem(resolver.entry, "area", tuple(parts), tuple(spans[:2]))


def lay_share(resolver: BoardResolver, form: Share) -> BoardItem:
    return BoardItem(resolver.entry, "area", tuple(_picked(resolver, form.regions)))


def lay_ring(resolver: BoardResolver, form: Ring) -> BoardItem:
    entry = resolver.entry
    anchors = [part for phrase in form.anchors for part in anchors_at(resolver, phrase.meaning, phrase)]
    resolver.afford(len(anchors), entry.at)
    parts = []
    for group in [[anchor] for anchor in anchors] if resolver.per_player or len(anchors) < 2 else [anchors]:
        inner = merge(group)
        outer = shapely.union_all([grow(each.shape, form.within) for each in group])
        shape = (outer if form.within else resolver.table).intersection(resolver.table)
        if form.beyond:
            shape = shape.difference(grow(inner, form.beyond))
        if shape.area:
            parts.append(area(shape))
        elif resolver.table.intersects(inner):
            refuse(
                entry.at, Code.OFF_BOARD, f'All of "{entry.name}" is off the table', "Make `beyond` smaller."
            )
    border = shapely.union_all([part.shape.boundary for part in parts])
    spans = [outwards(anchors, by, border) for by in (form.within, form.beyond) if by]
    return BoardItem(entry, "range", tuple(parts), tuple(spans))
