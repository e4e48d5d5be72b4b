"""Places and rules, in the words that first come to mind."""

import pytest

from kit.board.layout import lay_out_board
from kit.check.scenario.board import check_board
from kit.findings import Source
from kit.resolve.library import mapping
from kit.resolve.scenario_file import from_tree
from kit.units import INCH
from tests.board.tables import boxes, findings, inches, middles, pieces, scenario

WIDE = '72" x 48"'
TOWN = """
Mill: {at: centre, size: 6" x 4"}
Road:
  from: west edge, 10" from the north
  to: 10" from the north edge on the east edge
  width: 2"
Lane: {from: north to south, width: 2"}
Mast: {grid: 3 x 2, numbered: yes}
"""


def town(keys):
    return pieces(f'{TOWN}Well:\n  size: 2"\n  {keys}', size=WIDE)["Well"]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("dead centre", [(36, 24)]),
        ("on top of the Mill", [(36, 24)]),
        ('6" above Mill', [(36, 15)]),
        ('6" east and west of Mill', [(46, 24), (26, 24)]),
        ('6" east of the Mill, 3" south', [(46, 30)]),
        ("middle of each short edge", [(71, 24), (1, 24)]),
        ("halfway along the north edge", [(36, 1)]),
        ("against the north edge", [(36, 1)]),
        ('south edge, 10" from the south-west corner', [(11, 47)]),
        ('8" from the east and 6" from the south', [(63, 41)]),
        ("where Road crosses Lane", [(36, 10)]),
        ("where the Road meets the east edge", [(71, 10)]),
        ("Mast 3", [(54, 16)]),
        ('2" south of Mast 4', [(18, 35.5)]),
    ],
)
def test_a_place(phrase, expected):
    assert middles(town(f"at: {phrase}")) == expected


@pytest.mark.parametrize(
    ("rule", "same"),
    [
        ('between 6" and 12" from Mill', '[at least 6" from Mill, at most 12" from Mill]'),
        ('6-12" from Mill', '[at least 6" from Mill, at most 12" from Mill]'),
        ('6" or more from Mill', 'at least 6" from Mill'),
        ('min 6" from Mill', 'at least 6" from Mill'),
        ('6" apart', 'at least 6" apart'),
        ("anywhere except the Road", "outside Road"),
        ('not within 6" of any edge or each other', '[at least 6" from any edge, at least 6" apart]'),
        ('at least 6" from Mill and the edges', '[at least 6" from Mill, at least 6" from any edge]'),
        ('at least 6" from the long edges', 'at least 6" from the north and south edges'),
    ],
)
def test_a_rule(rule, same):
    one, other, free = (town(f"place: {each}").allowed for each in (rule, same, "anywhere"))
    assert one.area.symmetric_difference(other.area).area < 1
    assert one.ties == other.ties
    assert (one.area.area, one.ties) != (free.area.area, free.ties)


def test_within_may_name_what_it_surrounds():
    made = pieces('Mill: {at: centre, size: 6" square}', 'Guard: {within: 8" of the Mill}')
    assert boxes(made["Mill"]) == [(21, 21, 27, 27)]
    assert boxes(made["Guard"]) == [(13, 13, 35, 35)]


def test_a_path_joins_another_at_the_nearest_point():
    hut = 'Hut: {at: 12" x 30", size: 4" across}\nTrack: {from: Hut, to: Road}'
    assert boxes(pieces(TOWN + hut, size=WIDE)["Track"]) == [(12, 11, 12, 28)]


def test_the_measured_ends_of_a_path_are_shown():
    spans = pieces(TOWN, size=WIDE)["Road"].spans
    assert [inches(*span.options[0][0], *span.options[0][1]) for span in spans[:2]] == [
        (3, 0, 3, 10),
        (69, 0, 69, 10),
    ]


@pytest.mark.parametrize("halves", [("north", "south"), ("east", "west"), ("north-east", "south-west")])
def test_the_centre_line_divides_the_zones_own_halves(halves):
    zones = "\n".join(f'{half}: {{half: {half}, place: at least 9" from the centre line}}' for half in halves)
    [one], [other] = (piece.parts for piece in pieces(zones=zones, size=WIDE).values())
    assert one.shape.distance(other.shape) / INCH == pytest.approx(18, abs=0.01)
    assert one.shape.area == pytest.approx(other.shape.area)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("at: next to Mill", "at: east of Mill"),
        ("at: Mast 7", "from 1 to 6"),
        ("at: where Road crosses Mill", "do not meet"),
        ('place: within 3" of the diagonal', "two diagonals"),
        ("count: 2 each", "count: 2 per player"),
    ],
)
def test_what_cannot_be_placed_says_why(keys, said):
    [found] = findings(f"{TOWN}Well:\n  {keys}", size=WIDE)
    assert said in found.message + found.hint


def test_a_ground_has_other_names_and_a_square_table_one_length():
    made = scenario("Creek: {from: north to south, width: 5cm, ground: River.}", size="90cm square")
    assert (made.board.features[0].ground, made.board.unit) == ("water", "cm")
    assert inches(*lay_out_board(made).table.bounds) == (0, 0, 35.43, 35.43)


@pytest.mark.parametrize(("count", "expected"), [("4", ["incomplete"]), ("5", []), ("0", [])])
def test_there_are_tokens_for_all_that_the_board_needs(count, expected, tmp_path):
    text = f"title: T\ntokens:\n  Tomb: {count}\nboard:\n  size: 4'\n  features:\n    Tomb: {{count: D3+2}}\n"
    file = from_tree(mapping(Source(tmp_path / "t.yaml", text)), tmp_path)
    assert [each.code for each in check_board(file.scenario(file.edition()))] == expected
