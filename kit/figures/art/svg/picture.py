"""From an SVG file's bytes to art: vectors if it is plain shapes, and otherwise pixels."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from kit import limits
from kit.drawing import Symbol
from kit.figures.art.errors import AS_PLAIN_SVG, AS_PNG, BadPicture
from kit.figures.art.raster import Raster
from kit.figures.art.svg.document import Document
from kit.figures.art.svg.filters import adapt_filters
from kit.figures.art.svg.geometry import Frame
from kit.figures.art.svg.lettering import choose_fonts
from kit.figures.art.svg.placing import set_on_page
from kit.figures.art.svg.references import PICTURES, drawn_elements, is_embedded
from kit.figures.art.svg.rendering import Rendering, for_resvg
from kit.figures.art.svg.vector import as_vectors
from kit.findings import Code

_DEEPEST_EMBEDDING = 3


def read_svg(data: bytes, low_ink: bool, theme_fonts: Sequence[Path]) -> Symbol | Rendering:
    reader = _Reader(theme_fonts)
    document, page = reader.read(data, 0)
    art = as_vectors(document, page, low_ink) or Rendering(document.root, page, reader.fonts, low_ink)
    is_blank = not art.items if isinstance(art, Symbol) else art.is_blank()
    if is_blank:
        raise BadPicture("has nothing in it to draw", "Open it in a drawing program to check it.")
    return art


class _Reader:
    """Reads one file, and the pictures that are embedded in it."""

    def __init__(self, theme_fonts: Sequence[Path]) -> None:
        self._theme_fonts = theme_fonts
        self.fonts: list[Path] = []
        self._pixels = 0

    def read(self, data: bytes, depth: int) -> tuple[Document, Frame]:
        document = Document(data)
        drawn = drawn_elements(document)
        self.fonts = choose_fonts(document, drawn, self._theme_fonts) or self.fonts
        self._vet_pictures(document, set(drawn), depth)
        adapt_filters(document.root)
        try:
            return document, set_on_page(document)
        except (ValueError, ArithmeticError) as error:
            raise BadPicture("has a size, shape or colour that cannot be read", AS_PLAIN_SVG) from error

    def _vet_pictures(self, document: Document, drawn: set[Element], depth: int) -> None:
        """resvg would open any file that a picture names, so no address reaches it as the author wrote it."""
        for element in document.root.iter():
            if element.tag not in PICTURES:
                continue
            address = element.attrib.pop("href", "").strip()
            if element in drawn and is_embedded(address):
                element.set("href", self._embed_afresh(address, depth))
            elif element in drawn and element.tag == "feImage" and address in document.by_address:
                element.set("href", address)

    def _embed_afresh(self, address: str, depth: int) -> str:
        """A picture inside is held to the same limits, and is upright and in sRGB like any other."""
        header, _, body = address.partition(",")
        try:
            data = unquote_to_bytes(body)
            if header.lower().rstrip().endswith("base64"):
                data = b64decode(data + b"==")
            if "svg" in header.lower() and depth < _DEEPEST_EMBEDDING:
                document, page = self.read(data, depth + 1)
                return _data_address("svg+xml", for_resvg(document.root, page.width, page.height).encode())
            raster = Raster(data, lambda: data, low_ink=False)
        except ValueError as error:
            raise BadPicture("holds a picture that is damaged", AS_PNG) from error
        except BadPicture as bad:
            raise BadPicture(f"holds a picture that {bad}", bad.hint, bad.code) from bad
        self._pixels += raster.width * raster.height
        if self._pixels > limits.PICTURE_PIXELS:
            most = limits.PICTURE_PIXELS // 1_000_000
            raise BadPicture(f"holds pictures of more than {most} million pixels", AS_PNG, Code.LIMIT)
        bitmap = raster.reduced_to(max(raster.width, raster.height))
        return _data_address(bitmap.format, bitmap.data)


def _data_address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
