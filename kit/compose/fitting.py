"""Copy-fitting: slightly smaller figures or type, where that mends a gap or saves an almost empty page."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.typeset.blocks import Content, Stack, flow
from kit.typeset.markup import Setter, number

_TALLEST = 290.0  # a figure whose markup gives no height
_LEAST = {"image": 0.5, "board": 0.7}  # how far each kind may shrink; a map has lettering
_MOST_FRAMES = 40


class Fit(NamedTuple):
    """Figures' heights and the whole page, as shares of their own size."""

    figures: float
    scale: float

    @property
    def cost(self) -> float:
        """In the measure of `_ugliness`."""
        return (1 - self.figures) + 12 * (1 - self.scale)


_FITS = sorted(map(Fit._make, product((1, 0.85, 0.7, 0.5), (1, 0.975, 0.95))), key=lambda fit: fit.cost)


def fitted(root: Element, setter: Setter, width: float, height: float) -> tuple[list[Stack], float]:
    """The markup in frames, and the scale at which to draw them."""
    figures = [each for tag in _LEAST for each in root.iter(tag)]
    contents: dict[float, Content] = {}

    def attempt(fit: Fit) -> tuple[float, list[Stack], float]:
        if fit.figures not in contents:
            with _resized(figures, fit.figures):
                contents[fit.figures] = setter.inside(root, setter.styled(root, setter.styles["body"]))
        room = height / fit.scale
        frames = list(flow(contents[fit.figures].lay(width / fit.scale, room), room))
        return _ugliness(frames, room) + fit.cost, frames, fit.scale

    best = _, plain, _ = attempt(_FITS[0])
    for fit in _FITS[1:] if len(plain) <= _MOST_FRAMES else ():
        if fit.cost >= best[0]:
            break
        # Text alone leaves no gaps, so it shrinks only as far as could save its last page.
        if figures or (fit.figures == 1 and plain[-1].height < (1 - fit.scale**2) * height * len(plain)):
            best = min(best, attempt(fit), key=lambda each: each[0])
    return best[1:]


def _ugliness(frames: list[Stack], room: float) -> float:
    """A half-empty page counts about one, and so does a last page with two lines on it."""
    *full, last = (frame.height / room for frame in frames)
    return 3 * sum(max(0, 0.85 - used) for used in full) + (3 * max(0, 0.4 - last) if full else 0)


@contextmanager
def _resized(figures: list[Element], share: float) -> Iterator[None]:
    """In place, since a reference is known by its element."""
    heights = [number(figure, "height", _TALLEST) for figure in figures]
    for figure, height in zip(figures, heights, strict=True):
        figure.set("height", str(height * max(share, _LEAST[figure.tag])))
    yield
    for figure, height in zip(figures, heights, strict=True):
        figure.set("height", str(height))
