"""`kit check`."""

import json
from collections.abc import Sequence
from contextlib import closing
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kit.cli import examples
from kit.cli.progress import progress
from kit.cli.report import as_data, count_noun, print_findings, say, tally
from kit.findings import Code, Finding, in_order

if TYPE_CHECKING:
    from kit.check.any_file import Checked, Listing
    from kit.odds.charts import Modified
    from kit.resolve.input_files import Inputs

root_option = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A wider folder from which files may take packs, themes and pictures.",
)


def check_all(names: Sequence[str], root: Path | None) -> "list[Checked]":
    return _check_paths(_inputs(names).paths, root)


def _inputs(names: Sequence[str]) -> "Inputs":
    from kit.read.files import YAML
    from kit.resolve.input_files import NoSuchPath, find_inputs
    from kit.tables.formats import SUFFIXES

    try:
        return find_inputs(names, (*YAML, *SUFFIXES))
    except NoSuchPath as error:
        raise click.UsageError(str(error)) from None


def _check_paths(paths: Sequence[Path], root: Path | None) -> "list[Checked]":
    from kit.check.any_file import check_path
    from kit.parallel import map_in_parallel

    checked: list[Checked] = []
    with progress() as show, closing(map_in_parallel(partial(check_path, root=root), paths)) as results:
        for path in paths:
            show(f"checking {path.name}", len(checked), len(paths))
            checked.append(next(results))
    return checked


@click.command(
    epilog=examples(
        "kit check crypt.yaml  # prove one scenario",
        "kit check rules/  # every scenario, and every dice table, in a folder",
        "kit check --strict --format json crypt.yaml  # for a script",
    )
)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--format", "form", type=click.Choice(["text", "json"], case_sensitive=False), default="text",
              help="Findings for people, or for programs.")  # fmt: skip
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@root_option
def check(paths: tuple[str, ...], form: str, strict: bool, root: Path | None) -> None:
    """Prove scenarios, and the dice tables in Markdown, HTML and CSV files.

    A PATH is a file, a folder or a bundled scenario's name. With none, the bundled scenarios are checked.
    """
    inputs = _inputs(paths)
    checked = _check_paths(inputs.paths, root)
    findings = in_order(finding for each in checked for finding in each.findings)
    if form == "json":
        charts = [_chart(listing) for each in checked for listing in each.listings()]
        say(json.dumps({"findings": [as_data(finding) for finding in findings], "charts": charts}))
    else:
        print_findings(findings)
        if inputs.foreign:
            say(
                f"Passed over {count_noun(len(inputs.foreign), 'YAML file')} that other programs seem to own."
            )
        say(_summary(checked, findings))
    failing = ("error", "warning") if strict else ("error",)
    if any(finding.severity in failing for finding in findings):
        raise SystemExit(1)


def _summary(checked: "Sequence[Checked]", findings: Sequence[Finding]) -> str:
    files = count_noun(len(checked), "file")
    charts = count_noun(sum(each.charts for each in checked), "chart")
    summary = f"Checked {files}, {charts}: {tally(findings)}."
    if unproved := sum(finding.code == Code.UNPROVED for finding in findings):
        summary += (
            f" {count_noun(unproved, 'possible dice table')} {'was' if unproved == 1 else 'were'} not proved."
        )
    return summary


def _chart(listing: "Listing") -> dict[str, Any]:
    from kit.dice.plain import normalise

    odds = listing.odds
    rows = [
        {"roll": normalise(roll), "chance": _fraction(each.chance)}
        | ({} if each.resolved is None else {"resolved": str(each.resolved)})
        for roll, each in zip(listing.rolls, odds.rows, strict=True)
    ]
    chart: dict[str, Any] = {
        "file": str(listing.at.source.path),
        "line": listing.at.line,
        "name": listing.name,
    }
    chart |= {"dice": odds.dice.replace("−", "-").replace("×", "x")}
    if odds.situations:
        rows = [
            {"situation": each.situation, "roll": normalise(each.need), "chance": _fraction(each.chance)}
            for each in odds.situations
        ]
    elif odds.need:
        rows = [{"roll": normalise(odds.need), "chance": _fraction(odds.chance)}]
        chart["by_modifier"] = _modified(odds.by_modifier)
    if odds.by_dice:
        chart["by_dice"] = _modified(odds.by_dice)
    return chart | {"rows": rows}


def _modified(chances: "Sequence[Modified]") -> list[dict[str, object]]:
    return [{"modifier": each.modifier, "chance": str(each.chance)} for each in chances]


def _fraction(chance: Fraction | None) -> str | None:
    return None if chance is None else str(chance)
