"""A booklet's sections flowed over facing pages, with references that know their page numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.leaves import Flow, Leaf
from kit.drawing import Link, marks
from kit.typeset.blocks import drawn
from kit.typeset.links import Links
from kit.typeset.markup import MarkupCompiler


@dataclass
class Section:
    """Markup that starts on a new page. `name` is its own among the booklet's sections."""

    root: Element
    job: Job
    compiler: MarkupCompiler
    template: str
    name: str
    leaves: Sequence[Leaf] = field(default_factory=list)
    first: int = 0

    def __post_init__(self) -> None:
        _bookmark_headings(self.root, self.name)
        with self.job.templates.blaming(self.template):
            self._flow = Flow(self.root, self.compiler, self.job.pictures, self.name)

    def lay(self, spread: Spread) -> None:
        names = (anchor.get("name", "") for anchor in self.root.iter("anchor"))
        self.compiler.near_anchors = {f"{self.compiler.scope}/{name}" for name in names}
        with self.job.templates.blaming(self.template):
            self.leaves = self._flow.leaves(spread.size, spread.frame(1), in_book=True, zoom=spread.zoom)

    def pages(self) -> Iterator[tuple[int, Leaf]]:
        return enumerate(self.leaves, self.first)

    @property
    def has_figures(self) -> bool:
        """A scenario's figures are laid with their page numbers. Text gets them only when it is drawn."""
        return self.job.file is not None or self.root.find(".//glossary") is not None

    def mentions(self) -> Iterator[tuple[int, Link]]:
        """Each reference in it, with its page."""
        # A glossary's entries are set by their own scenarios' compilers.
        if self.compiler.refers or self.root.find(".//glossary") is not None:
            for page, leaf in self.pages():
                links = (mark for mark in marks(drawn(leaf.frame)) if isinstance(mark, Link))
                yield from ((page, link) for link in links if link.mention)


def _bookmark_headings(root: Element, section: str) -> None:
    """Each main heading becomes a bookmark below its section's."""
    for count, parent in enumerate(root.findall(".//h[@style='heading']/..")):
        for at, child in reversed([*enumerate(parent)]):
            if child.get("style") == "heading":
                name, title = f"Heading {section}.{count}.{at}", "".join(child.itertext())
                parent.insert(at, Element("anchor", name=name, title=title, level="1"))


def paginate(sections: Sequence[Section], links: Links, spread: Spread, first: int) -> None:
    """Lay out until every reference to another page has its number. Numbers are only added, so this ends."""
    stale = [section for section in sections if not section.leaves]
    while True:
        for section in stale:
            section.lay(spread)
        before, digits, page = dict(links.pages), links.digits, first
        for section in sections:
            section.first = page
            for leaf in section.leaves:
                links.pages.update(dict.fromkeys(leaf.frame.anchors(), page))
                page += 1
        links.digits = max(digits, len(str(page)))
        stale = [section for section in sections if _is_stale(section, links, before, links.digits > digits)]
        if not stale:
            return


def _is_stale(section: Section, links: Links, before: Mapping[str, int], more_digits: bool) -> bool:
    """Whether a reference now needs a number or more room, or a figure has a number that has changed."""
    stale, has_figures = False, section.has_figures
    for page, link in section.mentions():
        if link.mention in links.far:
            stale |= more_digits or (has_figures and links.pages[link.target] != before.get(link.target))
        elif links.pages[link.target] != page:
            links.far.add(link.mention)
            stale = True
    return stale
