"""The grid that holds the most cards on a sheet, and the marks to cut it by."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from kit.drawing import Box, Outline, Point, joined, line, rectangle
from kit.press.backs import Mirror
from kit.press.sheet import CLEAR, FOOT, MARGIN
from kit.units import MM, Size

_TOLERANCE = 0.01
_FOOT_ROOM = FOOT + CLEAR - MARGIN + 0.3 * MM
# A mark's distance from the art, and its least and greatest length.
_MARK_GAP, _MARK_LEAST, _MARK_MOST = 0.6 * MM, 1.5 * MM, 5 * MM
_MARK_ROOM = _MARK_GAP + _MARK_LEAST


class SheetGrid(NamedTuple):
    """Cards stand upright on `sheet`. With a fold, half of the cells are for backs."""

    sheet: Size
    card: Size
    columns: int
    rows: int
    gap: float
    area: Box  # where cards and marks may go
    fold: Mirror | None

    @property
    def block(self) -> Box:
        width = self.columns * (self.card.width + self.gap) - self.gap
        height = self.rows * (self.card.height + self.gap) - self.gap
        x, y, across, down = self.area
        return Box(x + (across - width) / 2, y + (down - height) / 2, width, height)

    @property
    def foot_at_side(self) -> bool:
        return self.area.width < self.sheet.width - 2 * MARGIN - _TOLERANCE

    def fronts(self) -> list[Box]:
        (x, y, _, _), (width, height, _), fold = self.block, self.card, self.fold
        columns = self.columns // 2 if fold and fold.upright else self.columns
        # Under a level fold the fronts take the lower half, so that the crease is at their heads.
        rows = range(self.rows // 2 if fold and not fold.upright else 0, self.rows)
        return [
            Box(x + column * (width + self.gap), y + row * (height + self.gap), width, height)
            for row, column in product(rows, range(columns))
        ]

    def marks(self, cells: list[Box]) -> Outline:
        """Ticks in line with each cut: beyond the rows in use where there is room, and across the gaps."""
        x, y, width, height = self.block
        if not self.fold:
            height = max(cell.y + cell.height for cell in cells) - y
        lefts, tops = (sorted({round(cell[axis], 3) for cell in cells}) for axis in (0, 1))
        level = self._spans(x, width, x - self.area.x, lefts)
        upright = self._spans(y, height, y - self.area.y, tops)
        xs, ys = (
            sorted({round(cell[axis] + reach, 3) for cell in cells for reach in (0, cell[axis + 2])})
            for axis in (0, 1)
        )
        ticks = [line((at, start), (at, end)) for at in xs for start, end in upright]
        return joined(ticks + [line((start, at), (end, at)) for at in ys for start, end in level])

    def reach(self, cells: list[Box]) -> Point:
        """The top and the bottom of these cards, with their bleed and their marks."""
        beyond = min(self.block.y - self.area.y, self.gap / 2 + _MARK_GAP + _MARK_MOST)
        return cells[0].y - beyond, cells[-1].y + cells[-1].height + beyond

    def _spans(self, start: float, length: float, room: float, cells: list[float]) -> list[Point]:
        """Where ticks begin and end along one side of the block."""
        near = self.gap / 2 + _MARK_GAP
        far = min(room - 0.2, near + _MARK_MOST)
        ends = [(start - near, start - far), (start + length + near, start + length + far)]
        gaps = [(at - self.gap * 0.7, at - self.gap * 0.3) for at in cells[1:] if self.gap]
        return ends + gaps if far - near >= _MARK_LEAST - 0.3 else gaps

    def edges(self, cells: list[Box]) -> Outline:
        """Where cards touch, or marks have no room, a hairline on their edges is the mark."""
        x, y, _, _ = self.block
        roomy = min(x - self.area.x, y - self.area.y) >= self.gap / 2 + _MARK_ROOM - _TOLERANCE
        return joined(rectangle(*cell) for cell in cells if not (self.gap and roomy))


def best_grid(paper: Size, card: Size, folded: bool, least_gap: float, most_gap: float) -> SheetGrid | None:
    """The gap grows past `least_gap` only into room that is spare. None if no card fits."""
    grids = _grids(paper, card, folded, least_gap, most_gap)
    return max(grids, key=lambda grid: grid.columns * grid.rows, default=None)


def _grids(paper: Size, card: Size, folded: bool, least_gap: float, most_gap: float) -> Iterator[SheetGrid]:
    """Where several hold as many cards, the first is the best."""
    sheets = paper, Size(paper.height, paper.width)
    for sheet, at_side, upright in product(sheets, (False, True), (True, False) if folded else (None,)):
        x, y, width, height = Box(0, 0, sheet.width, sheet.height).inset(MARGIN)
        area = Box(x, y, width - _FOOT_ROOM * at_side, height - _FOOT_ROOM * (not at_side))
        columns = int((area.width + _TOLERANCE) / (card.width + least_gap))
        rows = int((area.height + _TOLERANCE) / (card.height + least_gap))
        fold = None
        if upright is not None:
            columns, rows = (columns // 2 * 2, rows) if upright else (columns, rows // 2 * 2)
            fold = Mirror(upright, x + area.width / 2 if upright else y + area.height / 2)
        if columns and rows:
            spare = min(
                (area.width - 2 * _MARK_ROOM) / columns - card.width,
                (area.height - 2 * _MARK_ROOM) / rows - card.height,
            )
            gap = max(least_gap, min(spare, most_gap) if spare >= 2 * MM else 0)
            yield SheetGrid(sheet, card, columns, rows, gap, area, fold)
