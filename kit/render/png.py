"""Drawings to PNG, by way of their PDF, so that the pictures are the printed pages."""

from collections.abc import Iterable, Iterator
from io import BytesIO

import pypdfium2

from kit.drawing import Drawing
from kit.render.pdf import to_pdf
from kit.units import INCH

DPI = 300


def to_pngs(pages: Iterable[Drawing], dpi: float = DPI, clear: bool = False) -> Iterator[bytes]:
    """One picture for each page, bleed included. With `clear`, what has no ink is transparent."""
    with pypdfium2.PdfDocument(to_pdf(pages)) as document:
        for page in document:
            # pdfium rounds a size up, so a hair less keeps 2.5 inches at exactly 750 pixels.
            bitmap = page.render(
                scale=dpi / INCH * (1 - 1e-6), fill_color=(255, 255, 255, 0 if clear else 255)
            )
            picture = BytesIO()
            bitmap.to_pil().save(picture, "png", dpi=(dpi, dpi), compress_level=3)
            page.close()
            yield picture.getvalue()
