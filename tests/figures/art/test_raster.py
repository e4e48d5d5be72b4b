from contextlib import suppress
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from pytest import approx

from kit import limits
from kit.drawing import Box
from kit.figures.art.errors import BadPicture
from kit.figures.art.gallery import Gallery
from kit.figures.art.raster import Raster
from tests.figures.art.showing import FILES, as_named, printed, refusal, shown, svg
from tests.press.printed import built, ink, pages


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.jpg", "RGB"), ("a.jpg", "CMYK"), ("a.png", "P"), ("a.png", "RGBA"), ("a.JPEG", "RGB")],
)
def test_colours_survive_every_mode(named, name, mode):
    picture = Image.new("RGB", (300, 300), (204, 51, 0)).convert(mode)
    assert shown(named(name, picture)).getpixel((50, 50)) == approx((204, 51, 0), abs=4)


def test_sixteen_bit_grey_keeps_its_shade(named):
    assert shown(named("a.png", Image.new("I;16", (9, 9), 32896))).getpixel((50, 50)) == (128, 128, 128)


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})])
def test_what_is_clear_shows_the_paper(named, mode, options):
    assert shown(named("a.png", Image.new(mode, (9, 9)), **options)).getpixel((50, 50)) == (255, 255, 255)


def test_a_photograph_stands_as_its_camera_says(named):
    picture, exif = Image.new("RGB", (200, 100), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 100, 100))
    exif[0x0112] = 6
    file = named("a.jpg", picture, exif=exif)
    assert Gallery().size(file) == (100, 200)
    assert shown(file).getpixel((50, 20)) == approx((255, 0, 0), abs=4)


def test_a_huge_photograph_is_reduced(named):
    [page] = pages(printed(named("a.jpg", Image.new("RGB", (6000, 3000), "red"))))
    assert [each["srcsize"] for each in page.images] == [(2000, 1000)]


def test_a_picture_is_embedded_once_under_any_name(named, write):
    picture = Image.effect_noise((400, 400), 60).convert("RGB")
    named("ñ.jpg", picture)
    named("copy.jpg", picture)
    path = write("title: T\ntokens:\n  A: {image: ñ.jpg, count: 90}\n  B: {image: copy.jpg, size: 30x40mm}\n")
    assert built(path, "tokens")["tokens.pdf"].count(b"/Subtype /Image") == 1


def test_low_resolution_is_one_warning_at_its_worst(named):
    gallery, file = Gallery(), named("a.png", Image.new("RGB", (100, 100)))
    gallery.draw(file, Box(0, 0, 36, 36))
    assert not gallery.findings
    for side in (72, 144, 100):
        gallery.draw(file, Box(0, 0, side, side))
    [finding] = gallery.findings
    assert (finding.code, finding.severity, finding.at.line) == ("low-resolution", "warning", 7)
    assert "50 dpi" in finding.message


@pytest.mark.parametrize(
    "content",
    [
        Image.new("RGB", (9, 9), "navy"),
        svg('<circle cx="5" cy="5" r="5"/>'),
        svg('<circle r="9" opacity=".9"/>'),
    ],
)
def test_low_ink_lightens_a_picture(named, content):
    file = named("a.svg" if isinstance(content, str) else "a.png", content)
    assert 0 < ink(printed(file, low_ink=True)) < ink(printed(file)) / 3


def test_a_broken_picture_is_refused(named):
    whole = named("whole.png", Image.effect_noise((99, 99), 60)).path.read_bytes()
    for name, content in [("a.png", whole[:900]), ("a.jpg", b""), ("a.png", "words"), ("a.svg", "<svg")]:
        assert refusal(named(name, content)).code == "bad-image"


def test_too_many_pixels_are_refused(named, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 80)
    assert refusal(named("a.png", Image.new("1", (9, 9)))).code == "limit"


def test_a_profile_is_followed_in_every_mode():
    names = ["a98-rgb.png", "a98-rgba.png", "a98-palette.png"]
    [colour] = {shown(as_named(FILES / name)).getpixel((50, 50)) for name in names}
    assert colour != Image.open(FILES / names[0]).getpixel((200, 200))


@pytest.mark.parametrize("shape", [(6000, 2), (1, 9000), (1, 1)])
def test_a_picture_of_any_shape_is_printed(named, shape):
    [page] = pages(printed(named("a.png", Image.new("RGB", shape, "red"))))
    assert len(page.images) == 1


@pytest.mark.parametrize(("inches", "pixels"), [(8, 4000), (12, 4000), (40, 5000), (2, 2000)])
def test_a_large_print_keeps_300_dpi_and_leaves_a_small_one_as_it_was(named, inches, pixels):
    gallery, file = Gallery(), named("a.jpg", Image.new("RGB", (5000, 100), "red"))
    gallery.draw(file, Box(0, 0, 1000, 1000))
    [image] = gallery.draw(file, Box(0, 0, inches * 72, inches * 72))
    assert Image.open(BytesIO(image.bitmap.data)).width == pixels


def test_a_printer_may_ask_for_more_resolution(named):
    gallery, file = Gallery(), named("a.png", Image.new("RGB", (296, 296)))
    gallery.dpi = 300
    gallery.draw(file, Box(0, 0, 72, 72))
    assert not gallery.findings
    gallery.draw(file, Box(0, 0, 80, 80))
    assert "266 dpi, and the printer asks for 300" in gallery.findings[0].message


def with_camera_record(orientation):
    record, saved = Image.Exif(), BytesIO()
    record[274], record[282], record[306] = orientation, 72.0, "2020:01:01"
    picture = Image.new("RGB", (32, 16), "white")
    picture.paste("black", (0, 0, 16, 8))
    picture.save(saved, "jpeg", exif=record)
    return saved.getvalue()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_as_a_viewer_turns_it(orientation):
    data = with_camera_record(orientation)
    raster, upright = Raster(data, bytes, False), ImageOps.exif_transpose(Image.open(BytesIO(data)))
    assert (raster.width, raster.height) == upright.size
    difference = ImageChops.difference(Image.open(BytesIO(raster.bitmap(1).data)), upright)
    assert max(ImageStat.Stat(difference).mean) < 5


@pytest.mark.filterwarnings("error")
def test_a_damaged_camera_record_is_passed_over_or_reported():
    data = with_camera_record(6)
    start = data.index(b"Exif") + 6
    read = []
    for at in range(start, start + 60):
        for value in (0, 2, 7, 255):
            with suppress(BadPicture):
                raster = Raster(data[:at] + bytes([value]) + data[at + 1 :], bytes, False)
                read.append({raster.width, raster.height})
    assert read.count({16, 32}) > 200
