"""Markdown, with its pipe tables, Pandoc's tables and any HTML."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

from kit.findings import Source
from kit.read.tree import Text
from kit.tables.formats.blocks import Block, Paragraph, Table, Title, placed_on_line
from kit.tables.formats.plain_tables import barred_table, dashed_table, pipe_table
from kit.tables.formats.web_pages import html_blocks

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HTML_BLOCK = re.compile(r"<(?:table|[ou]l|h[1-6])\b", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_LEFT_TO_HTML = re.compile(r"</?(?:table|t[rdh]|thead|tbody|caption|[ou]l|li|h[1-6])\b", re.IGNORECASE)
_BOXES = ("ad-", "{note", "{tip", "{admonition", "{table", "{sidebar")  # Obsidian's and MyST's
_PLAIN_TEXT = ("", "text", "txt", "plain", "plaintext")
_WRAPPER = re.compile(r":::|\{[:%{]|\\[a-z]+\b")  # such as the fence of a div, or a site's template


@cache
def _parser() -> MarkdownIt:
    """Indented text is not taken for code, since many sites indent the contents of a box or a tab."""
    parser = MarkdownIt("zero").use(front_matter_plugin).disable(["inline", "text_join"])
    parser.enable(["table", "fence", "heading", "lheading", "hr", "blockquote", "list"])
    parser.block.ruler.at("table", pipe_table, {"alt": ["paragraph"]})
    parser.block.ruler.after("fence", "barred_table", barred_table, {"alt": ["paragraph"]})
    parser.block.ruler.before("front_matter", "dashed_table", dashed_table)
    return parser


def markdown_blocks(source: Source) -> list[Block]:
    """Without front matter, comments, and fenced code that names its language."""
    text = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), source.text)
    tokens = _parser().parse(text)
    blocks = list(_blocks(tokens, source))
    if _HTML_BLOCK.search(text):
        blocks += html_blocks(source, _without_code(text, tokens), within_markdown=True)
    return sorted(blocks, key=lambda block: block.line)


def _without_code(text: str, tokens: Sequence[Token]) -> str:
    lines = text.split("\n")
    for token in tokens:
        if token.type in ("fence", "front_matter") and token.map:
            start, end = token.map
            lines[start:end] = [""] * (end - start)
    return "\n".join(lines)


def _blocks(tokens: Sequence[Token], source: Source, is_fenced: bool = False) -> Iterator[Block]:
    markers = _markers(tokens)
    depth = 0
    for index, token in enumerate(tokens):
        line = _line_of(token)
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.type == "heading_open":
            [text] = placed_on_line([tokens[index + 1].content.split("\n")[-1]], source, line)
            yield Title(line, int(token.tag[1]), text)
        elif token.type == "plain_table":
            rows = token.meta["rows"]
            yield Table(line, [placed_on_line(cells, source, line + offset) for offset, cells in rows])
        elif token.type == "fence" and not is_fenced:
            yield from _fenced_blocks(token, source)
        elif token.type == "paragraph_open" and (lines := _prose(tokens[index + 1], source)):
            if index - 1 in markers:
                [marker] = placed_on_line([markers[index - 1]], source, line)
                yield Paragraph(line, lines, depth - 1, marker)
            else:
                yield Paragraph(line, lines, depth)


def _fenced_blocks(fence: Token, source: Source) -> Iterator[Block]:
    """Some sites fence a box of ordinary text, and some authors fence a table to keep its columns in line."""
    is_box = fence.info.strip().startswith(_BOXES)
    if not is_box and fence.info.strip() not in _PLAIN_TEXT:
        return
    tokens = _parser().parse(fence.content)
    for token in tokens:
        token.map = token.map and [number + _line_of(fence) for number in token.map]
    for block in _blocks(tokens, source, is_fenced=True):
        if not isinstance(block, Title):
            yield block._replace(is_code=not is_box)


def _line_of(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0


def _prose(inline: Token, source: Source) -> list[Text]:
    lines = []
    for number, line in enumerate(inline.content.split("\n"), _line_of(inline)):
        if not _LEFT_TO_HTML.search(line) and not _WRAPPER.match(line) and _TAG.sub("", line).strip():
            lines += placed_on_line([line], source, number)
    return lines


def _markers(tokens: Sequence[Token]) -> dict[int, str]:
    """The number of each list item, by the index of its token. A bullet's is blank."""
    markers: dict[int, str] = {}
    open_lists: list[dict[int, str]] = []
    for index, token in enumerate(tokens):
        if token.type.endswith("_list_open"):
            open_lists.append({})
        elif token.type == "list_item_open":
            open_lists[-1][index] = token.info
        elif token.type == "bullet_list_close":
            markers |= open_lists.pop()
        elif token.type == "ordered_list_close":
            markers |= _as_meant(open_lists.pop())
    return markers


def _as_meant(typed: dict[int, str]) -> dict[int, str]:
    """Numbers that rise are meant. Others, as in a list typed `1. 1. 1.`, are counted afresh on the page."""
    numbers = [int(number) for number in typed.values()]
    if all(before < after for before, after in pairwise(numbers)):
        return typed
    return {index: str(number) for number, index in enumerate(typed, numbers[0])}
