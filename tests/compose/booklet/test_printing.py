"""The booklet at home and at a shop, and the health of its files."""

import re
from collections import Counter

import pytest

from kit.units import MM
from tests.compose.booklet.reading import SENTENCE, books, bundled
from tests.press.printed import ink, pages, sized


def folded(sheets, flip="short-edge"):
    """The text of each page, as a reader meets it once the sheets are nested and folded."""
    width, height = sheets.views[0].get_size()
    first, last = [], []
    for side in sheets.pages:
        halves = [sheets.within(side, x, 0, x + width / 2 - 8, height) for x in (0, width / 2 + 8)]
        inner = side % 2 == 0
        early, late = halves if inner and flip == "short-edge" else halves[::-1]
        first.append(early)
        last.append(late)
    return first + last[::-1]


@pytest.mark.parametrize("flip", ["short-edge", "long-edge"])
@pytest.mark.parametrize("chapters", [1, 2, 3, 4, 5, 36])
def test_folded_it_reads_in_order_with_the_back_cover_last(write, booklet, chapters, flip):
    for number in range(chapters):
        write(f"# Tale\n\nleaf{number}", f"{number}.md")
    made = books(booklet("*.md", more="text: Backmatter"), flip=flip)
    leaves, count = folded(made["booklet-print"], flip), len(made["booklet"].pages)
    assert len(leaves) == count + -count % 4
    assert [re.findall(r"leaf\d+|Backmatter|Notes", text) for text in leaves] == [
        *(re.findall(r"leaf\d+", text) for text in list(made["booklet"].pages.values())[:-1]),
        *[["Notes"]] * (-count % 4),
        ["Backmatter"],
    ]
    spine, inside, *_ = made["booklet-print"].pages.values()
    assert f"flip on the {flip.replace('-', ' ')}" in inside
    assert "flip" not in spine


@pytest.mark.parametrize(
    ("size", "page", "sheet"),
    [
        ("a5", (148, 210), (297, 210)),
        ("half-letter", (139.7, 215.9), (279.4, 215.9)),
        ("a4", (210, 297), (420, 297)),
        ("letter", (215.9, 279.4), (431.8, 279.4)),
    ],
)
def test_two_pages_make_a_sheet_with_no_ink_at_its_edge(write, booklet, size, page, sheet):
    write(SENTENCE * 200, "tale.md")
    made = books(booklet("tale.md", more=f"size: {size}"))
    for name, measure in (("booklet", page), ("booklet-print", sheet)):
        assert {tuple(round(side / MM, 1) for side in view.get_size()) for view in made[name].views} == {
            measure
        }
    for view in made["booklet-print"].views:
        picture = view.render(scale=1).to_pil().convert("L")
        left, top, right, bottom = picture.point(lambda level: level < 255).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 6 * MM


@pytest.mark.parametrize(("more", "settings"), [("size: half-letter", {}), ("", {"paper": "letter"})])
def test_asking_for_letter_once_puts_everything_on_it(write, booklet, more, settings):
    write("title: Mill\nrules:\n  Floor: It is rotten.")
    made = books(booklet("scenario.yaml", more=more), "print components", **settings)
    assert [{view.get_size() for view in book.views} for book in made.values()] == [
        {(792, 612)},
        {(612, 792)},
    ]


def test_creep_moves_each_sheet_further_towards_the_fold(write, booklet):
    write(f"{SENTENCE * 5}\n\n" * 60, "tale.md")

    def lefts(creep):
        sides = pages(books(booklet("tale.md"), "print", creep=creep)["booklet-print"].data)
        return [min(char["x0"] for char in side.chars) / MM for side in sides[1::2]]

    moves = [crept - plain for crept, plain in zip(lefts("0.4mm"), lefts("0"), strict=True)]
    assert len(moves) >= 3
    assert moves == pytest.approx([0.4 * sheet for sheet in range(len(moves))], abs=0.02)


def test_a_shop_gets_single_pages_with_bleed_and_a_cover_of_its_own():
    shop, screen = bundled(for_="print-shop"), bundled()["booklet"]
    assert {"booklet", "booklet-cover", "booklet-components"} < set(shop)
    inside, cover = shop["booklet"], shop["booklet-cover"]
    for page in [*inside.pdf.pages, *cover.pdf.pages]:
        assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, 9 + 148 * MM, 9 + 210 * MM], abs=0.01)
        assert list(map(float, page.BleedBox)) == pytest.approx(
            [0, 0, 18 + 148 * MM, 18 + 210 * MM], abs=0.01
        )
        assert page.MediaBox == page.BleedBox
    for view in [*inside.views[:3], *cover.views]:
        assert view.render(scale=1).to_pil().getpixel((1, 1)) != (255, 255, 255)
    front, *inner, back = screen.pages.values()
    assert list(cover.pages.values()) == [front, back]
    assert list(inside.pages.values())[1 : len(inner) + 1] == inner
    assert len(inside.pages) % 4 == 0


def test_low_ink_keeps_the_words_and_spares_most_of_the_ink():
    low, full = bundled(ink="low"), bundled()
    assert low["booklet"].pages == full["booklet"].pages
    assert ink(low["booklet-print"].data) < ink(full["booklet-print"].data) / 3


def test_the_components_are_true_to_size_and_listed_on_their_first_page():
    components = bundled()["booklet-components"]
    listed = re.findall(r"(\d+)(?:–(\d+))? (Cards|Tokens)\b", components.pages[1])
    ranges = {piece: range(int(first), int(last or first) + 1) for first, last, piece in reversed(listed)}
    sheets = pages(components.data)
    cards = " ".join(components.pages[number] for number in ranges["Cards"])
    assert all(title in cards for title in ("Gauntlet Run", "Multiply", "Dragonslayer"))
    assert all(sized(sheets[number - 1], 63.5, 88.9) for number in ranges["Cards"])
    assert any(sized(sheets[number - 1], 20, 20) for number in ranges["Tokens"])


@pytest.mark.parametrize("settings", [{}, {"for_": "print-shop"}], ids=["home", "shop"])
def test_each_file_is_sound_and_embeds_each_font_once(settings):
    for book in bundled(**settings).values():
        assert book.pdf.check_pdf_syntax() == []
        fonts = book.objects("/Type", "/Font")
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)
        assert set(Counter(str(font.BaseFont).split("+")[1] for font in fonts).values()) == {1}


def test_the_bundled_booklet_is_small_and_all_vector():
    assert sum(len(book.data) for book in bundled().values()) < 2_000_000
    assert [book.objects("/Subtype", "/Image") for book in bundled().values()] == [[], [], []]


@pytest.mark.parametrize("size", ["a5", "a4"])
def test_a_picture_is_embedded_once_however_often_it_is_used(write, booklet, photograph, size):
    photograph("mill.jpg", 2000, 2000)
    photograph("art/copy.jpg", 2000, 2000)
    write("title: Mill\nimage: mill.jpg\nstory: |\n  ![Dusk](art/copy.jpg)")
    write("![Dawn](mill.jpg)", "tale.md")
    made = books(booklet("tale.md", "scenario.yaml", more=f"cover: mill.jpg\nsize: {size}"), "booklet print")
    for book in made.values():
        assert len(book.objects("/Subtype", "/Image")) == 1
        assert sum(len(page.images) for page in pages(book.data)) == 4
