"""Decks, read back from their files and from the handout."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from kit.check.any_file import check_path
from kit.findings import InputError
from kit.model.keys.playing_cards import playing_cards
from kit.odds.decks import seen_by
from kit.units import MM
from tests.press.printed import built, pages, pictures, texts

EVENTS = """
    title: Watch
    rules:
      Night: {draw: Events}
    decks:
      Events:
        tries: 3
        cards:
          Quiet: {copies: 3, text: Nothing stirs.}
          Fog: {copies: 1 per player, text: Nobody sees., story: It rolls in.}
      Dirty Jobs:
        size: mini
        back: {colour: purple}
        cards: {Ledger: Steal it., Grudge: Settle it.}
"""


def shop(source):
    return built(source, "cards", for_="print-shop")


def chart_deck(chart):
    return f"title: T\ncharts:\n  Luck: {chart}\ndecks:\n  Fate: {{chart: Luck}}\n"


def test_each_deck_has_its_own_file_size_and_numbers():
    files = shop(EVENTS)
    faces = [re.findall(r"Quiet|Fog|\d/\d", text) for text in texts(files["deck-events.pdf"])]
    assert faces == [[name, f"{n}/5"] for n, name in enumerate(["Quiet"] * 3 + ["Fog"] * 2, 1)]
    sizes = {name: round((pages(pdf)[0].width - 18) / MM, 2) for name, pdf in files.items()}
    assert sizes == {"cards.pdf": 63.5, "deck-events.pdf": 63.5, "deck-dirty-jobs.pdf": 44.45}


def test_a_back_that_is_given_is_printed_and_tells_nothing():
    pdf = built(EVENTS, "cards", for_="print-shop", tables="2")["deck-dirty-jobs.pdf"]
    backs = pictures(pdf)[1::2]
    assert len(backs) == 4
    assert len({back.tobytes() for back in backs}) == 1
    assert len(pages(built(EVENTS, "cards", backs="none")["deck-dirty-jobs.pdf"])) == 1


def test_the_handout_lists_a_deck_with_its_odds_and_the_kit_holds_it():
    files = built(EVENTS, "handout kit")
    handout = " ".join(" ".join(texts(files["handout.pdf"])).split())
    assert "Draw from Events" in handout
    assert "3 × Quiet Nothing stirs. 60% 2 × Fog Nobody sees. It rolls in. 40%" in handout
    assert "By draw 1 2 3 Quiet 60 90 100 Fog 40 70 90" in handout
    assert "5/5" in " ".join(texts(files["kit.pdf"]))


def test_odds_are_those_of_every_order_of_the_deck():
    orders = list(permutations("aabbbc"))
    for draws in range(1, 8):
        seen = sum("a" in order[:draws] for order in orders)
        assert seen_by(2, 6, draws) == Fraction(seen, len(orders))


@pytest.mark.parametrize(
    ("chart", "copies"),
    [
        (
            "{dice: D6, rows: {1: Fall. Ouch., 2-3: St. Anne. Pray., 4-6: Safe}}",
            {"Fall": 1, "St. Anne": 2, "Safe": 3},
        ),
        ("{dice: 2D6, rows: {2-6: Low, 7: Mid, 8-12: High}}", {"Low": 5, "Mid": 2, "High": 5}),
        ("{dice: D6, need: 5+, pass: Hit, fail: Miss}", {"Hit": 1, "Miss": 2}),
    ],
)
def test_a_charts_deck_has_copies_that_match_its_odds(chart, copies):
    faces = texts(shop(chart_deck(chart))["deck-fate.pdf"])
    assert Counter(face.splitlines()[1] for face in faces) == copies


@pytest.mark.parametrize(
    ("chart", "code"),
    [
        ("{dice: 4D6, rows: {4: Rare, 5+: Common}}", "limit"),
        ("{dice: D6, modifiers: [+1 if wet], rows: {1-3: Low, 4+: High}}", "schema"),
        ("{dice: D6, need: {in the open: 2+, in cover: 4+}, pass: Hit}", "schema"),
        ("{dice: D6, each: {4+: Gold, 5+: Gem}}", "schema"),
    ],
)
def test_a_chart_that_no_sensible_deck_matches_is_refused(write, chart, code):
    assert [(each.code, each.at.line) for each in check_path(write(chart_deck(chart))).findings] == [
        (code, 5)
    ]


def test_a_rows_card_keeps_the_roll_and_the_draw_inside_it():
    rows = "1: {text: Trap., dice: D6, need: 4+, pass: Dodged}, 2: {text: Again., draw: Fate}"
    chart = f"{{dice: D2, rows: {{{rows}}}}}"
    trap, again = texts(shop(chart_deck(chart))["deck-fate.pdf"])
    assert all(words in trap for words in ("Roll D6", "4+", "Dodged"))
    assert "Draw from Fate" in again


def test_a_card_shrinks_and_never_goes_on_to_a_second():
    source = "title: T\ndecks:\n  Long:\n    cards:\n      Saga: {}\n"
    [face] = texts(shop(source.format("word " * 250))["deck-long.pdf"])
    assert face.count("word") == 250
    with pytest.raises(InputError) as refused:
        shop(source.format("word " * 900))
    assert [(each.code, each.at.line) for each in refused.value.findings] == [("no-room", 5)]


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ("QS", "Q♠"),
        ("10♥", "10♥"),
        ("Ace of Clubs", "A♣"),
        ("2-4 of hearts", "2♥ 3♥ 4♥"),
        ("Q-A spades", "Q♠ K♠ A♠"),
        ("any red king", "K♥ K♦"),
        ("Sixes", "6♠ 6♥ 6♦ 6♣"),
        ("Red Joker", ""),
        ("Pik-Dame", ""),
    ],
)
def test_playing_cards_are_read_as_people_name_them(words, cards):
    assert " ".join(map(str, playing_cards(words))) == cards


def test_playing_cards_give_the_copies_and_are_printed():
    source = (
        "title: T\ndecks:\n  Foe:\n    Rush: {playing card: red kings}\n    Wait: {playing card: Joker}\n"
    )
    source = source.replace("  Foe:\n    ", "  Foe:\n   cards:\n    ")
    assert [face.splitlines()[0] for face in texts(shop(source)["deck-foe.pdf"])] == [
        *["FOE · RED KINGS"] * 2,
        "FOE · JOKER",
    ]


def test_playing_cards_that_disagree_with_the_deck_are_reported(write):
    source = """
        title: T
        decks:
          Foe:
            cards:
              Rush: {playing card: Hearts}
              Wait: {playing card: QH}
              Hide: {playing card: 2S, copies: 3}
              Flee: Run.
    """
    found = [(each.code, each.at.line) for each in check_path(write(source)).findings]
    assert found == [("overlap", 6), ("incomplete", 7), ("incomplete", 8)]


@pytest.mark.parametrize(("more", "codes"), [("", ["schema"]), (", copies: 13", [])])
def test_playing_cards_that_cannot_be_counted_need_copies(write, more, codes):
    cards = f"{{Rush: {{playing card: Daimonds{more}}}, Wait: {{playing card: Spades}}}}"
    findings = check_path(write(f"title: T\ndecks:\n  Foe: {{when: Dawn, cards: {cards}}}")).findings
    assert [finding.code for finding in findings] == codes
