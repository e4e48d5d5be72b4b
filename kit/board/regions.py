"""Edges, corners, halves and quarters, of the table or of a feature."""

import math
from collections.abc import Sequence

from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from kit.board.items import Part
from kit.board.shapes import area, heading, spot, step, xy
from kit.drawing import Point
from kit.findings import Code, Location, refuse
from kit.places.values import (
    Pick,
    Region,
)


def region_parts(region: Region, frame: BaseGeometry, players: int, at: Location) -> list[Part]:
    kind = region.kind
    if region.which is Pick.PLAYERS and players > 4 and kind == "corner":
        hint = "Use `edge: each player`, which seats any number."
        refuse(at, Code.NO_ROOM, f"Four corners are too few for {players} players", hint)
    if region.which is Pick.PLAYERS and players > {"half": 2, "quarter": 4}.get(kind, players):
        return [_wedge(frame, seat * 360 / players, 360 / players) for seat in range(players)]
    bearings = _bearings(region, frame, players)
    if kind == "edge":
        return [_edge(frame, each) for each in bearings]
    if kind == "corner":
        return [spot(_rim(frame, each))._replace(inward=_inward(each)) for each in bearings]
    return [_wedge(frame, each, 180 if kind == "half" else 90) for each in bearings]


def _bearings(region: Region, frame: BaseGeometry, players: int) -> Sequence[int]:
    if not isinstance(region.which, Pick):
        return region.which
    if region.which in (Pick.LONG, Pick.SHORT):
        left, top, right, bottom = frame.bounds
        is_wide = right - left >= bottom - top
        return (0, 180) if (region.which is Pick.LONG) == is_wide else (90, 270)
    if region.which is Pick.PLAYERS and region.kind == "edge" and players > 2:
        return _seats(frame, players)
    count = players if region.which is Pick.PLAYERS else 2 if region.kind == "half" else 4
    first = 0 if region.kind in ("edge", "half") else 315
    turns = sorted((0, 180, 90, 270)[seat % 4] for seat in range(count))
    return [(first + turn) % 360 for turn in turns]


def _seats(frame: BaseGeometry, players: int) -> list[int]:
    """Every edge is taken before any is shared. Each next player goes where there is most room."""
    left, top, right, bottom = frame.bounds
    lengths = {0: right - left, 180: right - left, 90: bottom - top, 270: bottom - top}
    seats: list[int] = []
    for _ in range(players):
        free = [edge for edge in lengths if edge not in seats] or list(lengths)
        seats.append(
            max(free, key=lambda edge: (round(lengths[edge] / (seats.count(edge) + 1), 3), lengths[edge]))
        )
    return sorted(seats)


def centre_line(frame: BaseGeometry, degrees: int) -> Part:
    """The line between the half that lies this way and the other half."""
    line = LineString([_rim(frame, degrees - 90), _rim(frame, degrees + 90)])
    return Part(line, xy(line.centroid), line=line)


def _inward(degrees: int) -> Point:
    x, y = heading(degrees)
    return -round(x), -round(y)


def _rim(frame: BaseGeometry, degrees: int) -> Point:
    left, top, right, bottom = frame.bounds
    x, y = _inward(degrees)
    return (left + right - x * (right - left)) / 2, (top + bottom - y * (bottom - top)) / 2


def _edge(frame: BaseGeometry, degrees: int) -> Part:
    """It runs clockwise."""
    line = LineString([_rim(frame, degrees - 45), _rim(frame, degrees + 45)])
    return Part(line, xy(line.centroid), inward=_inward(degrees))


def _wedge(frame: BaseGeometry, degrees: float, spread: float) -> Part:
    """A slice from the middle, stretched with the frame so that diagonals meet its corners."""
    left, top, right, bottom = frame.bounds
    middle = (left + right) / 2, (top + bottom) / 2
    aim = _along_square if math.isclose(frame.area, frame.envelope.area) else heading
    ways = [aim(degrees + spread * share) for share in (-0.5, -0.25, 0, 0.25, 0.5)]
    rim = [step(middle, (x * (right - left), y * (bottom - top)), math.sqrt(2)) for x, y in ways]
    slice_ = Polygon([middle, *rim]).intersection(frame)
    return area(slice_.simplify(1e-6)) if slice_.area else area(frame)


def _along_square(degrees: float) -> Point:
    """The way to a point this far round the rim of a square, so that equal turns sweep equal areas."""
    side, past = divmod(degrees + 45, 90)
    return heading(90 * side + math.degrees(math.atan(past / 45 - 1)))
