"""Boards of squares and hexes."""

import math
from itertools import product

import numpy as np
import pytest

from kit.board.cell_sets import shape_of, steps_from
from kit.board.cells.rooms import wall_sides
from kit.board.layout import lay_out_board
from kit.places.grids import BoardGrid
from tests.board.tables import findings, pieces, scenario

SQUARES, HEXES = {"grid": "10 x 8 squares"}, {"grid": "10 x 8 hexes"}
GRIDS = [
    BoardGrid(7, 6, 72, diagonal=2),
    *(BoardGrid(7, 6, 72, True, pointed, shifted) for pointed, shifted in product((False, True), (0, 1))),
]


def cells(keys, board, others=""):
    made = scenario(f"It: {{{keys}}}\n{others}", **board)
    feature = pieces(f"It: {{{keys}}}\n{others}", **board)["It"]
    own = (
        feature.allowed.cells if feature.allowed else [cell for part in feature.parts for cell in part.cells]
    )
    return " ".join(map(made.board.grid.name, sorted(own)))


@pytest.mark.parametrize("grid", GRIDS)
def test_a_distance_is_the_fewest_steps_between_neighbours(grid):
    for start in grid.cells:
        walked = {start: 0}
        queue = [start]
        for cell in queue:
            for other in filter(grid.holds, grid.neighbours(cell)):
                if other not in walked:
                    walked[other] = walked[cell] + 1
                    queue.append(other)
        counted = steps_from([start], grid)
        assert {cell: counted[cell[1], cell[0]] for cell in grid.cells} == walked


@pytest.mark.parametrize("grid", GRIDS)
def test_cells_tile_the_board_at_their_true_size(grid):
    whole = shape_of(grid.cells, grid)
    assert whole.bounds == pytest.approx((0, 0, *grid.extent))
    assert whole.area == pytest.approx(42 * 72**2 * (math.sqrt(3) / 2 if grid.hexes else 1))
    for cell in grid.cells:
        assert shape_of([cell], grid).centroid.coords[0] == pytest.approx(grid.centre(cell))
        assert grid.cell_at(np.add(grid.centre(cell), (24, -24))) == cell
        assert {round(math.dist(grid.centre(cell), grid.centre(each))) for each in grid.neighbours(cell)} == {
            72
        }


@pytest.mark.parametrize(
    ("keys", "board", "expected"),
    [
        ("at: c3 to B2", SQUARES, "B2 B3 C2 C3"),
        ("at: B2-B3", SQUARES, "B2 B3"),
        ("at: 'A1, B2 and C3'", SQUARES, "A1 B2 C3"),
        ("at: 0304", {"grid": "{shape: hexes, columns: 9, rows: 9, names: 0304}"}, "0304"),
        ("at: B2, size: 2 x 1 squares", SQUARES, "B2 C2"),
        ("at: C3, size: 3 hexes", HEXES, "B2 B3 C2 C3 C4 D2 D3"),
        ("at: south-east corner", SQUARES, "J8"),
        ("at: 2 squares from north edge and 3 squares from west edge", SQUARES, "C2"),
        ("at: 3 squares south-east of B2", SQUARES, "E5"),
        ("at: north of D4", HEXES, "D3"),
        ("at: 2 hexes north-east of C4", HEXES, "E3"),
        ("at: 3 hexes east of B4", HEXES, "E4"),
        ("around: C3, within: 1 hex", HEXES, "B2 B3 C2 C3 C4 D2 D3"),
        ("around: B2, within: 1 square", SQUARES, "A1 A2 A3 B1 B2 B3 C1 C2 C3"),
        ("around: B2, within: 1 square", {"grid": "{columns: 5, rows: 5, diagonals: no}"}, "A2 B1 B2 B3 C2"),
        ("edge: west, depth: 1 hex, length: 4 hexes", HEXES, "A3 A4 A5 A6"),
        ("corner: north-west, within: 2 squares", SQUARES, "A1 A2 B1 B2"),
        ("from: A1, to: D2", HEXES, "A1 B1 C2 D2"),
        ("from: A2, to: east, length: 3 squares", SQUARES, "A2 B2 C2"),
        ("from: B1, to: B2, width: 2 squares", SQUARES, "B1 B2 C1 C2"),
        ("ring: 4 hexes, at: E4, count: 6", HEXES, "C3 C5 E2 E6 G3 G5"),
        ("along: north edge, count: 2", SQUARES, "C1 H1"),
        ("place: [within 1 square of north edge, at least 9 squares from A1]", SQUARES, "J1"),
        ("place: [within 1 square of north edge, more than 7 squares from A1]", SQUARES, "I1 J1"),
        ("place: [less than 2 squares from A1]", SQUARES, "A1 A2 B1 B2"),
        ("place: [east of I1, north of A3]", SQUARES, "J1 J2"),
    ],
)
def test_what_is_typed_gives_these_cells(keys, board, expected):
    assert cells(keys, board) == expected


