"""The words that an author typed, each with its place and the keys that it stands under."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from kit.findings import InputError, Location, Source
from kit.preview.tracing.page_words import WORD
from kit.read.files import YAML
from kit.read.tree import Map, Node, Text
from kit.read.yaml.parser import RecoveredError, parse


class Scalar(NamedTuple):
    """A key or a value; in a file that is not YAML, a line."""

    text: Text
    under: tuple[Text, ...]  # the keys above it, outermost first; a key is the last of its own
    words: range

    @property
    def is_key(self) -> bool:
        return bool(self.under) and self.under[-1] is self.text


def words_in(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def lenient_tree(source: Source) -> Node | None:
    """As much as can be read of text that is still being typed."""
    try:
        return parse(source)
    except RecoveredError as mended:
        return mended.tree
    except InputError:
        return None


class SourceWords:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tree = lenient_tree(source) if source.path.suffix.lower() in YAML else None
        self.words: list[str] = []
        self.scalars: list[Scalar] = []
        for text, under in _scalars(self.tree, ()) if self.tree else _lines(source):
            first = len(self.words)
            self.words += words_in(text)
            self.scalars.append(Scalar(text, under, range(first, len(self.words))))
        self._ends = [scalar.words.stop for scalar in self.scalars]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where in `words` each one occurs."""
        places = defaultdict(list)
        for number, word in enumerate(self.words):
            places[word].append(number)
        return dict(places)

    def scalar_of(self, word: int) -> Scalar:
        return self.scalars[bisect_right(self._ends, word)]

    def location(self, word: int) -> Location:
        text, _, words = self.scalar_of(word)
        typed = list(WORD.finditer(text))
        return text.place_of(*typed[word - words.start].span()) if len(typed) == len(words) else text.at

    def word_at(self, line: int, column: int) -> int | None:
        """The word at the cursor, or else the nearest before it. Both count from 0."""
        before = [each for each in self.scalars if each.words and each.text.line <= line]
        if not before:
            return None
        started = [each for each in before if (each.text.line, each.text.column) <= (line, column)]
        scalar = started[-1] if started and started[-1].text.end[0] >= line else before[-1]
        lines = self.source.lines[scalar.text.line : line + 1]
        lines[-1] = lines[-1][:column]
        passed = len(words_in("\n".join(lines)[scalar.text.column :]))
        return scalar.words[max(0, min(passed, len(scalar.words)) - 1)]


def _scalars(node: Node, under: tuple[Text, ...]) -> Iterator[tuple[Text, tuple[Text, ...]]]:
    if isinstance(node, Text):
        yield node, under
    elif isinstance(node, Map):
        for key, value in node.pairs:
            yield key, (*under, key)
            yield from _scalars(value, (*under, key))
    else:
        for item in node.items:
            yield from _scalars(item, under)


def _lines(source: Source) -> Iterator[tuple[Text, tuple[Text, ...]]]:
    for number, line in enumerate(source.lines, 1):
        yield Text.placed(line, Location(source, number, 1, len(line))), ()
