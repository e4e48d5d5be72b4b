"""Contents, references and bookmarks lead where they say."""

import re

import pytest

from tests.compose.booklet.reading import SENTENCE, book, bundled

FILLER = "".join(f"  Filler {letter}: {SENTENCE * 12}\n" for letter in "ABCDEF")


def assert_numbers_are_right(book):
    """Each link to another page prints that page, and no page number is printed but by a link."""
    assert [link for link in book.links if link.target not in (link.number, link.page)] == []
    assert [link for link in book.links if link.number and link.number != link.target] == []
    printed = [(page, int(n)) for page, text in book.pages.items() for n in re.findall(r"\(p\. (\d+)", text)]
    assert sorted(printed) == sorted((link.page, link.number) for link in book.links if "(p." in link.words)


def test_the_contents_give_each_part_its_page():
    screen = bundled()["booklet"]
    titles = ["Before You Play", "Gauntlet Run", "Multiply", "Dragonslayer", "Glossary", "Credits"]
    lines = [link for link in screen.links if link.page == 2 and "(p." not in link.words]
    assert [link.name for link in lines] == titles
    assert all(link.number == link.target and link.name in link.landing for link in lines)


def test_every_inner_page_prints_its_own_number_at_its_outer_edge():
    screen = bundled()["booklet"]
    inner = list(screen.pages)[1:-1]
    corners = [(360, 0, 420, 48), (0, 0, 60, 48)]
    assert [screen.within(page, *corners[page % 2 == 0]) for page in inner] == list(map(str, inner))


def test_the_bundled_references_are_right():
    screen = bundled()["booklet"]
    assert_numbers_are_right(screen)
    named = [link for link in screen.links if link.name.istitle()]
    assert len(named) > 20
    assert [link for link in named if link.name.removesuffix("s") not in link.landing] == []


@pytest.mark.parametrize("size", ["a5", "half-letter", "a4", "letter"])
def test_the_examples_references_are_right(examples, size):
    assert len(examples(size).links) > 60
    assert_numbers_are_right(examples(size))


def test_a_reference_is_right_wherever_it_stands(write, booklet):
    write(
        "rules:\n  Dread: Worse than [[Awe]].\n" + FILLER + "  Zeal: Cures [[Dread]].\n  Awe: Gasp.",
        "pack.yaml",
    )
    mentions = " ".join(f"[[Filler {letter}]]" for letter in "ABCDEF")
    write(f"title: First\nsystem: pack.yaml\nstory: See [[Zeal]] and {mentions}.", "first.yaml")
    write(
        """
        title: Second
        story: In the story, [[Omen|story]].
        board:
          size: 2' x 2'
          text: On the map, [[Omen|map]].
          features:
            Well: {at: centre, size: 2", text: "In the key, [[Omen|key]]."}
        turns:
          limit: 4
          text: On the track, [[Omen|track]].
          events:
            2: In a space, [[Omen|space]].
        charts:
          Luck:
            dice: D6
            rows:
              1-6: In a row, [[Omen|row]].
        creatures:
          Rat:
            behaviour:
              Move:
                - if: Is it near an [[Omen|question]]?
                  do: It flees the [[Omen|action]].
                - do: It waits.
        """.replace("\n        ", "\n")
        + "rules:\n"
        + FILLER
        + "items:\n"
        + FILLER.replace("Filler", "Item")
        + "  Omen: The last thing."
    )
    write(
        f"# Notes\n\n{SENTENCE * 90}\n\n## On the [[Omen|heading]]\n\n| A |\n|---|\n| [[Omen|cell]] |", "a.md"
    )
    screen = book(booklet("a.md", "first.yaml", "scenario.yaml"))
    assert_numbers_are_right(screen)
    omens = {link.name for link in screen.links if link.target == screen.page_of("The last thing")}
    assert omens >= {"story", "map", "key", "track", "space", "row", "question", "action", "heading", "cell"}
    assert [link.number for link in screen.links if link.name == "Dread"] == [screen.page_of("Worse than")]


