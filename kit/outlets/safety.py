"""Finding text that a printer's knife may cut."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.drawing import Drawing, Group, Item, Matrix, Run, Use, pairs

# In ems, above and below the baseline.
_ASCENT, _DESCENT = 0.7, 0.2
# A letter seldom fills the room that is kept for it.
_TOLERANCE = 1.0


class NearTrim(NamedTuple):
    distance: float
    page: int
    text: str


def nearest_text(pages: Sequence[Drawing], safety: float) -> NearTrim | None:
    """The text that is nearest to an edge, if it is within `safety` of it.

    Fragments are passed over: they hold only text that was flowed inside a frame.
    """
    found = [
        NearTrim(max(0, distance), number, run.text.strip())
        for number, page in enumerate(pages, 1)
        for run, matrix in _placed_runs(page.items, (1, 0, 0, 1, 0, 0))
        if run.text.strip() and (distance := _distance(run, matrix, page)) < safety - _TOLERANCE
    ]
    return min(found, default=None)


def _placed_runs(items: Sequence[Item], matrix: Matrix) -> Iterator[tuple[Run, Matrix]]:
    for item in items:
        if type(item) is Run:
            yield item, matrix
        elif type(item) is Group:
            yield from _placed_runs(item.items, _within(matrix, item.matrix) if item.matrix else matrix)
        elif type(item) is Use:
            yield from _placed_runs(
                item.symbol.items, _within(matrix, (item.scale, 0, 0, item.scale, item.x, item.y))
            )


def _within(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, x, y = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * x + c * y + e, b * x + d * y + f


def _distance(run: Run, matrix: Matrix, page: Drawing) -> float:
    pen, text = run.pen, run.text.rstrip()
    ems = sum(map(pen.font.advances.__getitem__, pairs(text)))
    width = ems * pen.size + pen.tracking * (len(text) - 1) + run.stretch * text.count(" ")
    a, b, c, d, e, f = matrix
    nearest = page.width
    for along, down in ((run.x, run.y - _ASCENT * pen.size), (run.x + width, run.y + _DESCENT * pen.size)):
        x, y = a * along + c * down + e, b * along + d * down + f
        nearest = min(nearest, x, y, page.width - x, page.height - y)
    return nearest
