from io import BytesIO

import pdfplumber
import pytest

from kit.drawing import Drawing
from kit.press.saddle import impose, pad_to_fours
from kit.render.pdf import to_pdf
from kit.typeset.theme import ResolvedTheme
from kit.units import MM, Size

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


@pytest.mark.parametrize("flip", ["short edge", "long edge"])
@pytest.mark.parametrize("count", [4, 8, 12, 16])
def test_a6_pages_go_on_a4_and_read_in_order_once_cut_and_folded(count, flip):
    small = [Drawing(105 * MM, 148 * MM, STYLE.runs(str(number), 100, 100)) for number in range(1, count + 1)]
    a4 = Size(210 * MM, 297 * MM)
    with pdfplumber.open(BytesIO(to_pdf(impose(small, flip, 0, lambda *_: [], a4)))) as pdf:
        assert len(pdf.pages) == 2 * -(-count // 8)
        assert (pdf.pages[0].width, pdf.pages[0].height) == pytest.approx(a4[:2])
        cut = []
        for lower in (False, True):
            for number, side in enumerate(pdf.pages):
                upside_down = number % 2 == 1 and flip == "short edge"
                top = a4.height / 2 * (lower != upside_down)
                half = side.within_bbox((0, top, side.width, min(side.height, top + a4.height / 2)))
                cut += [halves(half, upside_down)] if half.chars else []
    read = []
    for (last, first), (second, third) in reversed([*zip(cut[::2], cut[1::2], strict=True)]):
        read = [first, second, *read, third, last]
    assert read == [*map(str, range(1, count + 1))]
