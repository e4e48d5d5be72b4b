"""The base of the model: how a mapping of keywords becomes a typed entry, with every mistake reported."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from types import EllipsisType
from typing import ClassVar, NamedTuple, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, ValidationError, model_validator

from kit.findings import Code, Edit, Finding, InputError, Location
from kit.model.keys.synonyms import meant
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node, Text
from kit.read.yaml.comments import comment_in_sentence
from kit.read.yaml.line_fixes import LONGEST_LINE, QUOTE_IT, SourceLine, in_quotes, retyped
from kit.read.yaml.parser import no_collection

T = TypeVar("T")

# Past this, a mapping is not the kind that was expected, and more suggestions would only take time.
_MOST_KEYS = 200
# An empty value here is passed on to be reported, if a comment may have taken all its text.
_PROSE = ("text", "card", "story")


def key(default: T | EllipsisType | None, description: str) -> T:
    """A keyword. With `...` for a default, it must be given."""
    return cast(T, Field(default, description=description))


class Mistake(ValueError):
    """Raised by a validator. pydantic gathers them, so that all are reported at once."""

    def __init__(
        self, at: Location, message: str, hint: str, code: Code = Code.SCHEMA, edit: Edit | None = None
    ) -> None:
        super().__init__(message)
        self.finding = Finding(at, code, message, hint).showing(edit)
        self.meant = ""  # the key of which it is a misspelling
        self.others: list[Mistake] = []


def raise_all(mistakes: list[Mistake]) -> None:
    if mistakes:
        mistakes[0].others += mistakes[1:]
        raise mistakes[0]


class Keyed(NamedTuple):
    """A value on its way into the model, with the name that it stands under."""

    name: Text
    body: Node


class Flaw(Text):
    """Stands in a section for an entry that cannot be read, so that the others are read all the same."""

    __slots__ = ("mistake",)
    mistake: Mistake

    @staticmethod
    def of(mistake: Mistake) -> Keyed:
        flaw = Flaw("flaw")
        flaw.mistake = mistake
        return Keyed(BLANK, flaw)


class Entry(BaseModel):
    """Each field with a description is a keyword: `go_to` is `go to`, and `if_` is `if`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, arbitrary_types_allowed=True)

    short: ClassVar[str | None] = None  # the field that a bare value fills
    any_keys: ClassVar[bool] = False  # whether a short form takes the keys that are no keyword

    node: SkipValidation[Node] = Field(BLANK, repr=False)
    name: SkipValidation[Text] = BLANK

    @classmethod
    @cache
    def keywords(cls) -> dict[str, str]:
        return {keyword(name): name for name, field in cls.model_fields.items() if field.description}

    @property
    def at(self) -> Location:
        return (self.name or self.node).at

    @property
    def tree(self) -> Map:
        """Its keys as they stand in the file; none if it is written in a short form."""
        return self.node if isinstance(self.node, Map) else Map([], self.node)

    def typed(self, word: str) -> Node:
        """A keyword's value as it stands in the file, with its place; blank if it is not there."""
        if isinstance(self.node, Map):
            return self.node.get(word)
        return self.node if self.keywords().get(word) == self.short else BLANK

    def place(self, word: str) -> Location:
        value = self.typed(word)
        return value.at if value else self.at

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Keyed | Node) -> dict[str, object]:
        name, node = given if isinstance(given, Keyed) else (BLANK, given)
        data: dict[str, object] = {"name": name, "node": node}
        if isinstance(node, Map):
            fields, items = cls.keywords(), iter(node.items)
            empty: tuple[str, ...] = ()
            for word, value in zip(items, items):  # noqa: B905
                field = fields.get(keyword(word))
                if field is None or field in data or field in empty:
                    if len(data) < _MOST_KEYS:
                        data[f"stray {len(data)}"] = cls._stray(word, node)  # type: ignore[arg-type]
                elif value or (field in _PROSE and comment_in_sentence(value)):
                    data[field] = value
                else:
                    empty += (field,)
        elif isinstance(node, Flaw):
            raise node.mistake
        elif cls.short and (node or (cls.short in _PROSE and comment_in_sentence(node))):
            data[cls.short] = node
        elif node:
            hint = f"Put each on its own line as `key: value`. The keys are: {', '.join(cls.keywords())}."
            raise Mistake(node.at, "Keys and values are expected here", hint)
        if "card" in data:
            data.setdefault("text", data["card"])  # with no other wording, the short one serves everywhere
        return data

    @classmethod
    def _stray(cls, word: Text, node: Map) -> Mistake:
        known = cls.keywords()
        if keyword(word) in known:
            first = node.get(keyword(word))
            message = f'"{word}" is given twice; the first is on line {first.at.line}'
            return Mistake(word.at, message, "Join the two under one key, or delete one.")
        message = f'"{word}" is not a key that can stand here'
        if "rows" in known and word[:1].isdigit():
            return Mistake(word.at, message, "Put the rolls below a line `rows:`, two spaces further in.")
        if close := meant(word, known):
            mistake = Mistake(word.at, message, f'Did you mean "{close}"?', edit=retyped(word, close))
            mistake.meant = close
            return mistake
        hint = f"The keys here are: {', '.join(known)}."
        line = SourceLine.of(word.line, word.at.quoted[:LONGEST_LINE])
        if cls.short and len(node.items) == 2 and line.value and not node.flow:
            hint += f" Is this line text? {QUOTE_IT}\n{line.lead}{in_quotes(line.key + line.value)}"
        elif not word[:1].islower():
            hint += " If this is a name, check how far it is indented."
        return Mistake(word.at, message, hint)


E = TypeVar("E", bound=Entry)


def validate(model: type[E], node: Node, root: Path, earlier: Iterable[Finding] = ()) -> E:
    """Read a tree into the model. Files that it names must be inside `root`.

    Errors found `earlier` are reported along with its own.
    """
    findings = list(earlier)
    try:
        with no_collection():
            entry = model.model_validate(node, context=root)
    except ValidationError as error:
        raise InputError(*findings, *_findings(error)) from None
    if findings:
        raise InputError(*findings)
    return entry


def _findings(error: ValidationError) -> Iterator[Finding]:
    for detail in error.errors(include_url=False):
        if detail["type"] == "missing":
            word, owner = keyword(str(detail["loc"][-1])), detail["input"]
            misspelt = (each.meant for each in owner.values() if isinstance(each, Mistake))
            pairs = owner["node"].pairs if isinstance(owner["node"], Map) else ()
            if empty := next((name for name, _ in pairs if keyword(name) == word), None):
                yield Finding(
                    empty.at, Code.SCHEMA, f'"{word}" has no value', "Write one after the colon, or below it."
                )
            elif word not in misspelt:
                at = (owner["name"] or owner["node"]).at
                hint = f"Add a line that starts `{word}:`, with a value after the colon."
                yield Finding(at, Code.SCHEMA, f'"{word}" is missing', hint)
        else:
            mistake = detail["input"] if detail["type"] == "extra_forbidden" else detail["ctx"]["error"]
            yield from (each.finding for each in (mistake, *mistake.others))
