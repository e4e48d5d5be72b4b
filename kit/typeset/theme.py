"""A theme made ready for use: its colours for the chosen ink, its styles, and the fixed words."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from kit.memo import Memo
from kit.model.printing.palette import GROUNDS, Palette, lightness
from kit.model.printing.theme import TextStyle, Theme, Typeface
from kit.names import keyword
from kit.read.tree import BLANK, Text
from kit.resolve.theme_file import DEFAULT, load_theme
from kit.resolve.words.wording import Wording
from kit.typeset.fonts import SYMBOLS, Family
from kit.typeset.styles import Style

WHITE = "#ffffff"
BLACK = "#000000"
_LETTERED = ("muted", "accent", "reference")  # text is set in these, so a pale one is darkened
_LOW_INK_GREYS = {"hairline": "#999999", "ornament": "#777777", "muted": "#555555", "accent": "#444444"}
# Running text stays black, which a laser prints sharpest. Titles, icons and strokes can spare some toner.
_LOW_INK_GREYS |= {"ink": BLACK, "reference": BLACK}
_LOW_INK_LINE = "#444444"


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


class ResolvedTheme:
    """Its theme has passed `check_theme`."""

    def __init__(self, theme: Theme, low_ink: bool = False) -> None:
        self._theme = theme
        self.low_ink, self.ornament, self.corners = low_ink, theme.ornament, theme.corners
        self.card_floor, self.card_ceiling = theme.card_floor, theme.card_ceiling
        self.words = Wording()
        # What the preview knows its kept work by. Themes share it only if they share their styles.
        self.identity: Hashable = object()
        self._hex = Palette(theme.colours).hex
        self._families = {keyword(face.name): _family(face) for face in theme.fonts}
        self.font_files = sorted({path for family in self._families.values() for path in family})
        self._colours = Memo(self._colour)
        self._tones = Memo(self._tone)
        self.styles = {keyword(style.name): self._style(style) for style in theme.styles}

    def __reduce__(self) -> tuple[object, ...]:
        return ResolvedTheme, (self._theme, self.low_ink), self.words

    def __setstate__(self, words: Wording) -> None:
        self._take_words(words)

    @staticmethod
    def bundled(name: str = DEFAULT, low_ink: bool = False) -> "ResolvedTheme":
        return ResolvedTheme(load_theme(Text.placed(name, BLANK.at), Path()), low_ink)

    def saying(self, words: Iterable[tuple[str, str]], language: str = "") -> "ResolvedTheme":
        """This theme in a language, with an author's own wording for fixed words."""
        theme = object.__new__(ResolvedTheme)  # `copy` would go by `__reduce__`, and lose the measured words
        vars(theme).update(vars(self))
        own = tuple((str(english), str(wording)) for english, wording in words)
        theme._take_words(Wording(language, own))
        theme.identity = self.identity, str(language), own
        return theme

    def _take_words(self, words: Wording) -> None:
        if words.has_dotted_i != self.words.has_dotted_i:
            self.styles = {
                name: style.but(dotted_i=words.has_dotted_i) for name, style in self.styles.items()
            }
        self.words = words

    def style(self, name: str) -> Style:
        return self.styles[name]

    def colour(self, name: str) -> str:
        """A colour by name or number. `red.tint`, `red.on` and `red.solid` are the uses of its tone."""
        return self._colours[name]

    def tone(self, name: str) -> Tone:
        return self._tones[name]

    @property
    def say(self) -> Callable[..., str]:
        return self.words.say

    def _colour(self, name: str) -> str:
        base, _, use = name.rpartition(".")
        if use in Tone._fields and base:
            return self.tone(base)[Tone._fields.index(use)]
        if self.low_ink and name in GROUNDS:
            return WHITE
        if self.low_ink:
            return _LOW_INK_GREYS.get(name) or self.tone(name).line
        return self.tone(name).line if name in _LETTERED else self._hex(name)

    def _tone(self, name: str) -> Tone:
        colour = self._hex(name)
        if self.low_ink:
            return Tone(WHITE, _LOW_INK_LINE, _LOW_INK_LINE, WHITE)
        pale = lightness(colour) > 0.6
        line = mix(colour, BLACK, max(0, 1 - 0.4 / max(lightness(colour), 0.01)))
        return Tone(colour, self._hex("ink") if pale else WHITE, line, mix(colour, self._hex("paper"), 0.83))

    def _style(self, style: TextStyle) -> Style:
        name = keyword(style.font or "body")
        others = [self._families["body"], self._families["fallback"]]
        if name == "display":  # it is heavy, so what stands in for it is bold
            others = [each._replace(regular=each.bold, italic=each.bold_italic) for each in others]
        families = dict.fromkeys([self._families[name], *others, SYMBOLS])
        return Style(
            tuple(families),
            style.size,
            self.colour(keyword(style.colour) or "ink"),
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
