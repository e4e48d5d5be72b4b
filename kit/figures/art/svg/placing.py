"""The picture's size, and the attributes that depend on where a shape lies, which resvg does not follow."""

import math
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from kit.drawing import Box, Point, rectangle
from kit.figures.art.svg.document import Document
from kit.figures.art.svg.geometry import NUMBER, Frame, read_length, read_transform, view_box
from kit.figures.art.svg.properties import INHERITED
from kit.figures.art.svg.shapes import check_range, flattened, outline_of, transformed
from kit.figures.art.svg.source import GRAPHICS, SHAPES

# What a browser gives a picture that states no size.
_DEFAULT = Frame(Transform(), 300, 150)
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_DEPENDENT = ("transform-origin", "transform-box", "pathLength", "vector-effect")


def set_on_page(document: Document) -> Frame:
    """Puts the picture inside a new root, which has its ground and can take any size."""
    root = document.root
    _drop_unreadable_transforms(root)
    width, height = _natural_size(document)
    check_range(width, height, 1 / width, 1 / height)
    root.attrib |= {"x": "0", "y": "0", "width": repr(width), "height": repr(height)}
    turned = Element("g")
    if "transform" in root.attrib:
        turned.set("transform", root.attrib.pop("transform"))
        turned.set("transform-origin", root.attrib.pop("transform-origin", "center"))
    if ground := root.attrib.pop("background-color", ""):
        turned.append(Element("rect", width="100%", height="100%", fill=ground))
        document.styles[turned[0]] = INHERITED | {"fill": ground}
    turned.append(root)
    document.root = Element("svg", viewBox=f"0 0 {width!r} {height!r}", preserveAspectRatio="none")
    document.root.append(turned)
    page = Frame(Transform(), width, height)
    _settle(turned, page, document)
    return page


def _drop_unreadable_transforms(root: Element) -> None:
    for element in root.iter():
        try:
            read_transform(element.get("transform", ""))
        except ValueError:
            del element.attrib["transform"]


def _natural_size(document: Document) -> tuple[float, float]:
    root = document.root
    width, height, view = _stated(root.get("width", "")), _stated(root.get("height", "")), view_box(root)
    if width and height:
        return width, height
    if view is None:
        view = _extent(document)
        root.set("viewBox", " ".join(map(repr, view)))
    scale = width / view.width if width else height / view.height if height else 1
    return view.width * scale, view.height * scale


def _stated(length: str) -> float | None:
    """None for a length that depends on the page round the picture."""
    try:
        return max(0, read_length(length, 0)) or None
    except ValueError:
        return None


def _extent(document: Document) -> Box:
    """With no size stated, all of the picture is shown."""
    points = list(_points(document.root, _DEFAULT, document, with_strokes=True))
    if document.root.find(".//text") is not None or not points:
        points += [(0, 0), (_DEFAULT.width, _DEFAULT.height)]
    return _bounds(points)


def _bounds(points: list[Point]) -> Box:
    across, down = zip(*points, strict=True)
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))


def _points(element: Element, frame: Frame, document: Document, with_strokes: bool) -> Iterator[Point]:
    """Points on the edges of all that it holds. `frame` is its own."""
    if element.tag == "image":
        yield from _corners(frame.box(element), frame)
    elif element.tag in SHAPES:
        outline = transformed(outline_of(element, frame), frame.matrix)
        style = document.styles[element]
        stroked = with_strokes and style["stroke"] != "none"
        reach = frame.along(style["stroke-width"]) * frame.scale / 2 if stroked else 0
        for segment in flattened(outline):
            yield from ((x + side, y + side) for x, y in segment for side in (-reach, reach))
    else:
        inner = frame.inside(element)
        for child in element:
            if child.tag in GRAPHICS and child.get("display") != "none":
                yield from _points(child, inner.of(child), document, with_strokes)


def _corners(box: Box, frame: Frame) -> Iterator[Point]:
    for side in flattened(transformed(rectangle(*box), frame.matrix)):
        yield from side


def _settle(element: Element, frame: Frame, document: Document) -> None:
    """Only what has such an attribute is measured, so that resvg alone need read all the rest."""
    if not any(name in each.attrib for each in element.iter() for name in _DEPENDENT):
        return
    _settle_origin(element, frame, document)
    frame = frame.of(element)
    if element.tag in SHAPES:
        _settle_stroke(element, frame, document)
    for child in element:
        if child in document.styles:
            _settle(child, frame.inside(element), document)


def _settle_origin(element: Element, frame: Frame, document: Document) -> None:
    words = element.attrib.pop("transform-origin", "0 0").split()[:2]
    about_itself = element.attrib.pop("transform-box", "view-box") != "view-box"
    if not element.get("transform"):
        return
    box = Box(0, 0, frame.width, frame.height)
    if about_itself:
        box = _bounds(list(_points(element, frame._replace(matrix=Transform()), document, False)))
    across, down = [*words, "center"][:2]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x = box.x + read_length(_SIDES.get(across, across), box.width)
    y = box.y + read_length(_SIDES.get(down, down), box.height)
    element.set("transform", f"translate({x} {y}) {element.get('transform')} translate({-x} {-y})")


def _settle_stroke(element: Element, frame: Frame, document: Document) -> None:
    width_scale = dash_scale = 1.0
    if element.attrib.pop("vector-effect", "") == "non-scaling-stroke" and frame.scale:
        width_scale = dash_scale = 1 / frame.scale
    stated = element.attrib.pop("pathLength", "")
    if NUMBER.fullmatch(stated) and float(stated) > 0:
        steps = (step for segment in flattened(outline_of(element, frame)) for step in pairwise(segment))
        dash_scale *= sum(math.dist(*step) for step in steps) / float(stated)
    style = document.styles[element]
    scales = {"stroke-width": width_scale, "stroke-dasharray": dash_scale, "stroke-dashoffset": dash_scale}
    changes = {
        name: " ".join(repr(frame.along(length) * scale) for length in style[name].split())
        for name, scale in scales.items()
        if scale != 1 and style[name] != "none"
    }
    element.attrib |= changes
    document.styles[element] = style | changes
