"""Seeded scenarios of random text: every word is printed, inside its frame and clear of the others."""

import re
from itertools import combinations
from random import Random

import pytest
import yaml

from kit.model.keys.sizes import named_sizes
from kit.units import MM
from tests.press.printed import built, pages, sized

ALPHABETS = ["abcdeilmnoprstuwWMéñßø", "αβγδελμξπστωΩΨά", "бвгджзилмшщюяЖЩё"]
MARKED = ["<{}>", "</{}>", "&{}", "{}&&", "{{{{{}}}}}", "{{%{}%}}", "({})", "{}\\", "{}<b>"]
SIZES = [*sorted(named_sizes("card")), "70x120mm", "90x50mm", "40x50mm"]
PAPERS = ["a4", "letter", "a3"]
THEMES = ["gothic", "clean", "scifi"]


class Author:
    """Writes a scenario, and remembers each word of it."""

    def __init__(self, seed):
        self.random, self.words = Random(seed), []

    def word(self):
        chance = self.random.random()
        length = self.random.randint(25, 70) if chance < 0.03 else self.random.randint(4, 10)
        word = "".join(self.random.choices(self.random.choice(ALPHABETS), k=length))
        self.words.append(self.random.choice(MARKED).format(word) if chance > 0.9 else word)
        return self.words[-1]

    def line(self, *lengths):
        return " ".join(self.word() for _ in range(self.random.choice(lengths)))

    def prose(self):
        blocks = []
        for mark in self.random.choices(["", "", "- ", "1. "], k=self.random.randint(1, 3)):
            lines = [mark + self.line(2, 12) for _ in range(3)] if mark else [self.line(1, 20, 70)]
            blocks.append("\n".join(lines))
        return "\n\n".join(blocks)

    def chart(self):
        faces, columns = self.random.choice([4, 6, 12]), range(self.random.choice([1, 1, 2, 5]))
        return {
            "dice": f"D{faces}",
            "columns": " | ".join(self.word() for _ in columns),
            "rows": {roll + 1: " | ".join(self.line(1, 1, 2, 9) for _ in columns) for roll in range(faces)},
        }

    def scenario(self):
        sections = {
            "title": "Crypt",
            "setup": [self.line(3, 25) for _ in range(3)],
            "rules": {self.line(1, 3, 14): {"text": self.prose()} for _ in range(2)},
            "charts": {self.line(1, 6): self.chart()},
            "items": {self.line(1, 2): {"profile": {"Range": self.word(), "S": "4"}, "text": self.prose()}},
        }
        return yaml.safe_dump(sections, allow_unicode=True, sort_keys=False, width=10_000)


def lost(words, sheets):
    """The words that are neither printed whole, nor in pieces that a line's end has parted."""
    printed = {word["text"] for page in sheets for word in page.extract_words(use_text_flow=True)}

    def spelt(word):
        return not word or any(word[:end] in printed and spelt(word[end:]) for end in range(len(word), 0, -1))

    return [word for word in words if not spelt(word)]


def inside(glyph, frame, margin):
    left, top, right, bottom = frame
    return (
        min(glyph["x0"] - left, glyph["top"] - top, right - glyph["x1"], bottom - glyph["bottom"]) >= margin
    )


def collisions(page):
    """Pairs of words whose boxes, less the room for accents and descenders, overlap."""
    boxes = [
        (word["text"], word["x0"], word["x1"], word["top"] + trim, word["bottom"] - trim)
        for word in page.extract_words(use_text_flow=True)
        for trim in [word["height"] / 5]
    ]
    return [
        (a[0], b[0])
        for a, b in combinations(boxes, 2)
        if a[3] < b[4] and b[3] < a[4] and a[1] < b[2] - 0.5 and b[1] < a[2] - 0.5
    ]


@pytest.mark.parametrize(("seed", "cards"), list(enumerate(SIZES)))
def test_cards_hold_every_word_inside_the_safe_zone(seed, cards):
    author = Author(seed)
    chosen = {"cards": cards, "theme": THEMES[seed % 3], "for_": "print-shop"}
    faces = pages(built(author.scenario(), "cards", **chosen)["cards.pdf"])
    assert lost(author.words, faces) == []
    for face in faces:
        assert [each["text"] for each in face.chars if not inside(each, face.trimbox, 2.5 * MM)] == []
        assert collisions(face) == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("cards", ["poker", "tarot", "mini"])
def test_on_a_sheet_every_glyph_is_on_a_card(paper, cards):
    author, size = Author(f"{paper} {cards}"), named_sizes("card")[cards]
    sheets = pages(built(author.scenario(), "cards", cards=cards, paper=paper, bleed="0")["cards.pdf"])
    assert lost(author.words, sheets) == []
    for sheet in sheets:
        width, height = size.width / MM, size.height / MM
        shapes = sized(sheet, width, height) + sized(sheet, height, width)
        frames = [[shape[side] for side in ("x0", "top", "x1", "bottom")] for shape in shapes]
        off = "".join(
            each["text"] for each in sheet.chars if not any(inside(each, frame, 2 * MM) for frame in frames)
        )
        assert re.sub(r"Crypt|Cards|50 mm when printed at 100%|[\d/· ]", "", off) == ""


@pytest.mark.parametrize(("seed", "paper"), list(enumerate([*PAPERS, "148x210mm"] * 2)))
def test_the_handout_holds_every_word_inside_its_margins(seed, paper):
    author = Author(100 + seed)
    sheets = pages(built(author.scenario(), "handout", paper=paper, theme=THEMES[seed % 3])["handout.pdf"])
    assert lost(author.words, sheets) == []
    for page in sheets:
        frame = (12 * MM, 12 * MM, page.width - 12 * MM, page.height - 7 * MM)
        assert [each["text"] for each in page.chars if not inside(each, frame, 0)] == []
        assert collisions(page) == []
