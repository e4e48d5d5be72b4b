import pytest

from tests.board.tables import findings

WALKWAY = 'Walk: {from: centre, to: north, length: 5.5", width: 1"}\n'


@pytest.mark.parametrize(
    ("features", "code", "said"),
    [
        ('A: {at: 30" north of centre, size: 2"}', "off-board", "8″ past the north edge"),
        ('A: {from: centre, to: east, length: 25", width: 2"}', "off-board", "1″ past the east edge"),
        ('Dragon: centre\nA: 4" south of Dargon', "unknown-ref", 'Did you mean "Dragon"?'),
        ('A: 4" south of B\nB: 4" south of C\nC: {around: A, within: 1"}', "cycle", '"A" is placed by "B"'),
        ('A: 4" south of A', "cycle", "itself"),
        (WALKWAY + "A: {along: Walk, count: 6, size: 25mm}", "no-room", "Make each 23\u00a0mm or less"),
        ('A: {ring: 3", count: 12}', "no-room", "overlap each other"),
        ('A: {grid: 10 x 2, size: 5"}', "no-room", "room for 9"),
        ('A: {place: [at least 20" from any edge, at least 6" from centre]}', "no-room", "nowhere"),
        ('A: {size: 10", at least: 20" from any edge}', "no-room", "nowhere"),
        ('A: {count: 2D6, at least: 30" apart}', "no-room", "Up to 12"),
        ('A: {count: 2, place: [at least 8" apart, within 6" of another A]}', "no-room", "contradict"),
        ("A: {count: lots}", "schema", "lots is not a count"),
        ('B: centre\nA: 4" in front of B', "schema", "facing"),
        ("A: 4 south of centre", "schema", "no unit"),
        ("A: {at: 4 south of centre, size: 4in}", "schema", 'A: {at: 4" south of centre, size: 4in}'),
        ('A: "6in from west edge and 6 from north edge"', "schema", 'west edge and 6in from north edge"'),
        ('A: {from: west edge, to: east edge, size: 3"}', "schema", "Write `width`"),
        ('A: {around: centre, within: 3", size: 9"}', "schema", "`size` means nothing beside `around`"),
        ('A: {half: north, size: 9"}', "schema", "`size` means nothing beside `half`"),
        ('A: {edge: north, depth: 8", size: 20" x 4"}', "schema", "`size` means nothing beside `depth`"),
        ('A: {edge: north, depth: 8", width: 20"}', "schema", "`width` means nothing beside `depth`"),
        ('A: {corner: north-west, depth: 8", length: 20"}', "schema", "`length` means nothing"),
        ("A: {at: centre, edge: north}", "schema", "`at` means nothing beside `edge`"),
        ("A: {corner: north, depth: 3in}", "schema", "which corner"),
        ("A: {place: somewhere nice}", "schema", "not a placement rule"),
        ('A: {points: [0" x 0", 9" x 9", 9" x 0", 0" x 9"]}', "schema", "one area"),
        ("A: {from: north edge, to: south edge, mat: yes}", "schema", "no area"),
        ("A: {place: [" + 'at least 1" from centre, ' * 51 + "]}", "limit", "50 placement rules"),
        ("A: {grid: 1000 x 1000}", "limit", "too many shapes"),
        ("A: {along: north edge, count: 9999}", "limit", "too many shapes"),
        ("\n".join(f"A{n}: centre" for n in range(501)), "limit", "500"),
    ],
    ids=lambda value: value[:40],
)
def test_each_fault_is_reported_once_with_its_remedy(features, code, said):
    [finding] = findings(features)
    assert finding.code == code
    assert said in f"{finding.message} {finding.hint}"
    assert finding.at.line > 5


def test_what_just_fits_is_no_fault():
    assert not findings(WALKWAY + "A: {along: Walk, count: 6, size: 23mm}")
    assert not findings('A: {at: 22" north of centre, size: 2"}\nB: {around: A, within: 12"}')
    assert not findings('A: {count: 4, at least: 46" apart}\nB: {size: 8", at least: 20" from any edge}')


def test_rules_between_what_the_players_place_are_no_cycle():
    assert not findings('Hut: {at least: 6" from Tree}\nTree: {at least: 6" from Hut}')


def test_an_unknown_name_is_underlined():
    [finding] = findings('A: {at: 4" south of Well}')
    assert finding.at.quoted[finding.at.column - 1 :][: finding.at.width] == "Well"


def test_only_zones_of_different_sides_overlap():
    zones = 'A: {edge: north, depth: 8"%s}\nB: {edge: east, depth: 8"%s}'
    assert [each.code for each in findings(zones=zones % ("", ""))] == ["overlap"]
    assert not findings(zones=zones % (", side: Defender", ", side: defender"))
    assert not findings(zones="A: {half: north}\nB: {half: south}")
    crowded = findings(zones='A: {edge: each player, depth: 8", length: 48"}', players=3)
    assert {each.code for each in crowded} == {"overlap"}


def test_limits_on_the_table_and_on_phrases():
    assert [each.code for each in findings(size="48' x 48'")] == ["limit"]
    assert [each.code for each in findings(f"A: {'centre of ' * 500}centre")] == ["limit"]


@pytest.mark.parametrize("place", ['-4" north of centre', '3" x −4"', '2" north and -1" east of centre'])
def test_a_minus_sign_is_not_dropped(place):
    assert "less than nothing" in findings(f"A: {{at: {place}}}")[0].message


def test_with_a_count_the_size_is_that_of_what_is_placed():
    assert not findings(
        'A: {edge: north, depth: 8", size: 2", count: 3}\nB: {half: south, size: 2", count: 3}'
    )
