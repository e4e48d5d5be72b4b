"""The kinds of value in the format. Each is read from text, and a mistake is reported at its place."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, ValidationInfo

from kit import limits, units
from kit.assets import icons
from kit.findings import Code, InputError
from kit.model.keys.entry import Flaw, Keyed, Mistake, raise_all
from kit.model.keys.reader import ReadBy
from kit.names import did_you_mean, fold, keyword, slug
from kit.read.files import locate
from kit.read.tree import BLANK, Map, Node, Seq, Text, entries
from kit.read.yaml.comments import comment_in_sentence
from kit.read.yaml.line_fixes import LONGEST_LINE, QUOTE_IT, SourceLine, in_quotes, retyped

T = TypeVar("T")

# Under these keys a name is a roll, which may repeat: the checker reports an overlap.
ROLLS = ("rows", "each")
_REFERENCE = re.compile(r"\[\[[^\[\]]+\]\]")
_PLAYERS = re.compile(
    r"(\d{1,9})\s*(?:(\+|or more)|(?:[-‐‑‒–—−~]|to|or)\s*(\d{1,9}))?(?: ?players?)?", re.IGNORECASE
)
_OPEN_END = 8
_ICONS_OFFERED = 5
_STAT = r"([^\W\d]{1,20})[ =]?([-–]|\d[^\s,]{0,8})(?:,? +|$)"


def _text(node: Node) -> Text:
    """`[[Eel]]` alone and `Winner: 4D6 gc` are text here, though YAML reads more into them."""
    if isinstance(node, Text):
        return node
    typed = node.at.quoted
    if isinstance(node, Map) and not node.flow and len(node.items) == 2:
        [(before, after)] = node.pairs
        if after.line == before.line:
            mark = typed[after.column : after.column + 1]
            mark = mark if after and mark in ("'", '"') else ""
            return Text(f"{before}: {mark}{_text(after)}{mark}".rstrip(" ")).standing_for(node)
    if isinstance(node, Seq) and node.flow and (reference := _REFERENCE.match(typed, node.column)):
        return Text(reference[0]).standing_for(node)
    hint = "Write it on one line. For longer text, put | after the colon or dash, and indent the text below."
    whole = SourceLine.of(node.line, typed[:LONGEST_LINE])
    if node.flow and whole.column == node.column:
        mended = typed[: node.column] + in_quotes(whole.value)
        hint = f"YAML reads brackets as a list or as keys. {QUOTE_IT}\n{mended}"
    raise Mistake(node.at, "One piece of text is expected here", hint)


def read_line(node: Node) -> Text:
    """One value, on one line however it was typed."""
    text = node if isinstance(node, Text) else _text(node)
    return Text(" ".join(text.split())).standing_for(text) if "\n" in text else text


def read_sentence(node: Node) -> Text:
    """One line of prose."""
    _need_whole_sentence(node)
    return read_line(node)


def read_prose(node: Node) -> Text:
    """Markdown. A YAML list of lines is a list in print too."""
    if isinstance(node, Seq) and not node.flow:
        points = (point.strip().replace("\n", "\n  ") for point in read_each(_whole_text, node.items))
        return Text("".join(f"- {point}\n" for point in points)).standing_for(node)
    return _whole_text(node)


def _whole_text(node: Node) -> Text:
    _need_whole_sentence(node)
    return _text(node)


def _need_whole_sentence(node: Node) -> None:
    if finding := comment_in_sentence(node):
        raise Mistake(finding.at, finding.message, finding.hint, finding.code)


def says_none(node: Node) -> bool:
    return isinstance(node, Text) and keyword(node) in ("none", "no")


def read_each(read: Callable[[Node], T], nodes: Iterable[Node]) -> tuple[T, ...]:
    """Read each, and report the mistakes of all."""
    values, mistakes = [], []
    for node in nodes:
        try:
            values.append(read(node))
        except Mistake as mistake:
            mistakes.append(mistake)
    raise_all(mistakes)
    return tuple(values)


def list_items(node: Node) -> list[Node]:
    """A list, or one thing that stands for a list of one."""
    if not isinstance(node, Seq) or (node.flow and _REFERENCE.match(node.at.quoted, node.column)):
        return [node]
    return [item for item in node.items if item]


def read_words(node: Node) -> tuple[Text, ...]:
    """Short names: a list, or one line with commas or bars between them."""
    if not isinstance(node, Text):
        return read_each(read_line, list_items(node))
    if node.endswith(("|", ",")):
        _need_whole_sentence(node)
    return tuple(read_line(node).parts("|" if "|" in node else ","))


def whole(low: int, high: int) -> ReadBy:
    def read(node: Node) -> int:
        text = read_line(node)
        found = re.fullmatch(r"([-+−–]?)([0-9]+)(?:\.0)?", text)
        if not found:
            raise Mistake(text.at, f"{text} is not a whole number", f"Write one from {low} to {high}.")
        number = int(found[2].lstrip("0")[:12] or 0)  # twelve digits are past every limit
        number = number if found[1] in ("", "+") else -number
        if number > high:
            raise Mistake(text.at, f"{text} is too large", f"The most is {high}.", Code.LIMIT)
        if number < low:
            raise Mistake(text.at, f"{text} is too small", f"The least is {low}.")
        return number

    return ReadBy(read)


class Choice:
    """`others` are further words for the options, without their spaces."""

    def __init__(self, options: tuple[str, ...], others: dict[str, str]) -> None:
        self.options, self.others = options, others

    def __call__(self, node: Node) -> str:
        text = read_line(node)
        word = keyword(text).removesuffix(".")
        word = self.others.get(word.replace(" ", ""), word)
        if word not in self.options:
            hint = f"{did_you_mean(text, self.options, '')} Write one of: {', '.join(self.options)}."
            raise Mistake(text.at, f'"{text}" is not one of the choices', hint.strip())
        return word


def choice(*options: str, **others: str) -> ReadBy:
    return ReadBy(Choice(options, others))


def _flag(node: Node) -> bool:
    text = read_line(node)
    if keyword(text) not in ("yes", "true", "on", "no", "false", "off"):
        raise Mistake(text.at, f'"{text}" is neither yes nor no', "Write yes or no.")
    return keyword(text) in ("yes", "true", "on")


def read_measure(read: Callable[[str], T], node: Node, small: bool = False) -> T:
    """For something `small`, such as a card, a bare number over twelve is likely to be millimetres."""
    text = read_line(node)
    try:
        return read(text)
    except units.BadLength as error:
        old, new = error.fix or ("", "")
        if (
            small
            and new.endswith('"')
            and any(float(each) > 12 for each in re.findall(r"\d+(?:\.\d+)?", old))
        ):
            new = f"{old}mm"
        edit = retyped(text, text.replace(old, new)) if old else None
        raise Mistake(text.at, str(error), error.hint, edit=edit) from None


def _length(node: Node) -> float:
    points = read_measure(units.length, node)
    if points < 0:
        raise Mistake(node.at, f"{read_line(node)} is less than nothing", "Leave out the minus sign.")
    return points


def read_icon(node: Node) -> Text:
    text = read_line(node)
    if not icons.exists(text):
        raise Mistake(text.at, f'There is no icon "{text}"', _icon_hint(fold(text)), Code.UNKNOWN_REF)
    return text


@lru_cache(maxsize=256)
def _icon_hint(name: str) -> str:
    found = ", ".join(icons_with(slug(name).split("-"))[:_ICONS_OFFERED])
    offer = f"Try {found}." if found else did_you_mean(slug(name), icons.names(), "")
    return f"{offer} `kit icons WORD` searches them.".strip()


def icons_with(words: list[str]) -> list[str]:
    """Names with the whole words come first: `bat` before `battery`."""
    for wanted in (words, [word.removesuffix("s") for word in words]):
        if found := [name for name in icons.names() if all(word in name for word in wanted)]:
            whole = set(wanted)
            return sorted(found, key=lambda name: (not whole <= set(name.split("-")), name))
    return []


@dataclass(frozen=True)
class NamedFile:
    """A file that the author names, and the words that name it."""

    path: Path
    text: Text


def read_file(node: Node, info: ValidationInfo) -> NamedFile:
    text = read_line(node)
    assert isinstance(info.context, Path)
    try:
        return NamedFile(locate(text, text.at, info.context), text)
    except InputError as refused:
        [finding] = refused.findings
        raise Mistake(finding.at, finding.message, finding.hint, finding.code) from None


def _players(node: Node) -> range:
    text = read_line(node)
    if found := _PLAYERS.fullmatch(text):
        least = int(found[1])
        counts = range(least, (max(least, _OPEN_END) if found[2] else int(found[3] or least)) + 1)
        if counts.stop > limits.PLAYERS + 1:
            raise Mistake(
                text.at, f"{text} is too many players", f"The most is {limits.PLAYERS}.", Code.LIMIT
            )
        if counts and least:
            return counts
    raise Mistake(text.at, f"{text} is not a number of players", "Write 2, or 2-4, or 2+ for two to eight.")


def is_open_ended(players: str) -> bool:
    found = _PLAYERS.fullmatch(players)
    return bool(found and found[2])


def _repeats(pairs: list[tuple[Text, Node]]) -> list[Mistake]:
    first: dict[str, Text] = {}
    mistakes = []
    for name, _ in pairs:
        if (earlier := first.get(same := fold(name))) is None:
            first[same] = name
        else:
            message = f'"{name}" is given twice; the first is on line {earlier.at.line}'
            mistakes.append(
                Mistake(name.at, message, "Join the two, or rename one:", edit=retyped(name, f"{name} 2"))
            )
    return mistakes


def without_repeats(pairs: list[tuple[Text, Node]]) -> list[tuple[Text, Node]]:
    raise_all(_repeats(pairs))
    return pairs


def read_pairs(node: Node) -> tuple[tuple[Text, Text], ...]:
    if isinstance(node, Text) or any(isinstance(each, Text) for each in list_items(node)):
        edit = None
        if isinstance(node, Text) and re.fullmatch(f"(?:{_STAT}){{2,30}}", node):
            stats = ", ".join(map(": ".join, re.findall(_STAT, node)))
            edit = retyped(node, f"{{{stats}}}")
        raise Mistake(
            node.at, "Names and values are expected here", "Write each as `name: value`.", edit=edit
        )
    pairs = entries(node)
    try:
        values = read_each(read_line, (value for _, value in pairs))
    except Mistake as mistake:
        mistake.others += _repeats(pairs)
        raise
    return tuple(zip((name for name, _ in without_repeats(pairs)), values, strict=True))


def _columns(node: Node) -> tuple[tuple[Text, Text], ...]:
    return read_pairs(Map.of(entries(node), node))


def by_name(node: Node, info: ValidationInfo) -> list[Keyed]:
    pairs = entries(node)
    keyed = list(map(Keyed._make, pairs))
    return keyed if info.field_name in ROLLS else [*keyed, *map(Flaw.of, _repeats(pairs))]


def notes(node: Node, info: ValidationInfo) -> list[Keyed]:
    return by_name(node, info) if isinstance(node, Map) else [_note(item) for item in list_items(node)]


def _note(item: Node) -> Keyed:
    """A line of a plain list: text, keys, or a name with keys below it."""
    if isinstance(item, Map) and item.items:
        (name, body), *others = item.pairs
        # Several keys with a phrase for the first are a sentence that holds colons.
        if item.get("text") or (others and " " not in name):
            return Keyed(BLANK, item)
        if not others and (isinstance(body, Map) or body.line != name.line or item.flow):
            return Keyed(name, body)
    try:
        return Keyed(BLANK, _text(item))
    except Mistake as mistake:
        return Flaw.of(mistake)


Line = Annotated[Text, ReadBy(read_line)]
Sentence = Annotated[Text, ReadBy(read_sentence)]
Prose = Annotated[Text, ReadBy(read_prose)]
Words = Annotated[tuple[Text, ...], ReadBy(read_words)]
Flag = Annotated[bool, ReadBy(_flag)]
Length = Annotated[float, ReadBy(_length)]
Size = Annotated[units.Size, ReadBy(lambda node: read_measure(units.size, node))]
Icon = Annotated[Text, ReadBy(read_icon)]
File = Annotated[NamedFile | None, ReadBy(read_file)]
Players = Annotated[range, ReadBy(_players)]
Pairs = Annotated[tuple[tuple[Text, Text], ...], ReadBy(read_pairs)]
Columns = Annotated[tuple[tuple[Text, Text], ...], ReadBy(_columns)]  # or names alone
Raw = Annotated[Node, ReadBy(lambda node: node)]

# A list of things; things under their names; and things that may have names or stand in a plain list.
Listed = Annotated[tuple[T, ...], BeforeValidator(list_items)]
ByName = Annotated[tuple[T, ...], BeforeValidator(by_name)]
Notes = Annotated[tuple[T, ...], BeforeValidator(notes)]
