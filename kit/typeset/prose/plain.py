"""A short cut for text with no marks, or only with emphasis so plainly bounded that it reads one way."""

import re
from html import escape

from kit.names import fold
from kit.read.markdown import ICON
from kit.typeset.prose.typography import typographic

_ANY_SIGN = re.compile(r"""[-*_`\\\[\n"'&<>:@.]""")
_MARK = re.compile(r"[*_`\\\[@]| \n")
_CHAPTER_MARK = re.compile("[<&~]")
# One star before a number may be a sign for "times", which takes the parser to tell.
_EMPHASIS = re.compile(
    r"\*(?<![^ (\n]\*)(\*|(?![dDwW]?\d))([^\W_](?:[^*_`\\\[]*[^\W_])?[.,:!?]?)\*\1(?![^ \n.,;:!?)])"
)
_PLAIN_REFERENCE = re.compile(r"\[\[([^\W_][^\[\]|*_`\\\n\"'&<>]*)(?:\|([^\W_][^\[\]*_`\\\n]*))?\]\]")


def plain_markup(text: str, chapter: bool = False) -> str | None:
    """None if it takes the parser."""
    if not _ANY_SIGN.search(text) and not chapter:
        return text
    if "www." in text or (":" in text and ("://" in text or ICON.search(text))):
        return None
    if chapter and _CHAPTER_MARK.search(text):
        return None
    markup = escape(typographic(text), quote=False)
    if "[[" in markup:
        markup = _PLAIN_REFERENCE.sub(_reference, markup)
    if "*" in markup:
        markup = _EMPHASIS.sub(_emphasised, markup)
    return None if _MARK.search(markup) else markup.replace("\n", " ")


def _reference(found: re.Match[str]) -> str:
    return reference_markup(found[1], typographic((found[2] or found[1]).strip()))


def reference_markup(name: str, shown: str) -> str:
    return f'<ref to="{escape(fold(name))}">{shown}</ref>'


def _emphasised(found: re.Match[str]) -> str:
    return f"<b>{found[2]}</b>" if found[1] else f"<i>{found[2]}</i>"
