"""The smallest parts of a phrase: lengths, compass points and names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from kit import limits, units
from kit.findings import Code, Location, refuse
from kit.names import keyword
from kit.places.grids import BoardGrid
from kit.places.values import Named

CELL_UNIT = r"(?:hex(?:es)?|squares?|cells?|spaces?)"
NO_GRID = 'Give the board a line such as `grid: 20 x 20 squares`, or write a length such as 4".'
_UNIT = rf""" ?(?:''|["″“”']|(?:inch(?:es)?|ins?|f[eo]*t|[cm]?m|{CELL_UNIT})\b)"""
LENGTH = rf"[\d.½¼¾][\d.,/½¼¾⅛⅜ ]*?(?:' ?\d[\d.]*)?(?:{_UNIT}| ?)"
EVERY = r"(?:each|every|any|all|both)(?: four)?"
PLAYER = r"(?:each|every|one per|one for each|per) player(?:'s)?"
_POINTS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_BEARINGS = {name: 45 * number for number, name in enumerate(_POINTS)}
_BEARINGS |= dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw"), range(0, 360, 45), strict=True))
_BEARINGS |= {"top": 0, "right": 90, "bottom": 180, "left": 270}
_BEARINGS |= {"topright": 45, "bottomright": 135, "bottomleft": 225, "topleft": 315}


@lru_cache(maxsize=8192)
def plain_words(phrase: str) -> str:
    """A phrase or a name, without what does not matter to its meaning."""
    return keyword(re.sub(r"\[\[|\]\]", "", re.sub("[‐‑‒–—]", "-", phrase))).rstrip(".")


def read_bearing(word: str) -> int | None:
    return _BEARINGS.get(re.sub(r"[\W_]|ern$", "", word))


def index_names(names: Sequence[str]) -> dict[str, list[Named]]:
    """Where a zone and a feature share a name, the feature comes first."""
    index: dict[str, list[Named]] = {}
    for number, name in enumerate(names):
        index.setdefault(plain_words(name), []).insert(0, Named(name, number))
    return index


@dataclass(frozen=True)
class Context:
    """What the meaning of a phrase depends on, and where to report a mistake in it."""

    names: dict[str, list[Named]]
    own: Named  # the zone or feature that the phrase belongs to
    at: Location
    grid: BoardGrid | None = None
    half: int = 0  # the bearing of its own half, edge or corner, which a centre line faces

    def named(self, words: str) -> Named | None:
        bare = re.sub(rf"^(?:{EVERY}|the|an?|another) (?:other )?", "", words)
        without_zone = re.sub(r"(?:'s)? (?:deployment )?zone$", "", bare)
        for form in (words, bare, bare.removesuffix("s"), bare + "s", without_zone):
            if form in self.names:
                return next((each for each in self.names[form] if each != self.own), self.own)
        return None

    @property
    def counts_cells(self) -> bool:
        return bool(self.grid and not self.grid.is_plain)

    def length(self, words: str) -> float:
        cells = re.fullmatch(rf"([0-9]{{1,4}}) ?({CELL_UNIT})?", words)
        if cells and (cells[2] or self.counts_cells):
            if not self.grid:
                refuse(self.at, Code.SCHEMA, f"This board has no grid to count {words} on", NO_GRID)
            return int(cells[1]) * self.grid.size
        try:
            return units.length(words)
        except units.BadLength as error:
            refuse(self.at, Code.SCHEMA, str(error), error.hint + self._mended_line(error))

    def _mended_line(self, error: units.BadLength) -> str:
        line, start = self.at.quoted, self.at.column - 1
        typed = line[start : start + limits.PHRASE + 1]
        old, new = error.fix or ("", "")
        # An inch mark would end the quotes that the phrase may stand in.
        new = new.replace('"', "in") if typed.startswith('"') else new
        bare = rf"(?<![\w.,]){re.escape(old)}" + ("" if "," in old else rf"(?![.,]?\d|{_UNIT})")
        mended = re.sub(bare, new, typed, count=1)
        return f"\n{line[:start]}{mended}" if old and mended != typed else ""
