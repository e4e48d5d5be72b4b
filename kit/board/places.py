"""From a phrase such as `4" south of Dragon` to where a shape goes."""

import math
import re
from typing import NamedTuple

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from kit.board.plan import Dimension, Part
from kit.board.regions import PLAYER, bearing, edge_of
from kit.board.resolver import LENGTH, BoardResolver, length, plain
from kit.board.shapes import beside, gap_between, heading, put, reach, right_of, step, to_edges, towards
from kit.drawing import Point
from kit.findings import Code, Location, refuse
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped

_COMPASS = r"(?:north|south)(?: ?(?:east|west))?|east|west|[ns][ew]?|[ew]"
_TURNS = {"in front of": 0, "right of": 1, "behind": 2, "left of": 3}
_FROM = r"(?:away |in )?from"
_AND = r"(?:,| and|, and)"
_STEPS = re.compile(rf"({LENGTH}) ({_COMPASS}){_AND} ({LENGTH}) ({_COMPASS}) of (.+)")
_STEP = re.compile(
    rf"(?:({LENGTH}) )?(?:due |just |to the )?((?:{_COMPASS})(?: and (?:{_COMPASS}))?) (?:of|from) (.+)"
)
_TURN = re.compile(rf"(?:({LENGTH}) )?(?:just |to the )?({'|'.join(_TURNS)}) (.+)")
_EDGES = re.compile(rf"({LENGTH}) {_FROM} (.+?){_AND} ({LENGTH}) {_FROM} (.+)")
_AWAY = re.compile(rf"({LENGTH}) {_FROM} (.+?)(?:,? (?:towards?|for) (.+))?")
# Other ways to say a place.
_REWORDED = (
    (r"^(?:the )?(?:dead|exact|very) (?=centre|middle)", ""),
    (r"^(?:half ?way|midway) along ", "middle of "),
    (rf"^({LENGTH} )?above ", r"\1north of "),
    (rf"^({LENGTH} )?below ", r"\1south of "),
    (
        rf"^({LENGTH} (?:{_COMPASS})) of (.+?){_AND} ({LENGTH} (?:{_COMPASS}))(?: of (?:it|\2))?$",
        r"\1 and \3 of \2",
    ),
    (rf"^(\D+ edge){_AND}? ({LENGTH} {_FROM} .+)", r"0 from \1 and \2"),
    (rf"^({LENGTH} {_FROM} .+?),? (?:on|along) (\D+ edge)$", r"\1 and 0 from \2"),
)
_NEAR = re.compile(r"(?:next to|beside|near|close to|by|touching|against|adjacent to) (.+)")


class Placed(NamedTuple):
    centre: Point
    spans: tuple[Dimension, ...] = ()


def places(resolver: BoardResolver, phrase: Text, shape: BaseGeometry) -> list[Placed]:
    """Where the middle of a shape goes: once, or once for each thing that the phrase points at."""
    words, at = re.sub(r"^(?:on top of|at|in|on) (?!front)", "", plain(phrase)), phrase.at
    if resolver.named(words) is None:
        for other, usual in _REWORDED:
            words = re.sub(other, usual, words)
        if found := _NEAR.fullmatch(words):
            anchors = resolver.targets(found[1], at)
            if not all(anchor.inward for anchor in anchors):
                edit = retyped(phrase, f"east of {phrase[-len(found[1]) :]}")
                refuse(at, Code.SCHEMA, "This gives no direction", "Say which side:", edit)
            return [_inside(anchor, shape, 0) for anchor in anchors]
        if found := _STEPS.fullmatch(words):
            steps = [(_way(found[n + 1]), length(found[n], at)) for n in (1, 3)]
            return [_stepped(anchor, shape, steps, at) for anchor in resolver.targets(found[5], at)]
        if found := _STEP.fullmatch(words):
            gap, sides = length(found[1] or "0", at), [_way(each) for each in found[2].split(" and ")]
            return [
                _beside(anchor, shape, way, gap) for anchor in resolver.targets(found[3], at) for way in sides
            ]
        if found := _TURN.fullmatch(words):
            gap, anchors = length(found[1] or "0", at), resolver.targets(found[3], at)
            return [_beside(anchor, shape, _turned(anchor, found[2], at), gap) for anchor in anchors]
        if found := _EDGES.fullmatch(words):
            edges = [(_edges(resolver, found[n + 1], at), length(found[n], at)) for n in (1, 3)]
            return _from_edges(edges, shape, at)
        if found := _AWAY.fullmatch(words):
            gap, anchors = length(found[1], at), resolver.targets(found[2], at)
            return [each for anchor in anchors for each in _away(resolver, anchor, shape, gap, found[3], at)]
    return [_on(resolver, target, shape, words) for target in resolver.targets(words, at)]


def ways(resolver: BoardResolver, start: Point, words: str, at: Location) -> list[Point]:
    """Directions from a point: a compass point, one for each player, or towards what is named."""
    if re.fullmatch(PLAYER, words):
        resolver.per_player = True
        return [heading(360 * seat / resolver.players) for seat in range(resolver.players)]
    if bearing(words) is not None:
        return [_way(words)]
    return [towards(start, target.centre) for target in resolver.targets(words, at)]


