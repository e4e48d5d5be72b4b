"""The author's own look, measured on the pages. Lengths are points."""

import pytest

from kit.build import files, outputs, plan
from kit.check.any_file import check_path
from kit.compose.plans import Request
from kit.units import MM
from tests.compose.booklet.reading import ROOT, SENTENCE, Book, book, books
from tests.press.printed import built, pages, sized

A5 = 148 * MM, 210 * MM
TEXT = 117 * MM  # the width of an A5 page's text


def edges(shape):
    return pytest.approx([shape["x0"], shape["top"], shape["x1"], shape["bottom"]], abs=0.6)


def covers(shape, width, height):
    return max(shape["x0"], shape["top"], width - shape["x1"], height - shape["bottom"]) < 0.1


def word(page, text):
    return next(each for each in page.extract_words() if text in each["text"])


@pytest.fixture
def chapter(write, booklet, photograph):
    """The pages of a chapter that has these pictures to use."""
    photograph("wide.jpg", 1500, 500)
    photograph("square.jpg", 900, 900)

    def chapter(text, size="a5"):
        write(f"# Tale\n\n{text}", "tale.md")
        return pages(book(booklet("tale.md", more=f"size: {size}")).data)[2:-1]

    return chapter


def test_covers_fill_their_pages_to_the_bleed_with_nothing_over_them(write, booklet, photograph):
    photograph("art.jpg", 912, 1278)
    write("Once.", "tale.md")
    path = booklet("tale.md", more="cover: {front: art.jpg, back: art.jpg}\nground: art.jpg")
    screen, shop = pages(book(path).data), books(path, "booklet", for_="print-shop")
    for page in [screen[0], screen[-1], *pages(shop["booklet-cover"].data)]:
        assert not page.chars and covers(page.images[0], page.width, page.height)
    assert screen[0].images[0]["x0"] == pytest.approx(-9, abs=0.3)  # its own bleed is trimmed off
    for page in pages(shop["booklet"].data):
        assert covers(page.images[0], page.width, page.height)


def test_a_title_goes_over_the_art_when_asked(write, booklet, photograph):
    photograph("art.jpg")
    write("Once.", "tale.md")
    assert "Club Night" in book(booklet("tale.md", more="cover: {front: art.jpg, title: yes}")).pages[1]


def test_opening_art_takes_the_banners_place_in_a_booklet_and_a_handout(write, booklet, photograph):
    photograph("wide.jpg", 1500, 500)
    path = write("title: Mill\nopening: wide.jpg\nrules:\n  Floor: It creaks.")
    for page in (
        pages(book(booklet("scenario.yaml")).data)[2],
        pages(built(path, "handout")["handout.pdf"])[0],
    ):
        [art] = page.images
        assert edges(art) == [0, 0, page.width, page.width / 3]
        assert word(page, "Mill")["top"] > art["bottom"]


def test_text_runs_beside_a_picture_and_on_below_it(chapter):
    [page] = chapter(f"![](square.jpg){{.left width=30%}}\n\n{SENTENCE * 14}")
    [art] = page.images
    assert art["width"] == pytest.approx(0.3 * TEXT, abs=0.1)
    lines = [line for line in page.extract_text_lines() if art["top"] - 3 < line["top"] < page.height - 60]
    assert all(line["x0"] > art["x1"] for line in lines if line["top"] < art["bottom"])
    assert lines[-1]["x0"] == pytest.approx(art["x0"], abs=0.5)
    assert "".join(line["text"] for line in lines).replace("-", "").count("Considerable") == 14


def test_a_picture_has_the_size_that_was_typed(chapter):
    [page] = chapter("![](square.jpg){width=30mm}\n\n![](wide.jpg){height=1in}")
    assert [each["width"] for each in page.images] == pytest.approx([30 * MM, 216], abs=0.1)


def test_wide_things_cross_both_columns(chapter):
    table = "::: wide\n| Left | Right |\n|---|--:|\n| a | b |\n:::"
    [page] = chapter(
        f"{SENTENCE * 6}\n\n## Over\n\n![](wide.jpg){{.wide}}\n\n{table}\n\n{SENTENCE * 6}", "a4"
    )
    assert page.images[0]["width"] == pytest.approx(179 * MM, abs=0.1)
    assert word(page, "Right")["x1"] - word(page, "Left")["x0"] > 170 * MM
    assert 0 < page.images[0]["top"] - word(page, "Over")["bottom"] < 15


def test_a_whole_page_picture_follows_its_page_and_leaves_no_gap(chapter):
    first, plate, last = chapter(f"Once.\n\n![Dusk](square.jpg){{.page}}\n\n{SENTENCE * 55}")
    assert covers(plate.images[0], *A5) and plate.extract_text() == "Dusk"
    assert len(first.extract_text_lines()) > 30 and last.chars


@pytest.mark.parametrize("size", ["a5", "a4"])
def test_a_page_break_starts_a_page(chapter, size):
    first, second = chapter("Before.\n\n\\page\n\nAfter.", size)
    assert "Before." in first.extract_text() and "After." in second.extract_text()


def test_an_icon_takes_room_in_its_line_and_a_box_holds_its_words(chapter):
    [page] = chapter("Lose :skull: now.\n\n::: aside Careful\nInside.\n:::")
    before, after, inside = word(page, "Lose"), word(page, "now."), word(page, "Inside.")
    assert [each for each in page.curves if before["x1"] < each["x0"] < each["x1"] < after["x0"]]
    [box] = [each for each in page.rects + page.curves if each["fill"] and abs(each["width"] - TEXT) < 0.1]
    assert box["top"] < word(page, "Careful")["top"] < inside["bottom"] < box["bottom"]


