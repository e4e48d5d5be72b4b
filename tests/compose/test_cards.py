"""What is on the cards, read back one face a page."""

import re

import pytest
from PIL import Image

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


@pytest.mark.parametrize("cards", ["poker", "mini", "90x50mm"])
@pytest.mark.parametrize("words", [3, 110, 160, 300])
def test_a_picture_is_shown_however_long_the_text(write, tmp_path, words, cards):
    Image.new("RGB", (900, 600), "#ff00ff").save(tmp_path / "art.png")
    pdf = deck(
        write(f"title: Crypt\nitems:\n  Orb:\n    image: art.png\n    text: {'λόγος ' * words}\n"),
        cards=cards,
    )
    shown = [
        count
        for face in pictures(pdf, 72)
        for count, colour in face.getcolors(1 << 20)
        if colour == (255, 0, 255)
    ]
    assert max(shown, default=0) > 900
    assert " ".join(texts(pdf)).count("λόγος") == words
    for page in pages(pdf):
        for image in page.images:
            assert all(
                each["bottom"] <= image["top"] or each["top"] >= image["bottom"] for each in page.chars
            )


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
