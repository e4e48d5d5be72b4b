"""What is wrong with a file, where, and how to mend it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]

# Every other code is an error.
_MILDER: dict[str, Severity] = {
    "unreachable": "warning",
    "overshoot": "warning",
    "ambiguous-dice": "warning",
    "unnumbered": "warning",
    "incomplete": "warning",
    "low-resolution": "warning",
    "unused": "note",
}


@dataclass(frozen=True, eq=False)
class Source:
    """A file's text. `path` is as the user named it."""

    path: Path
    text: str = field(repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return re.split("[\n\x85\u2028\u2029]", self.text)


class Place(NamedTuple):
    """Line and column count from 1. `width` is how many characters a message underlines."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    @property
    def quoted(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""


class Finding(NamedTuple):
    at: Place
    code: str
    message: str
    hint: str
    totals: tuple[int | str, ...] = ()
    graded: Severity | None = None  # where the code's usual severity does not apply

    @property
    def severity(self) -> Severity:
        return self.graded or _MILDER.get(self.code, "error")


class Refused(Exception):
    """The input has errors, so the work cannot go on."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = list(findings)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line, each said once."""
    unique = {(str(f.at.source.path), f.at.line, f.at.column, f.code, f.message): f for f in findings}
    return [unique[key] for key in sorted(unique)]
