import re

import pytest

NORTH, EAST, SOUTH, WEST = (8, 0, 40, 8), (40, 8, 48, 40), (8, 40, 40, 48), (0, 8, 8, 40)


@pytest.fixture
def kit(built):
    return built("dragonslayer")


def test_the_handout_has_the_rules(kit):
    assert not kit.lacks(
        "handout",
        "Worlds Edge Mountains",
        "names no author",
        'at least 10" from the Dragon',
        'The lowest D6 picks a table edge and sets up within 8"',
        "play goes clockwise",
        "enters a building outside his own deployment zone",
        "treasure of 3D6 gc",
        "He finds 6D6 gc",
        "Any warrior picks it up by base contact",
        "+1 per treasure",
        '+2 per Hero searching 4" to 6"',
        '+3 per Hero searching within 4"',
        "+3 if the axe was lifted",
        "carries Skalf's Axe off the table wins",
        "kills the Dragon wins",
        "nobody wins",
        "the Dragon wins",
        "+1 to a Hero who takes the axe and survives",
        "Kargan Skalfson offers 12D6 gc",
        "all Dwarfs hate its bearer",
        "The Dragon takes one turn a round",
    )


def test_the_cards_give_the_dragon_and_the_axe(kit):
    assert not kit.lacks(
        "cards",
        "M WS BS S T W I A Ld 6 4 0 5 5 5 6 4 7",
        "stand-in",
        "Fear",
        "Large Target",
        "4+ save that is never modified",
        "two-handed gromril axe",
        "hits dragons on 2+ and wounds them on 2+",
        "kills a dragon on a D6 roll of 4+",
        "always strikes first",
    )


def test_the_rulings_are_printed(kit):
    assert not kit.lacks(
        "handout",
        "Young Dragon of Town Cryer 5",
        '4" round base and faces south',
        "On 12 or more",
        "+3 or +2, never both",
        "At the end of each player's turn",
        "Treasures stay",
        "It stays where he goes out of action",
        "It picks afresh each turn, ties at random",
        "It breathes at its target",
        "The rune outweighs",
        "The hoard is unchanged",
        'the middle 32" of it, 8" deep',
    )


def test_the_flowchart_has_sleep_waking_five_motives_and_three_phases(kit):
    assert not kit.lacks(
        "flow-dragon",
        "Asleep",
        "Waking the Dragon",
        "It is now Awake",
        "Nobody can hide",
        "Stay until all its opponents are finished",
        "carries treasure or the axe",
        "has tried to shoot it",
        "it turns on the closer model",
        "Can it charge its quarry?",
        "Breathe along the arrow",
        "Breathe at its quarry",
        "chosen at random if there are several",
    )
    phases = ["sleep", "quarry", "move", "breathe", "fight"]
    assert [label for label in dict.fromkeys(kit.labels("flow-dragon")) if label in phases] == phases


def test_the_wake_track_gives_the_odds_of_12_or_more(kit):
    [page] = kit.pages("aids")
    out_of_36 = [1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]
    assert re.findall(r"\+(\d+) (\d+)%", page) == [
        (str(modifier), str(round(100 * ways / 36))) for modifier, ways in enumerate(out_of_36)
    ]
    assert not kit.lacks("aids", "Dragon's Wounds", "1 2 3 4 5", "Gold Ledger")


def test_the_map_measures_from_the_edge_of_the_dragon(kit):
    assert kit.on_map("Dragon") == [(22, 22, 26, 26)]
    assert kit.on_map("Inner Hoard") == [(18, 18, 30, 30)]
    assert kit.on_map("Hoard") == [(16, 16, 32, 32)]
    assert kit.on_map("Skalf's Axe") == [(23.5, 30, 24.5, 31)]


def test_the_mat_the_template_and_the_dragon_are_true_to_size(kit):
    mat = kit.outlines("mat-hoard")
    assert all(mat[across, across] for across in (406.4, 304.8, 101.6))
    assert kit.outlines("templates")[76.2, 203.2]
    assert kit.outlines("tokens")[101.6, 101.6] == 1
    tokens = {"skalf's axe", "dropped gold", "carrier", "shooter", "searcher", "searched"}
    assert tokens <= set(kit.labels("tokens-1"))


@pytest.mark.parametrize(
    ("players", "zones", "gold", "acts"),
    [
        (2, [(0, 0, 48, 8), (0, 40, 48, 48)], "3D6", "After each player's turn"),
        (3, [NORTH, EAST, SOUTH], "1D6", "After the last player's turn"),
        (4, [NORTH, EAST, SOUTH, WEST], "1D6", "After the last player's turn"),
    ],
)
def test_the_head_count_changes_map_rules_flowchart_and_tokens(built, players, zones, gold, acts):
    kit = built("dragonslayer", *(("--players", players) if players > 2 else ()))
    assert kit.on_map("Warband") == zones
    assert not kit.lacks("cards", f"treasure of {gold} gc", "He finds 6D6 gc")
    assert bool(kit.lacks("cards", "searched only once")) == (players == 2)
    assert not kit.lacks("flow-dragon", acts)
    assert " ".join(kit.pages("tokens")).count("carrier") == 6 * players
