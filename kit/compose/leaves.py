"""A booklet's leaves: sections flowed over facing pages, with references that know their page numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.compose.pages import flowed, ground
from kit.drawing import Box, Drawing, Group, Item, Link, Path, line
from kit.figures.emblems import tailpiece
from kit.typeset.blocks import Stack, drawn
from kit.typeset.links import Links
from kit.typeset.look import Look
from kit.typeset.markup import Setter
from kit.typeset.paragraph import shortened
from kit.typeset.prose import typographic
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
    setter: Setter
    template: str
    frames: list[Stack] = field(default_factory=list)
    first: int = 0

    def lay(self, spread: Spread) -> None:
        with self.job.templates.blaming(self.template):
            _, self.frames = flowed(self.root, self.setter, *spread.frame(1)[2:])

    def pages(self, spread: Spread) -> Iterator[tuple[int, list[Item]]]:
        for page, frame in enumerate(self.frames, self.first):
            box = spread.frame(page)
            body = drawn(frame, box.x, box.y)
            if frame is self.frames[-1] and self.root.get("emblem"):
                spare = Box(box.x, box.y + frame.height, box.width, box.height - frame.height)
                with self.job.templates.blaming(self.template):
                    body += tailpiece(spare, self.setter.icon(self.root, "emblem"), self.job.look)
            yield page, body


def paginate(sections: Sequence[Section], links: Links, spread: Spread, first: int) -> None:
    """Lay out until every reference to another page has its number. Numbers are only added, so this ends."""
    changed = sections
    while changed:
        for section in changed:
            section.lay(spread)
        page = first
        for section in sections:
            section.first = page
            for frame in section.frames:
                links.pages.update(dict.fromkeys(frame.anchors(), page))
                page += 1
        links.digits = len(str(page))
        changed = [section for section in sections if section.setter.refers and _found_far(section, links)]


def _found_far(section: Section, links: Links) -> bool:
    known = len(links.far)
    for page, frame in enumerate(section.frames, section.first):
        links.far.update(
            link.mention for link in _links(drawn(frame)) if link.mention and links.pages[link.target] != page
        )
    return len(links.far) > known


def _links(items: Sequence[Item]) -> Iterator[Link]:
    for item in items:
        if isinstance(item, Link):
            yield item
        elif isinstance(item, Group):
            yield from _links(item.items)


def leaf(body: list[Item], page: int, heads: tuple[str, str], spread: Spread, look: Look) -> list[Item]:
    """A page's items with its running head and number. `heads` are those of left and right pages."""
    frame, small = spread.frame(page), look.style("running head")
    edge, align = (frame.x + frame.width, "right") if page % 2 else (frame.x, "left")
    head, rule = typographic(heads[page % 2]), frame.y - 9
    items: list[Item] = []
    if head:
        items += small.runs(shortened(head, small, frame.width), edge, rule - 4, align)
        items.append(
            Path(line((frame.x, rule), (frame.x + frame.width, rule)), None, look.colour("hairline"))
        )
    return [*items, *body, *look.style("folio").runs(str(page), edge, spread.size.height - 13.6 * MM, align)]


def ruled(frame: Box, look: Look) -> list[Item]:
    """A page for notes, where the count of pages needs making up."""
    heading = look.style("heading")
    items: list[Item] = [*heading.runs(look.say("Notes"), frame.x, frame.y + heading.baseline)]
    for y in range(int(frame.y) + 44, int(frame.y + frame.height), 22):
        items.append(Path(line((frame.x, y), (frame.x + frame.width, y)), None, look.colour("hairline")))
    return items


def grounded(items: list[Item], size: Size, inset: float, look: Look) -> Drawing:
    """`inset` is how far the ground stops short of the edge; less than zero, it is a bleed."""
    whole = Box(0, 0, size.width, size.height)
    return Drawing(size.width, size.height, [*ground(whole.inset(inset), look), *items], max(0, -inset))
