"""Features that stand at a place, polygons, strips, corners, halves, quarters and range rings."""

import re
from collections import Counter

import shapely
from shapely import Polygon

from kit.board.places import places, ways
from kit.board.plan import Part, Piece, Span, refuse
from kit.board.regions import PLAYER
from kit.board.shapes import ORIGIN, across, area, corners, grown, merged, outwards, put, spot, step, towards
from kit.board.site import Site, plain
from kit.scenario.board import Zone
from kit.scenario.tree import Text

_CHOICES = {
    "edge": "north, east, south or west",
    "corner": "north-east, south-east, south-west or north-west",
}


def solid(site: Site) -> Piece:
    entry, model = site.entry, site.model()
    if isinstance(entry, Zone) and not entry.size:
        parts = [part for phrase in entry.at_ for part in site.targets(plain(phrase), phrase.at)]
        if not all(part.shape.area for part in parts):
            hint = 'Add a `size`, or write it as `{edge: north, depth: 8"}`.'
            refuse(entry.at, "schema", f'The zone "{entry.name}" has a place, but no size', hint)
        return Piece(entry, "area", tuple(parts))
    parts, spans = [], []
    for phrase in entry.at_:
        found = places(site, phrase, model)
        site.afford(len(parts) + len(found), phrase.at)
        spans += [span for each in found[:1] for span in each.spans]
        for centre, _ in found:
            facing = ways(site, centre, plain(entry.facing), entry.facing.at) if entry.facing else []
            parts.append(Part(put(model, centre), centre, next(iter(facing), None)))
    return Piece(entry, "solid", tuple(parts), tuple(spans))


def polygon(site: Site) -> Piece:
    entry = site.entry
    found = [each for phrase in entry.points for each in places(site, phrase, ORIGIN)]
    shape = Polygon([each.centre for each in found]) if len(found) > 2 else Polygon()
    if not (shape.area and shape.is_valid):
        hint = "List three or more corners in order round its edge, so that no sides cross."
        refuse(entry.place("points"), "schema", f'The points of "{entry.name}" do not enclose one area', hint)
    return Piece(entry, "solid", (area(shape),), tuple(span for each in found[:2] for span in each.spans))


def _picked(site: Site, kind: str, phrases: tuple[Text, ...]) -> list[Part]:
    parts = []
    for phrase in phrases:
        which = re.sub(rf"^the | (?:table )?(?:{kind}s?|halves)$", "", plain(phrase))
        found = site.regions(
            kind, which, plain(site.entry.of), site.entry.of.at if site.entry.of else phrase.at
        )
        if found is None:
            hint = f"Write {_CHOICES.get(kind, 'a compass point')}; or each; or each player."
            refuse(phrase.at, "schema", f'"{phrase}" does not say which {kind}', hint)
        parts += found
    return parts


def strip(site: Site) -> Piece:
    entry, edges = site.entry, _picked(site, "edge", site.entry.edge)
    asked = entry.depth or entry.within or entry.width or (entry.size.height if entry.size else 0)
    # With no depth, models walk on from the edge: a narrow band shows which.
    depth = asked or min(site.table.bounds[2:]) / 48
    outside = bool(entry.of) and isinstance(entry, Zone)
    seated = any(re.match(PLAYER, plain(phrase)) for phrase in entry.edge)
    sharing, seen = Counter(edge.centre for edge in edges), Counter[tuple[float, float]]()
    parts: list[Part] = []
    spans: list[Span] = []
    for edge in edges:
        assert edge.inward
        start, end = corners(edge.shape)
        along, full, seats = towards(start, end), edge.shape.length, sharing[edge.centre]
        room = full - 2 * depth if seated and site.players > 2 and not outside else full
        if room <= 0:
            hint = "Make them shallower, or the table larger."
            refuse(
                entry.place("depth"),
                "no-room",
                f"Zones this deep leave no room for {site.players} players",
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
    return Piece(entry, "area", tuple(parts), tuple(spans))


def corner(site: Site) -> Piece:
    entry, parts, spans = site.entry, [], []
    side = entry.depth or entry.within or entry.length
    if not (entry.size or side):
        hint = 'Add `size: 12" x 12"` for a box, or `within: 12"` for a quarter circle.'
        refuse(entry.at, "schema", f'"{entry.name}" has a corner, but no size', hint)
    wide, deep = entry.size[:2] if entry.size else (side, side)
    curved = entry.shape in ("round", "circle") or (
        not entry.shape and bool(entry.within or (entry.size and entry.size.round))
    )
    for each in _picked(site, "corner", entry.corner):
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
    return Piece(entry, "area", tuple(parts), tuple(spans[:2]))


def share(site: Site) -> Piece:
    """Halves or quarters."""
    entry = site.entry
    return Piece(
        entry, "area", (*_picked(site, "half", entry.half), *_picked(site, "quarter", entry.quarter))
    )


def ring(site: Site) -> Piece:
    entry, anchors = site.entry, []
    if entry.within <= entry.beyond and (entry.within or not entry.beyond):
        hint = 'Add `within: 6"`, and keep it larger than `beyond`.'
        refuse(entry.place("within"), "schema", f'"{entry.name}" reaches nowhere', hint)
    for phrase in entry.around or entry.at_:
        found = site.find(plain(phrase), phrase.at)
        anchors += [spot(each.centre) for each in places(site, phrase, ORIGIN)] if found is None else found
    site.afford(len(anchors), entry.at)
    parts = []
    for group in [[anchor] for anchor in anchors] if site.per_player or len(anchors) < 2 else [anchors]:
        inner = merged(group)
        outer = shapely.union_all([grown(each.shape, entry.within) for each in group])
        shape = (outer if entry.within else site.table).intersection(site.table)
        if entry.beyond:
            shape = shape.difference(grown(inner, entry.beyond))
        if shape.area:
            parts.append(area(shape))
        elif site.table.intersects(inner):
            refuse(entry.at, "off-board", f'All of "{entry.name}" is off the table', "Make `beyond` smaller.")
    border = shapely.union_all([part.shape.boundary for part in parts])
    spans = [outwards(anchors, by, border) for by in (entry.within, entry.beyond) if by]
    return Piece(entry, "range", tuple(parts), tuple(spans))
