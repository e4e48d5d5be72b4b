"""The printer's marks for those that a keyboard has."""

import re

_QUOTE = re.compile("[\"']")
# A hyphen that starts a number, but not in a reference's name, an address or code.
_MINUS = re.compile(r"(\[\[[^]|]*|\]\([^)]*|`[^`]*`)|(?<![^\s(*|])-(?=[dD]?\d)")
_SIGNED = re.compile(r"-(?<!\w-)[dD]?\d")


def typographic(text: str) -> str:
    """Real quotes, apostrophes, inch marks and minus signs, each in the place of one character."""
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
