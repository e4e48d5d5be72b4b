"""What a cell holds, and what shape a column of cells has, before its dice are known."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kit.dice.notation import NUMBER_WORDS
from kit.dice.plain import Unreadable, normalise
from kit.dice.rolls import DATE_HINT, OPEN, RollPhrase, is_date, roll_phrase
from kit.findings import Code
from kit.read.tree import Text

_LONGEST_ROLL = 40
_LINK_ADDRESS = re.compile(r"(?<=\])\([^()]*\)|!(?=\[)|\\\w+\{[^{}]*\}")
_SPREADSHEET_WHOLE = re.compile(r"([0-9]+)[.,]0{1,2}")
_LABELLED = re.compile(
    r"([0-9][-0-9~, ]{0,30}?(?<=[0-9])[-+]?)(?:[:.)] ?| - | \(| )[\"“«\[]?[^\W\d] ?[^\W\d]"
)
_PLAIN_WORDS = re.compile(r"[A-Za-z][-A-Za-z'’,.!?]* [-A-Za-z'’,.!? ]*[A-Za-z][.!?]?")
_SERIAL_DATES = range(36_526, 60_000)  # how a spreadsheet stores the days of this century


class Holds(Enum):
    NOTHING = auto()
    WORDS = auto()
    ROLL = auto()
    SLIP = auto()  # what was meant for a roll, such as `4-6-` or a range turned into a date


class Cell(NamedTuple):
    text: Text
    holds: Holds
    phrase: RollPhrase
    labelled: bool  # words follow its roll, as in `1-3 Miss`
    span: tuple[int, int] | None  # its first, by which rows are put in order

    @property
    def is_numbered(self) -> bool:
        return self.holds is Holds.SLIP or self.span is not None


def read_cell(text: Text) -> Cell:
    return Cell(text, *_reading(text[:200]))


def is_numbered(text: Text) -> bool:
    """Most cells are a few plain words, which need not be read to know that they hold no number."""
    return not _PLAIN_WORDS.fullmatch(text) and read_cell(text).is_numbered


def is_roll(text: str) -> bool:
    return _reading(text[:200])[0] in (Holds.ROLL, Holds.SLIP)


@lru_cache(maxsize=65536)
def _reading(typed: str) -> tuple[Holds, RollPhrase, bool, tuple[int, int] | None]:
    holds, phrase, labelled = _contents(typed)
    span = phrase.roll.spans[0] if phrase.roll.ends else None
    if re.fullmatch("00+", phrase.text):  # 00 is 100, and comes last
        span = (10 ** len(phrase.text), 10 ** len(phrase.text))
    return holds, phrase, labelled, span


def _contents(typed: str) -> tuple[Holds, RollPhrase, bool]:
    blank = roll_phrase("")
    if len(typed) > _LONGEST_ROLL and not re.search(r"\d", typed[:_LONGEST_ROLL]):
        return Holds.WORDS, blank, False
    text = normalise(_LINK_ADDRESS.sub("", typed))
    if whole := _SPREADSHEET_WHOLE.fullmatch(text):
        text = whole[1]
    text = re.sub(r"^([1-9][0-9]-0)$", r"\g<1>0", text)  # 96-00, whose end was stored as a number
    text = NUMBER_WORDS.get(text.lower(), text)
    phrase = roll_phrase(text)
    if re.fullmatch("[0-9]{5}", text) and int(text) in _SERIAL_DATES:
        message = f"{text} is how a spreadsheet stores a date, which it has probably made of a range"
        return Holds.SLIP, RollPhrase(text, blank.roll, Unreadable(Code.BAD_ROLL, message, DATE_HINT)), False
    if is_date(text):
        return Holds.SLIP, phrase, False
    if not phrase.fault and not phrase.roll.words:
        return Holds.NOTHING if phrase.roll.kind == "blank" else Holds.ROLL, phrase, False
    if (label := _LABELLED.match(text.lstrip("["))) and not roll_phrase(label[1]).fault:
        return Holds.ROLL, roll_phrase(label[1]), True
    if phrase.fault and re.fullmatch(r"[0-9]+ ?[-~][-0-9+~, ]*", text):
        return Holds.SLIP, phrase, False
    return Holds.WORDS, blank, False


def spans_of(cells: Sequence[Cell]) -> list[tuple[int, int]]:
    return [span for cell in cells if (span := cell.span)]


def has_ranges(cells: Sequence[Cell]) -> bool:
    return any(low < high for low, high in spans_of(cells))


def is_open(cells: Sequence[Cell]) -> bool:
    return any(low == -OPEN or high == OPEN for low, high in spans_of(cells))


def is_open_both_ways(cells: Sequence[Cell]) -> bool:
    """Then, if it has no gap, it holds every total of any dice."""
    spans = spans_of(cells)
    return any(low == -OPEN for low, _ in spans) and any(high == OPEN for _, high in spans)


def in_order(cells: Sequence[Cell]) -> bool:
    """Nearly every roll is above the one before it, or nearly every one below."""
    steps = list(pairwise(spans_of(cells)))
    rising = sum(before < after for before, after in steps)
    falling = sum(before > after for before, after in steps)
    return max(rising, falling) >= len(steps) * 3 / 4


def are_targets(cells: Sequence[Cell]) -> bool:
    """Such as `4+`, `5+` and `Auto`, with perhaps a bare `6` for the hardest. Each is a roll of its own."""
    spans = [cell.phrase.roll.spans[0] for cell in cells if cell.phrase.roll.spans]
    mirrored = [(-high, -low) for low, high in spans]
    return (-OPEN, OPEN) in spans or _all_aim_high(spans) or _all_aim_high(mirrored)


def _all_aim_high(spans: list[tuple[int, int]]) -> bool:
    targets = [low for low, high in spans if high == OPEN]
    if len(targets) < 2:
        return False
    easiest, hardest = min(targets), max(targets)
    return all(low >= easiest and high >= hardest for low, high in spans)


def are_chances(cells: Sequence[Cell]) -> bool:
    """All start at one total or end at one, as `1`, `1-2` and `1-3` do."""
    spans = spans_of(cells)
    starts, ends = {low for low, _ in spans}, {high for _, high in spans}
    return has_ranges(cells) and 1 in (len(starts), len(ends))
