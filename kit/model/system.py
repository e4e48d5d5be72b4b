"""A system pack: the rules of one game, which its scenarios share."""

from functools import cached_property

from kit.dice.notation import NamedDice, named_die
from kit.model.charts import Chart
from kit.model.creatures import Creature, Item, Weapon
from kit.model.keys.entry import Entry, key
from kit.model.keys.values import ByName, Columns, Line, Listed, Pairs, Prose, Words
from kit.model.mechanics import Die, Lookup, Requirement, Test
from kit.model.things import Note, Thing
from kit.read.tree import BLANK


class System(Entry):
    title: Line = key(BLANK, "The game's name.")
    extends: Line = key(BLANK, "A pack that this one adds to.")
    notice: Prose = key(BLANK, "A line for the credits of every kit.")
    profile: Columns = key((), "The columns of a profile, each with its full name.")
    turn: Words = key((), "Phrases that put the turn summary in order.")
    words: Pairs = key((), "Your own wording for the fixed words that are printed.")
    dice: ByName[Die] = key((), "Dice with faces of their own.")
    tests: ByName[Test] = key((), "Tests against a characteristic, which a chart's row can call for.")
    ordinary: Pairs = key((), "The profile of an ordinary model, for its chance to pass a chart's tests.")
    needs: ByName[Lookup] = key((), "What a creature needs to roll, by its own profile and its opponent's.")
    requires: Listed[Requirement] = key((), "What every playable scenario has.")
    setup: ByName[Note] = key((), "Standard steps of set-up.")
    rules: ByName[Thing] = key((), "The glossary.")
    charts: ByName[Chart] = key((), "Standard charts.")
    creatures: ByName[Creature] = key((), "The bestiary.")
    items: ByName[Item] = key((), "Standard items.")
    weapon_profile: Columns = key((), "The columns of a weapon, each with its full name.")
    weapons: ByName[Weapon] = key((), "Standard weapons.")
    ending: ByName[Note] = key((), "Standard endings.")
    experience: ByName[Note] = key((), "Standard experience.")
    rewards: ByName[Note] = key((), "Standard rewards.")

    @cached_property
    def named_dice(self) -> NamedDice:
        return tuple(named_die(die.name, die.faces) for die in self.dice)
