"""How names are compared, suggested and made safe for files."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_APOSTROPHES = str.maketrans("’‘ʼ`´′", "''''''")
_AMERICAN = {"behavior": "behaviour", "color": "colour", "center": "centre", "gray": "grey", "goto": "go to"}
_AMERICAN_WORD = re.compile(rf"\b({'|'.join(_AMERICAN)})(?=s?\b)")


def fold(name: str) -> str:
    """A printed name, without the differences that do not matter: case, spacing and apostrophes."""
    return " ".join((name if name.isascii() else name.translate(_APOSTROPHES)).casefold().split())


@lru_cache(maxsize=4096)
def keyword(word: str) -> str:
    """A word of the format, in its documented spelling."""
    spaced = fold(word.replace("_", " ").replace("-", " "))
    return _AMERICAN_WORD.sub(lambda found: _AMERICAN[found[1]], spaced)


def slug(name: str) -> str:
    """Lower-case letters and digits joined by hyphens, so that it cannot name another folder."""
    letters = unicodedata.normalize("NFC", fold(name)).replace("'", "")
    return "-".join(re.findall(r"[^\W_]+", letters))[:60].strip("-")


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_fold = {fold(each): each for each in known}
    close = get_close_matches(fold(name)[:100], by_fold, n=1)
    return by_fold[close[0]] if close else None


def did_you_mean(name: str, known: Iterable[str], otherwise: str) -> str:
    close = nearest(name, known)
    return f'Did you mean "{close}"?' if close else otherwise
