"""Features that stand at a place, polygons, strips, corners, halves, quarters and range rings."""

import re
from collections import Counter

import shapely
from shapely import Polygon

from kit.board.places import places, ways
from kit.board.plan import BoardItem, Dimension, Part
from kit.board.regions import PLAYER
from kit.board.resolver import BoardResolver, plain
from kit.board.shapes import ORIGIN, across, area, corners, grown, merged, outwards, put, spot, step, towards
from kit.findings import Code, refuse
from kit.model.board import Zone
from kit.read.tree import Text

_CHOICES = {
    "edge": "north, east, south or west",
    "corner": "north-east, south-east, south-west or north-west",
}


def solid(resolver: BoardResolver) -> BoardItem:
    entry, model = resolver.entry, resolver.model()
    if isinstance(entry, Zone) and not entry.size:
        parts = [part for phrase in entry.at_ for part in resolver.targets(plain(phrase), phrase.at)]
        if not all(part.shape.area for part in parts):
            hint = 'Add a `size`, or write it as `{edge: north, depth: 8"}`.'
            refuse(entry.at, Code.SCHEMA, f'The zone "{entry.name}" has a place, but no size', hint)
        return BoardItem(entry, "area", tuple(parts))
    parts, spans = [], []
    for phrase in entry.at_:
        found = places(resolver, phrase, model)
        resolver.afford(len(parts) + len(found), phrase.at)
        spans += [span for each in found[:1] for span in each.spans]
        for centre, _ in found:
            facing = ways(resolver, centre, plain(entry.facing), entry.facing.at) if entry.facing else []
            parts.append(Part(put(model, centre), centre, next(iter(facing), None)))
    return BoardItem(entry, "solid", tuple(parts), tuple(spans))


def polygon(resolver: BoardResolver) -> BoardItem:
    entry = resolver.entry
    found = [each for phrase in entry.points for each in places(resolver, phrase, ORIGIN)]
    shape = Polygon([each.centre for each in found]) if len(found) > 2 else Polygon()
    if not (shape.area and shape.is_valid):
        hint = "List three or more corners in order round its edge, so that no sides cross."
        refuse(
            entry.place("points"), Code.SCHEMA, f'The points of "{entry.name}" do not enclose one area', hint
        )
    return BoardItem(entry, "solid", (area(shape),), tuple(span for each in found[:2] for span in each.spans))


def _picked(resolver: BoardResolver, kind: str, phrases: tuple[Text, ...]) -> list[Part]:
    parts = []
    for phrase in phrases:
        which = re.sub(rf"^the | (?:table )?(?:{kind}s?|halves)$", "", plain(phrase))
        found = resolver.regions(
            kind, which, plain(resolver.entry.of), resolver.entry.of.at if resolver.entry.of else phrase.at
        )
        if found is None:
            hint = f"Write {_CHOICES.get(kind, 'a compass point')}; or each; or each player."
            refuse(phrase.at, Code.SCHEMA, f'"{phrase}" does not say which {kind}', hint)
        parts += found
    return parts


def strip(resolver: BoardResolver) -> BoardItem:
    entry, edges = resolver.entry, _picked(resolver, "edge", resolver.entry.edge)
    asked = entry.depth or entry.within or entry.width or (entry.size.height if entry.size else 0)
    # With no depth, models walk on from the edge: a narrow band shows which.
    depth = asked or min(resolver.table.bounds[2:]) / 48
    outside = bool(entry.of) and isinstance(entry, Zone)
    seated = any(re.match(PLAYER, plain(phrase)) for phrase in entry.edge)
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
        long = entry.length or (entry.size.width if entry.size else room / seats)
        middle = step(edge.centre, along, (seen[edge.centre] - (seats - 1) / 2) * room / seats)
        seen[edge.centre] += 1
        way = step((0, 0), edge.inward, -1) if outside else edge.inward
        left, right = step(middle, along, -long / 2), step(middle, along, long / 2)
        parts.append(area(Polygon([left, right, step(right, way, depth), step(left, way, depth)])))
        if asked and len(parts) <= 4:
            spans.append(across(left, right, way, depth))
        if asked and long < full and len(parts) == 1:
            feet = [step(left, way, depth * share) for share in (1.3, 0.85, 0.15)]
            spans.append(tuple((foot, step(foot, along, long)) for foot in feet))
    return BoardItem(entry, "area", tuple(parts), tuple(spans))


