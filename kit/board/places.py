"""From a place, such as 4″ south of Dragon, to where a shape goes."""

from collections.abc import Callable
from typing import NamedTuple

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from kit.board.items import Dimension, Part
from kit.board.resolver import BoardResolver
from kit.board.shapes import (
    ORIGIN,
    beside,
    gap_between,
    heading,
    put,
    reach,
    right_of,
    spot,
    step,
    to_edges,
    towards,
)
from kit.drawing import Point
from kit.findings import Code, Location, refuse
from kit.model.board.forms import Places
from kit.places.values import (
    SIDES,
    Against,
    Aim,
    Away,
    Beside,
    CellBlock,
    Coordinates,
    FromEdges,
    Landmark,
    Named,
    On,
    Place,
    PointOf,
    Target,
    Turned,
    TwoSteps,
)
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped


class Placement(NamedTuple):
    centre: Point
    spans: tuple[Dimension, ...] = ()


def locate_shape(resolver: BoardResolver, place: Place, phrase: Text, shape: BaseGeometry) -> list[Placement]:
    """Where the middle of a shape goes: once, or once for each thing that the place points at."""
    at, is_centred = phrase.at, resolver.is_centred(resolver.number) and not resolver.board.cells

    def body(gap: float) -> BaseGeometry:
        """What the gap is measured to."""
        return ORIGIN if gap and is_centred else shape

    match place:
        case Against(edge):
            anchors = resolver.targets(edge, at)
            if not all(anchor.inward for anchor in anchors):
                edit = retyped(phrase, f"east of {edge.name}") if isinstance(edge, Named) else None
                refuse(
                    at, Code.SCHEMA, "This gives no direction", "Say which side, such as east of it.", edit
                )
            return [_inside(anchor, shape, 0) for anchor in anchors]
        case TwoSteps(steps, target):
            gap = max(gap for gap, _ in steps)
            return [_two_steps(anchor, body(gap), steps) for anchor in resolver.anchors(target, gap, at)]
        case Beside(gap, bearings, target):
            anchors = resolver.anchors(target, gap, at)
            return [_beside(anchor, body(gap), heading(each), gap) for anchor in anchors for each in bearings]
        case Turned(gap, side, target):
            anchors = resolver.anchors(target, gap, at)
            return [_beside(anchor, body(gap), turned_way(anchor, side, at), gap) for anchor in anchors]
        case FromEdges(edges):
            return _from_edges([(resolver.targets(edge, at), gap) for gap, edge in edges], body, at)
        case Away(gap, target, aim):
            anchors = resolver.anchors(target, gap, at)
            return [each for anchor in anchors for each in _away(resolver, anchor, body(gap), gap, aim, at)]
        case Coordinates(east, south):
            starts = ((east, (0.0, south)), (south, (east, 0.0)))
            spans = [Dimension(far, ((start, (east, south)),), is_coordinate=True) for far, start in starts]
            return [Placement((east, south), tuple(spans))]
        case On(target):
            return locate_shape(resolver, target, phrase, shape)
    return [_on(resolver, part, shape, place) for part in resolver.targets(place, at)]


def locate_all(resolver: BoardResolver, phrases: Places, shape: BaseGeometry = ORIGIN) -> list[Placement]:
    return [each for phrase in phrases for each in locate_shape(resolver, phrase.meaning, phrase, shape)]


def anchors_at(resolver: BoardResolver, place: Place, phrase: Text, gap: float = 0) -> list[Part]:
    """The whole of a target, or else the points of a place."""
    if isinstance(place, Target):
        return resolver.anchors(place, gap, phrase.at)
    return [spot(each.centre) for each in locate_shape(resolver, place, phrase, ORIGIN)]


def ways(resolver: BoardResolver, start: Point, aim: Aim, at: Location) -> list[Point]:
    """Directions from a point: a compass point, one for each player, or towards a target."""
    if aim is Landmark.PLAYERS:
        resolver.per_player = True
        return [heading(360 * seat / resolver.players) for seat in range(resolver.players)]
    if isinstance(aim, int):
        return [heading(aim)]
    return [towards(start, target.centre) for target in resolver.targets(aim, at)]


