"""Chains of rolls from chart to chart, which must be able to end."""

from collections.abc import Iterator

from kit.dice.plain import Unreadable
from kit.findings import Code, Finding
from kit.model.chains import next_chart
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds.reading import table_of


def check_chains(scenario: Scenario) -> Iterator[Finding]:
    for first, loop in scenario.loops.items():
        if first == loop[0]:
            charts = {name: chart for name in loop if (chart := scenario.chart(name))}
            if stuck := _endless(charts, scenario):
                yield _cycle(sorted((charts[name] for name in stuck), key=lambda chart: chart.at.line), stuck)


def _endless(charts: dict[str, Chart], scenario: Scenario) -> set[str]:
    """The charts of one loop that never lead out of it."""
    waiting: dict[str, list[tuple[str, set[str]]]] = {name: [] for name in charts}
    ending = []
    for name, chart in charts.items():
        for way in _ways(chart, scenario):
            pending = {other for other in way if other in charts}
            for other in pending:
                waiting[other].append((name, pending))
            if not pending:
                ending.append(name)
    while ending:
        done = ending.pop()
        for name, pending in waiting.pop(done, ()):
            pending.discard(done)
            if not pending:
                ending.append(name)
    return set(waiting)


def _ways(chart: Chart, scenario: Scenario) -> list[list[str]]:
    """For each way that a roll on it can go, the charts that must then be rolled on."""
    rows: tuple[Row | None, ...] = chart.rows or chart.each
    ways = [[row] for row in (rows or (chart.pass_, chart.fail))]
    if table := table_of(chart, scenario):
        try:
            numbers = table.reached()
        except Unreadable:
            return [[]]
        holds = table.holds(numbers)
        sure = [len(held) == len(numbers) + len(table.totals.words) for held in holds]
        if chart.need:
            ways = [way for way, can in zip(ways, (any(holds), not all(sure)), strict=True) if can]
        elif chart.each:
            ways = [[row for row, always in zip(rows, sure, strict=True) if always]]
        else:
            ways = [way for n, way in enumerate(ways) if holds[n] or n in table.unread] or [[]]
    return [[fold(chart.roll), *(next_chart(row, chart) for row in way if row)] for way in ways]


def _cycle(charts: list[Chart], stuck: set[str]) -> Finding:
    first = charts[0]
    rows = (row for row in first.outcomes if next_chart(row, first) in stuck)
    at = next((row.roll.at if row.roll else row.at for row in rows), first.place("roll"))
    others = ", ".join(f'"{chart.name}"' for chart in charts[1:6]) + (" and more" if charts[6:] else "")
    message = (
        f'"{first.name}" never ends: every result rolls on {f"it or on {others}" if others else "it"} again'
    )
    hint = "Give one row that the dice can reach a result with no `roll`."
    return Finding(at, Code.CYCLE, message, hint, names=tuple(chart.name for chart in charts))
