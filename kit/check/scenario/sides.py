"""Sides: each that is named exists, and one name has one secret."""

from collections.abc import Iterator

from kit.findings import Code, Finding
from kit.model.references import all_entries
from kit.model.scenario import Scenario
from kit.model.secrets import REFEREE, Concealable
from kit.names import fold
from kit.read.suggestions import unknown_name
from kit.read.tree import Text


def check_sides(scenario: Scenario) -> Iterator[Finding]:
    known = {fold(side.name): side.name for side in scenario.sides}
    entries = [entry for entry in scenario.derived(all_entries) if isinstance(entry, Concealable)]
    named: list[Text] = [side for entry in entries if entry.secret for side in entry.secret.sides]
    # With no list of sides, `side` is only a label.
    named += [side for entry in entries if known and (side := getattr(entry, "side", None))]
    for name in named:
        if fold(name) not in known:
            hint = (
                f"Write one of: {', '.join(known.values())}."
                if known
                else f"Add a line such as `sides: [{name}, Others]`."
            )
            yield unknown_name(name, f'There is no side "{name}"', known.values(), hint)
    if REFEREE in known:
        hint = "Give the side another name. The referee is always there, and knows every secret."
        yield Finding(known[REFEREE].at, Code.SCHEMA, "The referee is not a side", hint)
    yield from _disagreements(entries)


def _disagreements(entries: list[Concealable]) -> Iterator[Finding]:
    first: dict[str, Concealable] = {}
    for entry in entries:
        if entry.name and entry.shares_secret and entry.typed("secret"):
            earlier = first.setdefault(fold(entry.name), entry)
            if _keepers(earlier) != _keepers(entry):
                message = f'"{entry.name}" has another `secret` on line {earlier.place("secret").line}'
                hint = "Everything of one name shares its secret. Give it once, or rename one of them."
                yield Finding(entry.place("secret"), Code.SCHEMA, message, hint)


def _keepers(entry: Concealable) -> frozenset[str] | None:
    return entry.secret.keepers if entry.secret else None
