"""Dice charts."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated

from pydantic import BeforeValidator

from kit import limits
from kit.dice.modifiers import Effect, Often, read_cap, read_modifier
from kit.dice.plain import Unreadable
from kit.findings import Code, Finding
from kit.model.keys.dice import NO_DICE, NO_NEED, NO_ROLL, DiceText, Need, RollText
from kit.model.keys.entry import Entry, Keyed, key
from kit.model.keys.short_forms import rolled_dice, written_out
from kit.model.keys.values import (
    Flag,
    Icon,
    Line,
    Listed,
    Prose,
    Sentence,
    Words,
    list_items,
    read_line,
    whole,
)
from kit.model.things import Thing
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node


class Modifier(Entry):
    short = "text"

    text: Sentence = key(BLANK, "The short form: `+1 if he is wounded`, `+1 per search, up to +3`.")
    add: Line = key(BLANK, "What it adds, such as +1 or -2.")
    if_: Sentence = key(BLANK, "It applies once, when this holds.")
    per: Sentence = key(BLANK, "It applies once for each of these.")
    max: Line = key(BLANK, "The most that it can add in all.")
    grows: Flag = key(False, "Whether it applies once more at each of the chart's `tries`.")
    from_: Line = key(BLANK, "A chart whose rolled row gives the amount, in its `column`.")
    column: Line = key(BLANK, "The column of that chart which holds the amount.")
    one_of: Listed["Modifier"] = key((), "Modifiers that exclude each other.")

    def condition(self, say: Callable[..., str] = str.format) -> str:
        """Its keys joined into words; by default, English ones."""
        per = self.per and say("per {thing}", thing=self.per)
        if_ = self.if_ and say("if {condition}", condition=self.if_)
        source = self.from_ and f"[[{self.from_}]]: {self.column}"
        return ", ".join(filter(None, [source, per, if_, self.text]))

    @cached_property
    def cap(self) -> int | None:
        return read_cap(self.max)

    @cached_property
    def effect(self) -> Effect | Finding | None:
        """What it adds, or why that cannot be read. None where a list or another chart gives it."""
        if fault := self._fault_in_keys():
            return fault
        if self.one_of or self.from_:
            return None
        often: Often | None = "repeats" if self.per or self.grows else "once" if self.if_ else None
        amount = f"+{self.add}" if self.add[:1].isdigit() else self.add
        try:
            return read_modifier(f"{amount} {self.condition()}".strip(), often, self.cap)
        except Unreadable as error:
            return error.finding((self.add or self.text or self).at)

    def _fault_in_keys(self) -> Finding | None:
        given = {word for word in self.keywords() if self.typed(word)}
        if self.one_of and len(given) > 1:
            message, hint = "`one of` cannot stand beside other keys", "Move them into the list."
        elif bool(self.from_) != bool(self.column):
            message, hint = "`from` and `column` go together", "Name a chart, and one of its columns."
        elif self.from_ and given & {"add", "per", "max", "grows"}:
            message = "With `from`, the column gives the amount, once"
            hint = "Keep only `from`, `column`, `if` and `text`."
        elif not (self.add or self.from_) and given & {"if", "per", "max"}:
            message, hint = "This modifier has no amount", "Add a line such as `add: +1`."
        elif self.max and (self.cap is None or not (self.per or self.grows)):
            return Finding(
                self.max.at, Code.SCHEMA, "`max` takes a number, and goes with `per`", "Write `max: +3`."
            )
        else:
            return None
        return Finding(self.at, Code.SCHEMA, message, hint)


# In a list, these make a row of keys. Any other word, such as `draw` or `pass`, may be a roll.
_OPEN_A_ROW = ("text", "card", "roll", "test", "icon", "dice")


def _rows(node: Node) -> list[Keyed]:
    """Rows under their rolls, with or without a dash in front; or a plain list, which has no rolls."""
    if isinstance(node, Map):
        return [Keyed(*pair) for pair in node.pairs]
    return [row for item in list_items(node) for row in _listed_row(item)]


def _listed_row(item: Node) -> list[Keyed]:
    if not isinstance(item, Map):
        return [Keyed(BLANK, read_line(item))]
    if any(keyword(word) in _OPEN_A_ROW for word, _ in item.pairs):
        return [Keyed(BLANK, item)]
    return [Keyed(*pair) for pair in item.pairs]


Rows = Annotated[tuple["Row", ...], BeforeValidator(_rows)]


class Row(Entry):
    """Its name is its roll, as typed; blank in a chart with no roll numbers."""

    short = "text"

    name: RollText = NO_ROLL
    text: Prose = key(BLANK, "The result, with | between columns.")
    card: Prose = key(BLANK, "Shorter wording for the card.")
    roll: Line = key(BLANK, "A chart to roll on next.")
    test: Line = key(BLANK, "A test of the system pack that the row calls for.")
    icon: Icon = key(BLANK, "A bundled icon.")
    draw: Line = key(BLANK, "A deck to draw a card from next.")
    dice: DiceText = key(NO_DICE, "Dice for a short roll inside the row, with `rows` or `need`.")
    rows: Rows = key((), "What each total of that roll gives.")
    need: Need = key(NO_NEED, "The target of that roll, such as 4+.")
    pass_: "Row | None" = key(None, "What happens when that target is met.")
    fail: "Row | None" = key(None, "What happens when it is not.")

    _short_forms = written_out(rolled_dice)

    @property
    def own_chart(self) -> "Chart | None":
        """The roll inside it, as a chart with no name."""
        if not (self.dice or self.rows or self.need or self.pass_ or self.fail):
            return None
        return Chart.model_construct(
            node=self.node, dice=self.dice, rows=self.rows, need=self.need, pass_=self.pass_, fail=self.fail
        )


class Chart(Thing):
    dice: DiceText = key(NO_DICE, "What to roll, such as 2D6, D66 or a named die.")
    modifiers: Listed[Modifier] = key((), "What is added to the roll.")
    columns: Words = key((), "Column headings, with | between them.")
    rows: Rows = key((), "One roll picks one row.")
    each: Rows = key((), "A checklist: one roll for every line.")
    need: Need = key(NO_NEED, "The target of a single roll, such as 10+; or a target for each situation.")
    pass_: Row | None = key(None, "What happens when the target is met.")
    fail: Row | None = key(None, "What happens when it is not.")
    clamp: Flag = key(False, "Whether a total past either end takes the row at that end.")
    overlap: Flag = key(False, "Whether rows are meant to share totals, so that all of them apply.")
    tries: Annotated[int, whole(1, limits.TRIES)] = key(
        0, "Prints the chance that each result has come up, for this many rolls."
    )
    odds: Flag = key(True, "Whether to print its odds.")

    _short_forms = written_out(rolled_dice)

    @property
    def outcomes(self) -> tuple[Row, ...]:
        return (*self.rows, *self.each, *(row for row in (self.pass_, self.fail) if row))

    @property
    def rolls(self) -> list[RollText]:
        """Its targets, or else the rolls of its rows."""
        return [need for _, need in self.need.meaning] or [row.name for row in self.rows or self.each]
