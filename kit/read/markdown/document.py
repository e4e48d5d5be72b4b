"""Parsing Markdown. A chapter is CommonMark with GitHub's extras; other prose prints HTML as it was typed."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from kit.read.markdown import split_at_bars
from kit.read.markdown.extras import HELD_BAR, extras_plugin
from kit.read.markdown.html_blocks import html_plugin
from kit.read.markdown.signs import signs_plugin
from kit.read.prose_marks import REFERENCE

_INLINE_RULES = ["emphasis", "escape", "newline", "backticks", "link", "image"]
_BLOCK_RULES = ["list", "heading", "lheading", "blockquote", "table", "hr", "fence"]
_CHAPTER_RULES = ["code", "reference", "entity", "autolink", "html_inline", "strikethrough"]
_DEEPEST = 16


class Branch(NamedTuple):
    """A token, with what stands between it and the token that closes it."""

    kind: str
    token: Token
    children: list["Branch"]


class Document:
    """One text. Its blocks hold their words unparsed, since most words have no marks and need no parser."""

    def __init__(self, text: str, chapter: bool = False) -> None:
        self.text, self.chapter = text, chapter
        self._parser = _parser(chapter)
        self._definitions: dict[str, Any] = {}

    def blocks(self) -> list[Branch]:
        text = self.text.replace(HELD_BAR, "")
        # The bar in a reference would split a table's cell.
        text = REFERENCE.sub(lambda found: found[0].replace("|", HELD_BAR), text) if "[[" in text else text
        tokens = self._parser.parse(text, self._definitions)
        _keep_surplus_cells(tokens, text.split("\n"))
        for token in tokens if HELD_BAR in text else ():
            token.content = token.content.replace(HELD_BAR, "|")
            token.info = token.info.replace(HELD_BAR, "|")
        return _nest(tokens)

    def words(self, content: str) -> list[Token]:
        """The tokens of a paragraph, a heading or a cell. Its links may use what `blocks` has found."""
        return self._parser.inline.parse(content, self._parser, self._definitions, [])

    def placed_tokens(self) -> Iterator[tuple[Token, int]]:
        """Each picture and box, with the first line of its block, counted from 0."""
        line = 0
        for kind, token, _ in _walk(self.blocks()):
            line = token.map[0] if token.map else line
            if kind == "container_box":
                yield token, line
            elif kind == "inline" and "![" in token.content:
                yield from ((each, line) for each in self.words(token.content) if each.type == "image")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """An address is printed as well as followed, so it stays as typed."""
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@cache
def _parser(chapter: bool) -> MarkdownIt:
    options = {"maxNesting": _DEEPEST + 4, "html": chapter, "tasklists": chapter, "alerts": chapter}
    parser = _Parser("zero", options).enable(_INLINE_RULES + _BLOCK_RULES)
    parser.core.ruler.enableOnly(["normalize", "block"])
    parser.use(gfm_autolink_plugin).use(extras_plugin).use(signs_plugin, chapter)
    if chapter:
        parser.enable(_CHAPTER_RULES).use(html_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    parser.block.ruler.before("table", "too_deep", _too_deep)
    return parser


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The library drops whatever is nested past its limit, so just short of it all is plain text."""
    return state.level >= _DEEPEST and paragraph(state, start, end, silent)


def _keep_surplus_cells(tokens: list[Token], lines: list[str]) -> None:
    """Markdown drops a row's cells past the header's. Here they join the last."""
    cells: list[Token] = []
    typed = ""
    for token in tokens:
        if token.type == "tr_open":
            cells = []
            typed = lines[token.map[0]] if token.map else ""
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and typed:
            row = typed.strip("> \t").removeprefix("|").removesuffix("|")
            if surplus := split_at_bars(row)[len(cells) :]:
                cells[-1].content = "|".join([cells[-1].content + " ", *surplus])


def _nest(tokens: Iterable[Token]) -> list[Branch]:
    open_lists: list[list[Branch]] = [[]]
    for token in tokens:
        if token.nesting < 0:
            open_lists.pop()
            continue
        branch = Branch(token.type.removesuffix("_open"), token, [])
        open_lists[-1].append(branch)
        if token.nesting:
            open_lists.append(branch.children)
    return open_lists[0]


def _walk(branches: list[Branch]) -> Iterator[Branch]:
    for branch in branches:
        yield branch
        yield from _walk(branch.children)
