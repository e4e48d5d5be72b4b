"""An SVG file as a tree of the elements that a browser knows, within the limits."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from kit import limits
from kit.figures.art.errors import AS_PLAIN_SVG, AS_PNG, BadPicture
from kit.findings import Code

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

SHAPES = frozenset(["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"])
LETTERING = frozenset(["text", "tspan", "textPath"])
# Only HTML or an editor could set the text in these.
FOREIGN = frozenset(["foreignObject", "flowRoot"])
# What shows where it stands. All else shows only where something refers to it.
GRAPHICS = SHAPES | LETTERING | FOREIGN | {"svg", "g", "a", "switch", "use", "image"}
RESOURCES = frozenset(["clipPath", "mask", "filter", "marker", "pattern", "linearGradient", "radialGradient"])
_KNOWN = GRAPHICS | RESOURCES | {"defs", "symbol", "stop"}
_LONGEST_ENTITY = 1000


def parse(data: bytes) -> Element:
    """Tags lose the SVG namespace. An editor's own elements keep theirs, and so start with a brace."""
    scout = _Scout()
    parser = expat.ParserCreate()
    parser.EntityDeclHandler = scout.declare_entity
    parser.StartElementHandler, parser.EndElementHandler = scout.start, scout.end
    parser.CharacterDataHandler = scout.text
    try:
        parser.Parse(data, True)
        root = fromstring(data)
    except (expat.ExpatError, ParseError, LookupError, ValueError) as error:
        raise BadPicture(f"is not well-formed SVG ({error})", AS_PLAIN_SVG) from error
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")
        if _XLINK_HREF in element.attrib:
            element.attrib.setdefault("href", element.attrib.pop(_XLINK_HREF))
    if root.tag != "svg":
        raise BadPicture("is not an SVG picture", AS_PLAIN_SVG)
    return root


class _Scout:
    """Measures the file before any tree is built."""

    def __init__(self) -> None:
        self.elements = self.depth = 0
        self.size = Size()

    def declare_entity(self, _name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator gives short names to its namespaces and styles. Nothing more is needed."""
        if is_parameter or value is None or "&" in value or len(value) > _LONGEST_ENTITY:
            raise BadPicture("declares XML entities that are more than short names", AS_PLAIN_SVG)

    def start(self, _tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        self.size.add_element(attributes, self.depth)

    def end(self, _tag: str) -> None:
        self.depth -= 1

    def text(self, text: str) -> None:
        self.size.add_bulk(len(text))


class Size:
    """A running count, which refuses the picture once it passes a limit."""

    def __init__(self) -> None:
        self.elements = self.characters = self.bulk = 0

    def add_element(self, attributes: dict[str, str], depth: int) -> None:
        self.elements += 1
        if self.elements > limits.SVG_ELEMENTS or depth > 2 * limits.NESTING:
            message = f"has more than {limits.SVG_ELEMENTS:,} parts, or is nested too deeply"
            raise BadPicture(message, AS_PNG, Code.LIMIT)
        for name, value in attributes.items():
            if "href" in name:
                self.add_bulk(len(value))
            else:
                self.add_characters(len(name) + len(value))

    def add_characters(self, count: int) -> None:
        self.characters += count
        if self.characters > limits.SVG_CHARACTERS:
            message = f"has more than {limits.SVG_CHARACTERS // 1_000_000} MB of shapes"
            raise BadPicture(message, AS_PNG, Code.LIMIT)

    def add_bulk(self, count: int) -> None:
        """Embedded pictures and editors' notes, which cost little for their length."""
        self.bulk += count
        if self.bulk > limits.PICTURE_BYTES:
            message = f"is larger than {limits.PICTURE_BYTES // 1_000_000} MB with all its parts written out"
            raise BadPicture(message, AS_PNG, Code.LIMIT)


def prune(element: Element) -> None:
    """Takes out scripts, animation, editors' notes, and whatever a condition rules out."""
    if element.tag in FOREIGN:
        return
    children = list(element)
    if element.tag == "switch":
        kept = {*_choose(children), *(child for child in children if child.tag in _KNOWN - GRAPHICS)}
    else:
        kept = {child for child in children if _is_known(child) and _applies(child)}
    element[:] = []
    for child in children:
        if child in kept:
            prune(child)
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    for name in list(element.attrib):
        is_foreign = name.startswith("{") and name != XML_SPACE
        if is_foreign or name in ("requiredFeatures", "systemLanguage"):
            del element.attrib[name]


def _is_known(element: Element) -> bool:
    return element.tag in _KNOWN or element.tag.startswith("fe")


def _applies(element: Element) -> bool:
    languages = element.get("systemLanguage", "en").split(",")
    in_english = any(language.strip().split("-")[0] == "en" for language in languages)
    return in_english and "requiredExtensions" not in element.attrib


def _choose(choices: list[Element]) -> Iterator[Element]:
    """The first that applies, but a picture of some HTML in place of the HTML."""
    possible = [choice for choice in choices if choice.tag in GRAPHICS and _applies(choice)]
    if [choice.tag for choice in possible[:2]] == ["foreignObject", "image"]:
        yield possible[1]
    else:
        yield from possible[:1]
