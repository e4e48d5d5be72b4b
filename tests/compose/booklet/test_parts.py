"""Patterns, chapters, pictures, the picking chart and the glossary."""

import random
import re
from collections import Counter

import pytest

from tests.compose.booklet.reading import book, bundled
from tests.press.printed import pages


def titles(screen):
    return [
        title for level, title, *_ in screen.bookmarks if level == 0 and title not in ("Glossary", "Credits")
    ][1:]


def test_a_pattern_takes_scenarios_in_number_order_and_passes_over_the_rest(write, booklet):
    for number in (10, 2, 1):
        write(f"title: Game {number}", f"game-{number}.yaml")
    write("title: Finale", "a-finale.yaml")
    write("colours:\n  accent: blue", "theme.yaml")
    assert titles(book(booklet("*.yaml", "a-finale.yaml"))) == ["Game 1", "Game 2", "Game 10", "Finale"]


def test_two_stars_look_in_every_folder_below(write, booklet):
    for title, name in [("A", "games/a.yaml"), ("B", "games/b/b.yaml"), ("C", "games/c/d/e.yaml")]:
        write(f"title: {title}", name)
    assert titles(book(booklet("games/**/*.yaml"))) == ["A", "B", "C"]


def test_chapters_and_bundled_scenarios_stand_in_the_order_given(write, booklet):
    write("# Welcome\n\nHello.", "z.md")
    write("Farewell\n===\n\nGoodbye.", "y.md")
    write("No heading.", "03-house_rules.md")
    screen = book(booklet("z.md", "multiply", "03-house_rules.md", "y.md"))
    assert titles(screen) == ["Welcome", "Multiply", "House Rules", "Farewell"]


@pytest.mark.parametrize("heading", ["", "# The Fens\n"])
def test_front_matter_gives_the_title_and_is_not_printed(write, booklet, heading):
    write(f'---\ndate: today\ntitle: "The Fens"\ntags:\n  - mud\n---\n{heading}\nHello.', "tale.md")
    assert book(booklet("tale.md")).pages[3] == "The Fens Hello. 3"


def test_a_chapters_title_reads_the_same_everywhere(write, booklet):
    write("# Bob's *Last* <Stand> & `Fall`\n\n" + "Words. " * 900, "tale.md")
    screen, title = book(booklet("tale.md")), "Bob’s Last <Stand> & Fall"
    assert titles(screen) == [title]
    assert title in screen.pages[2]
    assert title in screen.pages[3]


@pytest.mark.parametrize("size", ["a5", "a4"])
@pytest.mark.parametrize("seed", range(3))
def test_no_word_of_a_chapter_is_lost_or_doubled(write, booklet, photograph, seed, size):
    photograph("a.jpg", 900, 1400)
    chance, count = random.Random(seed), iter(range(10**6))
    shapes = [
        "@",
        "## $",
        "### $",
        "- @\n- $\n  - @",
        "1. $\n2. @",
        "> @",
        "```\n$\n```",
        "    $",
        "<b> $ </b>",
    ]
    shapes += [
        "| $ | $ |\n|---|---|\n" + "| $ | $ |\n" * 20,
        "![$](a.jpg)",
        "**$** [$](http://x/ '$')",
        "# $",
    ]

    def words(mark):
        return " ".join(f"w{next(count)}x" for _ in range(chance.randint(1, 90 if mark[0] == "@" else 4)))

    text = re.sub(r"[@$]", words, "\n\n".join(chance.choices(shapes, k=70)))
    write(f"# Tale\n\n{text}", "tale.md")
    printed = Counter(
        re.findall(r"w\d+x", " ".join(book(booklet("tale.md", more=f"size: {size}")).pages.values()))
    )
    heads = set(re.findall(r"w\d+x", " ".join(re.findall(r".*\n\|---", text))))
    assert set(printed) == set(re.findall(r"w\d+x", text))
    assert {word for word, times in printed.items() if times > 1} <= heads


def test_pictures_are_found_from_their_own_file_and_keep_their_shape(write, booklet, photograph):
    photograph("cover.jpg", 1000, 1500)
    photograph("tales/my map.png", 1500, 500)
    photograph("games/mill.jpg", 1600, 800)
    write("# Tale\n\n![The fens](<my map.png>)", "tales/tale.md")
    write("title: Mill\nstory: |\n  ![At dusk](mill.jpg)", "games/mill.yaml")
    screen = book(booklet("tales/tale.md", "games/mill.yaml", more="cover: cover.jpg"))
    shapes = [
        [round(each["width"] / each["height"], 2) for each in page.images] for page in pages(screen.data)
    ]
    assert shapes == [[0.67], [], [3], [2], []]
    assert (screen.page_of("The fens"), screen.page_of("At dusk")) == (3, 4)


