"""The files of a kit, as drawings that are not yet rendered. Names have no extension."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kit.drawing import Drawing
from kit.render.colours import Rgb

if TYPE_CHECKING:
    from kit.render.cmyk import Cmyk


class Pdf(NamedTuple):
    """Its pages may be made lazily; they are read once."""

    name: str
    title: str
    pages: Iterable[Drawing]
    advice: str = ""  # what the kit's first page says to do with it
    two_sided: bool = False  # each second page is the back of the one before
    in_kit: bool = True  # whether kit.pdf holds it too
    linked: bool = False
    each_table: bool = False  # it holds one set, which kit.pdf repeats for each table
    optional: bool = False  # the game can be played without it
    tagged: bool = False  # it is for a screen, and its pages are from a `tagged` job
    set_aside: "Sequence[Pdf]" = ()  # of a print job for a shop, the pieces that are not of its page size
    colours: "Rgb | Cmyk" = Rgb()


class Svg(NamedTuple):
    name: str
    title: str
    drawing: Drawing


class Pngs(NamedTuple):
    """Pictures under their names. With `clear`, what has no ink is transparent."""

    pictures: Iterable[tuple[str, Drawing]]
    clear: bool = False
    dpi: float = 300


class TextFile(NamedTuple):
    """Its name has its extension."""

    name: str
    text: str


Output = Pdf | Svg | Pngs | TextFile
