"""An SVG with its CSS worked out: each element has plain attributes, and each <use> its own copy."""

from xml.etree.ElementTree import Element

from kit.figures.art.svg.cascade import cascade
from kit.figures.art.svg.colours import CURRENT
from kit.figures.art.svg.properties import INHERITED, longhands, read_declaration
from kit.figures.art.svg.source import FOREIGN, GRAPHICS, Size, parse, prune
from kit.figures.art.svg.variables import Variables

Properties = dict[str, str]


class Document:
    """`styles` has the inherited properties that are in force at each element."""

    def __init__(self, data: bytes) -> None:
        self.root = parse(data)
        self._declarations = cascade(self.root)
        prune(self.root)
        self.by_address: dict[str, Element] = {}
        for element in self.root.iter():
            if "id" in element.attrib:
                self.by_address.setdefault(f"#{element.get('id')}", element)
        self._copied = Size()
        self._give_each_use_a_copy()
        self.styles: dict[Element, Properties] = {}
        self._apply_styles(self.root, INHERITED, Variables({}, Size()))

    def _give_each_use_a_copy(self) -> None:
        """As its child, the copy inherits from the <use>, and later steps need only walk the tree."""
        copies = {use: self._copy_used(use, 0) for use in self.root.iter("use")}
        for use, copy in copies.items():
            use[:] = copy
        for number, use in enumerate(self.root.iter("use")):
            if len(use):
                use[0].set("id", f"kit-copy-{number}")
                use.set("href", f"#kit-copy-{number}")

    def _copy_used(self, use: Element, depth: int) -> list[Element]:
        used = self.by_address.get(use.get("href", "").strip())
        if used is None or used.tag not in GRAPHICS | {"symbol"}:
            return []
        copy = self._copy(used, depth + 1)
        if copy.tag in ("svg", "symbol"):
            copy.tag = "svg"
            copy.attrib |= {side: use.attrib[side] for side in ("width", "height") if side in use.attrib}
        return [copy]

    def _copy(self, original: Element, depth: int) -> Element:
        declarations = self._declarations[original]
        self._copied.add_element(original.attrib, depth)
        self._copied.add_characters(len(declarations) + len((original.text or "").strip()))
        copy = Element(original.tag, original.attrib)
        copy.attrib.pop("id", None)
        copy.text, copy.tail = original.text, original.tail
        self._declarations[copy] = declarations
        if original.tag == "use":
            copy.extend(self._copy_used(original, depth))
        else:
            shown = [child for child in original if child.tag in GRAPHICS or original.tag in FOREIGN]
            copy.extend([self._copy(child, depth + 1) for child in shown])
        return copy

    def _apply_styles(self, element: Element, inherited: Properties, variables: Variables) -> None:
        declarations = self._declarations[element]
        variables = variables.with_own(declarations)
        own: Properties = {}
        for name, value, _ in declarations:
            if not name.startswith("--"):
                _declare(own, name, value, variables)
        element.attrib |= own
        changes = {name: value for name, value in own.items() if name in INHERITED}
        style = self.styles[element] = inherited | changes if changes else inherited
        for child in () if element.tag in FOREIGN else element:
            self._apply_styles(child, style, variables)


def _declare(own: Properties, name: str, typed: str, variables: Variables) -> None:
    value = variables.substitute(typed)
    word = value.lower()
    if word == "initial" and name in INHERITED:
        own[name] = INHERITED[name]
    elif word == "inherit" and name not in INHERITED and name not in ("font", "marker", "transform"):
        own[name] = word
    elif word in ("inherit", "initial", "unset", "revert") or (name, word) == ("color", CURRENT.lower()):
        _unset(own, name)
    elif attributes := read_declaration(name, value):
        own |= attributes
    elif value != typed:
        # A variable hides that a declaration is invalid until those before it have lost to it.
        _unset(own, name)


def _unset(own: Properties, name: str) -> None:
    for longhand in longhands(name):
        own.pop(longhand, None)
