from io import BytesIO

import pdfplumber
import pytest

from kit.drawing import Drawing
from kit.press.saddle import impose, pad_to_fours
from kit.render.pdf import to_pdf
from kit.typeset.theme import ResolvedTheme
from kit.units import MM

STYLE = ResolvedTheme.bundled().style("body")


def page(words):
    return Drawing(148 * MM, 210 * MM, STYLE.runs(str(words), 100, 100))


def imposed(count, creep=0.0, flip="short edge"):
    """The last of its pages is the back cover."""
    pages = list(pad_to_fours(map(page, range(1, count)), page(count), lambda _: page("spare")))
    return pdfplumber.open(BytesIO(to_pdf(impose(pages, flip, creep, lambda *_: []))))


def halves(side, upside_down):
    """The words on the left and the right, as they read once the sheet is turned over sideways."""
    assert {char["matrix"][0] < 0 for char in side.chars} == {upside_down}
    found = ["", ""]
    for char in side.chars:
        found[(char["x0"] > side.width / 2) != upside_down] += char["text"]
    return found


@pytest.mark.parametrize("flip", ["short edge", "long edge"])
@pytest.mark.parametrize("count", range(1, 41))
def test_nested_and_folded_the_sheets_read_in_order(count, flip):
    read = []
    with imposed(count, flip=flip) as pdf:
        for outside, inside in reversed([*zip(pdf.pages[::2], pdf.pages[1::2], strict=True)]):
            last, first = halves(outside, upside_down=False)
            second, third = halves(inside, upside_down=flip == "long edge")
            read = [first, second, *read, third, last]
    assert read == [*map(str, range(1, count)), *["spare"] * (-count % 4), str(count)]


def test_eight_pages_impose_as_printers_do_on_a4():
    with imposed(8) as pdf:
        assert [page.extract_text().split() for page in pdf.pages] == [
            ["8", "1"],
            ["2", "7"],
            ["6", "3"],
            ["4", "5"],
        ]
        assert (pdf.pages[0].width / MM, pdf.pages[0].height / MM) == pytest.approx((297, 210), abs=0.1)


def test_creep_moves_inner_sheets_towards_the_fold():
    with imposed(16, 0.5 * MM) as pdf:
        outer, inner = ([word["x0"] for word in pdf.pages[side].extract_words()] for side in (0, 7))
    assert [(a - b) / MM for a, b in zip(inner, outer, strict=True)] == pytest.approx([1.5, -1.5], abs=0.02)
