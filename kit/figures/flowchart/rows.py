"""A flowchart is a ladder of rungs. A rung is boxes side by side, with the lines that reach and pass them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.drawing import Box, Group, Item, Path, Point, circle, joined, line, polygon
from kit.typeset.blocks import NOTHING, Block, NoRoom
from kit.typeset.panels import Painter
from kit.typeset.styles import Style

# In ems.
HEAD = 0.42
LINK = 0.58


class Word(NamedTuple):
    """Yes or no, beside a line."""

    text: str
    style: Style


@dataclass(frozen=True)
class ChartBox:
    """A box and its text. A line comes down to it at `source`, and others leave downwards at `stems`."""

    x: float
    width: float
    text: Block
    indent: float
    down: float
    paint: Painter
    least_height: float = 0.0
    source: float | None = None
    word: Word | None = None
    stems: tuple[float, ...] = ()
    is_tag: bool = False

    @property
    def height(self) -> float:
        return max(self.text.height + 2 * self.down, self.least_height)

    def spans(self, x: float) -> bool:
        return self.x <= x <= self.x + self.width


class Wiring(NamedTuple):
    em: float
    colour: str

    def lines(self, runs: Sequence[Sequence[Point]], arrows: Sequence[Sequence[Point]] = ()) -> list[Item]:
        """Each line of `arrows` ends downwards or to the right, in a head."""
        heads, shafts, long, wide = [], [], HEAD * self.em, 0.22 * self.em
        for *before, (x, y) in arrows:
            if before[-1][0] == x:
                heads.append(polygon((x, y), (x - wide, y - long), (x + wide, y - long)))
                shafts.append([*before, (x, y - 0.9 * long)])
            else:
                heads.append(polygon((x, y), (x - long, y - wide), (x - long, y + wide)))
                shafts.append([*before, (x - 0.9 * long, y)])
        if not (runs or shafts):
            return []
        strokes = joined(line(*points) for points in (*runs, *shafts))
        items: list[Item] = [Path(strokes, None, self.colour, 0.085 * self.em, rounded=True)]
        return [*items, Path(joined(heads), self.colour)] if heads else items


class ChartRow(Block):
    """`rails` are the lines that pass it by. Its height includes the `gap` above its boxes."""

    def __init__(
        self,
        plates: Sequence[ChartBox],
        rails: Sequence[float],
        gap: float,
        wiring: Wiring,
        words: Sequence[tuple[float, Word]] = (),
    ) -> None:
        self.plates, self.rails, self.gap, self.wiring = plates, rails, gap, wiring
        self.words = words  # each beside the top of a line that comes down
        self.height = gap + max(plate.height for plate in plates)

    @property
    def arriving(self) -> list[float]:
        """Where lines cross its top edge."""
        return sorted({*self.rails, *(plate.source for plate in self.plates if plate.source is not None)})

    def cut(self, room: float) -> "tuple[ChartRow, ChartRow] | None":
        """For a rung that no frame can hold: each box that is too tall goes on in another below it."""
        heads: list[ChartBox] = []
        rests: list[ChartBox] = []
        rails = list(self.rails)
        for before, plate in zip([None, *self.plates], self.plates, strict=False):
            if plate.is_tag and before and rests and rests[-1].x == before.x:
                rests.append(plate)
            elif self.gap + plate.height <= room:
                heads.append(plate)
                rails += plate.stems
            else:
                try:
                    parts = plate.text.split(room - self.gap - 2 * plate.down, True)
                except NoRoom:
                    return None
                if not parts or self.gap + plate.least_height > room:
                    return None
                if parts[1] is NOTHING:
                    heads.append(replace(plate, text=parts[0]))
                    rails += plate.stems
                    continue
                middle = plate.x + plate.width / 2
                aside = tuple(x for x in plate.stems if not plate.spans(x))
                own = tuple(x for x in plate.stems if plate.spans(x))
                heads.append(replace(plate, text=parts[0], stems=(middle, *aside)))
                rests.append(replace(plate, text=parts[1], source=middle, word=None, stems=own))
                rails += aside
        if not rests:
            return None
        wiring = self.wiring
        return ChartRow(heads, self.rails, self.gap, wiring, self.words), ChartRow(
            rests, rails, 0.6 * wiring.em, wiring
        )

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        em, bottom, middle = self.wiring.em, y + self.height, y + (self.gap + self.height) / 2
        runs: list[list[Point]] = [[(x + rail, y), (x + rail, bottom)] for rail in self.rails]
        arrows: list[list[Point]] = []
        boxes: list[Item] = []
        for rail, (text, style) in self.words:
            boxes += style.runs(
                text, x + rail + 0.4 * em, y + (max(self.gap, 1.2 * em) + style.cap_height) / 2
            )
        for before, plate in zip([None, *self.plates], self.plates, strict=False):
            box = Box(x + plate.x, middle - plate.height / 2, plate.width, plate.height)
            if plate.source is not None:
                down = x + plate.source
                turn = [(down, box.y)] if plate.spans(plate.source) else [(down, middle), (box.x, middle)]
                arrows.append([(down, y), *turn])
            elif before:
                start = x + before.x + before.width
                (arrows if box.x - start > 1.5 * HEAD * em else runs).append(
                    [(start, middle), (box.x, middle)]
                )
                if plate.word:
                    text, style = plate.word
                    boxes += style.runs(
                        text,
                        (start + min(box.x, start + style.width(text) + 1.4 * em) - HEAD * em / 2) / 2,
                        middle - 0.36 * em,
                        "centre",
                    )
            for stem in plate.stems:
                runs.append(
                    [(x + stem, box.y + box.height if plate.spans(stem) else middle), (x + stem, bottom)]
                )
            items = list(plate.paint(box))
            plate.text.draw(box.x + plate.indent, middle - plate.text.height / 2, items)
            boxes.append(Group(items))
        out += self.wiring.lines(runs, arrows)
        out += boxes


class Continuations(Block):
    """Lettered rings that end the lines at the foot of a frame, and start them again in the next."""

    def __init__(
        self, rails: Sequence[float], first: int, starts: bool, wiring: Wiring, style: Style, fill: str
    ) -> None:
        self.rails, self.first, self.starts = rails, first, starts
        self.wiring, self.style, self.fill = wiring, style, fill
        self.height = (2 * LINK + 0.4) * wiring.em

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        radius, bottom = LINK * self.wiring.em, y + self.height
        middle = bottom - radius if self.starts else bottom - radius - 0.05 * self.wiring.em
        if not self.starts:
            out += self.wiring.lines([[(x + rail, y), (x + rail, middle - radius)] for rail in self.rails])
        for number, rail in enumerate(self.rails, self.first):
            ring = Path(
                circle(x + rail, middle, radius), self.fill, self.wiring.colour, 0.07 * self.wiring.em
            )
            baseline = middle + self.style.cap_height / 2
            out.append(Group([ring, *self.style.runs(chr(65 + number % 26), x + rail, baseline, "centre")]))
