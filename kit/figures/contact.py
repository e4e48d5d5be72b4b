"""Contact sheets: icons in a grid, each above its name."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from kit.assets import icons
from kit.drawing import Box, Drawing, Item, Path, fit_symbol, line, rectangle
from kit.typeset.theme import WHITE, ResolvedTheme
from kit.units import INCH, MM

# As narrow as A4 and as short as Letter, so that it prints on either.
_WIDTH, _HEIGHT = 210 * MM, 11 * INCH
_MARGIN, _HEAD, _FOOT = 14 * MM, 40, 14
_COLUMNS, _ROWS, _CELL, _ICON = 7, 8, 82, 46
_CREDIT = "Icons from game-icons.net, CC BY 3.0"


def contact_sheets(names: Sequence[str], title: str, paged: bool) -> Iterator[Drawing]:
    """Sheets of paper or, unless `paged`, one drawing as tall as it needs to be."""
    theme = ResolvedTheme.bundled("clean")
    label = theme.style("footer").but(size=8, colour=theme.colour("ink"), capitals=False)
    heading = label.but(size=18, bold=True)
    step, each = (_WIDTH - 2 * _MARGIN) / _COLUMNS, _COLUMNS * _ROWS if paged else len(names)
    top = _MARGIN + _HEAD
    for start in range(0, len(names), each):
        height = _HEIGHT if paged else top + -(-each // _COLUMNS) * _CELL + _FOOT + _MARGIN
        rule = line((_MARGIN, top - 16), (_WIDTH - _MARGIN, top - 16))
        items: list[Item] = [
            Path(rectangle(0, 0, _WIDTH, height), WHITE),
            *heading.runs(title, _MARGIN, top - 24),
            Path(rule, stroke=theme.colour("hairline")),
            *label.runs(_CREDIT, _WIDTH - _MARGIN, height - _MARGIN, "right"),
        ]
        for number, name in enumerate(names[start : start + each]):
            row, column = divmod(number, _COLUMNS)
            x, y = _MARGIN + (column + 0.5) * step, top + row * _CELL
            items.append(fit_symbol(icons.symbol(name), Box(x - _ICON / 2, y, _ICON, _ICON), label.colour))
            for below, part in enumerate(wrap(name, 17)):
                items += label.runs(part, x, y + _ICON + 11 + 9 * below, "centre")
        yield Drawing(_WIDTH, height, items)
