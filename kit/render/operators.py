"""Drawings as PDF page operators. They belong to no one file: fonts and art are named by their content.

reportlab's text objects cost more than all the rest of a build, so each word's operators are made once here.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2b

from kit.drawing import (
    INHERIT,
    Anchor,
    Bitmap,
    FontFace,
    Form,
    Group,
    Image,
    Item,
    Link,
    Matrix,
    Outline,
    Path,
    PdfFragment,
    Pen,
    Run,
    Symbol,
    Use,
    pairs,
)
from kit.memo import Memo

# Starts each change of pen. Characters beyond ASCII stand as they are, until a file gives them codes.
PEN = "\n/F"
ESCAPED = {"(": r"\050", ")": r"\051", "\\": r"\134"}

_VERBS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}

_hundredths: Memo[int, str] = Memo(lambda count: f"{count / 100:.2f}".rstrip("0").rstrip("."))
_colours: Memo[str, str] = Memo(
    lambda colour: " ".join(f"{part / 255:.3f}".lstrip("0") for part in bytes.fromhex(colour[1:]))
)


def _content_name(content: bytes) -> str:
    return blake2b(content, digest_size=7).hexdigest()


@lru_cache(maxsize=64)  # the preview tries an author's fonts afresh at each save
def _font(face: FontFace) -> tuple[str, Memo[str, str]]:
    """Its name, and for each word what goes between the brackets of a TJ operator."""

    def step(pair: str) -> str:
        kern = round((face.advances[pair[0] + " "] - face.advances[pair]) * 1000)
        return ESCAPED.get(pair[0], pair[0]) + (f"){kern}(" if kern else "")

    steps = Memo(step)
    return _content_name(face.path.read_bytes())[:8], Memo(
        lambda word: "".join(map(steps.__getitem__, pairs(word)))
    )


def _pen(pen: Pen) -> tuple[str, str, str, Callable[[str], str]]:
    """Its font's name, the operators that choose the font and the ink, and what writes a word."""
    name, words = _font(pen.font)
    font = f"/F{name}+0 {_hundredths[round(pen.size * 100)]} Tf"
    return name, font, f"{_colours[pen.colour]} rg {pen.tracking:.3g} Tc", words.__getitem__


def _outline(outline: Outline) -> str:
    verbs, numbers = outline
    return "".join(map(_VERBS.__getitem__, verbs)) % tuple(
        [_hundredths[round(each * 100)] for each in numbers]
    )


def _path_operators(path: Path) -> str:
    outline, fill, stroke, width, dash, even_odd, rounded = path
    if not outline[0] or not (fill or stroke):
        return ""
    setting = f"{_colours[fill]} rg " if fill and fill != INHERIT else ""
    paint = (("B" if stroke else "f") + "*" * even_odd) if fill else "S"
    if stroke:
        setting += f"{_colours[stroke]} RG {width:.3f} w "
        if dash or rounded:
            pattern = " ".join(f"{each:.2f}" for each in dash)
            return f"q {setting}[{pattern}]0 d {rounded:d} J {rounded:d} j {_outline(outline)}{paint} Q"
    return f"{setting}{_outline(outline)}{paint}"


class OperatorWriter:
    """Writes each symbol once, however often it is used."""

    def __init__(self) -> None:
        self.pens, self.forms = Memo(_pen), Memo(self._form)
        self.fine: Memo[float, str] = Memo(lambda value: f"{value:.5f}".rstrip("0").rstrip("."))

    def cast(self, items: Sequence[Item]) -> PdfFragment:
        out: list[str] = []
        needs = PdfFragment("", {}, {})
        self._items(items, out, needs)
        return PdfFragment("\n".join(out), needs.fonts, needs.forms)

    def _items(self, items: Sequence[Item], out: list[str], needs: PdfFragment) -> None:
        add, number, pens, fonts = out.append, _hundredths, self.pens, needs.fonts
        pen, ink, stretch, last_x, last_y = None, "", 0.0, 0, 0
        for item in items:
            if type(item) is Run:
                x, y, text, own, wider, follows = item
                follows = follows and pen is not None
                if own is not pen:
                    if pen is None:
                        add("BT 1 0 0 -1 0 0 Tm")
                        ink, last_x, last_y = "", 0, 0
                    pen = own
                    name, font, own_ink, word = pens[pen]
                    fonts[name] = pen.font.path
                    add(font)
                    if own_ink != ink:
                        add(ink := own_ink)
                if wider != stretch:
                    stretch = wider
                    add(f"{number[round(wider * 100)]} Tw")
                text = " ".join(map(word, text.split(" ")))
                if follows:
                    add(f"[({text})]TJ")
                    continue
                x, y = round(x * 100), round(y * 100)
                add(f"{number[x - last_x]} {number[last_y - y]} Td[({text})]TJ")
                last_x, last_y = x, y
            elif type(item) is not Link and type(item) is not Anchor:
                if pen:
                    add("0 Tw ET" if stretch else "ET")
                    pen, stretch = None, 0.0
                self._shape(item, out, needs)
        if pen:
            add("0 Tw ET" if stretch else "ET")

    def _shape(self, item: Item, out: list[str], needs: PdfFragment) -> None:
        if type(item) is Use:
            symbol, x, y, scale, colour = item
            name, needs.forms[name] = self.forms[symbol]
            fill = f"{_colours[colour]} rg " if colour and colour != INHERIT else ""
            size, left, top = self.fine[scale], _hundredths[round(x * 100)], _hundredths[round(y * 100)]
            out.append(f"q {fill}{size} 0 0 {size} {left} {top} cm/FormXob.{name} Do Q")
        elif type(item) is Path:
            out.append(_path_operators(item))
        elif type(item) is Group:
            out.append(f"q {self._matrix(item.matrix)}" if item.matrix else "q")
            if item.clip:
                out.append(_outline(item.clip) + "W* n")
            self._items(item.items, out, needs)
            out.append("Q")
        elif type(item) is PdfFragment:
            out.append(item.operators)
            needs.fonts.update(item.fonts)
            needs.forms.update(item.forms)
        elif type(item) is Image:
            name, needs.forms[name] = self.forms[item.bitmap]
            x, y, width, height = item.box
            out.append(f"q {self._matrix((width, 0, 0, -height, x, y + height))}/FormXob.{name} Do Q")

    def _matrix(self, matrix: Matrix) -> str:
        # 0.0 and -0.0 are one key, so adding 0.0 keeps the result from depending on which came first.
        return " ".join([self.fine[each + 0.0] for each in matrix]) + " cm"

    def _form(self, art: Symbol | Bitmap) -> tuple[str, Form | Bitmap]:
        if isinstance(art, Bitmap):
            return _content_name(art.data), art
        spill, inside = art.spill + 1, self.cast(art.items)
        form = Form((-spill, -spill, art.width + spill, art.height + spill), inside)
        return _content_name(f"{form.bounds}{inside.operators}".encode()), form
