"""A booklet's sections flowed over facing pages, with references that know their page numbers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.booklet.spread import Spread
from kit.compose.job import Job
from kit.compose.leaves import Flow, Leaf
from kit.drawing import Group, Item, Link, marks, moved
from kit.typeset.blocks import Block, drawn
from kit.typeset.links import Links
from kit.typeset.markup import MarkupCompiler


class Renumbering(NamedTuple):
    """How counting the pages again has changed them."""

    before: Mapping[str, int]  # each anchor's page
    more_digits: bool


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
    mentioned: Sequence[tuple[int, Link]] = ()  # each reference, after the number of its leaf
    drawn_texts: Sequence[list[Item]] = ()  # of each leaf, if another process has drawn them

    def __post_init__(self) -> None:
        _bookmark_headings(self.root, self.name)
        with self.job.templates.blaming(self.template):
            self._flow = Flow(self.root, self.compiler, self.job.pictures, self.name)

    def lay(self, spread: Spread) -> None:
        names = (anchor.get("name", "") for anchor in self.root.iter("anchor"))
        self.compiler.near_anchors = {f"{self.compiler.scope}/{name}" for name in names}
        with self.job.templates.blaming(self.template):
            self.leaves = self._flow.leaves(spread.size, spread.frame(1), in_book=True, zoom=spread.zoom)
        self.mentioned = list(self._find_mentions())

    def update(self, links: Links, spread: Spread, change: Renumbering | None) -> bool:
        """Lay it if it has not been laid, or if the change has made it stale. Whether it was."""
        if self.leaves and not (change and _is_stale(self, links, change)):
            return False
        self.lay(spread)
        return True

    def text(self, page: int, leaf: Leaf, spread: Spread) -> Item:
        if self.drawn_texts:
            return Group(self.drawn_texts[page - self.first])
        return leaf.text(spread.frame(page))

    def pages(self) -> Iterator[tuple[int, Leaf]]:
        return enumerate(self.leaves, self.first)

    @property
    def has_figures(self) -> bool:
        """A scenario's figures are laid with their page numbers. Text gets them only when it is drawn."""
        return self.job.file is not None or self.root.find(".//glossary") is not None

    def mentions(self) -> Iterator[tuple[int, Link]]:
        """Each reference in it, with its page."""
        return ((self.first + leaf, link) for leaf, link in self.mentioned)

    def _find_mentions(self) -> Iterator[tuple[int, Link]]:
        # A glossary's entries are set by their own scenarios' compilers.
        if self.compiler.refers or self.root.find(".//glossary") is not None:
            for number, leaf in enumerate(self.leaves):
                links = (mark for mark in marks(drawn(leaf.frame)) if isinstance(mark, Link))
                yield from ((number, link) for link in links if link.mention)


Update = Callable[[Sequence[Section], Renumbering | None], bool]


class FinishedFrame(Block):
    """What is left of a frame once it has been drawn, in a form that can pass between processes."""

    def __init__(self, frame: Block, items: list[Item]) -> None:
        self.height, self.names, self.items = frame.height, list(frame.anchors()), items

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        out.append(moved(self.items, x, y))

    def anchors(self) -> Iterator[str]:
        return iter(self.names)


def _bookmark_headings(root: Element, section: str) -> None:
    """Each main heading becomes a bookmark below its section's."""
    for count, parent in enumerate(root.findall(".//h[@style='heading']/..")):
        for at, child in reversed([*enumerate(parent)]):
            if child.get("style") == "heading":
                name, title = f"Heading {section}.{count}.{at}", "".join(child.itertext())
                parent.insert(at, Element("anchor", name=name, title=title, level="1"))


def paginate(sections: Sequence[Section], links: Links, first: int, update: Update) -> None:
    """Lay out until every reference to another page has its number. Numbers are only added, so this ends."""
    update(sections, None)
    while True:
        before, digits, page = dict(links.pages), links.digits, first
        for section in sections:
            section.first = page
            for leaf in section.leaves:
                links.pages.update(dict.fromkeys(leaf.frame.anchors(), page))
                page += 1
        links.digits = max(digits, len(str(page)))
        if not update(sections, Renumbering(before, links.digits > digits)):
            return


def _is_stale(section: Section, links: Links, change: Renumbering) -> bool:
    """Whether a reference now needs a number or more room, or a figure has a number that has changed."""
    stale, has_figures = False, section.has_figures
    for page, link in section.mentions():
        if link.mention in links.far:
            has_moved = has_figures and links.pages[link.target] != change.before.get(link.target)
            stale |= change.more_digits or has_moved
        elif links.pages[link.target] != page:
            links.far.add(link.mention)
            stale = True
    return stale
