"""Page markup, which the templates write, as content for the typesetter."""

import math
import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring

from kit.assets import icons
from kit.drawing import Box, Link, fit_symbol
from kit.memo import Memo
from kit.read.markdown.placement import Extent
from kit.typeset import paint, prose
from kit.typeset.blocks import BARRIER, BREAK, NOTHING, Column, Content, Gap, Mark, Stamp
from kit.typeset.links import Links
from kit.typeset.panels import Adjusted, Columns, Panel
from kit.typeset.paragraph import (
    Hyphenator,
    InlineArt,
    Paragraph,
    StyledText,
    one_line,
    plain_paragraph,
    text_content,
)
from kit.typeset.placing import SIDES, Placed, SpannedColumns, wrap_round
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow
from kit.typeset.theme import ResolvedTheme
from kit.units import MM

Maker = Callable[[Element, Style], Content]

_INLINE = frozenset(["b", "i", "ref", "span", "page", "s", "link", "inline"])
_ADJUSTMENTS = frozenset(["above", "below", "keep", "float", "place"])
SHARES = {"centre": 0.5, "right": 1.0}  # how much of any spare width goes on the left
# The share of a frame that may be left empty to keep something in one piece.
_WASTE = {"short": 0.2, "previous": 0.2, "long": 0.4, "whole": 1.0}
# A book has pages to spare, and is read a spread at a time.
_WASTE_IN_A_BOOK = _WASTE | {"long": 0.6, "table": 0.55}
_PENCIL = 8 * MM  # the height of a row to write in
_NOWHERE = Box(0, 0, 0, 0)


class BadMarkup(Exception):
    def __init__(self, element: Element, message: str) -> None:
        super().__init__(message)
        self.element = element


def number(element: Element, name: str, default: float = 0.0) -> float:
    try:
        value = float(element.get(name, default))
    except ValueError:
        value = math.nan
    if math.isnan(value) or (math.isinf(value) and value != default):
        raise BadMarkup(element, f'{name}="{element.get(name)}" is not a number')
    return value


def extent(element: Element, name: str) -> Extent | None:
    """A length, or a share such as 40%."""
    typed = element.get(name, "")
    if not typed.endswith("%"):
        return Extent(points=number(element, name)) if typed else None
    if not re.fullmatch(r"[\d.]+%", typed):
        raise BadMarkup(element, f'{name}="{typed}" is not a share')
    return Extent(share=float(typed[:-1]) / 100)


def is_empty(element: Element) -> bool:
    return not len(element) and not (element.text or "").strip()


