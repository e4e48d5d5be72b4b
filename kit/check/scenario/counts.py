"""Counts that follow a side name one of the scenario's."""

from collections.abc import Iterator

from kit.findings import Code, Finding
from kit.model.counts import Amount
from kit.model.references import all_entries
from kit.model.scenario import Scenario
from kit.names import fold
from kit.read.suggestions import unknown_name
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped


def check_counts(scenario: Scenario) -> Iterator[Finding]:
    sides = {fold(side.name): side.name for side in scenario.sides}
    values = (value for entry in scenario.derived(all_entries) for value in vars(entry).values())
    for name in (value.per for value in values if type(value) is Amount):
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
