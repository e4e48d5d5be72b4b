"""What a scenario uses of its system pack, and so must print."""

from collections.abc import Iterable, Iterator

from kit.model.scenario import Scenario
from kit.model.things import Note, Thing
from kit.names import fold, keyword
from kit.read.prose_marks import REFERENCE
from kit.read.tree import Map, Node, Text


def _mentions(node: Node) -> Iterator[str]:
    if isinstance(node, Text):
        yield from (fold(found[1]) for found in REFERENCE.finditer(node)) if "[[" in node else ()
    elif isinstance(node, Map):
        for word, value in node.pairs:
            if isinstance(value, Text) and keyword(word) in ("roll", "odds", "from"):
                yield fold(value)
            yield from _mentions(value)
    else:
        if node.flow and (typed := REFERENCE.match(node.at.quoted, node.column)):
            yield fold(typed[1])
        for item in node.items:
            yield from _mentions(item)


def pack_things_used(scenario: Scenario, also: Iterable[str] = ()) -> list[Thing]:
    """The pack's things that the scenario refers to without holding them, and those that they refer to."""
    pack = scenario.pack_things
    found: dict[str, Thing] = {}
    waiting = [*_mentions(scenario.node), *also] if pack else []
    for name in waiting:
        if name in pack and name not in found and not _has_own(scenario, name):
            found[name] = pack[name]
            waiting += _mentions(pack[name].node)
    return [found[name] for name in sorted(found)]


def _has_own(scenario: Scenario, name: str) -> bool:
    """A token or a feature of that name does not say what the thing is."""
    return (
        next(entry for entry in scenario.by_name[name] if isinstance(entry, Note))
        is not scenario.pack_things[name]
    )


def glossary(scenario: Scenario, also: Iterable[str]) -> list[Thing]:
    """Those, and the pack's rules that the scenario takes as they stand."""
    rules = [
        *scenario.rules,
        *(rule for owner in (*scenario.creatures, *scenario.items) for rule in owner.rules),
    ]
    pack = scenario.pack_things
    taken = [term for rule in rules if (term := pack.get(fold(rule.name))) and term.text == rule.text]
    return [*pack_things_used(scenario, also), *taken]
