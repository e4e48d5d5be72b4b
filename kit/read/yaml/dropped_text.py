"""Valid YAML that does not say what its author meant: text that it would cut off, or run together."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import yaml

from kit.read.tree import Node, Text
from kit.read.yaml.line_fixes import (
    COMMENT_CAUSE,
    LONGEST_LINE,
    LineFix,
    SourceLine,
    brackets,
    sign_cause,
    spacing,
)

_CUT = re.compile(r":?[ \t]+(#+[^\s#])")
_STRAY_HASH = re.compile(r" +#(?:[0-9a-fA-F]{6}$|\d+\b(?!.*:))")
_HASH_AFTER_QUOTES = re.compile(r" +(#)\d")
_TIGHT_COLON = re.compile(r"(?:[a-z][a-z ]{0,20}:[^\s/]|[A-Z][\w ]{0,30}:[A-Z]|[\d+–-]+:[A-Za-z])")
_BULLET = re.compile(r"[-+−–•]")
_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
# Editors and programs wrap lines at about this width, and may break one before a dash.
_WRAPPED = 70


class Suspect(NamedTuple):
    """A scalar worth a second look. `indent` and `flow` are those of the list or mapping that holds it."""

    event: yaml.ScalarEvent
    indent: int
    flow: bool
    is_key: bool


def dropped_text(suspect: Suspect, lines: list[str]) -> LineFix | None:
    event = suspect.event
    assert event.start_mark and event.end_mark
    first, last = event.start_mark.line, event.end_mark.line
    if first >= len(lines) or len(lines[first]) > LONGEST_LINE:
        return None
    line = SourceLine.of(first, lines[first])
    if event.style:
        cut = _HASH_AFTER_QUOTES.match(lines[last], event.end_mark.column)
        if cut and first == last and not (suspect.flow or suspect.is_key):
            return _comment(line, last, cut.start(1), False)
        return next(_in_quotes(suspect, line, lines[first + 1 : last + 1]), None)
    if cut := _CUT.match(lines[last], event.end_mark.column):
        below = next((text for text in lines[last + 1 : last + 20] if text), "")
        opens = len(below) - len(below.lstrip()) >= suspect.indent + (not below.lstrip().startswith("- "))
        if not (suspect.is_key and opens and re.match(r"\s*(?:- |[^:]*:(?: |$))", below)):
            return _comment(line, last, cut.start(1), suspect.flow)
    if suspect.flow or suspect.is_key:
        return None
    if last + 1 < len(lines) and (stray := _STRAY_HASH.match(lines[last + 1])):
        column = stray[0].index("#")
        if column > suspect.indent:
            return _comment(
                line if line.value else SourceLine.of(last + 1, lines[last + 1]), last + 1, column, False
            )
    rest = [SourceLine.of(n, lines[n][:LONGEST_LINE]) for n in range(first + 1, last + 1) if lines[n]]
    return next(_run_together(line, rest), None) if event.value else None


def _comment(line: SourceLine, number: int, column: int, flow: bool) -> LineFix:
    cause = COMMENT_CAUSE
    if flow and (fix := next(brackets(line), None)):
        return fix._replace(line=number, column=column, cause=cause)
    if line.number != number:
        fix = line.as_block(number, column, cause)
    else:
        fix = line.quoting_key(column, cause) if column < line.column else line.quoting(column, cause)
    return fix._replace(hint=f"If it is a comment, put a space after the #. {fix.hint}")


def _in_quotes(suspect: Suspect, line: SourceLine, rest: list[str]) -> Iterator[LineFix]:
    if suspect.event.style == '"' and _CODES.search(suspect.event.value):
        cause = "Inside double quotes, YAML reads a backslash as the start of a code"
        yield line._replace(value=line.value.strip('"')).quoting(line.column, cause)
    later = (SourceLine.of(0, text[:LONGEST_LINE]) for text in rest if not suspect.flow)
    if any(
        (each.key or "-" in each.lead) and len(each.lead.split("-")[0]) <= suspect.indent for each in later
    ):
        typed = line.lead + line.key + line.value + str(suspect.event.style)
        cause = "This quote is not closed, so it swallows the lines below"
        yield line.fix(line.column, cause, "Close it:", typed)


def _run_together(line: SourceLine, rest: list[SourceLine]) -> Iterator[LineFix]:
    alone = not line.key and "-" not in line.lead
    tight = all(_TIGHT_COLON.match(each.value) for each in (line, *rest))
    bullets = rest and all(_BULLET.match(each.lead.strip() + each.value) for each in (line, *rest))
    if alone and (tight or bullets):
        yield from spacing(line)
    elif rest and all("-" in each.lead for each in rest) and line.column + len(line.value) < _WRAPPED:
        cause = "YAML would join this line to the one above, dash and all"
        if "-" in line.lead and not line.key:
            yield rest[0].fix(
                rest[0].lead.index("-"), cause, "Line the dashes up:", line.lead + rest[0].value
            )
        else:
            yield line.as_block(rest[0].number, rest[0].lead.index("-"), cause)


def cut_in_braces(
    lines: list[str], number: int, column: int, name: str, follows_value: bool
) -> LineFix | None:
    """`name` stands inside {…} with no value. With no colon either, it was cut from the value before."""
    if re.compile(r"""["']{0,2} *:""").match(lines[number], column + len(name)):
        return None
    if not follows_value and ":" not in name:
        return None
    line = SourceLine.of(number, lines[number][:LONGEST_LINE])
    cause = "Inside {…}, a comma ends the value"
    fallback = LineFix(number, column, cause, 'Put quotes round a value that holds a comma: "one, two".', {})
    return next(brackets(line), fallback)._replace(column=column)


def cut_number(lines: list[str], items: Sequence[Node]) -> LineFix | None:
    """`[2,5cm ruler]` and `[1,000 gc]` are two items to YAML. `[1,2,3]` means what it says."""
    for before, after in pairwise(items):
        if isinstance(before, Text) and isinstance(after, Text) and before[-1:].isdigit():
            touching = (after.line, after.column) == (before.line, before.column + len(before) + 1)
            if touching and re.match(r"""\d+[ a-z"″”]""", after):
                cause = "Inside […], a comma ends the value"
                hint = "Put quotes round a value that holds a comma, or a space after a comma between values."
                line = SourceLine.of(after.line, lines[after.line][:LONGEST_LINE])
                fallback = LineFix(after.line, 0, cause, hint, {})
                return next(brackets(line), fallback)._replace(column=after.column - 1)
    return None


def quote_sign(lines: list[str], number: int, column: int) -> LineFix:
    """Text that starts with a sign to which YAML gives a meaning."""
    line = SourceLine.of(number, lines[number][:LONGEST_LINE])
    cause = sign_cause(lines[number][column:]) or "A key must be plain text"
    if column > line.column and (fix := next(brackets(line), None)):
        return fix._replace(column=column, cause=cause)
    if column >= line.column:
        return line.quoting(column, cause)
    if "-" in line.lead and line.value:
        return line._replace(key="", value=line.key + line.value).quoting(column, cause)
    return line.quoting_key(column, cause)
