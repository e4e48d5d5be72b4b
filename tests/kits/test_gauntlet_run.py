import pytest


@pytest.fixture
def kit(built):
    return built("gauntlet-run")


def test_the_handout_has_the_rules_and_credits(kit):
    assert not kit.lacks(
        "handout",
        "Scenario 059",
        'Ross "Pancreas Boy" Franks',
        "Wyrdstone Shards",
        'Graeme "WO2" Walker',
        "The Mordheimer",
        "The highest D6 chooses which warband sets up first",
        "along an edge of the pit",
        "no flying",
        "The chief allows no other fighting",
        "must pass an Initiative test or fall into the pit",
        "no injury roll after the game",
        "4D6 gc and D3 wyrdstone shards",
    )


def test_the_chart_gives_each_obstacle_its_test_and_the_chance_to_pass(kit):
    assert not kit.lacks(
        "handout",
        "Fire Toughness D3 hits at Strength 2",
        "Tar Strength He stays where he is",
        "Boulder Initiative An automatic Strength 5 hit",
        "Scythe Initiative An automatic Strength 4 hit, no armour save",
        "Greasy Pole Initiative He falls into the pit",
        'Magic Leadership He runs back 2D6", ignoring tokens',
    )
    for piece in ("handout", "cards"):
        assert not kit.lacks(piece, "17 33 50 67 83 83", "28 42 58 72 83 92")


def test_the_rulings_are_printed(kit):
    assert not kit.lacks(
        "handout",
        "numbered in their published order",
        "Equal or under",
        'Two dice, 2D6"',
        "Either ends it",
        "Finish the round. Rivals who reach the block in it fight",
        'Four, each 1" wide',
        "Models stand on them",
        "Tar ends his move",
        "roll afresh at every attempt",
    )


def test_there_are_24_obstacles_and_6_markers_of_20_mm(kit):
    assert kit.pages("tokens")[0].count("obstacle") == 24
    assert kit.outlines("tokens")[20, 20] == 30
    assert {"fire", "tar", "boulder", "scythe", "greasy pole", "magic"} <= set(kit.labels("tokens-1"))


def test_the_map_has_the_pit_at_the_centre(kit):
    assert kit.on_map("Pit")[0] == (18, 18, 30, 30)
    assert kit.on_map("Block")[0] == (23.5, 23.5, 24.5, 24.5)


def test_the_mat_is_true_to_scale(kit):
    outlines = kit.outlines("mat-pit")
    assert outlines[304.8, 304.8]
    assert (outlines[25.4, 139.7], outlines[139.7, 25.4], outlines[20, 20]) == (2, 2, 24)


def test_the_turn_summary_takes_one_card(kit):
    assert " ".join(kit.pages("cards")).count("turn summary") == 1
