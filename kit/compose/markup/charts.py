"""A chart as its templates print it: cells, chances and tests."""

from fractions import Fraction
from typing import NamedTuple

from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds import chart_odds, percent, test_odds
from kit.odds.charts import ChartOdds
from kit.read.prose_marks import cells

_MOST_BARS = 16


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
    odds: ChartOdds
    lines: list[PrintedRow]
    has_icons: bool
    has_tests: bool  # and no column of the author's own for them
    has_chances: bool
    chance: str  # of meeting its target, or of each row where all are as likely
    bars: list[tuple[str, str, float]]  # that chance by modifier
    tests: list[PassChances]
    named: bool  # its two columns are a short name and a longer effect


def printed_chart(scenario: Scenario, chart: Chart, short: bool = False) -> PrintedChart:
    odds, shown = chart_odds(chart, scenario), chart.odds and scenario.print.odds
    chances = [each.chance if each.resolved is None else each.resolved for each in odds.rows]
    pips = all(each.face for each in odds.rows)
    even = len(chances) > 2 and chances.count(chances[0]) == len(chances)
    count = max(1, len(chart.columns))
    lines = [
        PrintedRow(
            roll,
            face if pips else None,
            row.icon,
            cells((short and row.card) or row.text, count),
            _test(row, scenario, short) if row.test else "",
            row.roll,
            percent(chance) if shown and chance is not None and (chance or not own) else "",
        )
        # A row that is rolled again comes up, but is never the result, so it shows no odds.
        for (row, roll, own, face, _), chance in zip(odds.rows, chances, strict=True)
    ]
    steps = odds.by_modifier if shown and len(odds.by_modifier) > 1 else ()
    steps = steps[:: -(-len(steps) // _MOST_BARS) or 1]
    return PrintedChart(
        odds,
        lines,
        any(line.icon for line in lines),
        (tests := any(line.test for line in lines)) and "test" not in map(fold, chart.columns),
        any(line.chance for line in lines) and not even,
        lines[0].chance if even else percent(odds.chance) if shown and odds.chance is not None else "",
        [(step.label, _bare(step.chance), float(step.chance)) for step in steps],
        _pass_chances(chart, scenario, short) if shown and (tests or chart.need) else [],
        count == 2
        and not tests
        and all(0 < len(line.cells[0]) < 30 for line in lines)
        and any(len(line.cells[-1]) > 30 for line in lines),
    )


def _bare(chance: Fraction) -> str:
    return percent(chance).removesuffix("%")


def _test(row: Row, scenario: Scenario, short: bool) -> str:
    test = test_odds(row.test, scenario)
    return (test.stat if short else test.name) if test else row.test


def _pass_chances(chart: Chart, scenario: Scenario, short: bool) -> list[PassChances]:
    alike: dict[object, PassChances] = {}
    for name in dict.fromkeys(row.test for row in chart.outcomes if row.test):
        if test := test_odds(name, scenario):
            chances = [(value, _bare(chance)) for value, chance in test.chances]
            names = alike.setdefault((test.dice, test.chances), PassChances([], test.dice, chances)).names
            if (own := test.stat if short else test.name) not in names:
                names.append(own)
    return list(alike.values())
