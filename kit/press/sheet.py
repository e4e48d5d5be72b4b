"""What every sheet has: the printer's margin, and a foot with a scale bar and a caption."""

from collections.abc import Sequence

from kit.drawing import Box, Drawing, Item, Path, joined, line, moved, rectangle
from kit.typeset.prose import typographic
from kit.typeset.styles import Style
from kit.typeset.theme import ResolvedTheme
from kit.units import INCH, MM, Size

# What a print shop asks for outside the trim, and keeps clear inside it.
BLEED = INCH / 8
# What home printers cannot reach, and a little more, which leaves room for the width of a line.
MARGIN = INCH / 4
CLEAR = 6.6 * MM
# The height of a foot, and the side of the square by which an imported SVG is measured.
FOOT = 3.4 * MM
SQUARE = 10 * MM
HAIRLINE = 0.3

_BAR = 50 * MM


def usable(paper: Size) -> Box:
    """Where art may go on a home sheet: inside the margin, and above the foot."""
    x, y, width, height = Box(0, 0, paper.width, paper.height).inset(CLEAR)
    return Box(x, y, width, height - FOOT - MM)


def band(items: Sequence[Item], width: float, top: float, bottom: float) -> Drawing:
    """The `art` of a sheet whose items lie between these two heights."""
    return Drawing(width, bottom - top, [moved(items, 0, -top)])


def sheet_foot(paper: Size, theme: ResolvedTheme, caption: str) -> list[Item]:
    """The foot in its place, under `usable(paper)`."""
    return foot(theme, caption, CLEAR, paper.height - CLEAR - FOOT, paper.width - 2 * CLEAR)


def square_foot(box: Box, theme: ResolvedTheme, caption: str) -> list[Item]:
    """A foot along the bottom of the box, with a square before it."""
    x, bottom, style, beside = box.x, box.y + box.height, _small(theme), SQUARE + 3 * MM
    return [
        Path(rectangle(x, bottom - SQUARE, SQUARE, SQUARE), None, style.colour, HAIRLINE),
        *style.runs("10 mm", x + SQUARE / 2, bottom - (SQUARE - style.cap_height) / 2, "centre"),
        *foot(theme, caption, x + beside, bottom - FOOT, box.width - beside),
    ]


def foot(theme: ResolvedTheme, caption: str, x: float, y: float, width: float) -> list[Item]:
    """A scale bar on the left and the caption on the right, `FOOT` high, from a top left corner."""
    style, base = _small(theme), y + FOOT - 2.2
    ticks = [
        line((x + n * _BAR / 5, base), (x + n * _BAR / 5, base - (3 if n % 5 else 5.5))) for n in range(6)
    ]
    room = width - _BAR - 5
    legend = theme.say("50 mm when printed at 100%")
    if style.width(legend) + style.width(caption) + 12 > room:
        legend = "50 mm"
    caption = _shortened(typographic(" ".join(caption.split())), style, room - style.width(legend) - 12)
    return [
        Path(joined([line((x, base), (x + _BAR, base)), *ticks]), None, style.colour, 0.5),
        *style.runs(legend, x + _BAR + 5, base),
        *style.runs(caption, x + width, base, "right"),
    ]


def _small(theme: ResolvedTheme) -> Style:
    return theme.style("label").but(size=7, colour=theme.colour("muted"))


def _shortened(caption: str, style: Style, room: float) -> str:
    """A caption gives up its middle, since its end has the version and the sheet's number."""
    shown, keep = caption, min(len(caption) // 2, 200)
    while keep > 1 and style.width(shown) > room:
        keep -= 1
        shown = f"{caption[:keep].rstrip()}…{caption[-keep:].lstrip()}"
    return shown
