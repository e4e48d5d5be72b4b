"""A stranger's SVG cut down to groups and shapes, which is all that svgelements then sees."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from kit import limits
from kit.figures.art.errors import BadPicture
from kit.findings import Code

AS_PNG = "Export the picture as a PNG, at 300 dpi or more, and name that file."
# Marks a group whose first child holds the shapes that clip the rest.
CLIPPED = "data-clipped"

_SHAPES = frozenset(["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"])
_GROUPS = frozenset(["svg", "g", "a", "switch", "symbol"])
# These show nothing where they stand. A shape that calls on one is judged by its attribute.
_UNSEEN = frozenset(
    ["defs", "title", "desc", "metadata", "style", "script", "view", "symbol", "clipPath", "mask", "filter"]
) | {"marker", "pattern", "linearGradient", "radialGradient", "animate", "animateTransform", "set"}
_EFFECTS = ("mask", "filter", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode")
_SELECTOR = re.compile(r"\*|[.#]?[\w-]+|[\w-]+\.[\w-]+")


def simplified(data: bytes) -> Element:
    root = _parsed(data)
    if _tag(root) != "svg":
        raise BadPicture("is not an SVG picture", "Save it again as plain SVG.")
    _apply_styles(root)
    return _Copier(root).copy(root, 0)


def _parsed(data: bytes) -> Element:
    elements = characters = 0

    def refuse_entities(*_: object) -> None:
        raise BadPicture("declares XML entities", "Save it again as plain SVG.")

    def count(_: str, attributes: dict[str, str]) -> None:
        nonlocal elements, characters
        elements += 1
        characters += sum(len(name) + len(value) for name, value in attributes.items() if "href" not in name)
        if elements > limits.SVG_ELEMENTS:
            raise _too_many()
        if characters > limits.SVG_CHARACTERS:
            raise _too_long()

    scout = expat.ParserCreate()
    scout.EntityDeclHandler, scout.StartElementHandler = refuse_entities, count
    try:
        scout.Parse(data, True)
        return fromstring(data)
    except (expat.ExpatError, ParseError, LookupError, ValueError) as error:
        raise BadPicture(f"is not well-formed SVG ({error})", "Save it again as plain SVG.") from error


def _too_many() -> BadPicture:
    return BadPicture(
        f"has more than {limits.SVG_ELEMENTS:,} parts, or is nested too deeply", AS_PNG, Code.LIMIT
    )


def _too_long() -> BadPicture:
    return BadPicture(f"has more than {limits.SVG_CHARACTERS // 1_000_000} MB of shapes", AS_PNG, Code.LIMIT)


def _tag(element: Element) -> str:
    """An editor's own elements keep their namespace, and so start with a brace."""
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def _declarations(text: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in text.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, _, value in pairs if value}


def _apply_styles(root: Element) -> None:
    """Style sheets become attributes, so that a clip or a mask is seen however it was given."""
    sheet = "".join(each.text or "" for each in root.iter() if _tag(each) == "style")
    rules: dict[str, dict[str, tuple[int, str]]] = {}
    # A rule counts once for each selector that it has, and again for each element that it styles.
    if (characters := len(sheet)) > limits.SVG_CHARACTERS:
        raise _too_long()
    for order, rule in enumerate(re.sub(r"/\*.*?(?:\*/|\Z)", "", sheet, flags=re.DOTALL).split("}")[:-1]):
        selectors, _, body = rule.partition("{")
        if (characters := characters + selectors.count(",") * len(body)) > limits.SVG_CHARACTERS:
            raise _too_long()
        for selector in map(str.strip, selectors.split(",")):
            if not _SELECTOR.fullmatch(selector):
                hint = "Save it again with presentation attributes in place of CSS, or as a PNG."
                raise BadPicture(f"has a style rule that cannot be followed: {selector[:40]}", hint)
            weight = 100 * ("#" in selector) + 10 * ("." in selector) + selector[0].isalpha()
            ranked = {name: (weight << 32 | order, value) for name, value in _declarations(body).items()}
            rules.setdefault(selector, {}).update(ranked)
    for element in root.iter():
        tag, classes = _tag(element), element.attrib.pop("class", "").split()
        selected = [
            "*",
            tag,
            f"#{element.get('id')}",
            *(f"{on}.{name}" for name in dict.fromkeys(classes) for on in ("", tag)),
        ]
        found = sorted((rank, name) for each in selected for name, rank in rules.get(each, {}).items())
        if (characters := characters + 4 * len(found)) > limits.SVG_CHARACTERS:
            raise _too_long()
        element.attrib |= {name: value for (_, value), name in found}
        element.attrib |= _declarations(element.attrib.pop("style", ""))


