"""From a scenario file to the model, for each of its variants and head counts."""

from dataclasses import dataclass, field
from pathlib import Path

from kit import limits
from kit.assets import bundled
from kit.findings import Code, Finding, InputError, in_order, refuse
from kit.model.keys.entry import validate
from kit.model.keys.values import is_open_ended, read_line
from kit.model.scenario import Edition, Scenario, ScenarioSettings
from kit.model.secrets import EVERYONE, REFEREE
from kit.model.system import System
from kit.names import fold, keyword
from kit.read.files import read_source
from kit.read.tree import BLANK, Map, Node, entries
from kit.resolve.audiences import hidden_from, without_entries
from kit.resolve.card_files import with_card_files
from kit.resolve.inheritance import Inheritance
from kit.resolve.layouts import with_whole_layouts
from kit.resolve.library import fetch, mapping
from kit.resolve.overlay import Overlay, long_form

SYSTEMS = bundled("scenarios") / "systems"
# What a variant may not change. Its other keys are the scenario's.
FIXED = ("format", "system", "variants")


@dataclass(frozen=True)
class ScenarioFile:
    tree: Map
    pack_tree: Map
    root: Path
    plain: Scenario
    _varied: dict[tuple[str, ...], Scenario] = field(default_factory=dict, repr=False)
    _resolved: dict[tuple[Edition, str], Scenario] = field(default_factory=dict, repr=False)

    def head_counts(self) -> list[int]:
        ranges = [self.plain.players, *(variant.players or () for variant in self.plain.variants)]
        return sorted({count for counts in ranges for count in counts})

    def edition(self, players: int | None = None, variants: tuple[str, ...] = ()) -> Edition:
        """A head count switches its variants on, and a variant brings its head count."""
        asked = {fold(name) for name in variants}
        named = [each for each in self.plain.variants if fold(each.name) in asked]
        players = players or max((each.players[0] for each in named if each.players), default=0)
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

    def scenario(self, edition: Edition, audience: str = EVERYONE) -> Scenario:
        """One edition, with only the secrets that this audience knows."""
        if (edition, audience) not in self._resolved:
            whole = self._whole(edition) if audience == REFEREE else self.scenario(edition, REFEREE)
            self._resolved[edition, audience] = _for_audience(whole, audience, self.root)
        return self._resolved[edition, audience]

    def _whole(self, edition: Edition) -> Scenario:
        if edition.variants and edition.variants not in self._varied:
            self._varied[edition.variants] = self._vary(edition.variants)
        return self._varied.get(edition.variants, self.plain).for_edition(edition)

    def _vary(self, names: tuple[str, ...]) -> Scenario:
        plain = Inheritance(self.tree, self.pack_tree).with_pack_entries()
        tree: Node = plain
        findings: list[Finding] = []
        for name, body in entries(self.tree.get("variants")):
            if name in names and isinstance(body, Map):
                changes, together, alone = body.without("text", "players"), Overlay(), Overlay()
                tree = together.lay(tree, changes, Scenario)
                if together.missed:  # it is no fault if an earlier variant removed it first
                    alone.lay(plain, changes, Scenario)
                    places = {each.at for each in together.missed}
                    findings += [each for each in alone.missed if each.at in places]
        return _read(long_form(tree, Scenario), self.pack_tree, self.plain.pack, self.root, findings)


def _for_audience(whole: Scenario, audience: str, root: Path) -> Scenario:
    if not (hidden := hidden_from(audience, whole)):
        return whole.model_copy(update={"audience": audience})
    pack = validate(System, without_entries(whole.pack.tree, hidden), root)
    scenario = validate(Scenario, without_entries(whole.tree, hidden), root)
    settled = {name: getattr(whole, name) for name in ("players", "print", "variants", "edition")}
    return scenario.model_copy(update={**settled, "pack": pack, "audience": audience})


def open_scenario(path: Path, root: Path | None = None) -> ScenarioFile:
    return from_tree(mapping(read_source(path)), root or path.parent)


def load(path: Path, root: Path | None = None) -> Scenario:
    """The scenario as it is played when nobody chooses otherwise."""
    file = open_scenario(path, root)
    return file.scenario(file.edition())


def from_tree(tree: Map, root: Path) -> ScenarioFile:
    tree = with_card_files(tree, root)
    pack_tree, findings = Map.of([], tree), []
    try:
        if system := tree.get("system"):
            pack_tree = fetch(system, SYSTEMS, root, System)
    except InputError as refused:
        # With no pack, every name that the scenario takes from it would be reported too.
        try:
            _read(tree, pack_tree, validate(System, BLANK, root), root, [])
        except InputError as own:
            (inheritance := Inheritance(tree, pack_tree)).in_full()
            findings = [*set(own.findings) - set(inheritance.findings)]
        raise InputError(*in_order([*refused.findings, *findings])) from None
    try:
        pack = read_pack(pack_tree, root)
    except InputError as refused:
        pack, findings = validate(System, BLANK, root), refused.findings
    return ScenarioFile(tree, pack_tree, root, _read(tree, pack_tree, pack, root, findings))


def read_pack(tree: Map, root: Path) -> System:
    inheritance = Inheritance(tree, Map.of([], tree))
    return validate(System, inheritance.in_full(), root, inheritance.findings)


def _read(tree: Map, pack_tree: Map, pack: System, root: Path, findings: list[Finding]) -> Scenario:
    inheritance = Inheritance(tree, pack_tree)
    filled, missed = with_whole_layouts(inheritance.in_full())
    pairs = [(key, _summaries(value) if keyword(key) == "variants" else value) for key, value in filled.pairs]
    try:
        scenario = validate(Scenario, Map.of(pairs, tree), root, [*findings, *inheritance.findings, *missed])
    except InputError as refused:
        raise InputError(*in_order(refused.findings)) from None
    seats = sum(side.players or 1 for side in scenario.sides)
    players = range(seats, seats + 1) if seats and not scenario.typed("players") else scenario.players
    # "3+" goes as far as the scenario does.
    most = players.stop
    variants = tuple(
        each.model_copy(update={"players": range(each.players.start, most)})
        if each.players and each.players.start < most and is_open_ended(read_line(each.typed("players")))
        else each
        for each in scenario.variants
    )
    settings = scenario.print or validate(ScenarioSettings, BLANK, root)
    known = {"pack": pack, "print": settings, "variants": variants, "players": players}
    return scenario.model_copy(update=known)


def _summaries(variants: Node) -> Node:
    """Each variant without the sections that it changes, which are read when it is switched on."""
    changes, named = set(Scenario.keywords()) - {"players", *FIXED}, entries(variants)
    if len(named) > limits.VARIANTS:
        message = f"There are more than {limits.VARIANTS} variants"
        refuse(named[limits.VARIANTS][0].at, Code.LIMIT, message, "Make two scenarios of it.")
    return Map.of(
        [(n, body.without(*changes) if isinstance(body, Map) else body) for n, body in named], variants
    )
