"""Play aids: a track, tick boxes or a ledger, each in a frame with its name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kit.assets import icons
from kit.drawing import Box, Drawing, Item, Path, Symbol, joined, line, rectangle
from kit.figures.aids.spaces import event_text, spaces, track_spaces, turn_spaces
from kit.figures.appearance import colour_of, icon_of
from kit.figures.tints import pale, rule_colour
from kit.model.scenario import Scenario
from kit.model.tracks import Track
from kit.odds.tracks import is_last, last_turns
from kit.typeset.blocks import NOTHING, TALL, Block, Column, Content, Gap, Picture, Stack, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.paint import ground
from kit.typeset.panels import Adjusted, Painter, Panel
from kit.typeset.styles import Style
from kit.typeset.table import Table, TableRow
from kit.typeset.theme import ResolvedTheme
from kit.units import MM

_BOX = 7 * MM
_LINE = 6.5 * MM  # room for handwriting


def track(track: Track, scenario: Scenario, compiler: MarkupCompiler, mark: str = "") -> Content:
    colour = colour_of(scenario, track)
    if track.boxes:
        body, icon = _tick_rows(track, compiler, colour), "check-mark"
    elif track.columns:
        body, icon = _Fitted(lambda width: _ledger(track, compiler, colour, width)), "quill-ink"
    else:
        body, icon = spaces(track_spaces(track, scenario), compiler, colour), "pawn"
    text = _introduced([track.text], body, compiler)
    return aid_frame(track.name, icon_of(scenario, track) or icon, colour, mark, text, compiler)


def turn_track(scenario: Scenario, compiler: MarkupCompiler, mark: str = "") -> Content:
    turns, say = scenario.turns, compiler.theme.say
    if not turns:
        return NOTHING
    called = turns.called or say("Turn")
    texts: list[str] = [turns.text]
    if len(last_turns(turns, scenario)) > 1:
        texts.append(say("Roll **{dice}** for the limit, and ring that space.", dice=turns.limit))
        for event in filter(is_last, turns.events):
            texts.append(say("**At the limit:** {text}", text=" ".join(event_text(event, compiler.theme))))
    text = _introduced(
        texts, spaces(turn_spaces(turns, scenario, compiler.theme), compiler, "track"), compiler
    )
    return aid_frame(say("{turn} Track", turn=called), "hourglass", "track", mark, text, compiler)


def aid_frame(
    name: str, icon: str, colour: str, mark: str, inner: Content, compiler: MarkupCompiler
) -> Content:
    """An aid under its banner. `mark` says whose it is: a table's, or a player's."""
    theme, tone = compiler.theme, compiler.theme.tone(colour)
    cells = [
        Stamp(icons.symbol(icon), 17, tone.on),
        compiler.plain(name, theme.style("display").but(size=15, colour=tone.on)),
        compiler.plain(
            mark, theme.style("label").but(bold=True, capitals=True, colour=tone.on, align="right")
        ),
    ]
    row = Table([TableRow(cells)], [1], 0, 6, 0, bands=False, whole=0)
    corners = theme.corners
    banner = Panel(row, 8, 2.5, ground(tone.solid, rule_colour(colour, theme), radius=corners))
    whole = Column([Adjusted(banner, keep=True), Panel(inner, 8, 6, None)])
    return Adjusted(
        Panel(whole, 0, 0, ground(theme.colour("white"), rule_colour(colour, theme), radius=corners)), 1.0
    )


def _introduced(texts: Sequence[str], body: Content, compiler: MarkupCompiler) -> Content:
    return Column([*(compiler.prose(text, compiler.theme.style("body")) for text in texts if text), body])


@dataclass
class _Fitted(Content):
    """Content that is made once its width is known."""

    make: Callable[[float], Content]

    def lay(self, width: float, height: float = TALL) -> Block:
        return self.make(width).lay(width, height)


class _Ticks(Content):
    """Boxes to tick, in fives. Large ones are numbered."""

    def __init__(self, count: int, side: float, colour: str, theme: ResolvedTheme) -> None:
        self.count, self.side, self.tone, self.theme = count, side, theme.tone(colour), theme
        self.least, self.most = side, self._left(count - 1) + side + 0.01

    def _left(self, place: int) -> float:
        return self.side * (1.18 * place + 0.36 * (place // 5))

    def lay(self, width: float, height: float = TALL) -> Block:
        across = max(1, sum(self._left(place) + self.side <= width for place in range(self.count)))
        across -= across % 5 if 5 < across < self.count else 0
        rows: list[Block] = []
        for first in range(0, self.count, across):
            boxes = [
                self._box(number, number - first) for number in range(first, min(self.count, first + across))
            ]
            rows.append(Picture(Drawing(width, self.side, [item for box in boxes for item in box])))
            rows[-1].above = 0.2 * self.side if first else 0
        return Stack(rows)

    def _box(self, number: int, place: int) -> list[Item]:
        theme, side, x = self.theme, self.side, self._left(place)
        outline = rectangle(x, 0, side, side, theme.corners * side / _BOX)
        items: list[Item] = [Path(outline, theme.colour("white"), self.tone.line, 0.5 + side / 30)]
        if side >= _BOX:
            style = theme.style("label").but(colour=theme.colour("muted"))
            items += style.runs(str(number + 1), x + side / 2, (side + style.cap_height) / 2, "centre")
        return items


def _tick_rows(track: Track, compiler: MarkupCompiler, colour: str) -> Content:
    ticks = _Ticks(track.boxes, _BOX, colour, compiler.theme)
    if not track.rows:
        return ticks
    style = compiler.theme.style("table").bolder
    rows = [TableRow([compiler.plain(name, style), ticks]) for name in track.rows]
    return Table(rows, [1], 0, 10, 2.5, bands=False)


def tick(style: Style, theme: ResolvedTheme) -> Content:
    """One box to tick, in a line of text."""
    box = Path(rectangle(1, 2, 12, 12, theme.corners / 2), theme.colour("white"), theme.colour("muted"), 0.7)
    return Stamp(Symbol(14, 16, [box]), 1.7 * style.size, None, 0.5 if style.align == "centre" else 0)


def blank(theme: ResolvedTheme) -> Content:
    """A box to write in."""

    def paint(box: Box) -> list[Item]:
        outline = rectangle(*box.inset(1), theme.corners / 2)
        return [Path(outline, theme.colour("white"), theme.colour("hairline"), 0.7)]

    ruled = Panel(Gap(_LINE - 2), 0, 0, paint)
    ruled.least = ruled.most = 17 * MM
    return ruled


class _Cell(Content):
    """A ledger's cell, of a set width, so that the rules between columns fall where they are drawn."""

    def __init__(self, inner: Content, width: float) -> None:
        self.inner, self.least, self.most = Panel(inner, min(4, width / 8), 0, None), width, width

    def lay(self, width: float, height: float = TALL) -> Block:
        return self.inner.lay(width, height)


