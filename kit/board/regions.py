"""Edges, corners, halves and quarters, of the table or of a feature."""

import math
import re

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from kit.board.plan import Part
from kit.board.shapes import area, heading, step, xy
from kit.drawing import Point
from kit.findings import Code, Location, refuse

_POINTS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_BEARINGS = {name: 45 * number for number, name in enumerate(_POINTS)}
_BEARINGS |= dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw"), range(0, 360, 45), strict=True))
_BEARINGS |= {"top": 0, "right": 90, "bottom": 180, "left": 270}
_BEARINGS |= {"topright": 45, "bottomright": 135, "bottomleft": 225, "topleft": 315}
EVERY = r"(?:each|every|any|all|both)(?: four)?"
PLAYER = r"(?:each|every|one per|one for each|per) player(?:'s)?"


def bearing(word: str) -> int | None:
    return _BEARINGS.get(re.sub(r"[\W_]|ern$", "", word))


def bearings(kind: str, which: str, players: int, at: Location) -> list[int]:
    """The edges, corners, halves or quarters that some words pick; none if they are not such words."""
    first = 0 if kind in ("edge", "half") else 315
    if re.fullmatch(EVERY, which):
        return [0, 180] if kind == "half" else [(first + turn) % 360 for turn in (0, 90, 180, 270)]
    if which == "opposite":
        return [first, (first + 180) % 360]
    if re.fullmatch(PLAYER, which):
        if players > 4 and kind == "corner":
            hint = "Use `edge: each player`, which seats any number."
            refuse(at, Code.NO_ROOM, f"Four corners are too few for {players} players", hint)
        turns = [(0, 180, 90, 270)[seat % 4] for seat in range(players)]
        return [(first + turn) % 360 for turn in sorted(turns)]
    found = [bearing(word) for word in re.split(r"\s*(?:,|&|\band\b|\bor\b)\s*", which)]
    odd = {"edge": (45,), "corner": (0,)}.get(kind, ())
    picked = [each for each in found if each is not None and each % 90 not in odd]
    return picked if len(picked) == len(found) else []


def regions(kind: str, which: str, frame: BaseGeometry, players: int, at: Location) -> list[Part]:
    picked = bearings(kind, _by_length(which, frame) if kind == "edge" else which, players, at)
    if re.fullmatch(PLAYER, which) and players > {"half": 2, "quarter": 4}.get(kind, players):
        return [_wedge(frame, seat * 360 / players, 360 / players) for seat in range(players)]
    if kind == "edge":
        return [edge_of(frame, each) for each in picked]
    if kind == "corner":
        return [
            Part(shapely.Point(_rim(frame, each)), _rim(frame, each), inward=_inward(each)) for each in picked
        ]
    return [_wedge(frame, each, 180 if kind == "half" else 90) for each in picked]


def _by_length(which: str, frame: BaseGeometry) -> str:
    """The long or the short edges, by their compass points."""
    found = re.fullmatch(rf"(?:(?:{EVERY}|either|opposite|a) )?(long|short)", which)
    if not found:
        return which
    left, top, right, bottom = frame.bounds
    return "north, south" if (found[1] == "long") == (right - left >= bottom - top) else "east, west"


def dividing(frame: BaseGeometry, degrees: int) -> Part:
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


def edge_of(frame: BaseGeometry, degrees: int) -> Part:
    """It runs clockwise."""
    line = LineString([_rim(frame, degrees - 45), _rim(frame, degrees + 45)])
    return Part(line, xy(line.centroid), inward=_inward(degrees))


def _wedge(frame: BaseGeometry, degrees: float, spread: float) -> Part:
    """A slice from the middle, stretched with the frame so that diagonals meet its corners."""
    left, top, right, bottom = frame.bounds
    middle = (left + right) / 2, (top + bottom) / 2
    ways = [heading(degrees + spread * share) for share in (-0.5, -0.25, 0, 0.25, 0.5)]
    rim = [step(middle, (x * (right - left), y * (bottom - top)), math.sqrt(2)) for x, y in ways]
    slice_ = Polygon([middle, *rim]).intersection(frame)
    return area(slice_.simplify(1e-6)) if slice_.area else area(frame)
