"""Laying a booklet's sections on several cores. Each stays in one process until it has been drawn."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from kit import parallel
from kit.compose.booklet.crew import Crew
from kit.compose.booklet.pagination import FinishedFrame, Renumbering, Section
from kit.compose.booklet.spread import Spread
from kit.compose.leaves import Leaf
from kit.drawing import Item, Link
from kit.figures.art.gallery import Softness
from kit.typeset.links import Links


class _Numbers(NamedTuple):
    """What a worker cannot know from its own sections."""

    pages: dict[str, int]
    digits: int
    firsts: Mapping[int, int]  # by the section's id, which a fork keeps


class _Outline(NamedTuple):
    """What the rest of the booklet needs of a section that is laid elsewhere."""

    leaves: list[Leaf]
    mentioned: list[tuple[int, Link]]


class SharedSections:
    """`parts` are the sections that may leave this process: nothing changes them but their own laying."""

    def __init__(self, parts: Sequence[Section], links: Links, spread: Spread, running: ExitStack) -> None:
        # A section holds compilers and fonts, which only a fork can hand over.
        self._parts = parts if parallel.START == "fork" else ()
        self._links, self._spread, self._running = links, spread, running
        self._crew: Crew[Section] | None = None
        self._away: Sequence[Section] = ()

    def update(self, sections: Sequence[Section], change: Renumbering | None) -> bool:
        """Lay each section that needs it. Whether any did."""
        if self._parts:
            self._share_out()
        laid = list(self._update_away(change))
        away = set(map(id, self._away))
        laid += [each.update(self._links, self._spread, change) for each in sections if id(each) not in away]
        return any(laid)

    def fetch(self) -> None:
        """Last of all, the workers draw their pages."""
        if self._crew:
            results = self._crew.each(partial(_draw, self._numbers(), self._spread))
            for section, (texts, soft) in zip(self._away, results, strict=True):
                section.drawn_texts = texts
                section.job.gallery.soft += soft

    def _share_out(self) -> None:
        """Parts are laid here until it is clear that the work is long."""
        parts, self._parts, start = self._parts, (), time.perf_counter()
        for done, part in enumerate(parts):
            if count := parallel.workers_wanted(time.perf_counter() - start, done, len(parts) - done):
                self._away = parts[done:]
                self._crew = Crew(self._away, count, self._running)
                return
            part.lay(self._spread)

    def _update_away(self, change: Renumbering | None) -> Iterator[bool]:
        results = (
            self._crew.each(partial(_update, self._numbers(), self._spread, change)) if self._crew else ()
        )
        for section, outline in zip(self._away, results, strict=True):
            if outline:
                section.leaves, section.mentioned = outline
            yield outline is not None

    def _numbers(self) -> _Numbers:
        return _Numbers(self._links.pages, self._links.digits, {id(each): each.first for each in self._away})


def _renumber(section: Section, numbers: _Numbers) -> Links:
    links = section.compiler.links
    assert links
    links.pages, links.digits, section.first = numbers.pages, numbers.digits, numbers.firsts[id(section)]
    return links


def _update(
    numbers: _Numbers, spread: Spread, change: Renumbering | None, section: Section
) -> _Outline | None:
    if not section.update(_renumber(section, numbers), spread, change):
        return None
    leaves = [leaf._replace(frame=FinishedFrame(leaf.frame, [])) for leaf in section.leaves]
    return _Outline(leaves, [(leaf, link._replace(tag=None)) for leaf, link in section.mentioned])


def _draw(numbers: _Numbers, spread: Spread, section: Section) -> tuple[list[list[Item]], list[Softness]]:
    """Its pages' texts, and what the worker has found out about pictures since it last said."""
    _renumber(section, numbers)
    job = section.job
    texts = [job.portable([section.text(page, leaf, spread)]) for page, leaf in section.pages()]
    soft, job.gallery.soft = job.gallery.soft, []
    return texts, soft
