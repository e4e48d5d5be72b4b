"""Colours and pictures as the four inks of a press, within a limit on their sum."""

from io import BytesIO

import numpy
from PIL import Image, ImageCms

from kit.render.colours import Paint

# As CIE lightness, from 0 to 100. Small text that is darker is solid black, and any lighter is bare paper.
# Between them it is a grey as light as its colour, which keeps its contrast with whatever lies behind.
_DARK, _PALE = 50, 85
_SOLID_BLACK = 20  # how light black ink is by itself
_ROWS_AT_ONCE = 256


class BadProfile(Exception):
    """Its message ends a sentence that starts with the file's name."""


class Cmyk:
    """`most_ink` is a percentage, of 400 for all four inks solid."""

    def __init__(self, profile: bytes, most_ink: int) -> None:
        self.profile, self._most = profile, most_ink * 255 // 100 - 1  # a level to spare, for rounding
        try:
            press = ImageCms.ImageCmsProfile(BytesIO(profile))
            if press.profile.xcolor_space != "CMYK" or press.profile.device_class != "prtr":
                raise BadProfile("is not the CMYK profile of a printer")
            if press.profile.version >= 4:
                raise BadProfile("is of ICC version 4, which PDF/X-1a cannot hold")
            intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            screen = ImageCms.createProfile("sRGB")
            self._transform = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags=flags)
        except (OSError, ImageCms.PyCMSError) as error:
            raise BadProfile("is damaged, or is not a colour profile") from error
        self.name = ImageCms.getProfileDescription(press).strip() or "CMYK"

    def levels(self, colour: str, paint: Paint) -> bytes:
        red, green, blue = bytes.fromhex(colour[1:])
        if paint is Paint.SMALL_TEXT:
            lightness = _lightness(red, green, blue)
            grey = round(255 * (100 - lightness) / (100 - _SOLID_BLACK))
            black = 255 if lightness < _DARK else 0 if lightness > _PALE else grey
            return bytes([0, 0, 0, black])
        if red == green == blue:
            return bytes([0, 0, 0, 255 - red])  # a grey line of four inks would show coloured edges
        return self.picture(Image.new("RGB", (1, 1), (red, green, blue)))

    def picture(self, picture: Image.Image) -> bytes:
        """Four levels for each of its pixels."""
        inks = numpy.array(self._transform.apply(picture.convert("RGB")))
        for top in range(0, len(inks), _ROWS_AT_ONCE):
            self._hold_to_limit(inks[top : top + _ROWS_AT_ONCE])
        return inks.tobytes()

    def _hold_to_limit(self, inks: numpy.ndarray) -> None:
        """An author's profile may allow more ink. The black is kept, and the three colours give way."""
        coloured = inks[..., 0].astype(numpy.uint16) + inks[..., 1] + inks[..., 2]
        over = coloured + inks[..., 3] > self._most
        heavy = inks[over]
        share = (self._most - heavy[:, 3].astype(int)) / coloured[over]
        heavy[:, :3] = heavy[:, :3] * share[:, None]
        inks[over] = heavy


def _lightness(red: int, green: int, blue: int) -> float:
    lab = Image.new("RGB", (1, 1), (red, green, blue)).convert("LAB")
    return lab.tobytes()[0] / 2.55
