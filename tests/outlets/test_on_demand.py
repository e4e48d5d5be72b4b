"""Books and decks for DriveThru and Lulu."""

from itertools import pairwise
from pathlib import Path

import numpy
import pikepdf
import pytest
from PIL import Image, ImageCms

from kit.assets import ASSETS
from kit.drawing import Bitmap, Box, Drawing, Pen, Run, moved, rectangle
from kit.drawing import Image as Picture
from kit.drawing import Path as Shape
from kit.findings import InputError
from kit.outlets.safety import nearest_text
from kit.render.cmyk import Cmyk
from kit.render.pdf import PdfOptions, to_pdf
from kit.typeset.fonts import load_font
from tests.outlets.reading import Built, needs_ghostscript, separations
from tests.press.printed import pages, pictures, texts

WIDTH, HEIGHT = 419.5, 595.3
PROFILE = (ASSETS / "press.icc").read_bytes()
PEN = Pen(load_font(ASSETS / "fonts" / "Alegreya-Regular.ttf"), 10, "#000000")


@pytest.fixture(scope="module")
def drivethru(folder):
    return Built(folder / "thin.yaml", "drivethru")


@pytest.fixture(scope="module")
def lulu(folder):
    return Built(folder / "thick.yaml", "lulu")


def test_each_outlet_gets_just_its_files_and_a_list_of_them(drivethru, lulu):
    book = ["booklet.pdf", "booklet-cover.pdf"]
    assert list(lulu) == [*book, "what-goes-where.txt"]
    assert list(drivethru) == [
        *book,
        "the-crypt-cards.pdf",
        "the-crypt-deck-omens.pdf",
        "what-goes-where.txt",
    ]
    assert (list(lulu.listed), list(drivethru.listed)) == (book, drivethru.pdf_names)
    assert "a deck of 4 cards" in drivethru.listed["the-crypt-deck-omens.pdf"]


def test_drivethru_files_are_pdf_x(drivethru):
    for name in drivethru.pdf_names:
        pdf = drivethru.pdf(name)
        about, [intent] = pdf.docinfo, pdf.Root.OutputIntents
        assert (pdf.pdf_version, about.GTS_PDFXConformance, about.Trapped) == (
            "1.3",
            "PDF/X-1a:2001",
            "/False",
        )
        assert str(about.Title).startswith("Crypts") and str(about.ModDate).startswith("D:20270314")
        assert (intent.S, intent.DestOutputProfile.read_bytes()) == ("/GTS_PDFX", PROFILE)
        things = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]
        keys = {key for each in things for key in each.keys()}  # noqa: SIM118
        assert not keys & {
            "/SMask",
            "/Group",
            "/ExtGState",
            "/Annots",
            "/StructTreeRoot",
            "/ViewerPreferences",
        }
        assert {str(each.ColorSpace) for each in things if "/ColorSpace" in each} <= {"/DeviceCMYK"}
        drawn = [*pdf.pages, *(each for each in things if each.get("/Subtype") == "/Form")]
        assert not any(pikepdf.parse_content_stream(each, "rg RG g G cs CS") for each in drawn)


@needs_ghostscript
def test_no_dot_has_more_than_240_per_cent_of_ink(drivethru, tmp_path):
    most = [
        page.sum(-1).max() for name in drivethru.pdf_names for page in separations(drivethru[name], tmp_path)
    ]
    assert 200 < max(most) <= 240


@needs_ghostscript
def test_small_text_is_in_black_ink_alone(drivethru, tmp_path):
    only_text = separations(drivethru["booklet.pdf"], tmp_path, "-dFILTERVECTOR", "-dFILTERIMAGE")
    sizes = [
        max((char["size"] for char in page.chars), default=0) for page in pages(drivethru["booklet.pdf"])
    ]
    small = [inks for inks, size in zip(only_text, sizes, strict=True) if 0 < size <= 24]
    assert small and all(inks[..., :3].max() == 0 and inks[..., 3].max() == 100 for inks in small)


def test_a_profile_that_allows_more_ink_is_held_to_the_limit(folder):
    inks = numpy.frombuffer(Cmyk(PROFILE, 180).picture(Image.open(folder / "colours.png")), numpy.uint8)
    assert 178 < inks.reshape(-1, 4).sum(-1).max() / 2.55 <= 180


@needs_ghostscript
def test_what_is_half_clear_shows_half_of_its_ground(tmp_path):
    veil = Image.new("RGBA", (90, 30), "#000000")
    veil.putalpha(
        Image.frombytes("L", (3, 1), bytes([0, 128, 255])).resize(veil.size, Image.Resampling.NEAREST)
    )
    veil.save(tmp_path / "veil.png")
    bitmap = Bitmap((tmp_path / "veil.png").read_bytes(), "png", *veil.size)
    page = Drawing(90, 30, [Shape(rectangle(0, 0, 90, 30), "#cccccc"), Picture(bitmap, Box(0, 0, 90, 30))])
    pdf = to_pdf([page], "Veil", PdfOptions(colours=Cmyk(PROFILE, 240)))
    [inks] = separations(pdf, tmp_path, "-r288")
    clear, half, solid = (inks[10:-10, left + 10 : left + 110].sum(-1).mean() for left in (0, 120, 240))
    assert (clear, half) == pytest.approx((20, (20 + solid) / 2), abs=4) and solid > 200


