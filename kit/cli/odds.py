"""`kit odds`."""

import os
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from kit import limits
from kit.cli import examples
from kit.cli.check import check_all, root_option
from kit.cli.report import harmless, print_findings, say
from kit.dice.ambiguity import ambiguity
from kit.dice.notation import DIE_LETTERS, NamedDice, dice_phrase
from kit.dice.percent import percent
from kit.dice.plain import Unreadable
from kit.dice.questions import OddsAnswer, answer, other_meaning
from kit.dice.rolls import OPEN, roll_phrase, written
from kit.dice.table import RollTable, chances
from kit.dice.totals import Totals, totals_of
from kit.dice.tries import Growth, come_up, some_tries
from kit.findings import Code, InputError, Location, Source, has_errors, refuse

if TYPE_CHECKING:
    from kit.model.scenario import Scenario
    from kit.odds.charts import ChartOdds

_BAR = 30
_LABEL = 44
_LONGEST_FRACTION = 60  # characters, in a list; a heading has room for ten times as many
_DICE = re.compile(
    rf"(?<![^\W\dxX])[{DIE_LETTERS}] ?([0-9%]|f\b)|[<>=≤≥]|^[0-9]+[dwt]|^[0-9]+ \w+ count ", re.IGNORECASE
)
_FILE = re.compile(r"\.(ya?ml|md\w*|markdown|html?|[ct]sv|txt)$|^[~.]*[/\\](?!r(oll)? )", re.IGNORECASE)


class OddsLine(NamedTuple):
    roll: str
    chance: Fraction
    note: str = ""


@click.command(
    epilog=examples(
        'kit odds "2D6+3"  # the chance of each total',
        'kit odds "2D6 >= 9"  # the chance of meeting a target',
        'kit odds "5D6 count 4+"  # the chance of each number of successes',
        'kit odds "2D6 vs D12"  # one roll against another',
        'kit odds "2D6 >= 11" --tries 12  # the chance that it has come up by each try',
        "kit odds crypt.yaml  # every chart of a scenario, or of a Markdown or CSV file",
    )
)
@click.argument("words", nargs=-1, required=True, metavar="DICE|PATH")
@click.option("--system", metavar="PACK", help="A system pack's name or file, for its named dice.")
@click.option("--tries", type=click.IntRange(1), help="Give the chance that it has come up by each try.")
@click.option(
    "--grow", type=int, default=0, metavar="STEP", help="With --tries, add this much more each try."
)
@click.option("--up-to", type=int, metavar="MOST", help="The most that --grow can add.")
@root_option
def odds(
    words: tuple[str, ...],
    system: str | None,
    tries: int | None,
    grow: int,
    up_to: int | None,
    root: Path | None,
) -> None:
    """Print exact odds, as fractions, percentages and bars."""
    question = " ".join(words)
    at = Location(Source(Path("dice"), question), width=len(question))
    is_path = any(map(os.path.exists, words)) or _FILE.search(question)
    is_dice = not is_path and (system or _DICE.search(question))
    if tries and not is_dice:
        raise click.UsageError("--tries goes with dice. In a scenario, give the chart `tries`.")
    if (grow and not tries) or (up_to is not None and not grow):
        raise click.UsageError("--grow goes with --tries, and --up-to with --grow.")
    if tries and tries > limits.TRIES:
        refuse(at, Code.LIMIT, f"{tries:,} is too many tries", f"The most is {limits.TRIES:,}.")
    if not is_dice:
        _files(words, root)
        return
    named = _named_dice(system, at, root or Path()) if system else ()
    try:
        found = answer(question, named)
        _tell_other_readings(question, found, named, at)
        if tries:
            _tries(found, tries, Growth(grow, up_to and abs(up_to)))
        else:
            _dice(found)
    except Unreadable as error:
        raise InputError(error.finding(at)) from None


