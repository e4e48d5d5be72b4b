"""A chart as its templates print it: cells, chances and tests."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kit.dice.chances.tries import some_tries
from kit.dice.expression import Say
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds import chart_odds, percent, test_odds
from kit.odds.charts import ChartOdds, Modified
from kit.odds.profiles import TestOdds, short_stat
from kit.odds.tries import by_try, growing, ordinary_pass
from kit.odds.wording import dice_said, modifier_line, odds_note, row_text, with_follow_ups
from kit.read.prose_marks import cells

_MOST_BARS = 22
_TRIES_ON_A_PAGE, _TRIES_ON_A_CARD = 12, 7

Bar = tuple[str, str, float]  # its name, its figure, and its share of the full height


class PrintedRow(NamedTuple):
    """One row. `face` is set only where every row is one face of a D6."""

    roll: str
    face: int | None
    icon: str
    cells: list[str]
    test: str
    then: str
    chance: str


class PassChances(NamedTuple):
    """Tests with the same odds share a line."""

    names: list[str]
    dice: str
    chances: list[tuple[int, str]]


class PrintedChart(NamedTuple):
    """Users' templates unpack this, so anything more belongs in `MoreOdds`."""

    odds: ChartOdds
    lines: list[PrintedRow]
    has_icons: bool
    has_tests: bool  # and no column of the author's own for them
    has_chances: bool
    chance: str  # of meeting its target, or of each row where all are as likely
    bars: list[Bar]  # that chance by modifier
    tests: list[PassChances]
    named: bool  # its two columns are a short name and a longer effect


class Series(NamedTuple):
    """Chances over several tries. With one line and no label, they are drawn as bars."""

    title: str
    lines: list[tuple[str, list[Bar]]]
    note: str


class MoreOdds(NamedTuple):
    note: str  # what the figures include and leave out
    situations: list[tuple[str, str, str]]  # each with its target and its chance
    series: list[Series]


def _shows_odds(chart: Chart, scenario: Scenario) -> bool:
    return chart.odds and scenario.print.odds


def printed_chart(scenario: Scenario, say: Say, chart: Chart, short: bool = False) -> PrintedChart:
    odds = chart_odds(chart, scenario, say)._replace(dice=dice_said(chart, scenario, say))
    shown, figures = _shows_odds(chart, scenario), odds.figures
    pips = all(each.face for each in odds.rows)
    even = len(figures) > 2 and figures.count(figures[0]) == len(figures)
    columns = max(1, len(chart.columns))
    lines = [
        PrintedRow(
            each.roll,
            each.face if pips else None,
            each.row.icon,
            printed_cells(scenario, say, chart, each.row, short, columns),
            _test(each.row, scenario, short) if each.row.test else "",
            each.row.roll,
            _figure(figure) if shown else "",
        )
        for each, figure in zip(odds.rows, figures, strict=True)
    ]
    tests = any(line.test for line in lines)
    is_name_and_effect = len(chart.columns) == 2 and all(0 < len(line.cells[0]) < 30 for line in lines)
    return PrintedChart(
        odds,
        lines,
        has_icons=any(line.icon for line in lines),
        has_tests=tests and "test" not in map(fold, chart.columns),
        has_chances=any(line.chance for line in lines) and not even,
        chance=lines[0].chance if even else percent(odds.chance) if shown and odds.chance else "",
        bars=_bars(odds.by_modifier) if shown else [],
        tests=_pass_chances(chart, scenario, say, short) if shown and (tests or chart.need) else [],
        named=is_name_and_effect and not tests and any(len(line.cells[-1]) > 30 for line in lines),
    )


def printed_cells(
    scenario: Scenario, say: Say, chart: Chart, row: Row, short: bool, count: int = 1
) -> list[str]:
    if not (row.test or row.draw or row.own_chart):
        return cells(row_text(row, short), count)
    *first, last = cells(row_text(row, short), count)
    if row.test and "test" in map(fold, chart.columns) and count > 1:
        column = list(map(fold, chart.columns)).index("test")
        texts = [*first, last]
        texts[column] = texts[column] or _test(row, scenario, short)
        *first, last = texts
    return [*first, with_follow_ups(last, row, scenario, say, short, _shows_odds(chart, scenario))]


def _figure(chance: Fraction | None) -> str:
    """A row that only modifiers reach has a dash, since it does come up."""
    return "" if chance is None else percent(chance) if chance else "–"


def _bar(name: object, chance: Fraction, places: int = 0) -> Bar:
    return str(name), percent(chance, places).removesuffix("%"), float(chance)


