"""The index of names: where each thing is set out, and the other pages that refer to it."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kit.compose.booklet.pagination import Section
from kit.model.keys.entry import Entry
from kit.model.scenario import Scenario
from kit.names import fold
from kit.typeset.links import Links

_STROKED = str.maketrans("łøđ", "lod")  # Unicode does not take these apart


class IndexedPage(NamedTuple):
    """`anchor` is given for a page on which the thing itself stands."""

    number: int
    anchor: str = ""


class IndexEntry(NamedTuple):
    name: str
    pages: list[IndexedPage]


def indexed_entries(scenario: Scenario) -> Iterator[Entry]:
    """Not the steps of set-up, the endings or the rulings, whose names mean little by themselves."""
    yield from (*scenario.things, *scenario.own_rules, *scenario.tokens, *scenario.tracks, *scenario.variants)
    yield from scenario.board.all_features if scenario.board else ()


def index_by_letter(
    names: Iterable[tuple[str, str]], sections: Sequence[Section], links: Links
) -> list[tuple[str, list[IndexEntry]]]:
    """`names` pairs each name with an anchor. Things that share a name share a line."""
    mentioned: dict[str, set[int]] = defaultdict(set)
    for section in sections:
        for page, link in section.mentions():
            mentioned[link.target].add(page)
    spellings: dict[str, str] = {}
    pages: dict[str, dict[int, str]] = defaultdict(dict)
    for name, anchor in names:
        if name and anchor in links.pages:
            spellings.setdefault(fold(name), name)
            own = pages[fold(name)]
            own.update({page: "" for page in mentioned[anchor] if page not in own})
            own[links.pages[anchor]] = anchor
    entries = [
        IndexEntry(spellings[key], [IndexedPage(*page) for page in sorted(pages[key].items())])
        for key in sorted(spellings, key=lambda key: (_sorting_name(key), key))
    ]
    return [(letter, list(same)) for letter, same in groupby(entries, key=_initial)]


def _sorting_name(name: str) -> str:
    """Without accents or signs. "The Old Mill" stands under O."""
    letters = unicodedata.normalize("NFD", fold(name).removeprefix("the ").translate(_STROKED))
    return "".join(each for each in letters if each.isalnum() or each == " ").strip()


def _initial(entry: IndexEntry) -> str:
    first = _sorting_name(entry.name)[:1]
    return first.upper() if first.isalpha() else ""
