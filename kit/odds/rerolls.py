"""Odds once every reroll has been made."""

from fractions import Fraction

from kit import limits
from kit.dice.chances.table import chances
from kit.model.chains import next_chart
from kit.model.charts import Chart
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds.reading import table_of

Branch = tuple[Fraction, str]


def resolved(chart: Chart, scenario: Scenario) -> tuple[Fraction, ...] | None:
    """Each row's chance of being the last rolled on this chart; None if nothing leads back to it."""
    start = fold(chart.name)
    loop = scenario.loops.get(start, ())
    if not 0 < len(loop) <= limits.LOOP_CHARTS:
        return None
    branches = {name: _branches(scenario.chart(name), scenario) for name in loop}
    if not all(branches.values()):
        return None
    returns = _returns(start, branches)
    last = [chance * (1 - returns.get(name, 0)) for chance, name in branches[start]]
    again = sum(chance for chance, _ in branches[start]) - sum(last)
    return tuple(each / (1 - again) for each in last) if again < 1 else None


def _branches(chart: Chart | None, scenario: Scenario) -> list[Branch]:
    """Empty where one roll does not lead to exactly one place."""
    table = chart and table_of(chart, scenario)
    if (
        not chart
        or not table
        or chart.each
        or chart.overlap
        or len(chart.need.meaning) > 1
        or sum(odds := chances(table)) > 1
    ):
        return []
    rows = (chart.pass_, chart.fail) if chart.need else chart.rows
    odds = (odds[0], 1 - odds[0]) if chart.need else odds
    names = [(row and next_chart(row, chart)) or fold(chart.roll) for row in rows]
    return list(zip(odds, names, strict=True))


def _returns(start: str, branches: dict[str, list[Branch]]) -> dict[str, Fraction]:
    """From each chart, the chance of coming to `start`. The other charts are eliminated one by one."""
    links: dict[str, dict[str, Fraction]] = {name: {} for name in branches if name != start}
    for name, onward in links.items():
        for chance, other in branches[name]:
            onward[other] = onward.get(other, 0) + chance
    for name, onward in links.items():
        leaves = 1 - onward.pop(name, Fraction(0))
        onward.update({other: chance / leaves if leaves else leaves for other, chance in onward.items()})
        for earlier in links.values():
            if through := earlier.pop(name, 0):
                earlier.update(
                    {other: earlier.get(other, 0) + through * each for other, each in onward.items()}
                )
    return {start: Fraction(1)} | {name: onward.get(start, Fraction(0)) for name, onward in links.items()}
