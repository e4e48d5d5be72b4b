"""Creatures and items."""

from functools import cached_property
from typing import Annotated

from kit.model.behaviour import Behaviour
from kit.model.keys.entry import key
from kit.model.keys.reader import ReadBy
from kit.model.keys.short_forms import written_out
from kit.model.keys.values import ByName, Line, Pairs, Prose, Words, read_pairs, says_none
from kit.model.secrets import Concealable
from kit.model.things import Note, Thing
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node, Text, entries, texts


def _own_columns(_: Text, body: Node) -> Node:
    """Any key but a weapon's own is a column of its profile."""
    if not isinstance(body, Map) or not (columns := body.without(*Weapon.keywords())).items:
        return body
    own = [
        pair for pair in body.pairs if keyword(pair[0]) in Weapon.keywords() and keyword(pair[0]) != "profile"
    ]
    profile = Map.of([*entries(body.get("profile")), *columns.pairs], body)
    return Map.of([*own, (Text.placed("profile", body.at), profile)], body)


def _profile(node: Node) -> tuple[tuple[Text, Text], ...]:
    return () if says_none(node) else read_pairs(node)


class Weapon(Concealable):
    short = "text"
    any_keys = True

    text: Prose = key(BLANK, "Its special rules.")
    profile: Pairs = key((), "Its values by column. They may stand beside `text` without this key.")

    _short_forms = written_out(_own_columns)


class Item(Thing):
    profile: Annotated[tuple[tuple[Text, Text], ...], ReadBy(_profile)] = key(
        (), "Its characteristics, such as {M: 4, WS: 3}; or none."
    )
    weapons: ByName[Weapon] = key((), "Its weapons, each with its values. An empty value takes the pack's.")
    rules: ByName[Note] = key((), "Its special rules. An empty value takes the rule of that name.")


class Creature(Item):
    like: Line = key(BLANK, "A creature that it copies, but for what is given here.")
    states: Words = key((), "States that last between turns. It starts in the first.")
    behaviour: Behaviour = key((), "Its phases, in order; or the name of a creature that acts the same.")

    @cached_property
    def conduct(self) -> object:
        """Equal for creatures that share a behaviour, since theirs is read from the same lines of a file."""
        return tuple((text, text.line, text.column) for text in texts(self.typed("behaviour"))), self.states
