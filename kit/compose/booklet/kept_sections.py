"""A booklet's sections as the preview keeps them. One is laid out again only if what it reads has changed."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from kit.compose.booklet.pagination import Section
from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.kept_markup import surroundings
from kit.compose.leaves import Leaf
from kit.drawing import Link
from kit.kept import Same, is_keeping, kept, once_a_build
from kit.typeset.links import Links

Targets = dict[tuple[str, str], str]
MakeSection = Callable[[Job, Links], Section]

_MOST_LAYOUTS = 6  # of one section; a build takes it through two or three


def kept_section(job: Job, details: Hashable, links: Links, make: MakeSection) -> Section:
    """`details` are whatever `make` goes by, beyond the job's settings and the links."""
    return _KeptSection(job, details, links, make) if is_keeping() else make(job, links)


class _Layout(NamedTuple):
    """A section's leaves, and what the links said when they were laid."""

    digits: int
    far: set[int]
    numbers: dict[str, int | None]  # of pages, where a figure was drawn with one
    leaves: list[Leaf]
    mentions: list[tuple[int, Link]]  # each after the number of its leaf


class _NotingPages(dict[str, int]):
    def __init__(self, pages: dict[str, int]) -> None:
        super().__init__()
        self.pages = pages
        self.noted: dict[str, int | None] = {}

    def get(self, anchor: str, default: int) -> int:  # type: ignore[override]
        self.noted[anchor] = self.pages.get(anchor)
        return self.pages.get(anchor, default)


class _Setting:
    """A section with links and a gallery of its own, so that it can outlive the booklet it was made for."""

    def __init__(self, job: Job, make: MakeSection, targets: Targets) -> None:
        self.links, self.gallery = Links(dict(targets)), copy(job.gallery)
        self.gallery.soft = []
        self.section = make(replace(job, gallery=self.gallery), self.links)
        self.layouts: list[_Layout] = []
        self._mentions: set[int] = set()

    def layout(self, links: Links, spread: Spread) -> _Layout:
        far = links.far & self._mentions
        for each in self.layouts:
            has_numbers = all(links.pages.get(anchor) == page for anchor, page in each.numbers.items())
            if (each.digits, each.far) == (links.digits, far) and has_numbers:
                return each
        pages = _NotingPages(links.pages)
        self.links.pages, self.links.far, self.links.digits = pages, far, links.digits
        self.section.lay(spread)
        self.links.pages = links.pages
        mentions = list(self.section.mentions())
        self._mentions.update(link.mention for _, link in mentions)
        layout = _Layout(links.digits, far, pages.noted, list(self.section.leaves), mentions)
        self.layouts = [layout, *self.layouts[: _MOST_LAYOUTS - 1]]
        return layout


class _KeptSection(Section):
    def __init__(self, job: Job, details: Hashable, links: Links, make: MakeSection) -> None:
        self._key, self._links, self._make = (surroundings(job), details), links, make
        # Where its names lead is known only once the markup of every section is.
        written = kept(lambda: ("section", self._key), lambda: _Setting(job, make, {})).section
        self.root, self.compiler = written.root, written.compiler
        self.job, self.template, self.name = job, written.template, written.name
        self.leaves, self.first = [], 0

    def lay(self, spread: Spread) -> None:
        targets = _targets_by_scope(self._links).get(self.compiler.scope, {})
        self._setting = kept(
            lambda: ("setting", self._key, *targets.items()), lambda: _Setting(self.job, self._make, targets)
        )
        self._layout = self._setting.layout(self._links, spread)
        self.leaves = self._layout.leaves
        self.job.gallery.soft += self._setting.gallery.soft

    def pages(self) -> Iterator[tuple[int, Leaf]]:
        for page, leaf in super().pages():
            # Page numbers are filled in as a leaf is drawn, and another build may have used it meanwhile.
            self._setting.links.pages = self._links.pages
            yield page, leaf

    def mentions(self) -> Iterator[tuple[int, Link]]:
        return ((self.first + leaf, link) for leaf, link in self._layout.mentions)


def _targets_by_scope(links: Links) -> dict[str, Targets]:
    def sort() -> dict[str, Targets]:
        by_scope: dict[str, Targets] = {}
        for (scope, name), target in links.targets.items():
            by_scope.setdefault(scope, {})[scope, name] = target
        return by_scope

    return once_a_build(("targets", Same(links), len(links.targets)), sort)
