"""The table, as its author describes it. `kit.board` works out where everything is."""

from kit.scenario.entry import Entry, key
from kit.scenario.things import Pictured
from kit.scenario.tree import BLANK
from kit.scenario.values import ByName, Length, Line, Size


class Zone(Pictured):
    edge: Line = key(BLANK, "The table edge that it lies along.")
    depth: Length = key(0, "How far it reaches from the edge.")


class Feature(Pictured):
    at_: Line = key(BLANK, "Where it stands.")
    size: Size | None = key(None, "One length for a round feature, or two.")
    around: Line = key(BLANK, "The feature that it surrounds.")
    within: Length = key(0, "How far it reaches from that feature's edge.")
    from_: Line = key(BLANK, "Where a path starts.")
    to: Line = key(BLANK, "Where a path ends.")
    width: Length = key(0, "A path's width.")


class Board(Entry):
    short = "size"

    size: Size = key(..., "The table, east–west by north–south.")
    zones: ByName[Zone] = key((), "Where the players set up.")
    features: ByName[Feature] = key((), "What stands on the table.")
