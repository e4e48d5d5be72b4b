"""Tokens."""

from kit import units
from kit.scenario.counts import ONE, Count
from kit.scenario.entry import key
from kit.scenario.things import Pictured
from kit.scenario.tree import BLANK
from kit.scenario.values import Flag, Line, Size


class Token(Pictured):
    short = "count"

    size: Size = key(units.size("25mm"), "One length for a round token, or two.")
    count: Count = key(ONE, "How many: 6, 4 per player, or enough for 3D6.")
    numbered: Flag = key(False, "Whether each has its own number.")
    back: Line = key(BLANK, "The label on its back.")