def turned_way(anchor: Part, side: str, at: Location) -> Point:
    if anchor.facing is None:
        hint = "Give that feature a line such as `facing: south`, or use a compass point here."
        refuse(at, Code.SCHEMA, f'"{side}" needs a feature that faces some way', hint)
    way = anchor.facing
    for _ in range(SIDES.index(side)):
        way = right_of(way)
    return way


def _on(resolver: BoardResolver, target: Part, shape: BaseGeometry, place: Target) -> Placement:
    if target.inward:
        return _inside(target, shape, 0)
    if isinstance(place.of if isinstance(place, PointOf) else place, Named | CellBlock):
        return Placement(target.centre)
    return Placement(target.centre, tuple(to_edges(target.centre, resolver.table)))


def _beside(anchor: Part, shape: BaseGeometry, way: Point, gap: float) -> Placement:
    centre = beside(anchor, shape, way, gap)
    return Placement(
        centre, (Dimension(gap, (gap_between(anchor, put(shape, centre), centre),)),) if gap else ()
    )


def _inside(edge: Part, shape: BaseGeometry, gap: float) -> Placement:
    """In from the middle of an edge, or from a corner along its diagonal."""
    assert edge.inward
    if gap:
        return _beside(edge, shape, towards((0, 0), edge.inward), gap)
    x, y = edge.inward
    return Placement(step(edge.centre, (x * reach(shape, (-x, 0)), y * reach(shape, (0, -y))), 1))


def _away(
    resolver: BoardResolver, anchor: Part, shape: BaseGeometry, gap: float, aim: Aim | None, at: Location
) -> list[Placement]:
    if aim is not None:
        return [_beside(anchor, shape, way, gap) for way in ways(resolver, anchor.centre, aim, at)]
    if not anchor.inward:
        hint = 'Say which way: 4" south of it. To let the players choose, write at least or at most.'
        refuse(at, Code.SCHEMA, "This gives a distance, but no direction", hint)
    return [_inside(anchor, shape, gap)]


def _two_steps(anchor: Part, shape: BaseGeometry, steps: tuple[tuple[float, int], ...]) -> Placement:
    """Clear of the anchor by one gap north or south, and by another east or west."""
    around = put(anchor.shape, step((0, 0), anchor.centre, -1))
    corner, centre, spans = anchor.centre, anchor.centre, []
    for gap, bearing in steps:
        way = heading(bearing)
        start = step(corner, way, reach(around, way))
        spans.append(Dimension(gap, ((start, step(start, way, gap)),)))
        corner = centre = step(centre, way, reach(around, way) + gap + reach(shape, step((0, 0), way, -1)))
    return Placement(centre, tuple(spans))


def _from_edges(
    edges: list[tuple[list[Part], float]], body: Callable[[float], BaseGeometry], at: Location
) -> list[Placement]:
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
            one, other = (_inside(edge, body(gap), gap).centre for edge, gap in pair)
            centre = (other[0], one[1]) if axes[0] else (one[0], other[1])
            spans = []
            for (edge, gap), (along, off) in (pair, pair[::-1]):
                assert edge.inward and along.inward
                # An arrow on the table's very edge would be lost in its line.
                x, y = centre if off else step(centre, along.inward, edge.shape.length / 24)
                foot = (edge.centre[0], y) if edge.inward[0] else (x, edge.centre[1])
                spans += [Dimension(gap, ((foot, step(foot, edge.inward, gap)),))] if gap else []
            found.append(Placement(centre, tuple(spans)))
    if not found and firsts and seconds:
        hint = 'Write, for instance, 12" from north edge and 6" from west edge.'
        refuse(at, Code.SCHEMA, "A place is measured from two edges that meet", hint)
    return found
