"""Which charts roll on which, and the loops among them."""

from collections.abc import Iterable, Iterator

from kit.model.charts import Chart, Row
from kit.names import fold

_AGAIN = {"reroll", "re-roll", "roll again"}


def next_chart(row: Row, chart: Chart) -> str:
    """The folded name of the chart that a row rolls on, or blank. A row that only says "Reroll" does."""
    if row.roll:
        return fold(row.roll)
    return fold(chart.name) if _says_again(row) else ""


def only_rerolls(row: Row, chart: Chart) -> bool:
    """It rolls on its own chart again, and does nothing else."""
    does_more = row.test or row.draw or row.own_chart or (row.text and not _says_again(row))
    return next_chart(row, chart) == fold(chart.name) and not does_more


def _says_again(row: Row) -> bool:
    return len(row.text) < 16 and fold(row.text).strip("*_.!") in _AGAIN


def loops(charts: Iterable[Chart]) -> dict[str, tuple[str, ...]]:
    """For each chart that can lead back to itself, all the charts of its loop, by folded name."""
    onward: dict[str, list[str]] = {}
    for chart in charts:
        names = [*(next_chart(row, chart) for row in chart.outcomes), fold(chart.roll)]
        onward.setdefault(fold(chart.name), [name for name in names if name])
    back: dict[str, list[str]] = {name: [] for name in onward}
    for name, others in onward.items():
        for other in others:
            back.get(other, []).append(name)

    # Kosaraju's two passes.
    seen: set[str] = set()
    order = [each for name, others in onward.items() if others for each in _depth_first(name, onward, seen)]
    seen.clear()
    found = (tuple(_depth_first(name, back, seen)) for name in reversed(order))
    return {name: loop for loop in found for name in loop if len(loop) > 1 or name in onward[name]}


def _depth_first(start: str, links: dict[str, list[str]], seen: set[str]) -> Iterator[str]:
    """Depth first, each after all that it leads to. A chain may be longer than Python's stack."""
    stack = [] if start in seen else [(start, iter(links[start]))]
    seen.add(start)
    while stack:
        name = next((each for each in stack[-1][1] if each in links and each not in seen), None)
        if name is None:
            yield stack.pop()[0]
        else:
            seen.add(name)
            stack.append((name, iter(links[name])))
