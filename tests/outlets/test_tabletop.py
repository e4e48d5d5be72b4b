"""Pictures for a virtual tabletop, and the saved object that names them."""

import json
from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from kit.drawing import Drawing, Path, rectangle
from kit.outlets.card_sheets import CardSheets
from kit.outlets.demands import TabletopDemands, figures_of
from kit.outlets.saved_object import SavedObject
from kit.render.png import to_pngs
from kit.units import size
from tests.outlets.reading import Built

DEMANDS = TabletopDemands.model_validate(figures_of("tabletop"))
WEB = "https://example.org/crypt/"


@pytest.fixture(scope="module")
def table(folder):
    return Built(folder / "crypt.yaml", "tabletop", address=WEB)


@pytest.fixture(scope="module")
def states(table):
    return {each["Nickname"]: each for each in json.loads(table["tabletop-simulator.json"])["ObjectStates"]}


def test_every_file_is_listed(table):
    assert {*table.listed, "what-goes-where.txt"} == set(table)


def test_the_map_is_at_the_scale_that_is_stated(table):
    assert "100 pixels to the inch" in table.listed["map.png"]
    assert table.picture("map.png").size == (3600, 2400)


def test_each_layout_of_a_grid_has_a_map_with_whole_pixels_to_a_square(write):
    path = write(
        "title: T\nboard:\n  grid: 30 x 12 squares\n  layouts: {Day: {text: Sun.}, Night: {text: Moon.}}"
    )
    built = Built(path, "tabletop")
    assert [built.picture(f"map-{name}.png").size for name in ("day", "night")] == [(3000, 1200)] * 2
    assert "100 pixels to the square. It is 30 by 12 squares" in built.listed["map-day.png"]


def test_a_deck_has_each_copy_and_its_sheet(table, states):
    deck = states["Deck: Omens"]
    [(number, sheet)] = deck["CustomDeck"].items()
    assert deck["DeckIDs"] == [100 * int(number) + place for place in (0, 0, 0, 1)]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Bell", "Bell", "Bell", "Crow"]
    faces, back = (table.picture(sheet[key].removeprefix(WEB)) for key in ("FaceURL", "BackURL"))
    assert back.size == (1051, 673)
    assert faces.size == (back.width * sheet["NumWidth"], back.height * sheet["NumHeight"])


def test_tokens_and_standees_are_cut_out(table, states):
    held = states["Tokens"]["ContainedObjects"]
    assert Counter((each["Nickname"], each["Name"]) for each in held) == {
        ("Gold", "Custom_Tile"): 3,
        ("Door", "Custom_Tile"): 1,
        ("Ghoul", "Figurine_Custom"): 2,
    }
    front, back = (
        table.picture(held[0]["CustomImage"][key].removeprefix(WEB))
        for key in ("ImageURL", "ImageSecondaryURL")
    )
    assert front.size == (237, 237) and front.tobytes() != back.tobytes()
    assert (front.getpixel((2, 2))[3], front.getpixel((118, 118))[3]) == (0, 255)


@pytest.mark.parametrize("card", ["2.5x3.5in", "40x50mm", "89x57mm", "210x297mm"])
def test_sheets_keep_within_the_limits(card):
    layout = CardSheets(size(card), DEMANDS)
    sheets = layout.sheets([Drawing(*size(card)[:2], [])] * 71)
    assert [place for sheet in sheets for place in sheet.faces] == list(range(71))
    for drawing, across, down, faces in sheets:
        assert 2 <= across <= 10 and 2 <= down <= 7 and len(faces) <= across * down
        assert round(max(drawing.width, drawing.height) / 72 * layout.dpi) <= 4096


def test_no_face_shows_an_edge_of_its_neighbour():
    card, colours = size("41x53mm"), ["#ff0000", "#00ff00", "#0000ff", "#000000"]
    layout = CardSheets(card, DEMANDS)
    faces = [Drawing(*card[:2], [Path(rectangle(-9, -9, 300, 300), colour)]) for colour in colours]
    [sheet] = layout.sheets(faces)
    [picture] = to_pngs([sheet.drawing], layout.dpi)
    counts = [
        count for count, colour in Image.open(BytesIO(picture)).getcolors() if colour != (255, 255, 255)
    ]
    assert counts == [layout.pixels[0] * layout.pixels[1]] * 4


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("", "é.png"),
        ("output/crypt", "file:///{}/output/crypt/é.png"),
        ("https://example.org/a/", "https://example.org/a/%C3%A9.png"),
        ("C:\\My Games\\crypt", "file:///C:/My Games/crypt/é.png"),
    ],
)
def test_a_pictures_address(tmp_path, address, url):
    state = SavedObject("T", address, tmp_path).token("T", "é", "é", Drawing(72, 72, []), "round")
    assert state["CustomImage"]["ImageURL"] == url.format(tmp_path.resolve().as_posix().lstrip("/"))


def test_each_scenario_of_a_booklet_has_a_folder(write):
    write("title: Secret\nrules: {A: B.}", "one.yaml")
    write("title: Secret\nrules: {C: D.}", "two.yaml")
    built = Built(write("title: Both\nscenarios: [one.yaml, two.yaml]", "both.yaml"), "tabletop")
    assert {name.split("/")[0] for name in built} == {
        "booklet.pdf",
        "secret-2",
        "secret-3",
        "what-goes-where.txt",
    }