def test_a_figure_has_the_right_number_after_other_numbers_move_its_target(write, booklet):
    write("title: Mill\nboard:\n  size: 2' x 2'\n  text: See [[Omen]]\nrules:\n" + FILLER + "  Omen: Last.")
    write("See [[Mill]] now. " * 500, "tale.md")
    screen = book(booklet("tale.md", "scenario.yaml"))
    assert [link.number for link in screen.links if link.name == "Omen"] == [screen.page_of("Last.")]


def test_a_reference_on_its_own_page_links_without_a_number(write, booklet):
    write("title: Mill\nstory: Mind the [[Floor]].\nrules:\n  Floor: It is rotten.")
    [link] = [link for link in book(booklet("scenario.yaml")).links if link.page == 3]
    assert (link.words, link.target) == ("Floor", 3)


def test_numbers_stay_right_past_a_hundred_pages(write, booklet):
    for number in range(1, 111):
        write(f"# Tale {number}x\n\nOn to [[Tale {111 - number}x]].", f"tale-{number}.md")
    screen = book(booklet("tale-*.md"))
    assert_numbers_are_right(screen)
    assert len(screen.links) == 2 * 110
    assert all(link.name in link.landing for link in screen.links)


@pytest.fixture
def two_trolls(write):
    for place in ("Bridge", "Cave"):
        rules = f"rules:\n{FILLER}  Troll: It lives in the {place}."
        write(f"title: {place}\nstory: The {place} has a [[Troll]].\n{rules}", f"{place}.yaml")


@pytest.mark.usefixtures("two_trolls")
def test_two_scenarios_use_one_name_and_a_chapter_says_which(write, booklet):
    write("# Trolls\n\nFirst [[Cave: Troll|one]], then [[Bridge: Troll|another]].", "trolls.md")
    screen = book(booklet("trolls.md", "Bridge.yaml", "Cave.yaml"))
    bridge, cave = (screen.page_of(f"lives in the {place}") for place in ("Bridge", "Cave"))
    assert [(link.name, link.page, link.number) for link in screen.links if link.page > 2] == [
        ("one", 3, cave),
        ("another", 3, bridge),
        ("Troll", screen.page_of("The Bridge has"), bridge),
        ("Troll", screen.page_of("The Cave has"), cave),
    ]
    assert_numbers_are_right(screen)


def test_a_scenario_may_stand_twice_or_name_a_thing_as_the_booklet_does(write, booklet):
    write(f"title: Credits\nstory: See [[Part 0]].\nrules:\n{FILLER}  Part 0: The last thing.")
    screen = book(booklet("scenario.yaml", "scenario.yaml"))
    assert_numbers_are_right(screen)
    starts, ends = (
        [n for n, text in screen.pages.items() if words in text] for words in ("See", "last thing")
    )
    assert [link.target for link in screen.links if link.page == 2] == starts
    assert [link.target for link in screen.links if link.page in starts] == ends


def test_bookmarks_lead_to_each_part_and_its_headings():
    marks = bundled()["booklet"].bookmarks
    parts = ["Contents", "Before You Play", "Gauntlet Run", "Multiply", "Dragonslayer", "Glossary", "Credits"]
    assert [title for level, title, *_ in marks if level == 0] == parts
    assert {"The three games", "Set-up", "Rulings"} <= {title for level, title, *_ in marks if level == 1}
    assert [title for _, title, _, landing in marks if title not in landing] == []


def test_the_title_authors_and_language_are_in_the_file(write, booklet):
    write("title: Mühle")
    pdf = book(booklet("scenario.yaml", more="authors: [Zoë, Ann]\nlanguage: de")).pdf
    assert (pdf.docinfo.Title, pdf.docinfo.Author, pdf.Root.Lang) == ("Club Night", "Zoë, Ann", "de")
