"""A drawing to SVG, at true size. One user unit is a millimetre, and text is outlines with a label."""

from base64 import b64encode
from collections.abc import Sequence
from io import StringIO
from typing import Any

import svgwrite

from kit.drawing import (
    INHERIT,
    Bitmap,
    Drawing,
    Face,
    Group,
    Image,
    Item,
    Outline,
    Path,
    Run,
    Symbol,
    Use,
    pairs,
)
from kit.memo import Memo
from kit.units import MM

_VERBS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}
_EM = 1000


def _number(value: float, places: int = 3) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def _mm(points: float) -> str:
    return _number(points / MM)


def _data(outline: Outline, scale: float = 1 / MM, places: int = 3) -> str:
    verbs, numbers = outline
    return "".join(map(_VERBS.__getitem__, verbs)) % tuple(
        [_number(each * scale, places) for each in numbers]
    )


class _Writer:
    def __init__(self, drawing: Drawing) -> None:
        width, height = (_mm(side + 2 * drawing.bleed) for side in (drawing.width, drawing.height))
        corner = _mm(-drawing.bleed) if drawing.bleed else "0"
        box = f"{corner} {corner} {width} {height}"
        self.svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=box, debug=False)
        self.shared: Memo[Symbol | Bitmap | tuple[Face, str], str] = Memo(self._share)

    def _define(self, element: Any) -> str:
        element["id"] = f"d{len(self.svg.defs.elements)}"
        self.svg.defs.add(element)
        return f"#{element['id']}"

    def _share(self, art: Symbol | Bitmap | tuple[Face, str]) -> str:
        if isinstance(art, Symbol):
            return self._define(self.add(self.svg.g(), art.items))
        if isinstance(art, Bitmap):
            address = f"data:image/{art.format};base64,{b64encode(art.data).decode()}"
            return self._define(self.svg.image(address, size=(art.width, art.height)))
        face, character = art
        return self._define(self.svg.path(_data(face.outline(character), _EM, 1)))

    def add(self, parent: Any, items: Sequence[Item]) -> Any:
        for item in items:
            if (element := self._element(item)) is not None:
                parent.add(element)
        return parent

    def _element(self, item: Item) -> Any:
        if isinstance(item, Run):
            return self._text(item)
        if isinstance(item, Path):
            return self._path(item) if item.outline[0] else None
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Use):
            place = f"translate({_mm(item.x)} {_mm(item.y)}) scale({_number(item.scale, 6)})"
            use = self.svg.use(self.shared[item.symbol], transform=place)
            if item.fill and item.fill != INHERIT:
                use["fill"] = item.fill
            return use
        if isinstance(item, Image):
            x, y, width, height = item.box
            scale = f"{width / MM / item.bitmap.width:.6f} {height / MM / item.bitmap.height:.6f}"
            return self.svg.use(
                self.shared[item.bitmap], transform=f"translate({_mm(x)} {_mm(y)}) scale({scale})"
            )
        return None

    def _text(self, run: Run) -> Any:
        pen = run.pen
        place = f"translate({_mm(run.x)} {_mm(run.y)}) scale({_number(pen.size / MM / _EM, 7)})"
        group = self.svg.g(fill=pen.colour, transform=place, role="img", aria_label=run.text.strip())
        x = 0.0
        for pair in pairs(run.text):
            if pair[0].isspace():
                x += run.stretch / pen.size
            else:
                group.add(self.svg.use(self.shared[pen.font, pair[0]], x=round(x * _EM)))
            x += pen.font.advances[pair] + pen.tracking / pen.size
        return group

    def _path(self, path: Path) -> Any:
        element = self.svg.path(_data(path.outline))
        if path.fill != INHERIT:
            element["fill"] = path.fill or "none"
        if path.even_odd:
            element["fill-rule"] = "evenodd"
        if path.stroke:
            element.update({"stroke": path.stroke, "stroke-width": _mm(path.width)})
        if path.dash:
            element["stroke-dasharray"] = " ".join(map(_mm, path.dash))
        if path.rounded:
            element.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
        return element

    def _group(self, group: Group) -> Any:
        element = self.svg.g()
        if group.label:
            element.update({"role": "group", "aria-label": group.label})
        if group.matrix:
            turn = " ".join(_number(each, 6) for each in group.matrix[:4])
            element["transform"] = f"matrix({turn} {_mm(group.matrix[4])} {_mm(group.matrix[5])})"
        if group.clip:
            clip = self.svg.clipPath()
            clip.add(self.svg.path(_data(group.clip), clip_rule="evenodd"))
            element["clip-path"] = f"url({self._define(clip)})"
        return self.add(element, group.items)


def to_svg(drawing: Drawing, title: str = "") -> bytes:
    writer = _Writer(drawing)
    writer.add(writer.svg, drawing.items)
    if title:
        writer.svg.set_desc(title=title)
    text = StringIO()
    writer.svg.write(text)
    return text.getvalue().encode()
