"""Pictures made of pixels: upright, in sRGB, and no larger than print needs."""

import math
import struct
import warnings
from collections.abc import Callable
from io import BytesIO

from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from kit import limits
from kit.drawing import Bitmap
from kit.figures.art.errors import BadPicture
from kit.findings import Code
from kit.memo import Memo
from kit.units import INCH

PRINT_DPI = 300
_FORMATS = ["PNG", "JPEG", "WEBP", "AVIF", "GIF"]
# One copy this many pixels long serves a token, a card and a column alike.
USUAL_PIXELS = 2000
# One more serves all that is larger, up to a page with its bleed.
_PAGE_PIXELS = 4000
# Sizes are rounded up to this, so that pieces of much the same size share a copy.
_STEP = 500
_LONGEST_JPEG = 65_500
# The share of its ink that a picture keeps in low ink.
_PALE = 0.28
_SCREEN_GAMMA = 2.2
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
# Photoshop's history of a file, or a large profile, passes Pillow's own limit of a megabyte.
PngImagePlugin.MAX_TEXT_CHUNK = limits.PICTURE_BYTES


class Raster:
    """`width` and `height` are the pixels of the original, turned upright."""

    is_scalable = False

    def __init__(self, data: bytes, reread: Callable[[], bytes], low_ink: bool) -> None:
        """The original is not kept, since a larger copy is seldom needed."""
        self._reread, self._low_ink = reread, low_ink
        self._copies: Memo[int, Bitmap] = Memo(self._copy_again)
        self._usual = self._copy(data, USUAL_PIXELS)

    def bitmap(self, length: float) -> Bitmap:
        """A copy that is sharp with its longer side this long."""
        needed = pixels_for(length, PRINT_DPI)
        return self.reduced_to(needed if needed <= USUAL_PIXELS else max(needed, _PAGE_PIXELS))

    def reduced_to(self, longest: int) -> Bitmap:
        longest = min(longest, max(self.width, self.height))
        return self._usual if longest <= USUAL_PIXELS else self._copies[longest]

    def _copy_again(self, longest: int) -> Bitmap:
        return self._copy(self._reread(), longest)

    def _copy(self, data: bytes, longest: int) -> Bitmap:
        try:
            original = _open(data)
            orientation = _orientation(original)
            self.width, self.height = original.size[::-1] if orientation in (5, 6, 7, 8) else original.size
            picture = _reduce(original, longest)
        except (OSError, SyntaxError, ValueError, RuntimeError) as error:
            hint = "Save it again from a picture editor, as PNG or JPEG. An SVG's name must end in .svg."
            raise BadPicture("is damaged, or is not a PNG, JPEG, WebP, AVIF or GIF picture", hint) from error
        self.clear = picture.mode == "RGBA"
        if orientation in _UPRIGHT:
            picture = picture.transpose(_UPRIGHT[orientation])
        return to_bitmap(picture, self._low_ink, photograph=original.format in ("JPEG", "MPO"))


def pixels_for(length: float, dpi: int) -> int:
    return math.ceil(length / INCH * dpi / _STEP) * _STEP


def to_bitmap(picture: Image.Image, low_ink: bool, photograph: bool = False) -> Bitmap:
    """From RGB or RGBA. Saved afresh, a picture sheds what the camera recorded, such as where it stood."""
    if picture.mode == "RGBA":
        # Viewers scale colour and clearness apart, so the colour of what is clear shows as a fringe.
        wholly_clear = picture.getchannel("A").point(lambda level: 0 if level else 255)
        picture.paste((255, 255, 255, 0), mask=wholly_clear)
    if low_ink:
        pale = picture.convert("L").point(lambda level: 255 - round((255 - level) * _PALE))
        picture = Image.merge(picture.mode, [pale, pale, pale, *picture.split()[3:]])
    large_painting = picture.width * picture.height > 500_000 and not picture.getcolors(20_000)
    lossy = picture.mode == "RGB" and (photograph or large_painting) and max(picture.size) <= _LONGEST_JPEG
    picture.info.clear()
    saved = BytesIO()
    if lossy:
        # Drawn art has hard edges between colours, which blur if colour is kept at half size.
        picture.save(saved, "jpeg", quality=90, subsampling="4:2:0" if photograph else "4:4:4")
    else:
        picture.save(saved, "png", compress_level=3)
    return Bitmap(saved.getvalue(), "jpeg" if lossy else "png", *picture.size)


def without_needless_alpha(picture: Image.Image) -> Image.Image:
    opaque = picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] == 255
    return picture.convert("RGB") if opaque else picture


def _open(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height <= limits.PICTURE_PIXELS:
            return picture
    except Image.DecompressionBombError:
        pass
    most = limits.PICTURE_PIXELS // 1_000_000
    raise BadPicture(f"has more than {most} million pixels", "Save a smaller copy.", Code.LIMIT)


def _orientation(picture: Image.Image) -> int:
    """Upright, as in a viewer, if what the camera recorded is damaged."""
    if picture.format == "WEBP":
        return 1  # browsers pay no heed to its record
    if picture.format == "PNG":
        picture.load()  # its record may follow its pixels, and damage to those is an error
    try:
        with warnings.catch_warnings(action="ignore"):
            return int(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, LookupError, TypeError, ValueError, struct.error):
        return 1


def _reduce(original: Image.Image, longest: int) -> Image.Image:
    """In sRGB, as RGB or, if any of it is clear, as RGBA."""
    share = min(1, longest / max(original.size))
    size = max(1, round(original.width * share)), max(1, round(original.height * share))
    original.draft(None, size)
    # Pillow's WebP reader fails once its `info` is cleared, and a copy has no reader.
    picture = _in_eight_bits(original.copy() if original.format == "WEBP" else original)
    if picture.size != size:
        picture = picture.resize(size, reducing_gap=2)
    alpha = picture.getchannel("A") if picture.mode in ("LA", "RGBA") else None
    picture = _in_srgb(_in_mode(picture, picture.mode.removesuffix("A")), original)
    if alpha:
        picture.putalpha(alpha)
    return without_needless_alpha(picture)


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """L, LA, RGB, RGBA or CMYK: still in the colours that its profile describes."""
    if picture.mode.startswith("I"):
        grey = picture.point(lambda level: level / 257).convert("L")
        if (clear_level := picture.info.get("transparency")) is not None:
            opacities = [0 if level == clear_level else 255 for level in range(65_536)]
            grey.putalpha(picture.convert("I").point(opacities, "L"))
        return grey
    if picture.mode == "CMYK":
        picture.load()
        return picture
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    return _in_mode(picture, f"{mode}A" if picture.has_transparency_data else mode)


def _in_srgb(picture: Image.Image, original: Image.Image) -> Image.Image:
    if profile := original.info.get("icc_profile"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB") or picture
        except ImageCms.PyCMSError:
            pass  # viewers ignore a broken profile too
    picture = _in_mode(picture, "RGB")
    gamma = None if "srgb" in original.info else original.info.get("gamma")
    if gamma and abs(gamma * _SCREEN_GAMMA - 1) > 0.05:
        return picture.point(lambda level: round(255 * (level / 255) ** (1 / (gamma * _SCREEN_GAMMA))))
    return picture


def _in_mode(picture: Image.Image, mode: str) -> Image.Image:
    """`convert` makes a copy even where nothing changes, and a large picture fills the memory."""
    picture.load()
    return picture if picture.mode == mode else picture.convert(mode)
