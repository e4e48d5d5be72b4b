"""Trying an author's own fonts, so that a bad one is an error at its line and not a spoilt page."""

from pathlib import Path

import uharfbuzz as harfbuzz

from kit.assets import ASSETS
from kit.drawing import Drawing, Pen, Run
from kit.findings import Code, Finding
from kit.model.printing.theme import Theme
from kit.render.pdf import to_pdf
from kit.typeset.fonts import Font

_SAMPLE = "".join(map(chr, range(32, 127)))
_KINDS = {
    b"OTTO": "has PostScript outlines, which cannot be embedded",
    b"wOFF": "is a web font",
    b"wOF2": "is a web font",
    b"PK\3\4": "is a zip archive",
}
_TRUETYPE = (b"\0\1\0\0", b"true", b"ttcf")
_RESTRICTED = b"\0\2"  # the licence flags, fsType


def check_fonts(theme: Theme) -> list[Finding]:
    named = [
        file for each in theme.fonts for file in (each.regular, each.bold, each.italic, each.bold_italic)
    ]
    own = {file.path: file.text for file in named if file and not file.path.is_relative_to(ASSETS)}
    hint = "Use a TrueType (.ttf) file that allows embedding."
    return [
        Finding(text.at, Code.BAD_FONT, f"{text} {fault}", hint)
        for path, text in own.items()
        if (fault := _fault(path))
    ]


def _fault(path: Path) -> str:
    try:
        data = path.read_bytes()
        if data[:4] not in _TRUETYPE:
            return _KINDS.get(data[:4], "is not a font")
        if harfbuzz.Face(data).reference_table("OS/2").data[8:10] == _RESTRICTED:
            return "forbids embedding"
        font = Font(path)
        sample = "".join(filter(font.has, _SAMPLE))
        to_pdf([Drawing(100, 100, [Run(0, 50, sample, Pen(font, 10, "#000000"))])])
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    except Exception:  # reportlab reads a cut or garbled file until something breaks
        return "is damaged"
    return ""
