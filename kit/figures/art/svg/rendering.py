"""SVG art that is more than plain shapes, drawn by resvg at the resolution of print."""

import math
import subprocess
import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from PIL import Image, PngImagePlugin

from kit import limits
from kit.drawing import Bitmap
from kit.figures.art.errors import AS_PNG, BadPicture
from kit.figures.art.raster import PRINT_DPI, USUAL_PIXELS, pixels_for, to_bitmap, without_needless_alpha
from kit.figures.art.svg.geometry import Frame
from kit.figures.art.svg.source import FOREIGN, SVG_NAMESPACE
from kit.memo import Memo

_PROGRAM = Path(__file__).with_name("resvg_process.py")
# Small art is held close, and its lines are fine.
_SMALL_DPI = 600
# A filter holds several copies of the picture at once. This is an A3 page with its bleed, at 300 dpi.
_MOST_FILTERED = 19_000_000
_LONGEST = 30_000  # pixels
# resvg reads these from a style alone.
_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")


class Rendering:
    """Only the proportions of `width` and `height` mean anything."""

    is_scalable = True
    clear = True  # an SVG stands whole, even on a ground of its own

    def __init__(self, root: Element, page: Frame, fonts: Sequence[Path], low_ink: bool) -> None:
        self.width, self.height = page.width, page.height
        self._root, self._fonts, self._low_ink = root, fonts, low_ink
        has_filter = any(element.get("filter", "none") != "none" for element in root.iter())
        self._most_pixels = _MOST_FILTERED if has_filter else limits.PICTURE_PIXELS
        self._copies = Memo(self._copy)

    def bitmap(self, length: float) -> Bitmap:
        """A copy that is sharp with its longer side this long."""
        for_small = min(pixels_for(length, _SMALL_DPI), USUAL_PIXELS)
        needed = max(pixels_for(length, PRINT_DPI), for_small)
        oblong = max(self.width, self.height) / min(self.width, self.height)
        most = min(math.isqrt(int(self._most_pixels * oblong)), _LONGEST)
        return self._copies[min(needed, most)]

    def is_blank(self) -> bool:
        return self._draw(200).getchannel("A").getbbox() is None

    def _copy(self, longest: int) -> Bitmap:
        return to_bitmap(without_needless_alpha(self._draw(longest)), self._low_ink)

    def _draw(self, longest: int) -> Image.Image:
        scale = longest / max(self.width, self.height)
        source = for_resvg(self._root, max(1, round(self.width * scale)), max(1, round(self.height * scale)))
        command: list[str | Path] = [sys.executable, "-P", _PROGRAM, *self._fonts]
        done = subprocess.run(command, input=source.encode(), capture_output=True)
        if done.returncode:
            raise BadPicture(
                "cannot be drawn, and may have a pattern or a filter that is far too large", AS_PNG
            )
        # `Image.open` would take a mat's worth of pixels for an attack.
        return PngImagePlugin.PngImageFile(BytesIO(done.stdout))


def for_resvg(root: Element, width: float, height: float) -> str:
    root.attrib |= {"xmlns": SVG_NAMESPACE, "width": repr(width), "height": repr(height)}
    for element in list(root.iter()):
        if element.tag in FOREIGN:
            element.clear()
        if styles := [f"{name}:{element.attrib[name]}" for name in _AS_STYLE if name in element.attrib]:
            element.set("style", ";".join(styles))
    return tostring(root, encoding="unicode")
