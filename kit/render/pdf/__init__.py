"""Drawings to a PDF file. reportlab keeps its pages, fonts, pictures and links.

Taking page operators ready-made needs `canvas._doc` and the fonts' subsets, so reportlab's version is capped.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from kit.drawing import Drawing
from kit.render.pdf.fonts import BadFont
from kit.render.pdf.options import PLAIN, PdfOptions
from kit.render.pdf.writer import PdfWriter

__all__ = ["BadFont", "PdfOptions", "to_pdf"]


def to_pdf(pages: Iterable[Drawing], title: str = "", options: PdfOptions = PLAIN) -> bytes:
    # zlib lets other threads run, so a page is compressed while the next is being set.
    with ThreadPoolExecutor(1) as packer:
        writer = PdfWriter(title, options, packer)
        for page in pages:
            writer.page(page)
        return writer.finish()
