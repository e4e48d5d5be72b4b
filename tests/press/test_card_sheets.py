"""Where cards land on paper. Each face is one colour of its own, so that it can be found again."""

from itertools import product
from pathlib import Path as FilePath

import pytest
from pytest import approx

from kit.compose.plans import overrides
from kit.drawing import Box, Drawing, Path, rectangle
from kit.findings import InputError
from kit.model.keys.entry import validate
from kit.model.keys.sizes import named_sizes
from kit.model.printing.settings import Settings
from kit.press.calibration import calibration_pages
from kit.press.cards import card_bleed, card_sheets
from kit.render.pdf import to_pdf
from kit.typeset.theme import ResolvedTheme
from kit.units import MM
from tests.press.printed import behind, box, centre, pages, texts

LOOK = ResolvedTheme.bundled()
FRONT, BACK, HEAD = 0, 1, 2


def settings(**given):
    return validate(Settings, overrides(Settings, given), FilePath())


def sheets(count, caption="Crypt · Version 3", **given):
    chosen = settings(**given)
    (width, height, _), bleed = chosen.cards, card_bleed(chosen, chosen.at)

    def face(number, side):
        ground = Path(rectangle(*Box(0, 0, width, height).inset(-bleed)), "#eeeeee")
        trim = Path(rectangle(0, 0, width, height), f"#{number:02x}{side:02x}ff")
        head = Path(rectangle(width / 2 - 5, 5, 10, 10), f"#{number:02x}{side + HEAD:02x}ff")
        return Drawing(width, height, [ground, trim, head], bleed)

    cards = [(face(number, FRONT), lambda number=number: face(number, BACK)) for number in range(count)]
    return to_pdf(card_sheets(cards, chosen, LOOK, caption))


def faces(page, side):
    shapes = [shape for shape in page.rects + page.curves if shape["fill"]]
    coded = [([round(part * 255) for part in shape["non_stroking_color"]], shape) for shape in shapes]
    return {number: shape for (number, own, blue), shape in coded if (own, blue) == (side, 255)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_share_a_sheet_with_a_scale_bar_and_caption(paper):
    pdf = sheets(9, paper=paper)
    [page] = pages(pdf)
    assert len(faces(page, FRONT)) == 9
    assert "Crypt · Version 3" in texts(pdf)[0]
    assert any(max(each["width"], each["height"]) / MM == approx(50, abs=0.05) for each in page.lines)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "a5"])
def test_every_card_size_is_true_and_inside_the_margin(paper):
    for name, size in named_sizes("card").items():
        page = pages(sheets(40, paper=paper, cards=name))[0]
        assert faces(page, FRONT)
        for card in faces(page, FRONT).values():
            assert (card["width"], card["height"]) == approx(size[:2], abs=0.1 * MM)
            left, top, right, bottom = box(card)
            assert min(left, top, page.width / MM - right, page.height / MM - bottom) > 6.34


def test_the_sheet_takes_the_orientation_that_fits_most():
    assert len(faces(pages(sheets(9, cards="a6"))[0], FRONT)) == 2
    assert len(faces(pages(sheets(30, cards="poker", paper="a3"))[0], FRONT)) == 18


@pytest.mark.parametrize(("edge", "cards"), list(product(["long-edge", "short-edge"], ["poker", "88x63mm"])))
def test_each_back_lies_upright_on_its_front(edge, cards):
    front, back = pages(sheets(4, backs=edge, cards=cards))
    assert front.width < front.height
    for side in (FRONT, HEAD):
        assert len(faces(front, side)) == 4
        for number, shape in faces(front, side).items():
            assert centre(faces(back, side + BACK)[number]) == approx(
                behind(centre(shape), front, edge), abs=0.1
            )


def test_the_flip_edge_is_printed_on_the_sheet():
    assert "short edge" in texts(sheets(1, backs="short-edge"))[0]


