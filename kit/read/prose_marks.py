"""The marks that prose can hold: references, and the bars between a row's cells."""

import re

# [[Name]] or [[Name|shown text]]
REFERENCE = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]")
_BAR = re.compile(r"\[\[[^\[\]]*\]\]|\\\||(\|)")


def cells(text: str, count: int) -> list[str]:
    """A row's text as exactly `count` cells. Bars past the last stay in it as text."""
    if count == 1:
        return [text.strip()]
    bars = [found.start() for found in _BAR.finditer(text) if found[1]][: count - 1]
    parts = [text[start + 1 : end].strip() for start, end in zip([-1, *bars], [*bars, None], strict=True)]
    return parts + [""] * (count - len(parts))
