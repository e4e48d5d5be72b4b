"""Copy-fitting: smaller figures or type to mend a gap or save a page, and larger ones to fill it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.markup.pictures import is_sized
from kit.typeset.blocks import Content, Gap, Stack, flow
from kit.typeset.markup import MarkupCompiler, number

_TALLEST = 290.0  # a figure whose markup gives no height
_LEAST = {"image": 0.5, "picture": 0.5, "board": 0.7}  # how far each kind may shrink; a map has lettering
_LARGER_MAP = 1.3
_OUT_OF_ORDER = 0.4  # as ugly as a page that is nearly a third empty
_MOST_FRAMES = 40
_MOST_GROWN = 6  # frames; beyond them, a short last one hardly shows


class Room(NamedTuple):
    """The size of each frame, and how much of the top of the first is already taken."""

    width: float
    height: float
    taken: float = 0.0


class Fit(NamedTuple):
    """Figures' heights and the whole page, as shares of their own size."""

    figures: float = 1.0
    scale: float = 1.0
    waits: bool = False  # whether what may `wait` for the next frame lets later blocks fill the gap

    @property
    def cost(self) -> float:
        """In the measure of `_ugliness`."""
        return max(0, 1 - self.figures) + 12 * max(0, 1 - self.scale) + _OUT_OF_ORDER * self.waits


# What is tried, cheapest first. Each costs a whole layout.
_LOOSE_FITS = [Fit(0.85), Fit(0.7), Fit(1, 0.975), Fit(0.5), Fit(1, 0.95), Fit(0.85, 0.95)]
_BOOK_FITS = [Fit(0.8), Fit(1, 0.975), Fit(0.6), Fit(1, 0.95), Fit(0.8, 0.95)]


class Fitter:
    """Markup in frames. It is compiled afresh for each fitter, since its references may have changed."""

    def __init__(self, root: Element, compiler: MarkupCompiler, room: Room) -> None:
        self.root, self.compiler, self.room = root, compiler, room
        self._figures = [
            each for tag in _LEAST for each in root.iter(tag) if tag != "picture" or not is_sized(each)
        ]
        self._waiting = root.findall(".//*[@wait]")
        self._contents: dict[tuple[float, bool], Content] = {}
        self._frames: dict[Fit, list[Stack]] = {}

    def frames(self, fit: Fit) -> list[Stack]:
        if (key := (fit.figures, fit.waits)) not in self._contents:
            with _resizing(self._figures, fit.figures), _floating(self._waiting if fit.waits else []):
                self._contents[key] = self.compiler.body(self.root)
        if fit not in self._frames:
            width, height, taken = (length / fit.scale for length in self.room)
            block = self._contents[key].lay(width, height)
            self._frames[fit] = list(flow(Stack([Gap(taken), block]) if taken else block, height))
        return self._frames[fit]

    def cost(self, fit: Fit) -> float:
        return _ugliness(self.frames(fit), self.room.height / fit.scale) + fit.cost

    def best(self, in_book: bool) -> Fit:
        """Its scale goes up to the root's `grow`, and outside a book down only to its `shrink`."""
        best = Fit()
        if len(self.frames(best)) > _MOST_FRAMES:
            return best
        least = number(self.root, "shrink", 1)
        for fit in _BOOK_FITS if in_book else [each for each in _LOOSE_FITS if each.scale >= least]:
            if fit.cost >= self.cost(best):
                break
            if self._may_help(fit):
                best = min(best, fit, key=self.cost)
        if self._waiting and (waiting := best._replace(waits=True)).cost < self.cost(best):
            best = min(best, waiting, key=self.cost)
        if len(self.frames(best)) > _MOST_GROWN:
            return best
        if best.scale == 1:
            best = self._with_larger_type(best, number(self.root, "grow", 1))
        return self._with_larger_map(best) if in_book and best.figures == 1 else best

    def _may_help(self, fit: Fit) -> bool:
        """Text alone leaves no gaps, so it shrinks only as far as could save its last page."""
        plain = self.frames(Fit())
        saved = (1 - fit.scale**2) * self.room.height * len(plain)
        return bool(self._figures) or (fit.figures == 1 and plain[-1].height < saved)

    def _with_larger_type(self, fit: Fit, most: float) -> Fit:
        """Enlarged as far as `most`, while that takes no further frame and opens no wide gap."""
        height = self.room.height

        def cost(fit: Fit) -> float:
            gaps = (1 - (frame.height - frame.hollow) * fit.scale / height for frame in self.frames(fit)[:-1])
            return sum(max(0, gap - 0.06) for gap in gaps) - fit.scale

        best, count = fit, len(self.frames(fit))
        used = (count - 1) * height + self.frames(fit)[-1].height
        # Text grows with the square of its size, but a page of figures may grow only in height.
        scale = min(most, (count * height / max(used, 1)) ** (1 if count == 1 else 0.5) + 0.01)
        while scale > 1.01 and -scale < cost(best):
            if len(self.frames(larger := fit._replace(scale=scale))) <= count:
                best = min(best, larger, key=cost)
            scale -= 0.03
        return best

    def _with_larger_map(self, fit: Fit) -> Fit:
        """Where the last frame has room to spare, and no further frame or gap comes of it."""
        before, larger = self.frames(fit), fit._replace(figures=_LARGER_MAP)
        has_map = any(figure.tag == "board" for figure in self._figures)
        if not has_map or before[-1].height * fit.scale > 0.8 * self.room.height:
            return fit
        is_no_worse = len(self.frames(larger)) == len(before) and self.cost(larger) <= self.cost(fit)
        return larger if is_no_worse else fit


def _ugliness(frames: list[Stack], room: float) -> float:
    """A half-empty page counts about one, and so does a last page with two lines on it."""
    *full, last = (frame.height / room for frame in frames)
    return 3 * sum(max(0, 0.85 - used) for used in full) + (3 * max(0, 0.4 - last) if full else 0)


@contextmanager
def _floating(elements: list[Element]) -> Iterator[None]:
    for element in elements:
        element.set("float", "yes")
    yield
    for element in elements:
        del element.attrib["float"]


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
