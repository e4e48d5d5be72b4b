from itertools import combinations

import pytest

from kit.assets import bundled
from kit.findings import InputError
from kit.units import MM
from tests.press.printed import built, pages, texts

DRAGONSLAYER = bundled("scenarios") / "dragonslayer.yaml"


def aids(sections, **settings):
    return built(f"title: T\n{sections}", "aids", **settings)["aids.pdf"]


def words(pdf):
    return " ".join(" ".join(texts(pdf)).split())


def test_the_wake_track_has_exact_odds_and_room_for_a_token():
    pdf = built(DRAGONSLAYER, "aids")["aids.pdf"]
    [page] = pages(pdf)
    ways = [1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]
    assert " ".join(f"+{number} {each / 36:.0%}" for number, each in enumerate(ways)) in words(pdf)
    spaces = [
        shape
        for shape in page.curves
        if all(25 <= round(shape[side] / MM, 1) < 45 for side in ("width", "height"))
    ]
    assert len(spaces) == len(ways)


def test_events_stand_on_their_turns():
    pdf = aids("turns: {limit: 4, called: Round, events: {1: Dawn, every 2: Tide, last: Dusk}}")
    assert "Round Track 1 Dawn 2 Tide 3 4 Last Tide Dusk" in words(pdf)


def test_a_rolled_limit_shows_its_odds_and_puts_its_event_on_no_one_turn():
    printed = words(aids("turns: {limit: D3+1, events: {last: Dusk}}"))
    assert "At the limit: Dusk 1 2 Limit: 33% 3 Limit: 33% 4 Limit: 33%" in printed


@pytest.mark.parametrize(
    ("events", "track"),
    [
        ("{1: Dawn}", "1 Dawn 2+ No limit"),
        ("{2+: Rain, 3: Hail}", "1 2 Rain 3 Rain Hail 4+ No limit Rain"),
        ("{every 2: Tide, last: Dusk}", "Last: Dusk 1 2 Tide 3+ No limit every 2: Tide"),
    ],
)
def test_with_no_limit_the_track_ends_in_an_open_space(events, track):
    assert words(aids(f"turns: {{events: {events}}}")).startswith(f"Turn Track {track} 50 mm")


@pytest.mark.parametrize("limit", [3, 10])
def test_a_turn_track_with_no_events_is_one_line(limit):
    [page] = pages(built(f"title: T\nturns: {limit}", "handout")["handout.pdf"])
    numbers = [word for word in page.extract_words() if word["text"].isdigit() and word["top"] > 120]
    assert [int(word["text"]) for word in numbers] == list(range(1, limit + 1))
    assert len({round(word["top"]) for word in numbers}) == 1


@pytest.mark.parametrize(
    ("track", "printed"),
    [
        ("{boxes: 2, rows: 1 per player}", "Watch 1 2 Thieves 1 2"),
        ("{rows: {Hull: 3, Sails: 1 box}}", "Hull 1 2 3 Sails 1 "),
        ("{boxes: 1, rows: [Oars, Mast: 2]}", "Oars 1 Mast 1 2"),
        ("{columns: Round | 1 per player, rows: 2, numbered: yes}", "Round Watch Thieves 1 2 50 mm"),
    ],
)
def test_rows_and_columns_may_be_counted_and_differ_in_length(track, printed):
    assert printed in words(aids(f"sides: [Watch, Thieves]\ntracks:\n  Log: {track}"))


def test_the_score_sheet_has_a_column_for_each_round_and_each_sides_own_lines():
    printed = words(
        aids(
            "sides: [Watch, Thieves]\nturns: {limit: 4, called: Bell}\nending: [Dawn]\n"
            "scoring: {Loot: {side: Thieves, points: 3, max: 9}, Gate: {points: 1}}"
        )
    )
    assert "Bell 1 2 3 4 Total WATCH Gate (1) THIEVES Loot (3, up to 9) Gate (1) Total" in printed
    assert "Points Winner Watch Thieves" in printed
    assert "Player " not in printed


def test_there_is_room_for_a_pencil():
    [page] = pages(aids("tracks: {Log: {columns: A | B, lines: 3}}"))
    rows = [shape for shape in page.rects + page.curves if shape["width"] > 400 and shape["height"] < 15 * MM]
    assert sum(shape["height"] > 7.9 * MM for shape in rows) >= 3


def test_a_long_event_is_written_once_below_the_track():
    printed = words(aids(f"turns: {{limit: 3, events: {{2-3: {'Rain falls on everyone. ' * 9}}}}}"))
    assert "2 See A 3 Last See A A Rain" in printed
    assert printed.count("Rain") == 9


def test_each_kind_of_aid_prints_its_labels():
    printed = words(
        aids(
            "players: 3\ntracks:\n"
            "  Fuel: {from: 20, to: 0, by: 10, start: 20}\n"
            "  Alarm: {spaces: {Calm: Stand, Wary: Patrol}, start: calm}\n"
            "  Hull: {boxes: 2, rows: [Bow, Stern], copies: 1 per player}\n"
            "  Log: {columns: Round | Born, lines: 3, numbered: yes}\n"
        )
    )
    for part in (
        "20 START 10 0",
        "Calm START Stand Wary Patrol",
        "PLAYER 3 Bow 1 2 Stern 1 2",
        "Round Born 1 2 3",
    ):
        assert part in printed


def test_each_table_has_a_marked_set_with_a_slip_from_the_scenario():
    pdf = aids(
        "tracks: {Wounds: {boxes: 3}}\nending: {Nightfall: X, Rout: X}\n"
        "experience: {Eel Catcher: X}\nrewards: [A purse]",
        tables="3",
    )
    [text] = texts(pdf)
    assert [text.count(f"TABLE {table}") for table in (1, 2, 3)] == [2, 2, 2]
    assert {text.count(word) for word in ("Winner", "Nightfall", "Eel Catcher", "A purse")} == {3}


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_the_largest_aids_stay_on_the_paper_and_keep_their_text(paper):
    pdf = aids(
        "players: 16\nexperience: {Survives: X}\ntracks:\n"
        "  Long: {from: 1, to: 120}\n  Many: {boxes: 120}\n"
        f"  Wide: {{lines: 60, columns: {' | '.join(f'H{number}x' for number in range(12))}}}\n",
        paper=paper,
    )
    assert words(pdf).count(" 119 120") == 2
    assert "H11x" in words(pdf)
    for page in pages(pdf):
        found = page.extract_words()
        assert all(6.35 * MM < word["x0"] < word["x1"] < page.width - 6.35 * MM for word in found)
        assert not [
            (a["text"], b["text"])
            for a, b in combinations(found, 2)
            if a["x0"] < b["x1"] and b["x0"] < a["x1"] and abs(a["top"] - b["top"]) < 4
        ]


def test_rows_for_each_of_something_unknown_are_refused():
    with pytest.raises(InputError) as refused:
        aids("tracks:\n  Log: {boxes: 2, rows: 1 per hero}")
    assert [(each.code, each.at.line) for each in refused.value.findings] == [("schema", 3)]


def test_what_is_scored_after_play_has_only_a_total_and_one_ending_needs_no_box():
    printed = words(
        aids("players: 1\nturns: 8\nscoring: {Saved: {points: 5, when: End of the game}}\nending: [Dawn]")
    )
    assert "Score: T Total Saved (5)" in printed
    assert "Dawn" not in printed
