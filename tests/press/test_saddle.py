from io import BytesIO

import pdfplumber
import pytest

from kit.drawing import Drawing
from kit.press.saddle import impose
from kit.render.pdf import to_pdf
from kit.typeset.look import Look
from kit.units import MM

STYLE = Look.bundled().style("body")


def imposed(count, creep=0.0):
    pages = [Drawing(148 * MM, 210 * MM, STYLE.runs(str(number), 100, 100)) for number in range(1, count + 1)]
    return pdfplumber.open(BytesIO(to_pdf(impose(pages, "short edge", creep, lambda *_: []))))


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
