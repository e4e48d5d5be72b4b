"""Finding things among all the pages of a build."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kit.drawing import Box, Point
from kit.findings import Location
from kit.names import fold
from kit.preview.builds import Page, PageNumber, Proof
from kit.preview.tracing.matching import Match, clicked, printed_at
from kit.preview.tracing.page_words import box_round, corners
from kit.preview.tracing.source_words import SourceWords, words_in

_MOST_HITS = 60
_SNIPPET_WORDS = 9

# The files whose words a page may hold, given the bookmark that it comes under.
FilesUnder = Callable[[str], Sequence[SourceWords]]


class Spot(NamedTuple):
    proof: str
    page: int
    box: Box
    label: str = ""


def bookmarked_pages(proof: Proof) -> Iterator[tuple[int, Page, str]]:
    """Each page with the main bookmark that it comes under: in a booklet, the title of its part."""
    title = ""
    for number, page in enumerate(proof.pages):
        title = page.bookmark or title
        yield number, page, title


def bookmark_over(proof: Proof, number: int) -> str:
    return next((page.bookmark for page in reversed(proof.pages[: number + 1]) if page.bookmark), "")


def line_of(proof: Proof, number: int, point: Point, files_under: FilesUnder) -> Location | None:
    return clicked(proof.pages[number].words, point, files_under(bookmark_over(proof, number)))


def spot_of(
    proofs: Sequence[Proof],
    file: SourceWords,
    word: int,
    in_view: Sequence[PageNumber],
    files_under: FilesUnder,
) -> Spot | None:
    """Where a typed word is printed, or else the name of what it belongs to. The nearest page wins."""
    scalar = file.scalar_of(word)
    keys = {id(key) for key in scalar.under[1:]}
    names = [each.words.start for each in file.scalars if id(each.text) in keys and each.words]
    wanted = [Match(file, each) for each in (word, *reversed(names))]
    # A feature's place or size is not printed as it was typed, and its name is all over the kit.
    is_on_map = bool(names) and fold(scalar.under[0]) == "board"
    seen = dict(reversed(in_view))
    for proof in sorted(
        proofs, key=lambda each: (is_on_map and each.piece != "board", each.name not in seen)
    ):
        pages = sorted(bookmarked_pages(proof), key=lambda each: abs(each[0] - seen.get(proof.name, 0)))
        for typed in wanted:
            for number, page, title in pages:
                if not page.may_say(file.words[typed.word]) or file not in (files := files_under(title)):
                    continue
                if box := next(printed_at(page.words, typed, files), None):
                    return Spot(proof.name, number, box)
    return None


def contents(proof: Proof) -> list[Spot]:
    """Its bookmarks, or else its cards, tokens and the like; each name once."""
    marked = [
        Spot(proof.name, number, Box(0, 0, 0, 0), page.bookmark)
        for number, page in enumerate(proof.pages)
        if page.bookmark
    ]
    if marked:
        return marked
    named: dict[str, Spot] = {}
    for number, page in enumerate(proof.pages):
        for region in page.words.regions:
            if not region.outer and not region.is_map:
                named.setdefault(region.label, Spot(proof.name, number, region.box, region.label))
    return list(named.values())


def search(proofs: Sequence[Proof], query: str) -> list[Spot]:
    """Things of that name first, and then the first place on each page that has those words."""
    wanted = words_in(query)
    if not wanted:
        return []
    typed = " ".join(wanted)
    named = [spot for proof in proofs for spot in contents(proof) if typed in " ".join(words_in(spot.label))]
    named.sort(key=lambda spot: words_in(spot.label) != wanted)
    listed = {spot[:2] for spot in named}
    in_text = (
        spot
        for proof in proofs
        for number, page in enumerate(proof.pages)
        if (proof.name, number) not in listed and page.may_say(wanted[0])
        for spot in islice(_occurrences(proof.name, number, page, wanted), 1)
    )
    return [*named, *islice(in_text, _MOST_HITS)][:_MOST_HITS]


def _occurrences(proof: str, number: int, page: Page, wanted: list[str]) -> Iterator[Spot]:
    """The last word may be half typed."""
    words = page.words.words
    for first in range(len(words) - len(wanted) + 1):
        found = words[first : first + len(wanted)]
        if found[-1].text.startswith(wanted[-1]) and [word.text for word in found[:-1]] == wanted[:-1]:
            box = box_round([corner for word in found for corner in corners(word.box)])
            lines = dict.fromkeys(word.line.strip() for word in words[first : first + _SNIPPET_WORDS])
            yield Spot(proof, number, box, " ".join(lines))
