"""What is on the cards, read back one face a page."""

import re

import pytest
from PIL import Image

from kit.build import files, outputs, plan
from kit.compose.plans import Request
from kit.findings import InputError
from tests.press.printed import built, pages, pictures, texts

THEMES = ["gothic", "clean", "scifi"]


def deck(source, **chosen):
    return built(source, "cards", for_="print-shop", **chosen)["cards.pdf"]


def rule(words):
    return f"title: Crypt\nrules:\n  Dark: {'λόγος ' * words}\n"


def sizes(pdf, letter="λ"):
    return {round(each["size"], 2) for page in pages(pdf) for each in page.chars if each["text"] == letter}


def test_text_shrinks_to_the_floor_before_it_takes_a_second_card():
    decks = [deck(rule(words)) for words in range(10, 240, 10)]
    steps = [(len(pages(pdf)), *sizes(pdf)) for pdf in decks]
    assert steps == sorted(steps, key=lambda step: (step[0], -step[1]))
    assert {(1, 9.5), (1, 7.5), (2, 7.5)} < set(steps)
    assert {size for count, size in steps if count > 1} == {7.5}


def test_a_run_of_cards_is_numbered_and_each_has_the_title():
    faces = texts(deck(rule(450)))
    assert [re.search(r"\d of \d", face)[0] for face in faces] == ["1 of 3", "2 of 3", "3 of 3"]
    assert all("Dark" in face for face in faces)
    assert " ".join(faces).count("λόγος") == 450
    assert " of " not in texts(deck(rule(5)))[0]


def test_a_chart_splits_between_rows_and_repeats_its_header():
    rows = "".join(f"      {n}: Start{n} | {'and so on ' * 6}end{n}.\n" for n in range(1, 21))
    faces = texts(
        deck(f"title: Crypt\ncharts:\n  Finds:\n    dice: D20\n    columns: Find | Effect\n    rows:\n{rows}")
    )
    assert len(faces) > 1
    assert all(re.search(r"D20\s+Find · Effect", face) for face in faces)
    starts = [re.findall(r"Start(\d+)", face) for face in faces]
    assert starts == [re.findall(r"end(\d+)\.", face) for face in faces]
    assert [int(n) for face in starts for n in face] == list(range(1, 21))


def test_copies_are_fixed_or_per_player_and_keep_a_run_together():
    source = f"""
        title: Crypt
        players: 3
        rules:
          Lamp: {{text: Light., copies: 1 per player}}
          Secret: {{text: Hush., copies: 0}}
          Dark: {{text: {"λόγος " * 230}, copies: 2}}
    """
    marks = [re.findall(r"Lamp|Secret|Dark|\d of 2", face) for face in texts(deck(source))]
    assert marks == [["Lamp"]] * 3 + [["Dark", "1 of 2"], ["Dark", "2 of 2"]] * 2


def magenta(face):
    return sum(count for count, colour in face.getcolors(1 << 20) if colour == (255, 0, 255))


@pytest.fixture
def art(tmp_path):
    Image.new("RGB", (900, 600), "#ff00ff").save(tmp_path / "art.png")


@pytest.mark.parametrize("cards", ["poker", "mini", "90x50mm"])
@pytest.mark.parametrize("words", [3, 110, 160, 300])
def test_a_picture_is_on_every_card_and_never_costs_one(write, art, words, cards):
    source = f"title: Crypt\nitems:\n  Orb:\n    text: {'λόγος ' * words}\n"
    pdf = deck(write(f"{source}    image: art.png\n"), cards=cards)
    assert len(pages(pdf)) == len(pages(deck(source, cards=cards)))
    assert min(map(magenta, pictures(pdf, 72))) > (900 if words == 3 else 150)
    assert " ".join(texts(pdf)).count("λόγος") == words


def test_a_creatures_picture_is_on_its_behaviour_card_too(write, art):
    pdf = deck(write("title: T\ncreatures:\n  Rat: {image: art.png, text: Big., behaviour: [Bite.]}"))
    assert [magenta(face) > 900 for face in pictures(pdf, 72)] == [True, True]


def test_own_art_fills_a_face_and_a_back_to_the_bleed(write, art):
    source = (
        "title: T\ncard back: art.png\nitems:\n  Map: {face: art.png}\n  Key: {face: art.png, text: Opens.}"
    )
    pdf = deck(write(source))
    bare, back, worded, _ = pictures(pdf, 72)
    assert magenta(bare) == magenta(back) == bare.width * bare.height
    assert worded.getpixel((1, 1)) == worded.getpixel((worded.width - 2, worded.height - 2)) == (255, 0, 255)
    assert [text.split()[:3] for text in texts(pdf)] == [[], [], ["ITEM", "Key", "Opens."], []]


def test_empty_elements_draw_nothing(write, tmp_path):
    write("<back/>", "own/card-back.xml")
    write("<cards>{% for _ in deck %}<card><head/></card>{% endfor %}</cards>", "own/card.xml")
    request = Request(
        templates=tmp_path / "own", only=("cards",), settings={"for": "print-shop", "backs": "duplex"}
    )
    kit = plan(write("title: T\nrules: {Fog: Thick.}"), request)
    [(_, pdf)] = files(kit, next(outputs(kit)))
    assert [face.getextrema() for face in pictures(pdf)] == [((255, 255),) * 3] * 2