def _ledger(track: Track, compiler: MarkupCompiler, colour: str, width: float) -> Content:
    theme, tone = compiler.theme, compiler.theme.tone(colour)
    style = theme.style("table").but(bold=True, colour=tone.line, align="centre")
    heads = [compiler.prose(name, style) for name in track.columns]
    count = max(len(track.rows), track.lines if track.typed("lines") or not track.rows else 0)
    names: list[str] = [*track.rows]
    names += [str(number + 1) if track.numbered else "" for number in range(len(names), count)]
    labels = [compiler.plain(name, style) for name in names]
    widths = _column_widths(heads, labels, width - 0.01)

    def ruled(fill: str | None) -> Painter:
        def paint(box: Box) -> list[Item]:
            lefts = [box.x + sum(widths[:count]) for count in range(1, len(widths))]
            rules = [line((x, box.y), (x, box.y + box.height)) for x in lefts]
            return [Path(joined([rectangle(*box), *rules]), fill, rule_colour(colour, theme), 0.5)]

        return paint

    def row(cells: Sequence[Content], height: float, fill: str | None) -> TableRow:
        padded = [*cells, *[NOTHING] * (len(widths) - len(cells))]
        return TableRow([*map(_Cell, padded, widths), Gap(height)], ruled(fill), head=fill is not None)

    rows = [row(heads, 12, pale(colour, theme)), *(row([label], _LINE - 4, None) for label in labels)]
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
