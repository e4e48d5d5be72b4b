"""Odds asked for on the command line: `2D6+3`, `2D6 >= 9`, `D6 4+`, `2D6 > D12`."""

import re
from fractions import Fraction
from typing import NamedTuple

from kit.dice.expression import Dice, Sum, Total
from kit.dice.notation import NamedDice, read_dice
from kit.dice.plain import Unreadable, normalise
from kit.dice.rolls import FORMS, read_roll
from kit.dice.totals import Totals, totals_of
from kit.findings import Code

_COMPARED = re.compile(r"(.+?) ?(>=|=>|<=|=<|==|!=|≠|>|<|=) ?(.+)")


class OddsAnswer(NamedTuple):
    dice: Dice
    totals: Totals
    asked: str = ""  # the whole question, where it has a condition
    held: frozenset[Total] = frozenset()  # the totals that meet it

    @property
    def chance(self) -> Fraction:
        return self.totals.chance(self.held)


def answer(question: str, named: NamedDice = ()) -> OddsAnswer:
    """Raises `Unreadable`."""
    words = normalise(question.replace("<", " < ").replace("< =", "<=").replace("= <", "<="))
    if compared := _COMPARED.fullmatch(words):
        dice, sign, roll = read_dice(compared[1], named), compared[2], compared[3]
        asked = f"{dice} {sign} {roll}"
        if re.search(r"[dD][0-9%]", roll):  # an opposed roll is the difference, compared with nothing
            dice, roll = _less(dice, read_dice(roll)), "0"
        return _meeting(dice, asked, sign, roll)
    try:
        dice = read_dice(words, named)
    except Unreadable as error:
        first, _, roll = words.partition(" ")
        if error.code == Code.LIMIT or not re.match(r"[0-9]", roll):
            raise
        return _meeting(read_dice(first, named), words, "=", roll)
    return OddsAnswer(dice, totals_of(dice))


def _less(dice: Dice, other: Dice) -> Dice:
    if not (isinstance(dice, Sum) and isinstance(other, Sum)):
        raise Unreadable(Code.BAD_DICE, f"The {dice} die cannot be compared with other dice", "Name a face.")
    return Sum((*dice.terms, *((term, -times) for term, times in other.terms)), dice.plus - other.plus)


def _meeting(dice: Dice, asked: str, sign: str, text: str) -> OddsAnswer:
    totals = totals_of(dice)
    roll = read_roll(text if sign in ("=", "==", "!=", "≠") else sign + text)
    held = frozenset(roll.held(totals.numbers, totals.words))
    if not (held or roll.spans):
        raise Unreadable(Code.BAD_ROLL, f'"{text}" is not something that {dice} can give', FORMS)
    return OddsAnswer(dice, totals, asked, frozenset(totals.ways) - held if sign in ("!=", "≠") else held)
