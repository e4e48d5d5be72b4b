"""Placement rules, and the area that they allow."""

import math
from dataclasses import replace
from itertools import dropwhile
from typing import NoReturn

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.bodies import Body, Condition, TablePose, turns_worth_trying
from kit.board.items import SLACK, Allowed, BoardItem, Dimension, Layer, Part, Tie
from kit.board.resolver import BoardResolver, sized_by
from kit.board.shapes import area, grow, grow_all, merge, outwards
from kit.findings import Code, Location, refuse
from kit.model.board.features import Feature
from kit.places.values import CentreLine, Limit, Named, Target
from kit.units import INCH, show_distance

# How far from its middle something reaches that has no size, and that other things stand inside.
_UNKNOWN_REACH = 3 * INCH


def sort_condition(
    resolver: BoardResolver, condition: tuple[Limit, ...], at: Location
) -> tuple[list[tuple[Limit, list[Part]]], list[tuple[Limit, tuple[int, ...]]]]:
    """Its limits to what is fixed, which can be drawn, and those to what the players place."""
    fixed, ties = [], []
    for limit in condition:
        hosts = tuple(
            each.entry for each in limit.targets if isinstance(each, Named) and _is_loose(resolver, each, at)
        )
        others = [each for each in limit.targets if not (isinstance(each, Named) and each.entry in hosts)]
        anchors = [part for each in others for part in resolver.anchors(each, limit.gap, at)]
        fixed += [(limit, anchors)] if anchors else []
        ties += [(limit, hosts)] if hosts else []
    # Where being near a placed thing will do, the fixed things rule no ground out.
    has_choice = ties and (len(condition) > 1 or not condition[0].far)
    return [] if has_choice else fixed, ties[:1]


def _is_loose(resolver: BoardResolver, target: Target, at: Location) -> bool:
    assert isinstance(target, Named)
    if target.entry == resolver.number:
        return True
    if target.entry < len(resolver.board.zones):
        return False
    # Two things whose rules name each other must not wait for each other.
    return (
        bool(resolver.board.whereabouts[target.entry].rules)
        or resolver.item(target.entry, at).kind == "placed"
    )


def layer_of(entry: Feature) -> Layer:
    return "terrain" if entry.is_terrain else "thing"


def nowhere(entry: Feature, at: Location) -> NoReturn:
    hint = (
        "Shorten one of the distances, drop a rule, or use a larger table. Write `or` where either will do."
    )
    refuse(at, Code.NO_ROOM, f'With this rule, there is nowhere to put "{entry.name}"', hint)


def lay_by_rules(resolver: BoardResolver, region: BoardItem | None) -> BoardItem:
    """What the players place, within a region if the entry also gives one. For a zone, the allowed area."""
    entry = resolver.entry
    ground: BaseGeometry = merge(region.parts).buffer(0) if region and region.parts else resolver.table
    shown, measured, guides = ground, [], []
    conditions: list[tuple[Condition, Location]] = []
    ties = [Tie((resolver.number,), True, 0)] if sized_by(resolver.scenario, entry) else []
    for phrase in resolver.where.rules:
        for condition in phrase.meaning:
            fixed, own_ties = sort_condition(resolver, condition, phrase.at)
            ties += [_tie(resolver, limit, hosts) for limit, hosts in own_ties]
            if not fixed:
                continue
            conditions.append((fixed, phrase.at))
            shown = shapely.union_all([_cut(shown, limit, anchors) for limit, anchors in fixed]).buffer(0)
            if resolver.is_zone and grow(shown, -SLACK).is_empty:
                nowhere(entry, phrase.at)
            measured += [(anchors, limit.gap) for limit, anchors in fixed if limit.gap]
            lines = [each for limit in condition for each in limit.targets if isinstance(each, CentreLine)]
            guides += [part.line for each in lines for part in resolver.targets(each, phrase.at) if part.line]
    spans: list[Dimension] = [
        *(region.spans if region else ()),
        *(outwards(*each, shown.boundary) for each in measured),
    ]
    if resolver.is_zone:
        resolver.per_player = bool(region and region.per_player)
        shapes = [part.shape.intersection(shown) for part in region.parts] if region else [shown]
        return BoardItem(
            entry, "area", tuple(area(shape) for shape in shapes if shape.area), tuple(spans), tuple(guides)
        )
    poses = _poses(resolver, ground, shown, conditions)
    allowed = Allowed(
        shown, poses, resolver.most, tuple(ties), layer_of(entry) if poses[0].is_sized else None
    )
    _refuse_too_many(resolver, allowed, poses[0])
    return BoardItem(entry, "placed", (), tuple(spans), tuple(guides), allowed=allowed)


