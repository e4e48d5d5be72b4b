"""Tables: column widths from their contents, and a header that repeats after each split."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from kit.drawing import Item
from kit.typeset.blocks import NOTHING, TALL, Block, Content, Stack
from kit.typeset.panels import CellRow, ColumnGrid, Painter

_LEAST_FRAME = 220.0  # a row that would stay whole in a frame this tall stays whole on the smallest card


class TableRow(NamedTuple):
    cells: Sequence[Content]
    paint: Painter | None = None
    head: bool = False


@dataclass
class Table(Content):
    """Too wide for its frame, a table goes on below in bands, each led by its first `keys` columns."""

    rows: Sequence[TableRow]
    grow: Sequence[int] = ()  # the columns that take spare width; by default, all
    across: float = 3.0  # padding at the sides
    gap: float = 5.0  # between columns
    down: float = 1.5
    middle: bool = True
    keys: int = 1
    bands: bool = True
    even: bool = False  # the columns after the keys are of one width, where that fits
    whole: float = 0.3  # rows within this share of a frame do not split

    def __post_init__(self) -> None:
        count = max(len(row.cells) for row in self.rows)
        self.rows = [
            row
            if len(row.cells) == count
            else row._replace(cells=[*row.cells, *[NOTHING] * (count - len(row.cells))])
            for row in self.rows
        ]
        columns = list(zip(*[row.cells for row in self.rows], strict=True))
        self._least = [max([cell.least for cell in column]) for column in columns]
        self._most = [max([cell.most for cell in column]) for column in columns]
        self.least, self.most = (sum(each) + self._padding(count) for each in (self._least, self._most))

    def _padding(self, columns: int) -> float:
        return 2 * self.across + self.gap * (columns - 1)

    def lay(self, width: float, height: float = TALL) -> Block:
        if self.least <= width or not self.bands:
            return self._band(range(len(self._least)), width, height)
        shares = list(self._bands(width))
        for room in (0.6, 0.7, 0.8, 0.9):  # as few bands, but of like widths
            if len(evener := list(self._bands(width, room))) == len(shares):
                shares = evener
                break
        bands = [self._band(columns, width, height) for columns in shares]
        for band in bands[1:]:
            band.above = self.gap
        return Stack(bands)

    def _bands(self, width: float, share: float = 1.0) -> Iterator[list[int]]:
        needs = [min(least, width / 3) + self.gap for least in self._least]
        keys = list(range(min(self.keys, len(needs) - 1)))
        band = keys[:]
        for column in range(len(keys), len(needs)):
            if (
                len(band) > len(keys)
                and sum(needs[each] for each in [*band, column]) + self._padding(0) > width * share
            ):
                yield band
                band = keys[:]
            band.append(column)
        yield band

    def _widths(self, columns: Sequence[int], room: float) -> list[float]:
        most = [self._most[column] for column in columns]
        if self.even and len(most) > self.keys:
            keys = [
                max(each, min(room * 0.36, room - max(most[self.keys :]) * len(most[self.keys :])))
                for each in most[: self.keys]
            ]
            share = (room - sum(keys)) / len(most[self.keys :])
            if share >= max(most[self.keys :]) - 0.01:
                return keys + [share] * len(most[self.keys :])
        if (spare := room - sum(most)) >= 0:
            grows = [column in self.grow for column in columns]
            grows = grows if any(grows) else [True] * len(grows)
            return [each + spare * grow / sum(grows) for each, grow in zip(most, grows, strict=True)]
        least = [self._least[column] for column in columns]
        if sum(least) > room:
            return _level_widths(least, room)
        # Short columns do not wrap at all; the others share what is left by how much text they have.
        snug = [
            long if long <= room / len(most) / 1.2 else short for short, long in zip(least, most, strict=True)
        ]
        least = snug if sum(snug) <= room else least
        wants = [min(long - short, 3 * room) for short, long in zip(least, most, strict=True)]
        return [
            short + (room - sum(least)) * want / sum(wants) for short, want in zip(least, wants, strict=True)
        ]

    def _band(self, columns: Sequence[int], width: float, height: float) -> Block:
        widths = self._widths(columns, width - self._padding(len(columns)))
        lefts = list(accumulate((each + self.gap for each in widths[:-1]), initial=self.across))
        grid = ColumnGrid(lefts, width, self.down, self.middle, self.whole * max(height, _LEAST_FRAME))
        shape = list(zip(columns, widths, strict=True))
        head: list[Block] = []
        body: list[Block] = []
        for cells, paint, is_head in self.rows:
            row = CellRow([cells[column].lay(each, height) for column, each in shape], grid, paint)
            (head if is_head else body).append(row)
        if len(body) > 3:
            body[0].keep = body[-2].keep = True
        return _Headed(Stack(head), Stack(body)) if head else Stack(body)


def _level_widths(widths: Sequence[float], room: float) -> list[float]:
    """Cut the widest down to one level, so that together they fit."""
    left = room
    for number, width in enumerate(sorted(widths)):
        if width > (level := left / (len(widths) - number)):
            break
        left -= width
    return [min(width, level) for width in widths]


class _Headed(Block):
    def __init__(self, head: Block, body: Block) -> None:
        self.head, self.body, self.height = head, body, head.height + body.height

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        if self.head.height > room / 2 and forced:  # too tall to repeat
            return Stack([self.head, self.body]).split(room, forced)
        parts = self.body.split(room - self.head.height, forced)
        if not parts:
            return None
        if parts[1] is NOTHING:
            return _Headed(self.head, parts[0]), NOTHING
        rest = _Headed(self.head, parts[1])
        rest.below = self.below
        return _Headed(self.head, parts[0]), rest

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        self.head.draw(x, y, out)
        self.body.draw(x, y + self.head.height, out)

    def anchors(self) -> Iterator[str]:
        return self.body.anchors()
