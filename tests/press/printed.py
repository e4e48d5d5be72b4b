"""Building pieces of a kit, and measuring what comes out. Measures are in millimetres."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

import pdfplumber
import pypdfium2
from PIL import ImageOps, ImageStat

from kit.build import files, outputs, plan
from kit.compose.plans import Request
from kit.units import MM


def built(source, only, **settings):
    """File names and their bytes, from a scenario's path or its text."""
    if isinstance(source, str):
        with TemporaryDirectory() as folder:
            path = Path(folder, "scenario.yaml")
            path.write_text(dedent(source).lstrip("\n"), encoding="utf-8")
            return built(path, only, **settings)
    given = {word.replace("_", " ").strip(): value for word, value in settings.items()}
    kit = plan(source, Request(only=tuple(only.split()), settings=given))
    return dict(file for output in outputs(kit) for file in files(kit, output))


def pages(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def pictures(pdf, dpi=40):
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def ink(pdf):
    """Rendered finely, since no line is drawn thinner than a pixel."""
    return sum(ImageStat.Stat(ImageOps.invert(page.convert("L"))).sum[0] for page in pictures(pdf, 200))


def box(shape):
    return tuple(shape[side] / MM for side in ("x0", "top", "x1", "bottom"))


def centre(shape):
    left, top, right, bottom = box(shape)
    return (left + right) / 2, (top + bottom) / 2


def sized(page, width, height):
    """The shapes on a page that measure this, to a tenth of a millimetre."""
    return [
        shape
        for shape in page.rects + page.curves
        if abs(shape["width"] / MM - width) < 0.1 and abs(shape["height"] / MM - height) < 0.1
    ]


def behind(point, page, edge):
    """Where a point of a portrait sheet lies once the sheet is turned over."""
    x, y = point
    return (x, page.height / MM - y) if edge == "short-edge" else (page.width / MM - x, y)
