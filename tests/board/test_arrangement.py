"""Placement rules pass only where a way to keep them is found."""

import math
from itertools import combinations, product

import pytest
from shapely import affinity, box

from kit.board.shapes import outline, put
from kit.units import INCH
from tests.board.tables import findings, pieces

MIDDLE = 'at least 12" from any edge'


def spots(feature):
    return [(x / INCH, y / INCH) for x, y in feature.allowed.examples]


# The most that this many points can be apart in a unit square.
@pytest.mark.parametrize(
    ("count", "best"),
    [(2, 1.4142), (3, 1.0353), (5, 0.7071), (6, 0.6009), (7, 0.5359), (9, 0.5), (12, 0.3887)],
)
def test_a_tight_fit_is_found_and_an_impossible_one_is_refused(count, best):
    def keys(share):
        return f'A: {{count: {count}, place: [{MIDDLE}, at least {23 * best * share - 1:.2f}" apart]}}'

    found = spots(pieces(keys(0.98))["A"])
    assert len(found) == count
    assert min(math.dist(*pair) for pair in combinations(found, 2)) > 23 * best * 0.98 - 0.02
    assert all(12.49 < value < 35.51 for spot in found for value in spot)
    assert [each.code for each in findings(keys(1.02))] == ["no-room"]


def test_rules_between_two_placed_things_are_kept():
    made = pieces("""
        Guard: {count: 4, place: [within 2" of Hut, north of centre]}
        Hut: {count: 2, size: 4", place: at least 20" apart}
        Wolf: {count: 6, place: [at least 10" from Hut, within 3" of another Wolf]}
    """)
    guards, huts, wolves = (spots(made[name]) for name in ("Guard", "Hut", "Wolf"))
    assert all(min(math.dist(guard, hut) for hut in huts) < 4.51 and guard[1] < 24 for guard in guards)
    assert min(math.dist(*pair) for pair in product(wolves, huts)) > 12.49
    assert all(sorted(math.dist(wolf, other) for other in wolves)[1] < 4.01 for wolf in wolves)


@pytest.mark.parametrize(
    "features",
    [
        f'A: {{place: {MIDDLE}}}\nB: {{place: [{MIDDLE}, at least 36" from A]}}',
        'A: {place: within 4" of north edge}\nB: {place: [within 4" of south edge, within 12" of A]}',
        'A: {count: 2, place: [within 2" of B, at least 20" apart]}\nB: {place: within 2" of A}',
    ],
)
def test_two_things_that_cannot_both_be_placed(features):
    assert [each.code for each in findings(features)] == ["no-room"]


def test_and_means_both_and_or_means_either():
    things = 'Mill: 12" x 24"\nBarn: 36" x 24"\n'
    assert [each.code for each in findings(things + 'A: {place: within 6" of Mill and Barn}')] == ["no-room"]
    for rule in ('within 6" of Mill or Barn', 'within 6" of Mill or within 6" of Barn'):
        area = pieces(things + f"A: {{place: {rule}}}")["A"].allowed.area.area
        assert area / INCH**2 == pytest.approx(2 * math.pi * 6.5**2, rel=0.001)


@pytest.mark.parametrize(
    ("count", "drawn"), [("", 1), ("count: 12,", 12), ("count: 3-6,", 6), ("count: D3+1,", 4)]
)
def test_there_are_as_many_examples_as_there_may_be_things(count, drawn):
    assert len(spots(pieces(f"A: {{{count} place: {MIDDLE}}}")["A"])) == drawn


def true_shapes(feature):
    """In inches."""
    entry, allowed = feature.entry, feature.allowed
    placed = [
        put(outline(entry.size, entry.shape, entry.angle + pose.turn), spot)
        for spot, pose in zip(allowed.examples, allowed.example_poses, strict=True)
    ]
    return [affinity.scale(each, 1 / INCH, 1 / INCH, origin=(0, 0)) for each in placed]


YARD = 'Yard: {at: centre, size: 12" x 4"}\n'


