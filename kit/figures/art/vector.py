"""SVG pictures as our own vector art."""

import math
import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, tostring

import svgelements

from kit.drawing import Group, Item, Outline, Path, Symbol, joined, rectangle
from kit.figures.art.errors import BadPicture
from kit.figures.art.svg_source import AS_PNG, CLIPPED, simplified
from kit.typeset.theme import BLACK, WHITE, mix

# The longer side. The PDF keeps two decimals, so art in small units would lose its shape.
_UNITS = 1000
_FARTHEST = 1e9
# The most of an arc for one curve, which then strays by less than a thousandth of the radius.
_QUARTER = math.pi / 2 + 1e-6


def vector(data: bytes, low_ink: bool) -> Symbol:
    root = simplified(data)
    try:
        x, y, width, height = _view(root)
        scale = _UNITS / max(width, height)
        root.attrib |= {"viewBox": f"{x} {y} {width} {height}", "x": "0", "y": "0"}
        root.attrib |= {"width": f"{width}", "height": f"{height}"}
        items = list(_items(_parsed(root, f"scale({scale})"), low_ink))
    except (ValueError, TypeError, IndexError, ArithmeticError, AttributeError) as error:
        raise BadPicture(
            "has a size, shape or colour that cannot be read", "Save it again as plain SVG."
        ) from error
    if not items:
        raise BadPicture("has nothing in it to draw", "Open it in a drawing program to check it.")
    width, height = width * scale, height * scale
    return Symbol(width, height, [Group(items, clip=rectangle(0, 0, width, height))])


def _parsed(root: Element, transform: str | None = None) -> Any:
    return svgelements.SVG.parse(BytesIO(tostring(root)), reify=False, transform=transform, on_error="raise")


def _view(root: Element) -> list[float]:
    sides = [root.get(side, "100%") for side in ("width", "height")]
    if "viewBox" in root.attrib:
        view = [float(number) for number in root.attrib["viewBox"].replace(",", " ").split()]
    elif not any("%" in side for side in sides):
        view = [0, 0, *(float(svgelements.Length(side).value(ppi=96)) for side in sides)]
    else:
        left, top, right, bottom = _parsed(root).bbox(with_stroke=True) or (0, 0, 1, 1)
        view = [left, top, right - left, bottom - top]
    if not all(map(math.isfinite, view)) or min(view[2:]) <= 0:
        raise ValueError(view)
    return view


def _items(node: Any, low_ink: bool) -> Iterator[Item]:
    if isinstance(node, svgelements.Shape):
        yield from _painted(node, low_ink)
    elif CLIPPED in node.values.get("attributes", ()):
        shapes = [each for each in node[0].select() if isinstance(each, svgelements.Shape)]
        inside = [item for child in node[1:] for item in _items(child, low_ink)]
        # A clip shows what is under any of its shapes, and one outline cannot say that where they overlap.
        if len(shapes) > 1:
            raise BadPicture(
                "has a clip made of several shapes", "Join them (Path > Union), or export a PNG."
            )
        if shapes and (clip := _outline(shapes[0], shapes[0].transform))[0]:
            yield Group(inside, clip=clip)
    elif _opaque(node.values.get("attributes", {}).get("opacity", "1")):
        for child in node:
            yield from _items(child, low_ink)


def _opaque(opacity: str | float) -> bool:
    """False if it is wholly clear."""
    share = float(str(opacity).rstrip("%")) / (100 if str(opacity).endswith("%") else 1)
    if 0.02 < share < 0.97:
        raise BadPicture("has partly transparent shapes, which cannot be drawn faithfully", AS_PNG)
    return share >= 0.97


def _colour(shape: Any, part: str) -> str | None:
    if "url(" in str(shape.values.get(part)):
        raise BadPicture("uses a gradient or a pattern, which cannot be drawn faithfully", AS_PNG)
    colour = getattr(shape, part)
    return (
        str(colour.hexrgb)
        if colour is not None and colour.value is not None and _opaque(colour.opacity)
        else None
    )


def _painted(shape: Any, low_ink: bool) -> Iterator[Item]:
    values, matrix = shape.values, shape.transform
    scale = math.sqrt(abs(matrix.determinant))
    if values.get("visibility") in ("hidden", "collapse") or not _opaque(values.get("opacity", "1")):
        return
    fill, stroke = _colour(shape, "fill"), _colour(shape, "stroke")
    width = float(shape.stroke_width or 0) * scale if stroke else 0
    # A stroke is stretched and sheared with its shape, so all but the scale is left to a group.
    outline = _outline(shape, svgelements.Matrix.scale(scale) if width else matrix)
    if not (outline[0] and scale and (fill or width)):
        return
    path = Path(
        outline, fill, stroke if width else None, width, even_odd=values.get("fill-rule") == "evenodd"
    )
    dash = tuple(float(each) * scale for each in re.findall(r"\d*\.?\d+", values.get("stroke-dasharray", "")))
    if width < 0 or not all(abs(each) < _FARTHEST for each in (width, *dash, matrix.e, matrix.f)):
        raise ValueError(width)
    rounded = "round" in (values.get("stroke-linecap"), values.get("stroke-linejoin"))
    paths = [path._replace(dash=dash if sum(dash) > 0.1 else (), rounded=rounded)]
    if low_ink:
        paths = [_lightened(paths[0])]
    elif values.get("paint-order", "").startswith("stroke"):
        paths.append(path._replace(stroke=None))
    if width:
        a, b, c, d = (each / scale for each in (matrix.a, matrix.b, matrix.c, matrix.d))
        yield Group(paths, (a, b, c, d, float(matrix.e), float(matrix.f)))
    else:
        yield from paths


def _lightened(path: Path) -> Path:
    """Line art: pale inside, with an edge if it had none."""
    fill = path.fill and mix(path.fill, WHITE, 0.85)
    if not path.stroke:
        return path._replace(fill=fill, stroke=mix(BLACK, WHITE, 0.3), width=4)
    return path._replace(fill=fill, stroke=mix(path.stroke, WHITE, 0.7))


def _outline(shape: Any, matrix: Any) -> Outline:
    """Arcs become curves before the transform, which svgelements cannot apply to an arc if it shears."""
    parts: list[Outline] = []
    for segment in shape.segments(transformed=False):
        for verb, points in _steps(segment):
            placed = map(matrix.point_in_matrix_space, points)
            parts.append((verb, [float(value) for point in placed for value in (point.x, point.y)]))
    outline = joined(parts)
    if outline[0][:1] not in "M" or not all(abs(number) < _FARTHEST for number in outline[1]):
        raise ValueError(outline[0])
    return outline


def _steps(segment: Any) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(segment, svgelements.Move):
        yield "M", [segment.end]
    elif isinstance(segment, svgelements.Close):
        yield "Z", []
    elif isinstance(segment, svgelements.QuadraticBezier):
        near = [end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)]
        yield "C", [*near, segment.end]
    elif isinstance(segment, svgelements.CubicBezier):
        yield "C", [segment.control1, segment.control2, segment.end]
    elif isinstance(segment, svgelements.Arc) and segment.sweep:
        for curve in segment.as_cubic_curves(math.ceil(abs(segment.sweep) / _QUARTER)):
            yield from _steps(curve)
    else:
        yield "L", [segment.end]
