"""From text to a tree. The parser's events keep what a loader would lose: text as typed, repeats, places."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from kit import limits
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.names import fold
from kit.read.tree import Branch, Map, Node, Origin, Seq, Text, weight
from kit.read.yaml.dropped_text import Suspect, cut_in_braces, cut_number, dropped_text, quote_sign
from kit.read.yaml.line_fixes import LineFix

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# Text pasted from a web page is spaced with these.
_HARD_SPACES = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)*|:\xa0", re.MULTILINE)
# Each marks lines whose scalars need a second look. Separate patterns search faster than one.
_SUSPICIOUS = [re.compile(each) for each in (r"#[^\s#]", r":[^\s/]", r"\\", r"!(?<![^\s\[{,]!)")]
_DASH = re.compile(r"(?<!\S)[-+−–•]")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "map", "seq")}
_MOST_FINDINGS = 200


class RecoveredError(InputError):
    """Syntax errors that could be stepped over. `tree` is the rest, in which to look for more errors."""

    def __init__(self, tree: Node, *findings: Finding) -> None:
        super().__init__(*findings)
        self.tree = tree


@contextmanager
def no_collection() -> Iterator[None]:
    """Reading makes many objects and no cycles, so the garbage collector would search in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def parse(source: Source) -> Node:
    text, findings = _without_invisibles(source)
    with no_collection():
        reader = _Reader(source, text)
        if error := reader.read():
            from kit.read.yaml.recovery import recover

            more, mended = recover(source, text, error, lambda trial: _Reader(source, trial).read())
            findings += more
            if mended is None:
                raise InputError(*findings, *reader.findings())
            reader = _Reader(source, mended)
            reader.read()
        tree = reader.tree()
        findings += reader.findings()
    if findings:
        raise RecoveredError(tree, *findings)
    return tree


def _without_invisibles(source: Source) -> tuple[str, list[Finding]]:
    """The text without what an editor does not show. Every column stays where it was."""
    text = source.text
    findings: list[Finding] = []
    if found := _UNPRINTABLE.search(text):
        if "\0" in text:
            message = "This file is not plain text, or its encoding is one that kit cannot read"
            refuse(Location(source), Code.SYNTAX, message, "Save it again as plain text, in UTF-8.")
        for number, line in enumerate(source.lines, 1):
            if len(findings) < _MOST_FINDINGS and (found := _UNPRINTABLE.search(line)):
                message = f"There is an invisible control character here (U+{ord(found[0]):04X})"
                hint = f"Delete it, or type the line again:\n{_UNPRINTABLE.sub('', line)}"
                findings.append(
                    Finding(Location(source, number, found.start() + 1), Code.SYNTAX, message, hint)
                )
        text = _UNPRINTABLE.sub(" ", text)
    if "\xa0" in text:
        text = _HARD_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text)
    return "\n".join(map(str.rstrip, text.split("\n"))) + "\n", findings


def _suspicious_lines(text: str) -> set[int]:
    """With the line before each, whose text it may have been meant to continue."""
    numbers: set[int] = set()
    for pattern in _SUSPICIOUS:
        number = position = 0
        while found := pattern.search(text, position):
            number += text.count("\n", position, found.start())
            position = text.index("\n", found.start())
            numbers.update((number - 1, number))
    return numbers


def _may_lose(event: Any, suspicious: set[int]) -> bool:
    """Whether text that runs over several lines needs a second look. Plain wrapped prose does not."""
    lines = range(event.start_mark.line, event.end_mark.line + 1)
    return bool(event.style or event.tag or _DASH.search(event.value)) or not suspicious.isdisjoint(lines)


