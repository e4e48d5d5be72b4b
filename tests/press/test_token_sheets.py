import math
import re
from io import BytesIO
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest
import resvg_py
import shapely
from hypothesis import given
from hypothesis import strategies as some
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat
from pytest import approx

from kit.drawing import Box
from kit.figures.token.design import token_outline
from kit.findings import InputError
from kit.press.packing import Batch, pack
from kit.units import MM, Size
from tests.press.printed import behind, box, built, centre, pages, pictures, sized, texts

SVG = "{http://www.w3.org/2000/svg}"


def tokens(*lines, **settings):
    return built("title: Crypt\ntokens:\n" + "".join(f"  {line}\n" for line in lines), "tokens", **settings)


def numbers(page):
    """Where each token's number is. Those in the foot are not white."""
    white = (each for each in page.chars if each["non_stroking_color"] == (1, 1, 1))
    return {each["text"]: centre(each) for each in white if each["text"].isdigit()}


def test_seventy_round_tokens_fit_a4_with_their_bleed():
    [page] = pages(tokens("Eel: 70")["tokens.pdf"])
    art = [centre(each) for each in sized(page, 28, 28)]
    assert len(art) == len(sized(page, 25, 25)) == 70
    assert min(math.dist(*pair) for pair in combinations(art, 2)) > 27.98


def test_square_tokens_share_their_cuts():
    [page] = pages(tokens("Crate: {size: 20x20mm, count: 100}")["tokens.pdf"])
    lefts = sorted({round(box(each)[0], 1) for each in sized(page, 20, 20)})
    assert lefts == approx([lefts[0] + 20 * column for column in range(len(lefts))], abs=0.11)


def test_small_tokens_fill_the_room_beside_a_large_one():
    assert len(pages(tokens("Dragon: {size: 120mm}", "Coin: {size: 20mm, count: 60}")["tokens.pdf"])) == 1


@pytest.mark.parametrize(
    ("keys", "width", "height"),
    [
        ("size: inch punch", 25.4, 25.4),
        ("size: cavalry base", 25, 50),
        ("size: 30mm, shape: hex", 30, 34.64),
        ("size: 40mm, shape: square", 40, 40),
        ("size: 20x30mm, shape: standee", 20, 76),
    ],
)
def test_each_shape_is_true_to_size(keys, width, height):
    [page] = pages(tokens(f"Eel: {{{keys}}}")["tokens.pdf"])
    assert any(each["stroke"] for each in sized(page, width, height) + sized(page, height, width))


_batches = some.builds(
    lambda form, width, height, total, abut: Batch(
        form,
        Size(width, {"round": width, "hex": width * 2 / 3**0.5}.get(form, height)),
        total,
        abut and form == "rectangle",
    ),
    some.sampled_from(["round", "hex", "rectangle"]),
    some.integers(20, 250),
    some.integers(20, 250),
    some.integers(1, 40),
    some.booleans(),
)


@given(some.lists(_batches, min_size=1, max_size=6, unique=True), some.sampled_from([0, 4.25, 9]))
def test_no_token_or_its_bleed_reaches_another_or_leaves_the_sheet(batches, bleed):
    area, sheets = Box(20, 20, 550, 770), {}
    for batch, spots in pack(batches, area, bleed).items():
        assert len(spots) == batch.total
        for sheet, x, y, turned in spots:
            size = Size(batch.size.height, batch.size.width) if turned else batch.size
            if batch.form == "round":
                shape = shapely.Point(x + size.width / 2, y + size.height / 2).buffer(size.width / 2)
            else:
                _, corners = token_outline(batch.form, size)
                shape = shapely.Polygon(
                    [(x + a, y + b) for a, b in zip(corners[::2], corners[1::2], strict=True)]
                )
            assert shapely.box(19.9, 19.9, 570.1, 790.1).contains(shape.buffer(bleed))
            sheets.setdefault(sheet, []).append((batch, shape))
    for (first, one), (second, other) in (pair for each in sheets.values() for pair in combinations(each, 2)):
        apart = 0 if first is second and first.abut else 2 * bleed
        assert one.buffer(-0.1).distance(other) >= apart + 0.05


@pytest.mark.parametrize("edge", ["none", "long-edge", "short-edge"])
def test_each_back_is_behind_the_front_with_its_number(edge):
    front, back = pages(
        tokens("Eel: {count: 9, numbered: yes, icon: eel, back: Stunned}", backs=edge)["tokens.pdf"]
    )
    fronts, backs = numbers(front), numbers(back)
    assert sorted(fronts) == list("123456789")
    for number, point in fronts.items():
        assert backs[number] == approx(behind(point, front, edge), abs=0.1)


def test_an_offset_moves_the_backs_of_tokens():
    front, back = pages(tokens("Eel: {back: Stunned}", offset="1.5mm, -2mm")["tokens.pdf"])
    x, y = behind(centre(sized(front, 28, 28)[0]), front, "long-edge")
    assert centre(sized(back, 28, 28)[0]) == approx((x + 1.5, y - 2), abs=0.02)


