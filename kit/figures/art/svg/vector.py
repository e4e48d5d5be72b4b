"""Plain shapes in flat colours, as our own vector art."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from kit.drawing import Group, Item, Outline, Path, Point, Symbol, rectangle
from kit.figures.art.svg.colours import CURRENT
from kit.figures.art.svg.document import Document, Properties
from kit.figures.art.svg.geometry import Frame
from kit.figures.art.svg.references import MARKED
from kit.figures.art.svg.shapes import NO_OUTLINE, Subpath, check_range, outline_of, subpaths, transformed
from kit.figures.art.svg.source import GRAPHICS, SHAPES
from kit.typeset.theme import BLACK, WHITE, mix

# The longer side. The PDF keeps two decimals, so art in small units would lose its shape.
_ONLY_LINES = re.compile("(?:MLZ?)+")
_UNITS = 1000
_GROUPS = ("svg", "g", "a", "switch", "use")
# Each must be absent, or have this value.
_NO_EFFECTS = {"mask": "none", "filter": "none", "mix-blend-mode": "normal", "opacity": "1"}
_NO_MARKERS = {"marker-start": "none", "marker-mid": "none", "marker-end": "none"}
# Their outlines never cross themselves, so both rules for what is inside agree.
_SIMPLE_SHAPES = ("rect", "circle", "ellipse")
# Both of our back ends draw a mitre that is this many widths long.
_LONGEST_MITRE = 4
# A bend with a mitre shorter than this looks the same with any kind of join.
_SMOOTH = 1.005
_SHORTEST_DASHES = 0.1


class _NotPlain(ValueError):
    pass


def as_vectors(document: Document, page: Frame, low_ink: bool) -> Symbol | None:
    """None if anything in it is off the allow-list."""
    scale = _UNITS / max(page.width, page.height)
    frame = page._replace(matrix=Transform().scale(scale))
    try:
        items = list(_Tracer(document, low_ink).items(document.root, frame))
    except (ValueError, ArithmeticError):
        return None
    return Symbol(page.width * scale, page.height * scale, items)


def _require(condition: bool) -> None:
    if not condition:
        raise _NotPlain


class _Tracer:
    def __init__(self, document: Document, low_ink: bool) -> None:
        self.document, self.low_ink = document, low_ink

    def items(self, element: Element, outer: Frame) -> list[Item]:
        if element.tag not in GRAPHICS or element.get("display") == "none" or element.get("opacity") == "0":
            return []
        _require(all(element.get(name, value) == value for name, value in _NO_EFFECTS.items()))
        frame = outer.of(element)
        if element.tag in SHAPES:
            items = list(self._shape(element, frame))
        else:
            _require(element.tag in _GROUPS)
            inner = frame.inside(element)
            items = [item for child in element for item in self.items(child, inner)]
        if element.tag == "svg" and element.get("overflow") not in ("visible", "auto"):
            items = _clip(items, transformed(rectangle(*frame.box(element, "100%")), frame.matrix))
        if element.get("clip-path", "none") != "none":
            _require(element.tag not in ("svg", "use"))
            items = _clip(items, self._clip_outline(element.attrib["clip-path"], frame))
        return items

    def _clip_outline(self, value: str, frame: Frame) -> Outline:
        clip = self.document.by_address.get(value.removeprefix("url(").removesuffix(")"))
        if clip is None or clip.get("clipPathUnits") == "objectBoundingBox" or len(clip) != 1:
            raise _NotPlain
        _require(not any(name in each.attrib for each in clip.iter() for name in ("clip-path", "display")))
        shape, frame = clip[0], frame.of(clip).of(clip[0])
        if shape.tag == "use" and len(shape):
            shape, frame = shape[0], frame.inside(shape).of(shape[0])
        style = self.document.styles[shape]
        _require(shape.tag in SHAPES and style["visibility"] == "visible")
        outline = outline_of(shape, frame)
        _require(shape.tag in _SIMPLE_SHAPES or style["clip-rule"] == "evenodd" or _is_convex(outline))
        return transformed(outline, frame.matrix)

    def _shape(self, element: Element, frame: Frame) -> Iterator[Item]:
        style = self.document.styles[element]
        if style["visibility"] != "visible" or not frame.scale:
            return
        _require(element.tag not in MARKED or _NO_MARKERS.items() <= style.items())
        fill, stroke = _flat_colour(style, "fill"), _flat_colour(style, "stroke")
        width = frame.along(style["stroke-width"]) * frame.scale if stroke else 0
        outline = outline_of(element, frame) if fill or width else NO_OUTLINE
        if _ONLY_LINES.fullmatch(outline[0]):
            fill = None  # PDF would paint a hairline where a browser paints nothing
        if not outline[0] or not (fill or width):
            return
        path = Path(outline, fill, even_odd=style["fill-rule"] == "evenodd")
        if not width:
            yield from self._in_ink(path._replace(outline=transformed(outline, frame.matrix)), style)
            return
        # A stroke is stretched and sheared with its shape, so all but the scale is left to a group.
        matrix = frame.matrix.scale(1 / frame.scale)
        dash = _dash(style, frame)
        check_range(width, *dash, *matrix)
        path = path._replace(
            outline=transformed(outline, Transform().scale(frame.scale)),
            stroke=stroke,
            width=width,
            dash=dash,
            rounded=_is_rounded(subpaths(outline), style, dashed=bool(dash)),
        )
        yield Group(self._in_ink(path, style), tuple(map(float, matrix)))  # type: ignore[arg-type]

    def _in_ink(self, path: Path, style: Properties) -> list[Path]:
        if self.low_ink:
            path = _as_line_art(path)
        order = [part for part in style["paint-order"].split() if part in ("fill", "stroke")]
        if order[:1] == ["stroke"] and path.stroke and path.fill:
            return [path._replace(fill=None), path._replace(stroke=None)]
        return [path]


def _clip(items: list[Item], outline: Outline) -> list[Item]:
    return [Group(items, clip=outline)] if items and outline[0] else []


def _flat_colour(style: Properties, part: str) -> str | None:
    colour = style["color"] if style[part] == CURRENT else style[part]
    if colour == "none" or style[f"{part}-opacity"] == "0" or colour[7:] == "00":
        return None
    _require(colour.startswith("#") and len(colour) == len(BLACK) and style[f"{part}-opacity"] == "1")
    return colour


def _dash(style: Properties, frame: Frame) -> tuple[float, ...]:
    if style["stroke-dasharray"] == "none":
        return ()
    dash = tuple(frame.along(length) * frame.scale for length in style["stroke-dasharray"].split())
    if not any(dash):
        return ()
    _require(frame.along(style["stroke-dashoffset"]) == 0 and min(dash) > _SHORTEST_DASHES)
    return dash


def _is_rounded(parts: list[Subpath], style: Properties, dashed: bool) -> bool:
    """A `Path` has round ends and corners, or cut ends and mitres. Only those that the shape has matter."""
    kinds = set()
    if dashed or not all(part.closed and _directions(part) for part in parts):
        kinds.add(style["stroke-linecap"])
        _require(style["stroke-linecap"] == "butt" or all(map(_directions, parts)))
    longest = max((mitre for part in parts for mitre in _mitres(part)), default=1)
    if longest > _SMOOTH:
        kinds.add(style["stroke-linejoin"])
    if kinds == {"round"}:
        return True
    _require(kinds <= {"butt", "miter"} and longest <= min(float(style["stroke-miterlimit"]), _LONGEST_MITRE))
    return False


def _directions(part: Subpath) -> list[tuple[float, float]]:
    """The angles at which each segment that has any length starts and ends."""
    found = []
    for segment in part.segments:
        if steps := [(a, b) for a, b in pairwise(segment) if math.dist(a, b) > 1e-9]:
            found.append((_angle(*steps[0]), _angle(*steps[-1])))
    return found


def _angle(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _turns(part: Subpath) -> list[float]:
    directions = _directions(part)
    if part.closed:
        directions += directions[:1]
    return [math.remainder(after[0] - before[1], math.tau) for before, after in pairwise(directions)]


def _mitres(part: Subpath) -> list[float]:
    """The length of each corner's mitre, in widths of the stroke."""
    return [1 / max(math.cos(turn / 2), 1e-9) for turn in _turns(part)]


def _is_convex(outline: Outline) -> bool:
    """Whether it is one polygon that goes round once, as an editor's frame or page does."""
    parts = subpaths(outline)
    if "C" in outline[0] or len(parts) != 1 or not parts[0].closed:
        return False
    return math.isclose(sum(map(abs, _turns(parts[0]))), math.tau)


def _as_line_art(path: Path) -> Path:
    """Pale inside, with an edge if it had none."""
    fill = path.fill and mix(path.fill, WHITE, 0.85)
    if not path.stroke:
        return path._replace(fill=fill, stroke=mix(BLACK, WHITE, 0.3), width=4)
    return path._replace(fill=fill, stroke=mix(path.stroke, WHITE, 0.7))