def _way(word: str) -> Point:
    return heading(bearing(word) or 0)


def _turned(anchor: Part, side: str, at: Location) -> Point:
    if anchor.facing is None:
        hint = "Give that feature a line such as `facing: south`, or use a compass point here."
        refuse(at, Code.SCHEMA, f'"{side}" needs a feature that faces some way', hint)
    way = anchor.facing
    for _ in range(_TURNS[side]):
        way = right_of(way)
    return way


def _on(resolver: BoardResolver, target: Part, shape: BaseGeometry, words: str) -> Placed:
    if target.inward:
        return _inside(target, shape, 0)
    if resolver.named(re.sub(r"^(?:the )?(?:centre|middle|start|end) of ", "", words)):
        return Placed(target.centre)
    return Placed(
        target.centre, tuple(to_edges(Part(put(shape, target.centre), target.centre), resolver.table))
    )


def _beside(anchor: Part, shape: BaseGeometry, way: Point, gap: float) -> Placed:
    centre = beside(anchor, shape, way, gap)
    return Placed(centre, ((gap_between(anchor, put(shape, centre), centre),),) if gap else ())


def _inside(edge: Part, shape: BaseGeometry, gap: float) -> Placed:
    """In from the middle of an edge, or from a corner along its diagonal."""
    assert edge.inward
    if gap:
        return _beside(edge, shape, towards((0, 0), edge.inward), gap)
    x, y = edge.inward
    return Placed(step(edge.centre, (x * reach(shape, (-x, 0)), y * reach(shape, (0, -y))), 1))


def _away(
    resolver: BoardResolver, anchor: Part, shape: BaseGeometry, gap: float, aim: str | None, at: Location
) -> list[Placed]:
    if aim:
        return [_beside(anchor, shape, way, gap) for way in ways(resolver, anchor.centre, aim, at)]
    if not anchor.inward:
        hint = 'Say which way: 4" south of it. To let the players choose, write at least or at most.'
        refuse(at, Code.SCHEMA, "This gives a distance, but no direction", hint)
    return [_inside(anchor, shape, gap)]


def _stepped(anchor: Part, shape: BaseGeometry, steps: list[tuple[Point, float]], at: Location) -> Placed:
    """Clear of the anchor by one gap north or south, and by another east or west."""
    (first, _), (second, _) = steps
    if math.prod(first) or math.prod(second) or first[0] * second[0] + first[1] * second[1]:
        refuse(
            at,
            Code.SCHEMA,
            "These two steps are not square to each other",
            'Write 6" north and 3" east of it.',
        )
    around = put(anchor.shape, step((0, 0), anchor.centre, -1))
    corner, centre, spans = anchor.centre, anchor.centre, []
    for way, gap in steps:
        start = step(corner, way, reach(around, way))
        spans.append(((start, step(start, way, gap)),))
        corner = centre = step(centre, way, reach(around, way) + gap + reach(shape, step((0, 0), way, -1)))
    return Placed(centre, tuple(spans))


def _edges(resolver: BoardResolver, words: str, at: Location) -> list[Part]:
    """A compass point stands for its edge, and a corner for its two."""
    degrees = None if resolver.named(words) else bearing(re.sub("^the | corner$", "", words))
    if degrees is None:
        return resolver.targets(words, at)
    sides = [(degrees + turn) % 360 for turn in ((-45, 45) if degrees % 90 else (0,))]
    return [edge_of(resolver.table, side) for side in sides]


def _from_edges(edges: list[tuple[list[Part], float]], shape: BaseGeometry, at: Location) -> list[Placed]:
    (firsts, first_gap), (seconds, second_gap) = edges
    found = []
    for first in firsts:
        for second in seconds:
            pair = ((first, first_gap), (second, second_gap))
            axes = [
                edge.inward[0] == 0 for edge, _ in pair if edge.inward and isinstance(edge.shape, LineString)
            ]
            if sorted(axes) != [False, True]:
                continue
            one, other = (_inside(edge, shape, gap).centre for edge, gap in pair)
            centre = (other[0], one[1]) if axes[0] else (one[0], other[1])
            spans = []
            for (edge, gap), (along, off) in (pair, pair[::-1]):
                assert edge.inward and along.inward
                # An arrow on the table's very edge would be lost in its line.
                x, y = centre if off else step(centre, along.inward, edge.shape.length / 24)
                foot = (edge.centre[0], y) if edge.inward[0] else (x, edge.centre[1])
                spans += [((foot, step(foot, edge.inward, gap)),)] if gap else []
            found.append(Placed(centre, tuple(spans)))
    if not found and firsts and seconds:
        hint = 'Write, for instance, 12" from north edge and 6" from west edge.'
        refuse(at, Code.SCHEMA, "A place is measured from two edges that meet", hint)
    return found
