"""Checking any file that `kit check` and `kit odds` take."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kit.check import check_file, check_scenario
from kit.check.booklet import check_booklet
from kit.check.remaining import with_remaining
from kit.check.tables import TableOdds, check_tables
from kit.check.theme import check_own_theme, check_theme
from kit.dice.rolls import shown
from kit.findings import Finding, InputError, Location, Source, in_order
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.model.secrets import REFEREE
from kit.odds.charts import ChartOdds, RowOdds, chart_odds
from kit.read.files import doubtful_encodings, read_source
from kit.read.tree import Map, Text
from kit.resolve.booklet_file import open_booklet
from kit.resolve.input_files import file_kind
from kit.resolve.library import mapping
from kit.resolve.scenario_file import from_tree
from kit.resolve.theme_file import load_theme
from kit.tables.formats import SUFFIXES


class Listing(NamedTuple):
    """A chart or a table, with its odds."""

    at: Location
    name: str
    odds: ChartOdds
    rolls: Sequence[str]  # as typed


class Checked(NamedTuple):
    findings: list[Finding]
    scenario: Scenario | None = None
    tables: tuple[Listing, ...] = ()

    @property
    def charts(self) -> int:
        return len(self.scenario.charts if self.scenario else self.tables)

    def listings(self) -> tuple[Listing, ...]:
        if scenario := self.scenario:
            return tuple(_listing(each, scenario) for each in scenario.charts)
        return self.tables


def _listing(chart: Chart, scenario: Scenario) -> Listing:
    odds = chart_odds(chart, scenario)
    return Listing(chart.at, chart.name, odds, [each.row.name for each in odds.rows])


def check_path(path: Path, root: Path | None = None) -> Checked:
    has_tables = path.suffix.lower() in SUFFIXES
    try:
        source = read_source(path)
        if has_tables:
            return _tables(source)
        return _yaml(file_kind(source.text), mapping(source), root or path.parent)
    except InputError as refused:
        return Checked(refused.findings if has_tables else with_remaining(refused, path, root))


def _yaml(kind: str, tree: Map, root: Path) -> Checked:
    if kind == "booklet":
        return Checked(in_order(check_booklet(open_booklet(tree, root))))
    if kind == "pack":
        return _pack(tree, root)
    if kind == "theme":
        return Checked([*check_theme(load_theme(tree, root)), *doubtful_encodings([tree.source])])
    file = from_tree(tree, root)
    scenario = file.scenario(file.edition(), REFEREE)
    return Checked(in_order([*check_file(file), *check_own_theme(scenario, root)]), scenario)


def _pack(tree: Map, root: Path) -> Checked:
    """It is read as the system of an empty scenario."""
    title, system = (Text.placed(word, tree.at) for word in ("title", "system"))
    file = from_tree(Map.of([(title, title), (system, tree)], tree), root)
    scenario = file.scenario(file.edition(), REFEREE)
    findings = [finding for finding in check_scenario(scenario) if finding.at != title.at]
    return Checked(findings, scenario.model_copy(update={"charts": scenario.pack.charts}))


def _tables(source: Source) -> Checked:
    findings, tables = check_tables(source)
    findings = in_order([*findings, *doubtful_encodings([source] if tables else [])])
    return Checked(findings, tables=tuple(map(_table_listing, tables)))


def _table_listing(table: TableOdds) -> Listing:
    no_text = Row.model_construct()
    rows = tuple(RowOdds(no_text, shown(roll), chance) for roll, chance in table.rows)
    return Listing(table.at, table.name, ChartOdds(table.dice, rows, ()), [roll for roll, _ in table.rows])
