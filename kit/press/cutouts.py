"""Small pieces of any size, to be cut out, on as few sheets as will hold them."""

from collections.abc import Iterator, Sequence

from kit.drawing import Box, Drawing, Item, moved
from kit.press.sheet import usable
from kit.units import Size

GAP = 9.0  # room for scissors
_TOLERANCE = 0.02


def cutout_room(paper: Size) -> Box:
    return usable(paper).inset(1)


class _Sheet:
    """`spaces` are the largest empty rectangles, which may overlap. Each piece takes a gap with it."""

    def __init__(self, room: Box) -> None:
        self.spaces = [Box(0, 0, room.width + GAP, room.height + GAP)]
        self.placed: list[tuple[Box, Drawing]] = []

    def take(self, piece: Drawing) -> bool:
        """It goes as high as it can, and then as far to the left."""
        width, height = piece.width + GAP, piece.height + GAP
        corners = [
            (space.y, space.x)
            for space in self.spaces
            if width <= space.width + _TOLERANCE and height <= space.height + _TOLERANCE
        ]
        if not corners:
            return False
        y, x = min(corners)
        taken = Box(x, y, width, height)
        self.placed.append((taken, piece))
        left = list(dict.fromkeys(rest for space in self.spaces for rest in _around(taken, space)))
        self.spaces = [space for space in left if not any(_lies_in(space, other) for other in left)]
        return True


def _around(taken: Box, space: Box) -> list[Box]:
    """What is left of a space: to the left of the piece, to its right, above it and below it."""
    x, y, width, height = space
    right, bottom = taken.x + taken.width, taken.y + taken.height
    if (
        min(right, x + width) - max(taken.x, x) < _TOLERANCE
        or min(bottom, y + height) - max(taken.y, y) < _TOLERANCE
    ):
        return [space]
    sides = [
        Box(x, y, taken.x - x, height),
        Box(right, y, x + width - right, height),
        Box(x, y, width, taken.y - y),
        Box(x, bottom, width, y + height - bottom),
    ]
    return [side for side in sides if min(side.width, side.height) > 2 * GAP]


def _lies_in(space: Box, other: Box) -> bool:
    across = other.x <= space.x and space.x + space.width <= other.x + other.width
    down = other.y <= space.y and space.y + space.height <= other.y + other.height
    return space != other and across and down


def pack_cutouts(pieces: Sequence[Drawing], room: Box) -> Iterator[tuple[list[Item], float]]:
    """Each sheet's items, and how far down they reach.

    The largest go first, and smaller ones fill the gaps. Each must fit in the room.
    """
    sheets: list[_Sheet] = []
    first_open: dict[tuple[float, float], int] = {}  # a sheet too full for a piece is so for its like
    for piece in sorted(pieces, key=lambda each: -each.width * each.height):
        number = first_open.get((piece.width, piece.height), 0)
        while number < len(sheets) and not sheets[number].take(piece):
            number += 1
        if number == len(sheets):
            sheets.append(_Sheet(room))
            fits = sheets[-1].take(piece)
            assert fits
        first_open[piece.width, piece.height] = number
    for sheet in sheets:
        used = max(box.x + piece.width for box, piece in sheet.placed)
        left = room.x + (room.width - used) / 2
        in_reading_order = sorted(sheet.placed, key=lambda each: (each[0].y, each[0].x))
        items: list[Item] = [
            moved(piece.items, left + box.x, room.y + box.y) for box, piece in in_reading_order
        ]
        yield items, room.y + max(box.y + piece.height for box, piece in sheet.placed)
