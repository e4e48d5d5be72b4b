"""The words of one label, and how they are drawn."""

from typing import NamedTuple

from kit.drawing import Box, Item, Path, moved, rectangle
from kit.figures.board.lettering.arrows import backing
from kit.figures.board.looks import FeatureStyle
from kit.figures.board.paint import picture
from kit.figures.board.scene import Scene
from kit.figures.board.view import about
from kit.typeset.prose import typographic
from kit.typeset.styles import Style


class Tag(NamedTuple):
    """Words as they will be set. A `solid` one is a plaque in its feature's colour."""

    lines: tuple[str, ...]
    style: Style
    look: FeatureStyle
    solid: bool = False
    icon: bool = False
    upright: bool = False  # it reads from the bottom up

    @property
    def pad(self) -> float:
        return self.style.size * (0.6 if self.solid else 0.32)

    @property
    def size(self) -> tuple[float, float]:
        style = self.style
        width = max(map(style.width, self.lines)) + 2 * self.pad + style.size * 1.45 * self.icon
        height = style.size * (1.1 * len(self.lines) + (0.55 if self.solid else 0.25))
        return (height, width) if self.upright else (width, height)

    def drawn(self, box: Box, scene: Scene) -> list[Item]:
        tone = self.look.tone
        if self.solid:
            ground = Path(
                rectangle(*box, min(scene.theme.corners, 2) * scene.view.weight), tone.solid, tone.line, 0.6
            )
        else:
            ground = backing(scene, box)
        style = self.style.but(colour=tone.on) if self.solid else self.style
        width, side = box.height if self.upright else box.width, style.size * 1.15
        words = (
            picture(scene, self.look, about((self.pad + (side - width) / 2, 0), side, side), style.colour)
            if self.icon
            else []
        )
        for number, text in enumerate(self.lines):
            y = (number - (len(self.lines) - 1) / 2) * style.size * 1.1 + style.cap_height / 2
            words += style.runs(text, style.size * 0.725 * self.icon, y, "centre")
        return [ground, moved(words, box.x + box.width / 2, box.y + box.height / 2, -90 * self.upright)]


def breaks(name: str) -> list[tuple[str, ...]]:
    """A name on one line and, if it has a space, on two that are as even as can be."""
    words = typographic(name).split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), 30))]
    even = sorted(halves, key=lambda pair: max(map(len, pair)))[:1]
    return [(" ".join(words),), *(pair for pair in even if len(pair[1]) > 2)]