def _named_dice(system: str, at: Location, root: Path) -> NamedDice:
    from kit.read.tree import Map, Text
    from kit.resolve.scenario_file import from_tree

    title, word, pack = (Text.placed(each, at) for each in ("title", "system", system))
    return from_tree(Map.of([(title, title), (word, pack)], title), root).plain.pack.named_dice


def _tell_other_readings(question: str, found: OddsAnswer, named: NamedDice, at: Location) -> None:
    phrase = dice_phrase(found.typed)
    if finding := ambiguity(found.typed, phrase.dice(named), phrase.otherwise(named), at):
        print_findings([finding], err=True)
    if remark := other_meaning(question):
        say(harmless(remark) + "\n")


def _dice(found: OddsAnswer) -> None:
    table = found.table
    totals, held = totals_of(found.dice), set()
    if table:
        _block(f"{found.asked}: {_exactly(found.chance)}", [])
        totals = max(totals, table.totals, key=lambda each: len(each.ways))
        held = set(table.holds(totals.numbers)[0])
    elif found.dice.opposed:
        _block(str(found.dice), _outcomes(found))
    lines = [
        OddsLine(_total(total, totals), totals.chance([total]), "*" * ((total in held) != found.negated))
        for total in totals.every
    ]
    title = f"{found.dice}, by margin" if found.dice.opposed else str(found.dice)
    _block(
        title + ("" if totals.words else f", {_average(totals)}"), lines, max(line.chance for line in lines)
    )


def _outcomes(found: OddsAnswer) -> list[OddsLine]:
    words = ("win", "tie", "lose")
    return list(map(OddsLine, words, chances(RollTable(found.dice, tuple(map(roll_phrase, words))))))


def _total(total: int | str, totals: Totals) -> str:
    if totals.endless and total == totals.numbers[-1 if totals.endless > 0 else 0]:
        return written(int(total), OPEN) if totals.endless > 0 else written(-OPEN, int(total))
    return str(total)


def _average(totals: Totals) -> str:
    mean = float(totals.mean)
    return f"average about {round(mean, 1):.15g}" if totals.endless else f"average {round(mean, 2):.15g}"


def _tries(found: OddsAnswer, tries: int, growth: Growth) -> None:
    if not found.table:
        target = "win" if found.dice.opposed else totals_of(found.dice).every[-1]
        raise click.UsageError(f'--tries needs a result to wait for, as in "{found.dice} = {target}".')
    counts = range(1, tries + 1)
    running = come_up(lambda before: found.chance_with(growth.after(before)), counts)
    notes = [f"at {growth.after(before):+}" if growth.step else "" for before in range(tries)]
    _block(
        f"{found.asked}, at least once by try {tries}: {_exactly(running[-1])}",
        list(map(OddsLine, map(str, counts), running, notes)),
    )


