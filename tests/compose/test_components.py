"""Pieces that share sheets, across tables and scenarios."""

import re
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from kit.drawing import Box, Drawing, Path, rectangle
from kit.press.cutouts import GAP, pack_cutouts
from tests.press.printed import box, built, centre, pages, sized, texts

SCENARIO = """
    title: Game {name}
    rules: {{Rule {name}: Short., Other: Short too.}}
    charts: {{Luck: {{when: Always, dice: D6, rows: {{1-6: Fine.}}}}}}
    tokens: {{Coin {name}: 3}}
    turns: 6
    templates: {{Stick: {{shape: ruler, length: 3"}}}}
    ending: {{Dawn: It ends.}}
    variants: {{Wet: {{items: {{Oar {name}: Row.}}}}}}
"""


def test_a_night_runs_on_from_one_scenario_to_the_next(write):
    for name in "ABC":
        write(SCENARIO.format(name=name), f"{name}.yaml")
    night = write("title: Night\nscenarios: [A.yaml, B.yaml, C.yaml]", "night.yaml")
    first, *sheets = texts(built(night, "components", tables="2")["booklet-components.pdf"])
    assert f"{len(sheets)} sheets follow" in " ".join(first.split())
    assert len(sheets) == 3
    whole = " ".join(sheets)
    for name in "ABC":
        counts = [whole.count(f"{words} {name}") for words in ("Rule", "Oar", "Coin", "Result: Game")]
        assert counts == [2, 2, 6, 2]


@given(st.lists(st.tuples(st.integers(5, 500), st.integers(5, 700)), min_size=1, max_size=25))
def test_cutouts_stay_on_the_sheet_with_room_for_scissors(sizes):
    room = Box(20, 20, 500, 700)
    pieces = [Drawing(*size, [Path(rectangle(0, 0, *size))]) for size in sizes]
    found = []
    for sheet, _ in pack_cutouts(pieces, room):
        boxes = [Box(*group.matrix[4:], *group.items[0].outline[1][4:6]) for group in sheet]
        found += [box[2:] for box in boxes]
        for x, y, width, height in boxes:
            assert 19.9 < x <= x + width < 520.1
            assert 19.9 < y <= y + height < 720.1
        for a, b in combinations(boxes, 2):
            apart = a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height
            assert max(apart) > GAP - 0.1
    assert sorted(found) == sorted(sizes)


SMALL = "title: T\nrules: {Mud: Slow.}\ntokens: {Coin: 3}\nending: {Dawn: It ends.}\n"


def test_part_filled_sheets_of_a_kit_share_one_at_true_size():
    pdf = built(SMALL, "kit")["kit.pdf"]
    first, _, shared = (" ".join(text.split()) for text in texts(pdf))
    assert "2 sheets follow" in first
    assert all(f"3 {piece}" in first for piece in ("Cards", "Tokens", "Play aids"))
    page = pages(pdf)[2]
    card, coins = sized(page, 63.5, 88.9)[0], sized(page, 25, 25)
    assert len({centre(coin) for coin in coins}) == 3
    assert all(box(card)[3] < box(coin)[1] for coin in coins)
    assert max(coin["bottom"] for coin in coins) < page.search("Result")[0]["top"]
    assert shared.count("50 mm") == 1


def test_tokens_for_a_cutter_keep_their_own_sheet():
    pdf = built(SMALL, "kit", cut_file="yes")["kit.pdf"]
    [sheet] = [text for text in texts(pdf) if "Tokens 1 of 1" in text]
    assert "Result" not in sheet


def test_short_charts_stand_with_the_rules():
    source = "title: T\nrules: {Mud: {roll: Slip}}\ncharts: {Slip: {dice: D6, rows: {1: Fall, 2-6: Stand}}}"
    [sheet] = texts(built(source, "cards")["cards.pdf"])
    assert "Slip · D6" in sheet
    assert "1/1" in sheet


WITH_A_MAT = """
    title: T
    sides: [Ann, Bob]
    ending: {Dawn: It ends., Rout: It ends.}
    board:
      size: 2ft x 2ft
      features:
        Pit: {at: centre, size: 4in, mat: yes}
        Door: {at: north edge, secret: Ann}
        Coin: {at: centre, secret: Bob}
    variants:
      Wide: {board: {size: 3ft x 3ft}, ending: {Flood: It ends.}}
      Deep: {board: {features: {Pit: {size: 5in}}}}
"""


def test_a_variant_adds_only_the_mats_that_it_changes_and_a_whole_slip(write):
    write(WITH_A_MAT, "t.yaml")
    night = write("title: Night\nscenarios: [t.yaml]", "night.yaml")
    first, *sheets = texts(built(night, "components")["booklet-components.pdf"])
    assert re.findall(r"(T(?: · \w+)?): Pit mat", " ".join(first.split())) == ["T", "T · Deep"]
    assert [" ".join(sheets).count(ending) for ending in ("Dawn", "Flood")] == [3, 2]  # cards too


def test_a_side_gets_a_mat_only_if_its_secret_is_on_it():
    files = built(WITH_A_MAT, "secret")
    assert ["Pit mat" in texts(files[f"secret/{side}.pdf"])[0] for side in ("ann", "bob")] == [False, True]
