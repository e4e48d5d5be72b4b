"""What each part of the markup is to a reader who hears it: a heading, a list, a table, a figure."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from xml.etree.ElementTree import Element, fromstring

from kit.drawing import COLUMN_HEAD, ROW_HEAD, Group, Item, Passage, Run, Tag
from kit.typeset import prose
from kit.typeset.blocks import NOTHING, TALL, Block, Content, drawn
from kit.typeset.markup import MarkupCompiler
from kit.typeset.paragraph import InlineArt, Paragraph, StyledText, text_content
from kit.typeset.styles import Style

# A style tells the rank of a heading. Templates set titles and names in these styles with <p>, too.
_HEADINGS = {
    "cover": "H1",
    "title": "H1",
    "monster": "H1",
    "chapter": "H1",
    "heading": "H2",
    "name": "H3",
    "subheading": "H3",
}
_ROW_HEAD_STYLES = ("roll", "result")


class TaggingCompiler(MarkupCompiler):
    """Sets the same lines, and gives each paragraph its tag."""

    parent: Tag | None = None  # the cell or list item that is being set
    _role = "P"
    # The tags of the cells or items of the table or list that is being set.
    _parts: dict[Element, Tag] | None = None
    _inline_tags: tuple[Tag, ...] = ()  # of the icons in the paragraph that is being set

    def content(self, element: Element, style: Style) -> Content:
        outer = self.parent, self._role, self._parts
        if self._parts and element in self._parts:
            self.parent = self._parts[element]
        name = element.tag
        if name == "h" or (name == "p" and element.get("style") in _HEADINGS):
            self._role = _HEADINGS.get(element.get("style", ""), "H3")
        elif name == "table":
            self._parts = _tag_cells(element, self.parent)
        elif name == "list":
            self._parts = _tag_items(element, self.parent)
        content = super().content(element, style)
        self.parent, self._role, self._parts = outer
        return content

    def inside(self, element: Element, style: Style) -> Content:
        if len(element):
            return super().inside(element, style)
        text = text_content(element.text or "", style, self.hyphenate)
        # A cell with nothing but text needs no paragraph inside it.
        own = self._parts.get(element) if self._parts else None
        text.tag = own or Tag(self._role, self.parent)
        return text

    def paragraph(self, spans: list[StyledText], style: Style) -> Paragraph:
        tag = Tag(self._role, self.parent)
        if any(span.link for span in spans):
            spans = list(_tag_links(spans, tag))
        for art in self._inline_tags:
            art.parent = tag
        self._inline_tags = ()
        paragraph = super().paragraph(spans, style)
        paragraph.tag = tag
        return paragraph

    def _inline_art(self, element: Element, style: Style) -> InlineArt:
        """An icon in a line stands for a word, so it is read in that word's place."""
        art = super()._inline_art(element, style)
        name = element.get("icon") or PurePath(element.get("file", "")).stem
        tag = Tag("Figure", None, "".join(element.itertext()).strip() or name.replace("-", " "))
        self._inline_tags += (tag,)
        return art._replace(paint=lambda box: [Group(art.paint(box), passage=Passage(tag))])

    def marker(self, item: Element, text: str, style: Style) -> Paragraph:
        label = super().marker(item, text, style)
        if self._parts:
            label.tag = Tag("Lbl", self._parts[item].parent)
        return label


def _tag_items(items: Element, parent: Tag | None) -> dict[Element, Tag]:
    whole = Tag("L", parent)
    return {item: Tag("LBody", Tag("LI", whole)) for item in items}


def _tag_cells(rows: Element, parent: Tag | None) -> dict[Element, Tag]:
    """Short rows are made up with empty cells, since a reader steps through a table as a grid."""
    table, cells = Tag("Table", parent), dict[Element, Tag]()
    width = max(map(len, rows), default=0)
    tagged_rows = []
    for row in filter(len, rows):
        line = Tag("TR", table)
        roles = [COLUMN_HEAD if "head" in row.attrib else "TD"] * width
        if "head" not in row.attrib and (row[0].tag == "die" or row[0].get("style") in _ROW_HEAD_STYLES):
            roles[0] = ROW_HEAD
        line.parts = [Tag(role, line) for role in roles]
        cells.update(zip(row, line.parts, strict=False))
        tagged_rows.append(line)
    table.parts = tagged_rows
    return cells


def _tag_links(spans: Sequence[StyledText], paragraph: Tag) -> Iterator[StyledText]:
    """Spans that follow each other with one link, such as a bold name and its page, share a tag."""
    link, tag = None, paragraph
    for span in spans:
        if span.link and span.link is not link:
            tag = Tag("Link", paragraph)
        link = span.link
        if link:
            tag.description += "" if span.late else span.text
            span = span._replace(link=link._replace(tag=tag))
        yield span


def as_figure(
    compiler: MarkupCompiler, content: Content, description: str, by_its_words: bool = False
) -> Content:
    """Content that is read as its description, followed with `by_its_words` by all that it prints."""
    if not isinstance(compiler, TaggingCompiler) or content is NOTHING:
        return content
    return _Figure(content, description, compiler.parent, by_its_words)


def as_sentences(phrases: Iterable[str]) -> str:
    """Phrases of Markdown as one plain text, with a stop after each."""
    blocks = (block for phrase in phrases for block in fromstring(f"<group>{prose.blocks(phrase)}</group>"))
    texts = (" ".join("".join(block.itertext()).split()) for block in blocks)
    return " ".join(text if text[-1] in ".?!:…" else f"{text}." for text in texts if text)


def figure_group(items: Sequence[Item], description: str) -> Group:
    """The same for art that is drawn straight on to a page, such as a cover's."""
    return Group(items, passage=Passage(Tag("Figure", None, description)))


class _Figure(Content):
    def __init__(self, inner: Content, description: str, parent: Tag | None, by_its_words: bool) -> None:
        self.inner, self.description, self.parent = inner, description, parent
        self.by_its_words, self.least, self.most = by_its_words, inner.least, inner.most

    def lay(self, width: float, height: float = TALL) -> Block:
        block = self.inner.lay(width, height)
        words = _printed_words(drawn(block)) if self.by_its_words else ()
        description = " ".join(" ".join([self.description, *words]).split())
        return _FigurePart(block, Passage(Tag("Figure", self.parent, description))) if description else block


def _printed_words(items: Sequence[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Run):
            yield item.text
        elif isinstance(item, Group):
            yield from _printed_words(item.items)


class _FigurePart(Block):
    def __init__(self, inner: Block, passage: Passage) -> None:
        self.inner, self.passage = inner, passage
        self.height, self.above, self.below = inner.height, inner.above, inner.below
        self.keep, self.clings, self.floats, self.hollow = (
            inner.keep,
            inner.clings,
            inner.floats,
            inner.hollow,
        )

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        parts = self.inner.split(room, forced)
        if not parts:
            return None
        head, rest = parts
        if rest is not NOTHING:
            rest = _FigurePart(rest, self.passage._replace(part=self.passage.part + 1))
        return _FigurePart(head, self.passage), rest

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        if items := drawn(self.inner, x, y):
            out.append(Group(items, passage=self.passage))

    def anchors(self) -> Iterator[str]:
        return self.inner.anchors()
