"""YAML as a tree of text that keeps its positions and its repeated keys."""

from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Generic, Self, TypeVar

from kit.findings import Location, Source, Span
from kit.names import keyword

T = TypeVar("T", covariant=True)

_FARTHEST_SOUGHT = 10_000  # characters into a value; searching takes longer the further it goes


class Origin(Enum):
    TYPED = "typed"
    INHERITED = "inherited"  # from a pack, or from another creature
    MADE_UP = "made up"  # by kit, for a short form or a default


class Located:
    """What has a place in a file. Lines and columns count from 0, as the parser's do."""

    __slots__ = ()
    source: Source
    line: int
    column: int
    end: tuple[int, int]  # the line and column just past it
    origin: Origin

    @property
    def span(self) -> Span:
        return Span(self.source, self.line + 1, self.column + 1, self.end[0] + 1, self.end[1] + 1)


class Text(str, Located):
    """A scalar as it was typed."""

    __slots__ = ("column", "end", "line", "origin", "source")

    @staticmethod
    def placed(value: str, at: Location, origin: Origin = Origin.MADE_UP) -> "Text":
        text = Text(value)
        text.source, text.line, text.column = at.source, at.line - 1, at.column - 1
        text.end, text.origin = (text.line, text.column + at.width), origin
        return text

    def standing_for(self, node: Located) -> Self:
        """Gives this new text the span and the origin of what it was read from."""
        self.source, self.line, self.column = node.source, node.line, node.column
        self.end, self.origin = node.end, node.origin
        return self

    @property
    def at(self) -> Location:
        return Location(self.source, self.line + 1, self.column + 1, max(1, len(self)))

    def part(self, start: int, end: int) -> "Text":
        return Text.placed(self[start:end], self.place_of(start, end), self.origin)

    def place_of(self, start: int, end: int) -> Location:
        """Where `self[start:end]` stands, though the value may run over several lines."""
        part = self[start:end].split("\n")[0]
        lines, first = self.source.lines, self.rfind("\n", 0, start) + 1
        # Mostly its lines stand in the file as they are, and end with the file's lines.
        own = self[first : last if (last := self.find("\n", start)) >= 0 else None]
        mark = self.at.quoted[self.column : self.column + 1]
        number = self.line + (mark == "|" != self[:1]) + self.count("\n", 0, first)
        verbatim = mark in ("|", self[:1])
        if part and verbatim and number < len(lines) and (typed := lines[number].rstrip()).endswith(own):
            return Location(self.source, number + 1, len(typed) - len(own) + start - first + 1, len(part))
        if start > _FARTHEST_SOUGHT:
            return self.at
        skip, column = self.count(part, 0, start), self.column
        for number in range(self.line, min(len(lines), self.line + len(self) + 1) if part else 0):
            while (found := lines[number].find(part, column)) >= 0:
                if not skip:
                    return Location(self.source, number + 1, found + 1, len(part))
                skip, column = skip - 1, found + len(part)
            column = 0
        return self.at

    def parts(self, between: str) -> list["Text"]:
        """Its stretches between one kind of mark, trimmed, each with its place."""
        parts, start = [], 0
        for stretch in self.split(between):
            if part := stretch.strip():
                first = start + stretch.index(part)
                # Finding a place is a search, which in a vast list would take long.
                at = self.place_of(first, first + len(part)) if first < 2000 else self.at
                parts.append(Text.placed(part, at, self.origin))
            start += len(stretch) + 1
        return parts

    def __deepcopy__(self, memo: object) -> "Text":
        return self


BLANK = Text.placed("", Location(Source(Path(), "")))


class Parsed(Text, Generic[T]):
    """A phrase with what it means. It prints as it was typed, and is never read again."""

    __slots__ = ("meaning",)
    meaning: T

    def __new__(cls, text: Text, meaning: T) -> Self:
        phrase = super().__new__(cls, text).standing_for(text)
        phrase.meaning = meaning
        return phrase

    def __reduce__(self) -> tuple[object, ...]:
        return Parsed, (Text(self).standing_for(self), self.meaning)


class Branch(Located):
    """A list or a mapping. `flow` is whether it was written in brackets."""

    __slots__ = ("column", "end", "flow", "items", "line", "origin", "source")

    def __init__(self, items: list["Node"], where: Located, flow: bool = False) -> None:
        self.items, self.flow, self.origin = items, flow, where.origin
        self.source, self.line, self.column, self.end = where.source, where.line, where.column, where.end

    @property
    def at(self) -> Location:
        return Location(self.source, self.line + 1, self.column + 1)


class Seq(Branch):
    __slots__ = ()


class Map(Branch):
    """Its items are keys and values by turns."""

    __slots__ = ()

    @staticmethod
    def of(pairs: "list[tuple[Text, Node]]", where: "Node") -> "Map":
        return Map([node for pair in pairs for node in pair], where)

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
    waiting = [node]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Text):
            yield each
        else:
            waiting += reversed(each.items)


def inherited(node: Node) -> Node:
    """A copy that knows that it was written elsewhere."""
    copy: Node
    if isinstance(node, Text):
        copy = Text(node).standing_for(node)
    else:
        copy = type(node)([inherited(item) for item in node.items], node, node.flow)
    copy.origin = Origin.INHERITED
    return copy


def weight(node: Node) -> int:
    """How much there is to read: one for each value, and more for long text."""
    if isinstance(node, Text):
        return 1 + len(node) // 100
    return 1 + sum(map(weight, node.items))


def entries(node: Node) -> list[tuple[Text, Node]]:
    """A section's names and values, whether it was written as a mapping, a list or a line of names."""
    if isinstance(node, Map):
        return list(node.pairs)
    if isinstance(node, Text):
        return [(name, Text.placed("", name.at)) for name in node.parts(",")]
    return [
        pair
        for item in node.items
        if item
        for pair in ([(item, Text.placed("", item.at))] if isinstance(item, Text) else entries(item))
    ]
