"""Drawings as PDF page operators. They belong to no one file: fonts and art are named by their content,
and colours and the marks for reading aloud are left for the file's writer to fill in.

reportlab's text objects cost more than all the rest of a build, so each word's operators are made once here.
"""

import math
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2b

from kit.drawing import (
    END_OF_PASSAGE,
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
    Passage,
    Path,
    PdfFragment,
    Pen,
    Run,
    Symbol,
    Use,
    pairs,
)
from kit.memo import Memo
from kit.render.colours import Paint

# Starts each change of pen. Characters beyond ASCII stand as they are, until a file gives them codes.
PEN = "\n/F"
ESCAPED = {"(": r"\050", ")": r"\051", "\\": r"\134"}

# Text never holds a line break, so none of these can be mistaken for it.
_INK = re.compile(r"\n([fstT][\d.]*#\w{6})")
# Large text carries its size, since the fragment that holds it may yet be shrunk.
_LARGE_TEXT = re.compile(r"\nT([\d.]+)#")
READ = "\n/Read BDC"
DECORATION = "\n/Artifact BMC"
_END_MARK = "\nEMC"
_LINE_END = "\n( )Tj"  # so that words on two lines are not read as one

_SMALL_TEXT = 24.0  # points, as printers count it
_HYPHENS = ("-", "–", "—", "/")

_VERBS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}

_hundredths: Memo[int, str] = Memo(lambda count: f"{count / 100:.2f}".rstrip("0").rstrip("."))
_fills: Memo[str, str] = Memo(lambda colour: f"\n{Paint.FILL}{colour} ")
_strokes: Memo[str, str] = Memo(lambda colour: f"\n{Paint.STROKE}{colour} ")


def ink_memo(choose: Callable[[str, Paint], str]) -> Memo[str, str]:
    """For `with_inks`, from what gives the operator for a colour."""

    def ink(wanted: str) -> str:
        use, colour = wanted[:-7], wanted[-7:]
        if use.startswith("T"):
            use = Paint.FILL if float(use[1:]) > _SMALL_TEXT else Paint.SMALL_TEXT
        return " " + choose(colour, Paint(use))

    return Memo(ink)


def with_inks(operators: str, inks: Memo[str, str]) -> str:
    parts = _INK.split(operators)
    parts[1::2] = map(inks.__getitem__, parts[1::2])
    return "".join(parts)


def _without_marks(operators: str) -> str:
    for mark in (READ, DECORATION, _END_MARK, _LINE_END):
        operators = operators.replace(mark, "")
    return operators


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
    """Its font's name, what chooses the font, what chooses its ink for small text, and what writes a word."""
    name, words = _font(pen.font)
    return (
        name,
        f"{PEN}{name}+0 {_hundredths[round(pen.size * 100)]} Tf",
        _text_ink(pen, 0),
        words.__getitem__,
    )


def _text_ink(pen: Pen, size: float) -> str:
    use = f"T{size:.2f}" if size > _SMALL_TEXT else Paint.SMALL_TEXT
    return f"\n{use}{pen.colour} {pen.tracking:.3g} Tc"


def _outline(outline: Outline) -> str:
    verbs, numbers = outline
    return "".join(map(_VERBS.__getitem__, verbs)) % tuple(
        [_hundredths[round(each * 100)] for each in numbers]
    )


def _path_operators(path: Path) -> str:
    outline, fill, stroke, width, dash, even_odd, rounded = path
    if not outline[0] or not (fill or stroke):
        return ""
    setting = _fills[fill] if fill and fill != INHERIT else ""
    paint = (("B" if stroke else "f") + "*" * even_odd) if fill else "S"
    if stroke:
        setting += f"{_strokes[stroke]}{width:.3f} w "
        if dash or rounded:
            pattern = " ".join(f"{each:.2f}" for each in dash)
            return f"q {setting}[{pattern}]0 d {rounded:d} J {rounded:d} j {_outline(outline)}{paint} Q"
    return f"{setting}{_outline(outline)}{paint}"


class _TextMarker:
    """Puts each run of one list of items in the marked stretch of its passage, or of its link."""

    def __init__(self, out: list[str], passages: list[Passage]) -> None:
        self.out, self.passages = out, passages
        self.passage = self.linked = END_OF_PASSAGE
        self.is_link_next = False
        self.last: Run | None = None
        self.open: Passage | None = None

    def link(self, link: Link) -> None:
        if link.tag:
            self.is_link_next = True
            if self.linked.tag is not link.tag:
                self.linked = Passage(link.tag, self.passage.part)

    def start(self, passage: Passage) -> None:
        self._end_line()
        self.passage, self.linked, self.last = passage, END_OF_PASSAGE, None

    def _end_line(self) -> None:
        last, is_read = self.last, self.open and self.open.tag
        if last and is_read and not last.text.endswith(_HYPHENS) and last.pen.font.has(" "):
            self.out.append(_LINE_END)

    def before_run(self, run: Run, follows: bool) -> None:
        if not follows:
            self._end_line()
        passage, self.last = self.passage, run
        if self.is_link_next:
            passage, self.is_link_next = self.linked, False
        if passage is not self.open:
            self.close()
            self.open = passage
            if passage.tag:
                self.out.append(READ)
                self.passages.append(passage)
            else:
                self.out.append(DECORATION)

    def close(self) -> None:
        if self.open:
            self.out.append(_END_MARK)
            self.open = None


def _end_text(out: list[str], stretch: float, marker: _TextMarker | None) -> None:
    if marker:
        marker.close()
    out.append("\n0 Tw ET" if stretch else "\nET")


