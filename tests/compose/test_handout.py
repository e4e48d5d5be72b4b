"""How the handout flows over its columns and pages."""

import re
from itertools import groupby
from random import Random

import pytest
from PIL import Image

from tests.press.printed import built, pages, texts

HEADINGS = ("Name", "Special Rules", "Items", "Ending the Game", "Rulings", "Where the scenario")


def scenario(random):
    """Each paragraph repeats a word of its own."""

    def entries(name, count):
        lengths = [random.choice([5, 25, 40, 60, 200]) for _ in range(count)]
        return "".join(f"  {name}{n}: {f'x{name}{n} ' * length}\n" for n, length in enumerate(lengths))

    sections = {"rules": ("NameR", 12), "items": ("NameI", 6), "ending": ("e", 6), "rulings": ("q", 6)}
    return "title: Crypt\n" + "".join(f"{key}:\n{entries(*how)}" for key, how in sections.items())


def columns(pdf):
    """The lines of each column, without the banner and the foot."""
    for page in pages(pdf):
        body = page.filter(lambda each: each["bottom"] < page.height - 40)  # noqa: B023
        for left in (0, page.width / 2):
            lines = body.crop((left, 0, left + page.width / 2, page.height)).extract_text_lines(y_tolerance=5)
            if lines:
                yield [line["text"] for line in lines]


@pytest.mark.parametrize("seed", range(6))
def test_no_heading_is_stranded_and_no_line_is_alone(seed):
    chosen = {"paper": ["a4", "letter"][seed % 2], "theme": ["gothic", "clean", "scifi"][seed % 3]}
    found = list(columns(built(scenario(Random(seed)), "handout", **chosen)["handout.pdf"]))
    assert len(found) > 3
    assert [lines[-1] for lines in found if lines[-1].startswith(HEADINGS)] == []
    runs = [
        (word, len(list(same)))
        for lines in found
        for word, same in groupby(line.split()[-1] for line in lines)
        if word.startswith("x")
    ]
    parted = [word for word, _ in runs if sum(word == other for other, _ in runs) > 1]
    assert [word for word, lines in runs if word in parted and lines < 2] == []


def test_pictures_keep_their_shape_and_are_stored_once(write, tmp_path):
    Image.new("RGB", (1500, 1000), "#ff00ff").save(tmp_path / "art.png")
    path = write("title: Crypt\nimage: art.png\nitems:\n  Orb: {image: art.png, text: It glows.}\n")
    images = [image for page in pages(built(path, "handout")["handout.pdf"]) for image in page.images]
    assert [round(image["width"] / image["height"], 2) for image in images] == [1.5, 1.5]
    assert len({image["stream"].objid for image in images}) == 1


@pytest.mark.parametrize(
    ("text", "odds"), [("Roll again", ["75%", "25%"]), ("Lose a turn", ["50%", "17%", "33%"])]
)
def test_a_row_shows_no_odds_if_it_does_nothing_but_roll_again(text, odds):
    rows = f"{{1-3: Left, 4: Right, 5-6: {{text: {text}, roll: Way}}}}"
    source = f"title: T\ncharts:\n Way:\n  dice: D6\n  rows: {rows}"
    assert re.findall(r"\d+%", texts(built(source, "handout")["handout.pdf"])[0]) == odds


def test_the_handout_gives_sides_headings_and_moments_and_spells_names_one_way():
    source = """
    title: T
    bring: {Timer: {text: An egg timer., when: At dusk}}
    charts: {Door: {dice: 2d6, when: At dawn, need: 7+, columns: Noise | Loot, pass: A | B, fail: C | D}}
    board:
      size: 48" x 48"
      zones: {Camp: {edge: north, depth: 8", side: Raiders}}
      features: {Chapel: {at: centre, size: 6"}, Flood: {around: chapel, within: 6"}}
    """
    text = " ".join(" ".join(texts(built(source, "handout")["handout.pdf"])).split())
    assert [
        each for each in ("At dusk", "Noise | Loot", "For Raiders", "of Chapel") if each not in text
    ] == []
    assert "2d6" not in text
