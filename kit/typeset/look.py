"""A theme made ready for use: its colours for the chosen ink, its styles, and the fixed words."""

import re
from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import NamedTuple

from kit.findings import Finding, Refused
from kit.memo import Memo
from kit.names import did_you_mean, fold, keyword
from kit.scenario.theme import DEFAULT, TextStyle, Theme, Typeface, load_theme
from kit.scenario.tree import BLANK, Text
from kit.typeset.fonts import SYMBOLS, Family
from kit.typeset.styles import Style

WHITE = "#ffffff"
BLACK = "#000000"
_GROUNDS = ("paper", "panel", "white")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


class Tone(NamedTuple):
    """A colour in its four uses. Fill with `solid` and outline with `line`, and low ink follows."""

    solid: str  # a strong ground
    on: str  # text and icons on that ground
    line: str  # strokes, and text on a pale ground
    tint: str  # a pale ground


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way to `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


class Look:
    def __init__(self, theme: Theme, low_ink: bool = False) -> None:
        self.theme, self.low_ink = theme, low_ink
        self._words: dict[str, str] = {}
        self._palette = {keyword(name): value for name, value in theme.colours}
        self._families = {keyword(face.name): _family(face) for face in theme.fonts}
        self._colours = Memo(self._colour)
        self._tones = Memo(self._tone)
        self.styles = {keyword(style.name): self._style(style) for style in theme.styles}
        for value in self._palette.values():
            self._hex(value)

    @staticmethod
    def bundled(name: str = DEFAULT, low_ink: bool = False) -> "Look":
        return Look(load_theme(Text.placed(name, BLANK.at), Path()), low_ink)

    def saying(self, words: Iterable[tuple[str, str]]) -> "Look":
        """This look with an author's own wording for fixed words."""
        look = copy(self)
        look._words = {fold(english): own for english, own in words}
        return look

    def style(self, name: str) -> Style:
        return self.styles[name]

    def colour(self, name: str) -> str:
        """A colour by name or number. `red.tint`, `red.on` and `red.solid` are the uses of its tone."""
        return self._colours[name]

    def tone(self, name: str) -> Tone:
        return self._tones[name]

    def say(self, english: str, **values: object) -> str:
        """A fixed word or phrase, in the author's own wording if there is one."""
        phrase = self._words.get(fold(english), english) if self._words else english
        for name, value in values.items():
            phrase = phrase.replace(f"{{{name}}}", str(value))
        return phrase

    def _colour(self, name: str) -> str:
        base, _, use = name.rpartition(".")
        if use in Tone._fields and base:
            return self.tone(base)[Tone._fields.index(use)]
        if self.low_ink and name in _GROUNDS:
            return WHITE
        if self.low_ink:
            return "#999999" if name == "hairline" else self.tone(name).line
        return self._hex(name)

    def _tone(self, name: str) -> Tone:
        colour = self._hex(name)
        if self.low_ink:
            return Tone(WHITE, BLACK, BLACK, WHITE)
        pale = _lightness(colour) > 0.6
        line = mix(colour, BLACK, max(0, 1 - 0.4 / max(_lightness(colour), 0.01)))
        return Tone(colour, self._hex("ink") if pale else WHITE, line, mix(colour, self._hex("paper"), 0.83))

    def _hex(self, name: str) -> str:
        value = name
        for _ in range(len(self._palette) + 1):
            if _HEX.fullmatch(value):
                return "#" + "".join(digit * (6 // (len(value) - 1)) for digit in value[1:].lower())
            if keyword(value) not in self._palette:
                break
            value = self._palette[keyword(value)]
        if not isinstance(value, Text):
            raise KeyError(value)
        hint = did_you_mean(value, set(self._palette) - {keyword(value)}, "Name one such as red or blue.")
        hint += ' Your own colour goes in quotes: "#336699".'
        raise Refused(Finding(value.at, "unknown-ref", f'The theme has no colour "{value}"', hint))

    def _style(self, style: TextStyle) -> Style:
        name = keyword(style.font or "body")
        if name not in self._families:
            hint = f"The fonts are: {', '.join(self._families)}."
            raise Refused(
                Finding(style.font.at, "unknown-ref", f'The theme has no font "{style.font}"', hint)
            )
        families = dict.fromkeys(
            [self._families[name], self._families["body"], self._families["fallback"], SYMBOLS]
        )
        return Style(
            tuple(families),
            style.size,
            self.colour(style.colour or "ink"),
            style.leading / 100,
            style.bold,
            style.italic,
            style.capitals,
            style.align,
            style.above,
            style.below,
        )


def _family(face: Typeface) -> Family:
    assert face.regular
    bold, italic = face.bold or face.regular, face.italic or face.regular
    return Family(face.regular.path, bold.path, italic.path, (face.bold_italic or bold).path)
