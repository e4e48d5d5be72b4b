"""A theme's colours by name."""

import re
from collections.abc import Iterable

from kit.findings import Code, refuse
from kit.names import did_you_mean, keyword
from kit.read.tree import Text

GROUNDS = ("paper", "panel", "white")
_PLAIN = "red, orange, yellow, gold, green, teal, blue, purple, pink, brown, grey, black or white"
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


class Palette:
    def __init__(self, colours: Iterable[tuple[Text, Text]]) -> None:
        self.values = {keyword(name): value for name, value in colours}

    def hex(self, name: str) -> str:
        """A colour as #rrggbb. An unknown name is refused if it knows its line, and else a KeyError."""
        value, seen = name, set()
        while (word := keyword(value)) in self.values and word not in seen:
            seen.add(word)
            value = self.values[word]
        if _HEX.fullmatch(value):
            return "#" + "".join(digit * (6 // (len(value) - 1)) for digit in value[1:].lower())
        if not isinstance(value, Text):
            raise KeyError(value)
        own = 'Your own colour goes in quotes: "#336699".'
        if word in seen:
            refuse(value.at, Code.CYCLE, f'The colour "{value}" leads back to itself', own)
        hint = did_you_mean(value, self.values, f"Write {_PLAIN}.")
        refuse(value.at, Code.UNKNOWN_REF, f'The theme has no colour "{value}"', f"{hint} {own}")
