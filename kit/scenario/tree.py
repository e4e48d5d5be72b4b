"""YAML as a tree of text that keeps its positions and its repeated keys."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from kit import limits
from kit.findings import Finding, Place, Refused, Source
from kit.names import keyword


class Text(str):
    """A scalar as it was typed. Its line and column count from 0, as the parser's do."""

    __slots__ = ("column", "line", "source")
    source: Source
    line: int
    column: int

    @staticmethod
    def placed(value: str, at: Place) -> "Text":
        text = Text(value)
        text.source, text.line, text.column = at.source, at.line - 1, at.column - 1
        return text

    @property
    def at(self) -> Place:
        return Place(self.source, self.line + 1, self.column + 1, max(1, len(self)))

    def place_of(self, start: int, end: int) -> Place:
        """Where `self[start:end]` stands, though the value may run over several lines."""
        part = self[start:end].split("\n")[0]
        skip, column, lines = self.count(part, 0, start), self.column, self.source.lines
        for number in range(self.line, min(len(lines), self.line + len(self) + 1)):
            while (found := lines[number].find(part, column)) >= 0:
                if not skip:
                    return Place(self.source, number + 1, found + 1, len(part))
                skip, column = skip - 1, found + len(part)
            column = 0
        return self.at

    def __deepcopy__(self, memo: object) -> "Text":
        return self


BLANK = Text.placed("", Place(Source(Path(), "")))


class Branch:
    """A list or a mapping. `flow` is whether it was written in brackets."""

    __slots__ = ("column", "flow", "items", "line", "source")

    def __init__(self, items: list["Node"], source: Source, line: int, column: int, flow: bool) -> None:
        self.items, self.source, self.line, self.column, self.flow = items, source, line, column, flow

    @property
    def at(self) -> Place:
        return Place(self.source, self.line + 1, self.column + 1)


class Seq(Branch):
    __slots__ = ()


class Map(Branch):
    """Its items are keys and values by turns."""

    __slots__ = ()

    @staticmethod
    def of(pairs: "list[tuple[Text, Node]]", where: "Node") -> "Map":
        return Map([node for pair in pairs for node in pair], where.source, where.line, where.column, False)

    @property
    def pairs(self) -> "Iterator[tuple[Text, Node]]":
        return zip(self.items[::2], self.items[1::2], strict=True)  # type: ignore[arg-type]

    def get(self, word: str) -> "Node":
        """The value of a keyword, or blank."""
        return next((value for key, value in self.pairs if keyword(key) == word), BLANK)

    def without(self, *words: str) -> "Map":
        return Map.of([pair for pair in self.pairs if keyword(pair[0]) not in words], self)


Node = Text | Seq | Map


def texts(node: Node) -> Iterator[Text]:
    """Every key and scalar, in order."""
    if isinstance(node, Text):
        yield node
    else:
        for item in node.items:
            yield from texts(item)


def entries(node: Node) -> list[tuple[Text, Node]]:
    """A section's names and values, whether it was written as a mapping, a list or one name."""
    if isinstance(node, Map):
        return list(node.pairs)
    if isinstance(node, Seq):
        return [pair for item in node.items for pair in entries(item)]
    return [(node, Text.placed("", node.at))] if node else []


def parse(source: Source) -> Node:
    try:
        return _build(source)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        at = Place(source, mark.line + 1, mark.column + 1) if mark else Place(source)
        hint = "Check the indentation, and put quotes round text that holds a colon."
        raise Refused(Finding(at, "syntax", f"This is not valid YAML: {error.problem}", hint)) from error


def _build(source: Source) -> Node:
    """Events keep what a loader would lose: text as typed, repeated keys and positions."""
    documents: list[Node] = []
    items, outer = documents, []
    for event in iter(yaml.CBaseLoader(source.text).get_event, None):
        kind, mark = type(event), event.start_mark
        if kind is yaml.ScalarEvent:
            text = Text(event.value)
            text.source, text.line, text.column = source, mark.line, mark.column
            items.append(text)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            make = Map if kind is yaml.MappingStartEvent else Seq
            branch = make([], source, mark.line, mark.column, event.flow_style)
            items.append(branch)
            outer.append(items)
            items = branch.items
            if len(outer) > limits.NESTING:
                message = f"This is nested more than {limits.NESTING} deep"
                raise Refused(Finding(branch.at, "limit", message, "Look for brackets left open."))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            items = outer.pop()
    return documents[0] if documents else Text.placed("", Place(source))
