"""The words of a paragraph, a heading or a cell, as page markup."""

import re
from html import escape
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import quote

from markdown_it.token import Token

from kit.assets import icons
from kit.read.markdown.document import Document
from kit.read.markdown.placement import BadPlacement, Extent, Placement, read_placement
from kit.typeset.prose.plain import plain_markup, reference_markup
from kit.typeset.prose.typography import typographic

_TAGS = {"strong": "b", "em": "i", "s": "s"}
_HTML_EMPHASIS = re.compile(r"<(/?)(b|strong|i|em)>", re.IGNORECASE)
_HTML_BREAK = re.compile(r"</?br\s*/?>", re.IGNORECASE)
_WEB = re.compile(r"(https?://|mailto:)\S", re.IGNORECASE)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# XML has no way to hold these, which an entity can name.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class ProsePicture(NamedTuple):
    """`leads` is whether it stands before the words with which it was typed."""

    attributes: str
    caption: str
    place: str
    leads: bool

    def markup(self, keep: str = "") -> str:
        kept = f' keep="{keep}"' if keep else ""
        return f"<picture{self.attributes}{kept}>{self.caption}</picture>"


class Line(NamedTuple):
    words: str
    pictures: list[ProsePicture]

    @property
    def markup(self) -> str:
        return self.words + "".join(picture.markup() for picture in self.pictures)


class LineWriter:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.footnotes: dict[str, int] = {}  # the number of each label, in the order of first use

    def write(self, content: str) -> Line:
        if (markup := plain_markup(content, self.document.chapter)) is not None:
            return Line(markup, [])
        tokens = self.document.words(content)
        _pair_html_emphasis(tokens)
        _set_typography(tokens)
        parts: list[str] = []
        pictures: list[ProsePicture] = []
        links: list[tuple[Token, int]] = []
        for token in tokens:
            if token.type == "image":
                picture = self._picture(token, first=not "".join(parts).strip())
                if picture.place == "icon":
                    parts.append(f"<inline{picture.attributes}>{picture.caption}</inline>")
                else:
                    pictures.append(picture)
            elif token.type == "link_open":
                links.append((token, len(parts)))
            elif token.type == "link_close":
                opening, start = links.pop()
                parts[start:] = [_link(opening, "".join(parts[start:]))]
            else:
                parts.append(self._token(token))
        return Line("".join(parts).strip(" "), pictures)

    def _token(self, token: Token) -> str:
        if token.nesting:
            return f"<{'/' * (token.nesting < 0)}{_TAGS[token.type.rpartition('_')[0]]}>"
        match token.type:
            case "softbreak":
                return " "
            case "hardbreak":
                return "<br/>"
            case "mention":
                return reference_markup(token.info, self.write(token.content).words)
            case "icon" if icons.exists(token.info):
                return f'<inline icon="{token.info}"/>'
            case "footnote_ref":
                number = self.footnotes.setdefault(token.meta["label"], len(self.footnotes) + 1)
                return str(number).translate(_RAISED)
            case "html_inline" if token.content.startswith("<!--"):
                return ""
            case "html_inline" if _HTML_BREAK.fullmatch(token.content):
                return "<br/>"
        return as_text(token.content)

    def _picture(self, token: Token, first: bool) -> ProsePicture:
        caption = self.write(" ".join(filter(None, [token.content, str(token.attrs.get("title", ""))]))).words
        try:
            placement = read_placement(token.info)
        except BadPlacement:  # only in text that the checker does not see, such as a template's
            placement, caption = Placement(), f"{caption} {{{as_text(token.info)}}}"
        attributes = f' file="{escape(str(token.attrs["src"]))}"{placement_attributes(placement)}'
        return ProsePicture(
            attributes, caption, placement.place, first or placement.place in ("left", "right")
        )


def as_text(text: str) -> str:
    return escape(_CONTROLS.sub("", text), quote=False).replace("\n", " ")


def placement_attributes(placement: Placement) -> str:
    given = {
        "place": placement.place,
        "width": _extent(placement.width),
        "height": _extent(placement.height),
        "crop": placement.crop,
    }
    return "".join(f' {name}="{escape(value)}"' for name, value in given.items() if value)


def _extent(extent: Extent | None) -> str:
    if extent is None:
        return ""
    return f"{extent.share * 100:g}%" if extent.share else f"{extent.points:g}"


def _link(opening: Token, words: str) -> str:
    """Paper cannot be clicked, so the address is printed too, unless the words already give it."""
    address, title = str(opening.attrs["href"]), str(opening.attrs.get("title", ""))
    shown = as_text(address)
    repeats = words in (shown, shown.partition("://")[2], shown.removeprefix("mailto:"))
    # A place within the same file means nothing on paper.
    aside = "" if repeats or address.startswith("#") else shown.removeprefix("mailto:")
    if address.lower().startswith("www."):
        address = f"http://{address}"
    if _WEB.match(address):
        target = escape(quote(address, safe="%/:=&?~#+!$,;'@()*[]"))
        words, aside = (each and f'<link address="{target}">{each}</link>' for each in (words, aside))
    aside = " ".join(filter(None, [aside, as_text(title)]))
    return f"{words} ({aside})" if aside else words


def _pair_html_emphasis(tokens: list[Token]) -> None:
    """<i> and <b> are emphasis where they are closed in good order. Otherwise they print as typed."""
    unclosed: list[tuple[str, Token]] = []
    for token in tokens:
        found = _HTML_EMPHASIS.fullmatch(token.content) if token.type == "html_inline" else None
        if token.nesting > 0:
            unclosed.append(("", token))
        elif token.nesting < 0:
            while unclosed.pop()[0]:
                pass
        elif found and not found[1]:
            unclosed.append((found[2].lower(), token))
        elif found and unclosed and unclosed[-1][0] == found[2].lower():
            name, opening = unclosed.pop()
            kind = "strong" if name in ("b", "strong") else "em"
            opening.type, opening.nesting, opening.content = f"{kind}_open", 1, ""
            token.type, token.nesting, token.content = f"{kind}_close", -1, ""


def _set_typography(tokens: list[Token]) -> None:
    """All the text at once, since a quotation may open in one token and close in another."""
    for opening, address in pairwise(tokens):
        if opening.type == "link_open" and opening.info == "auto":
            address.type = "address"  # it prints as typed
    stand_ins = [_stand_in(token) for token in tokens]
    whole, start = typographic("".join(stand_ins)), 0
    for token, stand_in in zip(tokens, stand_ins, strict=True):
        if token.type in ("text", "text_special"):
            token.content = whole[start : start + len(stand_in)]
        start += len(stand_in)


def _stand_in(token: Token) -> str:
    """What the quotation marks beside a token should take it for."""
    if token.type in ("text", "text_special"):
        return token.content
    if token.type in ("softbreak", "hardbreak", "html_inline"):
        return " "
    return "" if token.nesting else "a"
