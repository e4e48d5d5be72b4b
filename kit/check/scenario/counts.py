"""Counts that follow a side name one of the scenario's."""

from collections.abc import Iterator
from functools import cache

from kit.findings import Code, Finding
from kit.model.keys.counts import Amount
from kit.model.keys.entry import Entry
from kit.model.keys.key_types import key_types
from kit.model.references import all_entries
from kit.model.scenario import Scenario
from kit.names import fold
from kit.read.suggestions import unknown_name
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped


def check_counts(scenario: Scenario) -> Iterator[Finding]:
    sides = {fold(side.name): side.name for side in scenario.sides}
    entries = scenario.derived(all_entries)
    amounts = [getattr(entry, field) for entry in entries for field in _count_fields(type(entry))]
    for name in (amount.per for amount in amounts if amount):
        if isinstance(name, Text) and fold(name) not in sides:
            message = f'There is no side "{name}" to count by'
            if sides:
                yield unknown_name(
                    name,
                    message,
                    sides.values(),
                    f"Write player, side, or one of: {', '.join(sides.values())}.",
                )
            else:
                hint = "List it under `sides`, or count by players:"
                yield Finding(name.at, Code.SCHEMA, message, hint).showing(retyped(name, "player"))


@cache
def _count_fields(model: type[Entry]) -> list[str]:
    return [model.keywords()[word] for word, held in key_types(model).items() if Amount in held.types]
