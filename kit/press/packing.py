"""Packing tokens of mixed shapes and sizes on as few sheets as it can."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.drawing import Box
from kit.units import Size

_TOLERANCE = 0.01
# Only so many gaps are remembered, which keeps the time in step with the number of tokens.
_MOST_GAPS = 60


class Batch(NamedTuple):
    """Tokens of one shape and size. Those that `abut` share their cuts, with bleed only round the block."""

    form: str
    size: Size
    total: int
    abut: bool = False


class Spot(NamedTuple):
    """The top left corner of a token's trim. `turned`: it lies on its side."""

    sheet: int
    x: float
    y: float
    turned: bool


class TooLarge(Exception):
    def __init__(self, batch: Batch) -> None:
        self.batch = batch


class _Lattice(NamedTuple):
    """Rows of tokens in a gap. `shift` moves every second row along, to nest in the one above."""

    width: float
    height: float
    across: float
    down: float
    shift: float
    edge: tuple[float, float]  # from the gap's corner to the first token's
    turned: bool

    def rows(self, gap: Box, wanted: int) -> list[int]:
        """How many tokens each row takes."""
        width = gap.width - 2 * self.edge[0] - self.width + _TOLERANCE
        height = gap.height - 2 * self.edge[1] - self.height + _TOLERANCE
        rows: list[int] = []
        while (
            wanted and len(rows) * self.down <= height and (room := width - self.shift * (len(rows) % 2)) >= 0
        ):
            rows.append(min(wanted, int(room / self.across) + 1))
            wanted -= rows[-1]
        return rows

    def reach(self, row: int, count: int) -> float:
        return self.shift * (row % 2) + (count - 1) * self.across + self.width + 2 * self.edge[0]

    def depth(self, rows: int) -> float:
        return (rows - 1) * self.down + self.height + 2 * self.edge[1] if rows else 0.0


def _lattices(batch: Batch, bleed: float) -> Iterator[_Lattice]:
    (width, height, _), apart = batch.size, 0 if batch.abut else 2 * bleed
    edge = bleed, bleed * height / width if batch.form == "hex" else bleed
    yield _Lattice(width, height, width + apart, height + apart * edge[1] / (bleed or 1), 0, edge, False)
    if batch.form != "rectangle":
        yield _Lattice(
            width, height, width + apart, (width + apart) * 3**0.5 / 2, (width + apart) / 2, edge, False
        )
    elif width != height:
        yield _Lattice(height, width, height + apart, width + apart, 0, edge, True)


def pack(batches: Sequence[Batch], area: Box, bleed: float) -> dict[Batch, list[Spot]]:
    """The largest go first, and smaller ones fill the gaps that they leave."""
    spots: dict[Batch, list[Spot]] = {}
    gaps: list[tuple[int, Box]] = []
    sheets = 0
    for batch in sorted(batches, key=lambda each: -each.size.width * each.size.height):
        placed = spots[batch] = []
        lattices, waiting, gaps = list(_lattices(batch, bleed)), gaps, []
        while len(placed) < batch.total:
            fresh = not waiting
            sheet, gap = (sheets, area) if fresh else waiting.pop(0)
            sheets += fresh
            lattice, rows = max(
                ((each, each.rows(gap, batch.total - len(placed))) for each in lattices),
                key=lambda plan: (
                    sum(plan[1]),
                    -plan[0].depth(len(plan[1])) * (1.5 if plan[0].turned else 1),
                ),
            )
            if fresh and not rows:
                raise TooLarge(batch)
            for row, count in enumerate(rows):
                x = gap.x + lattice.edge[0] + lattice.shift * (row % 2)
                y = gap.y + lattice.edge[1] + lattice.down * row
                placed += [Spot(sheet, x + lattice.across * n, y, lattice.turned) for n in range(count)]
            gaps += [(sheet, each) for each in _left(gap, lattice, rows) if min(each[2:]) > 15]
        gaps = sorted(gaps + waiting, key=lambda each: (each[0], each[1].y, each[1].x))[-_MOST_GAPS:]
    return spots


def _left(gap: Box, lattice: _Lattice, rows: list[int]) -> Iterator[Box]:
    """What the rows leave of a gap: beside them, after a short last row, and below."""
    if not rows:
        yield gap
        return
    reaches = [lattice.reach(row, count) for row, count in enumerate(rows)]
    widest, depth, above = max(reaches), lattice.depth(len(rows)), lattice.depth(len(rows) - 1)
    yield Box(gap.x + widest, gap.y, gap.width - widest, depth)
    if widest - reaches[-1] > gap.width / 2:
        # Most of the last row is empty, so the greater gap runs from there to the foot.
        yield Box(gap.x + reaches[-1], gap.y + above, widest - reaches[-1], gap.height - above)
        yield Box(gap.x, gap.y + depth, reaches[-1], gap.height - depth)
    else:
        yield Box(gap.x + reaches[-1], gap.y + above, widest - reaches[-1], depth - above)
        yield Box(gap.x, gap.y + depth, gap.width, gap.height - depth)
