"""Rules for markdown-it that read each table as rows of text. No Python library reads Pandoc's."""

import re
from itertools import pairwise

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine, table

from kit.read.markdown import split_at_bars
from kit.tables.formats.blocks import WIDEST

_COLUMN_RULE = re.compile(r"\s*-{2,}(?:\s+-{2,})+\s*")
_ANY_RULE = re.compile(r"\s*-{2,}[-\s]*")
_GRID_RULE = re.compile(r"[+|][-+=:| ]*[-=][-+=:| ]*")
_DRAWN_LINES = str.maketrans("│║┃─═━┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝", "|||---" + "+" * 18)
_MOST_HEADER_LINES = 4

NumberedRows = list[tuple[int, list[str]]]  # each with how far it is below the table's first line


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The library's own rule drops the cells that have no heading, and makes three tokens of each other."""
    if not table(state, start, end, True):
        return False
    if silent:
        return True
    stop = next((number for number in range(start + 2, end) if _ends_table(state, number, end)), end)
    width = len(split_at_bars(getLine(state, start + 1).strip().strip("|")))
    rows: NumberedRows = []
    for number in (start, *range(start + 2, stop)):
        if "|" in (line := getLine(state, number).strip()):
            cells = split_at_bars(line.removeprefix("|"))
            rows.append((number - start, cells + [""] * (min(width, WIDEST) - len(cells))))
    return _push(state, rows, start, stop, silent)


def _ends_table(state: StateBlock, number: int, end: int) -> bool:
    if state.sCount[number] < state.blkIndent or not (line := getLine(state, number).strip()):
        return True
    other_blocks = state.md.block.ruler.getRules("blockquote")
    return not line.startswith("|") and any(starts(state, number, end, True) for starts in other_blocks)


def dashed_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Pandoc's simple and multiline tables, whose columns are marked by a line of dashes."""
    rule = _column_rule(state, start, end)
    if rule is None:
        return False
    # With a line of dashes on top, a table runs on over empty lines, as far as a line that closes it.
    closing = _closing_rule(state, rule + 1, end) if _ANY_RULE.fullmatch(_line(state, start)) else None
    stop = closing + 1 if closing else next((n for n in range(rule, end) if state.isEmpty(n)), end)
    if stop == rule + 1:
        return False
    edges = [0, *[dashes.start() for dashes in re.finditer("-+", _line(state, rule))][1:], None]
    rows = [
        (number - start, [line[left:right] for left, right in pairwise(edges)])
        for number in range(start, stop)
        if (line := _line(state, number)).strip() and not _ANY_RULE.fullmatch(line)
    ]
    return _push(state, rows, start, stop, silent)


def barred_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Pandoc's grid tables, and pipe tables whose line of dashes is missing or has a column too few."""
    rows: NumberedRows = []
    stop = start
    while stop < end:
        line = getLine(state, stop).strip()
        if not line[:1].translate(_DRAWN_LINES).startswith(("|", "+")):
            break
        line = line.translate(_DRAWN_LINES)
        if not _GRID_RULE.fullmatch(line):
            if not line.startswith("|"):
                break
            rows.append((stop - start, split_at_bars(line[1:].removesuffix("|"))))
        stop += 1
    return stop > start and _push(state, rows, start, stop, silent)


def _column_rule(state: StateBlock, start: int, end: int) -> int | None:
    for number in range(start, min(end, start + _MOST_HEADER_LINES + 1)):
        line = _line(state, number)
        if "--" in line and _COLUMN_RULE.fullmatch(line):
            return number
        if not line.strip() or line.lstrip().startswith(("#", "|", "```", "~~~")):
            return None
    return None


def _closing_rule(state: StateBlock, start: int, end: int) -> int | None:
    for number in range(start, end):
        line = _line(state, number)
        if _ANY_RULE.fullmatch(line):
            return number if number + 1 == end or state.isEmpty(number + 1) else None
        if line.startswith(("#", "|")):
            return None
    return None


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] : state.eMarks[number]].expandtabs(4)


def _push(state: StateBlock, rows: NumberedRows, start: int, stop: int, silent: bool) -> bool:
    if not silent:
        token = state.push("plain_table", "", 0)
        token.map, token.meta = [start, stop], {"rows": rows}
        state.line = stop
    return True
