"""The table, as its author describes it. `kit.board` works out where everything is."""

import re
from functools import cached_property
from typing import Annotated, Self

from pydantic import model_validator

from kit import limits, units
from kit.findings import Code
from kit.model.features import Feature, FeatureSize, Ground, Zone, plain_size
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.short_forms import split, written_out
from kit.model.keys.values import (
    ByName,
    Flag,
    Length,
    Line,
    Prose,
    choice,
    read_line,
    whole,
)
from kit.model.positions import Whereabouts, read_whereabouts
from kit.model.things import Pictured
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node, Text

_TEMPLATES = {"blast": "round", "circle": "round", "teardrop": "flame", "scatter": "rose", "compass": "rose"}
# The length and width of each template, in inches, where none is given.
_USUAL = {"flame": (8, 3), "cone": (8, 3), "round": (3, 3), "ruler": (10, 1), "rose": (4, 4)}


def _shaped(name: Text, body: Node) -> Node:
    """`3" blast` gives a shape and a size. With no shape, a word of the name may give it."""
    known = "|".join((*_USUAL, *_TEMPLATES))
    if isinstance(body, Text) and body:
        body = Map.of([(Text.placed("shape", body.at), body)], body)
    for form in (rf"(?P<size>\d.*) (?P<shape>{known})", rf"(?P<shape>{known}),? (?P<size>\d.*)"):
        body = split(body, "shape", re.compile(f"{form}(?: template)?", re.IGNORECASE))
    words = [word for word in keyword(name).split() if re.fullmatch(known, word)]
    if not words or (body and (not isinstance(body, Map) or body.get("shape"))):
        return body
    pairs = body.without("shape").pairs if isinstance(body, Map) else ()
    return Map.of([*pairs, (Text.placed("shape", name.at), Text.placed(words[-1], name.at))], name)


class Board(Entry):
    short = "size"

    size: FeatureSize = key(..., "The table, east–west by north–south.")
    text: Prose = key(BLANK, "A note under the map.")
    ground: Ground = key("", "The texture that the table is drawn with.")
    mat: Flag = key(False, "Whether to print the whole table at true size.")
    zones: ByName[Zone] = key((), "Where the players set up.")
    features: ByName[Feature] = key((), "What stands on the table.")

    @cached_property
    def entries(self) -> tuple[Feature, ...]:
        return (*self.zones, *self.features)

    @cached_property
    def whereabouts(self) -> tuple[Whereabouts, ...]:
        """What each of the entries says of where it is."""
        return read_whereabouts(self.entries)

    @cached_property
    def unit(self) -> str:
        """Maps give distances as the table's size is given: in inches, or in centimetres."""
        return "cm" if units.is_metric(plain_size(read_line(self.typed("size")))) else "in"


class Measure(Pictured):
    """A measuring template."""

    short = "shape"

    shape: Annotated[str, choice("flame", "round", "cone", "ruler", "rose", **_TEMPLATES)] = key(
        ..., "Which template: flame, round, cone, ruler or rose."
    )
    text: Prose = key(BLANK, "A note printed beside it.")
    size: FeatureSize | None = key(
        None, "The diameter of a round template or a rose; or a length and a width."
    )
    length: Length = key(0, "The length of a flame, cone or ruler.")
    width: Length = key(0, "The width of a flame, cone or ruler.")
    dice: Annotated[str, choice("d4", "d6", "d8", "d10", "d12", "d20", "d66")] = key(
        "d66", "The die that picks a direction on a rose."
    )
    hit: Line = key(BLANK, "The rolls of a D6 that are a Hit on a rose, such as 5-6.")
    copies: Annotated[int, whole(0, 20)] = key(1, "How many to print.")

    _short_forms = written_out(_shaped)

    @property
    def extent(self) -> tuple[float, float]:
        """Its width and its length."""
        usual_length, usual_width = (each * units.INCH for each in _USUAL[self.shape])
        length = self.length or (max(self.size[:2]) if self.size else 0)
        if self.shape in ("round", "rose"):
            return (length or self.width or usual_length,) * 2
        width = self.width or (min(self.size[:2]) if self.size and not self.size.round else 0)
        length = length or usual_length
        return width or (
            usual_width if self.shape == "ruler" else length * usual_width / usual_length
        ), length

    @property
    def unit(self) -> str:
        """That of its own measures, if it gives any."""
        typed = [read_line(self.typed(word)) for word in ("length", "size", "width") if self.typed(word)]
        return "" if not typed else "cm" if units.is_metric(plain_size(typed[0])) else "in"

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        width, length = self.extent
        if length > limits.TEMPLATE_INCHES * units.INCH:
            hint = f"The most is {limits.TEMPLATE_INCHES}″."
            raise Mistake(self.at, f'"{self.name}" is too large for a template', hint, Code.LIMIT)
        least = 2.5 if self.shape == "rose" else 0.25
        if width < least * units.INCH:
            raise Mistake(self.at, f'"{self.name}" is too small to use', f"Make it at least {least}″ across.")
        if width > length * (2 if self.shape == "cone" else 1) or (self.shape == "flame" and width == length):
            hint = "Make `width` smaller, or `length` larger."
            raise Mistake(self.place("width"), f'"{self.name}" is too wide for its length', hint)
        return self
