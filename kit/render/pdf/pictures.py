"""Bitmaps as the picture objects of a PDF file."""

import math
import zlib
from io import BytesIO
from typing import TYPE_CHECKING

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFImageXObject, PDFStream

from kit.drawing import Bitmap

if TYPE_CHECKING:
    from kit.render.cmyk import Cmyk

# A stencil has up to this many dots along each side of a pixel, and this many in all.
_FINEST_STENCIL, _MOST_DOTS = 4, 40_000_000


def rgb_picture(name: str, bitmap: Bitmap, document: PDFDocument) -> PDFImageXObject:
    """As `drawImage` makes it, but that decodes even a JPEG, only to name it."""
    reader = ImageReader(BytesIO(bitmap.data))
    picture = PDFImageXObject(name, reader, mask="auto")
    if mask := vars(picture).pop("_smask", None):
        picture.smask = document.Reference(mask)
    vars(reader).clear()  # it is in a cycle, which would keep its pixels to the end of the build
    return picture


def cmyk_picture(bitmap: Bitmap, inks: "Cmyk") -> PDFStream:
    """It is never a JPEG, whose errors would carry dark pixels past the limit on ink."""
    picture = Image.open(BytesIO(bitmap.data))
    keys: dict[str, object] = {"ColorSpace": "/DeviceCMYK", "BitsPerComponent": 8}
    if picture.mode == "RGBA":
        keys["Mask"] = _stencil(picture.getchannel("A"))
    return _picture_stream(picture.size, inks.picture(picture), keys)


def _stencil(opacity: Image.Image) -> PDFStream:
    """PDF/X-1a has no transparency. What is partly clear becomes fine dots, with the ground between them."""
    room = math.isqrt(_MOST_DOTS // (opacity.width * opacity.height))
    finer = max(1, min(_FINEST_STENCIL, room))
    dots = opacity.resize((opacity.width * finer, opacity.height * finer), Image.Resampling.NEAREST)
    keys = {"ImageMask": "true", "BitsPerComponent": 1, "Decode": "[1 0]"}
    return _picture_stream(dots.size, dots.convert("1").tobytes(), keys)


def _picture_stream(size: tuple[int, int], pixels: bytes, keys: dict[str, object]) -> PDFStream:
    common = {"Type": "/XObject", "Subtype": "/Image", "Filter": "/FlateDecode"}
    dictionary = PDFDictionary({**common, "Width": size[0], "Height": size[1], **keys})
    return PDFStream(dictionary, zlib.compress(pixels, 3))
