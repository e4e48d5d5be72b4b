"""When the author types over a name, the edits that change it everywhere else."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.findings import Edit, Location, Source, Span
from kit.model.charts import Modifier, Row
from kit.model.references import naming_fields
from kit.model.tokens import Token
from kit.model.tracks import Track
from kit.names import fold, keyword
from kit.preview.tracing.source_words import SourceWords, lenient_tree
from kit.preview.writing.completion import NAME_KEYS, PLACE_KEYS, named_entries
from kit.preview.writing.edits import is_in_braces, replace_scalar
from kit.read.prose_marks import REFERENCE
from kit.read.tree import Map, Text, entries

_KEYS_WITH_A_NAME = {"like", "behaviour", "side"} | {
    keyword(field) for model in (Row, Modifier, Token, Track) for field, _ in naming_fields(model)
}
_KEYS_WITH_A_PHRASE = {*PLACE_KEYS, *NAME_KEYS, "area", "place", "at least", "at most"}
# A zone may be called North, and "North edge" does not mean it.
_NOT_A_BEARING = r"(?! (?:edge|corner|half|quarter|of)\b)"


class Renaming(NamedTuple):
    old: str
    new: str
    edits: list[Edit]


def find_renaming(source: Source, line: int, was: str) -> Renaming | None:
    """`was` is how the line read before. None unless a name on it differs, and the old one is in use."""
    earlier = Source(source.path, "\n".join([*source.lines[:line], was, *source.lines[line + 1 :]]))
    old_names, new_names = _names_on(earlier, line), _names_on(source, line)
    if len(old_names) != len(new_names):
        return None
    changed = [(old, new) for old, new in zip(old_names, new_names, strict=True) if fold(old) != fold(new)]
    if len(changed) != 1:
        return None
    old, new = map(str, changed[0])
    edits = [*_in_mentions(source, old, new), *_in_keys(source, old, new)]
    # A mention may stand in a place, where both find it.
    edits = list({edit.span: edit for edit in edits}.values())
    return Renaming(old, new, edits) if new and edits else None


def _names_on(source: Source, line: int) -> list[Text]:
    return [name for name, _ in named_entries(lenient_tree(source)) if name.line == line]


def _in_mentions(source: Source, old: str, new: str) -> Iterator[Edit]:
    for number, line in enumerate(source.lines, 1):
        for found in REFERENCE.finditer(line):
            if fold(found[1]) == fold(old):
                yield _retyped(Location(source, number, found.start(1) + 1, len(found[1])), new)


def _in_keys(source: Source, old: str, new: str) -> Iterator[Edit]:
    words = SourceWords(source)
    if not isinstance(words.tree, Map):
        return
    variants = [changes for _, changes in entries(words.tree.get("variants"))]
    names = [name for tree in (words.tree, *variants) for name, _ in named_entries(tree)]
    whole = [name for name in names if fold(name) == fold(old)]
    # The longest come first, so that Mill is not found in Mill Race.
    longest_first = sorted({old, *names}, key=len, reverse=True)
    any_name = re.compile(
        rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-]){_NOT_A_BEARING}"
    )
    for scalar in words.scalars:
        if scalar.is_key or not scalar.under:
            continue
        keys = [keyword(key) for key in scalar.under]
        if "board" in keys and keys[-1] in _KEYS_WITH_A_PHRASE:
            for found in any_name.finditer(scalar.text):
                if found[0] == old:
                    yield _retyped(scalar.text.place_of(*found.span()), new)
        elif keys[-1] in _KEYS_WITH_A_NAME and fold(scalar.text) == fold(old):
            whole.append(scalar.text)
    for text in whole:
        yield replace_scalar(text, new, is_in_braces(words.tree, text))


def _retyped(at: Location, text: str) -> Edit:
    return Edit(Span(at.source, at.line, at.column, at.line, at.column + at.width), text)
