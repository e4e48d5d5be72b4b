import pytest

from kit.assets import bundled
from tests.press.printed import built, ink, pages, texts

DRAGONSLAYER = bundled("scenarios") / "dragonslayer.yaml"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_dragon_fills_one_page_with_all_that_it_does(paper):
    pdf = built(DRAGONSLAYER, "flow", paper=paper)["flow-dragon.pdf"]
    [page], [text] = pages(pdf), texts(pdf)
    for fact in (
        "Asleep",
        "Awake",
        "12+",
        "close combat",
        "treasure",
        "shoot",
        "Breathe",
        "67%",
        "Fight",
        "WS",
    ):
        assert fact in text
    assert page.search("Fight")[-1]["bottom"] > 0.7 * page.height


def test_low_ink_takes_a_third_at_most():
    full, low = (built(DRAGONSLAYER, "flow aids", ink=ink) for ink in ("full", "low"))
    for name in ("flow-dragon.pdf", "aids.pdf"):
        assert ink(low[name]) <= ink(full[name]) / 3


def test_file_names_are_safe_and_distinct():
    creatures = "".join(
        f'  "{name}": {{behaviour: [Walk]}}\n' for name in ("../Eel", "Eel!", "Eel 2", "?", "&")
    )
    files = built(f"title: T\ncreatures:\n{creatures}", "flow", png="yes")
    stems = ["flow-eel", "flow-eel-2", "flow-eel-2-2", "flow-creature", "flow-creature-2"]
    assert set(files) == {
        name for stem in stems for name in (f"{stem}.pdf", f"{stem}.svg", f"png/{stem}.png")
    }


def test_a_shared_behaviour_goes_into_the_kit_once_and_a_changed_one_again():
    files = built(
        """
        title: T
        creatures:
          Wolf: {profile: {M: 9}, behaviour: {Hunt: {do: Lope closer}, A: Bite, B: Howl, C: Rest}}
          Dog: {profile: {M: 7}, behaviour: Wolf}
          Bear: {like: Wolf, behaviour: {Hunt: {do: Lumber closer}}}
        """,
        "",
    )
    assert "Lope closer" in texts(files["flow-dog.pdf"])[0]
    charts = [text for text in texts(files["kit.pdf"]) if "T · Flowchart" in text]
    assert [("Dog" in text, "Lumber closer" in text) for text in charts] == [(True, False), (False, True)]


def test_two_hundred_steps_all_print():
    lines = "".join(f"      - {{if: Ask {number}, do: Act {number}.}}\n" for number in range(200))
    files = built(f"title: T\ncreatures:\n  Eel:\n    behaviour:\n{lines}      - else: Wait\n", "flow")
    printed, picture = " ".join(texts(files["flow-eel.pdf"])), files["flow-eel.svg"].decode()
    assert all(f"Act {number}." in printed and f"Act {number}." in picture for number in range(200))


def test_nothing_is_written_where_there_is_no_data():
    assert built("title: T\ncreatures: {Eel: It bites.}", "flow aids") == {}


def test_the_dragon_takes_three_cards():
    assert "3 of 3" in " ".join(texts(built(DRAGONSLAYER, "cards")["cards.pdf"]))


def test_a_shared_flowchart_says_whose_each_rule_is():
    source = (
        "title: T\ncreatures:\n  Wolf: {rules: {Wild: No save.}, behaviour: [Walk]}\n"
        "  Bear: {like: Wolf, rules: {Hug: One wound.}}\n"
    )
    [text] = texts(built(source, "flow")["flow-wolf.pdf"])
    assert "Wild. No save." in text
    assert "Hug (Bear). One wound." in text


def test_a_short_roll_stays_whole_on_one_card():
    asks = "".join(f"      - {{if: Question {n}, do: Act}}\n" for n in range(3))
    roll = "      - {dice: D6, rows: {1-2: Creep, 3-4: Amble, 5-6: Bolt}}\n"
    [page] = pages(built(f"title: T\ncreatures:\n  Eel:\n    behaviour:\n{asks}{roll}", "cards")["cards.pdf"])
    lefts = {word: page.search(word)[0]["x0"] for word in ("Question", "Creep", "Amble", "Bolt")}
    assert lefts["Creep"] == lefts["Amble"] == lefts["Bolt"] > lefts["Question"] + 100


def test_a_very_small_flowchart_has_no_page_in_the_kit():
    pages = texts(built("title: T\ncreatures:\n  Rat: {behaviour: [Scurry]}", "")["kit.pdf"])
    assert any("Scurry" in text for text in pages)
    assert not any("T · Flowchart" in text for text in pages)


@pytest.mark.parametrize("second", ["{if: Touched, do: Bite}", "then: {if: Touched, do: Bite}"])
def test_what_comes_next_is_drawn_once_below_every_branch(second):
    source = f"title: T\ncreatures:\n  Eel:\n    behaviour: [{{if: Hurt, do: Flee}}, else: Swim, {second}]"
    [text] = texts(built(source, "flow")["flow-eel.pdf"])
    assert (text.count("Bite"), text.count("1.1"), "Unused" in text) == (1, 3, False)


def test_a_phases_short_note_is_for_cards_alone():
    phase = "{text: It never runs at all., card: It walks., steps: [Bite]}"
    files = built(f"title: T\ncreatures:\n  Ghoul:\n    behaviour:\n      Act: {phase}", "handout cards")
    assert "It never runs at all." in texts(files["handout.pdf"])[0]
    assert "It walks." in texts(files["cards.pdf"])[0]
