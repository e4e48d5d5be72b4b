"""The one idea of the typesetter: a block measures and splits against a frame, and `fill` flows blocks."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import accumulate
from typing import NamedTuple, Self

from kit.drawing import Anchor, Drawing, Item, Symbol, Use, moved

# Taller than any frame. What is left of a long block is not added up past this, which keeps flowing linear.
TALL = 4000.0
_MOST_FLOATS = 3


class Block:
    """Something laid out at a width."""

    height = 0.0
    above = 0.0
    below = 0.0
    keep = False  # stays with the next block
    clings = False  # stays with the end of the block before it
    floats = False  # may wait for the next frame while what follows fills this one
    hollow = 0.0  # the mean height left empty under its columns

    def split(self, room: float, forced: bool) -> "tuple[Block, Block] | None":
        """A part no taller than `room`, and the rest. `forced`: the frame is empty, so any split will do."""
        return None

    def shrunk(self, height: float) -> "Block | None":
        """All of it in no more than this height, if it holds a figure that may be set so much smaller."""
        return None

    def like(self, other: "Block") -> Self:
        """Takes on the other's margins, and its ties to the blocks round it."""
        self.above, self.below = other.above, other.below
        self.keep, self.clings, self.floats = other.keep, other.clings, other.floats
        return self

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        """Add its items, with its top left corner at (x, y)."""

    def anchors(self) -> Iterator[str]:
        return iter(())


class Content:
    """Something that can be laid out. It needs `least` width for its longest word, and `most` not to wrap."""

    least = 0.0
    most = TALL
    heads = False  # it belongs to the content after it, as a heading does

    def lay(self, width: float, height: float = TALL) -> Block:
        """`height` is that of a whole frame."""
        raise NotImplementedError


class Picture(Block):
    """A drawing that never splits. Too tall for an empty frame, it shrinks."""

    def __init__(self, drawing: Drawing, indent: float = 0.0, scale: float = 1.0) -> None:
        self.drawing, self.indent, self.scale, self.height = drawing, indent, scale, drawing.height * scale

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        if not forced or room <= 0:
            return None
        scale = room / self.drawing.height
        return Picture(
            self.drawing, self.indent + self.drawing.width * (self.scale - scale) / 2, scale
        ), NOTHING

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        out.append(moved(self.drawing.items, x + self.indent, y, scale=self.scale))


class Figure(Content):
    """A drawing made for the width and the most height that it may have."""

    def __init__(self, make: Callable[[float, float], Drawing], share: float = 0.5) -> None:
        """`share` is how much of any spare width goes on its left."""
        self.make, self.share = make, share

    def lay(self, width: float, height: float = TALL) -> Block:
        drawing = self.make(width, height)
        scale = min(1.0, width / drawing.width) if drawing.width else 1.0
        return Picture(drawing, (width - drawing.width * scale) * self.share, scale)


class Gap(Block, Content):
    most = 0.0

    def __init__(self, height: float) -> None:
        self.height = height

    def lay(self, width: float, height: float = TALL) -> Block:
        return self

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        return NOTHING, NOTHING


NOTHING = Gap(0)
BREAK = Gap(TALL)
BARRIER = Gap(0)  # nothing after it goes ahead of a figure that waits


class Mark(Block, Content):
    """Where links land. It has no height, and stays with what follows."""

    keep = heads = True
    most = 0.0

    def __init__(self, name: str, title: str, level: int) -> None:
        self.anchor = Anchor(0, 0, name, title, level)

    def lay(self, width: float, height: float = TALL) -> Block:
        return self

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        out.append(self.anchor._replace(x=x, y=y))

    def anchors(self) -> Iterator[str]:
        yield self.anchor.name


class Queue(NamedTuple):
    """Blocks still to be placed: `front`, then `blocks` from `start` on. Taking from it copies nothing."""

    blocks: Sequence[Block]
    start: int = 0
    front: tuple[Block, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.front) or self.start < len(self.blocks)

    def waiting(self) -> Iterator[Block]:
        yield from self.front
        yield from map(self.blocks.__getitem__, range(self.start, len(self.blocks)))

    def after(self, taken: int, put_back: Sequence[Block]) -> "Queue":
        start = self.start + max(0, taken - len(self.front))
        return Queue(self.blocks, start, (*put_back, *self.front[taken:]))


