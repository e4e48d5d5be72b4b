"""Fonts: their kerned widths, their outlines and the characters that they have."""

import unicodedata
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as harfbuzz

from kit.assets import ASSETS
from kit.drawing import Outline, pairs
from kit.memo import Memo

# One glyph for each character keeps text searchable; kerning stays on.
_FEATURES = dict.fromkeys(["liga", "clig", "calt", "ccmp", "locl", "rvrn"], False)
# Kerning finer than this share of an em cannot be seen, and would only swell the PDF.
_FINEST_KERN = 0.008


class MissingGlyph(Exception):
    def __init__(self, character: str) -> None:
        super().__init__(character)
        self.character = character


def has_no_ink(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


class Font:
    """Measures are in ems."""

    def __init__(self, path: Path) -> None:
        self.path = path
        face = harfbuzz.Face(path.read_bytes())
        self._font, self._em = harfbuzz.Font(face), face.upem
        self.advances = Memo(self._advance)
        self.widths: Memo[str, float] = Memo(lambda word: sum(map(self.advances.__getitem__, pairs(word))))

    @cached_property
    def family(self) -> str:
        face, names = self._font.face, harfbuzz.OTNameIdPredefined
        return str(face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or "")

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    @cached_property
    def has_ascii(self) -> bool:
        return all(self.has(chr(code)) for code in range(32, 127))

    @cached_property
    def cap_height(self) -> float:
        return -min(self.outline("H")[1][1::2], default=-0.7) if self.has("H") else 0.7

    def _advance(self, pair: str) -> float:
        # PDF has no other space than this one, so the no-break space is as wide.
        first = " " if pair[0] == "\u00a0" else pair[0]
        plain: float = (
            self._font.get_glyph_h_advance(self._font.get_nominal_glyph(ord(first)) or 0) / self._em
        )
        if first == " " or pair[1].isspace():
            return plain
        buffer = harfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer, _FEATURES)
        kerned: float = buffer.glyph_positions[0].x_advance / self._em
        return kerned if len(buffer) == 2 and abs(kerned - plain) >= _FINEST_KERN else plain

    def outline(self, character: str) -> Outline:
        pen = OutlinePen()
        self._font.draw_glyph_with_pen(self._font.get_nominal_glyph(ord(character)) or 0, pen)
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
