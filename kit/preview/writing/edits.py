"""Edits to a YAML file that touch only the text that they change, so that comments and layout stay."""

import re
from collections.abc import Mapping, Sequence

from kit.findings import Edit, InputError, Source, Span
from kit.model.keys.entry import Entry
from kit.model.keys.key_types import key_types
from kit.names import keyword
from kit.preview.refusals import Refusal
from kit.read.tree import Branch, Map, Node, Seq, Text
from kit.read.yaml.line_fixes import in_quotes
from kit.read.yaml.parser import parse

Value = str | Sequence["Value"] | Mapping[str, "Value"]
Position = tuple[int, int]  # a line and a column, from 0

_STEP = 2
_NEEDS_QUOTES = re.compile(r"""^$|^[-?](\s|$)|^[\s\[\]{},#&*!|>'"%@`:]|\s$|:(\s|$)|\s#|#\S|^[-+−–•] """)
_BREAKS_BRACES = re.compile(r"[,\[\]{}]")


class Braces(dict[str, Value]):
    """Keys that are written on one line."""


def readable_tree(source: Source) -> Map:
    try:
        tree = parse(source)
    except InputError as refused:
        raise Refusal(f"Fix the error on line {refused.findings[0].at.line} first.") from None
    if not isinstance(tree, Map):
        raise Refusal("Start the file with a title first, such as: title: The Old Mill")
    return tree


def apply_edits(source: Source, edits: Sequence[Edit]) -> Source:
    lines = list(source.lines)
    for span, text in sorted(edits, key=lambda edit: edit.span[1:3], reverse=True):
        before, after = (
            lines[span.line - 1][: span.column - 1],
            lines[span.end_line - 1][span.end_column - 1 :],
        )
        lines[span.line - 1 : span.end_line] = (before + text + after).split("\n")
    return Source(source.path, "\n".join(lines))


def scalar(text: str, in_braces: bool = False) -> str:
    is_unsafe = _NEEDS_QUOTES.search(text) or (in_braces and _BREAKS_BRACES.search(text))
    return in_quotes(text) if is_unsafe else text


def replace_scalar(old: Text, text: str, in_braces: bool) -> Edit:
    return _edit(old.source, (old.line, old.column), _end(old), scalar(text, in_braces))


def is_in_braces(tree: Node, text: Text) -> bool:
    start = text.line, text.column
    while isinstance(tree, Branch) and not tree.flow:
        tree = next((item for item in reversed(tree.items) if (item.line, item.column) <= start), text)
    return isinstance(tree, Branch)


def put(tree: Map, keys: Sequence[str], value: Value, model: type[Entry] | None) -> list[Edit]:
    """Give the last of the keys this value. Any that the file lacks are added."""
    return _put_in_map(tree, keys, value, _Shape(model))


def child(node: Node, word: str) -> tuple[Text, Node, Map] | None:
    """The key, its value and the mapping that holds them. That may be one of a list."""
    for holder in node.items if isinstance(node, Seq) else [node]:
        if isinstance(holder, Map):
            for key, value in holder.pairs:
                if keyword(key) == keyword(word):
                    return key, value, holder
    return None


class _Shape:
    """What stands at one depth: the keys of `model` or, with `named`, names that each hold those."""

    def __init__(self, model: type[Entry] | None, named: bool = False) -> None:
        self.model, self.named = model, named

    def below(self, word: str) -> "_Shape":
        if self.named or not self.model:
            return _Shape(self.model)
        held = key_types(self.model).get(keyword(word))
        return _Shape(held.model, held.many) if held else _Shape(None)


def _put_in_map(node: Map | Seq, keys: Sequence[str], value: Value, shape: _Shape) -> list[Edit]:
    word, *deeper = keys
    if not (found := child(node, word)):
        return [_append(node, word, _nested(deeper, value))]
    key, old, holder = found
    if not deeper and isinstance(value, str) and old:
        return [_edit(key.source, (old.line, old.column), _end(old), scalar(value, holder.flow))]
    inner = shape.below(word)
    if isinstance(old, Branch) and deeper:
        return _put_in_map(old, deeper, value, inner)
    if isinstance(old, Text) and old:
        return _unfold(key, old, holder.flow, _nested(deeper, value), inner)
    colon = _past_colon(key)
    if holder.flow or (isinstance(value, str) and not deeper):
        return [
            _edit(
                key.source, colon, max(colon, _end(old)), f" {_inline(_nested(deeper, value), holder.flow)}"
            )
        ]
    return [insert_below(key.source, key.line, _block(_nested(deeper, value), key.column + _STEP))]


