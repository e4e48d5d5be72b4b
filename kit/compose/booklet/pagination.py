"""A booklet's leaves: sections flowed over facing pages, with references that know their page numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from kit.compose.fitting import fit_to_frames
from kit.compose.job import Job
from kit.compose.pages import closing_emblem, paper_ground
from kit.drawing import Box, Drawing, Item, Link, Path, line, marks, moved
from kit.typeset.blocks import Block, drawn
from kit.typeset.links import Links
from kit.typeset.markup import MarkupCompiler
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic
from kit.typeset.theme import ResolvedTheme
from kit.units import MM, Size


@dataclass(frozen=True)
class Spread:
    """Mirrored margins. The text keeps half an inch from every edge, as book printers ask."""

    size: Size
    inner = 17 * MM
    outer = 14 * MM
    top = 20 * MM
    bottom = 19.5 * MM

    def frame(self, page: int) -> Box:
        width, height, _ = self.size
        left = self.inner if page % 2 else self.outer
        return Box(left, self.top, width - self.inner - self.outer, height - self.top - self.bottom)


@dataclass
class Section:
    """Markup that starts on a new page."""

    root: Element
    job: Job
    compiler: MarkupCompiler
    template: str
    frames: Sequence[Block] = field(default_factory=list)
    scale: float = 1.0
    first: int = 0

    def lay(self, spread: Spread) -> None:
        with self.job.templates.blaming(self.template):
            self.frames, self.scale = fit_to_frames(
                self.root, self.compiler, *spread.frame(1)[2:], shrink=True
            )

    def pages(self, spread: Spread) -> Iterator[tuple[int, list[Item]]]:
        for page, frame in enumerate(self.frames, self.first):
            box = spread.frame(page)
            body: list[Item] = [moved(drawn(frame), box.x, box.y, scale=self.scale)]
            if frame is self.frames[-1]:
                with self.job.templates.blaming(self.template):
                    body += closing_emblem(self.root, self.compiler, box, frame.height * self.scale)
            yield page, body


def bookmark_headings(root: Element, section: str) -> None:
    """Each main heading becomes a bookmark below its section's."""
    for count, parent in enumerate(root.findall(".//h[@style='heading']/..")):
        for at, child in reversed([*enumerate(parent)]):
            if child.get("style") == "heading":
                name, title = f"Heading {section}.{count}.{at}", "".join(child.itertext())
                parent.insert(at, Element("anchor", name=name, title=title, level="1"))


def paginate(sections: Sequence[Section], links: Links, spread: Spread, first: int) -> None:
    """Lay out until every reference to another page has its number. Numbers are only added, so this ends."""
    stale = [section for section in sections if not section.frames]
    while True:
        for section in stale:
            section.lay(spread)
        before, page = dict(links.pages), first
        for section in sections:
            section.first = page
            for frame in section.frames:
                links.pages.update(dict.fromkeys(frame.anchors(), page))
                page += 1
        links.digits = max(links.digits, len(str(page)))
        if not (stale := [section for section in sections if _is_stale(section, links, before)]):
            return


def _is_stale(section: Section, links: Links, before: Mapping[str, int]) -> bool:
    """Whether a reference now needs a number, or a figure was drawn with one that has since changed."""
    # A glossary's entries are set by their own scenarios' setters.
    if not section.compiler.refers and section.root.find(".//glossary") is None:
        return False
    stale = False
    for page, frame in enumerate(section.frames, section.first):
        for link in (mark for mark in marks(drawn(frame)) if isinstance(mark, Link)):
            if link.mention in links.far:
                stale |= links.pages[link.target] != before.get(link.target)
            elif link.mention and links.pages[link.target] != page:
                links.far.add(link.mention)
                stale = True
    return stale


def page_items(
    body: list[Item], page: int, heads: tuple[str, str], spread: Spread, theme: ResolvedTheme
) -> list[Item]:
    """A page's items with its running head and number. `heads` are those of left and right pages."""
    frame, small = spread.frame(page), theme.style("running head")
    edge, align = (frame.x + frame.width, "right") if page % 2 else (frame.x, "left")
    head, rule = typographic(heads[page % 2]), frame.y - 9
    items: list[Item] = []
    if head:
        items += small.runs(shorten(head, small, frame.width), edge, rule - 4, align)
        items.append(
            Path(line((frame.x, rule), (frame.x + frame.width, rule)), None, theme.colour("hairline"))
        )
    return [*items, *body, *theme.style("folio").runs(str(page), edge, spread.size.height - 13.6 * MM, align)]


def notes_page(frame: Box, theme: ResolvedTheme) -> list[Item]:
    """A page for notes, where the count of pages needs making up."""
    heading = theme.style("heading")
    items: list[Item] = [*heading.runs(theme.say("Notes"), frame.x, frame.y + heading.baseline)]
    for y in range(int(frame.y) + 44, int(frame.y + frame.height), 22):
        items.append(Path(line((frame.x, y), (frame.x + frame.width, y)), None, theme.colour("hairline")))
    return items


def on_ground(items: list[Item], size: Size, inset: float, theme: ResolvedTheme) -> Drawing:
    """`inset` is how far the ground stops short of the edge; less than zero, it is a bleed."""
    whole = Box(0, 0, size.width, size.height)
    return Drawing(
        size.width, size.height, [*paper_ground(whole.inset(inset), theme), *items], max(0, -inset)
    )
