"""Findings, for a person at a terminal or for a program."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import click

from kit.findings import Edit, Finding

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED = 100  # characters of the author's line
_SAID = 500  # characters of a message or a hint


def harmless(text: str) -> str:
    """A stranger's text, with nothing in it that a terminal would obey."""
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\n" else "\ufffd", text)


def say(text: str, err: bool = False) -> None:
    """Print, in colour only on a terminal that wants it."""
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def print_findings(findings: Iterable[Finding], err: bool = False) -> None:
    if blocks := [format_finding(finding) for finding in findings]:
        say("\n\n".join(blocks) + "\n", err)


def format_finding(finding: Finding) -> str:
    at, colour = finding.at, _COLOURS[finding.severity]
    where = click.style(harmless(f"{at.source.path}:{at.line}:{at.column}"), bold=True)
    lines = [f"{where}  {click.style(finding.severity, fg=colour, bold=True)}  {finding.code}"]
    message = _short(finding.message)
    if at.quoted.strip():
        quoted, start = _clip(at.quoted.rstrip(), at.column - 1)
        marks = "^" * max(1, _columns(quoted[start : start + at.width]))
        number = f"{at.line:>5}"
        lines.append(f"{number} | {quoted}")
        lines.append(
            f"{' ' * len(number)} | {' ' * _columns(quoted[:start])}{click.style(marks, fg=colour)} {message}"
        )
    else:
        lines.append(f"   {message}")
    lines += [f"   {_short(line)}" for line in finding.hint.split("\n") if line]
    return "\n".join(lines)


def _short(text: str) -> str:
    return harmless(text if len(text) <= _SAID else f"{text[: _SAID // 2]} ... {text[-_SAID // 2 :]}")


def _clip(line: str, column: int) -> tuple[str, int]:
    """The part of a long line round the place, and where the place is in it."""
    start = max(0, min(column - _QUOTED // 3, len(line) - _QUOTED))
    before, after = "..." if start else "", "..." if start + _QUOTED < len(line) else ""
    return before + harmless(line[start : start + _QUOTED]) + after, column - start + len(before)


def _columns(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def count_noun(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def tally(findings: Sequence[Finding]) -> str:
    """Such as `2 errors, 1 note`."""
    counts = Counter[str](finding.severity for finding in findings)
    return (
        ", ".join(count_noun(counts[each], each) for each in _COLOURS if counts[each]) or "no problems found"
    )


def as_data(finding: Finding) -> dict[str, Any]:
    return {
        "file": str(finding.at.source.path),
        "line": finding.at.line,
        "column": finding.at.column,
        "severity": finding.severity,
        "code": finding.code,
        "message": finding.message,
        "hint": finding.hint,
        "totals": list(finding.totals),
        "edit": finding.edit and _edit_as_data(finding.edit),
    }


def _edit_as_data(edit: Edit) -> dict[str, object]:
    _, line, column, end_line, end_column = edit.span
    return {"line": line, "column": column, "end_line": end_line, "end_column": end_column, "text": edit.text}
