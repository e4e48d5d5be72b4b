"""Die faces and bars of odds."""

from collections.abc import Sequence
from functools import cache

from kit.drawing import Drawing, Item, Path, Symbol, circle, joined, line, rectangle
from kit.typeset.styles import Style
from kit.typeset.theme import ResolvedTheme

# Pips on a grid of three by three, numbered across and then down.
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}


@cache
def die_face(face: int, ground: str, ink: str) -> Symbol:
    pips = [circle(27 + int(pip) % 3 * 23, 27 + int(pip) // 3 * 23, 9) for pip in _PIPS[face]]
    return Symbol(100, 100, [Path(rectangle(3, 3, 94, 94, 18), ground, ink, 6), Path(joined(pips), ink)])


def bars(
    columns: Sequence[tuple[str, str, float]], width: float, style: Style, colour: str, theme: ResolvedTheme
) -> Drawing:
    """Bars, each with its name below, its value above and its share of the full height; in rows if many."""
    widest = max(style.bolder.width(text) for name, value, _ in columns for text in (name, value))
    rows = -(-len(columns) // max(1, int(width / (widest + 1.5))))
    across = -(-len(columns) // rows)
    pitch = min(width / across, style.size * 4.5)
    tall, tone = style.size * (3.6 if rows == 1 else 2.2), theme.tone(colour)
    highest = tall * max(share for _, _, share in columns)
    depth = highest + 2 * style.line_height + 3
    items: list[Item] = []
    for number, (name, value, share) in enumerate(columns):
        row, column = divmod(number, across)
        x, base = (column + 0.5) * pitch, row * depth + style.line_height + highest
        bar = rectangle(x - pitch * 0.38, base - tall * share, pitch * 0.76, tall * share)
        items.append(Path(bar, tone.solid if share >= 0.5 else theme.tone("ornament").solid, tone.line, 0.4))
        items.append(Path(line((x - pitch / 2, base), (x + pitch / 2, base)), None, style.colour, 0.5))
        items += style.runs(value, x, base - tall * share - 2.2, "centre")
        items += style.bolder.runs(name, x, base + 1 + style.baseline, "centre")
    return Drawing(pitch * across, rows * depth - 2, items)