def corner(resolver: BoardResolver) -> BoardItem:
    entry, parts, spans = resolver.entry, [], []
    side = entry.depth or entry.within or entry.length
    if not (entry.size or side):
        hint = 'Add `size: 12" x 12"` for a box, or `within: 12"` for a quarter circle.'
        refuse(entry.at, Code.SCHEMA, f'"{entry.name}" has a corner, but no size', hint)
    wide, deep = entry.size[:2] if entry.size else (side, side)
    curved = entry.shape in ("round", "circle") or (
        not entry.shape and bool(entry.within or (entry.size and entry.size.round))
    )
    for each in _picked(resolver, "corner", entry.corner):
        assert each.inward
        tip, (x, y) = each.centre, each.inward
        level, upright = step(tip, (x, 0), wide), step(tip, (0, y), deep)
        box = Polygon([tip, level, step(level, (0, y), deep), upright])
        if curved:
            parts.append(area(box.intersection(grown(each.shape, wide))))
            spans.append(
                tuple((tip, step(tip, towards((0, 0), (x * n, y * (9 - n))), wide)) for n in (2, 7, 3, 6))
            )
        elif entry.shape == "triangle":
            parts.append(area(Polygon([tip, level, upright])))
            spans += [across(tip, upright, (x, 0), wide)[:1], across(tip, level, (0, y), deep)[:1]]
        else:
            parts.append(area(box))
            spans += [across(upright, tip, (x, 0), wide), across(level, tip, (0, y), deep)]
    return BoardItem(entry, "area", tuple(parts), tuple(spans[:2]))


def share(resolver: BoardResolver) -> BoardItem:
    """Halves or quarters."""
    entry = resolver.entry
    return BoardItem(
        entry, "area", (*_picked(resolver, "half", entry.half), *_picked(resolver, "quarter", entry.quarter))
    )


def ring(resolver: BoardResolver) -> BoardItem:
    entry, anchors = resolver.entry, []
    if entry.within <= entry.beyond and (entry.within or not entry.beyond):
        hint = 'Add `within: 6"`, and keep it larger than `beyond`.'
        refuse(entry.place("within"), Code.SCHEMA, f'"{entry.name}" reaches nowhere', hint)
    for phrase in entry.around or entry.at_:
        found = resolver.find(plain(phrase), phrase.at)
        anchors += (
            [spot(each.centre) for each in places(resolver, phrase, ORIGIN)] if found is None else found
        )
    resolver.afford(len(anchors), entry.at)
    parts = []
    for group in [[anchor] for anchor in anchors] if resolver.per_player or len(anchors) < 2 else [anchors]:
        inner = merged(group)
        outer = shapely.union_all([grown(each.shape, entry.within) for each in group])
        shape = (outer if entry.within else resolver.table).intersection(resolver.table)
        if entry.beyond:
            shape = shape.difference(grown(inner, entry.beyond))
        if shape.area:
            parts.append(area(shape))
        elif resolver.table.intersects(inner):
            refuse(
                entry.at, Code.OFF_BOARD, f'All of "{entry.name}" is off the table', "Make `beyond` smaller."
            )
    border = shapely.union_all([part.shape.boundary for part in parts])
    spans = [outwards(anchors, by, border) for by in (entry.within, entry.beyond) if by]
    return BoardItem(entry, "range", tuple(parts), tuple(spans))