def test_folded_tokens_meet_their_backs_and_the_rest_have_their_own_sheet():
    folded, flat = pages(tokens("Eel: {back: Stunned}", "Coin: 60", backs="fold")["tokens.pdf"])
    [crease] = [each for each in folded.lines if each["width"] > 150 * MM]
    (x, y), back = map(centre, sized(folded, 28, 28))
    assert back == approx((x, 2 * centre(crease)[1] - y), abs=0.02)
    assert len(sized(flat, 28, 28)) == 60


def test_hidden_counters_have_identical_backs():
    files = tokens(
        "Loot: {hidden: yes, numbered: yes, faces: {Gem: 2, Trap: {icon: wolf-trap, colour: red}}}",
        "Decoy: {hidden: yes, icon: eel}",
        png="yes",
    )
    backs = [data for name, data in files.items() if name.endswith("-back.png")]
    assert len(backs) == 3
    assert len(set(backs)) == 1
    assert not re.search("Gem|Trap|Decoy|Loot", texts(files["tokens.pdf"])[1])


def test_a_cut_file_has_only_outlines_on_the_centres_of_the_art():
    files = tokens("Eel: 9", cut_file="yes")
    cut = fromstring(files["tokens-1-cut.svg"])
    assert not any(each.get("transform") or each.tag == f"{SVG}use" for each in cut.iter())
    art = [centre(each) for each in sized(pages(files["tokens.pdf"])[0], 28, 28)]
    for path, middle in zip(cut.iter(f"{SVG}path"), art, strict=True):
        assert (path.get("stroke"), path.get("fill")) == ("#ff0000", "none")
        values = [float(each) for each in re.findall(r"[\d.]+", path.get("d"))]
        for along, at in zip((values[::2], values[1::2]), middle, strict=True):
            assert (min(along), max(along)) == approx((at - 12.5, at + 12.5), abs=0.02)


def test_sheets_for_a_cricut_stay_within_its_reach():
    page = pages(tokens("Eel: 100", cut_file="cricut", paper="letter")["tokens.pdf"])[0]
    lefts, tops, rights, bottoms = zip(*map(box, sized(page, 28, 28)), strict=True)
    assert max(rights) - min(lefts) <= 7.44 * 25.4
    assert max(bottoms) - min(tops) <= 9.94 * 25.4


def test_an_svg_sheet_is_true_to_size_with_outlined_text_and_a_reference_square():
    files = tokens('"<Eel> & {0}": {count: 30, numbered: yes, icon: eel}', "Crate: {size: 20x30mm, count: 9}")
    svg = fromstring(files["tokens-1.svg"])
    assert (svg.get("width"), svg.get("height"), svg.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")
    assert not list(svg.iter(f"{SVG}text"))
    assert {"<Eel> & {0}", "30", "10 mm"} <= {each.get("aria-label") for each in svg.iter()}
    assert sized(pages(files["tokens.pdf"])[0], 10, 10)
    [printed] = pictures(files["tokens.pdf"], 150)
    png = resvg_py.svg_to_bytes(files["tokens-1.svg"].decode(), background="white", dpi=150)
    both = (each.convert("L").resize((105, 148)) for each in (printed, Image.open(BytesIO(bytes(png)))))
    assert ImageStat.Stat(ImageChops.difference(*both)).mean[0] < 2


@pytest.mark.parametrize("shape", ["round", "square", "hex", "standee"])
def test_labels_are_found_as_whole_words(shape):
    labels = [
        "Ñandú",
        "Ωμέγα Дракон",
        "The Ancient Crown of Kings",
        "A label so long that it must wrap over lines",
    ]
    lines = [f"{label}: {{icon: crown, shape: {shape}}}" for label in labels]
    text = " ".join(texts(tokens(*lines)["tokens.pdf"])[0].split())
    assert all(label in text for label in labels)


@given(
    some.lists(some.text("WMilgyÉж", min_size=1, max_size=9), min_size=1, max_size=4).map(" ".join),
    some.sampled_from(["round", "hex", "square"]),
    some.integers(10, 45),
    some.sampled_from(["", "icon: eel,", "numbered: yes, count: 10,", "icon: eel, numbered: yes,"]),
)
def test_a_face_stays_clear_of_its_cut_or_is_refused(label, shape, size, keys):
    """On a black token, nothing pale may come near the edge."""
    try:
        files = tokens(
            f'Eel: {{{keys} label: "{label}", shape: {shape}, size: {size}mm, colour: black}}', png="yes"
        )
    except InputError as refused:
        assert refused.findings[0].code == "no-room"
        assert size < 25 or len(label) > 9
        return
    picture = Image.open(BytesIO(list(files.values())[-1])).convert("RGBA")
    solid = ImageOps.expand(picture.getchannel("A"), 1).filter(ImageFilter.BoxBlur(4))
    edge = ImageOps.crop(solid, 1).point(lambda level: 255 * (level < 255))
    on_black = Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture).convert("L")
    assert ImageChops.multiply(on_black, edge).getextrema()[1] < 80


