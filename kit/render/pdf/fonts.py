"""The fonts of a PDF file: their subsets, and the codes that stand for characters."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import islice
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDocument
from reportlab.pdfbase.ttfonts import TTFError, TTFont, TTFontFile

from kit.assets import ASSETS
from kit.drawing import PdfFragment
from kit.memo import Memo
from kit.render.operators import ESCAPED, PEN

_MOST_IN_A_BLOCK = 100  # of a character map
_MAP_START = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange"""
_MAP_END = "endcmap CMapName currentdict /CMap defineresource pop end end"


class BadFont(Exception):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(reason)
        self.path = path


@cache
def _embeddable(path: Path) -> TTFont:
    try:
        if path.is_relative_to(ASSETS):
            return TTFont(path.stem, str(path), shapable=False)
        return _converted_font(path)
    except TTFError as error:
        raise BadFont(path, str(error)) from error


def _converted_font(path: Path) -> TTFont:
    """reportlab reads neither PostScript outlines nor a symbol encoding. Subsets are converted as needed."""
    from kit.typeset.truetype import widths_only, with_outlines

    font = TTFont(path.stem, BytesIO(widths_only(path)), shapable=False)
    font.face.makeSubset = lambda codes: TTFontFile(BytesIO(with_outlines(path, codes))).makeSubset(codes)
    return font


@cache
def initial_font() -> str:
    """Without a TrueType font to start from, reportlab names Helvetica, which is not embedded."""
    font = _embeddable(ASSETS / "fonts" / "Alegreya-Regular.ttf")
    pdfmetrics.registerFont(font)
    return str(font.fontName)


class Fonts:
    def __init__(self, document: PDFDocument) -> None:
        self.document = document
        self._fonts: dict[str, TTFont] = {}
        self._codes = Memo(self._codes_in)

    def encode(self, fragment: PdfFragment) -> str:
        """Its operators with this file's codes for their characters. The file gains its fonts."""
        for name, path in fragment.fonts.items():
            if name not in self._fonts:
                font = self._fonts[name] = _embeddable(path)
                if not path.is_relative_to(ASSETS):  # it may share its name with another file
                    font.face.subfontNameX = f"-{name}".encode()
                font._assignState(self.document).internalName = f"F{name}"
        if fragment.operators.isascii():
            return fragment.operators
        return PEN.join(
            [
                each if each.isascii() else each.translate(self._codes[each[: each.index(" Tf")]])
                for each in fragment.operators.split(PEN)
            ]
        )

    def _codes_in(self, setting: str) -> Memo[int, str]:
        """What to write for each character in one font at one size. Each 256 of them make a subset."""
        name, size = setting.split("+0 ")

        def code(point: int) -> str:
            if point < 128:
                return chr(point)
            [(subset, [byte])] = self._fonts[name].splitString(chr(point), self.document)
            written = ESCAPED.get(chr(byte), chr(byte)) if 32 <= byte < 127 else f"\\{byte:03o}"
            if subset:
                return f")]TJ /F{name}+{subset} {size} Tf[({written})]TJ /F{name}+0 {size} Tf[("
            return written

        return Memo(code)

    def embed(self) -> None:
        """reportlab's own maps from codes to characters are wrong past U+FFFF, so each is replaced."""
        objects = self.document.idToObject
        for name, font in self._fonts.items():
            subsets = font.state[self.document].subsets
            font.addObjects(self.document)
            for number, subset in enumerate(subsets):
                objects[objects[f"F{name}+{number}"].ToUnicode.name].content = _character_map(subset)


def _character_map(subset: Sequence[int]) -> str:
    pairs = (
        f"<{code:02X}><{chr(point).encode('utf-16-be').hex()}>" for code, point in enumerate(subset) if point
    )
    lines = [_MAP_START]
    while block := list(islice(pairs, _MOST_IN_A_BLOCK)):
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return "\n".join([*lines, _MAP_END])