class _Copier:
    def __init__(self, root: Element) -> None:
        self.by_id = {f"#{each.get('id')}": each for each in root.iter()}
        self.count = self.characters = 0

    def copy(self, element: Element, depth: int) -> Element:
        self.count += 1
        if self.count > limits.SVG_ELEMENTS or depth > 2 * limits.NESTING:
            raise _too_many()
        self.characters += sum(map(len, element.attrib.values()))
        if self.characters > limits.SVG_CHARACTERS:
            raise _too_long()
        tag = _tag(element)
        attributes = {name: value for name, value in element.attrib.items() if value != "inherit"}
        for effect in _EFFECTS:
            if attributes.get(effect, "none") not in ("none", "normal"):
                raise BadPicture(f"uses a {effect}, which cannot be drawn faithfully", AS_PNG)
        clip = attributes.pop("clip-path", "none")
        if tag in _SHAPES:
            copy = Element(tag, attributes)
        elif tag == "use":
            copy = self._used(attributes, depth)
        elif tag in _GROUPS:
            copy = Element("svg" if tag in ("svg", "symbol") else "g", attributes)
            children = list(_shown(element))
            copy.extend([self.copy(child, depth + 1) for child in children[: 1 if tag == "switch" else None]])
        elif tag in ("text", "flowRoot"):
            hint = "Turn its text into shapes (in Inkscape: Path > Object to Path), or export it as a PNG."
            raise BadPicture("has text, which needs fonts that may not be here", hint)
        else:
            raise BadPicture(f"has an <{tag}> element, which cannot be drawn", AS_PNG)
        return copy if clip == "none" or not depth else self._clipped(copy, clip, depth)

    def _target(self, address: str) -> Element:
        target = self.by_id.get(address.removeprefix("url").strip("()'\" "))
        if target is None:
            raise BadPicture(
                f"refers to {address[:40]}, which is not inside it", "Save it again as plain SVG."
            )
        return target

    def _used(self, attributes: dict[str, str], depth: int) -> Element:
        address = attributes.pop("href", "") or attributes.pop("{http://www.w3.org/1999/xlink}href", "")
        shift = f"translate({attributes.pop('x', 0)} {attributes.pop('y', 0)})"
        size: dict[str, str] = {
            side: attributes.pop(side) for side in ("width", "height") if side in attributes
        }
        group = Element("g", attributes, transform=f"{attributes.get('transform', '')} {shift}")
        group.append(self.copy(self._target(address), depth + 1))
        if group[0].tag == "svg":
            group[0].attrib |= size
        return group

    def _clipped(self, copy: Element, address: str, depth: int) -> Element:
        source = self._target(address)
        if source.get("clipPathUnits") == "objectBoundingBox" or source.get("clip-path"):
            raise BadPicture("has a kind of clip that cannot be drawn faithfully", AS_PNG)
        group = Element("g", {CLIPPED: "yes", "transform": copy.attrib.pop("transform", "")})
        shapes = Element("g", transform=source.get("transform", ""))
        shapes.extend([self.copy(child, depth + 1) for child in _shown(source)])
        group.extend([shapes, copy])
        return group


def _shown(parent: Element) -> Iterator[Element]:
    for child in parent:
        tag = _tag(child)
        empty = tag in ("text", "flowRoot") and not "".join(child.itertext()).strip()
        absent = child.get("display") == "none" or "requiredExtensions" in child.attrib
        if not (tag in _UNSEEN or tag.startswith("{") or empty or absent):
            yield child
