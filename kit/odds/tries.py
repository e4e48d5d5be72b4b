"""A chart's odds over a whole game: what has come up by each try, and how an ordinary model fares."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from kit.dice.chances.table import chances
from kit.dice.chances.tries import Growth, come_up
from kit.model.charts import Chart
from kit.model.scenario import Scenario
from kit.odds.charts import chart_odds
from kit.odds.modifiers import Option
from kit.odds.profiles import ordinary_chance
from kit.odds.reading import adds_dice, groups_of, table_of


def growing(chart: Chart, scenario: Scenario) -> list[Option]:
    """Its modifiers that grow from try to try."""
    options = (each.options[0] for each in groups_of(chart, scenario) or () if not each.exclusive)
    return [each for each in options if each.effect.growth and (each.effect.grows or each.modifier.grows)]


def by_try(chart: Chart, scenario: Scenario, tries: Sequence[int]) -> list[list[Fraction]]:
    """For each row or target, the chance that it has come up by each of the rising `tries`.

    Empty where the odds of one roll are not known. A row that is rolled again takes no try.
    """
    table = table_of(chart, scenario)
    if not table or table.always_modified:
        return []
    odds = chart_odds(chart, scenario)
    rerolled = [row for row, figure in enumerate(odds.figures) if figure is None]
    to_total: list[Growth] = []
    to_dice: list[Growth] = []
    for each in growing(chart, scenario):
        assert each.effect.growth
        (to_dice if adds_dice(each.effect, table.dice) else to_total).append(each.effect.growth)

    @cache
    def one_roll(modifier: int, dice: int) -> list[Fraction]:
        own = chances(table.with_more_dice(dice), modifier)
        kept = 1 - sum(own[row] for row in rerolled)
        return [chance / kept if kept else Fraction(0) for chance in own]

    rolls = [
        one_roll(sum(each.after(before) for each in to_total), sum(each.after(before) for each in to_dice))
        for before in range(tries[-1])
    ]
    columns = zip(*rolls, strict=True)
    return [[] if row in rerolled else come_up(own.__getitem__, tries) for row, own in enumerate(columns)]


def ordinary_pass(chart: Chart, scenario: Scenario) -> Fraction | None:
    """The chance that one roll fails no test, for the pack's ordinary profile. None if that is not known."""
    if not scenario.pack.ordinary or chart.overlap or not any(row.test for row in chart.outcomes):
        return None
    odds = chart_odds(chart, scenario)
    rows = [(each.row, figure) for each, figure in zip(odds.rows, odds.figures, strict=True)]
    if odds.chance is not None:
        rows = [
            (row, chance)
            for row, chance in ((chart.pass_, odds.chance), (chart.fail, 1 - odds.chance))
            if row
        ]
    failures = []
    for row, chance in rows:
        if row.test:
            passes = ordinary_chance(row.test, scenario)
            if chance is None or passes is None:
                return None
            failures.append(chance * (1 - passes))
    if not chart.each:
        return 1 - sum(failures, Fraction(0)) if failures else None
    clear = Fraction(1)
    for failure in failures:
        clear *= 1 - failure
    return clear
