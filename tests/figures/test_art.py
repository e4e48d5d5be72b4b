from contextlib import suppress
from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageOps, ImageStat
from pytest import approx

from kit import limits
from kit.drawing import Box, Drawing
from kit.figures.art.errors import BadPicture
from kit.figures.art.gallery import Gallery
from kit.figures.art.raster import Raster
from kit.findings import InputError, Location, Source
from kit.model.keys.values import NamedFile
from kit.read.tree import Text
from kit.render.pdf import to_pdf
from tests.press.printed import built, ink, pages, pictures

BOX = Box(0, 0, 100, 100)


@pytest.fixture
def named(tmp_path):
    def named(name, content, **options):
        path = tmp_path / name
        if isinstance(content, Image.Image):
            content.save(path, **options)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return NamedFile(path, Text.placed(name, Location(Source(tmp_path / "scenario.yaml", ""), 7)))

    return named


def printed(file, low_ink=False):
    return to_pdf([Drawing(100, 100, Gallery(low_ink).draw(file, BOX))])


def shown(file):
    return pictures(printed(file), 72)[0].convert("RGB")


def svg(body, size='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def refusal(file):
    with pytest.raises(InputError) as refused:
        Gallery().size(file)
    [finding] = refused.value.findings
    assert finding.at.line == 7
    return finding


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


@pytest.mark.parametrize("content", [Image.new("RGB", (9, 9), "navy"), svg('<circle cx="5" cy="5" r="5"/>')])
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


@pytest.mark.parametrize(
    "source",
    [
        svg('<path d="M1 1h8v8H1zM3 3h4v4H3z" fill-rule="evenodd" fill="teal"/>'),
        svg('<path d="M1 5a4 2 30 1 1 8 0Q5 12 1 5" transform="skewX(9)" fill="none" stroke="red"/>'),
        svg('<circle cx=".05" cy=".05" r=".043"/>', 'viewBox="0 0 .1 .1" width="99" height="99"'),
        svg('<rect x="20" y="20" width="50" height="30" rx="9"/>', 'width="1in" height="1in"'),
        svg('<rect x="-4" y="-4" width="20" height="5"/>', 'viewBox="-5,-5,10,10" width="9mm" height="9mm"'),
        svg('<rect class="a b" width="6" height="6"/><style>.b{fill:red} rect{fill:blue}</style>'),
        svg('<g color="green"><rect width="6" height="6" style="fill:currentColor"/></g>'),
        svg(
            '<rect width="9" height="9" display="none"/><rect width="8" height="8" opacity="0"/>'
            '<rect width="2" height="2"/>'
        ),
        svg('<defs><path id="p" d="M0 0h3v3z"/></defs><use xlink:href="#p" x="5" y="2" fill="red"/>'),
        svg(
            '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol>'
            '<use href="#s" x="4" width="6" height="6"/><rect y="7" width="3" height="3"/>'
        ),
        svg(
            '<clipPath id="c"><circle cx="3" cy="3" r="3"/></clipPath>'
            '<g clip-path="url(#c)" transform="translate(3 2)"><rect width="5" height="5"/></g>'
        ),
    ],
)
def test_svg_art_looks_as_it_does_in_another_renderer(named, source):
    png = resvg_py.svg_to_bytes(source, width=100, height=100, background="white", dpi=96)
    theirs = Image.open(BytesIO(bytes(png))).convert("RGB")
    assert max(ImageStat.Stat(ImageChops.difference(shown(named("a.svg", source)), theirs)).mean) < 2.5


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (svg("<text font-family='Arial'>Hello</text>"), "text"),
        (svg('<image href="other.png"/>'), "not inside it"),
        (svg('<use href="other.svg#a"/>'), "not inside it"),
        (svg('<g id="a"><use href="#a"/></g>'), "nested"),
        ('<!DOCTYPE svg [<!ENTITY a "&a;">]>' + svg("<title>&a;</title>"), "entities"),
        (svg('<rect width="5" height="5"/>', 'viewBox="0 0 0 0"'), "size"),
        (svg(""), "nothing"),
    ],
)
def test_svg_art_that_cannot_be_drawn_faithfully_is_refused(named, source, said):
    assert said in refusal(named("a.svg", source)).message


def test_reuse_in_an_svg_is_limited(named):
    levels = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(6))
    assert refusal(named("a.svg", svg(f'<rect id="g0" width="1" height="1"/>{levels}'))).code == "limit"


def test_a_long_path_counts_each_time_that_it_is_used(named):
    body = f'<path id="p" d="M0 0{" L1 2 3 4" * 10_000}"/>' + '<use href="#p"/>' * 30
    assert refusal(named("a.svg", svg(body))).code == "limit"


def test_a_style_rule_counts_each_time_that_it_is_used(named):
    sheet = f"<style>rect{{{'fill:red;' * 2_000}}}</style>"
    assert refusal(named("a.svg", svg(sheet + '<rect width="1" height="1"/>' * 2_000))).code == "limit"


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
