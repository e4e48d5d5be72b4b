"""The base of the model: how a mapping of keywords becomes a typed entry, with every mistake reported."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from kit.findings import Finding, Place, Refused
from kit.names import did_you_mean, keyword
from kit.scenario.tree import BLANK, Map, Node, Text

T = TypeVar("T")


def key(default: T, description: str) -> Any:
    return Field(default, description=description)


class Mistake(ValueError):
    """Raised by a validator. pydantic gathers them, so that all are reported at once."""

    def __init__(self, at: Place, message: str, hint: str, code: str = "schema") -> None:
        super().__init__(message)
        self.finding = Finding(at, code, message, hint)


class Keyed(NamedTuple):
    """A value on its way into the model, with the name that it stands under."""

    name: Text
    body: Node


class Entry(BaseModel):
    """Each field with a description is a keyword: `go_to` is `go to`, and `if_` is `if`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    short: ClassVar[str | None] = None  # the field that a bare value fills

    node: Any = Field(BLANK, repr=False)
    name: Any = BLANK

    @classmethod
    @cache
    def keywords(cls) -> dict[str, str]:
        return {keyword(name): name for name, field in cls.model_fields.items() if field.description}

    @property
    def at(self) -> Place:
        place: Place = (self.name or self.node).at
        return place

    def typed(self, word: str) -> Node:
        """A keyword's value as it stands in the file, with its place; blank if it is not there."""
        if isinstance(self.node, Map):
            return self.node.get(word)
        return self.node if self.keywords().get(word) == self.short else BLANK

    def place(self, word: str) -> Place:
        value = self.typed(word)
        return value.at if value else self.at

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Keyed | Node) -> dict[str, Any]:
        name, node = given if isinstance(given, Keyed) else (BLANK, given)
        data: dict[str, Any] = {"name": name, "node": node}
        if isinstance(node, Map):
            fields = cls.keywords()
            for word, value in node.pairs:
                field = fields.get(keyword(word))
                if field is None or field in data:
                    data[f"stray {len(data)}"] = cls._stray(word, repeated=field is not None)
                elif value:
                    data[field] = value
        elif node and cls.short:
            data[cls.short] = node
        elif node:
            hint = f"Put each on its own line as `key: value`. The keys are: {', '.join(cls.keywords())}."
            raise Mistake(node.at, "Keys and values are expected here", hint)
        return data

    @classmethod
    def _stray(cls, word: Text, repeated: bool) -> Mistake:
        if repeated:
            return Mistake(word.at, f'"{word}" is given twice', "Join the two, or delete one.")
        known = cls.keywords()
        hint = did_you_mean(keyword(word), known, f"The keys here are: {', '.join(known)}.")
        return Mistake(word.at, f'"{word}" is not a key that can stand here', hint)


E = TypeVar("E", bound=Entry)


def validate(model: type[E], node: Node, root: Path) -> E:
    """Read a tree into the model. Files that it names must be inside `root`."""
    try:
        return model.model_validate(node, context=root)
    except ValidationError as error:
        raise Refused(*_findings(error)) from None


def _findings(error: ValidationError) -> Iterator[Finding]:
    for detail in error.errors(include_url=False):
        if detail["type"] == "missing":
            word, owner = keyword(str(detail["loc"][-1])), detail["input"]
            at = (owner["name"] or owner["node"]).at
            yield Finding(at, "schema", f'"{word}" is missing', f"Add a line that starts `{word}:`.")
        else:
            mistake = detail["input"] if detail["type"] == "extra_forbidden" else detail["ctx"]["error"]
            yield mistake.finding
