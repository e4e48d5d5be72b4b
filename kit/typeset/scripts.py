"""What the typesetter can set: one shape for each character, from left to right.

Unicode's own data says which characters need more than that.
"""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum

# Most text stays among these letters and signs, which need no look at the data.
_UNCOMMON = re.compile("[^\0-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u200b\u200e-\u20cf\u2100-\u2bff]")
_GREEK_ACCENT = re.compile("([\u0391-\u03a9][\u0308\u0313\u0314]?)[\u0300\u0301\u0342]")


class Need(Enum):
    """What it would take to set a cluster. Each value follows the cluster in a message."""

    RIGHT_TO_LEFT = "is written from right to left"
    JOINING = "is in a script whose letters join"
    REORDERING = "is in a script whose letters stack, combine or change places"
    MERGING = "is several characters that must become one shape"
    MOVING_A_MARK = "has an accent that must be moved into place"


def is_invisible(character: str) -> bool:
    """Joiners, soft hyphens, variation selectors and the like."""
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return is_selector or character == "\u034f" or unicodedata.category(character) == "Cf"


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def clusters(text: str) -> Iterable[str]:
    """Each character with those that lean on it, such as its accents."""
    if not _UNCOMMON.search(text):
        return text
    import regex

    found = regex.findall(r"\X", unicodedata.normalize("NFC", text))
    return [each if len(each) == 1 else _visible_part(each) for each in found]


def _visible_part(cluster: str) -> str:
    return "".join(character for character in cluster if not is_invisible(character)) or cluster[0]


def unmet_need(cluster: str) -> Need | None:
    """What no font could make up for."""
    if not _UNCOMMON.search(cluster):
        return None
    import regex

    if regex.search(r"(?!\p{Unassigned})[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]", cluster):
        return Need.RIGHT_TO_LEFT
    if regex.search(r"[\p{Joining_Type=D}\p{Joining_Type=L}\p{Joining_Type=R}]", cluster):
        return Need.JOINING
    in_syllables = r"(?![\p{Script=Common}\p{Script=Inherited}\p{InSC=Number}])\P{InSC=Other}"
    if regex.search(in_syllables, cluster):
        return Need.REORDERING
    if not all(map(is_mark, cluster[1:])):
        return Need.MERGING
    return None


def in_capitals(text: str) -> str:
    """Greek capitals go without their accents."""
    if text.isascii():
        return text.upper()
    in_parts = unicodedata.normalize("NFD", text.upper())
    return unicodedata.normalize("NFC", _GREEK_ACCENT.sub(r"\1", in_parts))
