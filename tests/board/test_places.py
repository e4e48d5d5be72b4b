import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.check.scenario.board import check_zones
from kit.resolve.scenario_file import load
from kit.units import INCH, MM
from tests.board.tables import boxes, inches, middles, pieces, scenario

TOWER = 'Tower: {at: centre, size: 8" x 4", facing: east}\n'


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("centre", [(24, 24)]),
        ("In the Center of the table", [(24, 24)]),
        ("north edge", [(24, 1)]),
        ("South–East corner", [(47, 47)]),
        ("west edge of Tower", [(21, 24)]),
        ("north half", [(24, 12)]),
        ('4" south of Tower', [(24, 31)]),
        ("4” South of the [[tower]]", [(24, 31)]),
        ("1 1/2 inches west of Tower", [(17.5, 24)]),
        ("north of Tower", [(24, 21)]),
        ('3" in front of Tower', [(32, 24)]),
        ('3" behind Tower', [(16, 24)]),
        ('3" left of Tower', [(24, 18)]),
        ('6" north and 3" east of Tower', [(32, 15)]),
        ("1' from south edge", [(24, 35)]),
        ('12" from north edge and 6" from east edge', [(41, 13)]),
        ("between Tower and north edge", [(24, 12)]),
        ('12" x 30"', [(12, 30)]),
        ("centre of each quarter", [(12, 12), (36, 12), (36, 36), (12, 36)]),
        ('10" from centre towards each player', [(24, 13), (24, 35)]),
    ],
)
def test_a_phrase_gives_its_place(phrase, expected):
    assert middles(pieces(f'Well:\n  size: 2"\n  at: {phrase}\n' + TOWER)["Well"]) == expected


SHAPES = st.sampled_from(["round", "square", "hexagon", "triangle", "diamond"])


@given(
    SHAPES,
    SHAPES,
    st.sampled_from(["north", "south-west", "east", "north east"]),
    st.integers(0, 250),
    st.integers(10, 200),
    st.integers(0, 90),
)
def test_distances_run_edge_to_edge(first, second, way, gap, size, angle):
    made = pieces(f"""
        A: {{at: centre, size: {size}mm, shape: {first}, angle: {angle}}}
        B: {{at: {gap}mm {way} of A, size: 60mm x 30mm, shape: {second}}}
    """)
    a, b = (made[name].parts[0].shape for name in "AB")
    assert a.distance(b) / MM == pytest.approx(gap, abs=0.05)
    assert a.intersection(b).area < 0.01
    for _, [arrow], _ in made["B"].spans:
        assert math.dist(*arrow) / MM == pytest.approx(gap, abs=0.1)


@pytest.mark.parametrize(
    ("keys", "players", "expected"),
    [
        ('edge: each player, depth: 8"', 2, [(0, 0, 48, 8), (0, 40, 48, 48)]),
        ('edge: each player, depth: 8"', 3, [(8, 0, 40, 8), (40, 8, 48, 40), (8, 40, 40, 48)]),
        ('edge: west, depth: 6", length: 12"', 1, [(0, 18, 6, 30)]),
        ('edge: each player, of: Tower, depth: 3"', 2, [(20, 19, 28, 22), (20, 26, 28, 29)]),
        ('corner: each player, size: 12" x 6"', 2, [(0, 0, 12, 6), (36, 42, 48, 48)]),
        ('corner: NE, within: 10"', 1, [(38, 0, 48, 10)]),
        ("half: north", 1, [(0, 0, 48, 24)]),
        ("quarter: south-west", 1, [(0, 24, 24, 48)]),
        ('around: Tower, within: 2"', 1, [(18, 20, 30, 28)]),
        ('place: at least 10" from any edge', 1, [(10, 10, 38, 38)]),
    ],
)
def test_zones(keys, players, expected):
    assert boxes(pieces(TOWER, f"Side: {{{keys}}}", players=players)["Side"]) == expected


@pytest.mark.parametrize("players", range(1, 17))
@pytest.mark.parametrize(
    "keys", ['edge: each player, depth: 6"', "quarter: each player", "half: each player"]
)
def test_any_head_count_is_seated_without_overlap(keys, players):
    zones = f"Side: {{{keys}}}"
    assert len(pieces(zones=zones, players=players)["Side"].parts) == players
    assert not list(check_zones(scenario(zones=zones, players=players)))


