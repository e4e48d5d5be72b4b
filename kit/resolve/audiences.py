"""Taking out of a scenario's tree what an audience may not know, before any piece is composed."""

from collections.abc import Iterable

from kit.model.keys.entry import Entry
from kit.model.references import all_entries
from kit.model.scenario import Scenario
from kit.model.secrets import REFEREE, Concealable, Secret
from kit.names import FileNames, fold, slug
from kit.read.tree import Map, Node, Seq, Text

# Copies of a value, such as `like` makes, have the same key.
PlaceKey = tuple[object, int, int, str]


def secrets_of(scenario: Scenario) -> list[tuple[Concealable, Secret]]:
    """Each entry that is secret, by its own key or by a namesake's. The pack's entries are among them."""
    entries = [*scenario.derived(all_entries), *all_entries(scenario.pack)]
    concealable = [entry for entry in entries if isinstance(entry, Concealable)]
    if not any(each.secret for each in concealable):
        return []
    shared = {
        fold(each.name): each.secret
        for each in concealable
        if each.secret and each.name and each.shares_secret
    }
    return [
        (each, secret)
        for each in concealable
        if (secret := each.secret or (shared.get(fold(each.name)) if each.shares_secret else None))
    ]


def hidden_from(audience: str, scenario: Scenario) -> list[Concealable]:
    return [entry for entry, secret in scenario.derived(secrets_of) if not secret.is_known_to(audience)]


def keepers_of(whole: Scenario) -> list[str]:
    """The audiences that know more than everyone does."""
    secrets = [secret for _, secret in whole.derived(secrets_of)]
    sides = [side.name for side in whole.sides if any(secret.is_known_to(side.name) for secret in secrets)]
    return [*sides, REFEREE] if secrets else []


def secret_files(audiences: Iterable[str]) -> list[tuple[str, str]]:
    """The name of each audience's file, with that audience."""
    names, different = FileNames(), {fold(audience): audience for audience in audiences}
    return [(f"secret/{names.new('', slug(each) or 'side')}", each) for each in different.values()]


def place_key(node: Node) -> PlaceKey:
    return node.source.path, node.line, node.column, node if isinstance(node, Text) else type(node).__name__


def without_entries(tree: Map, hidden: list[Concealable]) -> Map:
    return _Pruner({place_key(_handle(entry)) for entry in hidden}).mapping(tree)


def _handle(entry: Entry) -> Node:
    return entry.name or entry.node


class _Pruner:
    def __init__(self, unwanted: set[PlaceKey]) -> None:
        self.unwanted = unwanted
        self.lines = {line for _, line, _, _ in unwanted}

    def mapping(self, node: Map) -> Map:
        pairs = [(name, value) for name, value in node.pairs if self._stays(name) and self._stays(value)]
        kept = [(name, self._value(value)) for name, value in pairs]
        return Map([each for pair in kept for each in pair], node, node.flow)

    def _stays(self, node: Node) -> bool:
        return node.line not in self.lines or place_key(node) not in self.unwanted

    def _value(self, node: Node) -> Node:
        if isinstance(node, Map):
            return self.mapping(node)
        if isinstance(node, Seq):
            items = [(item, self._value(item)) for item in node.items if self._stays(item)]
            return Seq([kept for item, kept in items if not _is_emptied(item, kept)], node, node.flow)
        return self._names(node)

    def _names(self, text: Text) -> Node:
        """One line may list several entries, with commas between."""
        if self.lines.isdisjoint(range(text.line, text.end[0] + 1)):
            return text
        names = text.parts(",")
        kept: list[Node] = [name for name in names if self._stays(name)]
        return text if len(kept) == len(names) else Seq(kept, text)


def _is_emptied(before: Node, after: Node) -> bool:
    return isinstance(before, Map) and isinstance(after, Map) and bool(before.items) and not after.items
