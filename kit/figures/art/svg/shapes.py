"""The outlines of SVG shapes. What cannot be read raises ValueError."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.misc.transform import Transform
from fontTools.svgLib.path.parser import parse_path

from kit.drawing import Outline, Point, circle, line, polygon, rectangle
from kit.figures.art.svg.geometry import Frame, read_numbers
from kit.typeset.fonts import OutlinePen

NO_OUTLINE: Outline = ("", ())
# fontTools skips what it does not know, and reads 07 as two numbers.
_NOT_PATH_DATA = re.compile(r"[^-+.,\d eEMmZzLlHhVvCcSsQqTtAa]|(?<!\d)[eE]|\.(?!\d)")
_LEADING_ZEROS = re.compile(r"(?<![\d.])0+(?=\d)")
_NOT_ARCS = re.compile(r"[MmLlHhVvCcSsQqTt][^Aa]*")
_POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}
_STEPS_IN_A_CURVE = 16
_FARTHEST = 1e9


class Subpath(NamedTuple):
    """Each segment is its two ends, with a curve's two control points between them."""

    segments: list[list[Point]]
    closed: bool


def outline_of(element: Element, frame: Frame) -> Outline:
    """It starts where SVG says, since dashes are measured from there."""
    if element.tag == "path":
        return _path(element.get("d", ""))
    if element.tag == "rect":
        return _rect(element, frame)
    if element.tag in ("circle", "ellipse"):
        return _ellipse(element, frame)
    if element.tag == "line":
        ends = [
            (frame.across(element.get(f"x{n}", "0")), frame.down(element.get(f"y{n}", "0"))) for n in "12"
        ]
        return line(*ends)
    numbers = read_numbers(element.get("points", ""))
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    if len(points) < 2:
        return NO_OUTLINE
    return polygon(*points) if element.tag == "polygon" else line(*points)


def transformed(outline: Outline, matrix: Transform) -> Outline:
    verbs, numbers = outline
    points = matrix.transformPoints(list(zip(numbers[::2], numbers[1::2], strict=True)))
    placed = [float(number) for point in points for number in point]
    check_range(*placed)
    return verbs, placed


def check_range(*numbers: float) -> None:
    if not all(abs(number) < _FARTHEST for number in numbers):
        raise ValueError("too far for a PDF viewer")


def subpaths(outline: Outline) -> list[Subpath]:
    verbs, numbers = outline
    points = zip(numbers[::2], numbers[1::2], strict=True)
    found: list[Subpath] = []
    start = pen = (0.0, 0.0)
    for verb in verbs:
        reached = [next(points) for _ in range(_POINTS[verb])] or [start]
        if verb == "M":
            start = reached[0]
            found.append(Subpath([], False))
        else:
            found[-1].segments.append([pen, *reached])
        if verb == "Z":
            found[-1] = found[-1]._replace(closed=True)
        pen = reached[-1]
    return found


def flattened(outline: Outline) -> Iterator[list[Point]]:
    """Each segment as points along it."""
    for subpath in subpaths(outline):
        for segment in subpath.segments:
            if len(segment) == 2:
                yield segment
            else:
                yield [cubicPointAtT(*segment, n / _STEPS_IN_A_CURVE) for n in range(_STEPS_IN_A_CURVE + 1)]


def _path(data: str) -> Outline:
    data = " ".join(data.split())
    if _NOT_PATH_DATA.search(data):
        raise ValueError(data)
    # An arc's flags are often written with no space after them, so its zeros stay.
    data = _NOT_ARCS.sub(lambda found: _LEADING_ZEROS.sub("", found[0]), data)
    pen = OutlinePen()
    try:
        parse_path(data, pen)
    except (IndexError, ArithmeticError) as error:
        raise ValueError(data) from error
    return pen.verbs, [number for point in pen.points for number in point]


def _radii(element: Element, frame: Frame) -> tuple[float, float]:
    """Either stands for the other."""
    across = frame.across(element.attrib["rx"]) if "rx" in element.attrib else None
    down = frame.down(element.attrib["ry"]) if "ry" in element.attrib else across
    return (down or 0 if across is None else across), down or 0


def _rect(element: Element, frame: Frame) -> Outline:
    x, y, width, height = frame.box(element)
    if min(width, height) <= 0:
        return NO_OUTLINE
    across, down = _radii(element, frame)
    if min(across, down) < 0:
        raise ValueError(across, down)
    if not (across and down):
        return rectangle(x, y, width, height)
    across, down = min(across, width / 2), min(down, height / 2)
    return transformed(rectangle(0, 0, width / across, height / down, 1), Transform(across, 0, 0, down, x, y))


def _ellipse(element: Element, frame: Frame) -> Outline:
    if element.tag == "circle":
        across = down = frame.along(element.get("r", "0"))
    else:
        across, down = _radii(element, frame)
    if min(across, down) <= 0:
        return NO_OUTLINE
    x, y = frame.across(element.get("cx", "0")), frame.down(element.get("cy", "0"))
    return transformed(circle(0, 0, 1), Transform(across, 0, 0, down, x, y))