class MarkupCompiler:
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
        self._stripe = (
            paint.underline(theme.colour("hairline"), 0.3)
            if theme.low_ink
            else paint.ground(theme.colour("panel"))
        )
        self.inline_picture: Callable[[Element, float], InlineArt] | None = None  # for a height
        self._lifted: list[Element] = []  # the pictures that stood within the line being set
        self.makers: dict[str, Maker] = {
            **dict.fromkeys(["p", "h", "td", "item", "group"], self.inside),
            "list": self._list,
            "table": self._table,
            "beside": self._beside,
            "panel": self._panel,
            "aside": self._aside,
            "columns": self._columns,
            "rule": self._rule,
            "icon": self._icon,
            "anchor": self._anchor,
            "space": lambda element, _: Gap(number(element, "height", 6)),
            "break": lambda *_: BREAK,
            "barrier": lambda *_: BARRIER,
            "br": lambda *_: NOTHING,
        }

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

    def _list(self, element: Element, style: Style) -> Content:
        start = int(number(element, "start", 1))
        marker = style.but(bold=True, align="right", colour=self.theme.colour("reference"))
        rows = []
        for count, item in enumerate(element, start):
            mark = f"{count}." if "start" in element.attrib else element.get("marker", "•")
            mark = item.get("marker", mark)
            rows.append(TableRow([self.marker(item, mark, marker), self.content(item, style)]))
        if not rows:
            return NOTHING
        table = Table(
            rows,
            [1],
            across=0,
            gap=style.size * 0.45,
            down=style.below / 3,
            middle=False,
            whole=0,
            bands=False,
        )
        return Adjusted(table, below=style.below / 2)

    def _table(self, element: Element, style: Style) -> Content:
        for picture in element.iter("picture"):
            picture.set("row", "yes")
        rows: list[TableRow] = []
        for row in filter(len, element):
            rows.append(self._row(row, element, len(rows), style))
        if not rows:
            return NOTHING
        table = Table(
            rows,
            _grown(element),
            number(element, "across", 3),
            number(element, "gap", 5),
            0 if "ruled" in element.attrib else number(element, "down", 1.6),
            middle=element.get("top") is None,
            keys=int(number(element, "keys", 1)),
            even="even" in element.attrib,
        )
        return Adjusted(table, self._waste["table"]) if "table" in self._waste else table

    def _row(self, row: Element, table: Element, count: int, style: Style) -> TableRow:
        """`count` is how many rows stand above it."""
        if "head" in row.attrib:
            own = self.styled(row, self.styles["table head"])
            return TableRow([self.content(cell, own) for cell in row], paint.underline(own.colour, 0.6), True)
        own = self.styled(row, style) if row.attrib else style
        if "ruled" in table.attrib:
            colour = self.theme.colour("muted")
            blank = Panel(Gap(_PENCIL), _PENCIL, 0, paint.left_edge(colour, 0.3))
            cells = [blank if is_empty(cell) else Panel(self.content(cell, own), 0, 2, None) for cell in row]
            return TableRow(cells, paint.underline(colour, 0.4))
        striped = table.get("stripes") != "no" and (self.theme.low_ink or count % 2 == 0)
        return TableRow([self.content(cell, own) for cell in row], self._stripe if striped else None)

    def _beside(self, element: Element, style: Style) -> Content:
        if not len(element):
            return NOTHING
        row = TableRow([self.content(child, style) for child in element])
        grow = _grown(element) or [len(element) - 1]
        return Table(
            [row], grow, 0, number(element, "gap", 5), 0, element.get("top") is None, whole=0, bands=False
        )

    def _panel(self, element: Element, style: Style) -> Content:
        if is_empty(element):
            return NOTHING
        fill, border, bar = (
            self.colour(element, name) if (name := element.get(part)) else None
            for part in ("fill", "border", "bar")
        )
        if self.theme.low_ink and fill and not (border or bar):
            border = self.theme.colour("hairline")
        painter = paint.ground(fill, border, bar, 0 if bar else self.theme.corners)
        return Panel(
            self.inside(element, style), number(element, "across", 6), number(element, "down", 5), painter
        )

    def _aside(self, element: Element, style: Style) -> Content:
        """A box in the run of the text. A `kind` is one of GitHub's alerts, which have fixed titles."""
        if is_empty(element):
            return NOTHING
        say = self.theme.say
        titles = {
            "note": say("Note"),
            "tip": say("Tip"),
            "important": say("Important"),
            "warning": say("Warning"),
            "caution": say("Caution"),
        }
        panel = Element("panel", fill="panel", bar="accent", across="9", down="7")
        if title := titles.get(element.get("kind", "")):
            SubElement(panel, "h", style="subheading").text = title
        SubElement(panel, "p").text = element.text
        panel.extend(element)
        return self.content(panel, self.styles["box"])

    def _columns(self, element: Element, style: Style) -> Content:
        count, gap = int(number(element, "count", 2)), number(element, "gap", 16)
        if count <= 1:
            return self.inside(element, style)
        _lift_wide(element)
        inner = self.inside(element, style)
        contents = inner.contents if isinstance(inner, Column) else [inner]
        if any(isinstance(each, Placed) for each in contents):
            return SpannedColumns(contents, count, gap)
        return Columns(inner, count, gap)

    def _rule(self, element: Element, style: Style) -> Content:
        colour = self.colour(element, element.get("colour", "ornament"))
        ornate = "ornate" in element.attrib
        return Panel(
            Gap(7 if ornate else 1), 0, 0, paint.rule(colour, self.theme.ornament if ornate else "plain")
        )

    def _icon(self, element: Element, style: Style) -> Content:
        name = self.icon(element, "name")
        return Stamp(
            icons.symbol(name), number(element, "size", 12), style.colour, SHARES.get(style.align, 0)
        )

    def _anchor(self, element: Element, style: Style) -> Content:
        name = f"{self.scope}/{element.get('name', '')}"
        return Mark(name, element.get("title", ""), int(number(element, "level")))


def _placed(content: Content, element: Element) -> Content:
    place = element.get("place", "")
    if place == "auto":
        return Placed(content, place, parts=max(map(len, element), default=0))
    if place in (*SIDES, "centre"):
        return Placed(content, place, extent(element, "width"))
    return Placed(content, place) if place == "wide" else content


def _lift_wide(columns: Element) -> None:
    """Only what stands directly in the columns can cross them, so the rest moves to just after its block."""
    for at, child in reversed(list(enumerate(columns))):
        if child.get("place") == "wide" or not len(child):
            continue
        for parent in reversed(child.findall(".//*[@place='wide']/..")):
            for wide in reversed(parent.findall("*[@place='wide']")):
                marker = Element("group")
                marker.tail, wide.tail = wide.tail, None
                parent[list(parent).index(wide)] = marker
                columns.insert(at + 1, wide)


def _grown(element: Element) -> list[int]:
    """`grow` counts columns from 1."""
    return [int(column) - 1 for column in element.get("grow", "").split() if column.isdigit()]
