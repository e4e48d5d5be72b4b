"""Placement rules pass only where a way to keep them is found."""

import math
from itertools import combinations, product

import pytest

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
