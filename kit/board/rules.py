"""Placement rules, and the area that they allow."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.items import SLACK, Allowed, BoardItem, Part, distance
from kit.board.resolver import BoardResolver, size_of, sized_by
from kit.board.shapes import area, grow, merge, outwards
from kit.findings import Code, Location, refuse
from kit.model.features import Zone
from kit.model.positions import Whereabouts
from kit.places.values import CentreLine, Named, Target


def _anchors(resolver: BoardResolver, target: Target, at: Location) -> list[Part]:
    """Nothing can be drawn of a rule about something else that the players place."""
    board = resolver.board
    if (
        isinstance(target, Named)
        and target.entry >= len(board.zones)
        and board.whereabouts[target.entry].rules
    ):
        return []
    return resolver.targets(target, at)


def lay_by_rules(resolver: BoardResolver, where: Whereabouts, region: BoardItem | None) -> BoardItem:
    """What the players place, within a region if the entry also gives one. For a zone, the allowed area."""
    entry, is_zone = resolver.entry, isinstance(resolver.entry, Zone)
    rules = [(rule, phrase.at) for phrase in where.rules for rule in phrase.meaning]
    sized = not is_zone and sized_by(resolver.scenario, entry)
    radius = min(size_of(resolver.scenario, entry, resolver.unit)[:2]) / 2 if sized else 0.0
    shown: BaseGeometry = merge(region.parts).buffer(0) if region and region.parts else resolver.table
    centres = grow(shown, SLACK - radius)
    if centres.is_empty:
        refuse(
            entry.place("size"), Code.NO_ROOM, f'"{entry.name}" is too large to be placed', "Make it smaller."
        )
    measured, guides = [], []
    for rule, at in rules:
        if anchors := [part for target in rule.targets for part in _anchors(resolver, target, at)]:
            near = shapely.union_all([grow(anchor.shape, rule.gap) for anchor in anchors])
            shown = (shown.difference(near) if rule.far else shown.intersection(near)).buffer(0)
            if rule.far:
                centres = centres.difference(grow(near, radius - SLACK))
            else:
                centres = centres.intersection(grow(near, SLACK + (-radius if rule.wholly else radius)))
            if not centres.area or (is_zone and grow(shown, -SLACK).is_empty):
                hint = "Shorten one of the distances, drop a rule, or use a larger table."
                refuse(at, Code.NO_ROOM, f'With this rule, there is nowhere to put "{entry.name}"', hint)
            measured += [(anchors, rule.gap)] if rule.gap else []
            lines = [each for each in rule.targets if isinstance(each, CentreLine)]
            guides += [part.line for each in lines for part in resolver.targets(each, at) if part.line]
    spans = (*(region.spans if region else ()), *(outwards(*each, shown.boundary) for each in measured))
    if is_zone:
        resolver.per_player = bool(region and region.per_player)
        shapes = [part.shape.intersection(shown) for part in region.parts] if region else [shown]
        return BoardItem(
            entry, "area", tuple(area(shape) for shape in shapes if shape.area), spans, tuple(guides)
        )
    apart = max((rule.gap for rule, _ in rules if rule.far and not rule.targets), default=0.0)
    close = min((rule.gap for rule, _ in rules if not rule.far and not rule.targets), default=None)
    most = entry.count.total(resolver.players) if entry.count else 1
    allowed = Allowed(shown, centres, most, apart + 2 * radius, None if close is None else close + 2 * radius)
    _prove_room(resolver, allowed, apart)
    return BoardItem(entry, "placed", (), spans, tuple(guides), allowed=allowed)


def _prove_room(resolver: BoardResolver, allowed: Allowed, apart: float) -> None:
    entry, count, pitch = resolver.entry, allowed.most, allowed.apart
    if count < 2 or not pitch:
        return
    if allowed.near is not None and allowed.near < pitch:
        hint = "Make the distance within which they stand larger than the one that keeps them apart."
        refuse(entry.at, Code.NO_ROOM, f'The rules for "{entry.name}" contradict each other', hint)
    # Oler's bound on how many points, this far apart, a convex shape can hold.
    hulls = [each.convex_hull for each in shapely.get_parts(allowed.centres)]
    room = min(
        sum(int(2 * hull.area / (math.sqrt(3) * pitch**2) + hull.length / (2 * pitch) + 1) for hull in group)
        for group in (hulls, [allowed.centres.convex_hull])
    )
    room = 1 if 2 * shapely.minimum_bounding_radius(allowed.centres) < pitch else room
    if count > room:
        spaced = f", {distance(apart, resolver.unit)} apart," if apart else ""
        message = f'Up to {count} of "{entry.name}"{spaced} must fit where there is room for {room} at most'
        refuse(entry.place("count"), Code.NO_ROOM, message, "Use fewer, or loosen the rules.")