def test_pictures_print_in_a_row_and_in_a_cell(write, chapter):
    [page] = chapter("| Find | Looks |\n|---|---|\n| **Gem ![](square.jpg)** | ![](wide.jpg) |")
    assert len(page.images) == 2
    path = write("title: Mill\ncharts:\n  Loot:\n    dice: D6\n    rows:\n      1-6: Take ![](square.jpg)")
    made = built(path, "handout cards")
    assert all(any(page.images for page in pages(made[name])) for name in ("handout.pdf", "cards.pdf"))


@pytest.mark.parametrize(
    ("typed", "code", "column"),
    [
        ("| a | ![](none.png) |", "missing-file", 11),
        ("| a | ![](art.jpg){.lef} |", "schema", 20),
        ("| a | ![](art.jpg){width=wide} |", "schema", 20),
        ("| 3-4 | b |", "gap", 3),
    ],
)
def test_a_chapters_fault_is_reported_at_its_place(write, booklet, photograph, typed, code, column):
    photograph("art.jpg", 8, 8)
    head = (
        "| D6 | Find |\n|---|---|\n| 1 | a |\n"
        if code == "gap"
        else "| Who | Looks |\n|---|---|\n| b | c |\n"
    )
    write(f"# Tale\n\n{head}{typed}\n" + "| 5-6 | c |\n" * (code == "gap"), "tale.md")
    [finding] = check_path(booklet("tale.md")).findings
    assert (finding.code, finding.at.source.path.name, *finding.at[1:3]) == (code, "tale.md", 6, column)


def test_a_missing_picture_in_a_row_is_found_by_the_checker(write):
    path = write("title: Mill\ncharts:\n  Loot:\n    dice: D6\n    rows:\n      1-6: Take ![](none.png)")
    assert [(each.at.line) for each in check_path(path).findings if each.code == "missing-file"] == [6]


def test_a_web_link_can_be_clicked(write, booklet):
    write("See [the errata](https://example.org/e).", "tale.md")
    screen = book(booklet("tale.md"))
    assert {str(link.A.URI) for link in screen.pdf.pages[2].Annots} == {"https://example.org/e"}


def test_a_copyright_page_and_a_place_for_the_barcode(write, booklet, photograph):
    photograph("logo.jpg", 300, 100)
    write("Once.", "tale.md")
    path = booklet("tale.md", more="copyright: 2027 Ann\nisbn: ISBN 978-0-306-40615-7\nlogo: logo.jpg")
    shop = books(path, "booklet", for_="print-shop")
    assert "© 2027 Ann ISBN 978-0-306-40615-7" in shop["booklet"].pages[2]
    assert pages(shop["booklet"].data)[1].images
    back = pages(shop["booklet-cover"].data)[-1]
    [place] = sized(back, 50.8, 30.48)
    inside = back.crop((place["x0"], place["top"], place["x1"], place["bottom"]))
    assert not inside.chars and not inside.images


def test_a_mistyped_isbn_is_an_error(booklet):
    [finding] = check_path(booklet("multiply", more="isbn: 978-0-306-40651-7")).findings
    assert (finding.code, finding.at.line) == ("schema", 4)


def test_the_index_gives_each_things_page_and_those_that_refer_to_it(write, booklet):
    write("# Tale\n\n## Élan\n\nMind the [[Floor]].", "tale.md")
    write("title: The Mill\nrules:\n  Floor: It creaks.")
    screen = book(booklet("tale.md", "scenario.yaml", more="index: yes"))
    assert screen.pages[5].split("Index ")[1].startswith("E Élan, 3 F Floor, 3, 4 M The Mill, 4 T Tale, 3")
    assert "Index 5" in screen.pages[2]


def test_empty_elements_draw_nothing(write, booklet, tmp_path):
    write("Once.", "tale.md")
    section = '<section><banner icon="skull"/><panel fill="panel"/></section>'
    write(f"<booklet><front/><section/>{section}<back/></booklet>", "own/booklet.xml")
    kit = plan(booklet("tale.md"), Request(only=("booklet",), templates=tmp_path / "own"))
    [(_, data)] = [file for output in outputs(kit) for file in files(kit, output)]
    front, inner, back = pages(data)
    assert not front.objects and not back.objects
    assert len(inner.rects + inner.curves) == 1  # the paper's colour


def test_the_example_has_its_own_covers_and_font():
    example = Book(built(ROOT / "examples/salt-and-lantern/booklet.yaml", "booklet")["booklet.pdf"])
    assert example.pages[1] == "" and "THE LANDING" in example.pages[example.page_of("The lugger")]
    assert any("LeagueSpartan" in str(font.BaseFont) for font in example.objects("/Type", "/Font"))


def test_a_comment_is_not_checked_and_does_not_hide_the_title(write, booklet):
    write("<!-- draft -->\n# Tale\n\nOnce <!-- see [[Nothing]] --> [[Nobody]].", "one.md")
    [finding] = check_path(booklet("one.md")).findings
    assert finding.at[1:3] == (4, 31)
    write("<!-- draft -->\n# Tale\n\nOnce.", "one.md")
    assert book(booklet("one.md")).pages[3] == "Tale Once. 3"


@pytest.mark.parametrize(
    "text",
    [
        "![](square.jpg){width=100% height=100%}\n\n::: tip\n- One\n- Two\n:::\n\nEnd.",
        "![](wide.jpg){.wide}\n\n\\column\n\n![](wide.jpg){.wide}\n\nEnd.",
    ],
)
def test_what_leaves_no_room_below_it_goes_on_overleaf(chapter, text):
    assert "End." in chapter(text, "a4")[-1].extract_text()
