"""Scenario in, findings out."""

from collections.abc import Callable, Iterable

from kit.check.prose_layout import check_prose_layout
from kit.check.scenario.behaviour import check_behaviours
from kit.check.scenario.board import check_board
from kit.check.scenario.chains import check_chains
from kit.check.scenario.charts import check_charts
from kit.check.scenario.complete import check_complete
from kit.check.scenario.counts import check_counts
from kit.check.scenario.decks import check_decks
from kit.check.scenario.encodings import check_encodings
from kit.check.scenario.names import check_names
from kit.check.scenario.prose import check_prose_dice
from kit.check.scenario.sides import check_sides
from kit.check.scenario.tracks import check_tracks
from kit.check.scenario.words import check_words
from kit.check.secrets import find_leaks
from kit.findings import Finding, InputError, has_errors, in_order
from kit.model.scenario import Edition, Scenario
from kit.model.secrets import REFEREE
from kit.resolve.editions import saved_edition
from kit.resolve.scenario_file import ScenarioFile

CHECKS: list[Callable[[Scenario], Iterable[Finding]]] = [
    check_charts,
    check_chains,
    check_decks,
    check_names,
    check_prose_dice,
    check_board,
    check_complete,
    check_behaviours,
    check_tracks,
    check_sides,
    check_counts,
    check_words,
    check_encodings,
]


def check_scenario(scenario: Scenario) -> list[Finding]:
    return in_order(finding for check in CHECKS for finding in check(scenario))


def check_file(file: ScenarioFile) -> list[Finding]:
    """Prove every edition. A finding that the plain scenario does not have says where it arises."""
    plain, *others = dict.fromkeys([file.edition(), *file.editions()])
    found = {_same(finding): finding for finding in _check_edition(file, plain)}
    elsewhere: dict[tuple[object, ...], tuple[Finding, list[Edition]]] = {}
    for edition in others:
        for finding in _check_edition(file, edition):
            if _same(finding) not in found:
                elsewhere.setdefault(_same(finding), (finding, []))[1].append(edition)
    marked = [
        finding._replace(message=f"{finding.message} ({_where(editions, plain)})")
        for finding, editions in elsewhere.values()
    ]
    for tree in (file.tree, file.pack_tree):
        marked += check_prose_layout(tree, file.root)
    try:
        saved_edition(file)
    except InputError as error:
        marked += error.findings
    return in_order([*found.values(), *marked])


def check_combination(file: ScenarioFile, edition: Edition) -> list[Finding]:
    """What variants that are switched on together add to the findings of `check_file`."""
    if edition in file.editions():
        return []
    alone = {_same(finding) for each in file.editions() for finding in _check_edition(file, each)}
    together = " and ".join(f'"{name}"' for name in edition.variants)
    return [
        finding._replace(message=f"{finding.message} (with the variants {together} together)")
        for finding in _check_edition(file, edition)
        if _same(finding) not in alone
    ]


def _check_edition(file: ScenarioFile, edition: Edition) -> list[Finding]:
    try:
        findings = check_scenario(file.scenario(edition, REFEREE))
        return findings if has_errors(findings) else findings + find_leaks(file, edition, check_scenario)
    except InputError as refused:
        return refused.findings


def _same(finding: Finding) -> tuple[object, ...]:
    return finding.at.source.path, finding.at.line, finding.at.column, finding.code, finding.message


def _where(editions: list[Edition], plain: Edition) -> str:
    """The variants that these editions share, and their head counts unless the plain one is there."""
    shared = set.intersection(*(set(edition.variants) for edition in editions)) - set(plain.variants)
    always = [name for name in editions[0].variants if name in shared]
    counts = sorted({edition.players for edition in editions})
    if plain.players in counts and not always:
        always = list(dict.fromkeys(name for edition in editions for name in edition.variants))
    variants = [f'in the variant "{name}"' for name in always]
    players = [] if plain.players in counts else [f"with {' or '.join(map(str, counts))} players"]
    return ", ".join(variants + players)
