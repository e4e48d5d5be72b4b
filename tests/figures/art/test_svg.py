from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
import resvg_py
from PIL import Image
from pytest import approx

from kit.assets import ASSETS
from kit.drawing import Box
from kit.figures.art.gallery import Gallery
from tests.figures.art.showing import difference, printed, refusal, shown, svg
from tests.press.printed import pages

WHITE = (255, 255, 255)


def in_resvg(source):
    png = resvg_py.svg_to_bytes(source, width=400, height=400, background="white", dpi=96)
    return Image.open(BytesIO(bytes(png))).convert("RGB").reduce(4)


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
def test_plain_shapes_stay_vectors_and_look_as_in_another_renderer(named, source):
    file = named("a.svg", source)
    assert not pages(printed(file))[0].images
    assert difference(shown(file), in_resvg(source)) < 2.5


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
        (svg('<circle cx="99" r="1" opacity=".5"/>'), "nothing"),
        (svg("<text y='9'>龍</text>"), "text"),
        (svg("<foreignObject><p xmlns='http://www.w3.org/1999/xhtml'>Hello</p></foreignObject>"), "text"),
        (svg('<rect width="5" height="5" style="fill:rgb(from red r g 9)"/>'), "fill: rgb(from"),
        (svg('<rect width="5" height="5" style="clip-path:circle(40%)"/>'), "clip-path"),
        (svg('<rect width="5" height="5" fill="url(other.svg#a)"/>'), "not inside it"),
        (svg('<filter id="f"><feImage href="b.png"/></filter><circle r="5" filter="url(#f)"/>'), "b.png"),
        (svg('<image width="5" height="5" href="data:image/png;base64,AAAA"/>'), "holds a picture"),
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


def random_shape(dice):
    def numbers(count):
        return " ".join(f"{dice.uniform(0, 10):.2f}" for _ in range(count))

    steps = {"L": 2, "H": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "Z": 0}
    path = "".join(verb + numbers(steps[verb]) for verb in dice.choices(list(steps), k=3))
    shape = dice.choice(
        [
            f'path d="M{numbers(2)}{path}"',
            f'path d="M{numbers(2)}A{numbers(3)} {dice.randint(0, 1)}{dice.randint(0, 1)}{numbers(2)}"',
            f'polygon points="{numbers(8)}"',
            f'rect x="1" y="10%" width="7" height="5" ry="{numbers(1)}"',
            f'ellipse cx="5" cy="5" rx="4" ry="{numbers(1)}"',
        ]
    )
    choices = {
        "fill": ["none", "gold"],
        "fill-rule": ["nonzero", "evenodd"],
        "stroke": ["none", "navy", "navy"],
        "stroke-linecap": ["butt", "round", "square"],
        "stroke-linejoin": ["miter", "round"],
        "stroke-dasharray": ["none", "none", "3 1.5"],
        "paint-order": ["normal", "stroke"],
        "transform": ["scale(1)", "rotate(20 5 5)", "skewY(10) scale(1 .6)"],
    }
    return (
        f"<{shape} " + " ".join(f'{name}="{dice.choice(values)}"' for name, values in choices.items()) + "/>"
    )


def test_whatever_the_allow_list_lets_through_is_drawn_rightly(named):
    dice = Random(7)
    for _ in range(24):
        source = svg('<rect width="1" height="1"/>' + random_shape(dice))
        assert difference(shown(named("a.svg", source)), in_resvg(source)) < 2, source


@pytest.mark.parametrize(
    ("colour", "seen"),
    [
        ("rebeccapurple", (102, 51, 153)),
        ("rgb(224 32 32)", (224, 32, 32)),
        ("hwb(120 20% 20%)", (51, 204, 51)),
        ("color(srgb-linear 0.216 0 1)", (128, 0, 255)),
        ("color-mix(in srgb, red 20%, blue)", (51, 0, 204)),
        ("light-dark(teal, white)", (0, 128, 128)),
        ("var(--own)", (255, 165, 0)),
        ("var(--missing, red)", (255, 0, 0)),
        ("no-such-colour", (0, 128, 0)),
    ],
)
def test_colours_are_read_as_css_reads_them(named, colour, seen):
    source = svg(f'<rect width="10" height="10" style="--own:orange;fill:green;fill:{colour}"/>')
    assert shown(named("a.svg", source)).getpixel((50, 50)) == approx(seen, abs=1)


def test_a_picture_with_no_size_is_shown_whole(named):
    source = svg('<rect x="500" y="-40" width="600" height="200" stroke="red" stroke-width="100"/>', "")
    width, height = Gallery().size(named("a.svg", source))
    assert width / height == approx(7 / 3)


def test_no_other_file_is_read_even_from_an_embedded_svg(named):
    secret = named("secret.png", Image.new("RGB", (9, 9), "red")).path
    inner = b64encode(svg(f'<image width="9" height="9" href="{secret}"/>').encode()).decode()
    source = svg(f'<image width="9" height="9" href="data:image/svg+xml;base64,{inner}"/>')
    assert "not inside it" in refusal(named("a.svg", source)).message


def test_text_is_set_in_a_bundled_font_or_the_themes(named):
    own = (ASSETS / "fonts" / "Exo2-Regular.ttf").read_bytes()
    font = named("own.ttf", own.replace("Exo 2".encode("utf-16-be"), "Own 2".encode("utf-16-be"))).path

    def set_in(family):
        return shown(named("a.svg", svg(f'<text y="8" style="font:8px {family}">Ag</text>')), [font])

    assert difference(set_in("'Own 2'"), set_in("Arial, 'exo 2'")) == 0
    assert difference(set_in("'Own 2'"), set_in("serif")) > 5


@pytest.mark.parametrize(
    ("steps", "edge"),
    [
        ('<feMorphology operator="dilate" radius="1"/>', 30),
        (
            '<feFlood flood-color="#ff8080"/><feDisplacementMap in="SourceGraphic" scale="4" '
            'xChannelSelector="R" yChannelSelector="G"/>',
            20,
        ),
    ],
)
def test_a_filter_moves_an_edge_as_far_as_it_says(named, steps, edge):
    region = (
        'filterUnits="userSpaceOnUse" x="0" y="0" width="10" height="10" color-interpolation-filters="sRGB"'
    )
    source = svg(f'<filter id="f" {region}>{steps}</filter><path d="M4 3h4v4H4z" filter="url(#f)"/>')
    picture = shown(named("a.svg", source))
    assert [picture.getpixel((edge + side, 50)) for side in (-2, 2)] == [WHITE, (0, 0, 0)]


def test_a_large_print_of_a_gradient_is_sharp(named):
    file = named("a.svg", svg('<rect width="99" height="1" opacity=".5"/>', 'viewBox="0 0 99 1"'))
    [image] = Gallery().draw(file, Box(0, 0, 72 * 30, 72 * 30))
    assert image.bitmap.width == 9000


def test_masks_that_call_on_masks_are_limited(named):
    shape = '<rect width="9" height="9" mask="url(#m{})"/>'
    masks = "".join(f'<mask id="m{n + 1}">{shape.format(n) * 10}</mask>' for n in range(7))
    assert refusal(named("a.svg", svg(masks + shape.format(7)))).code == "limit"


def test_a_straight_path_has_no_fill_to_show_between_its_dashes(named):
    dashed = svg('<path d="M1 5H9" stroke="black" stroke-dasharray="1 1"/>')
    [page] = pages(printed(named("a.svg", dashed)))
    drawn = page.lines + page.curves + page.rects
    assert drawn
    assert not any(shape["fill"] for shape in drawn)
