"""Laying one tree over another, name by name: variants, `like` and `extends`."""

import re
from collections import defaultdict, deque

from kit.findings import Finding, InputError
from kit.model.keys.entry import Entry
from kit.model.keys.key_types import KeyType, key_types
from kit.model.keys.values import ROLLS, by_name, list_items, notes
from kit.names import fold, keyword
from kit.read.suggestions import unknown_name
from kit.read.tree import Map, Node, Seq, Text, entries

_DASH = re.compile(" ?[-‐‑‒–—−] ?")


def overlay(base: Node, over: Node, model: type[Entry] | None = None) -> Node:
    """Mappings merge, and anything else replaces. The value `remove` takes a name away.

    Given the `model` of both, a short form counts as the key that it is short for.
    """
    layer = Overlay()
    merged = layer.lay(base, over, model)
    if layer.missed:
        raise InputError(*layer.missed)
    return merged


class Overlay:
    """`missed` has a finding for each `remove` that found nothing to take away."""

    def __init__(self) -> None:
        self.missed: list[Finding] = []
        self._passing_on = False

    def lay(self, base: Node, over: Node, model: type[Entry] | None) -> Node:
        if not base or not over:
            return over or base
        if model:
            base, over = _long(base, over, model), _long(over, base, model)
        if not (isinstance(base, Map) and isinstance(over, Map)):
            return over
        if model and over.get("text"):
            base = base.without("card")  # it shortened the old text
        # A creature that is `like` another is an overlay itself, and will need its `remove`s.
        before = self._passing_on
        self._passing_on |= bool(model and base.get("like"))
        merged = self._merge(base, over, model, named=False)
        self._passing_on = before
        return merged

    def _merge(self, base: Map, over: Map, model: type[Entry] | None, named: bool) -> Map:
        merged: list[tuple[Text, Node] | None] = list(base.pairs)
        places: dict[str, deque[int]] = defaultdict(deque)  # a checklist may repeat a roll
        for number, (name, _) in enumerate(base.pairs):
            places[_same(name)].append(number)
        for name, value in over.pairs:
            removes = isinstance(value, Text) and len(value) == len("remove") and fold(value) == "remove"
            if not places[_same(name)]:
                if removes and not self._passing_on:
                    self._miss(name, base)
                elif model and not named and _is_section(name, value, model):
                    assert isinstance(value, Map)
                    merged.append((name, self._merge(Map.of([], value), value, None, named=True)))
                else:
                    merged.append((name, value))
                continue
            number = places[_same(name)].popleft()
            old = base.items[2 * number + 1]
            if removes:
                merged[number] = (name, value) if self._passing_on else None
                continue
            if model and not named:
                value = self._keyword(
                    keyword(name), old, value, key_types(model).get(keyword(name), KeyType())
                )
            else:
                value = self.lay(old, value, model)
            merged[number] = base.items[2 * number], value  # type: ignore[assignment]
        return Map.of([pair for pair in merged if pair], base)

    def _keyword(self, word: str, base: Node, over: Node, shape: KeyType) -> Node:
        if not (shape.many and shape.model and base and over):
            return self.lay(base, over, shape.model or shape.long_form)
        if by_name in shape.readers:
            base, over = Map.of(entries(base), base), Map.of(entries(over), over)
        if isinstance(over, Map) and list_items not in shape.readers:
            if isinstance(base, Map):
                return self._merge(base, over, shape.model, named=True)
            if notes in shape.readers and word not in ROLLS:
                added = self._merge(Map.of([], base), over, None, named=True).pairs
                items = [*list_items(base), *(Map.of([pair], pair[0]) for pair in added)]
                return Seq(items, base)
        return over

    def _miss(self, name: Text, base: Map) -> None:
        known = [each for each, _ in base.pairs]
        self.missed.append(unknown_name(name, f'There is no "{name}" to remove', known, "Delete this line."))


def long_form(node: Node, model: type[Entry]) -> Map:
    if isinstance(node, Map):
        return node
    return Map.of([(Text.placed(keyword(model.short), node.at), node)] if node and model.short else [], node)


def _long(node: Node, other: Node, model: type[Entry]) -> Node:
    if model.short and isinstance(other, Map) and all(keyword(k) in model.keywords() for k, _ in other.pairs):
        return long_form(node, model)
    return node


def _is_section(word: Text, value: Node, model: type[Entry]) -> bool:
    """Things under their names, where `remove` is never text. In a chart's row it may be."""
    shape = key_types(model).get(keyword(word), KeyType())
    return (
        isinstance(value, Map)
        and not {by_name, notes}.isdisjoint(shape.readers)
        and keyword(word) not in ROLLS
    )


def _same(name: Text) -> str:
    # A dash in a roll is no word break.
    return keyword(name) if name[:1].isalpha() else _DASH.sub("-", fold(name))
