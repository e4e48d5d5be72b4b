"""Which icon a plain English word or a thing's name stands for."""

import re
import tomllib
from collections.abc import Collection, Iterator

from kit.assets import ASSETS
from kit.names import slug

# What follows one of these only describes what stands before it.
_PREPOSITIONS = frozenset(
    ["of", "in", "on", "at", "from", "with", "for", "to", "by", "under", "against", "vs"]
)
# A name with one of these is about two things, or about doing without one.
_DOUBTS = frozenset(
    ["and", "or", "no", "not", "non", "never", "nothing", "without", "anti", "out", "fake", "false"]
)
_ASIDE = re.compile(r"[(\[,:].*|\s[-–—]\s.*", re.DOTALL)
_NUMBERING = re.compile(r"\d+|[a-z]|[ivx]+|d\d+")
_MOST_WORDS = 5
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_ODD_PLURALS = {"mice": "mouse", "geese": "goose", "oxen": "ox", "teeth": "tooth"}
# An icon called "wolf-head" is a picture of a wolf, but one called "wolf-trap" is not.
_PORTRAITS = ("head", "face", "profile", "symbol", "emblem")
# With more icons of a thing than this, and no line in the table, the author is asked to choose.
_FEW_KINDS = 2


def _listed(words: str) -> list[str]:
    return [slug(word) for word in words.split(",")]


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: icon for icon, words in table.items() for word in _listed(words)}


def _forms(phrase: str) -> Iterator[str]:
    """As typed, then whatever it may be the plural of."""
    yield phrase
    if phrase in _ODD_PLURALS:
        yield _ODD_PLURALS[phrase]
    for plural, singular in _PLURALS:
        stem = phrase.removesuffix(plural)
        # "Rates" is no plural of "rat", nor "brass" of "bras".
        is_spelt_so = (
            stem.endswith(("s", "x", "ch", "sh", "o")) if plural == "es" else not phrase.endswith("ss")
        )
        if stem != phrase and is_spelt_so:
            yield stem + singular


class Vocabulary:
    """Words and phrases are slugs. Where none fits, an icon's name is empty."""

    def __init__(self, icons: Collection[str]) -> None:
        data = tomllib.loads((ASSETS / "icon_words.toml").read_text(encoding="utf-8"))
        self._icons = icons
        self.alone, self.anywhere = _by_word(data["alone"]), _by_word(data["anywhere"])
        self._passed_over, self._unclear = set(_listed(data["passed_over"])), set(_listed(data["unclear"]))
        self._ranks, self._peoples = set(_listed(data["ranks"])), set(_listed(data["peoples"]))

    def asked_for(self, phrase: str) -> str:
        """The author wants an icon, so the plainest that shows the thing will do."""
        for form in _forms(phrase):
            if icon := self.alone.get(form) or self.anywhere.get(form) or (form in self._icons and form):
                return icon
        for form in _forms(phrase):
            portraits = [f"{form}-{ending}" for ending in _PORTRAITS if f"{form}-{ending}" in self._icons]
            kinds = sorted((icon for icon in self._icons if icon.endswith(f"-{form}")), key=_plainness)
            if portraits or 0 < len(kinds) <= _FEW_KINDS:
                return [*portraits, *kinds][0]
        return ""

    def fitting(self, name: str) -> str:
        """Only the word that says what the thing is counts: a "Troll Slayer" is no troll."""
        words = [word for word in slug(_ASIDE.sub("", name)).split("-") if not _NUMBERING.fullmatch(word)]
        if words[:1] == ["the"]:
            del words[0]
        if not words or len(words) > _MOST_WORDS or "&" in name:
            return ""
        if icon := self._whole(words):
            return icon
        return self._by_head(words) if _DOUBTS.isdisjoint(words) else ""

    def _by_head(self, words: list[str]) -> str:
        cut = next((place for place, word in enumerate(words) if word in _PREPOSITIONS), len(words))
        subject = words[:cut]
        while subject and self._is_among(subject[-1], self._passed_over):
            subject.pop()
            if icon := self._whole(subject):
                return icon
        if not subject:
            return self.fitting(" ".join(words[cut + 1 :])) if words[cut : cut + 1] == ["of"] else ""
        if (
            len(subject) > 1
            and self._is_among(subject[-1], self._ranks)
            and self._is_among(subject[-2], self._peoples)
        ):
            subject.pop()
        endings = ("-".join(subject[start:]) for start in range(len(subject)))
        return next(filter(None, map(self._phrase, endings)), "")

    def _whole(self, words: list[str]) -> str:
        phrase = "-".join(words)
        return next((self.alone[form] for form in _forms(phrase) if form in self.alone), "") or self._phrase(
            phrase
        )

    def _phrase(self, phrase: str) -> str:
        for form in _forms(phrase):
            if form in self.anywhere:
                return self.anywhere[form]
            if form in self._icons and form not in self._unclear and form not in self.alone:
                return form
        return ""

    @staticmethod
    def _is_among(word: str, words: set[str]) -> bool:
        return not words.isdisjoint(_forms(word))


def _plainness(icon: str) -> tuple[int, int, str]:
    return icon.count("-"), len(icon), icon
