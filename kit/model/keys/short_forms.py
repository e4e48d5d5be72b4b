"""Short ways to write an entry, which are written out as its keys before it is read."""

import re
from collections.abc import Callable

from pydantic import model_validator

from kit.model.keys.entry import Keyed
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node, Text

_DICE = re.compile(r"\d{0,3} ?d(?:\d+|%)(?: ?[-+] ?\d+)?", re.IGNORECASE)


def written_out(expand: Callable[[Text, Node], Node]) -> object:
    """For a class body. `expand` is given an entry's name and what stands under it."""

    def read(_: object, given: Keyed | Node) -> Keyed:
        name, body = given if isinstance(given, Keyed) else (BLANK, given)
        return Keyed(name, expand(name, body))

    return model_validator(mode="before")(classmethod(read))  # type: ignore[arg-type]


def as_keys(text: Text, found: re.Match[str]) -> list[tuple[Text, Node]]:
    """Each named group that matched is a key, with that part of the text as its value."""
    return [
        (Text.placed(word, text.at), text.part(*found.span(word)))
        for word, value in found.groupdict().items()
        if value
    ]


def split(body: Node, word: str, pattern: re.Pattern[str]) -> Node:
    """One value that says what several keys do, unless one of the others is given too."""
    if not isinstance(body, Map) or not isinstance(text := body.get(word), Text):
        return body
    found = pattern.fullmatch(text)
    if not found or any(body.get(other) for other in pattern.groupindex if other != word):
        return body
    first = next(name for name, _ in body.pairs if keyword(name) == word)
    return Map.of([*(pair for pair in body.pairs if pair[0] is not first), *as_keys(text, found)], body)


def rolled_dice(_: Text, body: Node) -> Node:
    """Beside rows or a target, `roll: 2D6` gives the dice, and is no chart's name."""
    if (
        not isinstance(body, Map)
        or not isinstance(roll := body.get("roll"), Text)
        or not _DICE.fullmatch(roll)
    ):
        return body
    if body.get("dice") or not any(map(body.get, ("rows", "each", "need"))):
        return body
    return Map.of(
        [(Text.placed("dice", word.at) if value is roll else word, value) for word, value in body.pairs], body
    )
