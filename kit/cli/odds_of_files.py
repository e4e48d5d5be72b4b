"""`kit odds FILE`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import click

from kit.cli.check import check_all
from kit.cli.odds_lines import OddsLine, average, exactly, print_block
from kit.cli.report import harmless, print_findings, say
from kit.dice.chances.tries import some_tries
from kit.dice.rolls import written
from kit.findings import has_errors
from kit.model.scenario import Scenario
from kit.odds import needs, test_odds
from kit.odds.amounts import rolled_amounts
from kit.odds.charts import ChartOdds, chart_odds
from kit.odds.tries import by_try, growing, ordinary_pass
from kit.read.prose_marks import REFERENCE

_LABEL = 44


def report_files(names: Sequence[str], root: Path | None) -> None:
    checked = check_all(names, root)
    for each in checked:
        for listing in each.listings():
            _chart(listing.name or f"Line {listing.at.line}", listing.odds)
        if each.scenario:
            _inner_rolls(each.scenario)
            _over_tries(each.scenario)
            _profiles(each.scenario)
            _amounts(each.scenario)
    findings = [finding for each in checked for finding in each.findings if finding.severity != "note"]
    if not findings and not any(each.charts for each in checked):
        say("There are no charts here.")
    print_findings(findings, err=True)
    if has_errors(findings):
        raise SystemExit(1)


def _chart(name: str, odds: ChartOdds) -> None:
    title = f"{name} ({odds.dice or 'no dice'})"
    basis = ", before modifiers" if odds.before_modifiers else ""
    if any(group.options[0].effect.always for group in odds.modifiers):
        basis = ", with the modifiers that always apply"
    if odds.situations:
        lines = [
            OddsLine(need, chance, where) for where, need, chance in odds.situations if chance is not None
        ]
        print_block(title + basis, lines)
    elif odds.need:
        chance = "depends on its modifier" if odds.chance is None else f"is {exactly(odds.chance)}"
        lines = [OddsLine(each.label, each.chance) for each in odds.by_modifier]
        print_block(f"{title}: {odds.need} {chance}{'; by modifier:' if lines else basis}", lines)
        if odds.by_dice:
            print_block(
                f"{title}, by dice added", [OddsLine(each.label, each.chance) for each in odds.by_dice]
            )
    elif odds.before_modifiers and all(each.chance is None for each in odds.rows):
        print_block(f"{title}: its odds depend on an amount that is always added", [])
    else:
        print_block(title + (", after rerolls" if odds.after_rerolls else "") + basis, list(_rows(odds)))


def _rows(odds: ChartOdds) -> Iterator[OddsLine]:
    for row, roll, chance, _, last in odds.rows:
        text = " ".join(REFERENCE.sub(lambda name: name[2] or name[1], row.text[:300]).split())
        note = text if len(text) <= _LABEL else f"{text[: _LABEL - 1]}…"
        if last is not None and odds.after_rerolls:
            yield OddsLine(roll, last, f"{note} ({chance} at first)")
        elif chance is not None:
            yield OddsLine(roll, chance, note if last is None else f"{note} ({last} to end on it)")


def _inner_rolls(scenario: Scenario) -> None:
    for chart in scenario.charts:
        for row in chart.outcomes:
            if row.own_chart:
                _chart(f"{chart.name}, {row.name or 'its result'}", chart_odds(row.own_chart, scenario))


def _over_tries(scenario: Scenario) -> None:
    for chart in scenario.charts:
        tries = list(range(1, chart.tries + 1))
        if (passes := ordinary_pass(chart, scenario)) is not None:
            lines = [OddsLine(str(count), passes**count) for count in tries or [1]]
            print_block(f"{chart.name}: an ordinary model fails no test, so many times in a row", lines)
        grows = "".join(f", with {each.amount} {each.condition}" for each in growing(chart, scenario))
        shown = tries if chart.need or not tries else some_tries(chart.tries, 6)
        alike: dict[tuple[Fraction, ...], list[str]] = {}
        for roll, running in zip(chart.rolls, by_try(chart, scenario, shown) if tries else (), strict=False):
            if running:
                alike.setdefault(tuple(running), []).append(roll)
        for same, rolls in alike.items():
            result = f"each of {'; '.join(rolls)}" if rolls[1:] else rolls[0]
            lines = list(map(OddsLine, map(str, shown), same))
            print_block(f"{chart.name}: {result} at least once, by try{grows}", lines)


def _amounts(scenario: Scenario) -> None:
    if amounts := list(rolled_amounts(scenario)):
        say(click.style("Rewards and counts (the usual range holds 9 rolls in 10)", bold=True))
        for name, dice, totals in amounts:
            say(harmless(f"  {name}: {dice}, {average(totals)}, usually {written(*totals.usual)}"))
        say("")


def _profiles(scenario: Scenario) -> None:
    called = (row.test for chart in scenario.charts for row in chart.outcomes if row.test)
    for test in filter(None, dict.fromkeys(test_odds(name, scenario) for name in dict.fromkeys(called))):
        print_block(
            f"{test.name} test ({test.dice})",
            [OddsLine(f"{test.stat} {n}", chance) for n, chance in test.chances],
        )
    for creature in scenario.creatures:
        if groups := needs(creature, scenario):
            say(click.style(harmless(creature.name), bold=True))
            for title, stat, cells in groups:
                rolls = (f"{need} against {stat} {against}" if against else need for against, need in cells)
                say(harmless(f"  {title}: {', '.join(rolls)}"))
            say("")
