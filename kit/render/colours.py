"""The colour space of a PDF file. Drawings hold sRGB; `cmyk.py` has the space for a press."""

from enum import StrEnum


class Paint(StrEnum):
    """What a colour is for. Each is one letter, as it stands in a fragment's operators."""

    FILL = "f"
    STROKE = "s"
    SMALL_TEXT = "t"


def operator(levels: bytes, paint: Paint) -> str:
    """What chooses a colour, from its three levels of light or its four of ink."""
    name = "rg" if len(levels) == 3 else "k"
    numbers = " ".join(f"{level / 255:.3f}".strip("0").rstrip(".") or "0" for level in levels)
    return f"{numbers} {name.upper() if paint is Paint.STROKE else name}"


class Rgb:
    """The drawing's own colours. With a `profile`, the file says exactly what they mean."""

    def __init__(self, profile: bytes = b"") -> None:
        self.profile = profile

    def levels(self, colour: str, paint: Paint) -> bytes:
        return bytes.fromhex(colour[1:])


def srgb() -> Rgb:
    from PIL import ImageCms

    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    # Its header holds the time at which it was made, and the same input must give the same bytes.
    profile[24:36] = bytes.fromhex("07d0 0001 0001 0000 0000 0000")
    return Rgb(bytes(profile))
