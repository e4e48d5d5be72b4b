"""A # that YAML takes for a comment, where the author may have meant a word of the sentence."""

import re

from kit.findings import Code, Finding, Location
from kit.read.tree import Node
from kit.read.yaml.line_fixes import COMMENT_CAUSE, LONGEST_LINE, in_quotes

_SENTENCE_END = re.compile(r"""[.!?…。][)"'”’»*_\]]*$""")
_PLAIN_COMMENT = re.compile(r" {2,}#.*")


def comment_in_sentence(value: Node) -> Finding | None:
    """For prose alone. After a full stop, after quotes or after two spaces, a # is surely a comment."""
    number, end = value.end
    lines = value.source.lines
    if not end or number >= len(lines) or not (line := lines[number]).startswith(" #", end):
        return None
    before, after = line[:end], line[end + 1 :]
    is_closed = lines[value.line][value.column : value.column + 1] in ("'", '"', "[", "{")
    if is_closed or _SENTENCE_END.search(before[-20:]) or len(line) > LONGEST_LINE:
        return None
    if value.line == number:
        text = _PLAIN_COMMENT.sub("", line[value.column :]).strip()
        as_text = f"put the text in quotes:\n{line[: value.column].rstrip()} {in_quotes(text)}"
    else:
        as_text = "start the text with | after its colon, and indent all of it below."
    as_comment = f"put two spaces before it:\n{before}  {after}"
    hint = f"If the # is part of the text, {as_text}\nIf it is a comment, {as_comment}"
    return Finding(Location(value.source, number + 1, end + 2), Code.SYNTAX, COMMENT_CAUSE, hint)
