"""Walls and doors, and where models can get to."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kit.board.items import BoardItem
from kit.findings import Code, Finding
from kit.places.grids import BoardGrid, Cell

Side = frozenset[Cell]  # the two cells that share it


def _rooms(features: Sequence[BoardItem]) -> list[BoardItem]:
    return [each for each in features if each.entry.walls and each.kind != "door"]


def wall_sides(features: Sequence[BoardItem], grid: BoardGrid) -> set[Side]:
    """A door makes a gap, unless it has `walls` itself."""
    walls, doors = set[Side](), set[Side]()
    for room in _rooms(features):
        for cells in (set(part.cells) for part in room.parts):
            walls |= {
                Side((cell, other)) for cell in cells for other in grid.neighbours(cell) if other not in cells
            }
    for feature in (each for each in features if each.kind == "door"):
        (walls if feature.entry.walls else doors).update(Side(part.cells) for part in feature.parts)
    return walls - doors


def reachable_cells(features: Sequence[BoardItem], grid: BoardGrid) -> set[Cell]:
    """From any zone. With no zones or no walls, it is all of them."""
    walls = wall_sides(features, grid)
    waiting = [cell for each in features if each.is_zone for part in each.parts for cell in part.cells]
    reached = set(waiting if waiting and walls else grid.cells)
    for cell in waiting if walls else ():
        for other in grid.neighbours(cell):
            if other not in reached and grid.holds(other) and Side((cell, other)) not in walls:
                reached.add(other)
                waiting.append(other)
    return reached


def solid_cells(features: Sequence[BoardItem], grid: BoardGrid) -> set[Cell]:
    """The rock round a dungeon: what is in no room, and cannot be reached."""
    floor = {cell for room in _rooms(features) for part in room.parts for cell in part.cells}
    return set(grid.cells) - floor - reachable_cells(features, grid) if floor else set()


def shut_rooms(features: Sequence[BoardItem], grid: BoardGrid) -> Iterator[Finding]:
    reached = reachable_cells(features, grid)
    for room in _rooms(features):
        for part in [each for each in room.parts if reached.isdisjoint(each.cells)][:1]:
            own = set(part.cells)
            sides = [
                (cell, other) for cell in part.cells for other in grid.neighbours(cell) if other not in own
            ]
            cell, other = min(sides, key=lambda side: (side[1] not in reached, not grid.holds(side[1])))
            example = f", such as `between: {grid.name(cell)} and {grid.name(other)}`" * grid.holds(other)
            message = f'No way leads from a zone to "{room.entry.name}" at {grid.name(cell)}'
            yield Finding(room.entry.at, Code.UNREACHABLE, message, f"Add a door{example}.")


def stray_doors(features: Sequence[BoardItem], grid: BoardGrid) -> Iterator[Finding]:
    """A door in the open floor of one room, whose author took its blocks for several rooms."""
    doors = [each for each in features if each.kind == "door" and not each.entry.walls]
    walls = wall_sides([each for each in features if each not in doors], grid)
    rooms = [(room, set(part.cells)) for room in _rooms(features) for part in room.parts]
    ends = {end for side in walls for end in _ends(side, grid)} if doors else set()
    for door in doors:
        stray = (part.cells for part in door.parts if ends.isdisjoint(_ends(Side(part.cells), grid)))
        found = ((cells, room) for cells in stray for room, floor in rooms if floor.issuperset(cells))
        for cells, room in islice(found, 1):
            pair = " and ".join(map(grid.name, cells))
            message = f'"{door.entry.name}" stands in no wall: {pair} are both in "{room.entry.name}"'
            hint = "Blocks that touch are one room. Give each room its own name, or add `numbered: yes`."
            yield Finding(door.entry.place("between"), Code.INCOMPLETE, message, hint)


def _ends(side: Side, grid: BoardGrid) -> list[tuple[float, float]]:
    return [(round(x, 2), round(y, 2)) for x, y in grid.side_between(*sorted(side))]
