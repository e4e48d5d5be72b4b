"""The look of a booklet's pages, as far as it can be measured."""

from itertools import product

import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from kit.units import MM
from tests.compose.booklet.reading import SENTENCE, book, bundled
from tests.press.printed import pages

TOP, FOOT = 20 * MM, 19.5 * MM


def body(page):
    """The letters and pictures between the running head and the page's number."""
    return [each for each in page.chars + page.images if TOP - 3 < each["top"] < page.height - FOOT]


def used(screen, number):
    """How far down a page its letters and pictures reach."""
    page = screen.views[number - 1]
    letters, height = page.get_textpage(), page.get_height()
    boxes = [letters.get_rect(each) for each in range(letters.count_rects())]
    boxes += [each.get_bounds() for each in page.get_objects([FPDF_PAGEOBJ_IMAGE], max_depth=1)]
    lowest = min(bottom for _, bottom, _, top in boxes if FOOT < top < height - TOP + 3)
    return (height - lowest - TOP) / (height - TOP - FOOT)


def starts(screen):
    return {page: title for level, title, page, _ in screen.bookmarks if level == 0}


def assert_pages_are_well_filled(screen):
    """A page may end early to keep a map or a creature whole, but few do, and none is nearly empty."""
    inner = {
        number: used(screen, number)
        for number in range(2, len(screen.pages) - 1)
        if number + 1 not in starts(screen)
    }
    assert inner
    assert [number for number, share in inner.items() if share < 0.4] == []
    assert sum(inner.values()) / len(inner) > 0.8


def test_the_bundled_pages_are_well_filled():
    assert_pages_are_well_filled(bundled()["booklet"])


@pytest.mark.parametrize("size", ["a5", "letter"])
def test_the_examples_pages_are_well_filled(examples, size):
    assert_pages_are_well_filled(examples(size))


@pytest.mark.parametrize("size", ["a5", "a4"])
def test_a_storys_picture_leaves_no_page_half_empty(write, booklet, photograph, size):
    photograph("mill.jpg")
    write(
        "title: Mill\nimage: mill.jpg\nstory: |\n  Once.\n\n  ![Dusk](mill.jpg)\n"
        f"rules:\n  Floor: {SENTENCE * 60}"
    )
    assert_pages_are_well_filled(book(booklet("scenario.yaml", more=f"size: {size}")))


def test_a_chapter_that_runs_over_by_a_line_or_two_is_drawn_back(write, booklet):
    for count in range(30, 40):
        write(SENTENCE * count, f"{count}.md")
    screen = book(booklet("*.md"))
    ends = [page for page in pages(screen.data)[1:-1] if page.page_number not in starts(screen)]
    assert 0 < len(ends) < 10
    assert all(used(screen, page.page_number) > 0.08 for page in ends)
    assert min(char["size"] for page in ends for char in body(page)) >= 9.49


def test_a_figure_never_lands_inside_a_list(write, booklet, photograph):
    photograph("mill.jpg")
    items = "".join(f"- item{number}\n" for number in range(30))
    write(f"{SENTENCE * 20}\n\n![Dusk](mill.jpg)\n\n{items}\n{SENTENCE * 25}", "tale.md")
    text = " ".join(book(booklet("tale.md")).pages.values())
    assert not text.index("item0") < text.index("Dusk") < text.index("item29")


@pytest.mark.parametrize("sentences", range(0, 30, 3))
def test_a_flowchart_never_lands_inside_a_section(write, booklet, sentences):
    questions = "".join(f"        - if: Question {number}?\n          do: It bites.\n" for number in range(7))
    awards = "".join(f"  Award {number}: Gain a point.\n" for number in range(14))
    rat = f"  Rat:\n    behaviour:\n      Move:\n{questions}        - do: It waits.\n"
    write(f"title: Mill\nstory: Once. {SENTENCE * sentences}\ncreatures:\n{rat}experience:\n{awards}")
    text = " ".join(book(booklet("scenario.yaml")).pages.values())
    assert not text.index("Experience") < text.index("Question 0") < text.index("Award 13")


def test_a_crowded_map_keeps_its_whole_key(write, booklet):
    features = "".join(
        f'    Hut {number}x: {{at: {x}" from west and {y}" from north, size: 2"}}\n'
        for number, (x, y) in enumerate(product(range(3, 43, 5), range(3, 48, 9)))
    )
    write(f"title: Mill\nboard:\n  size: 4' x 4'\n  features:\n{features}")
    text = " ".join(book(booklet("scenario.yaml")).pages.values())
    assert [number for number in range(40) if f"Hut {number}x. " not in text] == []
    assert "board sheet" not in text


def test_text_is_justified_and_hyphenated_between_mirrored_margins(write, booklet):
    write('# Tale\n\nIt\'s 6" to "safety". ' + SENTENCE * 100, "tale.md")
    screen = book(booklet("tale.md"))
    assert "It’s 6″ to “safety”." in screen.pages[3]
    for page, margins in zip(pages(screen.data)[3:5], [(14, 17), (17, 14)], strict=True):
        _, *lines, _, _ = page.extract_text_lines()
        edges = [(line["x0"] / MM, (page.width - line["x1"]) / MM) for line in lines]
        assert edges == [pytest.approx(margins, abs=0.3)] * len(lines)
        assert any(line["text"].endswith("-") for line in lines)


def test_running_heads_name_the_booklet_on_the_left_and_the_part_on_the_right():
    screen = bundled()["booklet"]
    opens = starts(screen)
    for page in list(screen.pages)[1:-1]:
        part = opens[max(start for start in opens if start <= page)]
        head = "" if page in opens else part if page % 2 else "Gold, Spawn & Fire"
        assert screen.within(page, 0, 210 * MM - TOP + 9, 148 * MM, 210 * MM) == head.upper()
