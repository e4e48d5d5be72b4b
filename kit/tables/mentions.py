"""Finding the dice that a piece of text names."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kit.dice.notation import DIE_LETTERS, DicePhrase, dice_phrase, read_dice
from kit.dice.plain import Unreadable, attempt, normalise
from kit.names import fold

_APART = "0-9a-zà-ÿа-я"  # Chinese and Japanese put no space round a die
_SIDES = "00|%|[2-9][0-9]*|1[0-9]+"
_DIE = re.compile(
    rf"(?<![{_APART}])(?:([0-9]+) ?(?=d))?((?:[0-9]+[x*])?[0-9]*)(?:d[- ]?|[{DIE_LETTERS}])"
    rf"({_SIDES})(?![0-9])"
)
_NAMED = re.compile(
    rf"(?<![{_APART}])(?:(?:highest|lowest|best|worst) (?:\w+ )?of )?[0-9x*]*d(?:{_SIDES}|f\b)"
)
# Notation goes on with a sign, or a word such as "keep". This spares the parser most prose.
_MORE_NOTATION = re.compile(
    r"(?:[^\s.,:;|/)]|,? \(?(?=[-+x*]|keep|take|drop|count|re-?roll|explod|vs|with))[^.:;|]*"
)
_WORD_END = re.compile(rf"(?<=[^ (,-])(?![{_APART}])")
_ADDED = re.compile(
    r"\)? ?(?:(?P<either>\+ ?/? ?-|±)|(?P<up>\+|plus\b)|-(?! )|- (?=\w{1,3}\W*$|mod)|minus\b) ?[(\[]?[^\W\d]"
)
# A die's sides may also be typed as an entity, or as a sign such as a circled digit.
_TRACE_OF_SIDES = re.compile(r"[\d%&\u2460-\u2793]")
_LONGEST = 48


class Mention(NamedTuple):
    phrase: DicePhrase
    start: int
    end: int
    added: tuple[int, ...] = ()  # the ways, up or down, that something added can move the total: `D6+Rep`


def may_name_dice(text: str) -> bool:
    """A quick first look, which spares most prose the search for dice."""
    lower = text.lower()
    return "df" in lower or "percentile" in lower or bool(_TRACE_OF_SIDES.search(text))


def plain_words(text: str) -> str:
    """In lower case, without markup or links' addresses, and with every die spelt as `2d6`."""
    text = re.sub(r"\]\([^()]*\)|\\\w+\{[^{}]*\}|dice: ?|(?<=[^\W_])_(?=[^\W_])", " ", text)
    words = re.sub(r"(?<=[0-9]),(?=000)", "", fold(normalise(text)))
    words = re.sub(r"\((highest|lowest)( die)?\)", r"keep \1", words)
    words = re.sub(r"\bpercentiles?\b", "d100", words)
    return _DIE.sub(r"\1\2d\3", words)


def mentions(words: str) -> Iterator[Mention]:
    """Each is the longest stretch round a die that can be read as dice."""
    position = 0
    while die := _NAMED.search(words, position):
        more = _MORE_NOTATION.match(words, die.end(), die.end() + _LONGEST)
        text = _longest_dice(die[0], more[0] if more else "")
        position = die.start() + len(text)
        yield Mention(_phrase(text), die.start(), position, _added(words, position))


def bare_dice(words: str) -> list[DicePhrase]:
    """Without what is added to them or kept of them. This is quick enough for a whole page."""
    return [_phrase(name) for name in dict.fromkeys(_NAMED.findall(words))]


def _phrase(text: str) -> DicePhrase:
    return dice_phrase(text.upper().replace("X", "x"))


@lru_cache(maxsize=4096)
def _longest_dice(die: str, more: str) -> str:
    for end in reversed([end.start() for end in _WORD_END.finditer(more)]):
        if not isinstance(attempt(read_dice, die + more[:end]), Unreadable):
            return die + more[:end]
    return die


def _added(words: str, position: int) -> tuple[int, ...]:
    added = _ADDED.match(words, position)
    if not added:
        return ()
    if added["either"]:
        return 1, -1
    return (1,) if added["up"] else (-1,)
