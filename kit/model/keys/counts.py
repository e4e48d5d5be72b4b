"""How many of something to print."""

import re
from fractions import Fraction
from typing import Annotated, NamedTuple

from kit import limits
from kit.dice.chances.totals import totals_of
from kit.dice.notation import DIE_LETTERS, read_dice
from kit.dice.plain import Unreadable
from kit.findings import Code
from kit.model.keys.entry import Mistake
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import read_line
from kit.names import fold
from kit.read.tree import Node, Text
from kit.read.yaml.line_fixes import retyped

ENOUGH = Fraction(95, 100)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER = "|".join(("[0-9]+", *_NUMBERS))
_PER = r"(?P<amount>.+?) (?:per|a(?= player$)|for (?:each|every)) (?:player of )?(?P<per>.+?)(?: player)?"


class Amount(NamedTuple):
    """Of a range or dice, `number` is the most that are needed. `per` is player, side or a side's name."""

    number: int
    per: str = ""
    least: int | None = None  # of a range
    dice: str = ""

    @property
    def per_player(self) -> bool:
        return self.per == "player"

    @property
    def is_fixed(self) -> bool:
        return self.least is None and not self.dice

    def total(self, heads: int) -> int:
        """`heads` is how many there are of what it is counted for."""
        return self.number * heads if self.per else self.number


def read_count(node: Node) -> Amount:
    text = read_line(node)
    found = re.fullmatch(_PER, text, re.IGNORECASE) if len(text) <= limits.PHRASE else None
    amount = _read_amount(found["amount"] if found else text, text)
    if amount.number > limits.COUNT:
        raise Mistake(text.at, f"{text} is too many", f"The most is {limits.COUNT:,}.", Code.LIMIT)
    if not found:
        return amount
    per = text.part(*found.span("per"))
    return amount._replace(per=fold(per) if fold(per) in ("player", "side") else per)


def _read_amount(typed: str, text: Text) -> Amount:
    words = fold(typed)
    if re.fullmatch(_NUMBER, words):
        return Amount(_number(words))
    if found := re.fullmatch(rf"(?:up to|at most) ({_NUMBER})", words):
        return Amount(_number(found[1]), least=0)
    if found := re.fullmatch(rf"(?:between )?({_NUMBER})(?: ?[-‐‑‒–—−] ?| to | or | and )({_NUMBER})", words):
        least, most = map(_number, found.groups())
        if least > most:
            edit = retyped(text, text.replace(found[0], f"{most}-{least}"))
            raise Mistake(text.at, f"{text} runs backwards", "Put the smaller number first.", edit=edit)
        return Amount(most, least=least)
    if words.startswith("enough for "):
        dice = typed.split(maxsplit=2)[2]
        return Amount(_enough(text, dice, ENOUGH), dice=dice)
    each = re.fullmatch(r"(\S+) each", typed)
    if not each and re.search(rf"[{DIE_LETTERS}] ?[0-9%]|[0-9]d\b", words):
        return Amount(_enough(text, typed, Fraction(1)), dice=typed)
    edit = retyped(text, f"{each[1]} per player") if each else None
    raise Mistake(
        text.at, f"{text} is not a count", "Write 6, 3-6, 4 per player, or enough for 3D6.", edit=edit
    )


def _number(word: str) -> int:
    return _NUMBERS.index(word) + 1 if word in _NUMBERS else int(word.lstrip("0")[:12] or 0)


def _enough(text: Text, dice: str, confidence: Fraction) -> int:
    try:
        return max(0, totals_of(read_dice(dice)).enough(confidence))
    except Unreadable as error:
        raise Mistake(text.at, error.message, error.hint, error.code) from None


Count = Annotated[Amount, ReadBy(read_count)]
OptionalCount = Annotated[Amount | None, ReadBy(read_count)]
ONE = Amount(1)
