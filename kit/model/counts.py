"""How many of something to print."""

import re
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from kit import limits
from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.dice.totals import totals_of
from kit.findings import Code, Edit
from kit.model.keys.entry import Mistake
from kit.model.keys.values import read_line
from kit.names import fold
from kit.read.tree import Node, Text
from kit.read.yaml.line_fixes import retyped

ENOUGH = Fraction(95, 100)
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"


class Amount(NamedTuple):
    number: int
    per_player: bool = False

    def total(self, players: int) -> int:
        return self.number * players if self.per_player else self.number


def read_count(text: str) -> tuple[str, bool]:
    """Its number in figures, or its dice; and whether that is for each player."""
    amount, each = re.subn(r" (?:per|a|for each|for every) player$", "", fold(text))
    words = _NUMBERS.split()
    return str(words.index(amount) + 1) if amount in words else amount, bool(each)


def as_per_player(text: Text) -> Edit | None:
    """The remedy where a count is for each of something other than players."""
    found = re.fullmatch(r"(\w+) (?:each|(?:per|for each) .+)", text)
    return retyped(text, f"{found[1]} per player") if found else None


def _count(node: Node) -> Amount:
    text = read_line(node)
    amount, each = read_count(text)
    found = re.fullmatch(r"(enough for )?(.+)", amount)
    if not found or not (found[1] or re.fullmatch(r"[0-9]+|[0-9 x×*]*d[0-9%].*", found[2])):
        hint = "Write 6, or 4 per player, or enough for 3D6."
        raise Mistake(text.at, f"{text} is not a count", hint, edit=as_per_player(text))
    if re.fullmatch("[0-9]+", found[2]):
        number = int(found[2].lstrip("0")[:12] or 0)
    else:
        number = _enough(text, found[2].upper(), ENOUGH if found[1] else Fraction(1))
    if number > limits.COUNT:
        raise Mistake(text.at, f"{text} is too many", f"The most is {limits.COUNT:,}.", Code.LIMIT)
    return Amount(number, each)


def _enough(text: Text, dice: str, confidence: Fraction) -> int:
    try:
        return max(0, totals_of(read_dice(dice)).enough(confidence))
    except Unreadable as error:
        raise Mistake(text.at, error.message, error.hint, error.code) from None


Count = Annotated[Amount, PlainValidator(_count)]
ONE = Amount(1)
