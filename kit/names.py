"""How names are compared, suggested and made safe for files."""

import os
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_APOSTROPHES = str.maketrans("’‘ʼ`´′", "''''''")
_AMERICAN = {
    "behavior": "behaviour",
    "color": "colour",
    "center": "centre",
    "gray": "grey",
    "goto": "go to",
    "armor": "armour",
    "license": "licence",
    "set up": "setup",
}
_MOST_COMPARED = 200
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


class FileNames:
    """Makes names for the files of one kit, each different from those before it."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, prefix: str, name: str, *endings: str) -> str:
        # A file's name is limited in bytes, and a letter may take four.
        stem = "-".join(filter(None, [prefix, slug(name)[:50].rstrip("-"), *endings]))
        unused, number = stem, 1
        while unused in self._taken or is_reserved(unused):
            number += 1
            unused = f"{stem}-{number}"
        self._taken.add(unused)
        return unused


def is_reserved(stem: str) -> bool:
    """Windows keeps these names for devices, whatever follows a full stop."""
    return bool(re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", stem.partition(".")[0].strip().lower()))


def on_disk(name: str) -> str:
    """A file name that Python can open even where the locale is plain ASCII."""
    return os.fsdecode(name.encode("utf-8", "surrogateescape"))


def as_typed(name: str) -> str:
    """The letters of a file name or an argument, whatever the locale, and however macOS stores accents."""
    return unicodedata.normalize("NFC", name.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    wanted, names = fold(name[:100]), list(known)
    if len(names) > _MOST_COMPARED:
        names = _sharing_most(wanted, names)
    by_fold = {fold(each[:100]): each for each in names}
    close = get_close_matches(wanted, by_fold, n=1)
    return by_fold[close[0]] if close else None


def _sharing_most(wanted: str, names: list[str]) -> list[str]:
    """Comparing is slow, so of many names only those with the same beginning or end are compared."""
    half = max(2, len(wanted) // 2)
    for size in dict.fromkeys((half, min(half, 3), 1)):
        start, end = wanted[:size], wanted[-size:]
        if alike := [each for each in names if (low := each.lower()).startswith(start) or low.endswith(end)]:
            return sorted(alike, key=lambda each: (abs(len(each) - len(wanted)), each))[:_MOST_COMPARED]
    return []


def did_you_mean(name: str, known: Iterable[str], otherwise: str) -> str:
    close = nearest(name, known)
    return f'Did you mean "{close}"?' if close else otherwise
