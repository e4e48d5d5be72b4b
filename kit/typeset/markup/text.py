"""The walk through page markup, and the lines of text in it."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from kit.assets import icons
from kit.drawing import Box, Link, fit_symbol
from kit.memo import Memo
from kit.typeset import prose
from kit.typeset.blocks import Column, Content
from kit.typeset.links import Links
from kit.typeset.markup.attributes import BadMarkup, extent, number
from kit.typeset.panels import Adjusted
from kit.typeset.paragraph import (
    Hyphenator,
    InlineArt,
    Paragraph,
    StyledText,
    one_line,
    plain_paragraph,
    text_content,
)
from kit.typeset.placing import SIDES, Placed, wrap_round
from kit.typeset.styles import Style
from kit.typeset.theme import ResolvedTheme

Maker = Callable[[Element, Style], Content]

_INLINE = frozenset(["b", "i", "ref", "span", "page", "s", "link", "inline"])
_ADJUSTMENTS = frozenset(["above", "below", "keep", "float", "place"])
# The share of a frame that may be left empty to keep something in one piece.
_WASTE = {"short": 0.2, "previous": 0.2, "long": 0.4, "whole": 1.0}
# A book has pages to spare, and is read a spread at a time.
_WASTE_IN_A_BOOK = _WASTE | {"long": 0.6, "table": 0.55}
_NOWHERE = Box(0, 0, 0, 0)


class TextCompiler:
    """`makers` holds the elements by tag. In `links`, `scope` tells one scenario's names from another's."""

    def __init__(
        self,
        theme: ResolvedTheme,
        kind: str = "",
        links: Links | None = None,
        scope: str = "",
        hyphenate: Hyphenator | None = None,
    ) -> None:
        self.theme, self.links, self.scope, self.hyphenate = theme, links, scope, hyphenate
        self._waste = _WASTE_IN_A_BOOK if kind == "book" else _WASTE
        # The anchors that may share a page with its text. Any other is known to need a page number.
        self.near_anchors: set[str] | None = None
        self.refers = False  # whether it has set a reference that links somewhere
        # On a card, "table" is the theme's "card table" if it has one; likewise in a book.
        self.styles = theme.styles | {
            name.removeprefix(f"{kind} "): style for name, style in theme.styles.items()
        }
        self._parsed: Memo[str, Element] = Memo(
            lambda text: fromstring(f"<group>{prose.blocks(text)}</group>")
        )
        # Rolls, chances and headings recur on card after card.
        self._short: Memo[tuple[str, Style], Content] = Memo(lambda key: text_content(*key, None))
        self.inline_picture: Callable[[Element, float], InlineArt] | None = None  # for a height
        self._lifted: list[Element] = []  # the pictures that stood within the line being set
        self.makers = self._own_makers()

    def _own_makers(self) -> dict[str, Maker]:
        return dict.fromkeys(["p", "h", "td", "item", "group"], self.inside)

    def prose(self, text: str, style: Style) -> Content:
        """An author's Markdown, references and all."""
        return self.inside(self._parsed[text], style)

    def plain(self, text: str, style: Style) -> Paragraph:
        """A name or label, with no Markdown."""
        return plain_paragraph(prose.typographic(text), style)

    def body(self, element: Element) -> Content:
        """What a template's root holds, as running text unless it names a style."""
        return self.inside(element, self.styled(element, self.styles["body"]))

    def content(self, element: Element, style: Style) -> Content:
        """An element, set in `style` unless it names its own."""
        tag, attributes = element.tag, element.attrib
        make = self.makers.get(tag)
        if make is None:
            raise BadMarkup(element, f"<{tag}> cannot stand here")
        if not attributes and tag != "h":
            return make(element, style)
        content = make(element, self.styled(element, style))
        if tag != "h" and _ADJUSTMENTS.isdisjoint(attributes):
            return content
        changes: dict[str, Any] = {
            side: number(element, side) for side in ("above", "below") if side in attributes
        }
        keep = attributes.get("keep", "next" if tag == "h" else "")
        if keep == "next":
            changes["keep"] = True
        elif keep == "previous":
            changes["clings"] = True
        if "float" in attributes:
            changes["floats"] = True
        content = Adjusted(content, self._waste.get(keep, 0), **changes)
        return _placed(content, element) if "place" in attributes else content

    def styled(self, element: Element, style: Style) -> Style:
        if name := element.get("style"):
            if name not in self.styles:
                raise BadMarkup(element, f'The theme has no style "{name}"')
            style = self.styles[name]
        if colour := element.get("colour"):
            style = style.but(colour=self.colour(element, colour))
        if align := element.get("align"):
            style = style.but(align=align)
        return style

    def colour(self, element: Element, name: str) -> str:
        try:
            return self.theme.colour(name)
        except KeyError:
            raise BadMarkup(element, f'The theme has no colour "{name}"') from None

    def icon(self, element: Element, attribute: str) -> str:
        name = element.get(attribute, "")
        if not icons.exists(name):
            raise BadMarkup(element, f'There is no icon "{name}"')
        return name

    def inside(self, element: Element, style: Style) -> Content:
        """What an element holds: its text as paragraphs, and its blocks."""
        text = element.text or ""
        if not len(element):
            return self._short[text, style] if len(text) <= 14 else text_content(text, style, self.hyphenate)
        contents: list[Content] = []
        spans = [StyledText(one_line(text), style)] if text and not text.isspace() else []
        has_sides = False
        for child in element:
            if child.tag in _INLINE:
                self._spans(child, style, None, spans)
            else:
                if spans:
                    contents += self._line(spans, style.but(below=0) if child.tag == "br" else style)
                    spans = []
                contents.append(self.content(child, style))
                has_sides = has_sides or child.get("place") in SIDES
            if child.tail and (spans or not child.tail.isspace()):
                spans.append(StyledText(one_line(child.tail), style))
        if spans or self._lifted:
            contents += self._line(spans, style)
        if has_sides:
            contents = wrap_round(contents)
        return contents[0] if len(contents) == 1 else Column(contents)

    def _line(self, spans: list[StyledText], style: Style) -> list[Content]:
        """A paragraph, and then the pictures that stood in its bold or italic words."""
        if not self._lifted:
            return [self.paragraph(spans, style)]
        lifted, self._lifted = self._lifted, []
        return [self.paragraph(spans, style), *(self.content(each, style) for each in lifted)]

    def paragraph(self, spans: list[StyledText], style: Style) -> Paragraph:
        return Paragraph(spans, style, self.hyphenate)

    def marker(self, item: Element, text: str, style: Style) -> Paragraph:
        """The bullet or number of a list's item."""
        return plain_paragraph(text, style)

    def _spans(self, element: Element, style: Style, link: Link | None, spans: list[StyledText]) -> None:
        tag, outer, first = element.tag, style, len(spans)
        if tag in ("picture", "anchor"):
            self._lifted.append(element)
            return
        if tag == "inline":
            spans.append(StyledText("", style, art=self._inline_art(element, style)))
            return
        if tag == "link":
            link = Link(_NOWHERE, "", address=element.get("address", ""))
        if tag == "b":
            style = style.bolder
        elif tag == "i":
            style = style.slanted
        elif tag not in _INLINE and tag != "br":
            raise BadMarkup(element, f"<{tag}> cannot stand inside a line of text")
        if element.attrib:
            style = self.styled(element, style)
        target = self.links.targets.get((self.scope, element.get("to", ""))) if self.links else None
        if target:
            self.refers |= tag == "ref"
            link = Link(_NOWHERE, target, id(element) if tag == "ref" else 0)
            if self.links and link.mention and self.near_anchors and target not in self.near_anchors:
                self.links.far.add(link.mention)
        if tag in ("ref", "link") and style.colour == self.theme.colour("ink"):
            style = style.but(colour=self.theme.colour("reference"))
        if element.text or tag == "br":
            spans.append(StyledText(one_line(element.text or " "), style, link))
        for child in element:
            self._spans(child, style, link, spans)
            if child.tail:
                spans.append(StyledText(one_line(child.tail), style, link))
        if tag == "s":
            spans[first:] = [span._replace(struck=True) for span in spans[first:]]
        if link and target and tag == "page":
            spans.append(self._page("{page}", style, link))
        elif link and target and self.links and link.mention in self.links.far:
            small = outer.but(size=outer.size * 0.85, colour=style.colour, bold=False, capitals=False)
            spans.append(
                self._page("\u00a0" + self.theme.say("(p. {page})").replace(" ", "\u00a0"), small, link)
            )

    def _inline_art(self, element: Element, style: Style) -> InlineArt:
        side = style.size * 1.1
        if "file" in element.attrib and self.inline_picture:
            return self.inline_picture(element, side)
        symbol = icons.symbol(self.icon(element, "icon"))
        return InlineArt(side, side, lambda box: [fit_symbol(symbol, box, style.colour)])

    def _page(self, phrase: str, style: Style, link: Link) -> StyledText:
        links = self.links
        assert links
        room = phrase.replace("{page}", "0" * links.digits)
        return StyledText(
            room, style, link, lambda: phrase.replace("{page}", str(links.pages.get(link.target, 0)))
        )


def _placed(content: Content, element: Element) -> Content:
    place = element.get("place", "")
    if place == "auto":
        return Placed(content, place, parts=max(map(len, element), default=0))
    if place in (*SIDES, "centre"):
        return Placed(content, place, extent(element, "width"))
    return Placed(content, place) if place == "wide" else content
