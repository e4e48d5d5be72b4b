"""Fonts: their kerned widths, their outlines and the characters that they have."""

from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as harfbuzz

from kit.assets import ASSETS
from kit.drawing import Outline, pairs
from kit.memo import Memo
from kit.typeset.scripts import Need, is_mark

# One glyph for each character keeps text searchable; kerning stays on.
_FEATURES = dict.fromkeys(["liga", "clig", "calt", "ccmp", "locl", "rvrn"], False)
# Kerning finer than this share of an em cannot be seen, and would only swell the PDF.
_FINEST_KERN = 0.008
# In ems: how far an accent may stand from the middle of its letter, and how far the two may overlap.
_OFF_CENTRE = 0.17
_TOUCHING = 0.02


class MissingGlyph(Exception):
    """With a `need`, no font would help. `cluster` is a character with any accents on it."""

    def __init__(self, cluster: str, need: Need | None = None) -> None:
        super().__init__(cluster)
        self.cluster, self.need = cluster, need


class Ink(NamedTuple):
    """The bounds of a glyph. y runs down."""

    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: "Ink") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return min(across, down) > _TOUCHING


class Font:
    """Measures are in ems."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.face = harfbuzz.Face(path.read_bytes())
        self._font, self._em = harfbuzz.Font(self.face), self.face.upem
        self._may_have_blanks = not path.is_relative_to(ASSETS)
        self.advances = Memo(self._advance)
        self.widths: Memo[str, float] = Memo(lambda word: sum(map(self.advances.__getitem__, pairs(word))))

    def table(self, tag: str) -> bytes:
        """Empty if it has none."""
        return bytes(self.face.reference_table(tag).data)

    @property
    def licence_flags(self) -> int:
        return int.from_bytes(self.table("OS/2")[8:10])

    @cached_property
    def family(self) -> str:
        names = harfbuzz.OTNameIdPredefined
        return str(
            self.face.get_name(names.TYPOGRAPHIC_FAMILY) or self.face.get_name(names.FONT_FAMILY) or ""
        )

    def code_points(self) -> list[int]:
        """A symbol-encoded font lists its letters from U+F020. HarfBuzz finds them below U+100 too."""
        return [code for code in sorted({*self.face.unicodes, *range(32, 256)}) if self._glyph(chr(code))]

    def _glyph(self, character: str) -> int:
        return self._font.get_nominal_glyph(ord(character)) or 0

    def has(self, character: str) -> bool:
        """Colour fonts and trial fonts list characters for which they have no outline."""
        if not self._glyph(character):
            return False
        if not self._may_have_blanks or character.isspace():
            return True
        verbs, _ = self.outline(character)
        return "C" in verbs or "LLL" in verbs

    def places_marks(self, cluster: str) -> bool:
        """Whether each accent, drawn where the pen stands, is over or under its letter and clear of it."""
        letter, marks = cluster[0], cluster[1:]
        if is_mark(letter) or letter.isspace():
            return False
        placed, pen = [self._ink(letter, 0)], self.advances[cluster[:2]]
        for mark in marks:
            ink = self._ink(mark, pen)
            offset = (ink.left + ink.right - placed[0].left - placed[0].right) / 2
            if self.width_in_units(mark) or abs(offset) > _OFF_CENTRE or any(map(ink.overlaps, placed)):
                return False
            placed.append(ink)
        return True

    def _ink(self, character: str, pen: float) -> Ink:
        _, numbers = self.outline(character)
        across, down = numbers[::2] or [0], numbers[1::2] or [0]
        return Ink(pen + min(across), min(down), pen + max(across), max(down))

    def width_in_units(self, character: str) -> int:
        return int(self._font.get_glyph_h_advance(self._glyph(character)))

    @cached_property
    def has_ascii(self) -> bool:
        return all(self.has(chr(code)) for code in range(32, 127))

    @cached_property
    def cap_height(self) -> float:
        return -min(self.outline("H")[1][1::2], default=-0.7) if self.has("H") else 0.7

    def _advance(self, pair: str) -> float:
        # PDF has no other space than this one, so the no-break space is as wide.
        first = " " if pair[0] == "\u00a0" else pair[0]
        plain: float = self.width_in_units(first) / self._em
        if first == " " or pair[1].isspace():
            return plain
        buffer = harfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer, _FEATURES)
        kerned: float = buffer.glyph_positions[0].x_advance / self._em
        return kerned if len(buffer) == 2 and abs(kerned - plain) >= _FINEST_KERN else plain

    def draw(self, character: str, pen: object) -> None:
        """With a fontTools pen, in the font's own units."""
        self._font.draw_glyph_with_pen(self._glyph(character), pen)

    def outline(self, character: str) -> Outline:
        pen = OutlinePen()
        self.draw(character, pen)
        return pen.verbs, [value for x, y in pen.points for value in (x / self._em, -y / self._em)]


class OutlinePen:
    """The fontTools pen protocol, which HarfBuzz draws with too."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[tuple[float, float]] = []

    def _add(self, verb: str, *points: tuple[float, float]) -> None:
        self.verbs += verb
        self.points += points

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        near = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self.points[-1], end)]
        self._add("C", *near, end)

    def closePath(self) -> None:
        self._add("Z")

    def endPath(self) -> None:
        """An open path needs no verb."""


load_font = cache(Font)


class Family(NamedTuple):
    regular: Path
    bold: Path
    italic: Path
    bold_italic: Path

    def font(self, bold: bool, italic: bool) -> Font:
        return load_font(self[bold + 2 * italic])


SYMBOLS = Family(*[ASSETS / "fonts" / "DejaVuSans-Symbols.ttf"] * 4)
# Its accents stand over a small letter with no help, which those of many fonts do not.
FOR_ACCENTS = Family(
    *[ASSETS / "fonts" / f"AlegreyaSans-{face}.ttf" for face in ("Regular", "Bold", "Italic", "BoldItalic")]
)
