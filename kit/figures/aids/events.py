"""The events of a turn track, as a list."""

from collections.abc import Sequence
from itertools import groupby

from kit.assets import icons
from kit.figures.aids.spaces import event_text
from kit.model.scenario import Scenario
from kit.model.tracks import Turns
from kit.odds.tracks import falls_on, goes_on, is_last, last_turns, turn_numbers
from kit.typeset.blocks import NOTHING, Column, Content, Stamp
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import Adjusted
from kit.typeset.table import Table, TableRow

_MOST_RUNS = 4


def event_list(turns: Turns, scenario: Scenario, compiler: MarkupCompiler) -> Content:
    theme, ends = compiler.theme, last_turns(turns, scenario)
    numbers, style, ink = turn_numbers(turns, ends), theme.style("table"), theme.tone("track").line
    has_icons = any(event.icon for event in turns.events)
    rows: list[tuple[int, TableRow]] = []
    for place, event in enumerate(turns.events):
        falling = list(falls_on(event, place, numbers, ends))
        if is_last(event) and len(ends) != 1:
            label, falling = theme.say("Last"), [numbers[-1] + 1]
        else:
            label = _label(falling, is_open=not ends and goes_on(event, place))
        if label and event.happens:
            icon = Stamp(icons.symbol(event.icon), 13, ink) if event.icon else NOTHING
            words = Column([compiler.prose(text, style) for text in event_text(event, theme)])
            turn = compiler.plain(label, style.but(bold=True, colour=ink, align="centre"))
            rows.append((falling[0], TableRow([turn, *[icon] * has_icons, words])))
    in_order = [row for _, row in sorted(rows, key=lambda each: each[0])]
    return Adjusted(Table(in_order, [1 + has_icons], 3, 6, 1.5, bands=False), above=3) if rows else NOTHING


def _label(turns: Sequence[int], is_open: bool) -> str:
    """Such as 3, 4–6, 5+ or 2, 4, 6."""
    runs = [
        [turn for _, turn in run] for _, run in groupby(enumerate(turns), key=lambda each: each[1] - each[0])
    ]
    if is_open and len(runs) == 1:
        return f"{turns[0]}+"
    said = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    is_cut = is_open or len(said) > _MOST_RUNS
    return ",\u00a0".join(said[:_MOST_RUNS]) + "…" * is_cut
