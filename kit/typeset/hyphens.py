"""Where words may be hyphenated."""

import re
from collections.abc import Sequence
from functools import cache

from kit.memo import Memo
from kit.typeset.paragraph import Hyphenator

_WORD = re.compile(r"(\W*)([^\W\d_]{6,})\W*")


@cache
def hyphenator(language: str) -> Hyphenator:
    """A language with no dictionary is not hyphenated."""

    @cache
    def dictionary() -> Hyphenator:
        import pyphen

        known = pyphen.language_fallback(language.replace("-", "_"))
        return pyphen.Pyphen(lang=known, left=2, right=3).positions if known else lambda _: ()

    def positions(word: str) -> Sequence[int]:
        found = _WORD.fullmatch(word)
        if not found:
            return ()
        # A break that changes the spelling carries data, and is passed over.
        return [len(found[1]) + at for at in dictionary()(found[2]) if not getattr(at, "data", None)]

    return Memo(positions).__getitem__
