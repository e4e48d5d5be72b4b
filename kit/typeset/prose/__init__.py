"""An author's Markdown as page markup. Every word of it stays, and none of it is read as markup.

The parser is imported only for text that needs it, which most of a scenario's does not.
"""

from kit.typeset.prose.plain import plain_markup
from kit.typeset.prose.typography import typographic

__all__ = ["blocks", "chapter", "inline", "typographic"]


def inline(text: str) -> str:
    """One line of prose, as what may stand inside a <p>."""
    if (markup := plain_markup(text.strip())) is not None:
        return markup
    from kit.typeset.prose.block_writer import BlockWriter

    return BlockWriter(text).one_line()


def blocks(text: str, lead: str = "") -> str:
    """Prose as paragraphs, lists and tables. `lead` is markup that runs in at its start."""
    if "\n" not in text.strip() and "![" not in text:
        return f"<p>{lead}{inline(text)}</p>" if lead or text.strip() else ""
    from kit.typeset.prose.block_writer import BlockWriter

    return BlockWriter(text).markup(lead)


def chapter(text: str) -> str:
    """A booklet's chapter, which is CommonMark with GitHub's extras."""
    from kit.typeset.prose.block_writer import BlockWriter

    return BlockWriter(text + "\n", chapter=True).markup()
