"""A grid of squares or hexes: the names of its cells, where they lie, and which touch."""

import math
import re
from typing import NamedTuple

from kit.drawing import Point

Cell = tuple[int, int]  # its column and row, from 0 in the north-west


def letters(number: int) -> str:
    """A to Z, then AA."""
    return (letters(number // 26 - 1) if number > 25 else "") + chr(65 + number % 26)


def read_cell(word: str) -> Cell | None:
    """`c4` or `0304`, whether or not it is on the board."""
    if found := re.fullmatch(r"([a-z]{1,3})([0-9]{1,4})", word):
        places = enumerate(reversed(found[1]))
        return sum((ord(letter) - 96) * 26**power for power, letter in places) - 1, int(found[2]) - 1
    if re.fullmatch(r"[0-9]{4}|[0-9]{6}", word):
        half = len(word) // 2
        return int(word[:half]) - 1, int(word[half:]) - 1
    return None


class BoardGrid(NamedTuple):
    """Hexes stand in files: columns if they are flat on top, and rows if they are pointed."""

    columns: int
    rows: int
    size: float  # across a cell's flats
    hexes: bool = False
    pointed: bool = False
    shifted: int = 1  # files whose number from 0 has this parity stand half a hex further on
    names: str = "c4"  # or 0304; empty if the cells have no names
    diagonal: float = 1  # what a diagonal step between squares counts for
    is_plain: bool = False  # it is only drawn, on a table that is measured with a tape

    def name(self, cell: Cell) -> str:
        return self.column_name(cell[0]) + self.row_name(cell[1])

    def column_name(self, column: int) -> str:
        return self._figures(column) if self.names == "0304" else letters(column)

    def row_name(self, row: int) -> str:
        return self._figures(row) if self.names == "0304" else str(row + 1)

    def _figures(self, number: int) -> str:
        return str(number + 1).zfill(2 if max(self.columns, self.rows) < 100 else 3)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    @property
    def cells(self) -> list[Cell]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    @property
    def order(self) -> int:
        """A step for slicing a pair, which puts the number of a file first."""
        return -1 if self.pointed else 1

    @property
    def pitch(self) -> float:
        """From the middle of one file to the next."""
        return self.size * math.sqrt(3) / 2 if self.hexes else self.size

    @property
    def extent(self) -> Point:
        if not self.hexes:
            return self.columns * self.size, self.rows * self.size
        files, along = (self.columns, self.rows)[:: self.order]
        is_staggered = files > 1 or not self.shifted
        return self._point((files + 1 / 3) * self.pitch, (along + is_staggered / 2) * self.size)

    def _point(self, across: float, along: float) -> Point:
        return (along, across) if self.pointed else (across, along)

    def centre(self, cell: Cell) -> Point:
        if not self.hexes:
            return (cell[0] + 0.5) * self.size, (cell[1] + 0.5) * self.size
        file, along = cell[:: self.order]
        shift = 0.5 if file % 2 == self.shifted else 0
        return self._point((file + 2 / 3) * self.pitch, (along + 0.5 + shift) * self.size)

    def cell_at(self, point: Point) -> Cell:
        """It may be off the board."""
        steps = self._point(self.pitch, self.size)
        near = math.floor(point[0] / steps[0]), math.floor(point[1] / steps[1])
        if not self.hexes:
            return near
        return min([near, *self.neighbours(near)], key=lambda cell: math.dist(self.centre(cell), point))

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Those that share a side with it, on the board or not."""
        steps = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        if self.hexes:
            lean = 1 if cell[:: self.order][0] % 2 == self.shifted else -1
            steps += [(lean, side) if self.pointed else (side, lean) for side in (-1, 1)]
        return [(cell[0] + east, cell[1] + south) for east, south in steps]

    def side_between(self, first: Cell, second: Cell) -> tuple[Point, Point]:
        """The ends of the side that two neighbours share."""
        (x, y), (other_x, other_y) = self.centre(first), self.centre(second)
        half = 0.5 / math.sqrt(3) if self.hexes else 0.5
        across, down = (other_y - y) * half, (x - other_x) * half
        x, y = (x + other_x) / 2, (y + other_y) / 2
        return (x - across, y - down), (x + across, y + down)
