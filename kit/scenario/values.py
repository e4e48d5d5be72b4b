"""The kinds of value in the format. Each is read from text, and a mistake is reported at its place."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from kit import limits, units
from kit.assets import icons
from kit.findings import Refused
from kit.names import did_you_mean, fold, keyword
from kit.scenario.entry import Keyed, Mistake
from kit.scenario.files import locate
from kit.scenario.tree import BLANK, Map, Node, Seq, Text, entries

T = TypeVar("T")


def line(node: Node) -> Text:
    """One value. `[[Eel]]` alone and `Winner: 4D6 gc` are text here, though YAML reads more into them."""
    if isinstance(node, Text):
        return node
    if isinstance(node, Map) and not node.flow and len(node.items) == 2 and node.items[1]:
        [(before, after)] = node.pairs
        if after.line == before.line:
            return Text.placed(f"{before}: {line(after)}", node.at)
    if isinstance(node, Seq) and node.flow:
        typed = re.match(r"\[\[[^\[\]]+\]\]", node.at.quoted[node.column :])
        if typed:
            return Text.placed(typed[0], node.at)
    hint = "Write it on one line. For longer text, put | after the colon and indent the text below."
    raise Mistake(node.at, "One piece of text is expected here", hint)


def prose(node: Node) -> Text:
    """Markdown. A YAML list of lines is a list in print too."""
    if isinstance(node, Seq) and not node.flow:
        points = (line(item).strip().replace("\n", "\n  ") for item in node.items)
        return Text.placed("".join(f"- {point}\n" for point in points), node.at)
    return line(node)


def listed(node: Node) -> list[Node]:
    """A list, or one thing that stands for a list of one."""
    if not isinstance(node, Seq) or (node.flow and node.at.quoted.startswith("[[", node.column)):
        return [node]
    return [item for item in node.items if item]


def words(node: Node) -> tuple[Text, ...]:
    """Short names: a list, or one line with commas or bars between them."""
    if not isinstance(node, Text):
        return tuple(line(item) for item in listed(node))
    parts = re.finditer(r"[^|\s](?:[^|]*[^|\s])?" if "|" in node else r"[^,\s](?:[^,]*[^,\s])?", node)
    return tuple(Text.placed(part[0], node.place_of(*part.span())) for part in parts)


def whole(low: int, high: int) -> PlainValidator:
    def read(node: Node) -> int:
        text = line(node)
        if not re.fullmatch(r"[-+]?[0-9]+", text):
            raise Mistake(text.at, f"{text} is not a whole number", f"Write one from {low} to {high}.")
        if len(text) > 12 or int(text) > high:
            raise Mistake(text.at, f"{text} is too large", f"The most is {high}.", "limit")
        if int(text) < low:
            raise Mistake(text.at, f"{text} is too small", f"The least is {low}.")
        return int(text)

    return PlainValidator(read)


def choice(*options: str, **others: str) -> PlainValidator:
    """`others` are further words for the options, without their spaces."""

    def read(node: Node) -> str:
        text = line(node)
        if option := others.get(keyword(text).replace(" ", "")):
            return option
        if keyword(text) not in options:
            hint = f"{did_you_mean(text, options, '')} Write one of: {', '.join(options)}."
            raise Mistake(text.at, f'"{text}" is not one of the choices', hint.strip())
        return keyword(text)

    return PlainValidator(read)


def _flag(node: Node) -> bool:
    text = line(node)
    if keyword(text) not in ("yes", "true", "on", "no", "false", "off"):
        raise Mistake(text.at, f'"{text}" is neither yes nor no', "Write yes or no.")
    return keyword(text) in ("yes", "true", "on")


def measured(read: Callable[[str], T], node: Node) -> T:
    text = line(node)
    try:
        return read(text)
    except units.BadLength as error:
        raise Mistake(text.at, str(error), error.hint) from None


def _length(node: Node) -> float:
    points = measured(units.length, node)
    if points < 0:
        raise Mistake(node.at, f"{node} is less than nothing", "Leave out the minus sign.")
    return points


def _icon(node: Node) -> Text:
    text = line(node)
    if not icons.exists(text):
        hint = f"{did_you_mean(text, sorted(icons.names()), '')} `kit icons WORD` searches them."
        raise Mistake(text.at, f'There is no icon "{text}"', hint.strip(), "unknown-ref")
    return text


class NamedFile(NamedTuple):
    """A file that the author names, and the words that name it."""

    path: Path
    text: Text


def file(node: Node, info: ValidationInfo) -> NamedFile:
    text = line(node)
    assert isinstance(info.context, Path)
    try:
        return NamedFile(locate(text, text.at, info.context), text)
    except Refused as refused:
        [finding] = refused.findings
        raise Mistake(finding.at, finding.message, finding.hint, finding.code) from None


def _players(node: Node) -> range:
    text = line(node)
    found = re.fullmatch(r"(\d{1,3})\s*(?:(\+|or more)|(?:[-‐‑‒–—−~]|to|or)\s*(\d{1,3}))?", fold(text))
    if found:
        counts = range(int(found[1]), (8 if found[2] else int(found[3] or found[1])) + 1)
        if counts.stop > limits.PLAYERS + 1:
            raise Mistake(text.at, f"{text} is too many players", f"The most is {limits.PLAYERS}.", "limit")
        if counts and counts.start:
            return counts
    raise Mistake(text.at, f"{text} is not a number of players", "Write 2, or 2-4, or 2+ for two to eight.")


def unique(pairs: list[tuple[Text, Node]]) -> list[tuple[Text, Node]]:
    first: dict[str, Text] = {}
    for name, _ in pairs:
        if (earlier := first.setdefault(fold(name), name)) is not name:
            message = f'"{name}" is given twice; the first is on line {earlier.at.line}'
            raise Mistake(name.at, message, "Join the two, or rename one.")
    return pairs


def _pairs(node: Node) -> tuple[tuple[Text, Text], ...]:
    if not isinstance(node, Map):
        raise Mistake(node.at, "Names and values are expected here", "Write each as `name: value`.")
    return tuple((name, line(value)) for name, value in unique(list(node.pairs)))


def _by_name(node: Node) -> list[Keyed]:
    return [Keyed(*pair) for pair in entries(node)]


def _notes(node: Node) -> list[Keyed]:
    if isinstance(node, Map):
        return _by_name(node)
    return [Keyed(BLANK, item if _has_keys(item) else line(item)) for item in listed(node)]


def _has_keys(node: Node) -> bool:
    return isinstance(node, Map) and bool(node.get("text"))


Line = Annotated[Text, PlainValidator(line)]
Prose = Annotated[Text, PlainValidator(prose)]
Words = Annotated[tuple[Text, ...], PlainValidator(words)]
Flag = Annotated[bool, PlainValidator(_flag)]
Length = Annotated[float, PlainValidator(_length)]
Size = Annotated[units.Size, PlainValidator(lambda node: measured(units.size, node))]
Icon = Annotated[Text, PlainValidator(_icon)]
File = Annotated[NamedFile | None, PlainValidator(file)]
Players = Annotated[range, PlainValidator(_players)]
Pairs = Annotated[tuple[tuple[Text, Text], ...], PlainValidator(_pairs)]
Raw = Annotated[Any, PlainValidator(lambda node: node)]

# A list of things; things under their names; and things that may have names or stand in a plain list.
Listed = Annotated[tuple[T, ...], BeforeValidator(listed)]
ByName = Annotated[tuple[T, ...], BeforeValidator(_by_name)]
Notes = Annotated[tuple[T, ...], BeforeValidator(_notes)]
