"""Play aids: tracks, tick boxes, ledgers, and the turn track."""

import re
from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple, Self, cast

from pydantic import model_validator

from kit import limits
from kit.dice.expression import Sum
from kit.dice.notation import DicePhrase, dice_phrase
from kit.dice.rolls import Roll, roll_phrase
from kit.findings import Code
from kit.model.keys.counts import ONE, Amount, Count, read_count
from kit.model.keys.dice import NO_DICE, parsed_by
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.reader import ReadBy
from kit.model.keys.short_forms import as_keys, written_out
from kit.model.keys.values import Flag, Icon, Line, Notes, Prose, list_items, read_line, read_words, whole
from kit.model.secrets import Concealable
from kit.model.things import Pictured
from kit.names import fold
from kit.read.tree import BLANK, Map, Node, Parsed, Text, entries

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


class Space(Concealable):
    """A space of a track, or an event of the turn track. Its name is its label, or its numbers as typed."""

    short = "text"
    shares_secret = False

    name: Annotated[Parsed[Timing], parsed_by(_timing)] = Parsed(BLANK, "in order")
    text: Prose = key(BLANK, "What happens there.")
    roll: Line = key(BLANK, "A chart to roll on.")
    draw: Line = key(BLANK, "A deck to draw a card from.")
    icon: Icon = key(BLANK, "A bundled icon.")

    @property
    def happens(self) -> bool:
        return bool(self.text or self.roll or self.draw)


class Heading(NamedTuple):
    """What a row or a column stands for: so many `boxes`, or `several` that are alike."""

    boxes: int = 0
    several: Amount | None = None


def _headings(node: Node) -> tuple[Parsed[Heading], ...]:
    words = read_words(node)
    return tuple(Parsed(word, Heading(several=_count_in(word, alone=len(words) == 1))) for word in words)


def _count_in(word: Text, alone: bool) -> Amount | None:
    """Among other headings, a number or "2 per turn" is a heading too."""
    if each := re.fullmatch(r"(?:each|every|per) (player|side)", fold(word)):
        return read_count(Text(f"1 per {each[1]}").standing_for(word))
    counted = re.fullmatch(r"(?:\d+|one|two|three) (?:per|for each|for every) (.+)|\d+", fold(word))
    return read_count(word) if counted and (alone or counted[1] in ("player", "side")) else None


def _rows(node: Node) -> tuple[Parsed[Heading], ...]:
    if not any(isinstance(item, Map) for item in list_items(node)):
        return _headings(node)
    return tuple(
        Parsed(name, Heading(_read_boxes(boxes) if boxes else 0, _count_in(name, alone=False)))
        for name, boxes in entries(node)
    )


def _read_boxes(node: Node) -> int:
    text = read_line(node)
    number = Text(re.sub(r"(?i) box(?:es)?$", "", text)).standing_for(text)
    return cast(Callable[[Node], int], _BOXES.func)(number)


_BOXES = whole(1, limits.SPACES)
Headings = Annotated[tuple[Parsed[Heading], ...], ReadBy(_headings)]
RowHeadings = Annotated[tuple[Parsed[Heading], ...], ReadBy(_rows)]


class Track(Pictured):
    text: Prose = key(BLANK, "How to use it.")
    side: Line = key(BLANK, "The side that it belongs to.")
    from_: Annotated[int, whole(-10_000, 10_000)] = key(0, "A track's first space.")
    to: Annotated[int | None, whole(-10_000, 10_000)] = key(None, "A track's last space.")
    by: Annotated[int, whole(1, 10_000)] = key(1, "The step from one space to the next.")
    start: Line = key(BLANK, "The space where the marker starts.")
    odds: Line = key(BLANK, "A chart with a target; each space shows its chance with that modifier.")
    spaces: Notes[Space] = key((), "Named spaces; or with `to`, what happens on some of the numbers.")
    boxes: Annotated[int, _BOXES] = key(0, "How many boxes to tick.")
    columns: Headings = key((), "A ledger's headings, with | between them.")
    lines: Annotated[int, whole(1, limits.SPACES)] = key(6, "How many lines a ledger has.")
    numbered: Flag = key(False, "Whether a ledger's first column counts its lines.")
    rows: RowHeadings = key((), "Names for a ledger's lines; or rows of boxes, each with its own number.")
    copies: Count = key(ONE, "How many to print: 2, or 1 per player.")

    _short_forms = written_out(_run)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        kinds = sum(map(bool, (self.to is not None or self.spaces, self.has_boxes, self.columns)))
        if kinds != 1:
            message = (
                f'"{self.name}" is more than one kind of aid' if kinds else f'"{self.name}" has no spaces'
            )
            hint = (
                "Give a track `to` or `spaces`, tick boxes `boxes`, or a ledger `columns`: one of the three."
            )
            raise Mistake(self.at, message, hint)
        kind = "tick boxes" if self.has_boxes else "a ledger" if self.columns else "a track"
        for word, uses in _ONLY_FOR.items():
            if self.typed(word) and kind not in uses:
                message = f'`{word}` is for {" or ".join(uses)}, and "{self.name}" is {kind}'
                hint = "Name each row under `rows`." if self.boxes and word == "lines" else "Delete it."
                raise Mistake(self.place(word), message, hint)
        if self.has_boxes and not self.boxes:
            for row in (row for row in self.rows if not row.meaning.boxes):
                hint = f"Write `{row}: 6`, or give all its rows a number with `boxes`."
                raise Mistake(row.at, f'"{row}" has no number of boxes', hint)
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
    def has_boxes(self) -> bool:
        return bool(self.boxes) or any(row.meaning.boxes for row in self.rows)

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
