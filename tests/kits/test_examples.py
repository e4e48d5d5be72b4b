"""Each example prints as a full kit, with what it is there to show."""

from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
SAYS = {
    "monster-hunt": [
        "Mark Havener",
        "6 3 0 4 4 5 3 5 8",
        "8 4 0 5 4 4 4 2 8",
        "6 3 0 5 5 4 4 4 8",
        "D6×10 gc",
    ],
    "ogham-stones": ["Nicodemus Kyme", "Dark Emissary", "Count the standing models"],
    "trap-corridors": ["Erik Johnson", "Roll on Traps", "Great Vault", "Last Guard"],
    "wolf-hunt": ["Nick Kyme", "9 3 0 3 3 1 4 1 4", 'within 6" of another Wolf', "25%"],
    "village-raid": ["Christian Ellegaard", "4 2 2 3 2 1 2 1 5", "Search modifier", "D6+2"],
    "last-lantern": ["Draw from Hunt", "2-5 of clubs", "Boat Hook", "44 72 88 96 99 100"],
    "dead-drop": ["Couriers", "Hold the Box", "Yard Dog", "Roll D6, need 8+"],
    "bridge-at-orlec": ["Rearguard", "wade the river", "Way Out"],
    "drowned-crypt": ["Ossuary", "Each square of it costs two steps"],
    "cold-start": ["Hard Vacuum", "Move Aim Fight Tech Armour Hits", "D20", "90 cm", "Reputation"],
}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_builds_a_full_kit(built, path):
    kit = built(path)
    assert kit.files >= {"kit.pdf", "handout.pdf", "cards.pdf", "tokens.pdf", "board.svg", "aids.pdf"}
    assert not kit.lacks("handout", *SAYS[path.stem])


def test_another_game_has_no_word_of_mordheim_and_no_inches(built):
    kit = built(EXAMPLES / "cold-start.yaml")
    assert kit.lacks("kit", "Mordheim", "warband") == ["Mordheim", "warband"]
    assert kit.lacks("board", '"')


def test_a_variant_and_a_head_count_combine(built):
    kit = built(EXAMPLES / "trap-corridors.yaml", "--players", 5, "--variant", "Last Guard")
    assert len(kit.on_map("Warband")) == 5
    assert not kit.lacks("flow-zombie", "Chase the bearer")
