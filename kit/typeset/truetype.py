"""An author's font, written afresh as plain TrueType, which is all that the PDF writer can embed.

Its widths and outlines are those that the typesetter sees, whatever kind of font file they came from.
"""

import re
import struct
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from kit.typeset.fonts import Font, load_font

_MISSING = ".notdef"
# How far a curve may stray from a PostScript one, in ems.
_TOLERANCE = 0.0005
_COPYRIGHT, _POSTSCRIPT_NAME = 0, 6


def widths_only(path: Path) -> bytes:
    """Every character, with no outline. To convert them all would take minutes for a Chinese font."""
    font = load_font(path)
    widths = {code: font.width_in_units(chr(code)) for code in font.code_points()}
    blanks = {f"w{width}": (_blank(), width) for width in sorted(set(widths.values()))}
    return _write(font, {code: f"w{width}" for code, width in widths.items()}, blanks, measure=False)


def with_outlines(path: Path, codes: Iterable[int]) -> bytes:
    """Just these characters."""
    font = load_font(path)
    names = {code: f"u{code:X}" for code in sorted(set(codes)) if code and font.has(chr(code))}
    glyphs = {name: (_glyph(font, chr(code)), font.width_in_units(chr(code))) for code, name in names.items()}
    return _write(font, names, glyphs, measure=True)


def _blank() -> Any:
    return TTGlyphPen(None).glyph()


def _glyph(font: Font, character: str) -> Any:
    pen = TTGlyphPen(None)
    font.draw(character, Cu2QuPen(pen, font.face.upem * _TOLERANCE))
    return pen.glyph(dropImpliedOnCurves=True)


def _write(font: Font, names: dict[int, str], glyphs: dict[str, tuple[Any, int]], measure: bool) -> bytes:
    """Unless it is to `measure` these glyphs, it takes the bounds of the whole font."""
    glyphs = {_MISSING: (_blank(), font.width_in_units(" ")), **glyphs}
    builder = FontBuilder(font.face.upem)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(" "): _MISSING} | names, allowFallback=True)
    builder.setupGlyf({name: glyph for name, (glyph, _) in glyphs.items()})
    builder.setupHorizontalMetrics({name: (width, glyph.xMin) for name, (glyph, width) in glyphs.items()})
    left, bottom, right, top = struct.unpack(">4h", font.table("head")[36:44])
    builder.updateHead(created=0, modified=0, xMin=left, yMin=bottom, xMax=right, yMax=top)
    ascent, descent = struct.unpack(">2h", font.table("hhea")[4:8])
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    name = re.sub(r"[^\w-]", "", font.face.get_name(_POSTSCRIPT_NAME) or "", flags=re.ASCII)[:60] or "Font"
    notice = font.face.get_name(_COPYRIGHT) or ""
    builder.setupNameTable(
        {"copyright": notice, "familyName": name, "styleName": "", "psName": name}, mac=False
    )
    cap_height = round(font.cap_height * font.face.upem)
    builder.setupOS2(
        fsType=font.licence_flags, sTypoAscender=ascent, sTypoDescender=descent, sCapHeight=cap_height
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font.recalcBBoxes = measure
    saved = BytesIO()
    builder.save(saved)
    return saved.getvalue()
