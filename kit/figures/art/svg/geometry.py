"""SVG lengths, transforms and viewports. What cannot be read raises ValueError."""

import math
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from kit.drawing import Box

PIXELS = {"px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6}
NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_LENGTH = re.compile(rf"\s*({NUMBER.pattern})([a-z%]*)\s*")
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)\s*")
_ALIGNMENT = re.compile(r"(?:x(Min|Mid|Max)Y(Min|Mid|Max)|(none))(?:\s+(meet|slice))?")
_SHARES = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


class Frame(NamedTuple):
    """A space of coordinates: where it lies in the picture, and the size of which percentages are taken."""

    matrix: Transform
    width: float
    height: float

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.matrix.xx * self.matrix.yy - self.matrix.xy * self.matrix.yx))

    def across(self, text: str) -> float:
        return read_length(text, self.width)

    def down(self, text: str) -> float:
        return read_length(text, self.height)

    def along(self, text: str) -> float:
        return read_length(text, math.hypot(self.width, self.height) / math.sqrt(2))

    def box(self, element: Element, missing_size: str = "0") -> Box:
        x, y = self.across(element.get("x", "0")), self.down(element.get("y", "0"))
        width, height = element.get("width", missing_size), element.get("height", missing_size)
        return Box(x, y, self.across(width), self.down(height))

    def of(self, element: Element) -> "Frame":
        """The space in which an element is drawn, after its own transform."""
        if "transform" not in element.attrib:
            return self
        return self._replace(matrix=self.matrix.transform(read_transform(element.attrib["transform"])))

    def inside(self, element: Element) -> "Frame":
        """From the element's own space, that of its children."""
        if element.tag == "use":
            x, y = self.across(element.get("x", "0")), self.down(element.get("y", "0"))
            return self._replace(matrix=self.matrix.translate(x, y))
        if element.tag != "svg":
            return self
        port = self.box(element, "100%")
        view = view_box(element) or Box(0, 0, port.width, port.height)
        fit = _fit(view, port, element.get("preserveAspectRatio", ""))
        return Frame(self.matrix.transform(fit), view.width, view.height)


def read_length(text: str, whole: float) -> float:
    found = _LENGTH.fullmatch(text)
    units = PIXELS | {"": 1, "%": whole / 100}
    if not found or found[2] not in units:
        raise ValueError(text)
    return float(found[1]) * units[found[2]]


def read_numbers(text: str) -> list[float]:
    if NUMBER.sub("", text).replace(",", "").strip():
        raise ValueError(text)
    return [float(number) for number in NUMBER.findall(text)]


def view_box(element: Element) -> Box | None:
    """A browser passes over one that it cannot read."""
    numbers = [float(number) for number in NUMBER.findall(element.get("viewBox", ""))]
    return Box(*numbers) if len(numbers) == 4 and min(numbers[2:]) >= 0 else None


def read_transform(text: str) -> Transform:
    matrix, position, text = Transform(), 0, text.strip()
    while position < len(text):
        if not (step := _STEP.match(text, position)):
            raise ValueError(text)
        matrix, position = _apply_step(matrix, step[1], read_numbers(step[2])), step.end()
    return matrix


def _apply_step(matrix: Transform, name: str, numbers: list[float]) -> Transform:
    match name, numbers:
        case "matrix", [_, _, _, _, _, _]:
            return matrix.transform(numbers)
        case "translate", [_] | [_, _]:
            return matrix.translate(*numbers)
        case "scale", [_] | [_, _]:
            return matrix.scale(*numbers)
        case "rotate", [degrees]:
            return matrix.rotate(math.radians(degrees))
        case "rotate", [degrees, x, y]:
            return matrix.translate(x, y).rotate(math.radians(degrees)).translate(-x, -y)
        case "skewX", [degrees]:
            return matrix.skew(math.radians(degrees), 0)
        case "skewY", [degrees]:
            return matrix.skew(0, math.radians(degrees))
    raise ValueError(name)


def _fit(view: Box, port: Box, aspect: str) -> Transform:
    if min(view.width, view.height, port.width, port.height) <= 0:
        return Transform().scale(0)
    found = _ALIGNMENT.fullmatch(aspect.strip())
    across, down, stretched, manner = found.groups() if found else (None, None, None, None)
    x_scale, y_scale = port.width / view.width, port.height / view.height
    if not stretched:
        x_scale = y_scale = (max if manner == "slice" else min)(x_scale, y_scale)
    x = port.x + (port.width - view.width * x_scale) * _SHARES[across or "Mid"]
    y = port.y + (port.height - view.height * y_scale) * _SHARES[down or "Mid"]
    return Transform().translate(x, y).scale(x_scale, y_scale).translate(-view.x, -view.y)
