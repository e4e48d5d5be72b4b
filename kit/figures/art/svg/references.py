"""All that an SVG draws, found by following what it refers to. Nothing outside the file is followed."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kit import limits
from kit.figures.art.errors import AS_PNG, BadPicture
from kit.figures.art.svg.document import Document
from kit.figures.art.svg.geometry import NUMBER
from kit.figures.art.svg.source import FOREIGN, GRAPHICS, LETTERING, RESOURCES, SHAPES
from kit.findings import Code

PICTURES = ("image", "feImage")
MARKED = ("path", "line", "polyline", "polygon")
_ADDRESS = re.compile(r"url\((.*?)\)", re.DOTALL)
_EFFECTS = ("clip-path", "mask", "filter")


def drawn_elements(document: Document) -> list[Element]:
    """Refuses a picture that needs another file, or whose parts call on each other too often."""
    search = _Search(document)
    search.count(document.root)
    return list(search.counts)


def is_embedded(address: str) -> bool:
    return address.lstrip()[:5].lower() == "data:"


class _Search:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.counts: dict[Element, int] = {}
        self.depth = 0

    def count(self, element: Element) -> int:
        """How many parts it takes to draw it."""
        if element not in self.counts:
            self.counts[element] = 0  # a browser passes over a part that calls on itself
            self.depth += 1
            self._judge(self.depth, 4 * limits.NESTING)
            total = 1 + sum(times * self.count(part) for part, times in self._needs(element))
            self.depth -= 1
            self._judge(total, limits.SVG_DRAWN_PARTS)
            self.counts[element] = 1 if element.tag.endswith("Gradient") else total
        return self.counts[element]

    def _judge(self, count: int, most: int) -> None:
        if count > most:
            message = f"draws more than {limits.SVG_DRAWN_PARTS:,} parts, or is nested too deeply"
            raise BadPicture(message, AS_PNG, Code.LIMIT)

    def _needs(self, element: Element) -> Iterator[tuple[Element, int]]:
        if element.tag in FOREIGN:
            return
        for child in element:
            is_filter_step = child.tag.startswith("fe")
            if is_filter_step or (child.tag in GRAPHICS and child.get("display") != "none"):
                yield child, 1
        for address, times in self._addresses(element):
            if (target := self._target(address)) is not None:
                yield target, times
        self._drop_missing_effects(element)

    def _addresses(self, element: Element) -> Iterator[tuple[str, int]]:
        style = self.document.styles[element]
        values = [(element.get(name, ""), 1) for name in _EFFECTS]
        if element.tag in SHAPES | LETTERING:
            values += [(style["fill"], 1), (style["stroke"], 1)]
        if element.tag in MARKED:
            values += [(style["marker-start"], 1), (style["marker-end"], 1)]
            if style["marker-mid"] != "none":
                values.append(
                    (style["marker-mid"], len(NUMBER.findall(element.get("d") or element.get("points", ""))))
                )
        for value, times in values:
            yield from ((address, times) for address in _ADDRESS.findall(value))
        address = element.get("href", "").strip()
        if element.tag in PICTURES and is_embedded(address):
            return
        has_no_copy = element.tag == "use" and not len(element)
        if address and (has_no_copy or element.tag in RESOURCES | {*PICTURES, "textPath"}):
            yield address, 1

    def _target(self, address: str) -> Element | None:
        if address and not address.startswith("#"):
            hint = f"kit reads no other file for a picture. Embed that one, or remove it. Or else: {AS_PNG}"
            raise BadPicture(f"refers to {address[:60]}, which is not inside it", hint)
        return self.document.by_address.get(address)

    def _drop_missing_effects(self, element: Element) -> None:
        """A browser draws the element without them, where resvg would draw nothing."""
        for name in _EFFECTS:
            addresses = _ADDRESS.findall(element.get(name, ""))
            targets = [self.document.by_address.get(address) for address in addresses]
            if any(target is None or target.tag.lower() != name.replace("-", "") for target in targets):
                del element.attrib[name]
