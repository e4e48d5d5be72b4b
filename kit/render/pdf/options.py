"""What one PDF file may have that another lacks."""

import datetime
from typing import TYPE_CHECKING, NamedTuple

from kit.render.colours import Rgb

if TYPE_CHECKING:
    from kit.render.cmyk import Cmyk


class PdfOptions(NamedTuple):
    author: str = ""
    language: str = ""
    date: datetime.date | None = None
    linked: bool = False  # anchors and links are kept; every link's target must then be on one of the pages
    tagged: bool = False  # it is PDF/UA-1, and can be read aloud; it keeps its links too
    colours: "Rgb | Cmyk" = Rgb()  # in CMYK it is PDF/X-1a, which has no links or tags


PLAIN = PdfOptions()
