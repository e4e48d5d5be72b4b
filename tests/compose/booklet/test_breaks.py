"""Seeded booklets of random lengths: what belongs together is found on one of the laid-out pages."""

from random import Random

import pytest
import yaml

from tests.compose.booklet.reading import SENTENCE, book


class Author:
    """Every marked word is printed once. `together` lists those that must share a page."""

    def __init__(self, seed):
        self.random, self.count = Random(seed), 0
        self.together, self.neighbours = [], []

    def marks(self, count):
        self.count += count
        return [f"Q{number:03}x" for number in range(self.count - count, self.count)]

    def text(self, *sentences):
        return SENTENCE * self.random.choice(sentences)

    def tied(self, count):
        self.together.append(self.marks(count))
        return self.together[-1]

    def rule(self):
        name, first = self.tied(2)
        return name, f"{first} {self.text(0, 1, 3, 8)}"

    def chart(self):
        name, *rows = self.tied(7)
        return name, {"dice": "D6", "rows": {roll: f"{row} happens." for roll, row in enumerate(rows, 1)}}

    def creature(self):
        short = self.random.random() < 0.6
        stat, rule = self.tied(2)
        questions = self.tied(self.random.choice([1, 2] if short else [6, 8]))
        (self.together if short else self.neighbours).append([stat, questions[0]])
        lines = [{"if": f"{question} near?", "do": "It bites."} for question in questions]
        return f"Beast {self.count}", {
            "profile": {"M": stat, "WS": 3, "S": 3, "T": 3},
            "text": self.text(1, 2),
            "rules": {f"Trait {self.count}": f"{rule} applies."},
            "behaviour": {"Act": [*lines, {"else": "It waits."}]},
        }

    def scenario(self):
        zone, *steps = self.tied(self.random.randint(2, 5))
        sections = {
            "title": f"Game {self.count}",
            "system": "mordheim",
            "story": f"Once. {self.text(0, 2, 6, 12)}",
            "setup": [f"{step} first. {self.text(0, 1)}" for step in steps],
            "board": {"size": "4' x 4'", "zones": {zone: {"edge": "north", "depth": '8"'}}},
            "rules": dict(self.rule() for _ in range(self.random.randint(1, 5))),
            "charts": dict(self.chart() for _ in range(self.random.randint(1, 3))),
            "creatures": dict(self.creature() for _ in range(self.random.randint(1, 2))),
        }
        return yaml.safe_dump(sections, sort_keys=False, width=10_000)

    def chapter(self):
        blocks = []
        for kind in self.random.choices(["text", "table", "picture", "side", "after"], k=14):
            heading, first, caption = self.tied(3)
            words = f"{first} {caption * (kind in ('text', 'table'))} {self.text(1, 4, 9)}"
            picture = f"![{caption}](mill.jpg)" + "{.right}" * (kind == "side")
            blocks += [f"## {heading}", *[picture] * (kind in ("picture", "side")), words]
            if kind == "table":
                rows = [f"| {row} | Gold |" for row in self.tied(self.random.randint(3, 9))]
                blocks.append("\n".join(["| Find | Worth |", "|---|---|", *rows]))
            if kind == "after":
                self.together[-1].remove(caption)
                [last] = self.marks(1)
                blocks[-1] += last
                blocks.append(picture)
                self.together.append([last, caption])
        return "\n\n".join(blocks)


@pytest.mark.parametrize(("seed", "size"), list(enumerate(["a5", "a4", "half-letter", "a5"])))
def test_what_belongs_together_is_on_one_page(write, booklet, photograph, seed, size):
    author = Author(seed)
    photograph("mill.jpg", 900, 600)
    write(author.chapter(), "tale.md")
    write(author.scenario(), "one.yaml")
    write(author.scenario(), "two.yaml")
    screen = book(booklet("tale.md", "one.yaml", "two.yaml", more=f"size: {size}"))

    def pages(marks):
        return sorted({page for page, text in screen.pages.items() for mark in marks if mark in text})

    assert [(marks, pages(marks)) for marks in author.together if len(pages(marks)) != 1] == []
    assert [marks for marks in author.neighbours if pages(marks)[-1] - pages(marks)[0] > 1] == []
    for text in screen.pages.values():
        assert text.count("Trait ") == text.count("Against WS")  # each profile has its rolls


def test_later_sections_fill_the_page_on_which_a_creature_cannot_start(booklet):
    pages = book(booklet("multiply")).pages

    def page_of(heading):
        return next(page for page, text in pages.items() if heading in text)

    assert page_of("Special Rules") == page_of("Ending the Game") == page_of("Little Spawn: flowchart") - 1
