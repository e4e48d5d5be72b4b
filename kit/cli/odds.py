"""`kit odds`."""

import os
import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from kit.cli import examples
from kit.cli.check import check_all, root_option
from kit.cli.report import harmless, print_findings, say
from kit.dice.ambiguity import ambiguity
from kit.dice.notation import NamedDice
from kit.dice.percent import percent
from kit.dice.plain import Unreadable
from kit.dice.questions import answer
from kit.findings import InputError, Location, Source, has_errors

if TYPE_CHECKING:
    from kit.check.any_file import Listing
    from kit.model.scenario import Scenario

_BAR = 30
_LABEL = 44
_DICE = re.compile(r"(?<![^\W\dxX])[dDwW] ?([0-9%]|[fF]\b)|[<>=≤≥]|^[0-9]+[dD]")


class OddsLine(NamedTuple):
    roll: str
    chance: Fraction
    note: str = ""


@click.command(
    epilog=examples(
        'kit odds "2D6+3"  # the chance of each total',
        'kit odds "2D6 >= 9"  # the chance of meeting a target',
        'kit odds "3D6 keep highest 2 > 2D6"  # one roll against another',
        "kit odds crypt.yaml  # every chart of a scenario, or of a Markdown or CSV file",
    )
)
@click.argument("words", nargs=-1, required=True, metavar="DICE|PATH")
@click.option("--system", metavar="PACK", help="A system pack's name or file, for its named dice.")
@root_option
def odds(words: tuple[str, ...], system: str | None, root: Path | None) -> None:
    """Print exact odds, as fractions, percentages and bars."""
    question = " ".join(words)
    is_path = any(map(os.path.exists, words)) or re.search(r"\.[a-zA-Z]+$", question)
    if not is_path and (system or _DICE.search(question)):
        _dice(question, system, root)
    else:
        _files(words, root)


def _named_dice(system: str, at: Location, root: Path) -> NamedDice:
    from kit.read.tree import Map, Text
    from kit.resolve.scenario_file import from_tree

    title, word, pack = (Text.placed(each, at) for each in ("title", "system", system))
    return from_tree(Map.of([(title, title), (word, pack)], title), root).plain.pack.named_dice


def _dice(question: str, system: str | None, root: Path | None) -> None:
    at = Location(Source(Path("dice"), question), width=len(question))
    try:
        found = answer(question, _named_dice(system, at, root or Path()) if system else ())
    except Unreadable as error:
        raise InputError(error.finding(at)) from None
    if found.dice.otherwise:
        print_findings([ambiguity(question, found.dice, at)], err=True)
    totals = found.totals
    lines = [
        OddsLine(str(total), totals.chance([total]), "*" if total in found.held else "")
        for total in totals.every
    ]
    if found.asked:
        _block(f"{found.asked}: {found.chance} ({percent(found.chance, 1)})", [])
    average = "" if totals.words else f", average {round(float(totals.mean), 2):.15g}"
    _block(f"{found.dice}{average}", lines, scale=max(line.chance for line in lines))


def _files(names: Sequence[str], root: Path | None) -> None:
    checked = check_all(names, root)
    for each in checked:
        for listing in each.listings():
            _chart(listing)
        if each.scenario:
            _profiles(each.scenario)
    findings = [finding for each in checked for finding in each.findings if finding.severity != "note"]
    if not findings and not any(each.charts for each in checked):
        say("There are no charts here.")
    print_findings(findings, err=True)
    if has_errors(findings):
        raise SystemExit(1)


def _chart(listing: "Listing") -> None:
    from kit.read.prose_marks import REFERENCE

    odds = listing.odds
    title = f"{listing.name or f'Line {listing.at.line}'} ({odds.dice or 'no dice'})"
    if odds.chance is not None:
        lines = [OddsLine(each.label, each.chance) for each in odds.by_modifier]
        heading = f"{title}: {odds.need} is {odds.chance} ({percent(odds.chance, 1)})"
        _block(heading + ("; by modifier:" if lines else ""), lines)
        return
    lines = []
    for each in odds.rows:
        text = " ".join(REFERENCE.sub(lambda name: name[2] or name[1], each.row.text[:300]).split())
        note = text if len(text) <= _LABEL else f"{text[: _LABEL - 1]}…"
        if each.chance is not None and each.resolved is None:
            lines.append(OddsLine(each.roll, each.chance, note))
        elif each.resolved is not None:
            lines.append(OddsLine(each.roll, each.resolved, f"{note} ({each.chance} at first)"))
    rerolled = any(each.resolved is not None for each in odds.rows)
    _block(
        title + (", after rerolls" if rerolled else "") + (", before modifiers" if odds.modifiers else ""),
        lines,
    )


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
    cells = [(harmless(line.roll), str(line.chance), percent(line.chance, 1)) for line in lines]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    text = [click.style(harmless(heading), bold=True)]
    bars = ["█" * (max(1, round(_BAR * line.chance / scale)) if line.chance else 0) for line in lines]
    longest = max(map(len, bars), default=0)
    for line, row, bar in zip(lines, cells, bars, strict=True):
        figures = "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        drawn = click.style(bar, fg="cyan") + " " * (longest - len(bar))
        text.append(f"  {figures}  {drawn}  {harmless(line.note)}".rstrip())
    say("\n".join(text) + "\n")
