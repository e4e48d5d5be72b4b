"""What the heading of a column says of it."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kit.dice.plain import normalise
from kit.tables import vocabulary
from kit.tables.mentions import Mention, mentions, plain_words

_LONGEST = 120
_SIDELESS = re.compile(r"^((?:roll )?[1-9]d)\b(?! ?[0-9%])")  # 2D is 2D6
_TIER_OR_CODE = re.compile("[TKZN][0-9]+")  # a die in some languages
_PERCENT_ROLL = re.compile(r"^% ?(?=roll|die|dice)|^(?:roll|dice|die) \(?%\)?$")


class Says(IntEnum):
    """Where a column has several lines of heading, the one that says most stands for them."""

    NOTHING = 0
    NUMBER = 1  # such as "Score" or "#", which may head rolls or any other numbers
    RESULT = 2
    OTHER = 3
    AMOUNT = 4  # such as "Level"
    DICE_WORD = 5
    ROLL = 6
    DICE = 7  # it names them


class Heading(NamedTuple):
    says: Says = Says.NOTHING
    dice: tuple[Mention, ...] = ()
    alone: bool = False  # it says nothing more than that
    amounts: bool = False  # it may head amounts all the same, as "Damage (d6)" does
    targets: bool = False  # such as "Roll needed"
    added: tuple[int, ...] = ()  # as in a `Mention`
    modified: bool = False  # something is added to the roll, but it does not say what

    @property
    def speaks_of_dice(self) -> bool:
        return self.says >= Says.DICE_WORD


@lru_cache(maxsize=16384)
def read_heading(text: str) -> Heading:
    if len(text) > _LONGEST:
        return Heading(Says.OTHER)
    words, sideless = _SIDELESS.subn(r"\g<1>6", _PERCENT_ROLL.sub("d100 ", plain_words(text)))
    if re.search(r"\bhit di(?:ce|e)\b", words):
        return Heading(Says.AMOUNT)
    dice = tuple(mentions(words))
    added = dice[-1].added if dice else ()
    rest = _without_dice(words, dice)
    may_be_no_die = (sideless and not added) or _TIER_OR_CODE.fullmatch(normalise(text))
    return Heading(
        says=Says.DICE if dice else _what_words_say(words),
        dice=dice,
        alone=not _other_words(rest) and not may_be_no_die,
        amounts=bool(vocabulary.AMOUNT.search(rest)),
        targets=bool(vocabulary.NEEDED.search(words)) or words.endswith((">=", "<=")),
        added=added,
        modified=not added and bool(vocabulary.MODIFIED.search(words) or "+" in rest),
    )


def _what_words_say(words: str) -> Says:
    if vocabulary.ROLL.search(words):
        return Says.ROLL
    if vocabulary.DICE.search(words):
        return Says.DICE_WORD
    if vocabulary.AMOUNT.search(words):
        return Says.AMOUNT
    if _other_words(words):
        return Says.OTHER
    if vocabulary.RESULT.search(words):
        return Says.RESULT
    return Says.NUMBER if words else Says.NOTHING


def _without_dice(words: str, dice: tuple[Mention, ...]) -> str:
    """Nor what is added to them."""
    for mention in reversed(dice):
        words = words[: mention.start] + ("" if mention.added else " " + words[mention.end :])
    return words


def _other_words(words: str) -> str:
    for known in vocabulary.OF_ROLLS:
        words = known.sub("", words)
    return re.sub(r"\W", "", words)
