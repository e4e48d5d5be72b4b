"""What may be typed at the cursor: keys, choices, icons, places and names. It all comes from the model."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.findings import Source
from kit.model.board.features import Feature
from kit.model.booklet import Booklet
from kit.model.keys.entry import Entry
from kit.model.keys.key_types import key_types
from kit.model.keys.values import Choice, icons_with, read_icon
from kit.model.printing.settings import Settings
from kit.model.references import naming_fields
from kit.model.scenario import Scenario
from kit.model.sections import SECTIONS
from kit.names import keyword, slug
from kit.preview.choices import setting_options
from kit.preview.tracing.source_words import lenient_tree
from kit.preview.writing.cursor import Cursor, meaning, read_cursor, slot_under
from kit.read.files import YAML
from kit.read.tree import Map, Node, Text, entries
from kit.resolve.input_files import file_kind
from kit.resolve.library import names_in
from kit.resolve.scenario_file import SYSTEMS

_MOST_ICONS = 60
_OPEN_MENTION = re.compile(r"\[\[([^\[\]|]*)$")
_SIDES = ("north", "east", "south", "west")
_CORNERS = ("north-east", "south-east", "south-west", "north-west")
PLACE_KEYS = ("at", "from", "via", "to", "points", "around")
NAME_KEYS = ("of", "along", "start of", "end of", "facing", "around")
_USUAL = {
    "dice": ("D6", "2D6", "D3", "D66", "D10", "D20", "D100"),
    "colour": ("red", "orange", "yellow", "gold", "green", "teal", "blue", "purple", "pink", "brown", "grey"),
    "edge": (*_SIDES, "each edge", "each player"),
    "corner": (*_CORNERS, "each corner", "each player"),
    "half": (*_SIDES, *_CORNERS),
    "quarter": (*_CORNERS, *_SIDES),
    "facing": (*_SIDES, *_CORNERS),
}


class Option(NamedTuple):
    label: str
    kind: str  # key, value, icon or name
    detail: str = ""
    after: str = ""  # what is typed with it


class Completions(NamedTuple):
    typed: str  # the text before the cursor that an option replaces
    options: list[Option]


def model_of(source: Source) -> type[Entry]:
    return Booklet if file_kind(source.text) == "booklet" else Scenario


def complete(source: Source, line: int, column: int, lent: dict[str, str]) -> Completions:
    """`lent` are names from other files, each with its section. Lines and columns count from 0."""
    before, after = source.lines[line][:column], source.lines[line][column:]
    if mention := _OPEN_MENTION.search(before):
        closing = "" if after.startswith("]]") else "]]"
        names = lent | _own_names(source, line)
        return Completions(
            mention[1], [Option(name, "name", where, closing) for name, where in names.items()]
        )
    if source.path.suffix.lower() not in YAML or re.search(r"(^|\s)#", before):
        return Completions("", [])
    cursor, model = read_cursor(source.lines, line, column), model_of(source)
    slot = slot_under(cursor.keys, model)
    # A short form, or one of a list, is a value of the key above it.
    keys = [key for key in cursor.keys if key != "-"]
    if not cursor.in_value and slot.models:
        return Completions(cursor.typed, [] if slot.named else _keys(slot.models, after))
    if not keys:
        return Completions("", [])
    word, owner = keyword(keys[-1]), slot_under(_above(cursor), model)
    holder = None if owner.named else owner.owner(word)
    if owner.named and owner.models and owner.models[0].short:
        holder, word = owner.models[0], keyword(owner.models[0].short)
    if not holder:
        return Completions("", [])
    if word == "cover" or read_icon in key_types(holder)[word].readers:
        return Completions(cursor.typed, [Option(name, "icon") for name in _icons(slug(cursor.typed))])
    is_naming = issubclass(holder, Feature) or word == "like" or _named_sections(holder, word)
    names = lent | _own_names(source, line) if is_naming else {}
    others = {name: section for name, section in names.items() if name not in keys}
    return Completions(cursor.typed, list(_values(holder, word, cursor.typed, others)))


def meaning_at(source: Source, line: int, column: int) -> str:
    """Of the key whose colon is at this column."""
    cursor = read_cursor([*source.lines[:line], source.lines[line][:column] + ": "], line, column + 2)
    slot = slot_under(cursor.keys[:-1], model_of(source))
    owner = slot.owner(cursor.keys[-1]) if cursor.keys and not cursor.typed and not slot.named else None
    return meaning(owner, cursor.keys[-1]) if owner else ""


def _above(cursor: Cursor) -> list[str]:
    keys = list(cursor.keys)
    while keys.pop() == "-":
        pass
    return keys


def _icons(typed: str) -> list[str]:
    """The last word may be half typed, so names with a word that starts so come first."""

    def rank(name: str) -> tuple[bool, ...]:
        return (
            name != typed,
            f"-{typed}-" not in f"-{name}-",
            not name.startswith(typed),
            f"-{typed}" not in name,
        )

    return sorted(icons_with(typed.split("-")), key=rank)[:_MOST_ICONS]


def _keys(models: tuple[type[Entry], ...], after: str) -> list[Option]:
    colon = "" if re.match(r"[\w ]*:", after) else ": "
    found = {word: meaning(model, word) for model in reversed(models) for word in model.keywords()}
    return [Option(word, "key", says, colon) for word, says in found.items()]


def _values(model: type[Entry], word: str, typed: str, names: dict[str, str]) -> Iterator[Option]:
    held = key_types(model)[word]
    values: list[str] = [
        option for each in held.readers if isinstance(each, Choice) for option in each.options
    ]
    if issubclass(model, Settings):
        values = setting_options(word)
    if bool in held.types:
        values = ["yes", "no"]
    if word == "system":
        values = names_in(SYSTEMS)
    sections = _named_sections(model, word)
    if issubclass(model, Feature):
        features = [name for name, section in names.items() if section == "board"]
        values += _places(typed, features) if word in PLACE_KEYS else []
        sections += ["board"] if word in NAME_KEYS else []
    elif word == "like":
        sections.append("creatures")
    yield from (Option(value, "value") for value in values or _USUAL.get(word, ()))
    yield from (Option(name, "name", section) for name, section in names.items() if section in sections)


def _named_sections(model: type[Entry], word: str) -> list[str]:
    return [f"{target}s" for field, target in naming_fields(model) if keyword(field) == word]


def _places(typed: str, features: list[str]) -> list[str]:
    """After a distance, the phrases that start with one."""
    edges, corners = [f"{side} edge" for side in _SIDES], [f"{corner} corner" for corner in _CORNERS]
    if not (distance := re.match(r"\d[\d.]* ?(?:[\"″']|[a-z]+\b)", typed)):
        return ["centre", *edges, *corners, *features, "each edge", "each corner", "each quarter"]
    beside = [f"{side} of {name}" for name in ("centre", *features) for side in _SIDES]
    return [f"{distance[0]} {phrase}" for phrase in (*(f"from {edge}" for edge in edges), *beside)]


def _own_names(source: Source, line: int) -> dict[str, str]:
    """Each with its section. If the line being typed spoils the file, it is left out."""
    if source.path.suffix.lower() not in YAML:
        return {}
    without_line = "\n".join([*source.lines[:line], "", *source.lines[line + 1 :]])
    tree = lenient_tree(source) or lenient_tree(Source(source.path, without_line))
    return {str(name): section for name, section in named_entries(tree)}


def named_entries(tree: Node | None) -> list[tuple[Text, str]]:
    """Each name that a reference may lead to, with its section. Of two alike, it leads to the last."""
    if not isinstance(tree, Map):
        return []
    return [
        (name, section.key)
        for section in reversed(SECTIONS)
        if section.referable
        for name in _names_in(tree.get(section.key), section.key)
    ]


def _names_in(node: Node, section: str) -> list[Text]:
    if section == "board":
        parts = [node.get("zones"), node.get("features")] if isinstance(node, Map) else []
        return [name for part in parts for name, _ in entries(part)]
    return [name for name, _ in entries(node)] if isinstance(node, Map) else []
