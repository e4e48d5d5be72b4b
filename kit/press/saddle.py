"""Imposition for saddle stitch: two pages to a side, on sheets that fold inside each other."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from kit.drawing import Drawing, Item, moved
from kit.model.keys.sizes import named_sizes
from kit.units import MM


def sheet_size(width: float, height: float) -> tuple[float, float]:
    """Two pages side by side; the standard paper where one is within rounding of that, as A4 is for A5."""
    for paper in named_sizes("paper").values():
        if abs(paper.height - 2 * width) < 1.5 * MM and abs(paper.width - height) < 1.5 * MM:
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
    pages: Sequence[Drawing], flip: str, creep: float, note: Callable[[int, int], Sequence[Item]]
) -> Iterator[Drawing]:
    """`note` gives the words for a sheet's fold, centred on the origin, from its number and the total."""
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
        if side % 2 and flip == "long edge":
            items = [moved(items, width, height, 180)]
        yield Drawing(width, height, items)
