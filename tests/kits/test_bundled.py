"""What every bundled kit has."""

import re
from collections import Counter

import pytest

CORE = {
    "kit.pdf",
    "handout.pdf",
    "cards.pdf",
    "tokens.pdf",
    "tokens-1.svg",
    "board.svg",
    "board.pdf",
    "aids.pdf",
}
OWN = {
    "gauntlet-run": {"mat-pit.pdf"},
    "multiply": {"flow-little-spawn.svg", "flow-little-spawn.pdf", "mat-building.pdf", "templates.pdf"},
    "dragonslayer": {"flow-dragon.svg", "flow-dragon.pdf", "mat-hoard.pdf", "templates.pdf"},
}
each_kit = pytest.mark.parametrize("name", OWN)


@each_kit
def test_it_has_all_its_pieces(built, name):
    assert built(name).files >= CORE | OWN[name]


@each_kit
def test_the_handout_gives_the_common_rules(built, name):
    assert not built(name).lacks(
        "handout",
        "Take turns to place",
        "The higher D6 takes the first turn",
        "A warband that fails a Rout test loses",
        "+1 to each Hero or Henchman group that survives",
        "+1 to the leader of the winning warband",
        "+1 to a Hero for each enemy he puts out of action",
        "Unofficial",
        "Mordheim belongs to Games Workshop",
        "game-icons.net",
    )


@each_kit
def test_the_print_job_holds_every_page_and_each_names_its_kit(built, name):
    kit = built(name)
    pieces = [file.removesuffix(".pdf") for file in kit.files - {"kit.pdf"} if file.endswith(".pdf")]
    whole = kit.pages("kit")
    # A sheet that is shared has one foot, and its pieces may stand in another order.
    bodies = [
        (piece, re.split("(?:10 mm )?50 mm when", page)[0]) for piece in pieces for page in kit.pages(piece)
    ]
    sheets = [Counter(page.split()) for page in whole]
    assert [
        piece for piece, body in bodies if not any(Counter(body.split()) <= each for each in sheets)
    ] == []
    assert all(f"{name.replace('-', ' ')} · version 1.0" in page for page in whole if page)


@pytest.mark.parametrize(("name", "pages"), [("gauntlet-run", 2), ("multiply", 2), ("dragonslayer", 3)])
def test_the_handout_stays_short(built, name, pages):
    assert len(built(name).pages("handout")) <= pages
