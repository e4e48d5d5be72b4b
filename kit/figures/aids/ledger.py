"""A ledger: a ruled table to write in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kit.drawing import Box, Item, Path, joined, line, rectangle
from kit.figures.aids.boxes import PENCIL
from kit.figures.aids.headings import written_out
from kit.figures.tints import pale, rule_colour
from kit.model.scenario import Scenario
from kit.model.tracks import Track
from kit.typeset.blocks import NOTHING, TALL, Block, Content, Gap
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import Painter, Panel
from kit.typeset.table import Table, TableRow


def ledger(track: Track, scenario: Scenario, compiler: MarkupCompiler, colour: str) -> Content:
    columns = [name for name, _ in written_out(track.columns, scenario, compiler.theme)]
    names = [name for name, _ in written_out(track.rows, scenario, compiler.theme)]
    count = max(len(names), track.lines if track.typed("lines") or not names else 0)
    names += [""] * (count - len(names))
    if track.numbered:
        names = [name or str(number) for number, name in enumerate(names, 1)]
    return _Fitted(lambda width: _ruled(columns or [""], names, compiler, colour, width))


@dataclass
class _Fitted(Content):
    """Content that is made once its width is known."""

    make: Callable[[float], Content]

    def lay(self, width: float, height: float = TALL) -> Block:
        return self.make(width).lay(width, height)


class _Cell(Content):
    """A ledger's cell, of a set width, so that the rules between columns fall where they are drawn."""

    def __init__(self, inner: Content, width: float) -> None:
        self.inner, self.least, self.most = Panel(inner, min(4, width / 8), 0, None), width, width

    def lay(self, width: float, height: float = TALL) -> Block:
        return self.inner.lay(width, height)


def _ruled(
    columns: list[str], names: list[str], compiler: MarkupCompiler, colour: str, width: float
) -> Content:
    theme, tone = compiler.theme, compiler.theme.tone(colour)
    style = theme.style("table").but(bold=True, colour=tone.line, align="centre")
    heads = [compiler.prose(name, style) for name in columns]
    labels = [compiler.plain(name, style) for name in names]
    widths = _column_widths(heads, labels, width - 0.01)

    def ruled(fill: str | None) -> Painter:
        def paint(box: Box) -> list[Item]:
            lefts = [box.x + sum(widths[:count]) for count in range(1, len(widths))]
            rules = [line((x, box.y), (x, box.y + box.height)) for x in lefts]
            return [
                Path(
                    joined([rectangle(*box), *rules]),
                    fill or theme.colour("white"),
                    rule_colour(colour, theme),
                    0.5,
                )
            ]

        return paint

    def row(cells: Sequence[Content], height: float, fill: str | None) -> TableRow:
        padded = [*cells, *[NOTHING] * (len(widths) - len(cells))]
        return TableRow([*map(_Cell, padded, widths), Gap(height)], ruled(fill), head=fill is not None)

    rows = [row(heads, 12, pale(colour, theme)), *(row([label], PENCIL - 4, None) for label in labels)]
    return Table(rows, [len(widths)], 0, 0, 2, bands=False)


def _column_widths(heads: Sequence[Content], labels: Sequence[Content], width: float) -> list[float]:
    """Printed labels take only the width they need. The rest is shared, and long headings get more."""
    needs = [min(head.least + 9, width / 2) for head in heads]
    shares = [1.0] * len(heads)
    if len(heads) > 1 and all(label.most for label in labels):
        needs[0] = min(width / 3, max(each.most for each in (heads[0], *labels)) + 16)
        shares[0] = 0
    spare = width - sum(needs)
    if spare < 0:
        return [need * width / sum(needs) for need in needs]
    return [need + spare * share / sum(shares) for need, share in zip(needs, shares, strict=True)]
