"""Dice and rolls as people type them, brought to one spelling."""

import html
import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from kit.findings import Code, Finding, Location

T = TypeVar("T")

_MARKUP = re.compile(r"<sup>[^<]*</sup>|\[\^\w+\]|</?[A-Za-z][^<>]*>|[¹²³⁰⁴-⁹†‡]")
_EMPHASIS = re.compile(r"[_`\\\u200b-\u200f\u2060\ufeff\xad\ufe0f\u20e3]|~~")
_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹘", "-") | {"〜": "~", "∼": "~", "×": "x", "≤": "<=", "≥": ">="}
    | {face: str(pips) for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)  # fmt: skip
_ALREADY = re.compile(r"[-+0-9A-Za-z]*")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_STAR = re.compile(r"\*+")


class Unreadable(ValueError):
    """Dice or a roll that cannot be read, with the finding's code and its remedy."""

    def __init__(self, code: Code, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint

    def finding(self, at: Location) -> Finding:
        return Finding(at, self.code, self.message, self.hint)


def normalise(text: str) -> str:
    """Without tags, entities, emphasis and a closing stop, with `-` for every dash, and Latin digits."""
    if _ALREADY.fullmatch(text):
        return str(text)
    text = _MARKUP.sub(" ", html.unescape(_MARKUP.sub(" ", text)))
    text = _EMPHASIS.sub("", unicodedata.normalize("NFKC", text).translate(_SIGNS))
    text = " ".join(text.split())
    if not text.isascii():
        text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return _STAR.sub(_times, text).strip().rstrip(".: ")


def _times(stars: re.Match[str]) -> str:
    """A star between two terms multiplies them. Any other is emphasis."""
    before = stars.string[max(0, stars.start() - 2) : stars.start()].strip()
    after = stars.string[stars.end() : stars.end() + 3].strip()
    between_terms = re.search(r"[0-9)!]$", before) and re.match(r"[dDwWtTkK(]?[0-9]|\(", after)
    return "*" if stars[0] == "*" and between_terms else ""


def attempt(read: Callable[[str], T], text: str) -> T | Unreadable:
    """The model keeps the fault, so that the checker can report it among all the others."""
    try:
        return read(text)
    except Unreadable as error:
        return error.with_traceback(None)
