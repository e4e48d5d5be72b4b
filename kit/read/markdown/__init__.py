"""Markdown as a tree of tokens: the prose of a scenario, and the chapters of a booklet."""

import re

# :skull: is an icon in a line of text.
ICON = re.compile(r"(?<![^\W_]):([a-z][a-z0-9_-]{0,60}):(?![^\W_])")
_BAR = re.compile(r"(?<!\\)\|")


def split_at_bars(row: str) -> list[str]:
    """A table's cells. A bar after a backslash is text."""
    return [cell.replace("\\|", "|") for cell in _BAR.split(row)]
