"""What a column's heading says of its dice."""

import re
from functools import lru_cache
from typing import NamedTuple

from kit.dice.plain import normalise
from kit.names import fold

_DIE = r"(?:[0-9]+ ?[x*] ?)?[0-9]*[dw](?:[0-9]+|%|f\b)(?:k[hl]?[0-9]*\b|d[hl][0-9]*\b)?"
_DICE = re.compile(
    rf"(?<![\w])(?:(?:highest|lowest|best|worst) (?:\w+ )?of )?{_DIE}(?: ?[-+] ?{_DIE}| ?[-+x*] ?[0-9]+\b)*"
    r"(?:,? \(?(?:keep|drop|take)(?: the)?(?: [0-9])? (?:highest|lowest|best|worst)(?: [0-9])?\)?)?(?!\w)"
)
_ROLL = r"rolls?|rolled|dice|die|throw|d|🎲"
_FILLER = re.compile(rf"\b(?:{_ROLL}|results?|scores?|totals?|value|range|of|on|an?|the|your|modified)\b|\W")
_NEEDED = re.compile(r"\b(?:needed|needs?|required|to find|target)\b")
_ADDED = re.compile(r"\)? ?(?:(\+ ?/? ?-|±)|(\+|plus\b)|(?:-(?! )|- (?=\w{1,3}\b|mod)|minus\b)) ?\(?[^\W\d]")
_NEUTRAL = re.compile(r"|#|no|number|dr|score|total|results?")
_QUANTITY = re.compile(
    r"\b(?:damage|dmg|hit di\w+|hd|hp|number|no|qty|bonus|average|mean|max\w*|min|chance|cost)\b"
)


class Header(NamedTuple):
    dice: str  # blank where it only says "Roll"
    sure: bool  # it says nothing but the dice, or "Roll"
    unknown: tuple[int, ...] = ()  # the ways that something added to the dice can move the total
    checklist: bool = False
    doubtful: bool = False  # it may well head amounts, as "Damage (d6)" does
    vague: bool = False  # it heads rolls only if they all but fit the dice, as with "Result"


@lru_cache(maxsize=4096)
def read_header(text: str) -> Header | None:
    if len(text) > 120:
        return None
    words = re.sub(r"\((highest|lowest)( die)?\)", r"keep \1", _words(text))
    words = re.sub(r"\b(?:number rolled|random number|one die)\b", "roll", words)
    words, sideless = re.subn(r"^((?:roll )?[1-9]d)\b(?! ?[0-9%])", r"\g<1>6", words)  # 2D is 2D6
    words = re.sub(r"\bpercentiles?\b|^% ?(?=$|roll|die|dice)", "d100 ", words)
    checklist = bool(_NEEDED.search(words))
    if found := _DICE.search(words):
        dice, before, after = found[0].upper().replace("X", "x"), words[: found.start()], words[found.end() :]
    elif found := re.search(rf"(?<!\w)(?:{_ROLL})(?!\w)|^results?$", words):
        dice, before, after = "", words[: found.start()], words[found.end() :]
    else:
        return None
    unknown: tuple[int, ...] = (1,) if "modified" in before.split() or re.search(r"\w ?\+ ?$", before) else ()
    if added := _ADDED.match(after):
        unknown, after = (1, -1) if added[1] else (1,) if added[2] else (-1,), ""
    rest = _FILLER.sub("", _NEEDED.sub("", f"{before} {after}"))
    doubtful = bool(_QUANTITY.search(words))
    vague = bool(sideless and not unknown) or (not dice and words.startswith("result"))
    return Header(dice, not (rest or doubtful or vague), unknown, checklist, doubtful, vague)


def is_neutral(text: str) -> bool:
    """It could head rolls or any other numbers."""
    return bool(_NEUTRAL.fullmatch(fold(normalise(text[:120]))))


def announced(lead: str) -> Header | None:
    """The last dice that the words above a table name."""
    named = _DICE.findall(_words(lead[-300:]))
    header = read_header(named[-1]) if named else None
    return header and header._replace(sure=False, vague=True)


def _words(text: str) -> str:
    words = fold(normalise(re.sub(r"\]\([^()]*\)|dice: ?|(?<=\w)_(?=\w)", " ", text)))
    return re.sub(r"(?<!\w)(?:([0-9]+) ?)?d[- ]?(?=[0-9%])", r"\1d", re.sub(r"(?<=[0-9]),(?=000)", "", words))
