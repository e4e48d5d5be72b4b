"""Copy-fitting: smaller figures or type to mend a gap or save a page, and larger type to fill one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.markup.pictures import is_sized
from kit.typeset.blocks import Content, Gap, Stack, flow
from kit.typeset.markup import MarkupCompiler, number

_TALLEST = 290.0  # a figure whose markup gives no height
_LEAST = {"image": 0.5, "picture": 0.5, "board": 0.7}  # how far each kind may shrink; a map has lettering
_LARGER_MAP = 1.3
_MOST_FRAMES = 40
_MOST_GROWN = 6  # frames; beyond them, a short last one hardly shows


class Room(NamedTuple):
    """The size of each frame, and how much of the top of the first is already taken."""

    width: float
    height: float
    taken: float = 0.0


class Fit(NamedTuple):
    """Figures' heights and the whole page, as shares of their own size."""

    figures: float
    scale: float

    @property
    def cost(self) -> float:
        """In the measure of `_ugliness`."""
        return (1 - self.figures) + 12 * (1 - self.scale)


_FITS = sorted(map(Fit._make, product((1, 0.85, 0.7, 0.5), (1, 0.975, 0.95))), key=lambda fit: fit.cost)


def fit_to_frames(
    root: Element, compiler: MarkupCompiler, room: Room, shrink: bool = False
) -> tuple[list[Stack], float]:
    """The markup in frames, and their scale: up to the root's `grow`, and below 1 only with `shrink`."""
    width, height, taken = room
    figures = [each for tag in _LEAST for each in root.iter(tag) if tag != "picture" or not is_sized(each)]
    contents: dict[float, Content] = {}

    @cache
    def frames(fit: Fit) -> list[Stack]:
        if fit.figures not in contents:
            with _resizing(figures, fit.figures):
                contents[fit.figures] = compiler.body(root)
        depth = height / fit.scale
        block = contents[fit.figures].lay(width / fit.scale, depth)
        return list(flow(Stack([Gap(taken / fit.scale), block]) if taken else block, depth))

    def cost(fit: Fit) -> float:
        return _ugliness(frames(fit), height / fit.scale) + fit.cost

    best, plain = _FITS[0], frames(_FITS[0])
    for fit in _FITS[1:] if len(plain) <= _MOST_FRAMES else ():
        if fit.cost >= cost(best):
            break
        # Text alone leaves no gaps, so it shrinks only as far as could save its last page.
        helps = figures or (fit.figures == 1 and plain[-1].height < (1 - fit.scale**2) * height * len(plain))
        if helps and (shrink or fit.scale == 1):
            best = min(best, fit, key=cost)
    if best.scale == 1 and len(frames(best)) <= _MOST_GROWN:
        best = _enlarge(best, frames, height, number(root, "grow", 1))
    if shrink and best.figures == 1 and root.find(".//board") is not None:
        best = _with_larger_map(best, frames, height / best.scale)
    return frames(best), best.scale


def _with_larger_map(fit: Fit, frames: Callable[[Fit], list[Stack]], height: float) -> Fit:
    """Where the last frame has room to spare, and no further frame or gap comes of it."""
    before = frames(fit)
    if len(before) > _MOST_GROWN or before[-1].height > 0.8 * height:
        return fit
    after = frames(larger := fit._replace(figures=_LARGER_MAP))
    is_no_worse = len(after) == len(before) and _ugliness(after, height) <= _ugliness(before, height)
    return larger if is_no_worse else fit


def _enlarge(fit: Fit, frames: Callable[[Fit], list[Stack]], height: float, most: float) -> Fit:
    """Enlarged as far as `most`, while that takes no further frame and opens no wide gap."""

    def cost(fit: Fit) -> float:
        gaps = (1 - (frame.height - frame.hollow) * fit.scale / height for frame in frames(fit)[:-1])
        return sum(max(0, gap - 0.06) for gap in gaps) - fit.scale

    best, count = fit, len(frames(fit))
    used = (count - 1) * height + frames(fit)[-1].height
    # Text grows with the square of its size, but a page of figures may grow only in height.
    scale = min(most, (count * height / max(used, 1)) ** (1 if count == 1 else 0.5) + 0.01)
    while scale > 1.01 and -scale < cost(best):
        if len(frames(larger := fit._replace(scale=scale))) <= count:
            best = min(best, larger, key=cost)
        scale -= 0.03
    return best


def _ugliness(frames: list[Stack], room: float) -> float:
    """A half-empty page counts about one, and so does a last page with two lines on it."""
    *full, last = (frame.height / room for frame in frames)
    return 3 * sum(max(0, 0.85 - used) for used in full) + (3 * max(0, 0.4 - last) if full else 0)


@contextmanager
def _resizing(figures: list[Element], share: float) -> Iterator[None]:
    """In place, since a reference is known by its element."""
    # A picture's `height` is the author's word, which is not fitted.
    names = ["most" if figure.tag == "picture" else "height" for figure in figures]
    heights = [number(figure, name, _TALLEST) for figure, name in zip(figures, names, strict=True)]
    for figure, name, height in zip(figures, names, heights, strict=True):
        own = max(share, _LEAST[figure.tag])
        figure.set(name, str(height * (own if figure.tag == "board" else min(own, 1))))
    yield
    for figure, name, height in zip(figures, names, heights, strict=True):
        figure.set(name, str(height))
