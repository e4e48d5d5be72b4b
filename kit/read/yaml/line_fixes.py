"""YAML's traps, one line at a time: what a line fell into, and how it should be typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.findings import Code, Edit, Finding, Location, Source, Span
from kit.read.tree import Text

_QUOTED_KEY = r""""[^"]*"|'[^']*'"""
_HEAD = re.compile(rf" *(?:- +)*(?P<key>(?:{_QUOTED_KEY}|(?!['\"{{]).*?) ?:(?:[ \t]+|$))?")
_COMMENT = re.compile(r"[ \t]#+(?: |$)")
_NEXT_PAIR = re.compile(r"(, *)(?=[^\s,:\[\]{}][^,:\[\]{}]{0,30}: )")
_NEXT_ITEM = re.compile(r"(, +)(?![^\[\]]*\]\])")
_SIGNS = {
    "[[": "the start of a list",
    "[": "the start of a list",
    "{": "the start of keys and values",
    "*": "a copy of another value",
    "!": "a type",
    "&": "a label",
    ">": "the start of a block of text",
    "|": "the start of a block of text",
    "- ": "a list's dash",
    "? ": "the start of a key",
    **dict.fromkeys("@`%,]}:", "a sign of its own"),
}
# A longer line was not typed by hand, and is neither studied nor shown again.
LONGEST_LINE = 5_000
COMMENT_CAUSE = "YAML reads a # after a space as the start of a comment, and would drop the rest of this line"
QUOTE_IT = "Put it in quotes:"


class LineFix(NamedTuple):
    """Lines count from 0. `changes` let the parser go on; the hint shows what to type."""

    line: int
    column: int
    cause: str
    hint: str
    changes: dict[int, str]
    complete: bool = True  # the changes are the whole remedy, and lose no text
    closes_quote: bool = False

    def finding(self, source: Source) -> Finding:
        at, edit = Location(source, self.line + 1, self.column + 1), None
        if self.changes and self.complete and (last := max(self.changes)) < len(source.lines):
            first = min(self.changes)
            lines = (self.changes.get(number, source.lines[number]) for number in range(first, last + 1))
            edit = Edit(Span(source, first + 1, 1, last + 1, len(source.lines[last]) + 1), "\n".join(lines))
        return Finding(at, Code.SYNTAX, self.cause, self.hint, edit=edit)


class SourceLine(NamedTuple):
    """`lead` is the indentation with any dashes, and `key` includes its colon."""

    number: int
    lead: str
    key: str
    value: str
    comment: str

    @staticmethod
    def of(number: int, text: str) -> "SourceLine":
        head = _HEAD.match(text)
        assert head
        key, comment = head["key"] or "", _COMMENT.search(text, max(0, head.end() - 1))
        value = text[head.end() : comment.start() if comment else None].rstrip()
        return SourceLine(number, text[: head.end() - len(key)], key, value, text[head.end() + len(value) :])

    @property
    def column(self) -> int:
        """Where its value starts."""
        return len(self.lead + self.key)

    def fix(self, column: int, cause: str, advice: str, typed: str) -> LineFix:
        return LineFix(self.number, column, cause, f"{advice}\n{typed}", {self.number: typed})

    def quoting(self, column: int, cause: str) -> LineFix:
        return self.fix(column, cause, QUOTE_IT, self.lead + self.key + in_quotes(self.value) + self.comment)

    def quoting_key(self, column: int, cause: str) -> LineFix:
        typed = f"{self.lead}{in_quotes(self.key.rstrip()[:-1])}: {self.value}{self.comment}".rstrip()
        return self.fix(column, cause, QUOTE_IT, typed)

    def as_block(self, number: int, column: int, cause: str) -> LineFix:
        """For text that runs over several lines, which quotes on one line cannot mend."""
        opening, indent = f"{(self.lead + self.key).rstrip()} |", " " * (len(self.lead) + 2)
        text = self.value.removeprefix("|").lstrip()
        hint = f"Start the text with |, and put all of it on the lines below:\n{opening}\n{indent}{text}"
        return LineFix(number, column, cause, hint.rstrip(), {self.number: opening}, complete=False)


def in_quotes(text: str) -> str:
    plain = '"' not in text and "\\" not in text
    return f'"{text}"' if plain else "'" + text.replace("'", "''") + "'"


def retyped(text: Text, better: str) -> Edit | None:
    """The edit that puts `better` in place of `text`; None if that does not stand on one line as it is."""
    line = text.at.quoted
    start = line.find(text, text.column) if text and len(line) <= LONGEST_LINE else -1
    if start < 0:
        return None
    end, mark = start + len(text), line[start - 1 : start]
    if mark in ("'", '"') and mark in better and line.startswith(mark, end):
        start, end, better = start - 1, end + 1, in_quotes(better)
    return Edit(Span(text.source, text.line + 1, start + 1, text.line + 1, end + 1), better)


def sign_cause(text: str) -> str | None:
    sign = next((sign for sign in _SIGNS if text.startswith(sign)), None)
    return sign and f"This starts with {sign.strip()}, which YAML reads as {_SIGNS[sign]}"


