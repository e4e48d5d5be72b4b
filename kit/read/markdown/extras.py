"""What a book needs beyond CommonMark: references, icons, a picture's place, boxes and page breaks."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.container import container_plugin

from kit.read.markdown import ICON
from kit.read.markdown.placement import ATTRIBUTES
from kit.read.prose_marks import REFERENCE

HELD_BAR = "\ufdd0"  # no text has this character
_BREAKS = {r"\page": "page", r"\newpage": "page", r"\pagebreak": "page", r"\column": "column"}
_FILE_WITH_SPACES = re.compile(r"!\[([^\[\]]*)\]\(([^()<>\"\n]+ [^()<>\"\n]*\.\w{3,4})\)")


def extras_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "mention", _mention)
    parser.inline.ruler.after("image", "spaced_image", _spaced_image)
    parser.inline.ruler.push("icon", _icon)
    parser.inline.ruler.push("attributes", _attributes)
    parser.block.ruler.before("fence", "break", _break, {"alt": ["paragraph", "blockquote", "list"]})
    parser.use(container_plugin, "box", validate=lambda words, _: bool(words.strip()))


def _mention(state: StateInline, silent: bool) -> bool:
    found = REFERENCE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("mention", "", 0)
        token.info, token.content = found[1], (found[2] or "").strip() or found[1]
    state.pos = found.end()
    return True


def _spaced_image(state: StateInline, silent: bool) -> bool:
    """CommonMark wants angle brackets round a file's name that has a space, but nobody types them."""
    found = _FILE_WITH_SPACES.match(state.src, state.pos, min(state.posMax, state.pos + 1000))
    if not found:
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content, token.attrs = found[1], {"src": found[2].strip()}
    state.pos = found.end()
    return True


def _icon(state: StateInline, silent: bool) -> bool:
    found = ICON.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("icon", "", 0)
        token.info, token.content = found[1], found[0]
    state.pos = found.end()
    return True


def _attributes(state: StateInline, silent: bool) -> bool:
    """Pandoc's, after a picture. The library's plugin reads the % of a width as a comment."""
    if silent or state.pending.strip(" ") or not state.tokens or state.tokens[-1].type != "image":
        return False
    found = ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    state.tokens[-1].info, state.pending, state.pos = found[1], "", found.end()
    return True


def _break(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    if line.rstrip() not in _BREAKS:
        return False
    if not silent:
        state.push("break", "", 0).info = _BREAKS[line.rstrip()]
        state.line = start + 1
    return True
