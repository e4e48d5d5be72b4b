"""Which parts of a map are taken, so that labels can keep off them."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from kit.board.shapes import corners
from kit.drawing import Box, Point


class TakenArea:
    """A bitmap over a box, with one whole number for each row of cells."""

    def __init__(self, box: Box) -> None:
        self.cell = max(1.0, max(box.width, box.height) / 500)
        self.rows = [0] * (math.ceil(box.height / self.cell) + 1)

    def _cells(self, box: Box) -> tuple[range, int]:
        left, right = max(0, int(box.x / self.cell)), int((box.x + box.width) / self.cell)
        top, bottom = max(0, int(box.y / self.cell)), int((box.y + box.height) / self.cell)
        return range(top, min(bottom + 1, len(self.rows))), ((1 << max(0, right - left + 1)) - 1) << left

    def take(self, box: Box) -> None:
        rows, mask = self._cells(box)
        for row in rows:
            self.rows[row] |= mask

    def is_free(self, box: Box) -> bool:
        rows, mask = self._cells(box)
        return not any(row & mask for row in self.rows[rows.start : rows.stop])

    def taken(self, box: Box) -> int:
        rows, mask = self._cells(box)
        return sum((row & mask).bit_count() for row in self.rows[rows.start : rows.stop])

    def _along(self, start: Point, end: Point) -> Iterator[tuple[int, int]]:
        steps = max(1, int(math.dist(start, end) / self.cell))
        x, y = start[0] / self.cell, start[1] / self.cell
        dx, dy = (end[0] / self.cell - x) / steps, (end[1] / self.cell - y) / steps
        for n in range(steps + 1):
            column, row = int(x + dx * n), int(y + dy * n)
            if column >= 0 and 0 <= row < len(self.rows):
                yield row, column

    def rule(self, start: Point, end: Point) -> None:
        for row, column in self._along(start, end):
            self.rows[row] |= 1 << column

    def crossings(self, start: Point, end: Point) -> int:
        return sum(self.rows[row] >> column & 1 for row, column in self._along(start, end))

    def trace(self, shape: BaseGeometry) -> None:
        for each in shapely.get_parts((shape.boundary if shape.area else shape) or shape):
            for start, end in pairwise(corners(each.simplify(self.cell / 2))):
                self.rule(start, end)


class Room:
    """Nothing may cover `words`. A label keeps off `things` too, and off `lines` and `areas` if it can."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.words, self.things, self.lines, self.areas = (TakenArea(box) for _ in range(4))

    def holds(self, box: Box) -> bool:
        inside = (
            min(box.x, box.y, self.box.width - box.x - box.width, self.box.height - box.y - box.height) >= 1.5
        )
        return inside and self.things.is_free(box)

    def write(self, box: Box) -> None:
        self.words.take(box.inset(-1))
        self.things.take(box.inset(-1))