def test_short_rules_share_a_card_unless_they_have_a_look_or_copies_of_their_own():
    faces = texts(
        deck("""
            title: T
            rules:
              Mules: Mules cannot be ridden.
              Lamp: {text: It glows., icon: lantern}
              Mud: Half speed.
              Oath: {text: Swear it., copies: 1}
              Rain: No shooting.
        """)
    )
    names = [re.findall("Mules cannot|Lamp|Mud|Oath|Rain", face) for face in faces]
    assert names == [["Mules cannot", "Mud", "Rain"], ["Lamp"], ["Oath"]]
    assert [re.search(r"\d/\d", face)[0] for face in faces] == ["1/3", "2/3", "3/3"]


@pytest.mark.parametrize("cards", ["poker", "mini", "tarot"])
def test_many_short_rules_fill_cards_evenly_and_none_runs_on(cards):
    rules = "".join(f"  Rule{n}: Word{n} {'and so on ' * (n % 5)}\n" for n in range(23))
    faces = texts(deck(f"title: T\nrules:\n{rules}", cards=cards))
    held = [re.findall(r"Word(\d+)", face) for face in faces]
    assert sorted(int(n) for face in held for n in face) == list(range(23))
    assert min(map(len, held)) > 1
    assert not any(" of " in face for face in faces)


def test_a_card_with_nothing_to_say_is_not_printed():
    [face] = texts(deck("title: T\ncreatures:\n  Crowd:\n  Rat: {profile: {M: 6}}\n  Bat: {icon: bat}"))
    assert "Rat" in face


def test_a_creature_and_its_short_behaviour_are_one_card():
    [face] = texts(deck("title: T\ncreatures:\n  Rat: {profile: {Move: 6}, behaviour: [Bite.]}"))
    assert all(word in face for word in ("Rat", "Move", "Bite"))


def test_a_default_icon_is_never_the_picture():
    [face] = pictures(deck("title: T\nitems:\n  Xqzt: It hums.\n"), 72)
    assert len(face.crop((30, face.height // 2, face.width - 30, face.height - 40)).getcolors()) == 1


def test_wording_for_a_card_is_printed_wherever_it_stands():
    source = """
        title: T
        bring: {Cart: {card: Barrels}}
        rulings: {Fly: {text: Long., card: Never}}
        credits: {By: {text: Long., card: Us}}
        scoring: {Loot: {points: 3, text: Long., card: Grab}}
        decks: {Events: {text: Long., card: Shuffle, cards: [Hit]}}
    """
    printed = " ".join(texts(deck(source)))
    assert all(word in printed for word in ("Barrels", "Never", "Us", "Grab", "Shuffle"))
    assert "Long" not in printed


@pytest.mark.parametrize("piece", ["cards", "handout"])
def test_each_character_that_no_font_has_is_an_error_at_its_place(piece):
    source = "title: Crypt\nrules:\n  Dark: |\n    Nobody sees.\n    It reads 龍 here.\n  Lair 🐲: Deep.\n"
    with pytest.raises(InputError) as refused:
        built(source, piece)
    found = [(each.code, each.at.line, each.at.column, each.message[-9:]) for each in refused.value.findings]
    assert found == [("missing-glyph", 5, 14, " (U+9F8D)"), ("missing-glyph", 6, 8, "(U+1F432)")]


# Every piece of body text, and no title, has a λ in it.
EVERY_KIND = f"""
    title: Crypt
    story: λ story
    credits: {{Author: λ}}
    setup: [λ one, λ two]
    rules:
      Dark: {{when: λ always, story: λ aside, text: {"λόγος " * 400}}}
      Long: {"λ" * 90}
    charts:
      Door:
        dice: 2D6
        modifiers: [+1 if λ]
        columns: λ | λλ | λλλ
        rows:
          2+: λ | λ | {"λ" * 40}
    creatures:
      Rat:
        profile: {{M: λ, WS: 1, BS: 1, S: 1, T: 1, W: 1, I: 1, A: 1, Ld: 1, Sv: 1, Cost: 100}}
        rules: {{Bite: λ}}
        behaviour:
          - if: Is λ near?
            do: Bite λ.
          - Flee λ.
    ending: {{Rout: λ}}
    rewards: {{Gold: λ}}
    rulings: {{Why: λ}}
"""


@pytest.mark.parametrize("theme", THEMES)
def test_body_text_is_never_too_small_to_read(theme):
    for cards in ("mini", "poker", "tarot", "a6"):
        assert min(sizes(deck(EVERY_KIND, cards=cards, theme=theme))) >= 7.5, cards
    for name, pdf in built(EVERY_KIND, "handout flow aids", theme=theme).items():
        if name.endswith(".pdf"):
            assert min(sizes(pdf), default=9) >= 9, name


def test_a_run_of_large_cards_has_larger_type_than_the_floor():
    pdf = deck(rule(620), cards="a6")
    assert len(pages(pdf)) == 2
    assert min(sizes(pdf)) > 8


def test_a_foot_leaves_out_a_version_that_it_cannot_show_whole():
    [face] = texts(deck("title: Dragonslayer\nversion: 10.20.30 of May\nrules: {A: B}", cards="mini"))
    assert "Dragonslayer" in face
    assert "Version" not in face


@pytest.mark.parametrize("settings", [{"for_": "print-shop"}, {"cards": "180x250mm"}])
def test_too_many_pages_are_refused_at_the_card_that_makes_them(settings):
    with pytest.raises(InputError) as refused:
        built("title: T\nrules:\n  Fog: {text: Mist., copies: 10001}", "cards", **settings)
    assert [(each.code, each.at.line) for each in refused.value.findings] == [("limit", 3)]
