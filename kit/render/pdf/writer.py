"""One PDF file, page by page."""

import zlib
from concurrent.futures import Executor, Future
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFPage, PDFResourceDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from kit.drawing import Anchor, Bitmap, Drawing, Form, Group, Link, PdfFragment, marks
from kit.memo import Memo
from kit.render.colours import Paint, Rgb, operator
from kit.render.operators import OperatorWriter, ink_memo, with_inks
from kit.render.pdf import metadata
from kit.render.pdf.fonts import Fonts, initial_font
from kit.render.pdf.links import Links, can_be_followed
from kit.render.pdf.object_streams import object_number, with_objects
from kit.render.pdf.options import PdfOptions
from kit.render.pdf.pictures import cmyk_picture, rgb_picture
from kit.render.pdf.structure import Structure

rl_config.useA85 = 0

# Asking a viewer not to shrink the page takes 1.6, and PDF/UA is built on 1.7. PDF/X-1a is built on 1.3.
_VERSION, _PDF_X_VERSION = (1, 7), (1, 3)


class PdfWriter:
    def __init__(self, title: str, options: PdfOptions, packer: Executor) -> None:
        self.colours, self.packer = options.colours, packer
        self.is_pdf_x = not isinstance(self.colours, Rgb)
        if self.is_pdf_x:
            options = options._replace(language="", linked=False, tagged=False)
        self.canvas = Canvas(
            BytesIO(),
            invariant=1,
            pageCompression=1,
            initialFontName=initial_font(),
            lang=metadata.language_tag(options.language),
            pdfVersion=_PDF_X_VERSION if self.is_pdf_x else _VERSION,
        )
        self.document = self.canvas._doc
        self.document.info = metadata.Information(title, options, self.document)
        self.document.updateSignature(title)
        self.operators, self.fonts = OperatorWriter(), Fonts(self.document)
        self.links = Links(self.canvas) if options.linked or options.tagged else None
        self.structure = Structure() if options.tagged else None
        self.inks, self.resources = ink_memo(self._ink), Memo(self._resources)
        self.packing: list[tuple[PDFStream, Future[bytes]]] = []
        self.colour_spaces: dict[str, object] = {}
        self._declare()

    def _declare(self) -> None:
        if not isinstance(self.colours, Rgb):
            metadata.declare_pdf_x(self.document, self.colours)
            return
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        if self.colours.profile:
            space = PDFArray(["/ICCBased", metadata.profile_stream(self.colours.profile, 3)])
            self.colour_spaces["DefaultRGB"] = self.document.Reference(space)
        if self.structure:
            metadata.declare_pdf_ua(self.document)

    def page(self, page: Drawing) -> None:
        canvas, bleed = self.canvas, page.bleed
        left, right = (0 if page.bound == edge else bleed for edge in ("left", "right"))
        width, height = left + page.width + right, page.height + 2 * bleed
        trimmed = bleed or self.is_pdf_x
        canvas.setPageSize((width, height))
        canvas.setTrimBox((left, bleed, width - right, height - bleed) if trimmed else None)
        canvas.setBleedBox((0, 0, width, height) if trimmed else None)
        upright = [Group(page.items, (1, 0, 0, -1, left, height - bleed))]
        fragment = self.operators.cast(upright, tagged=self.structure is not None)
        operators = self._take(fragment)
        found = list(marks(upright)) if self.links else []
        for anchor in found:
            if self.links and isinstance(anchor, Anchor):
                self.links.add_anchor(anchor)
        canvas.showPage()
        made = self.document.Pages.pages[-1]
        if self.structure:
            metadata.add_key(made, "Tabs", "/S")
            metadata.add_key(
                made, "StructParents", self.structure.start_page(object_number(self.document, made))
            )
            operators = self.structure.number_marks(operators, fragment.passages or [])
        self._annotate(made, [each for each in found if isinstance(each, Link) and can_be_followed(each)])
        made.Contents = PDFStream(PDFDictionary({"Filter": "/FlateDecode"}))
        made.Resources, made.Trans, made.Rotate = self.resources[frozenset(fragment.forms)], None, None
        self.packing.append((made.Contents, self.packer.submit(zlib.compress, operators.encode("ascii"))))

    def _annotate(self, page: PDFPage, links: list[Link]) -> None:
        if not self.links:
            return
        page.Annots = []
        for link in links:
            annotation = self.links.annotation(link, described=self.structure is not None)
            page.Annots.append(self.document.Reference(annotation))
            if self.structure:
                number = object_number(self.document, annotation)
                annotation["StructParent"] = self.structure.add_link(link.tag, number)

    def finish(self) -> bytes:
        for stream, packed in self.packing:
            stream.content = packed.result()
            self.document.signature.update(stream.content)
        self.fonts.embed()
        if self.links:
            self.links.describe()
        if not self.structure:
            return bytes(self.canvas.getpdfdata())
        # reportlab numbers its objects as it writes them, so the tags can be numbered only after that.
        root = self.document.Catalog.StructTreeRoot = PDFDictionary()
        file = self.canvas.getpdfdata()
        tags = self.structure.objects(object_number(self.document, root), len(self.document.numberToId) + 1)
        return with_objects(file, self.document, tags)

    def _take(self, fragment: PdfFragment) -> str:
        """Its operators for this file, which gains the fonts and art that they name."""
        operators = with_inks(self.fonts.encode(fragment), self.inks)
        for name, art in fragment.forms.items():
            if not self.canvas.hasForm(name):
                self.document.addForm(
                    name, self._picture(name, art) if isinstance(art, Bitmap) else self._form(art)
                )
        return operators

    def _ink(self, colour: str, paint: Paint) -> str:
        return operator(self.colours.levels(colour, paint), paint)

    def _resources(self, forms: frozenset[str]) -> object:
        """Pages that use the same art share one list of it."""
        art = self.document.xobjDict(sorted(forms))
        resources = PDFResourceDictionary(XObject=art, ColorSpace=self.colour_spaces)
        resources.basicFonts()
        return self.document.Reference(resources)

    def _form(self, form: Form) -> PDFStream:
        operators = self._take(form.inside)
        keys = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": PDFArray(form.bounds),
            "Filter": "/FlateDecode",
        }
        keys["Resources"] = self.resources[frozenset(form.inside.forms)]
        return PDFStream(PDFDictionary(keys), zlib.compress(operators.encode("ascii")))

    def _picture(self, name: str, bitmap: Bitmap) -> object:
        if isinstance(self.colours, Rgb):
            return rgb_picture(name, bitmap, self.document)
        return cmyk_picture(bitmap, self.colours)
