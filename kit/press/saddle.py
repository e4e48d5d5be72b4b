"""Imposition for saddle stitch: two pages to a side, on sheets that fold inside each other."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from kit.drawing import Drawing, Item, Path, line, moved
from kit.model.keys.sizes import named_sizes
from kit.press.sheet import CLEAR
from kit.units import MM, Size

# The words for a sheet's fold, centred on the origin, from its number and the total.
FoldNote = Callable[[int, int], Sequence[Item]]

_ROUNDING = 1.5 * MM


def sheet_size(width: float, height: float) -> tuple[float, float]:
    """Two pages side by side; the standard paper where one is within rounding of that, as A4 is for A5."""
    for paper in named_sizes("paper").values():
        if abs(paper.height - 2 * width) < _ROUNDING and abs(paper.width - height) < _ROUNDING:
            return paper.height, paper.width
    return 2 * width, height


def pad_to_fours(
    pages: Iterable[Drawing], back: Drawing | None, spare: Callable[[int], Drawing]
) -> Iterator[Drawing]:
    """Spare pages, made from their numbers, bring the count to a multiple of four. `back` stays last."""
    count, last = 0, [back] if back else []
    for page in pages:
        count += 1
        yield page
    yield from map(spare, range(count + 1, count + 1 + -(count + len(last)) % 4))
    yield from last


def sides(count: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side in turn, counted from 0. `count` is a multiple of four."""
    for side in range(count // 2):
        outer = count - 1 - side
        yield (side, outer) if side % 2 else (outer, side)


def impose(
    pages: Sequence[Drawing], flip: str, creep: float, note: FoldNote, paper: Size | None = None
) -> Iterator[Drawing]:
    """Pages so small that four fit a side of `paper` are printed so, to be cut across before folding."""
    folded = list(_folded_sheets(pages, creep, note))
    width, height = folded[0].width, folded[0].height
    if paper and width < paper.width + _ROUNDING and 2 * height < paper.height + _ROUNDING:
        printed, upright_edge = list(_two_to_a_sheet(folded, paper)), "long edge"
    else:
        printed, upright_edge = folded, "short edge"
    for count, side in enumerate(printed):
        upside_down = count % 2 and flip != upright_edge
        yield side._replace(items=[moved(side.items, side.width, side.height, 180)]) if upside_down else side


def _folded_sheets(pages: Sequence[Drawing], creep: float, note: FoldNote) -> Iterator[Drawing]:
    """The outside and the inside of each, from the cover inwards."""
    width, height = sheet_size(pages[0].width, pages[0].height)
    fold, top = width / 2, (height - pages[0].height) / 2
    for side, (left, right) in enumerate(sides(len(pages))):
        inward = creep * (side // 2)
        items: list[Item] = [
            moved(pages[left].items, fold - pages[left].width + inward, top),
            moved(pages[right].items, fold - inward, top),
        ]
        # Each note is on a face that the stapled booklet hides in its fold, so never on the spine.
        if side == 1 or (side and side % 2 == 0):
            items.append(moved(note(side // 2 + 1, len(pages) // 4), fold, height / 2, -90))
        yield Drawing(width, height, items)


def _two_to_a_sheet(folded: Sequence[Drawing], paper: Size) -> Iterator[Drawing]:
    """The outer half of the booklet is at the top, so that one cut through the stack leaves both in order."""
    count = 2 * math.ceil(len(folded) / 4)
    x, middle = (paper.width - folded[0].width) / 2, paper.height / 2
    cut = Path(line((CLEAR, middle), (paper.width - CLEAR, middle)), None, "#777777", 0.3, (3, 3))
    for side, upper in enumerate(folded[:count]):
        items: list[Item] = [moved(upper.items, x, middle - upper.height)]
        items += [moved(lower.items, x, middle) for lower in folded[count + side : count + side + 1]]
        yield Drawing(paper.width, paper.height, items if side % 2 else [*items, cut])