class Stack(Block):
    """Blocks one below another. Between two, the larger of their margins counts."""

    def __init__(self, blocks: Sequence[Block] | Queue) -> None:
        self.queue = blocks if isinstance(blocks, Queue) else Queue(blocks)
        self.placed: list[tuple[float, Block]] = []
        y = gap = 0.0
        for block in blocks.waiting() if isinstance(blocks, Queue) else blocks:
            if block.height:
                if y:
                    y += gap if gap > block.above else block.above
                else:
                    self.above = block.above
                gap = block.below
            self.placed.append((y, block))
            y += block.height
            if y >= TALL:
                break
        self.height, self.below = y, gap
        if self.placed:
            self.keep, self.hollow = block.keep, block.hollow

    def loosened(self, slack: float, most: float) -> "Stack":
        """Taller by up to `slack`, with at most `most` added to each gap between its blocks."""
        ends = [0.0, *accumulate((top + block.height for top, block in self.placed), max)]
        gaps = [top > end + 0.01 for (top, _), end in zip(self.placed, ends, strict=False)]
        step, loose = min(most, slack / max(1, sum(gaps))), copy(self)
        loose.placed = [
            (top + step * count, block)
            for (top, block), count in zip(self.placed, accumulate(gaps), strict=True)
        ]
        loose.height += step * sum(gaps)
        return loose

    def shrunk(self, height: float) -> Block | None:
        if self.height >= TALL:
            return None
        blocks = [block for _, block in self.placed]
        for at, block in enumerate(blocks):
            if smaller := block.shrunk(block.height - (self.height - height)):
                return Stack([*blocks[:at], smaller, *blocks[at + 1 :]]).like(self)
        return None

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        head, rest = fill(self.queue, room, forced)
        while head.height and rest and next(rest.waiting()).clings:
            shorter, more = fill(self.queue, head.height - 1, False)
            if not shorter.height and forced:
                break
            head, rest = shorter, more
        if not head.placed:
            return None
        if not rest:
            return head, NOTHING
        tail = Stack(rest)
        tail.below, tail.keep = max(self.below, tail.below), self.keep
        return head, tail

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        for top, block in self.placed:
            block.draw(x, y + top, out)

    def anchors(self) -> Iterator[str]:
        for _, block in self.placed:
            yield from block.anchors()


def fill(queue: Queue, room: float, forced: bool = True) -> tuple[Stack, Queue]:
    """As much of the queue as fits in a frame, and the rest. An empty frame is `forced` to take something."""
    placed: list[Block] = []
    floated: list[Block] = []
    used = gap = 0.0
    taken = 0
    for block in queue.waiting():
        taken += 1
        if block is BARRIER:
            if floated:
                return Stack(placed), queue.after(taken, [*floated, block])
            continue
        top = used + max(gap, block.above) if used and block.height else used
        if top + block.height <= room + 0.01 and not (block.floats and floated):
            placed.append(block)
            used, gap = top + block.height, block.below if block.height else gap
            continue
        headings = next(
            (number for number, each in enumerate(reversed(placed)) if not each.keep), len(placed)
        )
        alone = forced and headings == len(placed)
        parts = None if block.floats and floated else block.split(room - top, False)
        if parts and block.keep and parts[1] is NOTHING:
            parts = None  # a heading that only just fits would end the frame
        if not parts and alone:
            parts = _split_below_headings(block, room, top) if used else block.split(room, True)
        # A figure that waits must fit in the next frame, after the rest of what was split.
        if parts and floated and Stack([parts[1], *floated]).height > room:
            parts = None
        if parts:
            rest = [] if parts[1] is NOTHING else [parts[1]]
            # What was split ends first, so that no figure lands in the middle of it.
            return Stack([*placed, parts[0]]), queue.after(taken, [*rest, *floated])
        if alone:
            if used:
                return Stack(placed), queue.after(taken, [block])
            raise NoRoom
        moving = [*placed[len(placed) - headings :], block]
        del placed[len(placed) - headings :]
        if not block.floats or not placed or sum(each.floats for each in floated) >= _MOST_FLOATS:
            return Stack(placed), queue.after(taken, [*floated, *moving])
        floated += moving
        kept = Stack(placed)
        used, gap = kept.height, kept.below
    return Stack(placed), queue.after(taken, floated)


def _split_below_headings(block: Block, room: float, top: float) -> tuple[Block, Block] | None:
    """None where what leads the block, such as a large picture, has left it too little room."""
    try:
        return block.split(room - top, True) if top < 0.8 * room else None
    except NoRoom:
        return None


class NoRoom(Exception):
    """A frame is too small for a single line of what must go in it."""


def flow(block: Block, room: float) -> Iterator[Stack]:
    """The block over as many frames of this height as it takes."""
    queue = Queue([block])
    while queue:
        frame, queue = fill(queue, room)
        if frame.height or not queue:
            yield frame


class Column(Content):
    """Contents one below another."""

    def __init__(self, contents: Sequence[Content]) -> None:
        self.contents = contents
        self.least = max([0.0, *[each.least for each in contents]])
        self.most = max([0.0, *[each.most for each in contents]])

    def lay(self, width: float, height: float = TALL) -> Block:
        return Stack([each.lay(width, height) for each in self.contents])


def drawn(block: Block, x: float = 0.0, y: float = 0.0) -> list[Item]:
    out: list[Item] = []
    block.draw(x, y, out)
    return out


class Stamp(Block, Content):
    """A symbol at a fixed height, such as an icon beside a heading."""

    def __init__(self, symbol: Symbol, height: float, fill: str | None = None, share: float = 0.0) -> None:
        """`share` is how much of any spare width goes on its left."""
        self.symbol, self.height, self.fill, self.share = symbol, height, fill, share
        self.least = self.most = symbol.width * height / symbol.height
        self.indent = 0.0

    def lay(self, width: float, height: float = TALL) -> Block:
        if abs(width - self.most) < 0.01 or (not self.share and width > self.most):
            return self
        placed = Stamp(self.symbol, self.height * min(1, width / self.most), self.fill)
        placed.indent = (width - placed.most) * self.share
        return placed

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        out.append(Use(self.symbol, x + self.indent, y, self.height / self.symbol.height, self.fill))
