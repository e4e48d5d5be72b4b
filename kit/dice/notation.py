"""Reading dice: `2D6+D3`, `D6x10`, `D66`, `3D6 keep highest 2`, or a die with named faces."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kit import limits
from kit.dice.plain import Unreadable, normalise
from kit.findings import Code
from kit.names import did_you_mean, fold

Total = int | str
# Each die's name and its faces, as a system pack gives them.
NamedDice = tuple[tuple[str, tuple[str, ...]], ...]


class Term(NamedTuple):
    """Dice of one kind, added up. `keep` is how many of the highest count or, below zero, of the lowest."""

    number: int
    die: str
    keep: int = 0
    times: int = 1

    @property
    def faces(self) -> Sequence[int]:
        if self.die == "F":
            return (-1, 0, 1)
        if re.fullmatch("[3468]{2,3}", self.die):
            return [int("".join(digits)) for digits in product(*("12345678"[: int(n)] for n in self.die))]
        return range(1, int(self.die) + 1)

    def __str__(self) -> str:
        keep = f" keep {'highest' if self.keep > 0 else 'lowest'} {abs(self.keep)}" if self.keep else ""
        times = f"×{abs(self.times)}" if abs(self.times) != 1 else ""
        sign = "-" if self.times < 0 else "+"
        return f"{sign}{self.number if self.number > 1 else ''}D{self.die}{keep}{times}"


class Dice(NamedTuple):
    terms: tuple[Term, ...] = ()
    plus: int = 0
    name: str = ""  # of a die with named faces
    faces: tuple[Total, ...] = ()
    otherwise: "Dice | None" = None  # the second reading of `2xD6`

    def __str__(self) -> str:
        added = f"{self.plus:+}" if self.plus else ""
        return self.name or ("".join(map(str, self.terms)) + added).removeprefix("+")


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
_BRACKETS = re.compile(r"\((.+)\) ?[x*] ?([0-9]+)")
_FORMS = "Write dice such as D6, 2D6+1, D6x10, D66 or 3D6 keep highest 2."


@lru_cache(maxsize=4096)
def read_dice(text: str, named: NamedDice = ()) -> Dice:
    """Raises `Unreadable`. Ambiguous dice are read as several dice, with `otherwise` set."""
    if len(text) > 200:
        raise Unreadable(Code.LIMIT, "These dice are longer than 200 characters", _FORMS)
    words = fold(normalise(text))
    bare = re.sub(r"^(the|an?|1|one) | (die|dice)$", "", words)
    for name, faces in named:
        if bare == re.sub(r" (die|dice)$", "", fold(name)):
            totals = (int(face) if re.fullmatch(r"[-+]?[0-9]{1,9}", face) else str(face) for face in faces)
            return Dice(name=str(name), faces=tuple(totals))
    words = _NUMBER_WORD.sub(lambda word: NUMBER_WORDS[word[1]], bare)
    words = _BEST_OF.sub(r"\3 keep \1 \2", re.sub(r"(?<=[0-9]),(?=000)", "", words)).strip()
    words = " ".join(words.split())
    if re.search("[0-9]{10}", words):
        raise Unreadable(Code.LIMIT, f"{text} holds too large a number", "The most is nine digits.")
    inner = _BRACKETS.fullmatch(words)
    dice = _sum(inner[1] if inner else words, int(inner[2]) if inner else 1, text)
    if dice is None:
        names = [name for name, _ in named]
        known = f" The system pack has: {', '.join(names)}." if names else ""
        raise Unreadable(
            Code.BAD_DICE, f'"{text}" cannot be read as dice', did_you_mean(bare, names, _FORMS + known)
        )
    return dice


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
        term, before = _term(found, times, text), int(found["before"] or 1)
        multiplied = term._replace(times=term.times * before)
        several = found["by"] == "x" and not term.keep and 0 < before * term.number <= limits.DICE
        terms.append(term._replace(number=term.number * before) if several else multiplied)
        others.append(multiplied)
    if not terms or not all(term.times for term in terms):
        return None
    return Dice(tuple(terms), plus, otherwise=Dice(tuple(others), plus) if others != terms else None)


def _term(found: re.Match[str], times: int, text: str) -> Term:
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
    return Term(
        number, die, 0 if keep == number else keep if high else -keep, times * int(found["times"] or 1)
    )
