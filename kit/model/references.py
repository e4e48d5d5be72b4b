"""Every way in which one entry names another: [[a mention]] in prose, or a key such as `roll`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from kit.findings import Location
from kit.model.behaviour import Step
from kit.model.charts import Modifier, Row
from kit.model.decks import Deck
from kit.model.keys.entry import Entry
from kit.model.keys.key_types import key_types
from kit.model.things import Note
from kit.model.tokens import Token
from kit.model.tracks import Space, Track
from kit.read.prose_marks import REFERENCE
from kit.read.tree import Node, Seq, Text

Target = Literal["anything", "chart", "deck", "test"]

# Each field that holds a name, and what it must name.
_NAMING_FIELDS: tuple[tuple[type[Entry] | tuple[type[Entry], ...], str, Target], ...] = (
    ((Note, Row, Step, Space), "roll", "chart"),
    (Row, "test", "test"),
    (Modifier, "from_", "chart"),
    ((Note, Row, Step, Space), "draw", "deck"),
    ((Token, Deck), "chart", "chart"),
    (Track, "odds", "chart"),
)
_CODE = re.compile(r"`[^`]*`|\\\[")


class Reference(NamedTuple):
    """The name stands at `start` in `text`. `owner` is the outermost entry, where a key holds the name."""

    name: str
    target: Target
    text: Text
    start: int = 0
    owner: Entry | None = None

    @property
    def at(self) -> Location:
        """With its brackets, if it has them."""
        whole = REFERENCE.match(self.text, max(0, self.start - 2))
        return self.text.place_of(*whole.span()) if whole else self.text.at

    @property
    def typed(self) -> Text:
        return (
            self.text if self.name is self.text else self.text.part(self.start, self.start + len(self.name))
        )


def references(entry: Entry) -> list[Reference]:
    """All that stand in it, at any depth."""
    found = [mention for text in all_words(entry.node) if "[[" in text for mention in mentions(text)]
    found += _in_keys(entry, entry)
    for owner in inner_entries(entry):
        for each in all_entries(owner):
            found += _in_keys(each, owner)
    return found


def mentions(text: Text) -> Iterator[Reference]:
    if "[[" in text:
        outside_code = _CODE.sub(lambda code: " " * len(code[0]), text)
        yield from (
            Reference(found[1], "anything", text, found.start(1))
            for found in REFERENCE.finditer(outside_code)
        )


def all_words(node: Node) -> list[Text]:
    """Every key and value. `[[Eel]]` alone is text, though YAML reads a list."""
    found: list[Text] = []
    waiting = [node]
    for each in waiting:
        if isinstance(each, Text):
            found.append(each)
        elif isinstance(each, Seq) and each.flow and (typed := REFERENCE.match(each.at.quoted, each.column)):
            found.append(Text(typed[0]).standing_for(each))
        else:
            waiting += each.items
    return found


def inner_entries(entry: Entry) -> Iterator[Entry]:
    for field in _entry_fields(type(entry)):
        if value := getattr(entry, field):
            yield from value if isinstance(value, tuple) else [value]


def all_entries(entry: Entry) -> list[Entry]:
    """Itself, and those in it at any depth."""
    found = [entry]
    for each in found:
        if _entry_fields(type(each)):
            found += inner_entries(each)
    return found


def _in_keys(entry: Entry, owner: Entry) -> Iterator[Reference]:
    for field, target in naming_fields(type(entry)):
        if name := getattr(entry, field):
            yield Reference(name, target, name, owner=owner)


@cache
def _entry_fields(model: type[Entry]) -> list[str]:
    return [model.keywords()[word] for word, held in key_types(model).items() if held.model]


@cache
def naming_fields(model: type[Entry]) -> list[tuple[str, Target]]:
    return [(field, target) for kinds, field, target in _NAMING_FIELDS if issubclass(model, kinds)]
