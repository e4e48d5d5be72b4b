"""What each keyword holds, as the model's annotations say. Overlays and the JSON Schema go by it."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, NamedTuple, get_args, get_origin

from pydantic import BeforeValidator

from kit.model.keys.entry import Entry
from kit.model.keys.reader import ReadBy


class LongForm(NamedTuple):
    """In an annotation: the keys that may be written in place of a value which is no entry itself."""

    model: type[Entry]


class KeyType(NamedTuple):
    """`types` are all that the annotation mentions, and `readers` its validators, outermost first."""

    types: tuple[object, ...] = ()
    readers: tuple[object, ...] = ()

    @property
    def model(self) -> type[Entry] | None:
        return next((each for each in self.types if isinstance(each, type) and issubclass(each, Entry)), None)

    @property
    def long_form(self) -> type[Entry] | None:
        return next((each.model for each in self.types if isinstance(each, LongForm)), None)

    @property
    def many(self) -> bool:
        return tuple in self.types


@cache
def key_types(model: type[Entry]) -> dict[str, KeyType]:
    found = {}
    for word, name in model.keywords().items():
        field = model.model_fields[name]
        parts = [*field.metadata, *_parts(field.annotation)]
        readers = tuple(part.func for part in parts if isinstance(part, BeforeValidator | ReadBy))
        found[word] = KeyType(tuple(parts), readers)
    return found


def _parts(annotation: object) -> Iterator[object]:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from inner[1:]
        inner = inner[:1]
    else:
        yield origin or annotation
    for each in inner:
        yield from _parts(each)
