"""Rolls and dice that were typed in English, said from their values in the kit's language."""

import re

from kit.dice.expression import Say
from kit.dice.plain import normalise
from kit.dice.rolls import OPEN, Roll, as_margins, roll_phrase, same_face, shown
from kit.names import fold

_ENGLISH = re.compile(
    r"^an? |\b(?:or|and|to|through|thru|from|at|on|over|above|under|below|than|exactly|nat|natural|unmodified"
    r"|else|otherwise|any|all|always|auto|automatic|automatically|others?|rest|odds?|evens?"
    r"|wins?|won|ties?|tied|draws?|loses?|loss|lost|n/a)\b"
)
_REMARK = re.compile(r"(?<=[-+0-9]) ?\((?!or |and |\+\))[^()]*\)$")
_DIE = re.compile(r"(?<![^\W\d])D([0-9]+|%)")


def has_own_words(say: Say) -> bool:
    """Whether the kit has other words for dice than ours. If not, they print as they were typed."""
    return say("{number} or less", number=1) != "1 or less"


def with_die_letter(dice: str, say: Say) -> str:
    """A D6 is a W6 in German."""
    return _DIE.sub(lambda die: say("D{sides}", sides=die[1]), dice)


def printed_roll(text: str, say: Say, opposed: bool = False) -> str:
    """A row's roll or a target. Only of `opposed` dice are "win" and "draw" our words, and not faces."""
    phrase, typed = roll_phrase(text), normalise(text)
    remark = found[0] if (found := _REMARK.search(typed)) else ""
    typed = typed.removesuffix(remark)
    if phrase.fault or typed.isdecimal() or not (has_own_words(say) and _ENGLISH.search(fold(typed))):
        return shown(text)
    words = _said(as_margins(phrase.roll) if opposed else phrase.roll, typed, say)
    return (words[:1].upper() + words[1:] if typed[:1].isupper() else words) + remark


def _said(roll: Roll, typed: str, say: Say) -> str:
    match roll.kind:
        case "blank":
            return "–"
        case "always":
            return say("always")
        case "otherwise":
            return say("anything else")
        case "odd":
            return say("odd")
        case "even":
            return say("even")
    say_span = _margins if roll.kind == "margin" else _span
    *most, last = [*(say_span(low, high, say) for low, high in roll.spans), *_faces(roll, typed)]
    words = say("{first} or {second}", first=", ".join(most), second=last) if most else last
    if roll.kind == "exactly":
        return say("exactly {roll}", roll=words)
    return say("natural {roll}", roll=words) if roll.kind == "natural" else words


def _span(low: int, high: int, say: Say) -> str:
    if low == -OPEN:
        return say("{number} or less", number=shown(str(high)))
    if high == OPEN or low == high:
        return shown(f"{low}+" if high == OPEN else str(low))
    if low < 0:
        return say("{first} to {last}", first=shown(str(low)), last=shown(str(high)))
    return f"{low}–{high}"


def _margins(low: int, high: int, say: Say) -> str:
    if low == high == 0:
        return say("tie")
    if (low, high) in ((1, OPEN), (-OPEN, -1)):
        return say("win") if low > 0 else say("lose")
    if low > 0:
        return say("win by {roll}", roll=_span(low, high, say))
    return say("lose by {roll}", roll=_span(-high, -low, say)) if high < 0 else _span(low, high, say)


def _faces(roll: Roll, typed: str) -> list[str]:
    """In the author's spelling."""
    parts = re.split(r"(?i)[,;/&]| or | and ", typed)
    spellings = {same_face(part): re.sub(r"(?i)^(an?|any|the) ", "", part.strip()) for part in parts}
    return [spellings.get(face, face) for face in roll.words]