def test_walkways_join_the_block_to_the_pit_and_carry_their_markers():
    made = pieces("""
        Token: {along: Walkway, count: 6, size: 20mm}
        Walkway: {from: Block, to: each edge of Pit, width: 1"}
        Block: {at: Pit, size: 1" x 1"}
        Pit: {at: centre, size: 12" x 12"}
    """)
    assert [inches(part.line.length) for part in made["Walkway"].parts] == [(5.5,)] * 4
    assert boxes(made["Walkway"])[0] == (23.5, 18, 24.5, 23.5)
    assert len(made["Token"].parts) == 24
    for number, token in enumerate(made["Token"].parts):
        assert made["Walkway"].parts[number // 6].shape.covers(token.shape)


def test_corridors_radiate_and_end_in_zones():
    made = pieces(
        'Room: {at: centre, size: 10"}\nCorridor: {from: Room, to: each player, length: 15", width: 4"}',
        'Side: {end of: Corridor, depth: 4"}',
        players=5,
    )
    assert len(made["Side"].parts) == 5
    for part in made["Side"].parts:
        assert part.shape.area / INCH**2 == pytest.approx(16, abs=0.01)
        assert math.dist(part.centre, (24 * INCH, 24 * INCH)) / INCH == pytest.approx(18, abs=0.01)


def test_a_winding_path_passes_through_its_places_and_stays_on_the_table():
    made = pieces("River: {from: north-west corner, via: 30in x 10in, to: south edge, width: 4in}")
    assert (30, 10) in [inches(*point) for point in made["River"].parts[0].line.coords]


def test_rings_and_grids():
    made = pieces('Stone: {ring: 12", count: 4}\nMine: {grid: 3 x 2, spacing: 2", size: 1", at: north half}')
    assert middles(made["Stone"]) == [(24, 18), (30, 24), (24, 30), (18, 24)]
    assert middles(made["Mine"]) == [(x, y) for y in (10.5, 13.5) for x in (21, 24, 27)]


def test_placement_rules_leave_the_allowed_area():
    rules = 'at least 12" from all edges and 3" from Tower, within 6" of another Wolf'
    allowed = pieces(f"{TOWER}Wolf:\n  count: D6+2\n  place: {rules}")["Wolf"].allowed
    assert allowed.most == 8
    assert allowed.area.area / INCH**2 == pytest.approx(24**2 - (32 + 72 + 9 * math.pi), abs=0.05)


def test_a_long_chain_of_rings_is_worked_out_in_any_order():
    rings = [f"R{n}: {{around: R{n + 1}, within: 1mm}}" for n in range(400)]
    made = pieces("\n".join([*rings, "R400: {at: centre, size: 100mm}"]))
    left, _, right, _ = made["R0"].parts[0].shape.bounds
    assert (right - left) / MM == pytest.approx(900, abs=1)


@pytest.mark.parametrize("players", range(3, 9))
def test_zones_are_fair_on_a_table_either_way_round(players):
    def areas(keys, size):
        parts = pieces(zones=f"Side: {{{keys}}}", size=size, players=players)["Side"].parts
        return {round(part.shape.area / INCH**2, 1) for part in parts}

    for keys in ('edge: each player, depth: 8"', "quarter: each player"):
        [_] = wide = areas(keys, "6' x 4'")
        assert areas(keys, "4' x 6'") == wide


def test_one_side_of_a_river_is_an_area():
    river = 'River: {from: 30" x 0", to: 30" x 48", width: 4"}\n'
    made = pieces(river + "Fen: {area: west of River}\nOx: {place: east of River}", "Blue: east of River")
    assert boxes(made["Blue"]) == [inches(*made["Ox"].allowed.area.bounds)] == [(32, 0, 48, 48)]
    assert boxes(made["Fen"]) == [(0, 0, 28, 48)]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("north edge or south edge", [(24, 1), (24, 47)]),
        ('2" east or west of Tower', [(31, 24), (17, 24)]),
        ('2" north of Tower or Oak', [(24, 19), (6, 2.5)]),
    ],
)
def test_a_choice_of_places(phrase, expected):
    well = pieces(f'Well: {{size: 2", at: {phrase}}}\nOak: 6" x 6"\n{TOWER}')["Well"]
    assert (middles(well), well.where.is_choice) == (expected, True)


def test_distances_may_run_to_a_centre():
    made = pieces("""
        A: {at: 12" from north edge and 6" from west edge, size: 2", measure: centre}
        B: {at: 6" south of A, size: 4"}
        Hold: {around: A, within: 3"}
    """)
    assert (middles(made["A"]), middles(made["B"])) == ([(6, 12)], [(6, 20)])
    assert boxes(made["Hold"]) == [(3, 9, 9, 15)]


def test_no_zones_may_be_needed(write):
    path = write("title: T\nboard:\n  size: 4'\n  zones: none\n")
    assert not list(check_zones(load(path)))
