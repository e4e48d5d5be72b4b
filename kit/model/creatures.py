"""Creatures and items."""

from functools import cached_property

from kit.model.behaviour import Behaviour
from kit.model.keys.entry import key
from kit.model.keys.values import ByName, Line, Pairs, Words
from kit.model.things import Note, Thing
from kit.read.tree import BLANK, texts


class Item(Thing):
    profile: Pairs = key((), "Its characteristics, such as {M: 4, WS: 3}.")
    rules: ByName[Note] = key((), "Its special rules. An empty value takes the rule of that name.")


class Creature(Item):
    like: Line = key(BLANK, "A creature that it copies, but for what is given here.")
    states: Words = key((), "States that last between turns. It starts in the first.")
    behaviour: Behaviour = key((), "Its phases, in order; or the name of a creature that acts the same.")

    @cached_property
    def conduct(self) -> object:
        """Equal for creatures that share a behaviour, since theirs is read from the same lines of a file."""
        return tuple((text, text.line, text.column) for text in texts(self.typed("behaviour"))), self.states
