"""Trying an author's own fonts, so that a bad one is an error at its line and not a spoilt page."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from kit.assets import ASSETS
from kit.drawing import Drawing, Pen, Run
from kit.findings import Code, Finding
from kit.model.printing.theme import Theme
from kit.render.pdf import to_pdf
from kit.typeset.fonts import Font

_SAMPLE = "".join(map(chr, range(32, 127)))
_FONTS = (b"\0\1\0\0", b"true", b"ttcf", b"OTTO")
_OTHER_FILES = {b"wOFF": "is a web font", b"wOF2": "is a web font", b"PK\3\4": "is a zip archive"}
_COLOUR_TABLES = ("COLR", "SVG ", "CBDT", "sbix")
# A font's licence flags, fsType.
_RESTRICTED, _PRINTABLE, _EDITABLE, _NO_SUBSETS, _BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200


class _Fault(NamedTuple):
    reason: str
    hint: str = "Use a TrueType (.ttf) or OpenType (.otf) file that allows embedding."


def check_fonts(theme: Theme) -> list[Finding]:
    named = [
        file for each in theme.fonts for file in (each.regular, each.bold, each.italic, each.bold_italic)
    ]
    own = {file.path: file.text for file in named if file and not file.path.is_relative_to(ASSETS)}
    return [
        Finding(text.at, Code.BAD_FONT, f"{text} {fault.reason}", fault.hint)
        for path, text in own.items()
        if (fault := _fault(path))
    ]


def _fault(path: Path) -> _Fault | None:
    try:
        data = path.read_bytes()
        if data[:4] not in _FONTS:
            return _Fault(_OTHER_FILES.get(data[:4], "is not a font"))
        _read_every_table(data)
        font = Font(path)
        if fault := _licence_fault(font) or _outline_fault(font):
            return fault
        sample = "".join(filter(font.has, _SAMPLE))
        to_pdf([Drawing(100, 100, [Run(0, 50, sample, Pen(font, 10, "#000000"))])])
    except OSError as error:
        return _Fault(f"cannot be read: {error.strerror}")
    except Exception:  # the libraries read a cut or garbled file until something breaks
        return _Fault("is damaged")
    return None


def _read_every_table(data: bytes) -> None:
    """HarfBuzz says nothing of a file that is cut short, and its last letters would be blank."""
    from fontTools.ttLib.sfnt import SFNTReader

    reader = SFNTReader(BytesIO(data), fontNumber=0)
    for tag in reader.tables:
        reader[tag]


def _licence_fault(font: Font) -> _Fault | None:
    flags = font.licence_flags
    # Before version 3 of the table, several could be set, and the freest counted.
    overruled = flags & (_PRINTABLE | _EDITABLE) and int.from_bytes(font.table("OS/2")[:2]) < 3
    if flags & _RESTRICTED and not overruled:
        return _Fault("forbids embedding")
    if flags & _BITMAPS_ONLY:
        return _Fault("forbids embedding its outlines")
    if flags & _NO_SUBSETS:
        return _Fault("forbids embedding only the letters that are used")
    return None


def _outline_fault(font: Font) -> _Fault | None:
    characters = [chr(code) for code in font.code_points() if not chr(code).isspace()]
    draws_any = any(map(font.has, characters))
    if any(map(font.table, _COLOUR_TABLES)):
        letters = [character for character in characters if character.isascii() and character.isalnum()]
        if not (draws_any and all(map(font.has, letters))):
            hint = "Text is printed in one colour. Use this font's plain version, or another font."
            return _Fault("is a colour font, with no plain outlines for its letters", hint)
    return None if draws_any else _Fault("has no letters that can be printed")
