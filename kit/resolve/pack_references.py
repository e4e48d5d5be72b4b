"""What a scenario uses of its system pack, and so must print."""

from collections.abc import Iterable

from kit.model.references import references
from kit.model.scenario import Scenario
from kit.model.things import Note, Thing
from kit.names import fold


def pack_things_used(scenario: Scenario, also: Iterable[str] = ()) -> list[Thing]:
    """The pack's things that the scenario refers to without holding them, and those that they refer to."""
    pack = scenario.pack_things
    found: dict[str, Thing] = {}
    waiting = [*(fold(each.name) for each in scenario.derived(references)), *also] if pack else []
    for name in waiting:
        if name in pack and name not in found and not _has_own(scenario, name):
            found[name] = pack[name]
            waiting += [fold(each.name) for each in references(pack[name])]
    return [found[name] for name in sorted(found)]


def _has_own(scenario: Scenario, name: str) -> bool:
    """A token or a feature of that name does not say what the thing is."""
    return (
        next(entry for entry in scenario.by_name[name] if isinstance(entry, Note))
        is not scenario.pack_things[name]
    )


def glossary(scenario: Scenario, also: Iterable[str]) -> list[Thing]:
    """Those, and the pack's rules that the scenario takes as they stand."""
    rules = [*scenario.rules, *scenario.own_rules]
    pack = scenario.pack_things
    taken = [term for rule in rules if (term := pack.get(fold(rule.name))) and term.text == rule.text]
    return [*pack_things_used(scenario, also), *taken]
