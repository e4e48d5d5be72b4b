"""The keys of a board's grid."""

import math
import re
from typing import Annotated

from kit import limits, units
from kit.findings import Code
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.short_forms import as_keys, written_out
from kit.model.keys.values import Length, choice, whole
from kit.places.grids import BoardGrid
from kit.read.tree import Map, Node, Text

_SHORT = re.compile(
    r"(?:(?P<columns>\d{1,9}) ?(?:[x×*]|by) ?(?P<rows>\d{1,9})\b,? ?)?"
    r"(?P<size>\d[\d.,/ ]{0,12}(?:[\"″”']|inch(?:es)?|in|[cm]m))? ?(?P<shape>hex\w*|squares?)?(?: grid)?",
    re.IGNORECASE,
)
_SHAPE = choice("squares", "hexes", square="squares", hex="hexes", hexagons="hexes", hexagon="hexes")
_DIAGONALS = choice("1", "2", "1.5", yes="1", no="2")


def _in_one_line(_: Text, body: Node) -> Node:
    if not isinstance(body, Text):
        return body
    if found := _SHORT.fullmatch(body):
        return Map.of(as_keys(body, found), body)
    hint = 'Write 15 x 17 hexes or 26 x 19 squares; or 1" squares, beside the `size` of the table.'
    raise Mistake(body.at, f"{body} is not a grid", hint)


class Grid(Entry):
    shape: Annotated[str, _SHAPE] = key("squares", "squares or hexes.")
    columns: Annotated[int, whole(1, 999)] = key(0, "How many cells from west to east.")
    rows: Annotated[int, whole(1, 999)] = key(0, "How many cells from north to south.")
    size: Length = key(0, "The width of a cell, across its flat sides.")
    names: Annotated[str, choice("c4", "0304", a1="c4", letters="c4", numbers="0304", **{"0101": "0304"})] = (
        key("", "How cells are named: C4 or 0304.")
    )
    top: Annotated[str, choice("flat", "pointed", pointy="pointed", point="pointed")] = key(
        "", "Whether a hex is flat or pointed on top."
    )
    shift: Annotated[str, choice("even", "odd")] = key(
        "", "Which columns of hexes stand half a hex lower, or which rows further east."
    )
    diagonals: Annotated[str, _DIAGONALS] = key(
        "", "What a diagonal step between squares counts for: 1, 1.5 or 2."
    )

    _short_forms = written_out(_in_one_line)

    def over(self, table: units.Size | None) -> BoardGrid:
        """With columns and rows, play goes by its cells. Without them it is plain, and fills the table."""
        is_hexes = self.shape == "hexes"
        for word in ("diagonals",) if is_hexes else ("top", "shift"):
            if getattr(self, word):
                raise Mistake(self.place(word), f"`{word}` means nothing for {self.shape}", "Delete it.")
        grid = BoardGrid(
            self.columns,
            self.rows,
            self.size or units.INCH,
            hexes=is_hexes,
            pointed=self.top == "pointed",
            shifted=int(self.shift != "odd"),
            names=self.names or "c4",
            diagonal=float(self.diagonals or 1),
        )
        if self.columns and self.rows:
            grid = self._fitted_to(grid, table) if table else grid
        elif table and not (self.columns or self.rows):
            steps = (grid.pitch, grid.size)[:: grid.order]
            columns, rows = (
                math.ceil(side / step - 1e-6) for side, step in zip(table[:2], steps, strict=True)
            )
            grid = grid._replace(columns=columns, rows=rows, names=self.names, is_plain=True)
        else:
            hint = (
                "Give both `columns` and `rows`. For a plain grid give neither, and give the board a `size`."
            )
            raise Mistake(self.at, "The grid does not say how many cells it has", hint)
        if grid.columns * grid.rows > limits.CELLS:
            message = f"This grid has {grid.columns * grid.rows:,} cells"
            raise Mistake(self.at, message, f"The most is {limits.CELLS:,}.", Code.LIMIT)
        return grid

    def _fitted_to(self, grid: BoardGrid, table: units.Size) -> BoardGrid:
        if not self.size:
            grid = grid._replace(size=grid.size * table.width / grid.extent[0])
        if math.dist(grid.extent, table[:2]) > grid.size / 4:
            needed = " x ".join(
                units.show_distance(side, units.unit_of(table.height)) for side in grid.extent
            )
            hint = "Delete the board's `size`. To measure with a tape, give the grid no columns and rows."
            raise Mistake(self.at, f"These cells make a board of {needed}, which is not its size", hint)
        return grid
