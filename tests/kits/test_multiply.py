import pytest


@pytest.fixture
def kit(built):
    return built("multiply")


def test_the_handout_has_the_rules_and_credits(kit):
    assert not kit.lacks(
        "handout",
        "Scenario 066",
        'Ross "Pancreas Boy" Franks',
        "Wyrdstone Shards",
        "Sid Hale",
        "The Mordheimer",
        "one-storey building at the centre",
        "The highest D6 chooses which warband sets up first",
        "nothing stops the births",
        "D6 Little Spawns crawl out",
        "no turn limit",
    )


@pytest.mark.parametrize("piece", ["handout", "cards"])
def test_the_spawn_has_its_profile_and_rules(kit, piece):
    assert not kit.lacks(
        piece,
        "M WS BS S T W I A Ld 2D6 4 0 4 3 1 4 1 5",
        "A Squig without stupidity",
        "never runs or declares a charge",
        "counts as charging in the next round of combat",
    )


def test_the_rulings_are_printed(kit):
    assert not kit.lacks(
        "handout",
        "There is no well",
        "cannot be harmed",
        'Within 8" of opposite edges',
        'Two dice, 2D6"',
        "With a scatter die, rolling a Hit again",
        "Pick one at random",
        "Then new ones are born",
    )


def test_the_flowchart_moves_newborn_and_older_spawns(kit):
    steps = ["is it newly born?", "is it in close combat?", "fight anyone in base contact"]
    assert not kit.lacks(
        "flow-little-spawn", *steps, "by the scatter die", "toward the closest warband member"
    )
    assert set(steps) <= set(kit.labels("flow-little-spawn"))


def test_there_are_36_numbered_two_sided_spawns_and_a_mother(kit):
    outlines = kit.outlines("tokens")
    assert (outlines[25, 25], outlines[50, 50]) == (36, 1)
    assert {"mother", "little spawn", *map(str, range(1, 37))} <= set(kit.labels("tokens-1"))
    assert kit.pages("tokens")[1].count("stunned") == 36


def test_the_map_has_opposite_zones_and_the_building(kit):
    assert kit.on_map("Warband") == [(0, 0, 48, 8), (0, 40, 48, 48)]
    assert kit.on_map("Building") == [(21, 21, 27, 27)]


def test_the_footprint_the_rose_and_a_log_for_eight_rounds(kit):
    assert kit.outlines("mat-building")[152.4, 152.4]
    assert not kit.lacks("templates", "Direction Rose")
    assert not kit.lacks("aids", "Birth Log", "1 2 3 4 5 6 7 8")
