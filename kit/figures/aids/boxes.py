"""Boxes to tick, and blanks to write in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kit.drawing import Box, Drawing, Item, Path, Symbol, rectangle
from kit.figures.aids.headings import written_out
from kit.model.scenario import Scenario
from kit.model.tracks import Track
from kit.typeset.blocks import NOTHING, TALL, Block, Content, Gap, Picture, Stack, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import Panel
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow
from kit.typeset.theme import ResolvedTheme
from kit.units import MM

_BOX, _LEAST_BOX = 7 * MM, 4.2 * MM
PENCIL = 8 * MM  # the height of a line of handwriting


@dataclass
class Ticks(Content):
    """Numbered boxes, in fives. `captions` stand below some. One that `shrinks` does so to stay on a line."""

    count: int
    colour: str
    theme: ResolvedTheme
    captions: Mapping[int, str] = field(default_factory=dict)
    shrinks: bool = False

    def __post_init__(self) -> None:
        self.least, self.most = _BOX, _BOX * (_offset(self.count - 1) + 1) + 0.01

    def lay(self, width: float, height: float = TALL) -> Block:
        fitting = _BOX * min(1, width / self.most)
        side = fitting if self.shrinks and fitting >= _LEAST_BOX else _BOX
        across = max(1, sum(side * (_offset(place) + 1) <= width + 0.01 for place in range(self.count)))
        across -= across % 5 if 5 < across < self.count else 0
        rows: list[Block] = []
        for first in range(0, self.count, across):
            numbers = range(first + 1, min(self.count, first + across) + 1)
            items = [item for place, number in enumerate(numbers) for item in self._box(number, place, side)]
            below = 10 if any(number in self.captions for number in numbers) else 0
            rows.append(Picture(Drawing(width, side + below, items)))
            rows[-1].above = 0.2 * side if first else 0
        return Stack(rows)

    def _box(self, number: int, place: int, side: float) -> list[Item]:
        theme, x = self.theme, side * _offset(place)
        outline = rectangle(x, 0, side, side, theme.corners * side / _BOX)
        style = theme.style("label").but(colour=theme.colour("muted"))
        items: list[Item] = [
            Path(outline, theme.colour("white"), theme.tone(self.colour).line, 0.5 if theme.low_ink else 0.9)
        ]
        items += style.runs(str(number), x + side / 2, (side + style.cap_height) / 2, "centre")
        if caption := self.captions.get(number):
            small = style.but(size=min(style.size, round(side * 0.55)))
            items += small.runs(caption, x + side / 2, side + 9, "centre")
        return items


def _offset(place: int) -> float:
    """From the first box to this one, in boxes."""
    return 1.18 * place + 0.36 * (place // 5)


def tick_rows(track: Track, scenario: Scenario, compiler: MarkupCompiler, colour: str) -> Content:
    theme = compiler.theme
    if not track.rows:
        return Ticks(track.boxes, colour, theme)
    style = theme.style("table").bolder
    rows = [
        TableRow([compiler.plain(name, style), Ticks(heading.boxes or track.boxes, colour, theme)])
        for name, heading in written_out(track.rows, scenario, theme)
    ]
    return Table(rows, [1], 0, 10, 2.5, bands=False) if rows else NOTHING


def tick(style: Style, theme: ResolvedTheme) -> Content:
    """One box to tick, in a line of text."""
    box = Path(rectangle(1, 2, 12, 12, theme.corners / 2), theme.colour("white"), theme.colour("muted"), 0.7)
    return Stamp(Symbol(14, 16, [box]), 1.7 * style.size, None, 0.5 if style.align == "centre" else 0)


def blank(theme: ResolvedTheme) -> Content:
    """A box to write in."""

    def paint(box: Box) -> list[Item]:
        outline = rectangle(*box.inset(1), theme.corners / 2)
        return [Path(outline, theme.colour("white"), theme.colour("hairline"), 0.4 if theme.low_ink else 0.7)]

    ruled = Panel(Gap(PENCIL - 2), 0, 0, paint)
    ruled.least, ruled.most = 10 * MM, 14 * MM
    return ruled