def _marks_itself(item: Item) -> bool:
    if type(item) is Group:
        return item.passage is None
    return type(item) is PdfFragment and item.passages is not None


def _join(fragment: PdfFragment, out: list[str], needs: PdfFragment, scale: float) -> None:
    needs.fonts.update(fragment.fonts)
    needs.forms.update(fragment.forms)
    operators = fragment.operators
    if scale != 1:
        operators = _LARGE_TEXT.sub(lambda found: f"\nT{float(found[1]) * scale:.2f}#", operators)
    if fragment.passages is not None and needs.passages is not None:
        needs.passages.extend(fragment.passages)
    elif fragment.passages is not None:
        operators = _without_marks(operators)
    out.append(operators)


class OperatorWriter:
    """Writes each symbol once, however often it is used."""

    def __init__(self) -> None:
        self.pens, self.forms = Memo(_pen), Memo(self._form)
        self.fine: Memo[float, str] = Memo(lambda value: f"{value:.5f}".rstrip("0").rstrip("."))

    def cast(self, items: Sequence[Item], tagged: bool = False) -> PdfFragment:
        """With `tagged`, all that is drawn is marked either to be read or as decoration."""
        out: list[str] = []
        needs = PdfFragment("", {}, {}, [] if tagged else None)
        self._items(items, out, needs, 1.0)
        return needs._replace(operators="".join(out))

    def _items(self, items: Sequence[Item], out: list[str], needs: PdfFragment, scale: float) -> None:
        add, number, pens, fonts = out.append, _hundredths, self.pens, needs.fonts
        pen, ink, stretch, last_x, last_y = None, "", 0.0, 0, 0
        marker = None if needs.passages is None else _TextMarker(out, needs.passages)
        for item in items:
            if type(item) is Run:
                x, y, text, own, wider, follows = item
                if pen is None:
                    add("\nBT 1 0 0 -1 0 0 Tm")
                    ink, last_x, last_y, follows = "", 0, 0, False
                if marker:
                    marker.before_run(item, follows)
                if own is not pen:
                    pen = own
                    name, font, own_ink, word = pens[pen]
                    fonts[name] = pen.font.path
                    add(font)
                    if pen.size * scale > _SMALL_TEXT:
                        own_ink = _text_ink(pen, pen.size * scale)
                    if own_ink != ink:
                        add(ink := own_ink)
                if wider != stretch:
                    stretch = wider
                    add(f"\n{number[round(wider * 100)]} Tw")
                text = " ".join(map(word, text.split(" ")))
                if follows:
                    add(f"\n[({text})]TJ")
                    continue
                x, y = round(x * 100), round(y * 100)
                add(f"\n{number[x - last_x]} {number[last_y - y]} Td[({text})]TJ")
                last_x, last_y = x, y
            elif type(item) is Passage:
                if marker:
                    marker.start(item)
            elif type(item) is Link:
                if marker:
                    marker.link(item)
            elif type(item) is not Anchor:
                if pen:
                    _end_text(out, stretch, marker)
                    pen, stretch = None, 0.0
                self._shape(item, out, needs, scale)
        if pen:
            _end_text(out, stretch, marker)

    def _shape(self, item: Item, out: list[str], needs: PdfFragment, scale: float) -> None:
        if needs.passages is not None and not _marks_itself(item):
            passage = item.passage if type(item) is Group else None
            out.append(READ if passage else DECORATION)
            needs.passages.extend([passage] if passage else [])
            self._shape(item, out, PdfFragment("", needs.fonts, needs.forms), scale)
            out.append(_END_MARK)
        elif type(item) is Use:
            symbol, x, y, own_scale, colour = item
            name, needs.forms[name] = self.forms[symbol]
            fill = _fills[colour] if colour and colour != INHERIT else ""
            size, left, top = self.fine[own_scale], _hundredths[round(x * 100)], _hundredths[round(y * 100)]
            out.append(f"\nq {fill}{size} 0 0 {size} {left} {top} cm/FormXob.{name} Do Q")
        elif type(item) is Path:
            out.append("\n" + _path_operators(item))
        elif type(item) is Group and not (item.matrix or item.clip):
            self._items(item.items, out, needs, scale)
        elif type(item) is Group:
            out.append(f"\nq {self._matrix(item.matrix)}" if item.matrix else "\nq")
            if item.clip:
                out.append(f"\n{_outline(item.clip)}W* n")
            self._items(
                item.items, out, needs, scale * math.hypot(*item.matrix[:2]) if item.matrix else scale
            )
            out.append("\nQ")
        elif type(item) is PdfFragment:
            _join(item, out, needs, scale)
        elif type(item) is Image:
            name, needs.forms[name] = self.forms[item.bitmap]
            x, y, width, height = item.box
            out.append(f"\nq {self._matrix((width, 0, 0, -height, x, y + height))}/FormXob.{name} Do Q")

    def _matrix(self, matrix: Matrix) -> str:
        # 0.0 and -0.0 are one key, so adding 0.0 keeps the result from depending on which came first.
        return " ".join([self.fine[each + 0.0] for each in matrix]) + " cm"

    def _form(self, art: Symbol | Bitmap) -> tuple[str, Form | Bitmap]:
        if isinstance(art, Bitmap):
            return _content_name(art.data), art
        spill, inside = art.spill + 1, self.cast(art.items)
        form = Form((-spill, -spill, art.width + spill, art.height + spill), inside)
        return _content_name(f"{form.bounds}{inside.operators}".encode()), form