def test_the_picking_chart_leads_to_scenarios_and_gives_its_odds(write, booklet):
    write("title: Bob's Mill")
    chart = "chart:\n  dice: 2D6\n  rows:\n    2-6: Bob's Mill\n    7: Go home\n"
    chart += "    8-12: Play [[Bob's Mill]] twice"
    screen = book(booklet("scenario.yaml", more=chart))
    assert "2–6 Bob’s Mill (p. 3) 42% 7 Go home 17% 8–12 Play Bob’s Mill (p. 3) twice 42%" in screen.pages[2]


def test_the_glossary_has_the_terms_in_use_once_each_and_in_order(write, booklet):
    write(
        "rules:\n  Zeal: Zzz.\n  Dread: Worse than [[Awe]].\n  Awe: Aaa.\n  Lore: Lll.\n  Idle: Iii.",
        "pack.yaml",
    )
    write("title: One\nsystem: pack.yaml\nstory: With [[Zeal]] and [[Dread]].", "1.yaml")
    write("title: Two\nsystem: pack.yaml\nstory: With [[Zeal]].", "2.yaml")
    write("# Tale\n\nOf [[Lore]].", "tale.md")
    screen = book(booklet("tale.md", "1.yaml", "2.yaml"))
    page = screen.page_of("Zzz")
    assert "Awe. Aaa. Dread. Worse than Awe. Lore. Lll. Zeal. Zzz. Credits" in screen.pages[page]
    assert [link.number for link in screen.links if link.name in ("Zeal", "Lore")] == [page] * 3


def test_two_packs_may_give_one_term_two_meanings(write, booklet):
    for name, text in (("one", "Run away."), ("two", "Stand still.")):
        write(f"title: Pack {name}\nrules:\n  Fear: {text}", f"packs/{name}.yaml")
        write(f"title: {name}\nsystem: packs/{name}.yaml\nstory: Mind the [[Fear]].", f"{name}.yaml")
    screen = book(booklet("one.yaml", "two.yaml"))
    assert "Pack one Fear. Run away. Pack two Fear. Stand still." in screen.pages[5]
    first, second = (link.landing for link in screen.links if link.name == "Fear")
    assert "Run away" in first
    assert "Run away" not in second


def test_a_booklet_speaks_as_its_scenarios_do(write, booklet):
    write("words:\n  Contents: Inhalt\n  Credits: Dank", "packs/de.yaml")
    write("title: Eins\nlanguage: de\nsystem: packs/de.yaml", "1.yaml")
    write("title: Zwei\nlanguage: de\nsystem: packs/de.yaml", "2.yaml")
    screen = book(booklet("*.yaml", more="authors: Ann\nwords:\n  Credits: Impressum"))
    assert [title for _, title, *_ in screen.bookmarks] == ["Inhalt", "Eins", "Zwei", "Impressum"]
    assert screen.pdf.Root.Lang == "de"


def test_a_scenario_opens_with_its_story_and_what_it_needs():
    screen = bundled()["booklet"]
    opening = screen.pages[screen.page_of("The old chief hung up")]
    assert "Players 2 Table 48″ × 48″ Models" in opening
    assert "Tokens Obstacle (24)" in opening


def test_the_covers_and_credits_say_whose_it_is(write, booklet):
    write("title: Mill\ncredits:\n  Written by: Carol")
    more = "subtitle: Two nights\nauthors: [Ann, Bob]\nversion: 3\ntext: Buy it.\ncredits:\n  Maps: Dan"
    front, *_, credits, back = book(booklet("scenario.yaml", more=more)).pages.values()
    assert front == "Club Night Two nights ANN, BOB"
    assert back == "Club Night Buy it. MILL"
    assert all(
        words in credits for words in ("Maps: Dan", "Version 3", "Written by: Carol", "game-icons.net")
    )


def test_with_nobody_to_credit_the_small_print_stands_below_the_contents(write, booklet):
    write("title: Mill")
    screen = book(booklet("scenario.yaml"))
    assert (len(screen.pages), screen.page_of("Made with Scenario Kit")) == (4, 2)


def test_a_form_feed_in_a_chapter_is_a_space(write, booklet):
    write("# Tale\n\nOne page.\fThe next.", "tale.md")
    assert "One page. The next." in book(booklet("tale.md")).pages[3]


def test_a_notice_alone_stands_under_the_contents(write, booklet):
    write("notice: Not official.", "packs/own.yaml")
    write("title: Mill\nsystem: packs/own.yaml", "mill.yaml")
    pages = book(booklet("mill.yaml")).pages
    assert [page for page, text in pages.items() if "Not official." in text or "Credits" in text] == [2]
