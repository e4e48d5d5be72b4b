"""How many of something to print."""

import re
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from kit import limits
from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.dice.totals import totals_of
from kit.findings import Code
from kit.model.keys.entry import Mistake
from kit.model.keys.values import read_line
from kit.names import fold
from kit.read.tree import Node, Text
from kit.read.yaml.line_fixes import retyped

ENOUGH = Fraction(95, 100)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


class Amount(NamedTuple):
    """Of dice, `number` is the most that are needed."""

    number: int
    per_player: bool = False
    dice: str = ""

    def total(self, players: int) -> int:
        return self.number * players if self.per_player else self.number


def read_count(node: Node) -> Amount:
    text = read_line(node)
    words, each = re.subn(r" (?:per|a|for each|for every) player$", "", fold(text))
    amount = words.removeprefix("enough for ")
    per_other = re.fullmatch(r"(\w+) (?:each|(?:per|for each) .+)", amount)
    dice = ""
    if amount in _NUMBERS:
        number = _NUMBERS.index(amount) + 1
    elif re.fullmatch("[0-9]+", amount):
        number = int(amount.lstrip("0")[:12] or 0)
    elif not per_other and (amount != words or re.search("d ?[0-9%]", amount)):
        dice = amount.upper()
        number = _enough(text, dice, Fraction(1) if amount == words else ENOUGH)
    else:
        edit = retyped(text, f"{text.split()[0]} per player") if per_other else None
        hint = "Write 6, or 4 per player, or enough for 3D6."
        raise Mistake(text.at, f"{text} is not a count", hint, edit=edit)
    if number > limits.COUNT:
        raise Mistake(text.at, f"{text} is too many", f"The most is {limits.COUNT:,}.", Code.LIMIT)
    return Amount(number, bool(each), dice)


def _enough(text: Text, dice: str, confidence: Fraction) -> int:
    try:
        return max(0, totals_of(read_dice(dice)).enough(confidence))
    except Unreadable as error:
        raise Mistake(text.at, error.message, error.hint, error.code) from None


Count = Annotated[Amount, PlainValidator(read_count)]
OptionalCount = Annotated[Amount | None, PlainValidator(read_count)]
ONE = Amount(1)
