"""How a piece of text is set, and single lines of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from kit.drawing import Pen, Run
from kit.memo import Memo
from kit.typeset.fonts import FOR_ACCENTS, Family, Font, MissingGlyph
from kit.typeset.scripts import Need, clusters, in_capitals, is_invisible, is_mark, unmet_need

_CAPITALS_TRACKING = 0.06
_LEAST_SPACE = 0.21  # ems; with less, "Player 1" reads as one word in small type


@dataclass(frozen=True, eq=False)
class Style:
    """`families` holds its own, then those that stand in for a character which that one lacks."""

    families: tuple[Family, ...]
    size: float
    colour: str
    leading: float = 1.25
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    align: str = "left"
    above: float = 0.0
    below: float = 0.0
    dotted_i: bool = False  # whether the capital of i is İ, as in Turkish
    _variations: dict[Any, "Style"] = field(default_factory=dict, init=False, repr=False)

    def but(self, **changes: Any) -> "Style":
        """This style with changes. Each variation is made once, and keeps its measured words."""
        key = tuple(changes.items())
        if key not in self._variations:
            self._variations[key] = replace(self, **changes)
        return self._variations[key]

    @cached_property
    def bolder(self) -> "Style":
        return self.but(bold=True)

    @cached_property
    def slanted(self) -> "Style":
        """Emphasis: italic, or upright within italics."""
        return self.but(italic=not self.italic)

    @cached_property
    def font(self) -> Font:
        return self.families[0].font(self.bold, self.italic)

    @cached_property
    def pen(self) -> Pen:
        return Pen(self.font, self.size, self.colour, self.size * _CAPITALS_TRACKING * self.capitals)

    @cached_property
    def is_simple(self) -> bool:
        """Whether one line of ASCII is drawn as it stands, from the left."""
        return self.align in ("left", "justify") and not self.capitals and self.font.has_ascii

    @cached_property
    def line_height(self) -> float:
        return self.size * self.leading

    @cached_property
    def cap_height(self) -> float:
        return self.size * self.font.cap_height

    @cached_property
    def baseline(self) -> float:
        """From the top of a line: capitals stand in the middle of it."""
        return (self.line_height + self.cap_height) / 2

    @cached_property
    def widening(self) -> float:
        """What is added to the font's own space."""
        return max(0.0, _LEAST_SPACE - self.font.widths[" "]) * self.size

    @cached_property
    def space(self) -> float:
        return self.font.widths[" "] * self.size + self.pen.tracking + self.widening

    @cached_property
    def spaced(self) -> Memo[str, float]:
        """Each word's width with the space after it."""
        widths, size, tracking, space = self.font.widths, self.size, self.pen.tracking, self.space
        wider = self.widening
        return Memo(
            lambda word: widths[word] * size + tracking * len(word) + wider * word.count("\u00a0") + space
        )

    @cached_property
    def _setters(self) -> "Memo[str, Style | None]":
        return Memo(self._setter)

    def _setter(self, cluster: str) -> "Style | None":
        """The style whose font prints it, or None if it has no ink."""
        if is_invisible(cluster[0]):
            return None
        if need := unmet_need(cluster):
            raise MissingGlyph(cluster, need)
        needed = " " if cluster == "\u00a0" and self.font.has(" ") else cluster
        # Many Latin fonts have pi and omega as signs, which must not turn up within a Greek word.
        needed += "\u03b1" * ("\u0391" <= cluster[0] <= "\u03c9")
        accented = is_mark(cluster[-1])
        families = (*self.families, FOR_ACCENTS) if accented else self.families
        for number, family in enumerate(families):
            font = family.font(self.bold, self.italic)
            if not all(map(font.has, needed)):
                continue
            if not accented or font.places_marks(cluster):
                return self.but(families=families[number:]) if number else self
            need = Need.MOVING_A_MARK
        raise MissingGlyph(cluster, need)

    def stretches(self, text: str) -> "list[tuple[str, Style]]":
        """The text in stretches, each with a style whose font can print it."""
        if self.capitals:
            text = in_capitals(text.replace("i", "İ") if self.dotted_i else text)
        if text.isascii() and self.font.has_ascii:
            return [(text, self)]
        by_style = groupby(clusters(text), self._setters.__getitem__)
        return [("".join(part), style) for style, part in by_style if style]

    def width(self, text: str) -> float:
        return sum(style._width(part) for part, style in self.stretches(text))

    def _width(self, text: str) -> float:
        return sum(map(self.spaced.__getitem__, text.split(" "))) - self.space

    def runs(self, text: str, x: float, y: float, align: str = "left") -> list[Run]:
        """One line of plain text on the baseline `y`, starting, centred or ending at `x`."""
        parts = [(part, style, style._width(part)) for part, style in self.stretches(text)]
        if align != "left":
            x -= (sum(part[2] for part in parts) - self.pen.tracking) / (2 if align == "centre" else 1)
        runs = []
        for part, style, width in parts:
            runs.append(Run(x, y, part, style.pen, style.widening))
            x += width
        return runs
