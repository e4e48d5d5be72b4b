"""Ways in which a person would say where something stands, the plainest first."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kit import units
from kit.drawing import Box

_SMALL_TABLE = 24 * units.INCH


class Ruler(NamedTuple):
    """Distances in round steps of the table's own unit."""

    step: float
    metric: bool

    @staticmethod
    def for_table(table: Box, unit: str) -> "Ruler":
        whole = 10 * units.MM if unit == "cm" else units.INCH
        return Ruler(whole / 2 if max(table[2:]) < _SMALL_TABLE else whole, unit == "cm")

    def say(self, points: float) -> str:
        rounded = max(0, round(points / self.step)) * self.step
        return f"{rounded / (10 * units.MM):g}cm" if self.metric else f'{rounded / units.INCH:g}"'


def phrases_for(
    spot: Box, table: Box, others: Mapping[str, Box], ruler: Ruler, slack: float
) -> Iterator[str]:
    """Each may be up to `slack` out, and the last is as exact as the ruler."""
    gaps = _gaps(table, spot, inside=True)
    down, across = min(("north", "south"), key=gaps.__getitem__), min(("west", "east"), key=gaps.__getitem__)
    touched = [side for side in (down, across) if gaps[side] <= slack]
    centre = Box(table.width / 2, table.height / 2, 0, 0)
    in_line = _in_line(spot, centre, slack)
    if len(in_line) == 4:
        yield "centre"
    if len(touched) == 2:
        yield f"{down}-{across} corner"
    yield from (f"{side} edge" for side in touched if side in in_line)
    yield from (name for name, other in others.items() if len(_in_line(spot, other, slack)) == 4)
    landmarks = [
        (gap, f"{ruler.say(gap)} {side} of {name}" if gap > ruler.step / 2 else f"{side} of {name}")
        for name, other in {**others, "centre": centre}.items()
        for side, gap in _gaps(other, spot, inside=False).items()
        if side in _in_line(spot, other, slack) and -slack <= gap <= max(table[2:]) / 3
    ]
    edges = [
        (gaps[side], f"{ruler.say(gaps[side])} from {side} edge")
        for side in (down, across)
        if side in in_line
    ]
    yield from (phrase for _, phrase in sorted(landmarks + edges, key=lambda each: each[0]))
    for side, other in ((down, across), (across, down)):
        if side in touched:
            yield f"{side} edge, {ruler.say(gaps[other])} from {other} edge"
    yield f"{ruler.say(gaps[down])} from {down} edge and {ruler.say(gaps[across])} from {across} edge"


def _gaps(frame: Box, spot: Box, inside: bool) -> dict[str, float]:
    """From each side of the frame to the spot, edge to edge."""
    left, top, right, bottom = spot.x, spot.y, spot.x + spot.width, spot.y + spot.height
    east, south = frame.x + frame.width, frame.y + frame.height
    if inside:
        return {"north": top - frame.y, "south": south - bottom, "west": left - frame.x, "east": east - right}
    return {"north": frame.y - bottom, "south": top - south, "west": frame.x - right, "east": left - east}


def _in_line(spot: Box, other: Box, slack: float) -> list[str]:
    """The compass points on which one's middle is level with the other's."""
    is_above = abs(spot.x + spot.width / 2 - other.x - other.width / 2) <= slack
    is_beside = abs(spot.y + spot.height / 2 - other.y - other.height / 2) <= slack
    return ["north", "south"] * is_above + ["west", "east"] * is_beside
