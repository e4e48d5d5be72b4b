"""A drawing to SVG, at true size. One user unit is a millimetre, and text is outlines with a label."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from io import StringIO
from typing import Any

import svgwrite
from svgwrite.container import Group as SvgGroup
from svgwrite.container import Use as SvgUse
from svgwrite.path import Path as SvgPath

from kit.drawing import (
    INHERIT,
    Bitmap,
    Drawing,
    FontFace,
    Group,
    Image,
    Item,
    Outline,
    Path,
    Pen,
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
    return f"{value:z.{places}f}".rstrip("0").rstrip(".") if places else str(round(value))


def _mm(points: float) -> str:
    return _number(points / MM)


def _data(outline: Outline, scale: float = 1 / MM, places: int = 2) -> str:
    verbs, numbers = outline
    return "".join(map(_VERBS.__getitem__, verbs)) % tuple(
        [_number(each * scale, places) for each in numbers]
    )


def _pattern(element: Any) -> str:
    return str(element.tostring())


# A sheet repeats these thousands of times, so svgwrite writes each once, with gaps to fill.
_GLYPH = _pattern(SvgPath("{data}", id="{id}", debug=False))
_LETTER = _pattern(SvgUse("{0}", x="{1}", debug=False))
_PLACED = _pattern(SvgUse("{0}", transform="{1}", debug=False))
_TINTED = _pattern(SvgUse("{0}", transform="{1}", fill="{2}", debug=False))
_LINE = SvgGroup(aria_label="{0}", fill="{1}", transform="{2}", role="img", debug=False)
_LINE.add(SvgGroup(debug=False))
_TEXT = _pattern(_LINE).replace("<g />", "{3}")
# Where such markup waits in svgwrite's tree. No text can look like it, since a < in text is escaped.
_WAITING = re.compile(r'<g data-part="(\d+)" />')


def _glyph(face: FontFace, font: int, character: str) -> str:
    return _GLYPH.format(id=f"f{font}-{ord(character)}", data=_data(face.outline(character), _EM, 0))


_glyphs: Memo[tuple[FontFace, int, str], str] = Memo(lambda key: _glyph(*key))


@lru_cache(maxsize=4096)
def _line(text: str, pen: Pen, stretch: float, font: int) -> list[str]:
    """A line's markup, before and after its position. `font` numbers the pen's font in this file."""
    letters, x = [], 0.0
    for pair in pairs(text):
        if pair[0].isspace():
            x += stretch / pen.size
        else:
            letters.append(_LETTER.format(f"#f{font}-{ord(pair[0])}", round(x * _EM)))
        x += pen.font.advances[pair] + pen.tracking / pen.size
    place = f"translate(<>) scale({pen.size / MM / _EM:.5g})"
    return _TEXT.format(escape(text.strip()), pen.colour, place, "".join(letters)).split("<>")


@lru_cache(maxsize=256)
def _shape(verbs: str, numbers: tuple[float, ...]) -> str:
    """Sheet after sheet has the same icons."""
    return _data((verbs, numbers))


class _Writer:
    def __init__(self, drawing: Drawing) -> None:
        width, height = (_mm(side + 2 * drawing.bleed) for side in (drawing.width, drawing.height))
        corner = _mm(-drawing.bleed) if drawing.bleed else "0"
        box = f"{corner} {corner} {width} {height}"
        self.svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=box, debug=False)
        self.shared: Memo[Symbol | Bitmap, str] = Memo(self._share)
        self.parts: list[list[str]] = []
        self.glyphs = self._part(self.svg.defs)
        self.fonts: Memo[FontFace, int] = Memo(lambda _: len(self.fonts))
        self.characters: Memo[int, set[str]] = Memo(lambda _: set())
        self.mm = Memo(_mm)
        self.scales: Memo[float, str] = Memo(lambda scale: f"{scale:.6g}")

    def text(self) -> str:
        for face, font in self.fonts.items():
            self.glyphs += [
                _glyphs[face, font, each] for each in sorted(self.characters[font]) if each.strip()
            ]
        written = StringIO()
        self.svg.write(written)
        return _WAITING.sub(lambda found: "".join(self.parts[int(found[1])]), written.getvalue())

    def _part(self, parent: Any) -> list[str]:
        parent.add(self.svg.g(data_part=len(self.parts)))
        self.parts.append([])
        return self.parts[-1]

    def _define(self, element: Any) -> str:
        element["id"] = f"d{len(self.svg.defs.elements)}"
        self.svg.defs.add(element)
        return f"#{element['id']}"

    def _share(self, art: Symbol | Bitmap) -> str:
        if isinstance(art, Symbol):
            return self._define(self.add(self.svg.g(), art.items))
        address = f"data:image/{art.format};base64,{b64encode(art.data).decode()}"
        return self._define(self.svg.image(address, size=(art.width, art.height)))

    def add(self, parent: Any, items: Sequence[Item]) -> Any:
        part = None
        for item in items:
            if isinstance(item, Run | Use | Image):
                part = self._part(parent) if part is None else part
                part.append(self._text(item) if isinstance(item, Run) else self._use(item))
            elif isinstance(item, Group):
                part = None
                parent.add(self._group(item))
            elif isinstance(item, Path) and item.outline[0] and (item.fill or item.stroke):
                part = None
                parent.add(self._path(item))
        return parent

    def _use(self, item: Use | Image) -> str:
        mm, scales = self.mm, self.scales
        if isinstance(item, Image):
            (x, y, width, height), bitmap = item.box, item.bitmap
            scale = f"{scales[width / MM / bitmap.width]} {scales[height / MM / bitmap.height]}"
            return _PLACED.format(self.shared[bitmap], f"translate({mm[x]} {mm[y]}) scale({scale})")
        place = f"translate({mm[item.x]} {mm[item.y]})"
        if item.scale != 1:
            place += f" scale({scales[item.scale]})"
        pattern = _TINTED if item.fill and item.fill != INHERIT else _PLACED
        return pattern.format(self.shared[item.symbol], place, item.fill)

    def _text(self, run: Run) -> str:
        x, y, text, pen, stretch, _ = run
        font = self.fonts[pen.font]
        self.characters[font].update(text)
        before, after = _line(text, pen, stretch, font)
        return f"{before}{self.mm[x]} {self.mm[y]}{after}"

    def _path(self, path: Path) -> Any:
        element = self.svg.path(_shape(path.outline[0], tuple(path.outline[1])))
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
    return writer.text().encode()
