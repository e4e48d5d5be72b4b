"""Drawings to a PDF file. reportlab keeps its pages, fonts, pictures and links.

Taking page operators ready-made needs `canvas._doc` and the fonts' subsets, so reportlab's version is capped.
"""

import zlib
from collections.abc import Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from io import BytesIO
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFImageXObject, PDFName, PDFResourceDictionary, PDFStream
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from kit.assets import ASSETS
from kit.drawing import Anchor, Bitmap, Drawing, Form, Group, Link, PdfFragment, marks
from kit.memo import Memo
from kit.render.operators import ESCAPED, PEN, OperatorWriter

rl_config.useA85 = 0


class BadFont(Exception):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(reason)
        self.path = path


@cache
def _embeddable(path: Path) -> TTFont:
    try:
        return TTFont(path.stem, str(path), shapable=False)
    except TTFError as error:
        raise BadFont(path, str(error)) from error


@cache
def _initial_font() -> str:
    """Without a TrueType font to start from, reportlab names Helvetica, which is not embedded."""
    font = _embeddable(ASSETS / "fonts" / "Alegreya-Regular.ttf")
    pdfmetrics.registerFont(font)
    return str(font.fontName)


class _Writer:
    def __init__(self, title: str, author: str, language: str, packer: Executor) -> None:
        self.canvas = Canvas(
            BytesIO(), invariant=1, pageCompression=1, initialFontName=_initial_font(), lang=language or None
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor(author)
        self.canvas.setSubject("")
        self.canvas.setCreator("Scenario Kit")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.document, self.operators, self.packer = self.canvas._doc, OperatorWriter(), packer
        self.fonts: dict[str, TTFont] = {}
        self.codes, self.resources = Memo(self._codes), Memo(self._resources)
        self.packing: list[tuple[PDFStream, Future[bytes]]] = []
        self.level = -1

    def page(self, page: Drawing, linked: bool) -> None:
        canvas, bleed = self.canvas, page.bleed
        width, height = page.width + 2 * bleed, page.height + 2 * bleed
        canvas.setPageSize((width, height))
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed) if bleed else None)
        canvas.setBleedBox((0, 0, width, height) if bleed else None)
        upright = [Group(page.items, (1, 0, 0, -1, bleed, height - bleed))]
        cast = self.operators.cast(upright)
        packed = self.packer.submit(zlib.compress, self._taken(cast).encode("ascii"))
        for mark in marks(upright) if linked else ():
            self._navigate(mark)
        canvas.showPage()
        made = self.document.Pages.pages[-1]
        made.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}))
        made.Resources, made.Trans, made.Rotate = self.resources[frozenset(cast.forms)], None, None
        self.packing.append((made.Contents, packed))

    def finish(self) -> bytes:
        for stream, packed in self.packing:
            stream.content = packed.result()
        return bytes(self.canvas.getpdfdata())

    def _taken(self, cast: PdfFragment) -> str:
        """Its operators for this file, which gains the fonts and art that they name."""
        for name, path in cast.fonts.items():
            if name not in self.fonts:
                font = self.fonts[name] = _embeddable(path)
                if not path.is_relative_to(ASSETS):  # it may share its name with another file
                    font.face.subfontNameX = f"-{name}".encode()
                font._assignState(self.document).internalName = f"F{name}"
                self.document.delayedFonts.append(font)
        for name, art in cast.forms.items():
            if not self.canvas.hasForm(name):
                self._form(name, art)
        if cast.operators.isascii():
            return cast.operators
        stretches = cast.operators.split(PEN)
        return PEN.join(
            [
                each if each.isascii() else each.translate(self.codes[each[: each.index(" Tf")]])
                for each in stretches
            ]
        )

    def _codes(self, setting: str) -> Memo[int, str]:
        """What to write for each character in one font at one size. Each 256 of them make a subset."""
        name, size = setting.split("+0 ")

        def code(point: int) -> str:
            if point < 128:
                return chr(point)
            [(subset, [byte])] = self.fonts[name].splitString(chr(point), self.document)
            written = ESCAPED.get(chr(byte), chr(byte)) if 32 <= byte < 127 else f"\\{byte:03o}"
            if subset:
                return f")]TJ /F{name}+{subset} {size} Tf[({written})]TJ /F{name}+0 {size} Tf[("
            return written

        return Memo(code)

    def _resources(self, forms: frozenset[str]) -> object:
        """Pages that use the same art share one list of it."""
        resources = PDFResourceDictionary(XObject=self.document.xobjDict(sorted(forms)))
        resources.basicFonts()
        return self.document.Reference(resources)

    def _form(self, name: str, art: Form | Bitmap) -> None:
        if isinstance(art, Bitmap):
            self._picture(name, art)
            return
        operators = self._taken(art.inside)
        self.canvas.beginForm(name, *art.bounds)
        self.canvas.addLiteral(operators)
        self.canvas._formsinuse.extend(art.inside.forms)
        self.canvas.endForm()

    def _picture(self, name: str, bitmap: Bitmap) -> None:
        """As `drawImage` does, but that decodes even a JPEG, only to name it."""
        reader = ImageReader(BytesIO(bitmap.data))
        picture = PDFImageXObject(name, reader, mask="auto")
        if mask := vars(picture).pop("_smask", None):
            picture.smask = self.document.Reference(mask)
        self.document.addForm(name, picture)
        vars(reader).clear()  # it is in a cycle, which would keep its pixels to the end of the build

    def _navigate(self, mark: Link | Anchor) -> None:
        if isinstance(mark, Link):
            x, y, width, height = mark.box
            self.canvas.linkRect("", mark.target, (x, y, x + width, y + height), relative=0)
            return
        self.canvas.bookmarkPage(mark.name, fit="XYZ", left=mark.x, top=mark.y + 12)
        if mark.title:
            self.level = min(mark.level, self.level + 1)
            self.canvas.addOutlineEntry(mark.title, mark.name, self.level)


def to_pdf(
    pages: Iterable[Drawing], title: str = "", author: str = "", language: str = "", linked: bool = False
) -> bytes:
    """With `linked`, anchors and links are kept; every link's target must then be on one of the pages."""
    # zlib lets other threads run, so a page is compressed while the next is being set.
    with ThreadPoolExecutor(1) as packer:
        writer = _Writer(title, author, language, packer)
        for page in pages:
            writer.page(page, linked)
        return writer.finish()