def test_a_label_that_cannot_fit_is_an_error_at_its_line():
    with pytest.raises(InputError) as refused:
        tokens("Eel: 1", "Antidisestablishmentarianism: {size: 10mm}", "Incomprehensibilities: {size: 8mm}")
    assert [(each.code, each.at.line) for each in refused.value.findings] == [("no-room", 4), ("no-room", 5)]


def test_a_token_larger_than_the_paper_is_an_error_at_its_line():
    with pytest.raises(InputError) as refused:
        tokens("Eel: 1", "Kraken: {size: 250mm}")
    assert [(each.code, each.at.line) for each in refused.value.findings] == [("no-room", 4)]


def test_too_many_tokens_are_refused():
    with pytest.raises(InputError) as refused:
        tokens("Eel: 30000", tables="2")
    assert refused.value.findings[0].code == "limit"


def test_a_chart_gives_a_face_for_each_row():
    source = """
        title: Crypt
        charts:
          Trap:
            dice: D6
            rows:
              1-3: "**Fire.** It burns."
              4-6: Deep Pit | He falls.
        tokens:
          Result: {chart: Trap, count: 2 per player}
    """
    text = " ".join(texts(built(source, "tokens")["tokens.pdf"])[0].split())
    assert (text.count("Fire"), text.count("Deep Pit"), text.count("burns")) == (4, 4, 0)


def test_each_table_has_a_marked_set():
    [text] = texts(tokens("Eel: {count: 3, icon: eel}", "Crate: {size: 20x20mm}", tables="3")["tokens.pdf"])
    assert [text.count(mark) for mark in ("T1", "T2", "T3", "Eel")] == [4, 4, 4, 9]


def test_a_print_shop_gets_one_face_a_page_with_text_in_the_safe_zone():
    found = pages(
        tokens("Crate: {size: 1x1in, count: 2, numbered: yes, back: Open}", for_="print-shop")["tokens.pdf"]
    )
    assert [("Open" in page.extract_text()) for page in found] == [False, True, False, True]
    assert found[0].trimbox == approx((9, 9, 81, 81))
    assert all(each["x0"] > 17 and each["x1"] < 73 for page in found for each in page.chars)


def test_pictures_are_300_dpi_and_clear_outside_the_token():
    files = tokens("Eel: {size: 1in, count: 2, numbered: yes}", "Eel 1: 5", png="yes")
    assert sum(name.endswith(".png") for name in files) == 3
    picture = Image.open(BytesIO(files["png/token-eel-2.png"]))
    assert picture.size == (300, 300)
    assert (picture.getpixel((2, 2))[3], picture.getpixel((150, 150))[3]) == (0, 255)


def test_a_face_is_stored_once():
    few, many = (len(tokens(f"Eel: {{icon: eel, count: {count}}}")["tokens.pdf"]) for count in (1, 700))
    assert many - few < 700 * 20


def test_no_tokens_means_no_files():
    assert tokens("Eel: 0") == {}


def test_too_many_sheets_are_refused_at_the_count():
    with pytest.raises(InputError) as refused:
        built("title: T\ntokens:\n  Mat: {size: 180mm, count: 50000}\n", "tokens")
    assert "pages of tokens" in refused.value.findings[0].message


def test_a_sets_label_a_side_and_a_shortened_word_are_printed():
    source = """
        title: T
        sides: [Watch, Thieves]
        charts: {Finds: {dice: D6, rows: {1-6: St. Anne's relic. It heals.}}}
        tokens:
          Find: {chart: Finds}
          Haul: {label: LOOT, faces: [Gold]}
          Lamp: {side: Watch}
    """
    pdf = built(source, "tokens", for_="print-shop")["tokens.pdf"]
    assert [" ".join(text.split()) for text in texts(pdf)] == [
        "St. Anne’s relic",
        "LOOT: Gold",
        "Lamp (Watch)",
    ]


@pytest.mark.parametrize(("paper", "reach"), [("letter", (7.44, 9.94)), ("a4", (7.2, 10.62))])
def test_all_the_ink_of_a_sheet_is_within_a_cricuts_reach(paper, reach):
    source = "title: T\ntokens: {Gold: {size: 20x20mm, count: 120, back: Spent}}"
    for page in pictures(built(source, "tokens", cut_file="cricut", paper=paper)["tokens.pdf"], 100):
        left, top, right, bottom = ImageOps.invert(page.convert("L")).getbbox()
        assert right - left <= reach[0] * 100 + 1
        assert bottom - top <= reach[1] * 100 + 1


def test_a_standees_sides_match_when_folded():
    source = "title: T\ntokens: {Wolf: {icon: wolf-head, shape: standee, labelled: no}}"
    [page] = pictures(built(source, "tokens", for_="print-shop")["tokens.pdf"], 150)

    def difference(other):
        return sum(ImageStat.Stat(ImageChops.difference(page, other)).mean)

    assert difference(ImageOps.flip(page)) < difference(page.rotate(180)) / 3
