"""From a scenario file to the model, for each of its variants and head counts."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kit.assets import bundled
from kit.findings import Finding, Refused
from kit.names import fold, keyword
from kit.scenario.borrow import Borrower
from kit.scenario.entry import validate
from kit.scenario.files import read_source
from kit.scenario.library import fetch, mapping
from kit.scenario.model import Scenario
from kit.scenario.overlay import overlay
from kit.scenario.settings import Settings
from kit.scenario.system import System
from kit.scenario.tree import BLANK, Map, Node, entries


class Edition(NamedTuple):
    """One way to play: a head count, and the variants that are on."""

    players: int
    variants: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScenarioFile:
    tree: Map
    pack_tree: Map
    root: Path
    plain: Scenario

    def head_counts(self) -> list[int]:
        ranges = [self.plain.players, *(variant.players or () for variant in self.plain.variants)]
        return sorted({count for counts in ranges for count in counts})

    def edition(self, players: int | None = None, variants: tuple[str, ...] = ()) -> Edition:
        """A head count switches its variants on, and a variant brings its head count."""
        asked = {fold(name) for name in variants}
        named = [each for each in self.plain.variants if fold(each.name) in asked]
        players = players or max(((each.players or self.plain.players)[0] for each in named), default=0)
        players = players or self.plain.players[0]
        on = [
            each
            for each in self.plain.variants
            if fold(each.name) in asked or players in (each.players or ())
        ]
        return Edition(players, tuple(each.name for each in on))

    def editions(self) -> list[Edition]:
        """Every head count, alone and with each variant that players choose for themselves."""
        options = [(), *((each.name,) for each in self.plain.variants if not each.players)]
        return [self.edition(count, option) for count in self.head_counts() for option in options]

    def scenario(self, edition: Edition) -> Scenario:
        if not edition.variants:
            return self.plain.model_copy(update={"edition": edition})
        tree: Node = self.tree
        for name, changes in entries(self.tree.get("variants")):
            if name in edition.variants and isinstance(changes, Map):
                tree = overlay(tree, changes.without("text", "variants", "system"))
        assert isinstance(tree, Map)
        scenario = _read(tree, self.pack_tree, self.plain.pack, self.root)
        return scenario.model_copy(update={"edition": edition})


def open_scenario(path: Path, root: Path | None = None) -> ScenarioFile:
    return from_tree(mapping(read_source(path)), root or path.parent)


def load(path: Path, root: Path | None = None) -> Scenario:
    """The scenario as it is played when nobody chooses otherwise."""
    file = open_scenario(path, root)
    return file.scenario(file.edition())


def from_tree(tree: Map, root: Path) -> ScenarioFile:
    system = tree.get("system")
    pack_tree = fetch(system, bundled("scenarios") / "systems", root) if system else Map.of([], tree)
    borrower = Borrower(pack_tree, pack_tree)
    pack = validate(System, borrower.filled(), root)
    if borrower.findings:
        raise Refused(*borrower.findings)
    return ScenarioFile(tree, pack_tree, root, _read(tree, pack_tree, pack, root))


def _read(tree: Map, pack_tree: Map, pack: System, root: Path) -> Scenario:
    borrower = Borrower(tree, pack_tree)
    filled = borrower.filled()
    pairs = [(key, _summaries(value) if keyword(key) == "variants" else value) for key, value in filled.pairs]
    findings: list[Finding] = borrower.findings
    try:
        scenario = validate(Scenario, Map.of(pairs, tree), root)
    except Refused as refused:
        raise Refused(*findings, *refused.findings) from None
    if findings:
        raise Refused(*findings)
    settings = scenario.print or validate(Settings, BLANK, root)
    return scenario.model_copy(update={"game": pack, "print": settings})


def _summaries(variants: Node) -> Node:
    """Each variant without the sections that it changes, which are read when it is switched on."""
    changes = set(Scenario.keywords()) - {"players", "variants", "system"}
    pairs = [
        (name, body.without(*changes) if isinstance(body, Map) else body) for name, body in entries(variants)
    ]
    return Map.of(pairs, variants)