def test_cells_of_terrain_that_touch_are_one_piece():
    made = pieces("Woods: {at: [C4, C5, D4, H2], ground: woods}\nOrc: [A1, A2]", **HEXES)
    assert [len(part.cells) for part in made["Woods"].parts] == [3, 1]
    assert len(made["Orc"].parts) == 2


ROOMS = "Cell: {at: A1 to B2, walls: yes}\nHall: {at: C1 to D2, walls: yes}\n"


def test_a_shared_wall_is_one_wall_and_a_door_opens_it():
    layout = lay_out_board(scenario(ROOMS + "Door: {between: B1 and C1}", "Heroes: A1", **SQUARES))
    assert len(wall_sides(layout.features, layout.board.grid)) == 8 + 8 - 2 - 1
    assert len(layout.solid) == 80 - 8


@pytest.mark.parametrize(
    ("features", "zones", "code", "said"),
    [
        ("A: K1", "", "off-board", "from A1 to J8"),
        ("A: {at: J8, size: 2 x 2 squares}", "", "off-board", "past the"),
        ("A: 3 squares north of B2", "", "off-board", "north edge"),
        ("", "A: A1 to B2\nB: B2 to C3", "overlap", "overlap"),
        ("", "A: {edge: north, depth: 5 squares}\nB: {edge: south, depth: 4 squares}", "overlap", "overlap"),
        ("A: {count: 5, at: A1 to B2}", "", "no-room", "5"),
        ("A: {count: 5, place: at least 5 squares apart}", "", "no-room", "No way"),
        ("A: {place: at least 5 squares from any edge}", "", "no-room", "nowhere"),
        ("A: {between: A1 and B2}", "", "no-room", "do not touch"),
        (ROOMS, "Heroes: A1", "unreachable", "between: C1 and B1"),
        (ROOMS + "Bars: {between: B1 and C1, walls: yes}", "Heroes: A1", "unreachable", "Hall"),
        ("A: {edge: north, depth: 30mm}", "", "schema", "whole number"),
        ('A: 3" x 4"', "", "schema", "a place is a cell"),
    ],
)
def test_a_board_is_proved_in_cells(features, zones, code, said):
    [finding] = findings(features, zones, **SQUARES)
    assert finding.code == code
    assert said in f"{finding.message} {finding.hint}"


def test_what_just_fits_in_cells_is_no_fault():
    assert not findings(
        "A: {count: 4, place: at least 5 squares apart}\nB: {count: 4, at: A1 to B2}", **SQUARES
    )
    assert not findings(ROOMS + "Door: {between: [B1, C1]}", "Heroes: A1", **SQUARES)


def test_too_many_cells_are_refused():
    assert [each.code for each in findings(grid="200 x 101 hexes")] == ["limit"]


def test_cells_need_a_grid():
    for keys in ("edge: north, depth: 2 hexes", "at: 2 hexes north of centre", "between: A1 and A2"):
        [finding] = findings(f"A: {{{keys}}}")
        assert "grid" in finding.hint


def test_a_plain_grid_leaves_the_tape_in_charge():
    made = pieces('A: {at: 2 squares north of centre, size: 1"}', size='12" x 12"', grid='2" squares')
    assert made["A"].parts[0].centre == pytest.approx((6 * 72, 1.5 * 72))


@pytest.mark.parametrize(
    ("room", "codes"),
    [
        ("at: [A1 to C3, D1 to F3]", ["incomplete"]),
        ("at: [A1 to C3, D1 to F3], numbered: yes", []),
        ("at: A2 to F2", []),
    ],
)
def test_a_door_stands_in_a_wall(room, codes):
    found = findings(f"Room: {{{room}, walls: yes}}\nDoor: {{between: C2 and D2}}", **SQUARES)
    assert [each.code for each in found] == codes
