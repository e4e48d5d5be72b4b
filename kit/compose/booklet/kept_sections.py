"""A booklet's sections as the preview keeps them. One is laid out again only if what it reads has changed."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kit.compose.booklet.pagination import Section
from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.kept_markup import surroundings
from kit.compose.leaves import Leaf
from kit.kept import Same, is_keeping, kept, once_a_build
from kit.typeset.links import Links

Targets = dict[tuple[str, str], str]
MakeSection = Callable[[Job, Links], Section]


def kept_section(job: Job, details: Hashable, links: Links, make: MakeSection) -> Section:
    """`details` are whatever `make` goes by, beyond the job's settings and the links."""
    return _KeptSection(job, details, links, make) if is_keeping() else make(job, links)


class _Layout(NamedTuple):
    """A section just after it was laid."""

    section: Section
    far: set[int]  # its mentions that then had a page number


class _Setting:
    """A section with links and a gallery of its own, so that it can outlive the booklet it was made for."""

    def __init__(self, job: Job, make: MakeSection, targets: Targets) -> None:
        self.links, self.gallery = Links(dict(targets)), copy(job.gallery)
        self.gallery.soft = []
        self.unlaid = _Layout(make(replace(job, gallery=self.gallery), self.links), set())
        self._mentions: set[int] = set()
        # Text gets its page numbers when it is drawn, but a figure has them when it is laid.
        self._numbered_in_figures: dict[str, None] = {}

    def layout_after(self, last: _Layout, links: Links, spread: Spread) -> _Layout:
        """A section keeps its fit from one laying to the next, so the last one is part of the key."""

        def key() -> Hashable:
            numbers = ((anchor, links.pages.get(anchor)) for anchor in self._numbered_in_figures)
            return "layout", Same(last), links.digits, frozenset(links.far & self._mentions), *numbers

        layout = kept(key, lambda: self._lay(last.section, links, spread))
        return kept(key, lambda: layout)  # laying it may have added to the key

    def _lay(self, last: Section, links: Links, spread: Spread) -> _Layout:
        section = copy(last)
        section._flow = copy(last._flow)
        self.links.far, self.links.digits = links.far & self._mentions, links.digits
        self.links.pages = _NotingPages(links.pages, self._numbered_in_figures)
        section.lay(spread)
        self.links.pages = links.pages
        self._mentions.update(self.links.far, (link.mention for _, link in section.mentioned))
        return _Layout(section, self.links.far)


class _NotingPages(dict[str, int]):
    """Stands in for the anchors' pages, and notes which are asked for."""

    def __init__(self, pages: dict[str, int], asked: dict[str, None]) -> None:
        super().__init__()
        self._pages, self._asked = pages, asked

    def get(self, anchor: str, default: int) -> int:  # type: ignore[override]
        self._asked[anchor] = None
        return self._pages.get(anchor, default)


class _KeptSection(Section):
    def __init__(self, job: Job, details: Hashable, links: Links, make: MakeSection) -> None:
        self._key, self._links, self._make = (surroundings(job), details), links, make
        # Where its names lead is known only once the markup of every section is.
        written = kept(lambda: ("section", self._key), lambda: _Setting(job, make, {})).unlaid.section
        self.root, self.compiler = written.root, written.compiler
        self.job, self.template, self.name = job, written.template, written.name
        self.leaves, self.first = [], 0

    def lay(self, spread: Spread) -> None:
        if not self.leaves:
            targets = _targets_by_scope(self._links).get(self.compiler.scope, {})
            make = partial(_Setting, self.job, self._make, targets)
            self._setting = kept(lambda: ("setting", self._key, *targets.items()), make)
            self._layout = self._setting.unlaid
        self._layout = self._setting.layout_after(self._layout, self._links, spread)
        self.leaves, self.mentioned = self._layout.section.leaves, self._layout.section.mentioned
        self._links.far |= self._layout.far
        self.job.gallery.soft += self._setting.gallery.soft

    def pages(self) -> Iterator[tuple[int, Leaf]]:
        for page, leaf in super().pages():
            # Page numbers are filled in as a leaf is drawn, and another build may have used it meanwhile.
            self._setting.links.pages = self._links.pages
            yield page, leaf


def _targets_by_scope(links: Links) -> dict[str, Targets]:
    def sort() -> dict[str, Targets]:
        by_scope: dict[str, Targets] = {}
        for (scope, name), target in links.targets.items():
            by_scope.setdefault(scope, {})[scope, name] = target
        return by_scope

    return once_a_build(("targets", Same(links), len(links.targets)), sort)
