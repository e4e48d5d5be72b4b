"""Tokens."""

from typing import Annotated, Self

from pydantic import model_validator

from kit import units
from kit.model.keys.counts import ONE, Count
from kit.model.keys.entry import Mistake, key
from kit.model.keys.sizes import TokenSize
from kit.model.keys.values import ByName, Flag, Line, choice
from kit.model.things import Pictured
from kit.read.tree import BLANK

_SHAPES = {"circle": "round", "rectangular": "rectangle", "hexagon": "hex", "hexagonal": "hex"}
Shape = Annotated[str, choice("round", "square", "rectangle", "hex", "standee", **_SHAPES)]
# A standee given one length is this many times as tall as it is wide.
_STANDEE = 1.5
_LONGEST_VALUE = 8


class Side(Pictured):
    """What one side of a token shows."""

    short = "label"

    label: Line = key(BLANK, "The words on it, if not its name.")
    value: Line = key(BLANK, "A few characters to print large, such as +1.")

    @model_validator(mode="after")
    def _brief(self) -> Self:
        if len(self.value) > _LONGEST_VALUE:
            hint = f"Keep it to {_LONGEST_VALUE} characters, and put the words in `label`."
            raise Mistake(self.value.at, "This value is too long to print large", hint)
        return self


class Member(Side):
    """One of the different faces in a set of tokens."""

    short = "count"

    count: Count | None = key(None, "How many of this face, if not the set's count.")


class Token(Side):
    short = "count"

    size: TokenSize = key(units.size("25mm"), "One length, two, or a name such as cavalry base.")
    shape: Shape = key("", "round, square, rectangle, hex or standee.")
    count: Count = key(ONE, "How many: 6, 4 per player, or enough for 3D6. In a set, how many of each face.")
    side: Line = key(BLANK, "The side that it belongs to, which is added to its label.")
    numbered: Flag = key(False, "Whether each has its own number.")
    labelled: Flag = key(True, "Whether its front carries its name.")
    back: Side | None = key(None, "The label on its back, or the back's own keys.")
    hidden: Flag = key(False, "Whether it lies face down, with a back that gives nothing away.")
    faces: ByName[Member] = key((), "Makes it a set: the names of its different faces.")
    chart: Line = key(BLANK, "Makes it a set with one face for each row of this chart.")

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.shape in ("round", "square", "hex") and self.size.width != self.size.height:
            hint = "Give it one length, such as 25mm, or make its shape rectangle."
            raise Mistake(self.place("size"), f"A {self.shape} token has one length, not two", hint)
        if self.shape == "standee" and self.hidden:
            hint = "Delete `hidden`, or choose a shape that lies flat."
            raise Mistake(self.place("hidden"), "A standee shows both its sides", hint)
        return self

    @property
    def form(self) -> str:
        """round, rectangle, hex or standee, from its shape or else its size."""
        shape = self.shape or ("round" if self.size.round else "rectangle")
        return "rectangle" if shape == "square" else shape

    @property
    def extent(self) -> units.Size:
        """The box round one face. A hex stands on a point, and its size is across the flats."""
        width, height, single = self.size
        taller = {"hex": 2 / 3**0.5, "standee": _STANDEE if single else 1}.get(self.form, 1)
        return units.Size(width, height * taller, self.form == "round")