def _fraction(chance: Fraction, longest: int = _LONGEST_FRACTION) -> str:
    """Blank where it has too many digits to read."""
    return str(chance) if chance.denominator < 10 ** (longest // 2) else ""


def _exactly(chance: Fraction) -> str:
    fraction = _fraction(chance, 10 * _LONGEST_FRACTION)
    return f"{fraction} ({percent(chance, 1)})" if fraction else percent(chance, 4)


def _files(names: Sequence[str], root: Path | None) -> None:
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


def _chart(name: str, odds: "ChartOdds") -> None:
    title = f"{name} ({odds.dice or 'no dice'})"
    basis = ", before modifiers" if odds.before_modifiers else ""
    if any(group.options[0].effect.always for group in odds.modifiers):
        basis = ", with the modifiers that always apply"
    if odds.situations:
        lines = [
            OddsLine(need, chance, where) for where, need, chance in odds.situations if chance is not None
        ]
        _block(title + basis, lines)
    elif odds.need:
        chance = "depends on its modifier" if odds.chance is None else f"is {_exactly(odds.chance)}"
        lines = [OddsLine(each.label, each.chance) for each in odds.by_modifier]
        _block(f"{title}: {odds.need} {chance}{'; by modifier:' if lines else basis}", lines)
        if odds.by_dice:
            _block(f"{title}, by dice added", [OddsLine(each.label, each.chance) for each in odds.by_dice])
    elif odds.before_modifiers and all(each.chance is None for each in odds.rows):
        _block(f"{title}: its odds depend on an amount that is always added", [])
    else:
        _block(title + (", after rerolls" if odds.after_rerolls else "") + basis, list(_rows(odds)))


def _rows(odds: "ChartOdds") -> Iterator[OddsLine]:
    from kit.read.prose_marks import REFERENCE

    for row, roll, chance, _, last in odds.rows:
        text = " ".join(REFERENCE.sub(lambda name: name[2] or name[1], row.text[:300]).split())
        note = text if len(text) <= _LABEL else f"{text[: _LABEL - 1]}…"
        if last is not None and odds.after_rerolls:
            yield OddsLine(roll, last, f"{note} ({chance} at first)")
        elif chance is not None:
            yield OddsLine(roll, chance, note if last is None else f"{note} ({last} to end on it)")


def _inner_rolls(scenario: "Scenario") -> None:
    from kit.odds.charts import chart_odds

    for chart in scenario.charts:
        for row in chart.outcomes:
            if row.own_chart:
                _chart(f"{chart.name}, {row.name or 'its result'}", chart_odds(row.own_chart, scenario))


def _over_tries(scenario: "Scenario") -> None:
    from kit.odds.tries import by_try, growing, ordinary_pass

    for chart in scenario.charts:
        tries = list(range(1, chart.tries + 1))
        if (passes := ordinary_pass(chart, scenario)) is not None:
            lines = [OddsLine(str(count), passes**count) for count in tries or [1]]
            _block(f"{chart.name}: an ordinary model fails no test, so many times in a row", lines)
        grows = "".join(f", with {each.amount} {each.condition}" for each in growing(chart, scenario))
        shown = tries if chart.need or not tries else some_tries(chart.tries, 6)
        alike: dict[tuple[Fraction, ...], list[str]] = {}
        for roll, running in zip(chart.rolls, by_try(chart, scenario, shown) if tries else (), strict=False):
            if running:
                alike.setdefault(tuple(running), []).append(roll)
        for same, rolls in alike.items():
            result = f"each of {'; '.join(rolls)}" if rolls[1:] else rolls[0]
            lines = list(map(OddsLine, map(str, shown), same))
            _block(f"{chart.name}: {result} at least once, by try{grows}", lines)


def _amounts(scenario: "Scenario") -> None:
    from kit.odds.amounts import rolled_amounts

    if amounts := list(rolled_amounts(scenario)):
        say(click.style("Rewards and counts (the usual range holds 9 rolls in 10)", bold=True))
        for name, dice, totals in amounts:
            say(harmless(f"  {name}: {dice}, {_average(totals)}, usually {written(*totals.usual)}"))
        say("")


def _profiles(scenario: "Scenario") -> None:
    from kit.odds import needs, test_odds

    called = (row.test for chart in scenario.charts for row in chart.outcomes if row.test)
    for test in filter(None, dict.fromkeys(test_odds(name, scenario) for name in dict.fromkeys(called))):
        _block(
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


def _block(heading: str, lines: Sequence[OddsLine], scale: Fraction = Fraction(1)) -> None:
    """`scale` is the chance that fills a bar."""
    cells = [(harmless(line.roll), _fraction(line.chance), percent(line.chance, 1)) for line in lines]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    text = [click.style(harmless(heading), bold=True)]
    bars = ["█" * (max(1, round(_BAR * line.chance / scale)) if line.chance else 0) for line in lines]
    longest = max(map(len, bars), default=0)
    for line, row, bar in zip(lines, cells, bars, strict=True):
        figures = "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        drawn = click.style(bar, fg="cyan") + " " * (longest - len(bar))
        text.append(f"  {figures}  {drawn}  {harmless(line.note)}".rstrip())
    say("\n".join(text) + "\n")
