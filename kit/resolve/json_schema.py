"""The JSON Schema of the files as authors write them, derived from the model."""

from typing import Any

from kit.model.booklet import Booklet
from kit.model.keys.entry import Entry
from kit.model.keys.key_types import KeyType, key_types
from kit.model.keys.values import Choice, by_name, list_items, notes
from kit.model.printing.theme import Theme
from kit.model.scenario import Scenario, Variant
from kit.model.system import System
from kit.read.tree import Text
from kit.resolve.scenario_file import FIXED

KINDS: dict[str, type[Entry]] = {"scenario": Scenario, "booklet": Booklet, "system": System, "theme": Theme}

Schema = dict[str, Any]

# kit reads every scalar as text, but an editor sees numbers, booleans and nulls in them.
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _any(*forms: Schema) -> Schema:
    return {"anyOf": list(forms)}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _names(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


_SCALARS, _TEXT = _ref("scalar"), _ref("text")


def json_schema(kind: str) -> Schema:
    writer = _Writer()
    top = writer.keys(KINDS[kind])
    fields = KINDS[kind].model_fields
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Scenario Kit {kind}",
        **top,
        "required": [word for word, name in KINDS[kind].keywords().items() if fields[name].is_required()],
        "definitions": writer.definitions,
    }


class _Writer:
    """Only the top level has required keys, since a variant or an `extends` may give part of anything."""

    def __init__(self) -> None:
        # To YAML, `[[Eel]]` is a list, and `Winner: 4D6 gc` in a list is a mapping.
        pair = _names(_TEXT) | {"maxProperties": 1}
        self.definitions: Schema = {"scalar": _SCALAR, "text": _any(_SCALARS, _list(_any(_TEXT, pair)))}

    def keys(self, model: type[Entry]) -> Schema:
        properties: Schema = {
            word: {"description": model.model_fields[model.keywords()[word]].description}
            | self._value(word, shape, model)
            for word, shape in key_types(model).items()
        }
        if model is Variant:
            changes = (word for word in Scenario.keywords() if word not in FIXED)
            properties = {word: {"$ref": f"#/properties/{word}"} for word in changes} | properties
        return {
            "type": "object",
            "properties": properties,
            "patternProperties": {_spellings(properties): {}},
            "additionalProperties": _TEXT if model.any_keys else False,
        }

    def _entry(self, model: type[Entry]) -> Schema:
        name = model.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # an entry may hold others of its kind
            short = (
                self._value("", key_types(model)[model.short.rstrip("_")], model) if model.short else _SCALARS
            )
            self.definitions[name] = _any(self.keys(model), short)
        return _ref(name)

    def _value(self, word: str, shape: KeyType, owner: type[Entry]) -> Schema:
        if owner is Scenario and word == "system":
            return _any(_SCALARS, self._entry(System))
        if shape.long_form:
            return _any(self._entry(shape.long_form))
        if shape.model:
            return self._entries(shape, self._entry(shape.model))
        for reader in shape.readers:
            if isinstance(reader, Choice):
                word_of = _any({"enum": list(reader.options)}, _SCALARS)
                return _any(word_of, _list(word_of)) if shape.many else word_of
        if bool in shape.types:
            return _any(
                {"type": ["boolean", "null"]}, {"enum": ["yes", "no"]}, _pattern("yes|no|on|off|remove")
            )
        if int in shape.types:
            return _any({"type": ["integer", "null"]}, _pattern(r"[-+−]?\d+|remove"))
        if shape.types.count(tuple) > 1 or (shape.many and Text not in shape.types):
            return _any(_names(_TEXT), _TEXT)
        return _any(_TEXT)

    def _entries(self, shape: KeyType, entry: Schema) -> Schema:
        if not shape.many:
            return _any(entry)
        if list_items in shape.readers:
            return _any(_list(entry), entry)
        if by_name in shape.readers:
            return _any(_names(entry), _list(_any(_SCALARS, _names(entry))), _SCALARS)
        if notes in shape.readers:
            return _any(_names(entry), _list(_any(entry, _names(entry))), _TEXT)
        # A reader of its own lets an entry's short form stand for the entry, and for the whole section.
        assert shape.model and shape.model.short
        inner = key_types(shape.model)[shape.model.short].model
        loose = self._entry(inner) if inner else _TEXT
        mixed = {
            "type": "object",
            "propertyNames": {"enum": [*shape.model.keywords(), *(inner or Entry).keywords()]},
        }
        return _any(_names(_any(entry, mixed)), _list(_any(loose, _names(entry))), _SCALARS)


def _caseless(pattern: str) -> str:
    """JSON Schema's patterns have no flag for letter case."""
    return "".join(
        f"[{each}{each.upper()}]" if each.isalpha() and before != "\\" else each
        for before, each in zip(f" {pattern}", pattern, strict=False)
    )


def _pattern(words: str) -> Schema:
    return {"type": "string", "pattern": f"^(?:{_caseless(words)})$"}


def _spellings(properties: Schema) -> str:
    """The keys in any letter case, with hyphens for spaces, and as Americans spell them."""
    words = "|".join(properties).replace("our", "ou?r").replace(" ", "[-_ ]?")
    return f"^(?:{_caseless(words)}|<<)$"
