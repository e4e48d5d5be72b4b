"""Content that leaves the plain run of a column: to one side with text beside it, or across all columns."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kit.read.markdown.placement import Extent
from kit.typeset.blocks import NOTHING, TALL, Block, Column, Content, Stack
from kit.typeset.panels import CellRow, ColumnGrid, Columns
from kit.typeset.paragraph import Paragraph

SIDES = ("left", "right")
_SIDE_WIDTH = Extent(share=0.4)
_GUTTER = 9.0
_NARROWEST_TEXT = 70.0  # a narrower strip holds a word or two a line
# A table whose text is this many columns long, in five columns of its own or more, is cramped in one.
_CRAMPED = 1.4


class Placed(Content):
    """`place` is left, right, centre or wide; or auto, which is wide if a column is too narrow for it."""

    def __init__(self, inner: Content, place: str, extent: Extent | None = None, parts: int = 1) -> None:
        """`parts` is how many columns a table has."""
        self.inner, self.place, self.extent, self.parts = inner, place, extent, parts
        self.least, self.most = inner.least, inner.most

    def width_in(self, room: float) -> float:
        extent = self.extent or (_SIDE_WIDTH if self.place in SIDES else Extent(share=1))
        return min(room, max(extent.within(room), self.least))

    def spans(self, column: float) -> bool:
        if self.place != "auto":
            return self.place == "wide"
        return self.least > column or (self.parts >= 5 and self.most > _CRAMPED * column)

    def lay(self, width: float, height: float = TALL) -> Block:
        own = self.width_in(width)
        block = self.inner.lay(own, height)
        if own >= width:
            return block
        indent = (width - own) * {"left": 0, "right": 1}.get(self.place, 0.5)
        return CellRow([block], ColumnGrid([indent], width, 0, False, 0)).like(block)


def wrap_round(contents: Sequence[Content]) -> list[Content]:
    """What stands at a side takes the contents that follow it, as far as the next one that is placed."""
    wrapped: list[Content] = []
    followers: list[Content] | None = None
    for content in contents:
        if not isinstance(content, Placed):
            (wrapped if followers is None else followers).append(content)
            continue
        headings: list[Content] = []
        while followers and followers[-1].heads:
            headings.insert(0, followers.pop())
        followers = [] if content.place in SIDES else None
        wrapped += [*headings, content if followers is None else _Wrapped(content, followers)]
    return wrapped


class _Wrapped(Content):
    def __init__(self, aside: Placed, followers: Sequence[Content]) -> None:
        self.aside, self.followers, self.least = aside, followers, aside.least

    def lay(self, width: float, height: float = TALL) -> Block:
        own = self.aside.width_in(width)
        narrow = width - own - _GUTTER
        if narrow < _NARROWEST_TEXT:
            return Column([self.aside, *self.followers]).lay(width, height)
        figure = self.aside.inner.lay(own, height)
        beside, below = self._text(figure.height + 3, narrow, width, height)
        text = Stack(beside) if beside else NOTHING
        lefts = [0, own + _GUTTER] if self.aside.place == "left" else [width - own, 0]
        row = CellRow([figure, text], ColumnGrid(lefts, width, 0, False, figure.height + 30))
        row.above, row.below = 3, text.below if text.height > figure.height else 6
        return Stack([row, *below])

    def _text(
        self, depth: float, narrow: float, width: float, height: float
    ) -> tuple[list[Block], list[Block]]:
        """The blocks beside the figure, and those below it. A paragraph widens where the figure ends."""
        beside: list[Block] = []
        below: list[Block] = []
        for content in self.followers:
            used = Stack(beside)
            room = depth - used.height - used.below
            if below or room < 4 or (content.least > narrow and not isinstance(content, Paragraph)):
                below.append(content.lay(width, height))
            elif isinstance(content, Paragraph):
                first, *rest = content.lay_round(narrow, room, width)
                beside.append(first)
                below += rest
            elif (block := content.lay(narrow, height)).height < TALL:
                beside.append(block)
            else:
                below.append(content.lay(width, height))
        # A heading that has none of its text beside the figure goes below, with it.
        while below and beside and beside[-1].keep:
            beside.pop()
            below.insert(0, self.followers[len(beside)].lay(width, height))
        return beside, below


class SpannedColumns(Content):
    """Columns that stop for what is wide, and start again below it."""

    def __init__(self, contents: Sequence[Content], count: int, gap: float) -> None:
        self.contents, self.count, self.gap = contents, count, gap

    def lay(self, width: float, height: float = TALL) -> Block:
        return Stack([each.lay(width, height) for each in self._stretches(width)])

    def _stretches(self, width: float) -> Iterator[Content]:
        column = (width - self.gap * (self.count - 1)) / self.count
        wide = [isinstance(each, Placed) and each.spans(column) for each in self.contents]
        for at in reversed(range(len(wide) - 1)):
            if wide[at + 1] and not wide[at]:  # a heading goes across with what it heads
                wide[at] = self.contents[at].heads
        for is_wide, run in groupby(zip(wide, self.contents, strict=True), key=lambda pair: pair[0]):
            contents = [content for _, content in run]
            yield from contents if is_wide else [Columns(Column(contents), self.count, self.gap)]
