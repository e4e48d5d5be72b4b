"""A whole side of a token: its art on its ground, with as much bleed as its use needs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kit.drawing import Group, Item, Outline, Path, Run, Symbol, joined, line, moved, rectangle
from kit.figures.art.gallery import Gallery
from kit.figures.token.coin import Coin
from kit.figures.token.design import Art, Design, Painter, Slot, rim, token_outline
from kit.figures.token.plaque import plaque
from kit.typeset.theme import ResolvedTheme, Tone, mix
from kit.units import Size

# Each foot of a standee, as a share of its width.
_FOOT = 0.4
_LONGEST_LABEL = 400


class Finish(NamedTuple):
    bleed: float = 0.0
    guide: bool = False  # a line to cut along
    page: bool = False  # the ground fills the whole page, whatever the shape


@dataclass(eq=False)
class TokenFace:
    """A standee is one face: both its sides, head to head, with a foot below each."""

    form: str
    size: Size
    tone: Tone
    art: Art
    behind: Art | None = None
    name: str = ""
    _symbols: dict[Finish, Symbol] = field(default_factory=dict)

    def symbol(self, finish: Finish) -> Symbol:
        if finish not in self._symbols:
            self._symbols[finish] = Symbol(
                *self.size[:2], [Group(self._items(finish), label=self.name)], 2 * finish.bleed
            )
        return self._symbols[finish]

    def marks(self, number: str, table: str, x: float = 0, y: float = 0) -> list[Item]:
        """What differs between copies, for the face with its top left corner at (x, y)."""
        if not self.behind:
            return [*_marks(self.art, number, table, x, y)]
        return self._folded([*_marks(self.art, number, table)], [*_marks(self.behind, number, table)], x, y)

    @property
    def creases(self) -> Outline:
        width, height, _ = self.size
        levels = (width * _FOOT, height / 2, height - width * _FOOT) if self.behind else ()
        return joined(line((0, y), (width, y)) for y in levels)

    def _folded(self, front: list[Item], back: list[Item], x: float = 0, y: float = 0) -> list[Item]:
        middle = y + self.size.height / 2
        return [moved(front, x, middle), moved(back, x + self.size.width, middle, 180)]

    def _items(self, finish: Finish) -> list[Item]:
        tone, edge = self.tone, token_outline(self.form, self.size)
        ground = token_outline("rectangle" if finish.page else self.form, self.size, finish.bleed)
        art = self._folded(self.art.items, self.behind.items) if self.behind else self.art.items
        guide = mix(tone.solid, tone.on, 0.75)
        return [
            Path(ground, tone.solid),
            *art,
            Path(self.creases, None, guide, 0.4, (2, 2)),
            Path(edge, None, guide if finish.guide else None, 0.3),
        ]


def _marks(art: Art, number: str, table: str, x: float = 0, y: float = 0) -> list[Run]:
    runs = art.number.runs(number, x, y) if art.number else []
    return runs + art.table.runs(table, x, y) if art.table else runs


def drawn_art(
    design: Design, form: str, size: Size, theme: ResolvedTheme, gallery: Gallery, safe: float
) -> Art | None:
    """None if its label does not fit. Text stays `safe` from the cut, as far as a small token allows."""
    if len(design.label) > _LONGEST_LABEL:
        return None
    painter = Painter(design, theme, gallery)
    art = Coin(painter, size).art() if form in ("round", "hex") else plaque(painter, size)
    side = min(size.width, size.height)
    scale = max(0.75, (side - 2 * safe) / (side - 2 * rim(size)))
    if art is None or scale >= 1:
        return art
    x, y = size.width * (1 - scale) / 2, size.height * (1 - scale) / 2
    slots = (
        slot and Slot(x + slot.x * scale, y + slot.y * scale, slot.style.but(size=slot.style.size * scale))
        for slot in (art.number, art.table)
    )
    return Art([moved(art.items, x, y, scale=scale)], *slots)


def standee(front: TokenFace, back: TokenFace) -> TokenFace:
    width, height, _ = front.size
    ground = Path(rectangle(0, 0, width, height), back.tone.solid)
    whole, behind = (
        Size(width, 2 * (height + width * _FOOT)),
        back.art._replace(items=[ground, *back.art.items]),
    )
    return TokenFace("rectangle", whole, front.tone, front.art, behind, front.name)
