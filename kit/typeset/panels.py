"""Blocks that hold other blocks: panels, rows of cells, and columns."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from kit.drawing import Box, Item
from kit.typeset.blocks import NOTHING, TALL, Block, Content, Queue, Stack, fill

Painter = Callable[[Box], Sequence[Item]]


class Padded(Block):
    """A block with room round it, and perhaps something painted behind."""

    def __init__(self, inner: Block, width: float, panel: "Panel") -> None:
        self.inner, self.width, self.panel = inner, width, panel
        self.height, self.keep = inner.height + 2 * panel.down, inner.keep

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        parts = self.inner.split(room - 2 * self.panel.down, forced)
        if not parts:
            return None
        head, rest = (each if each is NOTHING else Padded(each, self.width, self.panel) for each in parts)
        if rest is not NOTHING:
            rest.below = self.below
        return head, rest

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        if self.panel.paint:
            out += self.panel.paint(Box(x, y, self.width, self.height))
        self.inner.draw(x + self.panel.across, y + self.panel.down, out)

    def anchors(self) -> Iterator[str]:
        return self.inner.anchors()


class Panel(Content):
    def __init__(self, inner: Content, across: float, down: float, paint: Painter | None) -> None:
        self.inner, self.across, self.down, self.paint = inner, across, down, paint
        self.least, self.most = inner.least + 2 * across, inner.most + 2 * across

    def lay(self, width: float, height: float = TALL) -> Block:
        return Padded(self.inner.lay(width - 2 * self.across, height - 2 * self.down), width, self)


class Whole(Block):
    """A block that splits only where moving it on would waste more than `waste` of a frame."""

    def __init__(self, inner: Block, waste: float) -> None:
        self.inner, self.waste = inner, waste
        self.height, self.above, self.below, self.keep = inner.height, inner.above, inner.below, inner.keep

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        if not self.keep and (smaller := self.shrunk(room)):
            return smaller, NOTHING
        if forced:
            return self.inner.split(room, False) or self.inner.split(room, True)
        return self.inner.split(room, False) if room > self.waste else None

    def shrunk(self, height: float) -> Block | None:
        smaller = self.inner.shrunk(height)
        return smaller and Whole(smaller, self.waste).like(self)

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        self.inner.draw(x, y, out)

    def anchors(self) -> Iterator[str]:
        return self.inner.anchors()


class Adjusted(Content):
    """Content with its own margins or flags. To stay whole, it may `waste` this share of a frame."""

    def __init__(self, inner: Content, waste: float = 0.0, **changes: Any) -> None:
        self.inner, self.waste, self.changes = inner, waste, changes
        self.heads = changes.get("keep", False)
        self.least, self.most = inner.least, inner.most

    def lay(self, width: float, height: float = TALL) -> Block:
        block = self.inner.lay(width, height)
        if self.waste >= 1 and block.height > height:
            block = block.shrunk(height) or block
        if self.waste and block.height <= height:
            block = Whole(block, self.waste * height)
        changed = object.__new__(type(block))  # the block itself may stand elsewhere too
        changed.__dict__ = vars(block) | self.changes
        return changed


class Elastic(Content):
    """A figure that may be made again, down to a `least` height, where that keeps it with its text."""

    def __init__(self, make: Callable[[float], Content], tallest: float, least: float) -> None:
        """`make` is given the most height that the figure may have."""
        self.make, self.least_height, self.natural = make, least, make(tallest)
        self.least, self.most = self.natural.least, self.natural.most

    def lay(self, width: float, height: float = TALL) -> Block:
        remake = cache(lambda most: self.make(most).lay(width, height))
        return _Shrinkable(self.natural.lay(width, height), remake, self.least_height)


class _Shrinkable(Whole):
    _STEP = 8.0  # heights go in steps, so that few are tried

    def __init__(self, inner: Block, remake: Callable[[float], Block], least: float) -> None:
        super().__init__(inner, 0)
        self.like(inner)
        self.remake, self.least = remake, least

    def shrunk(self, height: float) -> Block | None:
        most = height // self._STEP * self._STEP
        # What stands with the figure, such as a caption, is only known once it is made.
        for _ in range(2):
            if most < max(self.least, self.height / 2):
                break
            if (over := (smaller := self.remake(most)).height - height) <= 0:
                return Whole(smaller, TALL).like(self)
            most -= math.ceil(over / self._STEP) * self._STEP
        return None


@dataclass(frozen=True)
class ColumnGrid:
    """What the rows of a table share."""

    lefts: Sequence[float]
    width: float
    down: float  # padding above and below the cells
    middle: bool  # whether cells are centred vertically
    whole: float  # a row no taller than this does not split


class CellRow(Block):
    """Cells side by side."""

    def __init__(self, cells: Sequence[Block], grid: ColumnGrid, paint: Painter | None = None) -> None:
        self.cells, self.grid, self.paint = cells, grid, paint
        self.height = max([cell.height for cell in cells]) + 2 * grid.down

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        if self.height <= self.grid.whole and not forced:
            return None
        room -= 2 * self.grid.down
        heads, rests = [], []
        for cell in self.cells:
            parts = (cell, NOTHING) if cell.height <= room else cell.split(room, forced)
            if not parts:
                return None
            heads.append(parts[0])
            rests.append(parts[1])
        grid = ColumnGrid(self.grid.lefts, self.grid.width, self.grid.down, False, 0)
        if all(cell is NOTHING for cell in rests):
            return CellRow(heads, grid, self.paint), NOTHING
        rest = CellRow(rests, grid, self.paint)
        rest.below = self.below
        return CellRow(heads, grid, self.paint), rest

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        grid = self.grid
        if self.paint:
            out += self.paint(Box(x, y, grid.width, self.height))
        for left, cell in zip(grid.lefts, self.cells, strict=True):
            cell.draw(x + left, y + ((self.height - cell.height) / 2 if grid.middle else grid.down), out)

    def anchors(self) -> Iterator[str]:
        for cell in self.cells:
            yield from cell.anchors()


class Columns(Content):
    """Text that runs down one column and on into the next. The last frame's columns are balanced."""

    def __init__(self, inner: Content, count: int, gap: float) -> None:
        self.inner, self.count, self.gap = inner, count, gap

    def lay(self, width: float, height: float = TALL) -> Block:
        each = (width - self.gap * (self.count - 1)) / self.count
        grid = ColumnGrid([number * (each + self.gap) for number in range(self.count)], width, 0, False, TALL)
        return _Columned(Queue([self.inner.lay(each, height)]), grid, height)


class _Columned(Block):
    def __init__(self, queue: Queue, grid: ColumnGrid, frame: float) -> None:
        self.queue, self.grid, self.frame = queue, grid, frame
        whole = Stack(queue)
        self.above, self.below = whole.above, whole.below
        room = whole.height / len(grid.lefts)
        while room <= frame:
            self.balanced, rest = self._fill(room, False)
            if not rest:
                self.height = self.balanced.height
                return
            room += 4
        self.height = TALL

    def _fill(self, room: float, forced: bool) -> tuple[CellRow, Queue]:
        queue, columns = self.queue, []
        for _ in self.grid.lefts:
            column, queue = fill(queue, room, forced)
            columns.append(column)
        return CellRow(columns, self.grid), queue

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        # With a whole frame to itself, a column may split whatever comes, so that none is left empty.
        head, rest = self._fill(room, forced or room > 0.99 * self.frame)
        if not head.height and not forced:  # forced, it has taken something, if only a break
            return None
        head.hollow = head.height - sum(column.height for column in head.cells) / len(head.cells)
        return head, _Columned(rest, self.grid, self.frame) if rest else NOTHING

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        self.balanced.draw(x, y, out)

    def anchors(self) -> Iterator[str]:
        return self.balanced.anchors()
