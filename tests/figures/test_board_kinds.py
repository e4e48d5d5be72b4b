"""Grids, layouts and the author's own map, read back from the printed files."""

import re
from io import BytesIO

import pdfplumber
import pytest
from PIL import Image

from kit.board.layout import lay_out_board
from kit.check import check_file
from kit.figures.board.looks import feature_styles
from kit.resolve.scenario_file import open_scenario
from kit.typeset.theme import ResolvedTheme
from kit.units import INCH
from tests.board.tables import scenario
from tests.press.printed import built, pages, texts

LAYOUTS = """
title: T
charts:
  Deployment: {when: First, dice: D2, rows: {1: "Use [[Long]].", 2: "Use [[Short]]."}}
board:
  size: 60" x 44"
  text: Allnote.
  features:
    Relay: centre
  layouts:
    Long:
      text: Longnote.
      zones: {Attacker: {edge: north, depth: 10"}}
    Short:
      size: 30" x 22"
      features: {Relay: remove, Crater: centre}
"""


def words(pdf):
    return [" ".join(text.split()) for text in texts(pdf)]


def board(lines, head=""):
    return f"title: T\n{head}board:\n" + "".join(f"  {line}\n" for line in lines.strip().split("\n"))


def legend(lines, head=""):
    return " ".join(words(built(board('size: 48" x 48"\n' + lines, head), "board")["board.pdf"]))


def test_each_layout_has_a_page_a_picture_and_a_card():
    files = built(LAYOUTS, "board")
    long, short = words(files["board.pdf"])
    assert {"board-long.svg", "board-short.svg"} <= set(files)
    assert all(word in long for word in ("Relay", "Attacker", "Allnote", "Longnote"))
    assert [word in short for word in ("Relay", "Crater", "Allnote", "Longnote")] == [
        False,
        True,
        True,
        False,
    ]
    assert " ".join(words(built(LAYOUTS, "cards")["cards.pdf"])).count("LAYOUT") == 2


def test_layouts_stand_side_by_side_at_one_scale():
    [page] = pages(built(LAYOUTS, "handout")["handout.pdf"])
    edges = [each for each in page.rects + page.curves if each["stroke"] and each["width"] > 60]
    long, short = (
        each for each in edges if each["width"] / each["height"] == pytest.approx(60 / 44, abs=1e-3)
    )
    assert long["width"] == pytest.approx(2 * short["width"], abs=0.1)
    assert long["x1"] < short["x0"]


def test_a_fault_names_its_layout(write):
    [finding] = check_file(open_scenario(write(LAYOUTS.replace("Crater: centre", 'Crater: 40" x 5"'))))
    assert (finding.code, finding.message.endswith('in "Short"')) == ("off-board", True)


def test_a_grid_has_names_and_no_arrows():
    [text] = words(
        built(board("grid: 8 x 6 hexes\nzones: {A: {edge: north, depth: 2 hexes}}"), "board")["board.pdf"]
    )
    assert all(name in text for name in ("C4", "H6", "2 hexes deep"))
    assert text.count("″") == 1  # the width of a hex


def test_a_mat_of_squares_is_cut_between_them():
    for page in pages(built(board("grid: 12 x 13 squares\nmat: yes"), "mats")["mat-board.pdf"])[1:]:
        cuts = [each for each in page.lines if each["dash"] and each["dash"][0]]
        rules = [
            each for each in page.lines if each not in cuts and max(each["width"], each["height"]) > 11 * INCH
        ]
        assert cuts
        for cut in cuts:
            axis = "x0" if cut["height"] else "top"
            assert (
                min(
                    abs(cut[axis] - rule[axis])
                    for rule in rules
                    if bool(rule["height"]) == bool(cut["height"])
                )
                < 0.01
            )


@pytest.mark.parametrize(
    "keys",
    [
        'size: 10" x 5"\nmap: plan.png\nmat: yes',
        """size: 2'\nfeatures: {Board: {at: centre, size: 10" x 5", map: plan.png, mat: yes}}""",
    ],
)
def test_an_own_map_fills_its_mat_at_full_resolution(keys, write, tmp_path):
    Image.new("RGB", (3000, 1500), "olive").save(tmp_path / "plan.png")
    with pdfplumber.open(BytesIO(built(write(board(keys)), "mats")["mat-board.pdf"])) as pdf:
        [image] = pdf.pages[0].images
    assert image["srcsize"] == (3000, 1500)
    assert (image["width"], image["height"]) == pytest.approx((10 * INCH, 5 * INCH), abs=0.1)


def test_arrows_give_the_measure_that_was_typed():
    text = legend(
        'features:\n  A: {at: 14" x 10", size: 40mm}\n  B: 10cm south of centre\n  C: 2 1/8" from east edge'
    )
    assert set(re.findall(r"[\d.]+(?:″| cm)", text)) == {"48″", "12″", "14″", "10″", "10 cm", "2.125″", "8″"}


def test_no_arrow_repeats_another_and_arrows_can_be_left_out():
    zones = 'zones: {Side: {edge: each player, depth: 7"%s}}'
    assert [
        legend(zones % more).count("7″") for more in ("", ", arrows: no", ", arrows: no, legend: no")
    ] == [2, 1, 0]


def test_the_legend_leaves_many_places_to_the_map():
    places = ", ".join(f'{n * 5}" x 9"' for n in range(1, 9))
    text = legend(f"features: {{Rock: [{places}]}}")
    assert "Rock. 8 in all." in text
    assert "35″" in text


