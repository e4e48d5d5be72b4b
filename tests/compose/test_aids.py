from itertools import combinations

import pytest

from kit.assets import bundled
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


def test_with_no_limit_the_track_runs_to_its_last_event():
    assert (
        words(aids("turns: {events: {3+: Rain, 10: Hail}}")).split(" T · ")[0].endswith("9 Rain 10 Rain Hail")
    )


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
        "tracks: {Wounds: {boxes: 3}}\nending: {Nightfall: X}\n"
        "experience: {Eel Catcher: X}\nrewards: [A purse]",
        tables="3",
    )
    for table, text in enumerate(texts(pdf), 1):
        assert text.count(f"TABLE {table}") == 2
        assert all(word in text for word in ("Winner", "Nightfall", "Eel Catcher", "A purse"))
    assert table == 3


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
        assert all(10 * MM < word["x0"] < word["x1"] < page.width - 10 * MM for word in found)
        assert not [
            (a["text"], b["text"])
            for a, b in combinations(found, 2)
            if a["x0"] < b["x1"] and b["x0"] < a["x1"] and abs(a["top"] - b["top"]) < 4
        ]