@pytest.mark.parametrize(
    ("features", "fits"),
    [
        (YARD + 'A: {size: 6" x 2", count: 4, place: inside Yard}', True),
        (YARD + 'A: {size: 6" x 2", count: 5, place: inside Yard}', False),
        (YARD + 'A: {size: 2" x 6", count: 4, place: inside Yard}', True),
        (YARD + 'A: {size: 2" x 6", angle: 0, place: inside Yard}', False),
        (YARD + 'A: {size: 13" x 1", place: inside Yard}', False),
        (YARD + 'A: {size: 5" x 4", count: 2, place: [inside Yard, at least 2" apart]}', True),
        (YARD + 'A: {size: 5" x 4", count: 2, place: [inside Yard, at least 2.2" apart]}', False),
        ('Yard: {at: centre, size: 6"}\nA: {size: 5" square, place: inside Yard}', False),
        (
            'Yard: {at: centre, size: 20" x 2", angle: 25}\nA: {size: 9" x 1", count: 2, place: inside Yard}',
            True,
        ),
        ('Yard: {size: 3" x 9", place: anywhere}\nA: {size: 8" x 2", place: inside Yard}', True),
        ('Yard: {size: 3" x 9", place: anywhere}\nA: {size: 10" x 2", place: inside Yard}', False),
    ],
)
def test_a_thing_takes_up_its_true_shape(features, fits):
    assert [each.code for each in findings(features)] == ([] if fits else ["no-room"])
    if fits:
        made = pieces(features)
        fixed = [affinity.scale(part.shape, 1 / INCH, 1 / INCH, origin=(0, 0)) for part in made["Yard"].parts]
        [yard], things = fixed or true_shapes(made["Yard"]), true_shapes(made["A"])
        assert all(yard.buffer(0.01).covers(each) for each in things)
        assert all(one.intersection(other).area < 0.05 for one, other in combinations(things, 2))


@pytest.mark.parametrize(
    ("second", "fits"),
    [('size: 6" x 4"', True), ('size: 7" x 4"', False), ('size: 12" x 4", ground: woods', True)],
)
def test_two_things_do_not_share_ground(second, fits):
    features = YARD + f'A: {{size: 6" x 4", place: inside Yard}}\nB: {{{second}, place: inside Yard}}'
    assert [each.code for each in findings(features)] == ([] if fits else ["no-room"])
    if fits and "woods" not in second:
        [one], [other] = (true_shapes(pieces(features)[name]) for name in "AB")
        assert one.intersection(other).area < 0.05


@pytest.mark.parametrize("shape", ["rectangle", "oval", "triangle", "diamond"])
def test_distances_run_to_the_true_edge(shape):
    made = pieces(f"""
        River: {{from: west edge, via: 20" x 14", to: east edge, width: 2"}}
        Wall: {{size: 10" x 2", shape: {shape}, count: 7, place: [at least 5" from River, at least 4" apart]}}
        Cart: {{size: 1" x 5", count: 5, place: [within 1" of Wall, outside Wall, within 8" of River]}}
    """)
    river = affinity.scale(made["River"].parts[0].shape, 1 / INCH, 1 / INCH, origin=(0, 0))
    walls, carts = true_shapes(made["Wall"]), true_shapes(made["Cart"])
    assert (len(walls), len(carts)) == (7, 5)
    assert all(box(-0.01, -0.01, 48.01, 48.01).covers(each) for each in walls + carts)
    assert min(wall.distance(river) for wall in walls) > 4.99
    assert min(one.distance(other) for one, other in combinations(walls, 2)) > 3.99
    assert all(min(map(cart.distance, walls)) < 1.01 and cart.distance(river) < 8.01 for cart in carts)
    assert all(cart.intersection(wall).area < 0.02 for cart, wall in product(carts, walls))


@pytest.mark.parametrize(
    ("features", "fits"),
    [
        ("Yard: B2 to G3\nA: {size: 3 x 1 squares, count: 4, place: inside Yard}", True),
        ("Yard: B2 to G3\nA: {size: 1 x 3 squares, count: 4, place: inside Yard}", True),
        ("Yard: B2 to G3\nA: {size: 3 x 1 squares, count: 5, place: inside Yard}", False),
        (
            "Y: B2 to D3\nA: {size: 2 squares, place: inside Y}\nB: {size: 2 squares, place: inside Y}",
            False,
        ),
        ("Well: A1\nA: {size: 3 x 2 squares, place: [outside Well, within 1 square of Well]}", True),
        ("B: {size: 4 x 1 squares, place: anywhere}\nA: {size: 2 x 2 squares, place: inside B}", False),
        ("B: {size: 4 x 2 squares, place: anywhere}\nA: {size: 2 x 2 squares, place: inside B}", True),
        (
            "One: {at: A1 to B2, walls: yes}\nTwo: {at: C1 to D2, walls: yes}\n"
            "Yard: A1 to D2\nA: {size: 3 x 1 squares, place: inside Yard}",
            False,
        ),
    ],
)
def test_a_thing_takes_up_its_true_cells(features, fits):
    found = findings(features, grid="10 x 8 squares")
    assert [each.code for each in found] == ([] if fits else ["no-room"])
