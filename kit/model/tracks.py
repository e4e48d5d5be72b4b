"""Play aids: tracks, tick boxes, ledgers, and the turn track."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import model_validator

from kit import limits
from kit.dice.expression import Sum
from kit.dice.notation import DicePhrase, dice_phrase
from kit.dice.rolls import Roll, roll_phrase
from kit.findings import Code
from kit.model.counts import ONE, Count
from kit.model.dice_keys import NO_DICE, parsed_by
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.short_forms import as_keys, written_out
from kit.model.keys.values import Flag, Icon, Line, Notes, Prose, Words, whole
from kit.model.things import Pictured
from kit.names import fold
from kit.read.tree import BLANK, Map, Node, Parsed, Text

_RUN = re.compile(
    r"(?:from )?(?P<from>[-+−]?\d+) ?(?:[-‐‑‒–—−]|to) ?(?P<to>[-+−]?\d+)|(?P<boxes>\d+) boxes", re.IGNORECASE
)
_EVERY = re.compile(r"(?:every|each)(?: ([1-9][0-9]{0,3})(?:nd|rd|th)?)?")
_ONLY_FOR = {
    "rows": ("a ledger", "tick boxes"),
    **dict.fromkeys(("from", "by"), ("a track",)),
    **dict.fromkeys(("lines", "numbered"), ("a ledger",)),
}


def _run(_: Text, body: Node) -> Node:
    found = _RUN.fullmatch(body) if isinstance(body, Text) else None
    return Map.of(as_keys(body, found), body) if isinstance(body, Text) and found else body


class Every(NamedTuple):
    step: int


# The spaces that an event falls on. A label names none.
Timing = Every | Roll | Literal["first", "last", "in order", "label"]


def _timing(text: str) -> Timing:
    words = re.sub(r"^(?:turns?|rounds?) | (?:turns?|rounds?)$", "", fold(text))
    if every := _EVERY.fullmatch(words):
        return Every(int(every[1] or 1))
    roll = roll_phrase(words).roll
    named: dict[str, Timing] = {"first": "first", "last": "last", "": "in order"}
    return named.get(words, "label" if roll.words or roll.kind in ("blank", "otherwise") else roll)


def _limit(text: str) -> DicePhrase:
    words = re.sub(r" (?:turns?|rounds?)$", "", fold(text))
    fixed = re.fullmatch("[0-9]{1,9}", words)
    return DicePhrase(words, "", Sum((), int(words))) if fixed else dice_phrase(words)


class Space(Entry):
    """A space of a track, or an event of the turn track. Its name is its label, or its numbers as typed."""

    short = "text"

    name: Annotated[Parsed[Timing], parsed_by(_timing)] = Parsed(BLANK, "in order")
    text: Prose = key(BLANK, "What happens there.")
    roll: Line = key(BLANK, "A chart to roll on.")
    draw: Line = key(BLANK, "A deck to draw a card from.")
    icon: Icon = key(BLANK, "A bundled icon.")

    @property
    def happens(self) -> bool:
        return bool(self.text or self.roll or self.draw)


class Track(Pictured):
    text: Prose = key(BLANK, "How to use it.")
    from_: Annotated[int, whole(-10_000, 10_000)] = key(0, "A track's first space.")
    to: Annotated[int | None, whole(-10_000, 10_000)] = key(None, "A track's last space.")
    by: Annotated[int, whole(1, 10_000)] = key(1, "The step from one space to the next.")
    start: Line = key(BLANK, "The space where the marker starts.")
    odds: Line = key(BLANK, "A chart with a target; each space shows its chance with that modifier.")
    spaces: Notes[Space] = key((), "Named spaces; or with `to`, what happens on some of the numbers.")
    boxes: Annotated[int, whole(1, limits.SPACES)] = key(0, "How many boxes to tick.")
    columns: Words = key((), "A ledger's headings, with | between them.")
    lines: Annotated[int, whole(1, limits.SPACES)] = key(6, "How many lines a ledger has.")
    numbered: Flag = key(False, "Whether a ledger's first column counts its lines.")
    rows: Words = key((), "Names for a ledger's lines, or for several rows of boxes.")
    copies: Count = key(ONE, "How many to print: 2, or 1 per player.")

    _short_forms = written_out(_run)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        kinds = sum(map(bool, (self.to is not None or self.spaces, self.boxes, self.columns)))
        if kinds != 1:
            message = (
                f'"{self.name}" is more than one kind of aid' if kinds else f'"{self.name}" has no spaces'
            )
            hint = (
                "Give a track `to` or `spaces`, tick boxes `boxes`, or a ledger `columns`: one of the three."
            )
            raise Mistake(self.at, message, hint)
        kind = "tick boxes" if self.boxes else "a ledger" if self.columns else "a track"
        for word, uses in _ONLY_FOR.items():
            if self.typed(word) and kind not in uses:
                message = f'`{word}` is for {" or ".join(uses)}, and "{self.name}" is {kind}'
                hint = "Name each row under `rows`." if self.boxes and word == "lines" else "Delete it."
                raise Mistake(self.place(word), message, hint)
        if self.odds and self.to is None:
            raise Mistake(self.place("odds"), "Odds need numbered spaces", "Add `from: 0` and `to: 10`.")
        if max(len(self.numbers), len(self.spaces), len(self.rows)) > limits.SPACES:
            hint = f"The most is {limits.SPACES}. Count in larger steps, with `by`."
            raise Mistake(self.place("to"), f'"{self.name}" has too many spaces', hint, Code.LIMIT)
        if len(self.columns) > limits.LEDGER_COLUMNS:
            hint = f"The most is {limits.LEDGER_COLUMNS}. Make two ledgers of it."
            raise Mistake(self.place("columns"), f'"{self.name}" has too many columns', hint, Code.LIMIT)
        return self

    @property
    def numbers(self) -> tuple[int, ...]:
        """Its numbered spaces, which may count down. The last is always `to`."""
        if self.to is None:
            return ()
        return (*range(self.from_, self.to, self.by if self.to > self.from_ else -self.by), self.to)

    @property
    def labels(self) -> list[str]:
        return [str(number) for number in self.numbers] or [space.name or space.text for space in self.spaces]

    @property
    def first(self) -> int | None:
        """Where the marker starts, counting spaces from 0."""
        start = fold(self.start).removeprefix("+")
        return next((at for at, label in enumerate(self.labels) if start and fold(label) == start), None)


TurnLimit = Annotated[Parsed[DicePhrase], parsed_by(_limit)]


class Turns(Entry):
    short = "limit"

    limit: TurnLimit = key(NO_DICE, "How many turns the game lasts: 8, or a roll such as D6+2.")
    called: Line = key(BLANK, "The game's word for a turn, such as Round.")
    text: Prose = key(BLANK, "How to use the track, and what happens when time is up.")
    events: Notes[Space] = key((), "What happens, under its turns: 3, 4-6, 5+, every 2 or last.")