def test_drivethru_has_no_bleed_in_the_binding_and_a_blank_last_page(drivethru):
    boxes, whole = drivethru.boxes("booklet.pdf"), [0, 0, WIDTH + 9, HEIGHT + 18]
    right, left = (whole, [0, 9, WIDTH, HEIGHT + 9]), (whole, [9, 9, WIDTH + 9, HEIGHT + 9])
    assert boxes == [right, left] * (len(boxes) // 2) and len(boxes) % 4 == 0
    assert not pages(drivethru["booklet.pdf"])[-1].objects


def test_a_deck_is_upright_with_each_back_before_its_front(drivethru):
    name = "the-crypt-deck-omens.pdf"
    assert drivethru.boxes(name) == [([0, 0, 179.6, 270.3], [9, 9, 170.6, 261.3])] * 8
    read = texts(drivethru[name])
    assert len(set(read[::2])) == 1
    assert [("bell tolls" in each, "crow lands" in each) for each in read[1::2]] == [(True, False)] * 3 + [
        (False, True)
    ]


def test_lulu_gets_srgb_with_a_bleed_all_round(lulu):
    boxes = lulu.boxes("booklet.pdf")
    assert boxes == [([0, 0, WIDTH + 18, HEIGHT + 18], [9, 9, WIDTH + 9, HEIGHT + 9])] * 56
    pdf = lulu.pdf("booklet.pdf")
    assert {page.Resources.ColorSpace.DefaultRGB[1].read_bytes()[16:20] for page in pdf.pages} == {b"RGB "}
    assert lulu.warnings == []


def test_a_cover_is_back_then_spine_then_front(lulu):
    spine = (56 / 444 + 0.06) * 72
    [(_, trim)] = lulu.boxes("booklet-cover.pdf")
    assert trim == pytest.approx([9, 9, 9 + 2 * WIDTH + spine, 9 + HEIGHT], abs=0.2)
    [cover] = pages(lulu["booklet-cover.pdf"])
    edges = 0, 9 + WIDTH, 9 + WIDTH + spine, cover.width
    back, middle, front = (
        "".join(char["text"] for char in cover.chars if left < (char["x0"] + char["x1"]) / 2 < right).lower()
        for left, right in pairwise(edges)
    )
    assert (back, middle, front) == ("tales", "talesann other", "talesann other")


@pytest.mark.parametrize(
    ("outlet", "file", "given", "spine", "warning"),
    [
        ("lulu", "thin", {}, 0, "fewer than 32"),
        ("lulu", "thin", {"spine": "0"}, 0, None),
        ("lulu", "thin", {"spine": "0.25in"}, 18, "fewer than 32"),
        ("drivethru", "thick", {}, 13.4, "is an estimate"),
        ("drivethru", "thick", {"spine": "0.25in"}, 18, None),
    ],
)
def test_the_spine_and_what_is_said_of_it(folder, outlet, file, given, spine, warning):
    built = Built(folder / f"{file}.yaml", outlet, ("booklet",), **given)
    [(_, trim)] = built.boxes("booklet-cover.pdf")
    assert trim[2] - trim[0] == pytest.approx(2 * WIDTH + spine, abs=0.2)
    said = [each.message for each in built.warnings if each.code == "outlet"]
    assert [warning in each for each in said] == ([True] if warning else [])


def test_a_spine_takes_the_colour_of_the_covers_own_art(write):
    path = write("title: T\ncover: {front: front.png}\nscenarios: [tale.md]", "book.yaml")
    write("# Tale", "tale.md")
    Image.new("RGB", (40, 60), "#2080c0").save(path.parent / "front.png")
    [cover] = pictures(Built(path, "lulu", spine="20mm")["booklet-cover.pdf"])
    assert cover.getpixel((cover.width // 2, 20)) == pytest.approx((0x20, 0x80, 0xC0), abs=2)


def test_a_picture_under_300_dpi_is_reported(drivethru):
    soft = [each.message.split()[0] for each in drivethru.warnings if each.code == "low-resolution"]
    assert "ghost.png" in soft


def test_text_near_the_trim_is_found_wherever_its_groups_take_it():
    safe = Drawing(200, 200, [Run(40, 100, "Safe", PEN)])
    turned = Drawing(200, 200, [moved([Run(0, 0, "Near the foot", PEN)], 100, 130, 90)])
    assert nearest_text([safe], 36) is None
    distance, page, text = nearest_text([safe, turned], 36)
    assert (page, text) == (2, "Near the foot") and 10 < distance < 20


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"not a profile", "is not a colour profile"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "is not the CMYK profile"),
        (PROFILE[:8] + b"\4" + PROFILE[9:], "version 4"),
    ],
    ids=["damaged", "rgb", "version 4"],
)
def test_a_profile_that_cannot_be_used_is_refused_at_its_line(write, data, said):
    path = write("title: T\nrules: {A: B.}\nprint:\n  colour profile: own.icc")
    Path(path.parent, "own.icc").write_bytes(data)
    with pytest.raises(InputError) as refused:
        Built(path, "drivethru")
    [finding] = refused.value.findings
    assert said in finding.message and finding.at.line == 4


def test_an_own_profile_is_the_output_intent(write):
    own = PROFILE.replace(b"SWOP coated", b"Mine coated")
    path = write("title: T\nrules: {A: B.}\nprint: {colour profile: own.icc}")
    Path(path.parent, "own.icc").write_bytes(own)
    pdf = Built(path, "drivethru").pdf("cards.pdf")
    [intent] = pdf.Root.OutputIntents
    assert intent.DestOutputProfile.read_bytes() == own and str(intent.Info).startswith("Mine coated")


def test_lulu_says_that_it_cannot_print_a_scenario(folder):
    built = Built(folder / "crypt.yaml", "lulu")
    assert not built and [each.code for each in built.warnings] == ["outlet"]


def test_the_same_input_gives_the_same_bytes(folder, drivethru):
    assert Built(folder / "thin.yaml", "drivethru") == drivethru
