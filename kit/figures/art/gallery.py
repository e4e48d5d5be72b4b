"""The author's own pictures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kit import limits
from kit.drawing import Box, Group, Image, Item, Symbol, Use, rectangle
from kit.figures.art.errors import BadPicture
from kit.findings import Code, Finding, in_order, refuse
from kit.kept import do_not_keep, kept
from kit.model.keys.pictures import Crop, PictureFile
from kit.model.keys.values import NamedFile
from kit.units import INCH

if TYPE_CHECKING:
    from kit.figures.art.raster import Raster
    from kit.figures.art.svg.rendering import Rendering

    Art = Symbol | Raster | Rendering

# Below this, a picture looks soft in the hand.
LEAST_DPI = 150
# A picture made for a page at a printer's resolution is often a few pixels short.
_TOLERANCE = 0.98
_MIDDLE = Crop(0.5, 0.5)
# An upright picture is most often of a figure, which can spare its feet.
_HEAD = Crop(0.5, 0.0)


class Softness(NamedTuple):
    dpi: float
    finding: Finding


class Gallery:
    """Each picture is read once, whatever its name, so that it is embedded once."""

    def __init__(self, low_ink: bool = False, fonts: Sequence[Path] = ()) -> None:
        """`fonts` are the theme's, which text in an SVG may name."""
        self.low_ink, self.fonts = low_ink, fonts
        # What a printer asks for, if the kit is made for one. A softer picture gets a warning.
        self.dpi: float | None = None
        self._by_path: dict[Path, Art] = {}
        self._by_content: dict[bytes, Art] = {}
        self.soft: list[Softness] = []

    @property
    def findings(self) -> list[Finding]:
        """One for each place that names a picture which prints too large, at its worst."""
        worst = {
            (finding.at.source.path, *finding.at[1:]): finding
            for _, finding in sorted(self.soft, key=lambda each: -each.dpi)
        }
        return in_order(worst.values())

    def size(self, file: NamedFile) -> tuple[float, float]:
        """Only its proportions mean anything."""
        art = self._art(file)
        return art.width, art.height

    def is_cutout(self, file: NamedFile) -> bool:
        """Whether it is a shape on a clear ground, which cropping would spoil."""
        art = self._art(file)
        return (isinstance(art, Symbol) or art.clear) and not _own_crop(file)

    def draw(self, file: NamedFile, box: Box, cover: bool = False) -> list[Item]:
        """The whole picture in the middle of the box or, with `cover`, cropped to fill it."""
        art = self._art(file)
        scale = (max if cover else min)(box.width / art.width, box.height / art.height)
        if scale <= 0:
            return []
        width, height = art.width * scale, art.height * scale
        crop = _MIDDLE
        if cover:
            crop = _own_crop(file) or (_HEAD if art.height >= art.width else _MIDDLE)
        x = box.x + (box.width - width) * crop.across
        y = box.y + (box.height - height) * crop.down
        item: Item
        if isinstance(art, Symbol):
            item = Use(art, x, y, scale)
        else:
            with _blaming(file):
                item = Image(art.bitmap(max(width, height)), Box(x, y, width, height))
            if not art.is_scalable:
                self._judge(file, art.width, INCH / scale)
        return [Group([item], clip=rectangle(*box)) if cover else item]

    def _judge(self, file: NamedFile, pixels_wide: float, dpi: float) -> None:
        wanted = self.dpi or LEAST_DPI
        if dpi >= (wanted * _TOLERANCE if self.dpi else wanted - 0.5):
            return
        do_not_keep()  # or a later build would not warn
        result = f"and the printer asks for {wanted:.0f}" if self.dpi else "so it will look blurred"
        message = f"{file.text} prints at {dpi:.0f} dpi, {result}"
        hint = f"Use a picture at least {pixels_wide * wanted / dpi:.0f} pixels wide, or an SVG."
        self.soft.append(Softness(dpi, Finding(file.text.at, Code.LOW_RESOLUTION, message, hint)))

    def _art(self, file: NamedFile) -> "Art":
        if file.path not in self._by_path:
            with _blaming(file):
                data = _bytes(file.path)
                digest = sha256(data).digest()
                if digest not in self._by_content:
                    decode = partial(_decode, data, file.path, self.low_ink, self.fonts)
                    self._by_content[digest] = kept(lambda: (digest, self.low_ink, *self.fonts), decode)
            self._by_path[file.path] = self._by_content[digest]
        return self._by_path[file.path]


@contextmanager
def _blaming(file: NamedFile) -> Iterator[None]:
    try:
        yield
    except BadPicture as bad:
        refuse(file.text.at, bad.code, f"{file.text} {bad}", bad.hint)


def _own_crop(file: NamedFile) -> Crop | None:
    return file.crop if isinstance(file, PictureFile) else None


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.PICTURE_BYTES + 1)
    except OSError as error:
        raise BadPicture(f"cannot be read: {error.strerror}", "Check its permissions.") from error
    if len(data) > limits.PICTURE_BYTES:
        raise BadPicture(
            f"is larger than {limits.PICTURE_BYTES // 1_000_000} MB", "Save a smaller copy.", Code.LIMIT
        )
    return data


def _decode(data: bytes, path: Path, low_ink: bool, fonts: Sequence[Path]) -> "Art":
    """The readers are slow to import, and most kits have no pictures."""
    if path.suffix.lower() == ".svg":
        from kit.figures.art.svg.picture import read_svg

        return read_svg(data, low_ink, fonts)
    from kit.figures.art.raster import Raster

    return Raster(data, partial(_bytes, path), low_ink)
