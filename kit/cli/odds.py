"""`kit odds`."""

import os
import re
from pathlib import Path

import click

from kit import limits
from kit.cli import examples
from kit.cli.check import root_option
from kit.cli.odds_lines import OddsLine, average, exactly, print_block
from kit.cli.report import harmless, print_findings, say
from kit.dice.chances.table import RollTable, chances
from kit.dice.chances.totals import Totals, totals_of
from kit.dice.chances.tries import Growth, come_up
from kit.dice.notation import DIE_LETTERS, NamedDice, dice_phrase
from kit.dice.plain import Unreadable
from kit.dice.proof.ambiguity import ambiguity
from kit.dice.questions import OddsAnswer, answer, other_meaning
from kit.dice.rolls import OPEN, roll_phrase, written
from kit.findings import Code, InputError, Location, Source, refuse

_DICE = re.compile(
    rf"(?<![^\W\dxX])[{DIE_LETTERS}] ?([0-9%]|f\b)|[<>=≤≥]|^[0-9]+[dwt]|^[0-9]+ \w+ count ", re.IGNORECASE
)
_FILE = re.compile(r"\.(ya?ml|md\w*|markdown|html?|[ct]sv|txt)$|^[~.]*[/\\](?!r(oll)? )", re.IGNORECASE)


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
        from kit.cli.odds_of_files import report_files

        report_files(words, root)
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
        print_block(f"{found.asked}: {exactly(found.chance)}", [])
        totals = max(totals, table.totals, key=lambda each: len(each.ways))
        held = set(table.holds(totals.numbers)[0])
    elif found.dice.opposed:
        print_block(str(found.dice), _outcomes(found))
    lines = [
        OddsLine(_total(total, totals), totals.chance([total]), "*" * ((total in held) != found.negated))
        for total in totals.every
    ]
    title = f"{found.dice}, by margin" if found.dice.opposed else str(found.dice)
    print_block(
        title + ("" if totals.words else f", {average(totals)}"), lines, max(line.chance for line in lines)
    )


def _outcomes(found: OddsAnswer) -> list[OddsLine]:
    words = ("win", "tie", "lose")
    return list(map(OddsLine, words, chances(RollTable(found.dice, tuple(map(roll_phrase, words))))))


def _total(total: int | str, totals: Totals) -> str:
    if totals.endless and total == totals.numbers[-1 if totals.endless > 0 else 0]:
        return written(int(total), OPEN) if totals.endless > 0 else written(-OPEN, int(total))
    return str(total)


def _tries(found: OddsAnswer, tries: int, growth: Growth) -> None:
    if not found.table:
        target = "win" if found.dice.opposed else totals_of(found.dice).every[-1]
        raise click.UsageError(f'--tries needs a result to wait for, as in "{found.dice} = {target}".')
    counts = range(1, tries + 1)
    running = come_up(lambda before: found.chance_with(growth.after(before)), counts)
    notes = [f"at {growth.after(before):+}" if growth.step else "" for before in range(tries)]
    print_block(
        f"{found.asked}, at least once by try {tries}: {exactly(running[-1])}",
        list(map(OddsLine, map(str, counts), running, notes)),
    )