def likely_fixes(line: SourceLine, runs_on: bool) -> Iterator[LineFix]:
    """What may be wrong inside a line, likeliest first. With `runs_on`, deeper lines follow it."""
    whole = line._replace(key="", value=line.key + line.value)
    if "-" in line.lead and line.key and (cause := sign_cause(line.key)):
        yield whole.quoting(whole.column, cause)
    if cause := sign_cause(line.key):
        yield line.quoting_key(len(line.lead), cause)
    elif (cut := line.key.find(" #")) >= 0 and line.key[0] not in "'\"":
        yield line.quoting_key(len(line.lead) + cut + 1, COMMENT_CAUSE)
    if line.value.startswith(("'", '"')):
        yield from (fix._replace(closes_quote=True) for fix in _quotes(line))
    elif not re.fullmatch(r"[|>][-+\d]{0,2}", line.value):
        yield from brackets(line)
        colon = re.search(r":(?:\s|$)", line.value)
        cause, column = sign_cause(line.value), line.column
        if colon and not cause:
            cause = "This text holds a colon and a space, which YAML reads as the start of a key"
            column += colon.start()
        if cause:
            owner = whole if "-" in line.lead and not sign_cause(line.value) else line
            yield owner.quoting(column, cause)
            if runs_on:
                yield owner.as_block(line.number, column, cause)
    yield from spacing(line)


def _quotes(line: SourceLine) -> Iterator[LineFix]:
    mark, value = line.value[0], line.value
    inner = value[1:].removesuffix(mark)
    again = inner.find(mark)
    if again < 0 and not value[1:].endswith(mark):
        typed = line.lead + line.key + value + mark + line.comment
        yield line.fix(line.column, "This quote is never closed", "Close it:", typed)
    elif again < 0 and "\\" in value:
        cause = "Inside double quotes, YAML reads a backslash as the start of a code"
        yield line._replace(value=inner).quoting(line.column + value.index("\\"), cause)
    elif again > 0 and inner[again - 1] in "0123456789½¼¾":
        text = value[1:] if value.count(mark) % 2 and inner[-1].isdigit() else inner
        unit = "foot" if mark == "'" else "inch"
        cause = f"The {unit} mark ends the quotes too early"
        typed = line.lead + line.key + in_quotes(text) + line.comment
        yield line.fix(line.column + again + 1, cause, "Use the other kind of quotes:", typed)
    elif again > 0 and mark == "'" and value.endswith(mark):
        cause = "The apostrophe ends the quotes too early"
        yield line._replace(value=inner).quoting(line.column + again + 1, cause)
    elif again >= 0:
        yield line.quoting(line.column, "This starts with a quote, so YAML ends it at the next one")


def brackets(line: SourceLine) -> Iterator[LineFix]:
    """Values inside {…} or […] that need quotes, or a bracket left open."""
    opening, value = line.value[:1], line.value
    closing = {"{": "}", "[": "]"}.get(opening)
    if not closing or (value.startswith("[[") and not value.startswith("[[[")):
        return
    if value.count(opening) > value.count(closing):
        typed = line.lead + line.key + value + closing + line.comment
        yield line.fix(line.column, f"This {opening} is never closed", "Close it:", typed)
    elif value.endswith(closing):
        inner = value[1:-1]
        if opening == "{":
            inner = re.sub(r"((?:^|,) *[^\W\d][\w ]*):(?=[^\s/])", r"\1: ", inner)
        parts, causes = (_NEXT_PAIR if opening == "{" else _NEXT_ITEM).split(inner), []
        if inner != value[1:-1]:
            causes.append("A colon needs a space after it")
        for number in range(0, len(parts), 2):
            name, colon, text = parts[number].partition(": ") if opening == "{" else ("", "", parts[number])
            if cause := _inside(text.strip(), f"{opening}…{closing}"):
                parts[number] = name + colon + in_quotes(text.strip())
                causes.append(cause)
        if causes:
            typed = line.lead + line.key + opening + "".join(parts) + closing + line.comment
            yield line.fix(line.column, causes[0], "Type it like this:", typed)


def _inside(text: str, marks: str) -> str | None:
    if re.fullmatch(rf"{_QUOTED_KEY}|\[\[[^\[\]]*\]\]|\[[^\[\]]*\]|\{{.*\}}", text):
        return None
    if "," in text.rstrip(","):
        return f"Inside {marks}, a comma ends the value"
    if text.startswith("#") or " #" in text:
        return "YAML reads a # after a space as the start of a comment"
    if ": " in text:
        return f"Inside {marks}, a colon starts a new key, and a comma must come before each key"
    inner = re.search(r"[\[\]{}]", text)
    return sign_cause(text) or (inner and f"Inside {marks}, YAML reads {inner[0]} as a bracket of its own")


def spacing(line: SourceLine) -> Iterator[LineFix]:
    text = line.key + line.value
    if found := re.match(r"[^:]{1,60}(:)[^\s/]", text):
        cut = found.end(1)
        typed = f"{line.lead}{text[:cut]} {text[cut:]}{line.comment}"
        yield line.fix(len(line.lead) + cut - 1, "This colon has no space after it", "Add one:", typed)
    if "-" not in line.lead and (found := re.match(r"-(?=[^\s\d-])|[–—•*] +|(?=[-+−]\d)", line.value)):
        typed = f"{line.lead}- {line.value[found.end() :]}{line.comment}"
        if not line.key:
            cause = "Each line of a list starts with a hyphen and a space"
            yield line.fix(len(line.lead), cause, "Type it like this:", typed)
