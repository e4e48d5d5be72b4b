"""An author's Markdown as page markup. Every word of it stays, and none of it is read as markup."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from kit.names import fold
from kit.read.prose_marks import REFERENCE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_ANY_SIGN = re.compile(r"""[*_`\\\[\n"'&<>]""")
_MARK = re.compile(r"[*_`\\\[]| \n")
# Emphasis so plainly bounded that it reads only one way. Most prose has no other mark, and needs no parser.
_EMPHASIS = re.compile(r"\*(?<![^ (\n]\*)(\*?)([^\W_](?:[^*_`\\\[]*[^\W_])?[.,:!?]?)\*\1(?![^ \n.,;:!?)])")
_TIMES = re.compile(r"(`[^`]*`)|(?<=[\w)])\*(?=[\w(])")
_MORE_THAN = re.compile(r"(?m)^( *)(?=>(=| ?\d))")  # a sign, and no quotation
_BAR = re.compile(r"(?<!\\)\|")
_QUOTE = re.compile("[\"']")
# A hyphen that starts a number, but not in a reference's name, an address or code.
_MINUS = re.compile(r"(\[\[[^]|]*|\]\([^)]*|`[^`]*`)|(?<![^\s(*|])-(?=[dD]?\d)")
_SIGNED = re.compile(r"-(?<!\w-)[dD]?\d")
_HELD = re.compile("\ufdd0(\\d+)\ufdd1")
_TAGS = {"strong": "b", "em": "i", "paragraph": "p", "list_item": "item", "tr": "tr", "th": "td", "td": "td"}


def typographic(text: str) -> str:
    """Real quotes, apostrophes, inch marks and minus signs."""
    if "-" in text and _SIGNED.search(text):
        text = _MINUS.sub(lambda found: found[1] or "\u2212", text)
    if '"' not in text and "'" not in text:
        return text
    marks = list(text)
    opened: dict[str, int | None] = {'"': None, "'": None}
    for found in _QUOTE.finditer(text):
        at, mark = found.start(), found[0]
        before, after = text[max(0, at - 3) : at].rstrip("*_")[-1:], text[at + 1 : at + 2]
        left, right, prime = "“”″" if mark == '"' else "‘’′"
        if after.strip() and (not before.strip() or before in '([{–—"/'):
            marks[at], opened[mark] = left, at
        elif mark == "'" and after.isalpha() and after != "x":
            marks[at] = right
        elif before and before in "0123456789½¼¾":
            # After a number it is a measure, unless nothing later closes the quotation.
            later = text.find(mark, at + 1)
            closes = opened[mark] is not None and (later < 0 or text[later - 1].isspace())
            marks[at], opened[mark] = (right, None) if closes else (prime, opened[mark])
        else:
            marks[at], opened[mark] = right, None
    return "".join(marks)


def inline(text: str) -> str:
    """One line of prose, as what may stand inside a <p>."""
    if not _ANY_SIGN.search(text) and not ("-" in text and _SIGNED.search(text)):
        return text.strip()
    text, references = _hold_references(typographic(text.strip()))
    return _restore(_words(text)[0], references)


def _words(text: str, pictures: bool = False) -> tuple[str, Sequence[str]]:
    """The markup of a paragraph's or a cell's text, and that of the pictures to follow it."""
    markup = escape(text, quote=False)
    if "*" in markup:
        markup = _EMPHASIS.sub(
            lambda found: f"<b>{found[2]}</b>" if found[1] else f"<i>{found[2]}</i>", markup
        )
    if not _MARK.search(markup):
        return markup, ()
    tokens = _parser().inline.parse(_TIMES.sub(lambda found: found[1] or r"\*", text), _parser(), {}, [])
    shown = [token for token in tokens if pictures and token.type == "image"]
    words = _markup([token for token in tokens if not (pictures and token.type == "image")], [])
    return "".join(words), [_image(token) for token in shown]


def blocks(text: str, lead: str = "") -> str:
    """Prose as paragraphs, lists and tables. `lead` is markup that runs in at its start."""
    if "\n" not in text.strip() and "![" not in text:
        return f"<p>{lead}{inline(text)}</p>" if lead or text.strip() else ""
    text, references = _hold_references(_MORE_THAN.sub(r"\1\\", typographic(text)))
    markup = _restore("".join(_markup(_parser().parse(text), text.split("\n"))), references)
    if lead and markup.startswith("<p>"):
        return f"<p>{lead}{markup[3:]}"
    return f'<p keep="next">{lead}</p>{markup}' if lead else markup


def _hold_references(text: str) -> tuple[str, list[str]]:
    """Take references out of Markdown's sight, since a bar in one would split a table's cell."""
    references: list[str] = []

    def hold(found: re.Match[str]) -> str:
        shown = inline((found[2] or "").strip() or found[1])
        references.append(f'<ref to="{escape(fold(found[1]))}">{shown}</ref>')
        return f"\ufdd0{len(references) - 1}\ufdd1"

    return (REFERENCE.sub(hold, text.replace("\ufdd0", "")) if "[[" in text else text), references


def _restore(markup: str, references: Sequence[str]) -> str:
    return _HELD.sub(lambda found: references[int(found[1])], markup) if references else markup


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = ["emphasis", "escape", "newline", "backticks", "link", "image"]
    rules += ["list", "heading", "lheading", "blockquote", "table", "hr", "fence"]
    parser = MarkdownIt("zero", {"maxNesting": 20}).enable(rules)
    parser.core.ruler.enableOnly(["normalize", "block"])  # `_words` reads the text in the blocks
    # An address is only ever printed, so it stays as typed.
    parser.normalizeLink = str  # type: ignore[method-assign, assignment]
    return parser


def _markup(tokens: "Sequence[Token]", lines: Sequence[str]) -> Iterator[str]:
    addresses: list[str] = []
    images: Sequence[str] = ()
    for number, token in enumerate(tokens):
        kind, slash = token.type.removesuffix("_open").removesuffix("_close"), "/" * (token.nesting < 0)
        if kind == "inline":
            words, images = _words(token.content, tokens[number - 1].type == "paragraph_open")
            yield words.replace("\n", " ")
        elif kind == "tr" and not slash:
            yield _row(tokens, number, lines)
        elif kind == "list_item" and token.meta:
            yield f'<item marker="{token.meta["marker"]}">'
        elif kind in _TAGS:
            yield f"<{slash}{_TAGS[kind]}>"
            if token.type == "paragraph_close":
                yield from images
        elif kind == "link" and not slash:
            addresses.append(" ".join(map(str, token.attrs.values())))
        elif kind == "link":
            yield f" ({escape(addresses.pop())})"
        elif kind == "heading":
            yield (
                "</h>" if slash else f'<h style="{"heading" if token.tag in ("h1", "h2") else "subheading"}">'
            )
        elif kind in ("bullet_list", "ordered_list"):
            yield "</list>" if slash else _list(tokens, number)
        elif kind == "blockquote":
            yield "</panel>" if slash else '<panel bar="ornament" across="8" down="1" below="5">'
        elif kind == "table":
            yield "</table>" if slash else '<table style="table" below="6">'
        elif kind == "fence":
            yield "".join(f"<p>{escape(line)}</p>" for line in [token.info, *token.content.split("\n")])
        else:
            breaks = {"softbreak": " ", "hardbreak": "<br/>", "hr": '<rule above="4" below="6"/>'}
            yield breaks.get(kind, escape(token.content, quote=False))


def _image(token: "Token") -> str:
    caption = " ".join(filter(None, [token.content, str(token.attrs.get("title", ""))]))
    image = f'<image file="{escape(str(token.attrs["src"]))}"/><p style="caption">{escape(caption)}</p>'
    return f'<group keep="whole" float="yes" above="9" below="7">{image}</group>'


def _list(tokens: "Sequence[Token]", number: int) -> str:
    token = tokens[number]
    if token.type == "ordered_list_open":
        inside = takewhile(lambda each: each.level > token.level, islice(tokens, number + 1, None))
        items = [each for each in inside if each.level == token.level + 1 and each.nesting > 0]
        # Numbers that are all alike only ask for a list. Any others may be rolls, and print as typed.
        for item in items if len({each.info for each in items}) > 1 else ():
            item.meta = {"marker": f"{item.info}."}
        return f'<list start="{token.attrs.get("start", 1)}">'
    # "- 1 to hit" may be a bullet or a minus; printed with its dash, it is right either way.
    first = next((each.content for each in tokens[number : number + 4] if each.type == "inline"), "")
    signed = token.markup == "+" or (token.markup == "-" and re.match(r"\d+ ", first))
    return f'<list marker="{token.markup.replace("-", "–")}">' if signed else "<list>"


def _row(tokens: "Sequence[Token]", number: int, lines: Sequence[str]) -> str:
    """A table row's opening tag. Markdown drops cells past the header's, so they join the last."""
    if tokens[number - 1].type == "thead_open":
        return '<tr head="yes">'
    end = next(at for at in range(number + 1, len(tokens), 3) if tokens[at].type == "tr_close")
    typed = _BAR.split(
        lines[(tokens[number].map or [0])[0]].strip("> \t").removeprefix("|").removesuffix("|")
    )
    if surplus := typed[(end - number) // 3 :]:
        last = tokens[end - 2]
        last.content = "|".join([last.content + " ", *surplus])
    return "<tr>"