def _cut(ground: BaseGeometry, limit: Limit, anchors: list[Part]) -> BaseGeometry:
    """The ground that keeps to the limit."""
    near = grow_all(anchors, limit.gap)
    return ground.difference(near) if limit.far else ground.intersection(near)


def _poses(
    resolver: BoardResolver,
    ground: BaseGeometry,
    shown: BaseGeometry,
    conditions: list[tuple[Condition, Location]],
) -> tuple[TablePose, ...]:
    """The players may turn what has no `angle`."""
    entry, size = resolver.entry, resolver.size
    is_circle = size.width == size.height and (
        entry.shape in ("round", "circle", "oval") or (size.round and not entry.shape)
    )
    body = Body(radius=size.width / 2) if is_circle else Body(resolver.model().simplify(SLACK / 2))
    is_sized, is_centred = bool(sized_by(resolver.scenario, entry)), resolver.is_centred(resolver.number)
    rules = [condition for condition, _ in conditions]
    poses = [
        TablePose(turn, body.turned(turn), is_sized, is_centred, resolver.table, ground, rules)
        for turn in ([0] if entry.typed("angle") else turns_worth_trying(body, shown))
    ]
    if fitting := tuple(dropwhile(lambda pose: not pose.room, poses)):
        return fitting
    for count in range(len(rules), 0, -1):
        if any(replace(pose, conditions=rules[: count - 1]).room for pose in poses):
            nowhere(entry, conditions[count - 1][1])
    refuse(entry.place("size"), Code.NO_ROOM, f'"{entry.name}" is too large to be placed', "Make it smaller.")


def _tie(resolver: BoardResolver, limit: Limit, hosts: tuple[int, ...]) -> Tie:
    if limit.far or not limit.wholly:
        return Tie(hosts, limit.far, limit.gap)
    is_sized = all(sized_by(resolver.scenario, resolver.board.entries[host]) for host in hosts)
    return Tie(hosts, False, limit.gap + (0 if is_sized else _UNKNOWN_REACH), wholly=True)


def _refuse_too_many(resolver: BoardResolver, allowed: Allowed, pose: TablePose) -> None:
    """Where no search is needed to show it."""
    entry, count = resolver.entry, allowed.most
    own = [tie for tie in allowed.ties if tie.hosts == (resolver.number,)]
    if count < 2 or not any(tie.far for tie in own):
        return
    apart = max(tie.gap for tie in own if tie.far)
    if any(tie.gap < apart for tie in own if not tie.far):
        hint = "Make the distance within which they stand larger than the one that keeps them apart."
        refuse(entry.at, Code.NO_ROOM, f'The rules for "{entry.name}" contradict each other', hint)
    # Oler's bound on how many points, this far apart, a convex shape can hold.
    pitch = max(
        apart + 2 * pose.measured(apart).inner_radius, 2 * pose.body.inner_radius * pose.is_sized, SLACK
    )
    centres = pose.centres if len(allowed.poses) == 1 else pose.ground
    hulls = [each.convex_hull for each in shapely.get_parts(centres)]
    room = min(
        sum(int(2 * hull.area / (math.sqrt(3) * pitch**2) + hull.length / (2 * pitch) + 1) for hull in group)
        for group in (hulls, [centres.convex_hull])
    )
    room = 1 if 2 * shapely.minimum_bounding_radius(centres) < pitch else room
    if count > room:
        spaced = f", {show_distance(apart, resolver.unit)} apart," if apart else ""
        message = f'Up to {count} of "{entry.name}"{spaced} must fit where there is room for {room} at most'
        refuse(entry.place("count"), Code.NO_ROOM, message, "Use fewer, or loosen the rules.")
