"""What is wrong with a file, where, and how to fix it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn

Severity = Literal["error", "warning", "note"]


class Code(StrEnum):
    AMBIGUOUS_DICE = "ambiguous-dice"
    BAD_DICE = "bad-dice"
    BAD_FONT = "bad-font"
    BAD_IMAGE = "bad-image"
    BAD_ROLL = "bad-roll"
    BROKEN_SCENARIO = "broken-scenario"
    CANNOT_TYPESET = "cannot-typeset"
    CYCLE = "cycle"
    ENCODING = "encoding"
    GAP = "gap"
    INCOMPLETE = "incomplete"
    LEAK = "leak"
    LIMIT = "limit"
    LOW_RESOLUTION = "low-resolution"
    MISSING_FILE = "missing-file"
    MISSING_GLYPH = "missing-glyph"
    NAME_CLASH = "name-clash"
    NO_FALLBACK = "no-fallback"
    NO_ROOM = "no-room"
    OFF_BOARD = "off-board"
    OUTLET = "outlet"
    OUTPUT = "output"
    OUTSIDE_ROOT = "outside-root"
    OVERLAP = "overlap"
    OVERSHOOT = "overshoot"
    REVERSED_RANGE = "reversed-range"
    SCHEMA = "schema"
    SYNTAX = "syntax"
    TEMPLATE = "template"
    UNKNOWN_REF = "unknown-ref"
    UNNUMBERED = "unnumbered"
    UNPROVED = "unproved"
    UNREACHABLE = "unreachable"
    UNUSED = "unused"


# Every other code is an error.
_WARNINGS = {
    Code.UNREACHABLE,
    Code.OVERSHOOT,
    Code.AMBIGUOUS_DICE,
    Code.UNNUMBERED,
    Code.INCOMPLETE,
    Code.ENCODING,
    Code.NAME_CLASH,
    Code.LOW_RESOLUTION,
    Code.OUTLET,
}
_NOTES = {Code.UNPROVED, Code.UNUSED}


@dataclass(frozen=True, eq=False)
class Source:
    """A file's text. `path` is as the user named it."""

    path: Path
    text: str = field(repr=False)
    encoding: str = "utf-8"

    @cached_property
    def lines(self) -> list[str]:
        return re.split("[\n\x85\u2028\u2029]", self.text)


class Location(NamedTuple):
    """Line and column count from 1. `width` is how many characters a message underlines."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    @property
    def quoted(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""


class Span(NamedTuple):
    """A stretch of a file. Lines and columns count from 1, and the end is just past its last character."""

    source: Source
    line: int
    column: int
    end_line: int
    end_column: int


class Edit(NamedTuple):
    """Text to put in place of a stretch of the file."""

    span: Span
    text: str

    @property
    def result(self) -> str:
        """The lines that it touches, as they would then read."""
        source, line, column, end_line, end_column = self.span
        return source.lines[line - 1][: column - 1] + self.text + source.lines[end_line - 1][end_column - 1 :]


class Finding(NamedTuple):
    at: Location
    code: Code
    message: str
    hint: str
    totals: tuple[int | str, ...] = ()
    graded: Severity | None = None  # where the code's usual severity does not apply
    edit: Edit | None = None  # the remedy, where it is one edit
    names: tuple[str, ...] = ()  # of the things that it is about

    @property
    def severity(self) -> Severity:
        usual: Severity = "warning" if self.code in _WARNINGS else "note" if self.code in _NOTES else "error"
        return self.graded or usual

    def showing(self, edit: Edit | None) -> "Finding":
        """With this edit as its remedy, and a hint that ends with the line as it should be typed."""
        return self._replace(hint=f"{self.hint}\n{edit.result}", edit=edit) if edit else self


class InputError(Exception):
    """The input has errors, so the work cannot go on."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = list(findings)

    def __str__(self) -> str:
        return "\n".join(
            f"{each.at.source.path.name}:{each.at.line}: {each.message}" for each in self.findings
        )


def refuse(at: Location, code: Code, message: str, hint: str, edit: Edit | None = None) -> NoReturn:
    raise InputError(Finding(at, code, message, hint).showing(edit)) from None


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line, each said once."""
    unique = {(str(f.at.source.path), f.at.line, f.at.column, f.code, f.message): f for f in findings}
    return [unique[key] for key in sorted(unique)]
