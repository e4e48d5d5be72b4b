"""The elements of page markup that are blocks: lists, tables, panels and columns."""

from functools import cached_property
from xml.etree.ElementTree import Element, SubElement

from kit.assets import icons
from kit.typeset import paint
from kit.typeset.blocks import BARRIER, BREAK, NOTHING, Column, Content, Gap, Mark, Stamp
from kit.typeset.markup.attributes import is_empty, number
from kit.typeset.markup.text import Maker, TextCompiler
from kit.typeset.panels import Adjusted, Columns, Painter, Panel
from kit.typeset.placing import Placed, SpannedColumns
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow
from kit.units import MM

SHARES = {"centre": 0.5, "right": 1.0}  # how much of any spare width goes on the left
_PENCIL = 8 * MM  # the height of a row to write in


class MarkupCompiler(TextCompiler):
    """It knows the elements that hold text, and has `makers` added for those that draw figures."""

    @cached_property
    def _stripe(self) -> Painter:
        theme = self.theme
        if theme.low_ink:
            return paint.underline(theme.colour("hairline"), 0.3)
        return paint.ground(theme.colour("panel"))

    def _own_makers(self) -> dict[str, Maker]:
        return super()._own_makers() | {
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
