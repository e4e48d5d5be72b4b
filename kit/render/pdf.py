"""Drawings to PDF. reportlab keeps the file, its fonts and images; page operators are written here.

Its text objects cost more than all the rest of a build, so each word's operators are made once and
reused. That needs `canvas._doc` and the font's subsets, which is why reportlab's version is capped.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path as FilePath

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from kit.assets import ASSETS
from kit.drawing import (
    INHERIT,
    Anchor,
    Bitmap,
    Drawing,
    Face,
    Group,
    Image,
    Item,
    Link,
    Matrix,
    Outline,
    Path,
    Pen,
    Run,
    Symbol,
    Use,
    pairs,
)
from kit.memo import Memo

rl_config.useA85 = 0

_VERBS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}
_BYTES = [
    chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}" for code in range(256)
]
_SIZE = "\0"  # stands for the font size in a word that changes subset

_hundredths: Memo[int, str] = Memo(lambda count: f"{count / 100:.2f}".rstrip("0").rstrip("."))
_colours: Memo[str, str] = Memo(
    lambda colour: " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))
)


class BadFont(Exception):
    def __init__(self, path: FilePath, reason: str) -> None:
        super().__init__(reason)
        self.path = path


@cache
def _embeddable(path: FilePath) -> TTFont:
    try:
        return TTFont(f"{path.stem}-{len(pdfmetrics.getRegisteredFontNames())}", str(path), shapable=False)
    except TTFError as error:
        raise BadFont(path, str(error)) from error


@cache
def _initial_font() -> str:
    """Without a TrueType font to start from, reportlab names Helvetica, which is not embedded."""
    font = _embeddable(ASSETS / "fonts" / "Alegreya-Regular.ttf")
    pdfmetrics.registerFont(font)
    return str(font.fontName)


class _Subsets:
    """One font in one file. `words` holds what goes between the brackets of a TJ operator."""

    def __init__(self, face: Face, document: object) -> None:
        self.face, self.font, self.document = face, _embeddable(face.path), document
        self.font.splitString(" ", document)
        self.name: str = self.font.getSubsetInternalName(0, document)
        self.codes = Memo(self._code)
        steps = Memo(self._step)
        self.words: Memo[str, str] = Memo(lambda word: "".join(map(steps.__getitem__, pairs(word))))

    def _code(self, character: str) -> str:
        [(subset, [code])] = self.font.splitString(character, self.document)
        if not subset:
            return _BYTES[int(code)]
        name = self.font.getSubsetInternalName(subset, self.document)
        return f")]TJ {name} {_SIZE} Tf[({_BYTES[code]})]TJ {self.name} {_SIZE} Tf[("

    def _step(self, pair: str) -> str:
        kern = round((self.face.advances[pair[0] + " "] - self.face.advances[pair]) * 1000)
        return f"{self.codes[pair[0]]}){kern}(" if kern else self.codes[pair[0]]


def _outline(outline: Outline) -> str:
    verbs, numbers = outline
    return "".join(map(_VERBS.__getitem__, verbs)) % tuple(
        [_hundredths[round(each * 100)] for each in numbers]
    )


def _matrix(matrix: Matrix) -> str:
    return " ".join([f"{each:.5f}".rstrip("0").rstrip(".") for each in matrix]) + " cm"


def _times(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, *_ = outer
    e, f = _point(outer, inner[4], inner[5])
    return (
        inner[0] * a + inner[1] * c,
        inner[0] * b + inner[1] * d,
        inner[2] * a + inner[3] * c,
        inner[2] * b + inner[3] * d,
        e,
        f,
    )


def _point(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    return matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]


class _Writer:
    def __init__(self, title: str, author: str, language: str, linked: bool) -> None:
        self.canvas = Canvas(
            BytesIO(), invariant=1, pageCompression=1, initialFontName=_initial_font(), lang=language or None
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor(author)
        self.canvas.setSubject("")
        self.canvas.setCreator("Scenario Kit")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.linked, self.level = linked, -1
        self.fonts: Memo[Face, _Subsets] = Memo(lambda face: _Subsets(face, self.canvas._doc))
        self.pens = Memo(self._pen)
        self.forms: Memo[Symbol | Bitmap, str] = Memo(self._form)
        self.form_count = 0
        self.links: list[tuple[str, tuple[float, ...]]] = []

    def page(self, page: Drawing) -> None:
        canvas, bleed = self.canvas, page.bleed
        width, height = page.width + 2 * bleed, page.height + 2 * bleed
        canvas.setPageSize((width, height))
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed) if bleed else None)
        canvas.setBleedBox((0, 0, width, height) if bleed else None)
        flip = (1, 0, 0, -1, bleed, height - bleed)
        self._stream(page.items, [_matrix(flip)], flip)
        while self.links:
            canvas.linkRect("", *self.links.pop(0), relative=0)
        canvas.showPage()

    def _stream(self, items: Sequence[Item], out: list[str], matrix: Matrix | None) -> None:
        used: dict[str, None] = {}
        self._items(items, out, used, matrix)
        self.canvas.addLiteral("\n".join(out))
        self.canvas._formsinuse.extend(used)

    def _pen(self, pen: Pen) -> tuple[str, str, Memo[str, str]]:
        font, size = self.fonts[pen.font], _hundredths[round(pen.size * 100)]
        return f"{font.name} {size} Tf {_colours[pen.colour]} rg {pen.tracking:.3g} Tc", size, font.words

    def _items(
        self, items: Sequence[Item], out: list[str], used: dict[str, None], matrix: Matrix | None
    ) -> None:
        """`matrix` takes a point to the page, for links; inside a form there is none."""
        add, number = out.append, _hundredths
        pen, stretch, last_x, last_y = None, 0.0, 0, 0
        for item in items:
            if type(item) is Run:
                x, y, text, own, wider = item
                if own is not pen:
                    if pen is None:
                        add("BT 1 0 0 -1 0 0 Tm")
                        last_x = last_y = 0
                    pen = own
                    setting, size, words = self.pens[pen]
                    add(setting)
                if wider != stretch:
                    stretch = wider
                    add(f"{number[round(wider * 100)]} Tw")
                x, y = round(x * 100), round(y * 100)
                text = " ".join(map(words.__getitem__, text.split(" ")))
                if _SIZE in text:
                    text = text.replace(_SIZE, size)
                add(f"{number[x - last_x]} {number[last_y - y]} Td[({text})]TJ")
                last_x, last_y = x, y
            elif isinstance(item, Link | Anchor):
                if matrix and self.linked:
                    self._navigate(item, matrix)
            else:
                if pen:
                    add("0 Tw ET" if stretch else "ET")
                    pen, stretch = None, 0.0
                self._shape(item, out, used, matrix)
        if pen:
            add("0 Tw ET" if stretch else "ET")

    def _shape(self, item: Item, out: list[str], used: dict[str, None], matrix: Matrix | None) -> None:
        if isinstance(item, Use):
            used[name := self.forms[item.symbol]] = None
            fill = f"{_colours[item.fill]} rg " if item.fill and item.fill != INHERIT else ""
            scale, x, y = f"{item.scale:.5f}".rstrip("0"), round(item.x * 100), round(item.y * 100)
            out.append(
                f"q {fill}{scale} 0 0 {scale} {_hundredths[x]} {_hundredths[y]} cm/FormXob.{name} Do Q"
            )
        elif isinstance(item, Path):
            out.append(_painted(item))
        elif isinstance(item, Group):
            out.append(f"q {_matrix(item.matrix)}" if item.matrix else "q")
            if item.clip:
                out.append(_outline(item.clip) + "W* n")
            self._items(
                item.items, out, used, _times(item.matrix, matrix) if matrix and item.matrix else matrix
            )
            out.append("Q")
        elif isinstance(item, Image):
            used[name := self.forms[item.bitmap]] = None
            x0, y0, width, height = item.box
            out.append(f"q {_matrix((width, 0, 0, -height, x0, y0 + height))}/FormXob.{name} Do Q")

    def _form(self, art: Symbol | Bitmap) -> str:
        self.form_count += 1
        name = str(self.form_count)
        if isinstance(art, Bitmap):
            self.canvas.beginForm(name, 0, 0, 1, 1)
            self.canvas.drawImage(ImageReader(BytesIO(art.data)), 0, 0, 1, 1, mask="auto")
        else:
            spill = art.spill + 1
            self.canvas.beginForm(name, -spill, -spill, art.width + spill, art.height + spill)
            self._stream(art.items, [], None)
        self.canvas.endForm()
        return name

    def _navigate(self, item: Link | Anchor, matrix: Matrix) -> None:
        if isinstance(item, Link):
            x, y, width, height = item.box
            corners = (*_point(matrix, x, y + height), *_point(matrix, x + width, y))
            # Made last, as reportlab keeps a page's links only while no form is being written.
            self.links.append((item.target, corners))
            return
        left, top = _point(matrix, item.x, item.y)
        self.canvas.bookmarkPage(item.name, fit="XYZ", left=left, top=top + 12)
        if item.title:
            self.level = min(item.level, self.level + 1)
            self.canvas.addOutlineEntry(item.title, item.name, self.level)


def _painted(path: Path) -> str:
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


def to_pdf(
    pages: Iterable[Drawing], title: str = "", author: str = "", language: str = "", linked: bool = False
) -> bytes:
    """With `linked`, anchors and links are kept; every link's target must then be on one of the pages."""
    writer = _Writer(title, author, language, linked)
    for page in pages:
        writer.page(page)
    return bytes(writer.canvas.getpdfdata())
