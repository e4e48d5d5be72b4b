"""The table, as its author describes it. `kit.board` works out where everything is."""

import re
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from kit import limits, units
from kit.findings import Code
from kit.model.board.features import Feature, Ground, MeasuredTo, WordedSize, Zone
from kit.model.board.grids import Grid
from kit.model.board.positions import Whereabouts, read_whereabouts
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.short_forms import split, written_out
from kit.model.keys.values import (
    ByName,
    File,
    Flag,
    Length,
    Line,
    Prose,
    choice,
    says_none,
    whole,
)
from kit.model.things import Pictured
from kit.names import fold, keyword
from kit.places.grids import BoardGrid
from kit.read.tree import BLANK, Map, Node, Text

_COLUMNS_BESIDE_TEXT = 12  # of a grid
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


def _zones(node: Node) -> Node:
    return BLANK if says_none(node) else node


class Layout(Entry):
    """One way to set the table up."""

    short = "size_"

    size_: WordedSize | None = key(None, "The table, east–west by north–south.")
    grid_: Grid | None = key(None, "Its squares or hexes: 15 x 17 hexes.")
    text: Prose = key(BLANK, "A note under the map.")
    ground: Ground = key("", "The texture that the table is drawn with.")
    map: File = key(None, "Your own picture, which fills the table.")
    measure: MeasuredTo = key("edge", "Whether distances run to the edge or the centre of each feature.")
    arrows: Flag = key(True, "Whether the map shows distances.")
    mat: Flag = key(False, "Whether to print the whole table at true size.")
    zones: Annotated[ByName[Zone], BeforeValidator(_zones)] = key((), "Where the players set up, or none.")
    features: ByName[Feature] = key((), "What stands on the table.")

    @cached_property
    def grid(self) -> BoardGrid | None:
        return self.grid_.over(self.size_) if self.grid_ else None

    @property
    def cells(self) -> BoardGrid | None:
        """Its grid, if play goes by cells and not by a tape measure."""
        return self.grid if self.grid and not self.grid.is_plain else None

    @property
    def size(self) -> units.Size:
        if self.cells:
            return units.Size(*self.cells.extent)
        assert self.size_
        return self.size_

    @property
    def unit(self) -> str:
        """Maps give distances as the table's size is given: in inches, or in centimetres."""
        return units.unit_of(self.size_.height if self.size_ else self.grid_.size if self.grid_ else 0)

    @property
    def needs_no_zones(self) -> bool:
        return says_none(self.typed("zones"))

    @cached_property
    def entries(self) -> tuple[Feature, ...]:
        typed, grid = (*self.zones, *self.features), self.grid
        return tuple(entry.with_cells_of(grid.size) for entry in typed) if grid else typed

    @property
    def close_ups(self) -> list[str]:
        return [entry.name for entry in self.entries if entry.close_up]

    @cached_property
    def whereabouts(self) -> tuple[Whereabouts, ...]:
        """What each of the entries says of where it is."""
        return read_whereabouts(self.entries, self.grid)

    @model_validator(mode="after")
    def _can_be_measured(self) -> Self:
        if not (getattr(self, "layouts", ()) or self.grid or self.size_):
            hint = "Add a line such as `size: 4' x 4'`, or `grid: 15 x 17 hexes`."
            raise Mistake(self.at, '"size" is missing', hint)
        if self.measure == "centre" and not self.typed("layouts") and self.cells:
            raise Mistake(self.place("measure"), "`measure` means nothing on a board of cells", "Delete it.")
        return self


class Board(Layout):
    layouts: ByName[Layout] = key((), "Several ways to set it up, each laid over the board. All are printed.")

    @property
    def every_layout(self) -> tuple[Layout, ...]:
        """Those that are printed: the board itself, if it has no others."""
        return self.layouts or (self,)

    @property
    def spans_page(self) -> bool:
        """Whether its map would be too small to read in one column of a page."""
        return bool(self.layouts or (self.cells and self.cells.columns > _COLUMNS_BESIDE_TEXT))

    @property
    def size(self) -> units.Size:
        return self.layouts[0].size if self.layouts else super().size

    @property
    def unit(self) -> str:
        return self.layouts[0].unit if self.layouts else super().unit

    @cached_property
    def named_entries(self) -> tuple[Entry, ...]:
        """The layouts, and the zones and features of them all, each name once."""
        common = (*self.zones, *self.features)
        taken = {fold(entry.name) for entry in common}
        others = {fold(entry.name): entry for layout in reversed(self.layouts) for entry in layout.entries}
        return (*common, *self.layouts, *(entry for name, entry in others.items() if name not in taken))

    @property
    def all_features(self) -> list[Feature]:
        """Those of every layout, each name once."""
        return [each for each in self.named_entries if type(each) is Feature]

    @property
    def close_ups(self) -> list[str]:
        return (
            list(dict.fromkeys(name for layout in self.layouts for name in layout.close_ups))
            or super().close_ups
        )


class Measure(Pictured):
    """A measuring template."""

    short = "shape"

    shape: Annotated[str, choice("flame", "round", "cone", "ruler", "rose", **_TEMPLATES)] = key(
        ..., "Which template: flame, round, cone, ruler or rose."
    )
    text: Prose = key(BLANK, "A note printed beside it.")
    size: WordedSize | None = key(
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
        given = self.length or (self.size and self.size.height) or self.width
        return units.unit_of(given) if given else ""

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
