"""Creatures and items."""

from kit.scenario.behaviour import Behaviour
from kit.scenario.entry import key
from kit.scenario.things import Note, Thing
from kit.scenario.tree import BLANK
from kit.scenario.values import ByName, Line, Pairs, Words


class Item(Thing):
    profile: Pairs = key((), "Its characteristics, such as {M: 4, WS: 3}.")
    rules: ByName[Note] = key((), "Its special rules. An empty value takes the rule of that name.")


class Creature(Item):
    like: Line = key(BLANK, "A creature that it copies, but for what is given here.")
    states: Words = key((), "States that last between turns. It starts in the first.")
    behaviour: Behaviour = key((), "Its phases, in order; or the name of a creature that acts the same.")

    @property
    def conduct(self) -> object:
        """Equal for creatures that share a behaviour, since theirs is read from the same lines of a file."""
        phases = tuple(
            (phase.name, phase.text, *(step.node for step in phase.steps)) for phase in self.behaviour
        )
        return phases, self.states
