"""How to print: the `print` section, which the command line overrides key by key."""

from typing import Annotated

from kit import units
from kit.scenario.entry import Entry, key
from kit.scenario.tree import BLANK
from kit.scenario.values import Flag, Line, Size, choice, whole


class Settings(Entry):
    paper: Size = key(units.size("210x297mm"), "The paper: a4, letter, a3, or a measure.")
    cards: Size = key(units.size("63.5x88.9mm"), "The card size: a name such as tarot, or a measure.")
    theme: Line = key(BLANK, "A bundled theme's name, or your own theme file.")
    ink: Annotated[str, choice("full", "low")] = key("full", "`low` gives white grounds and line art.")
    for_: Annotated[str, choice("home", "print shop")] = key("home", "Who prints it: home or print-shop.")
    png: Flag = key(False, "Whether to write 300 dpi pictures too.")
    tables: Annotated[int, whole(1, 99)] = key(1, "How many tables to print sets for.")
    odds: Flag = key(True, "Whether to print odds.")

    @property
    def shop(self) -> bool:
        return self.for_ == "print shop"
