"""What prose asks of the page: its pictures' files, and the places of its pictures and boxes."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from kit.findings import Code, Finding, InputError
from kit.read.markdown.placement import BadPlacement, read_fence, read_placement
from kit.read.tree import Node, Text, texts
from kit.resolve.prose_pictures import prose_picture


def check_prose_layout(tree: Node, root: Path, chapter: bool = False) -> Iterator[Finding]:
    for text in texts(tree):
        if "![" in text or ":::" in text:
            yield from _check_text(text, root, chapter)


def _check_text(text: Text, root: Path, chapter: bool) -> Iterator[Finding]:
    from kit.read.markdown.document import Document

    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def placed(words: str, line: int) -> Text:
        """Where the words stand, on that line or a later one."""
        start = text.find(words, line_starts[line])
        if start < 0:
            start = max(0, text.find(words))
        return Text.placed(words, text.place_of(start, start + len(words)))

    for token, line in Document(text, chapter).placed_tokens():
        try:
            if token.type == "image":
                prose_picture(placed(str(token.attrs["src"]), line), read_placement(token.info).crop, root)
            else:
                read_fence(token.info)
        except BadPlacement as bad:
            yield Finding(placed(bad.typed, line).at, Code.SCHEMA, str(bad), bad.hint)
        except InputError as refused:
            yield from refused.findings
