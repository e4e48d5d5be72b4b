"""Dice charts."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated

from pydantic import BeforeValidator

from kit.dice.modifiers import Effect, read_amount, read_cap, read_modifier
from kit.dice.plain import Unreadable
from kit.findings import Code, Finding
from kit.model.dice_keys import NO_DICE, NO_ROLL, DiceText, RollText
from kit.model.keys.entry import Entry, Keyed, key
from kit.model.keys.short_forms import rolled_dice, written_out
from kit.model.keys.values import Flag, Icon, Line, Listed, Prose, Words, list_items, read_line
from kit.model.things import Thing
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node


class Modifier(Entry):
    short = "text"

    text: Line = key(BLANK, "The short form: `+1 if he is wounded`, `+1 per search, up to +3`.")
    add: Line = key(BLANK, "What it adds, such as +1 or -2.")
    if_: Line = key(BLANK, "It applies once, when this holds.")
    per: Line = key(BLANK, "It applies once for each of these.")
    max: Line = key(BLANK, "The most that it can add in all.")
    from_: Line = key(BLANK, "A chart whose rolled row gives the amount, in its `column`.")
    column: Line = key(BLANK, "The column of that chart which holds the amount.")
    one_of: Listed["Modifier"] = key((), "Modifiers that exclude each other.")

    def condition(self, say: Callable[..., str] = str.format) -> str:
        """Its keys joined into words; by default, English ones."""
        per = self.per and say("per {thing}", thing=self.per)
        if_ = self.if_ and say("if {condition}", condition=self.if_)
        source = self.from_ and f"[[{self.from_}]]: {self.column}"
        return ", ".join(filter(None, [source or per, if_, self.text]))

    @cached_property
    def effect(self) -> Effect | Finding | None:
        """What it adds, or why that cannot be read. None where a list or another chart gives it."""
        if self.one_of and (self.text or self.add or self.from_):
            message = "`one of` cannot stand beside an amount"
            return Finding(self.at, Code.SCHEMA, message, "Move that into the list.")
        if self.one_of or (self.from_ and self.column):
            return None
        if self.from_ or self.column:
            hint = "Name a chart, and one of its columns."
            return Finding(self.at, Code.SCHEMA, "`from` and `column` go together", hint)
        if not self.add and (self.if_ or self.per or self.max):
            hint = "Add a line such as `add: +1`."
            return Finding(self.at, Code.SCHEMA, "This modifier has no amount", hint)
        cap, condition = read_cap(self.max), self.condition()
        if self.max and (cap is None or not self.per):
            message = "`max` takes a number, and goes with `per`"
            return Finding(self.max.at, Code.SCHEMA, message, "Write `max: +3`.")
        try:
            return read_amount(self.add, condition, cap) or read_modifier(f"{self.add} {condition}".strip())
        except Unreadable as error:
            return error.finding((self.add or self.text or self).at)


class Row(Entry):
    """Its name is its roll, as typed; blank in a chart with no roll numbers."""

    short = "text"

    name: RollText = NO_ROLL
    text: Prose = key(BLANK, "The result, with | between columns.")
    card: Prose = key(BLANK, "Shorter wording for the card.")
    roll: Line = key(BLANK, "A chart to roll on next.")
    test: Line = key(BLANK, "A test of the system pack that the row calls for.")
    icon: Icon = key(BLANK, "A bundled icon.")


def _rows(node: Node) -> list[Keyed]:
    """Rows under their rolls, with or without a dash in front; or a plain list, which has no rolls."""
    if isinstance(node, Map):
        return [Keyed(*pair) for pair in node.pairs]
    return [row for item in list_items(node) for row in _listed_row(item)]


def _listed_row(item: Node) -> list[Keyed]:
    if not isinstance(item, Map):
        return [Keyed(BLANK, read_line(item))]
    if any(keyword(word) in Row.keywords() for word, _ in item.pairs):
        return [Keyed(BLANK, item)]
    return [Keyed(*pair) for pair in item.pairs]


Rows = Annotated[tuple[Row, ...], BeforeValidator(_rows)]


class Chart(Thing):
    dice: DiceText = key(NO_DICE, "What to roll, such as 2D6, D66 or a named die.")
    modifiers: Listed[Modifier] = key((), "What is added to the roll.")
    columns: Words = key((), "Column headings, with | between them.")
    rows: Rows = key((), "One roll picks one row.")
    each: Rows = key((), "A checklist: one roll for every line.")
    need: RollText = key(NO_ROLL, "The target of a single roll, such as 10+.")
    pass_: Row | None = key(None, "What happens when the target is met.")
    fail: Row | None = key(None, "What happens when it is not.")
    clamp: Flag = key(False, "Whether a total past either end takes the row at that end.")
    overlap: Flag = key(False, "Whether rows are meant to share totals, so that all of them apply.")
    odds: Flag = key(True, "Whether to print its odds.")

    _short_forms = written_out(rolled_dice)

    @property
    def outcomes(self) -> tuple[Row, ...]:
        return (*self.rows, *self.each, *(row for row in (self.pass_, self.fail) if row))
