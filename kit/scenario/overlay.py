"""Laying one tree over another, name by name: variants, `like`, `extends` and the command line."""

from kit.names import fold, keyword
from kit.scenario.tree import Map, Node, Text


def overlay(base: Node, over: Node) -> Node:
    """Mappings merge, and anything else replaces. The value `remove` takes a name away."""
    if isinstance(base, Map) and base.get("text") and isinstance(over, Text) and over:
        over = Map.of([(Text.placed("text", over.at), over)], over)
    if isinstance(over, Map) and isinstance(base, Text) and base:
        return over if over.get("text") else Map.of([(Text.placed("text", base.at), base), *over.pairs], over)
    if not (isinstance(base, Map) and isinstance(over, Map)):
        return over or base
    if over.get("text"):
        base = base.without("card")  # it shortened the old text
    merged = list(base.pairs)
    index = {_same(name): number for number, (name, _) in enumerate(merged)}
    for name, value in over.pairs:
        number = index.pop(_same(name), None)
        if number is None:
            merged.append((name, value))
        else:
            merged[number] = merged[number][0], overlay(merged[number][1], value)
    return Map.of([pair for pair in merged if not _removes(pair[1])], base)


def _same(name: Text) -> str:
    # A leading sign or dash belongs to a roll, and is no word break.
    return keyword(name) if name[:1].isalpha() else fold(name)


def _removes(value: Node) -> bool:
    return isinstance(value, Text) and fold(value) == "remove"