def _unfold(key: Text, old: Text, in_braces: bool, added: Value, shape: _Shape) -> list[Edit]:
    """A short form becomes keys, to make room for more of them."""
    source, start, end = key.source, (old.line, old.column), _end(old)
    if not isinstance(added, Mapping) or not shape.model or not (shape.named or shape.model.short):
        raise Refusal(f"Line {key.line + 1} is too short a form to add to. Write it out as keys first.")
    if shape.named:
        every: dict[str, Value] = {
            **{name: Braces() for name in old.parts(",") if keyword(name) != "none"},
            **added,
        }
        if in_braces:
            return [_edit(source, start, end, _inline(every, True))]
        return [_edit(source, _past_colon(key), end, _block(every, key.column + _STEP))]
    short = keyword(shape.model.short or "")
    if in_braces:
        more = _inline(added, True).removeprefix("{")
        return [_edit(source, start, start, f"{{{short}: "), _edit(source, end, end, f", {more}")]
    indent = key.column + _STEP
    lead = f"\n{' ' * indent}{short}:"
    edits = [_edit(source, _past_colon(key), _past_colon(key), lead)]
    for line in range(key.line + 1, end[0] + 1):
        if source.lines[line].strip():
            edits.append(_edit(source, (line, 0), (line, 0), " " * _STEP))
    return [*edits, insert_below(source, end[0], _block(added, indent))]


def _append(node: Map | Seq, word: str, value: Value) -> Edit:
    pair: Value = {word: value}
    if node.flow:
        typed = _inline(pair, True)
        typed = typed if isinstance(node, Seq) else typed[1:-1]
        end = _end(node.items[-1]) if node.items else (node.line, node.column + 1)
        return _edit(node.source, end, end, f", {typed}" if node.items else typed)
    if isinstance(node, Seq):
        return insert_below(node.source, _end(node)[0], _block([pair], node.column))
    gap = "\n" if node.column == 0 and not isinstance(value, str) else ""
    return insert_below(node.source, _end(node)[0], gap + _block(pair, node.column))


def _nested(keys: Sequence[str], value: Value) -> Value:
    for word in reversed(keys):
        value = {word: value}
    return value


def _inline(value: Value, in_braces: bool) -> str:
    if isinstance(value, str):
        return scalar(value, in_braces)
    if isinstance(value, Mapping):
        pairs = (f"{scalar(word, True)}: {_inline(inner, True)}" for word, inner in value.items())
        return f"{{{', '.join(pairs)}}}"
    return f"[{', '.join(_inline(item, True) for item in value)}]"


def _block(value: Value, indent: int) -> str:
    """Its lines, each after a line break."""
    margin, lines = "\n" + " " * indent, []
    if isinstance(value, str | Braces):
        return margin + _inline(value, False)
    if not isinstance(value, Mapping):
        return "".join(f"{margin}- {_block(item, indent + _STEP).lstrip()}" for item in value)
    for word, inner in value.items():
        is_short = isinstance(inner, str | Braces)
        after = f" {_inline(inner, False)}" if is_short else _block(inner, indent + _STEP)
        lines.append(f"{margin}{scalar(word)}:{after if inner else ''}")
    return "".join(lines)


def _end(node: Node) -> Position:
    """Just past its last character. The parser's end of a block of text lies after its blank lines."""
    lines = node.source.lines
    line, column = node.end
    while line > node.line and (line >= len(lines) or not lines[line][:column].strip()):
        line -= 1
        column = len(lines[line].rstrip()) if line < len(lines) else 0
    return line, column


def _past_colon(key: Text) -> Position:
    line, column = key.end
    colon = re.compile(r"\s*:").match(key.source.lines[line], column)
    if not colon:
        raise Refusal(f'Put a colon after "{key}" on line {line + 1} first.')
    return line, colon.end()


def insert_below(source: Source, line: int, text: str) -> Edit:
    end = line, len(source.lines[line])
    return _edit(source, end, end, text)


def _edit(source: Source, start: Position, end: Position, text: str) -> Edit:
    return Edit(Span(source, start[0] + 1, start[1] + 1, end[0] + 1, end[1] + 1), text)
