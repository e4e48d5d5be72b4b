"""Odds asked for on the command line: `2D6+3`, `2D6 >= 9`, `D6 4+`, `2D6 > D12`."""

import re
from fractions import Fraction
from typing import NamedTuple

from kit.dice.arithmetic import Versus
from kit.dice.chances.table import RollTable, chances
from kit.dice.chances.totals import totals_of
from kit.dice.expression import Dice
from kit.dice.notation import NamedDice, dice_phrase, read_dice
from kit.dice.plain import Unreadable, normalise
from kit.dice.rolls import FORMS, roll_phrase
from kit.findings import Code

_COMPARED = re.compile(r"(.+?) ?(>=|=>|<=|=<|==|!=|≠|>|<|=) ?([^<>=]+)")
_WANTS_FACES = re.compile(r"(?:cs|[0-9]r[ro]?|[0-9]xo?|\b(?:count|reroll|explode|on))$", re.IGNORECASE)
_POOL = r"([2-9]|[1-9][0-9]+) ?d([0-9]+)"


class OddsAnswer(NamedTuple):
    typed: str  # its dice
    dice: Dice
    asked: str = ""  # the whole question, where it has a condition
    table: RollTable | None = None  # whose one row is the condition
    negated: bool = False

    def chance_with(self, modifier: int) -> Fraction:
        assert self.table
        [chance] = chances(self.table, modifier)
        return 1 - chance if self.negated else chance

    @property
    def chance(self) -> Fraction:
        return self.chance_with(0)


def answer(question: str, named: NamedDice = ()) -> OddsAnswer:
    """Raises `Unreadable`."""
    words = normalise(re.sub(r"<(?=[^\W\d])", "< ", question))
    compared = _COMPARED.fullmatch(words)
    if compared and not _WANTS_FACES.search(compared[1]) and not _explodes_on(words):
        typed, sign, roll = compared.groups()
        dice = read_dice(typed, named)
        asked = f"{dice} {sign} {roll}"
        if not dice.faces and _is_rolled(roll):
            dice, roll = Versus(dice, read_dice(roll, named)), "0"
        return _meeting(typed, dice, asked, sign, roll)
    try:
        totals_of(dice := read_dice(words, named))
    except Unreadable as error:
        target = re.fullmatch(r"(.*?\S) ([0-9]+[-+0-9]*(?: or \w+)?)", words)
        if error.code == Code.LIMIT or not target or _WANTS_FACES.search(target[1]):
            raise
        return _meeting(target[1], read_dice(target[1], named), words, "=", target[2])
    return OddsAnswer(words, dice)


def other_meaning(question: str) -> str:
    """Where a roller or another game would read it differently: how it is read, and the other form."""
    words = normalise(question).lower()
    if (pool := re.fullmatch(rf"{_POOL}([<>])=?([0-9]+)", words)) and int(pool[4]) <= int(pool[2]):
        hits = f"{pool[4]}+" if pool[3] == ">" else f"{pool[4]} or less"
        other = f"{pool[1]}D{pool[2]} count {hits}"
        return f'This compares the sum of the dice. To count successes, as Roll20 does, ask for "{other}".'
    if (times := re.fullmatch(r"([0-9]*)d([0-9]+)x([0-9]+)", words)) and int(times[3]) <= int(times[2]):
        other = f"{times[1]}D{times[2]} explode {times[3]}"
        return f'This multiplies by {times[3]}. For dice that explode, as in Foundry, ask for "{other}".'
    if (kept := re.fullmatch(r"(10|[2-9])k(10|[2-9])", words)) and int(kept[2]) <= int(kept[1]):
        other = f"{kept[1]}D10! keep highest {kept[2]}"
        return f'This reads k as a die with {kept[2]} sides. To roll and keep, ask for "{other}".'
    if re.fullmatch(r"[0-9]*d[0-9]+!!?>=?[0-9]+", words) and _explodes_on(words):
        return f'These faces explode, as in Roll20. For a target, ask for "{words.replace(">", " >")}".'
    return ""


def _explodes_on(words: str) -> bool:
    """`D6!>5` says which faces explode, but `D6!>7` can only be a target."""
    found = re.fullmatch(r"[0-9]*d([0-9]+)!!?>=?([0-9]+)", words, re.IGNORECASE)
    return bool(found and 1 < int(found[2]) <= int(found[1]))


def _is_rolled(text: str) -> bool:
    return isinstance(dice_phrase(text).notation, Dice) and bool(re.search(r"[^\W\d][0-9%]|[0-9][dD]", text))


def _meeting(typed: str, dice: Dice, asked: str, sign: str, text: str) -> OddsAnswer:
    negated = sign in ("!=", "≠")
    table = RollTable(dice, (roll_phrase(text if negated or sign in ("=", "==") else sign + text),))
    totals_of(dice)
    if table.unread or table.rolls[0].kind == "blank":
        raise Unreadable(Code.BAD_ROLL, f'"{text}" is not something that {dice} can give', FORMS)
    return OddsAnswer(typed, dice, asked, table, negated)
