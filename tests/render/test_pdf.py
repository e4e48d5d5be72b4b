"""What any PDF file holds: its version, its characters, its links and its colours."""

import datetime
from io import BytesIO

import pikepdf
import pytest
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from kit.assets import ASSETS
from kit.drawing import Box, Drawing, Link, Path, Pen, Run, moved, rectangle
from kit.render.cmyk import Cmyk
from kit.render.operators import OperatorWriter
from kit.render.pdf import PdfOptions, to_pdf
from kit.typeset.fonts import load_font
from tests.press.printed import texts

REGULAR = ASSETS / "fonts" / "Alegreya-Regular.ttf"
PRESS = PdfOptions(colours=Cmyk((ASSETS / "press.icc").read_bytes(), 240))
BLANK = [Drawing(100, 100, [])]


def test_characters_past_the_basic_plane_copy_out(tmp_path):
    font, far = TTFont(REGULAR), "\U0001f0a1\U00010330"
    table = CmapSubtable.newSubtable(12)
    table.platformID, table.platEncID, table.language = 3, 10, 0
    table.cmap = font.getBestCmap() | {ord(far[0]): "A", ord(far[1]): "B"}
    font["cmap"] = newTable("cmap")
    font["cmap"].tableVersion, font["cmap"].tables = 0, [table]
    font.save(tmp_path / "far.ttf")
    # More than 256 characters, so that the far ones fall in a second subset as well as the first.
    many = "".join(
        chr(point) for point in sorted(table.cmap) if 0xC0 <= point < 0x180 and point not in (0x149,)
    )
    for words in (f"Ace {far} é", f"{many} {far}"):
        run = Run(5, 50, words, Pen(load_font(tmp_path / "far.ttf"), 4, "#000000"))
        assert texts(to_pdf([Drawing(600, 100, [run])])) == [words]


def test_the_version_has_the_request_not_to_shrink_the_page():
    pdf = pikepdf.open(BytesIO(to_pdf(BLANK)))
    assert (pdf.pdf_version, pdf.Root.ViewerPreferences.PrintScaling) == ("1.7", "/None")


@pytest.mark.parametrize(
    ("address", "opened"),
    [
        ("https://example.org/a(b)?c=d%20e#f", ["https://example.org/a(b)?c=d%20e#f"]),
        ("https://example.org/é", ["https://example.org/%C3%A9"]),
        ("mailto:club@example.org", ["mailto:club@example.org"]),
        ("file:///notes.txt", []),
        ("javascript:alert(1)", []),
    ],
)
def test_a_link_opens_only_a_web_or_mail_address(address, opened):
    page = Drawing(100, 100, [Link(Box(10, 20, 30, 10), "", address=address)])
    pdf = pikepdf.open(BytesIO(to_pdf([page], "", PdfOptions(linked=True))))
    links = pdf.pages[0].get("/Annots", [])
    assert [(str(link.A.URI), list(link.Rect)) for link in links] == [
        (each, [10, 70, 40, 80]) for each in opened
    ]


def test_one_fragment_is_written_in_either_colour_space():
    items = [
        Path(rectangle(0, 0, 9, 9), "#ff0000", "#808080"),
        Run(0, 9, "a", Pen(load_font(REGULAR), 9, "#501010")),
    ]
    page = Drawing(100, 100, [OperatorWriter().cast(items)])

    def colours(options):
        pdf = pikepdf.open(BytesIO(to_pdf([page], "", options)))
        steps = pikepdf.parse_content_stream(pdf.pages[0], "rg RG k K")
        return [(str(step.operator), [round(float(each), 1) for each in step.operands]) for step in steps]

    assert colours(PdfOptions()) == [("rg", [1, 0, 0]), ("RG", [0.5, 0.5, 0.5]), ("rg", [0.3, 0.1, 0.1])]
    (_, red), grey, text = colours(PRESS)
    assert (red[0], red[3]) == (0, 0) and min(red[1:3]) > 0.8
    assert (grey, text) == (("K", [0, 0, 0, 0.5]), ("k", [0, 0, 0, 1]))


@pytest.mark.parametrize(("scale", "is_black"), [(1, False), (0.8, True)])
def test_text_is_small_by_the_size_at_which_it_prints(scale, is_black):
    run = Run(0, 30, "Title", Pen(load_font(REGULAR), 28, "#801010"))
    for item in (run, OperatorWriter().cast([run])):
        page = Drawing(100, 100, [moved([item], 0, 0, scale=scale)])
        pdf = pikepdf.open(BytesIO(to_pdf([page], "", PRESS)))
        [ink] = pikepdf.parse_content_stream(pdf.pages[0], "k")
        assert (list(ink.operands) == [0, 0, 0, 1]) == is_black


def test_the_date_is_the_one_given():
    pdf = pikepdf.open(BytesIO(to_pdf(BLANK, "T", PdfOptions(date=datetime.date(2027, 3, 14), tagged=True))))
    assert pdf.docinfo.CreationDate == pdf.docinfo.ModDate == "D:20270314000000+00'00'"
    assert pdf.open_metadata()["xmp:CreateDate"] == "2027-03-14T00:00:00Z"


@pytest.mark.parametrize(("language", "code"), [("de", "de"), ("pt_BR", "pt-BR"), ("Français", "und")])
def test_the_language_is_always_a_code(language, code):
    pdf = pikepdf.open(BytesIO(to_pdf(BLANK, "T", PdfOptions(language=language))))
    assert pdf.Root.Lang == code
