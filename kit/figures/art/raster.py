"""PNG and JPEG pictures: upright, in sRGB, and no larger than print needs."""

import struct
import warnings
from collections.abc import Callable
from io import BytesIO

from PIL import ExifTags, Image, ImageCms

from kit import limits
from kit.drawing import Bitmap
from kit.figures.art.errors import BadPicture
from kit.findings import Code
from kit.units import INCH

# One copy this many pixels long serves a token, a card and a page alike. Only a mat or poster needs more.
_USUAL = 2000
_LARGE_DPI = 170
# The share of its ink that a picture keeps in low ink.
_PALE = 0.28
# For each orientation that a camera records. Pillow's own `exif_transpose` fails on an odd value in any tag.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Raster:
    """`width` and `height` are the pixels of the original, turned upright."""

    def __init__(self, data: bytes, reread: Callable[[], bytes], low_ink: bool) -> None:
        """The original is not kept, since a larger copy is seldom needed."""
        self._reread, self._low_ink = reread, low_ink
        try:
            picture = _opened(data)
            orientation = _orientation(picture)
            self._turn, sideways = _UPRIGHT.get(orientation), orientation in (5, 6, 7, 8)
            self.width, self.height = picture.size[::-1] if sideways else picture.size
            self._bitmap = self._reduced(picture, _USUAL)
        except (OSError, SyntaxError, ValueError) as error:
            hint = "Save it again from a picture editor, as PNG or JPEG. An SVG's name must end in .svg."
            raise BadPicture("is damaged, or is not a PNG or JPEG picture", hint) from error

    def bitmap(self, length: float) -> Bitmap:
        """A copy that is sharp with its longer side this long."""
        needed = min(length / INCH * _LARGE_DPI, max(self.width, self.height))
        if needed > max(self._bitmap.width, self._bitmap.height):
            self._bitmap = self._reduced(_opened(self._reread()), round(needed * 1.25))
        return self._bitmap

    def _reduced(self, original: Image.Image, longest: int) -> Bitmap:
        share = min(1, longest / max(original.size))
        original.draft(None, (max(1, round(original.width * share)), max(1, round(original.height * share))))
        picture = _in_srgb(original)
        self.clear = picture.mode == "RGBA"
        picture.thumbnail((longest, longest))
        if self._turn is not None:
            picture = picture.transpose(self._turn)
        if self._low_ink:
            pale = picture.convert("L").point(lambda level: 255 - round((255 - level) * _PALE))
            picture = Image.merge(picture.mode, [pale, pale, pale, *picture.split()[3:]])
        large_photograph = picture.width * picture.height > 500_000 and not picture.getcolors(20_000)
        lossy = picture.mode == "RGB" and (original.format != "PNG" or large_photograph)
        # Saved afresh, it also sheds what the camera recorded, such as where it stood.
        picture.info.clear()
        saved = BytesIO()
        picture.save(saved, "jpeg" if lossy else "png", quality=90, compress_level=3)
        return Bitmap(saved.getvalue(), "jpeg" if lossy else "png", *picture.size)


def _opened(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=["PNG", "JPEG"])
        if picture.width * picture.height <= limits.PICTURE_PIXELS:
            return picture
    except Image.DecompressionBombError:
        pass
    most = limits.PICTURE_PIXELS // 1_000_000
    raise BadPicture(f"has more than {most} million pixels", "Save a smaller copy.", Code.LIMIT)


def _orientation(picture: Image.Image) -> int:
    """Upright, as in a viewer, if what the camera recorded is damaged."""
    if picture.format == "PNG":
        picture.load()  # its record may follow its pixels, and damage to those is an error
    try:
        with warnings.catch_warnings(action="ignore"):
            return int(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, LookupError, TypeError, ValueError, struct.error):
        return 1


def _in_srgb(picture: Image.Image) -> Image.Image:
    """RGB, or RGBA if any of it is clear."""
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        picture = _converted(picture, "RGBA")
        return picture.convert("RGB") if picture.getchannel("A").getextrema()[0] == 255 else picture
    if picture.mode in ("RGB", "CMYK") and (profile := picture.info.get("icc_profile")):
        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB") or picture
        except ImageCms.PyCMSError:
            pass  # viewers ignore a broken profile too
    return _converted(picture, "RGB")


def _converted(picture: Image.Image, mode: str) -> Image.Image:
    """`convert` makes a copy even where nothing changes, and a large picture fills the memory."""
    return picture if picture.mode == mode else picture.convert(mode)