@pytest.mark.parametrize("cards", ["poker", "88x63mm"])
def test_an_offset_moves_the_backs_alone(cards):
    plain, shifted = (pages(sheets(4, backs="duplex", cards=cards, offset=by)) for by in ("0, 0", "1.5, -2"))
    assert box(faces(shifted[0], FRONT)[3]) == box(faces(plain[0], FRONT)[3])
    x, y = centre(faces(plain[1], BACK)[3])
    assert centre(faces(shifted[1], BACK)[3]) == approx((x + 1.5, y - 2), abs=0.02)


def test_the_calibration_rulers_read_what_the_offset_lacks():
    """On a true printer, an offset of (2, -3) is wrong by just that, so the readings undo it."""
    front, back = pages(to_pdf(calibration_pages(settings(backs="duplex", offset="2, -3"), LOOK)))
    [cross] = {centre(each) for each in front.lines if each["height"] > 60 * MM}
    across = sorted(each["x0"] / MM for each in back.lines if each["height"] > each["width"])
    down = sorted(each["top"] / MM for each in back.lines if each["height"] < each["width"])
    assert across[10 - 2] == approx(cross[0], abs=0.02)
    assert down[10 + 3] == approx(cross[1], abs=0.02)


@pytest.mark.parametrize("cards", ["poker", "tarot", "mini", "a6"])
def test_a_folded_sheet_brings_each_back_to_its_front(cards):
    page = pages(sheets(4, backs="fold", cards=cards))[0]
    [crease] = [each for each in page.lines if each["dash"] and each["dash"][0]]
    at_x, at_y = centre(crease)
    for side in (FRONT, HEAD):
        for number, shape in faces(page, side).items():
            x, y = centre(shape)
            folded = (2 * at_x - x, y) if crease["height"] > crease["width"] else (x, 2 * at_y - y)
            assert centre(faces(page, side + BACK)[number]) == approx(folded, abs=0.1)


@pytest.mark.parametrize(
    ("paper", "cards", "backs"), list(product(["a4", "letter"], ["poker", "tarot"], ["none", "fold"]))
)
def test_every_cut_has_a_mark_that_lies_off_the_faces(paper, cards, backs):
    page = pages(sheets(9, paper=paper, cards=cards, backs=backs))[0]
    marks = [each for each in page.lines + page.rects if each["stroke"]]
    assert min(each["linewidth"] for each in marks) >= 0.25
    for card in faces(page, FRONT).values():
        left, top, right, bottom = box(card)
        for x0, y0, x1, y1 in (box(each) for each in marks if each["object_type"] == "line"):
            assert x1 <= left + 0.01 or x0 >= right - 0.01 or y1 <= top + 0.01 or y0 >= bottom - 0.01
            assert min(x0, y0, page.width / MM - x1, page.height / MM - y1) >= 6.35
        for side, cut in enumerate(box(card)):
            assert any(cut == approx(at, abs=0.02) for each in marks for at in box(each)[side % 2 :: 2])


def test_a_print_shop_gets_one_face_a_page_with_its_boxes():
    found = pages(sheets(2, backs="duplex", **{"for": "print-shop"}))
    assert [list(faces(page, number % 2)) for number, page in enumerate(found)] == [[0], [0], [1], [1]]
    assert found[0].bleedbox == approx((0, 0, 2.75 * 72, 3.75 * 72))
    assert found[0].trimbox == approx((9, 9, 189, 261))


def test_a_card_larger_than_the_paper_is_refused():
    with pytest.raises(InputError) as refused:
        sheets(1, cards="250x300mm")
    assert refused.value.findings[0].code == "no-room"


def test_a_long_caption_keeps_both_its_ends_and_clears_the_scale_bar():
    words = pages(sheets(1, "Start " + "long " * 80 + "Version 9"))[0].extract_text().split()
    assert words[:3] == ["50", "mm", "Start"]
    assert words[-2:] == ["Version", "9"]
