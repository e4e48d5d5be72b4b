"""Reading dice: `2D6+D3`, `D6x10`, `D66`, `3D6 keep highest 2`, or a die with named faces."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kit import limits
from kit.dice.expression import Dice, Die, Pool, Sum
from kit.dice.plain import Unreadable, attempt, normalise
from kit.findings import Code
from kit.names import did_you_mean, fold

NamedDice = tuple[Die, ...]  # as a system pack gives them

NUMBER_WORDS = {word: str(n) for n, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(NUMBER_WORDS)})\b")
_END = "highest|lowest|higher|lower|high|low|best|worst"
_BEST_OF = re.compile(rf"(?:the )?({_END}) ?([0-9]*) of ([0-9]+ ?d[0-9]+)")
_TERM = re.compile(
    rf"""\ ?(?P<sign>[-+]?)\ ?(?:
        (?:(?P<before>[0-9]+)\ ?(?P<by>[x*])\ ?)?
        (?P<number>[0-9]*)\ ?[dw]\ ?(?P<die>[0-9]+|%|f)(?:s\b)?
        (?:,?\ ?\(?(?:
            (?P<letters>k[hl]?|d[hl])(?P<few>[0-9]*)(?![a-wyz])
          | (?P<verb>keep|take|pick|choose|use|drop|discard)(?:\ the)?
            (?:\ (?P<first>[0-9]+))?\ (?P<end>{_END})(?:\ (?P<last>[0-9]+))?
          | (?:with\ )?(?P<edge>advantage|disadvantage)
        )\)?)?
        (?:\ ?[x*]\ ?(?P<times>[0-9]+))?
      | (?P<flat>[0-9]+))""",
    re.VERBOSE,
)
_NOT_NAME = re.compile(r"^(the|an?|1|one) | (die|dice)$")
_BRACKETS = re.compile(r"\((.+)\) ?[x*] ?([0-9]+)")
_FORMS = "Write dice such as D6, 2D6+1, D6x10, D66 or 3D6 keep highest 2."


class DicePhrase(NamedTuple):
    """Dice as read from their words alone. They may yet prove to be the name of a pack's die."""

    text: str
    name: str
    notation: Dice | Unreadable | None

    def dice(self, named: NamedDice = ()) -> Dice:
        """Raises `Unreadable`. Ambiguous dice are read as several dice, with `otherwise` set."""
        for die in named:
            if self.name == _NOT_NAME.sub("", fold(die.name)):
                return die
        if isinstance(self.notation, Unreadable):
            raise self.notation.with_traceback(None)
        if not self.notation:
            names = [die.name for die in named]
            known = f" The system pack has: {', '.join(names)}." if names else ""
            hint = did_you_mean(self.name, names, _FORMS + known)
            raise Unreadable(Code.BAD_DICE, f'"{self.text}" cannot be read as dice', hint)
        return self.notation


@lru_cache(maxsize=4096)
def dice_phrase(text: str) -> DicePhrase:
    return DicePhrase(text, _bare(text[:200]), attempt(_notation, text))


def read_dice(text: str, named: NamedDice = ()) -> Dice:
    """Raises `Unreadable`."""
    return dice_phrase(text).dice(named)


def named_die(name: str, faces: Sequence[str]) -> Die:
    totals = tuple(int(face) if re.fullmatch(r"[-+]?[0-9]{1,9}", face) else str(face) for face in faces)
    return Die(str(name), sorted(total for total in totals if isinstance(total, int)), totals)


def _bare(text: str) -> str:
    return _NOT_NAME.sub("", fold(normalise(text)))


def _notation(text: str) -> Dice | None:
    if len(text) > 200:
        raise Unreadable(Code.LIMIT, "These dice are longer than 200 characters", _FORMS)
    words = _NUMBER_WORD.sub(lambda word: NUMBER_WORDS[word[1]], _bare(text))
    words = fold(_BEST_OF.sub(r"\3 keep \1 \2", re.sub(r"(?<=[0-9]),(?=000)", "", words)))
    if re.search("[0-9]{10}", words):
        raise Unreadable(Code.LIMIT, f"{text} holds too large a number", "The most is nine digits.")
    inner = _BRACKETS.fullmatch(words)
    return _sum(inner[1], int(inner[2]), text) if inner else _sum(words, 1, text)


def _sum(words: str, scale: int, text: str) -> Dice | None:
    terms, others, plus, position = [], [], 0, 0
    while position < len(words):
        found = _TERM.match(words, position)
        if not found or (position and not found["sign"]):
            return None
        position, times = found.end(), -scale if found["sign"] == "-" else scale
        if found["flat"]:
            plus += times * int(found["flat"])
            continue
        pool, before = _pool(found, text), int(found["before"] or 1)
        times *= int(found["times"] or 1)
        several = found["by"] == "x" and not pool.keep and 0 < before * pool.number <= limits.DICE
        terms.append((Pool(pool.number * before, pool.die), times) if several else (pool, times * before))
        others.append((pool, times * before))
    if not terms or not all(times for _, times in terms):
        return None
    return Sum(tuple(terms), plus, Sum(tuple(others), plus) if others != terms else None)


def _die(sides: str) -> Die:
    if sides == "F":
        return Die("DF", (-1, 0, 1))
    if re.fullmatch("[3468]{2,3}", sides):
        throws = product(*("12345678"[: int(digit)] for digit in sides))
        return Die(f"D{sides}", [int("".join(digits)) for digits in throws])
    return Die(f"D{sides}", range(1, int(sides) + 1))


def _pool(found: re.Match[str], text: str) -> Pool:
    die = {"%": "100", "00": "100", "f": "F"}.get(found["die"]) or str(int(found["die"]))
    number = int(found["number"] or 1)
    if die in ("0", "1"):
        raise Unreadable(
            Code.BAD_DICE, f"{text} has a die with fewer than two sides", "Did you mean D6 or D10?"
        )
    if not number:
        raise Unreadable(Code.BAD_DICE, f"{text} rolls no dice", f"Write D{die} for one die.")
    if found["edge"]:
        number, keep, high = 2, 1, found["edge"] == "advantage"
    elif how := found["letters"] or found["verb"]:
        keep = int(found["few"] or found["first"] or found["last"] or 1)
        high = not (found["end"] or how[-1]).startswith(("l", "w"))
        if how.startswith("d"):
            keep, high = number - keep, not high
        if not 0 < keep <= number:
            hint = f"Keep from 1 to {number} of the dice."
            raise Unreadable(Code.BAD_DICE, f"{text} keeps no dice, or more than it rolls", hint)
    else:
        keep, high = number, True
    return Pool(number, _die(die), 0 if keep == number else keep if high else -keep)