def _bars(steps: Sequence[Modified]) -> list[Bar]:
    """Of many, some are left out, but never the one for the least modifier."""
    if len(steps) < 2:
        return []
    stride = -(-len(steps) // _MOST_BARS)
    least = min(range(len(steps)), key=lambda at: abs(steps[at].modifier))
    return [_bar(step.label, step.chance) for step in steps[least % stride :: stride]]


def _test(row: Row, scenario: Scenario, short: bool) -> str:
    test = test_odds(row.test, scenario)
    return _test_name(test, scenario, short) if test else row.test


def _test_name(test: TestOdds, scenario: Scenario, short: bool) -> str:
    """On a card, a test that is named after its characteristic has that column's heading."""
    return short_stat(test.name, scenario.pack) if short else test.name


def _pass_chances(chart: Chart, scenario: Scenario, say: Say, short: bool) -> list[PassChances]:
    alike: dict[object, PassChances] = {}
    for name in dict.fromkeys(row.test for row in chart.outcomes if row.test):
        if test := test_odds(name, scenario, say):
            chances = [(value, _bar(value, chance)[1]) for value, chance in test.chances]
            names = alike.setdefault((test.dice, test.chances), PassChances([], test.dice, chances)).names
            if (own := _test_name(test, scenario, short)) not in names:
                names.append(own)
    return list(alike.values())


def more_odds(scenario: Scenario, say: Say, chart: Chart, short: bool = False) -> MoreOdds:
    if not (chart.modifiers or chart.tries or chart.need or scenario.loops or scenario.pack.ordinary):
        return MoreOdds("", [], [])
    odds, shown = chart_odds(chart, scenario, say), _shows_odds(chart, scenario)
    situations = [
        (each.situation, each.need, _figure(each.chance) if shown else "") for each in odds.situations
    ]
    if not shown:
        return MoreOdds("", situations, [])
    series = []
    if bars := _bars(odds.by_dice):
        series.append(Series(say("% chance, by dice added"), [("", bars)], ""))
    # A card has room for one set of bars.
    if not (short and (series or _bars(odds.by_modifier) or any(row.test for row in chart.rows))):
        series += _over_tries(chart, odds, scenario, say, _TRIES_ON_A_CARD if short else _TRIES_ON_A_PAGE)
    has_figures = any(odds.figures) or any(each.chance for each in odds.situations)
    has_figures |= bool(odds.chance) and not _bars(odds.by_modifier) and not bars
    return MoreOdds(odds_note(odds, say) if has_figures else "", situations, series)


def _over_tries(chart: Chart, odds: ChartOdds, scenario: Scenario, say: Say, most: int) -> list[Series]:
    tries, series = some_tries(chart.tries or 1, most), []
    note = _tries_note(chart, odds, scenario, say)
    passes = ordinary_pass(chart, scenario)
    if passes is not None and chart.tries > 1 and not growing(chart, scenario):
        bars = [_bar(count, passes**count, 1 if passes**count < 0.1 else 0) for count in tries]
        title = say("% chance to fail no test, in this many rolls")
        series.append(Series(title, [("", bars)], f"{_ordinary(chart, scenario, say)} {note}".strip()))
    elif passes is not None:
        text = say("Chance to fail no test: {chance}.", chance=percent(passes))
        series.append(Series("", [], f"{text} {_ordinary(chart, scenario, say)}"))
    if not chart.tries or (series and series[0].lines and len(set(odds.figures)) == 1):
        return series
    labels = [each.situation for each in odds.situations] or [each.roll for each in odds.rows] or [""]
    alike: dict[tuple[Fraction, ...], list[str]] = {}
    for label, chances in zip(labels, by_try(chart, scenario, tries), strict=False):
        if any(chances):
            alike.setdefault(tuple(chances), []).append(label)
    lines = [
        (_label(same, len(labels), say), list(map(_bar, tries, chances))) for chances, same in alike.items()
    ]
    title = (
        say("% chance of a success, by this try")
        if chart.need
        else say("% chance that it has come up, by this try")
    )
    return [*series, Series(title, lines, note)] if lines else series


def _label(rolls: list[str], count: int, say: Say) -> str:
    if len(rolls) == 1:
        return rolls[0]
    return say("Any one row") if len(rolls) == count else f"{'; '.join(rolls)} ({say('each')})"


def _tries_note(chart: Chart, odds: ChartOdds, scenario: Scenario, say: Say) -> str:
    options = growing(chart, scenario)
    if not options:
        return odds_note(odds, say) if odds.before_modifiers else ""
    lines = "; ".join(modifier_line(option, say).rstrip(".") for option in options)
    note = say("With one more at each try after the first: {modifier}.", modifier=lines)
    others = sum(not group.options[0].effect.always for group in odds.modifiers) > len(options)
    return f"{note} {say('Other modifiers are left out.')}" if others else note


def _ordinary(chart: Chart, scenario: Scenario, say: Say) -> str:
    pack = scenario.pack
    tests = (test_odds(row.test, scenario) for row in chart.outcomes if row.test)
    stats = {fold(test.stat) for test in tests if test}
    values = [(short_stat(stat, pack), value) for stat, value in pack.ordinary]
    profile = ", ".join(f"{stat}\N{NO-BREAK SPACE}{value}" for stat, value in values if fold(stat) in stats)
    return say("For an ordinary model: {profile}.", profile=profile)