class _Reader:
    def __init__(self, source: Source, text: str) -> None:
        self.source, self.text = source, text
        self.documents = Seq([], Text.placed("", Location(source, 1, 0), Origin.TYPED))
        self.suspects: list[Suspect] = []
        self.signs: list[Any] = []  # the parser's marks, or nodes, where text starts with one of YAML's signs
        self.gappy: list[Map] = []
        self.bracketed: list[Seq] = []
        self.anchors: dict[str, Node] = {}
        self.unused: dict[str, Any] = {}
        self.copied = 0

    def read(self) -> yaml.MarkedYAMLError | None:
        events = iter(yaml.CBaseLoader(self.text).get_event, None)
        try:
            self._build(islice(events, limits.VALUES))
            if next(events, None):
                message = f"This file has more than {limits.VALUES:,} keys and values"
                refuse(Location(self.source), Code.LIMIT, message, "Split it into several files.")
        except yaml.MarkedYAMLError as error:
            # The parser looks ahead, and may meet its own limit on brackets before ours is reached.
            if "nesting depth" in str(error.problem) and (mark := error.problem_mark):
                raise _too_deep(Location(self.source, mark.line + 1, mark.column + 1)) from None
            return error
        return None

    def _build(self, events: Iterator[Any]) -> None:
        source, suspicious, merges = self.source, _suspicious_lines(self.text), "<<" in self.text
        branch: Branch = self.documents
        items = branch.items
        outer: list[Branch] = []
        typed = Origin.TYPED
        for event in events:
            kind, mark = type(event), event.start_mark
            if kind is ScalarEvent:
                text = Text(event.value)
                text.source, text.line, text.column = source, (line := mark.line), mark.column
                text.end, text.origin = (last := event.end_mark.line, event.end_mark.column), typed
                if line in suspicious or event.anchor or (last != line and _may_lose(event, suspicious)):
                    self._look_again(event, text, branch)
                items.append(text)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                inner = (Map if kind is MappingStartEvent else Seq)([], branch, event.flow_style)
                inner.line, inner.column = mark.line, mark.column
                if event.anchor or event.tag:
                    self._label(event, inner)
                outer.append(branch)
                branch, items = inner, inner.items
                if len(outer) > limits.NESTING:
                    raise _too_deep(inner.at)
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                done: Any = branch
                done.end = (mark.line, mark.column + 1) if done.flow else items[-1].end
                if done.flow and kind is SequenceEndEvent:
                    self.bracketed.append(done)
                elif done.flow and not all(items):
                    self.gappy.append(done)
                if kind is MappingEndEvent and merges:
                    done.items = _apply_merge_keys(done)
                branch = outer.pop()
                items = branch.items
                items.append(done if len(items) & 1 else self._maybe_key(done, branch))
            elif kind is AliasEvent:
                copy = self._copy(event, outer, branch)
                items.append(copy if len(items) & 1 else self._maybe_key(copy, branch))

    def _look_again(self, event: Any, text: Text, branch: Branch) -> None:
        self._label(event, text)
        if event.anchor:
            self.unused[event.anchor] = event.start_mark
        if event.style not in ("|", ">"):
            is_key = isinstance(branch, Map) and not len(branch.items) & 1
            self.suspects.append(Suspect(event, branch.column, branch.flow, is_key))

    def _label(self, event: Any, node: Node) -> None:
        if event.tag and event.tag not in _PLAIN_TAGS:
            self.signs.append(event.start_mark)
        if event.anchor:
            self.anchors[event.anchor] = node

    def _maybe_key(self, node: Node, branch: Branch) -> Node:
        if isinstance(node, Text) or isinstance(branch, Seq):
            return node
        self.signs.append(node)
        return Text.placed(f"key on line {node.at.line}", node.at)

    def _copy(self, alias: Any, outer: list[Branch], branch: Branch) -> Node:
        mark = alias.start_mark
        at, node = Location(self.source, mark.line + 1, mark.column + 1), self.anchors.get(alias.anchor)
        if node is None:
            self.signs.append(mark)
            return Text.placed(f"*{alias.anchor}", at)
        if node is branch or node in outer:
            hint = "Write the value out in full."
            refuse(at, Code.LIMIT, f"*{alias.anchor} holds itself, so it would never end", hint)
        self.unused.pop(alias.anchor, None)
        self.copied += weight(node)
        if self.copied > limits.ALIAS_VALUES:
            message = f"The aliases in this file copy more than {limits.ALIAS_VALUES:,} values"
            refuse(at, Code.LIMIT, message, "Use fewer aliases inside aliases.")
        if len(outer) + _depth(node) > limits.NESTING:
            raise _too_deep(at)
        return node

    def tree(self) -> Node:
        return next(filter(None, self.documents.items), Text.placed("", Location(self.source)))

    def findings(self) -> list[Finding]:
        fixes = {fix.line: fix for fix in islice(filter(None, self._losses()), _MOST_FINDINGS)}
        findings = [fix.finding(self.source) for fix in fixes.values()]
        for extra in [*filter(None, self.documents.items)][1:2]:
            above = self.source.lines[: extra.line + 1]
            line = max(
                (n for n, text in enumerate(above, 1) if text.startswith("---")), default=extra.at.line
            )
            hint = "Delete this line, or give each scenario a file of its own."
            findings.append(
                Finding(Location(self.source, line, 1, 3), Code.SYNTAX, "--- starts a second document", hint)
            )
        return findings

    def _losses(self) -> Iterator[LineFix | None]:
        lines = self.text.split("\n")
        for braces in self.gappy:
            follows_value = False
            for name, value in braces.pairs:
                if not value:
                    yield cut_in_braces(lines, name.line, name.column, name, follows_value)
                follows_value = follows_value or bool(value)
        yield from (cut_number(lines, each.items) for each in self.bracketed)
        yield from (dropped_text(suspect, lines) for suspect in self.suspects)
        yield from (quote_sign(lines, at.line, at.column) for at in (*self.signs, *self.unused.values()))


def _too_deep(at: Location) -> InputError:
    message = f"This is nested more than {limits.NESTING} deep"
    return InputError(Finding(at, Code.LIMIT, message, "Look for brackets left open."))


def _depth(node: Node) -> int:
    return 0 if isinstance(node, Text) else 1 + max(map(_depth, node.items), default=0)


def _apply_merge_keys(mapping: Map) -> list[Node]:
    """`<<: *name` brings in the keys that the mapping does not have itself."""
    taken = {fold(name) for name, _ in mapping.pairs}
    items: list[Node] = []
    for name, value in mapping.pairs:
        lenders = value.items if isinstance(value, Seq) else [value]
        if name != "<<" or not all(isinstance(each, Map) for each in lenders):
            items += name, value
            continue
        for lender in lenders:
            assert isinstance(lender, Map)
            items += [node for pair in lender.pairs if fold(pair[0]) not in taken for node in pair]
            taken |= {fold(name) for name, _ in lender.pairs}
    return items
