"""Games use *, # and > as signs of their own. These rules tell such a sign from Markdown's mark."""

import re
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote, heading
from markdown_it.rules_inline import StateInline, emphasis

_NUMBER = r"(?:\d|[dDwW]\d|\()"
_STARTS_NUMBER = re.compile(_NUMBER)
_ENDS_NUMBER = re.compile(r"""[\d)]["″]? $""")
# "Damage *2 and range* 3": the star that would end the emphasis multiplies too.
_NEXT_MULTIPLIES = re.compile(rf"[^*]{{0,200}}(?:\w\* ?| \*){_NUMBER}")
_CLOSERS = ")],;:/”’"
_COMPARISON = re.compile(r">(=| ?[-+]?\d| ?[dD]\d)")
_SENTENCE = re.compile(r"[.,;]\W*$|=")


def signs_plugin(parser: MarkdownIt, chapter: bool) -> None:
    """A chapter is written as Markdown, so a sign needs two clues there. In a scenario, one is enough."""
    needed = 2 if chapter else 1
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.block.ruler.at("heading", partial(_heading, needed), {"alt": interrupts})
    parser.block.ruler.at("blockquote", partial(_quotation, needed), {"alt": [*interrupts, "list"]})


def _emphasis(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    if state.src[start] == "*":
        for star in state.delimiters[start - state.pos :]:
            star.open = star.open and _may_open(state.src, start, state.pos)
            star.close = star.close and not _is_times(state.src, start, state.pos)
    return True


def _is_times(text: str, start: int, end: int) -> bool:
    """One star with no space on either side: 2*D6."""
    before, after = text[start - 1 : start], text[end : end + 1]
    return end - start == 1 and (before.isalnum() or before == ")") and (after.isalnum() or after == "(")


def _may_open(text: str, start: int, end: int) -> bool:
    before, after = text[start - 1 : start], text[end : end + 1]
    if _is_times(text, start, end) or after in _CLOSERS:
        return False
    if before and (before.isdigit() or before in "+%″)]"):  # it marks what it follows: 4+*
        return False
    if end - start == 1 and _STARTS_NUMBER.match(text, end):
        follows_number = _ENDS_NUMBER.search(text, max(0, start - 3), start)
        return not (follows_number or (start and _NEXT_MULTIPLIES.match(text, end)))
    return True


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _cuts_paragraph(state: StateBlock, silent: bool) -> bool:
    """The parser asks silently when it wants to know whether a line ends the block above it."""
    return silent and state.parentType == "paragraph"


def _heading(needed: int, state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = _line(state, start)
    if line.startswith("# "):
        words = line[1:].strip()
        clues = [
            _cuts_paragraph(state, silent),
            words[:1].islower(),
            words.startswith("of "),
            bool(_SENTENCE.search(words)),
        ]
        if sum(clues) >= needed:
            return False
    return heading(state, start, end, silent)


def _quotation(needed: int, state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = _line(state, start)
    if not line.startswith(">") or _COMPARISON.match(line):
        return False
    cuts = _cuts_paragraph(state, silent)
    below = _line(state, start + 1) if start + 1 < end else ""
    clues = [
        cuts,
        cuts and _line(state, start - 1).rstrip()[-1:].isalnum(),
        line[1:].lstrip()[:1].islower(),
        bool(below) and not below.startswith(">"),
    ]
    return sum(clues) < needed and blockquote(state, start, end, silent)