@pytest.mark.parametrize("form", ['{}" from north edge and {}" from west edge', '{}" x {}"'])
@pytest.mark.parametrize("key", ["at", "points"])
def test_no_measure_of_many_places_is_lost(form, key):
    pairs = [(5, 7), (5.25, 17), (5.5, 27), (5.75, 37), (21, 38), (31, 28), (33, 18), (29, 8)]
    places = ", ".join(form.format(*pair) for pair in pairs)
    text = legend(f"features: {{Rock: {{{key}: [{places}]}}}}")
    assert {f"{each}″" for pair in pairs for each in pair} <= set(re.findall(r"[\d.]+″", text))


def test_a_wide_board_turns_the_page():
    [page] = pages(built(board("size: 6' x 4'"), "board")["board.pdf"])
    assert page.width > page.height


def test_ground_shows_through_a_zone():
    def colour_at(zones, features):
        [page] = pages(
            built(board(f"size: 4'\nzones: {{{zones}}}\nfeatures: {{{features}}}"), "board")["board.pdf"]
        )
        return (
            page.to_image(20).original.convert("RGB").crop((40, 50, 60, 60)).resize((1, 1)).getpixel((0, 0))
        )

    for zone_depth, ground_depth in ((12, 24), (24, 12)):
        zone, ground = (
            f'A: {{edge: north, depth: {zone_depth}"}}',
            f'B: {{edge: north, depth: {ground_depth}", ground: lava}}',
        )
        both = colour_at(zone, ground)
        for alone in (colour_at(zone, ""), colour_at("", ground)):
            assert sum(abs(one - other) for one, other in zip(both, alone, strict=True)) > 25


def test_another_language_says_places_afresh_but_for_the_authors_words():
    head = """language: eo
words:
  "north of {place}": "norde de {place}"
  "outside {place}": "ekster {place}"
  dead centre: meze
"""
    text = legend(
        "features:\n  Mill: dead centre\n  Well: 4 inches above the Mill\n  Ox: {place: clear of Mill}", head
    )
    assert all(words in text for words in ("Meze", "4″ norde de Mill", "ekster Mill"))
    assert not re.search("dead|inches|above|clear", text)


def test_a_plain_feature_looks_like_its_name():
    made = scenario(
        'Mill Road: {from: north to south, width: 2"}\nRiver Gate: {at: centre, size: 6"}',
        "Red: {edge: west}\nRaiders: {edge: east}",
    )
    theme = ResolvedTheme.bundled()
    red, raiders, road, gate = (
        each[0] for each in feature_styles(lay_out_board(made), made, theme, False).values()
    )
    assert (red.tone, raiders.tone) == (theme.tone("red"), theme.tone("blue"))
    assert (road.ground, gate.ground) == ("earth", "")


def map_words(lines):
    """Each word on the map, with the cell in which its middle lies. The board has 8 x 4 squares."""
    [page] = pages(built(board("grid: 8 x 4 squares\n" + lines), "board")["board.pdf"])
    found = [(w["text"], (w["x0"] + w["x1"]) / 2, (w["top"] + w["bottom"]) / 2) for w in page.extract_words()]
    columns = {text: x for text, x, _ in found if text in "ABCDEFGH"}
    left = min(x for text, x, _ in found if text == "4")
    rows = {text: y for text, x, y in found if text in "1234" and abs(x - left) < 2}
    side = columns["B"] - columns["A"]
    return {
        (text, column + row)
        for text, x, y in found
        for column in columns
        for row in rows
        if abs(x - columns[column]) < side / 2 and abs(y - rows[row]) < side / 2
    }


def test_counters_rooms_and_furniture_say_what_they_are():
    shown = map_words("""
features:
  Cell: {at: [A1, B1], walls: yes, numbered: yes}
  Young Grognard: D1
  Fimir: E1
  Bench: [A3 to C3, F3 to H3]""")
    assert {("YG", "D1"), ("Fi", "E1"), ("1", "A1"), ("2", "B1"), ("Bench", "B3"), ("Bench", "G3")} <= shown


def test_a_rooms_name_never_lies_in_another_room():
    shown = map_words("""
features:
  Hall: {at: A1 to H3, walls: yes}
  Extraordinarilylongnamedcupboard: {at: D4, walls: yes}""")
    assert [cell[1] for text, cell in shown if text.startswith("Extra")] == ["4"]


def test_a_bridge_spans_its_river():
    made = scenario("River: {from: C1, to: C5}\nBridge: C3", grid="5 x 5 squares")
    west, north, east, south = (each / INCH for each in lay_out_board(made).features[1].parts[0].shape.bounds)
    assert 2 < west < 2.25 < 2.75 < east < 3
    assert (north, south) == pytest.approx((2.25, 2.75))


def test_a_wide_grid_is_drawn_once_across_the_handout():
    [page] = pages(built(board("grid: 26 x 19 squares"), "handout")["handout.pdf"])
    [first], [last] = ([w["x0"] for w in page.extract_words() if w["text"] == name] for name in "BZ")
    assert last - first > page.width * 0.65


def test_on_a_small_map_each_players_zone_has_at_least_its_number():
    lines = 'size: 72" x 48"\nzones: {Expeditionary Company: {edge: each player, depth: 3"}}'
    text = " ".join(words(built(board(lines, "players: 5-6\n"), "handout")["handout.pdf"]))
    small_map = text.partition("By Number of Players")[2].replace("6 players", "")
    assert set("123456") <= set(small_map.split())
