import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from kit.assets import bundled
from kit.findings import InputError
from kit.press.sheet import MARGIN, usable
from kit.press.tiles import OVERLAP, tiling
from kit.units import INCH, MM, size
from tests.press.printed import built, pages, texts

PIT = bundled("scenarios") / "gauntlet-run.yaml"
PAPERS = st.sampled_from(["148x210mm", "210x297mm", '8.5x11"', "297x420mm"]).map(size)


@given(st.floats(20, 4000), st.floats(20, 4000), PAPERS)
def test_tiles_cover_the_whole_mat_with_overlap_and_labels(width, height, paper):
    plan = tiling(width, height, paper)
    room = usable(plan.paper)
    boxes = {
        (t.column, t.row): shapely.box(t.box.x, t.box.y, t.box.x + t.box.width, t.box.y + t.box.height)
        for t in plan.tiles
    }
    assert shapely.box(0, 0, width, height).difference(shapely.union_all(list(boxes.values()))).area < 1e-6
    assert [tile.number - 1 for tile in plan.tiles] == list(range(len(plan.tiles)))
    for tile in plan.tiles:
        assert tile.box.width <= room.width
        assert tile.box.height <= room.height
        own = boxes[tile.column, tile.row]
        if tile.column:
            assert own.intersection(boxes[tile.column - 1, tile.row]).area == pytest.approx(
                OVERLAP * tile.box.height
            )
        if tile.row:
            assert own.intersection(boxes[tile.column, tile.row - 1]).area == pytest.approx(
                OVERLAP * tile.box.width
            )


def drawn(page, width, height):
    """The outlines of this size, in millimetres, to a tenth."""
    found = (each for each in page.curves + page.rects if each["stroke"])
    return [
        each
        for each in found
        if (each["width"] / MM, each["height"] / MM) == pytest.approx((width, height), abs=0.1)
    ]


def test_the_pit_is_true_to_size_on_four_sheets_whose_targets_meet():
    pdf = built(PIT, "mats", paper="letter", ink="low")["mat-pit.pdf"]
    sheets, targets = pages(pdf), []
    for name, page, text in zip("1234", sheets, texts(pdf), strict=True):
        assert f"Sheet {name} · Pit mat" in text
        assert "50 mm" in text
        assert "Gauntlet Run" in text
        pit = drawn(page, 304.8, 304.8)[0]
        assert len({(round(each["x0"]), round(each["top"])) for each in drawn(page, 20, 20)}) == 24
        marks = drawn(page, 6 / MM, 6 / MM)
        targets.append(
            {(round(each["x0"] - pit["x0"], 1), round(each["top"] - pit["top"], 1)) for each in marks}
        )
    for one, other in ((0, 1), (0, 2), (1, 3), (2, 3)):
        assert len(targets[one] & targets[other]) == 2


def test_no_ink_lies_in_the_printers_margin():
    kit = built(bundled("scenarios") / "dragonslayer.yaml", "mats templates")
    for page in (page for pdf in kit.values() for page in pages(pdf)):
        picture = page.to_image(resolution=72).original.convert("L").point(lambda grey: 255 * (grey < 250))
        left, top, right, bottom = picture.getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= MARGIN - 1


def test_a_print_shop_gets_one_page_with_bleed():
    [page] = pages(built(PIT, "mats", for_="print-shop")["mat-pit.pdf"])
    assert (page.width, page.height) == pytest.approx((12.25 * INCH, 12.25 * INCH), abs=0.1)


def test_a_whole_table_has_an_assembly_map_and_a_limit():
    source = "title: T\nboard: {size: %s, mat: yes}\n"
    first, *sheets = texts(built(source % "4' x 4'", "mats")["mat-board.pdf"])
    assert len(sheets) == 35
    assert all(text.split(" · Table mat")[0].split()[-1] in first for text in sheets)
    with pytest.raises(InputError) as refused:
        built(source % "30' x 30'", "mats")
    assert refused.value.findings[0].code == "limit"


def test_what_the_players_place_prints_as_a_footprint():
    source = (
        'title: T\nboard:\n  size: 3ft x 3ft\n  features:\n    Hut: {count: D3, size: 4" x 3", mat: yes}\n'
    )
    [page] = pages(built(source, "mats")["mat-hut.pdf"])
    assert drawn(page, 101.6, 76.2)


@pytest.mark.parametrize(
    ("keys", "width", "height"),
    [
        ("flame", 76.2, 203.2),
        ('{shape: flame, size: 4.5" x 1.75"}', 44.45, 114.3),
        ("{shape: cone, length: 15cm, width: 10cm}", 100, 150),
        ('{shape: blast, size: 5"}', 127, 127),
        ("{shape: ruler, length: 25cm, width: 2cm}", 20, 250),
        ('{shape: ruler, length: 24"}', 25.4, 609.6),
        ("{shape: rose, dice: D12, size: 9cm}", 90, 90),
    ],
)
def test_measuring_templates_are_true_to_size(keys, width, height):
    sheets = pages(built(f"title: T\ntemplates:\n  Tool: {keys}\n", "templates")["templates.pdf"])
    assert drawn(sheets[-1], width, height)


def test_a_template_that_cannot_be_drawn_is_refused():
    for keys in ('flame, width: 9"', "round, size: 9ft", "rose, size: 1in"):
        with pytest.raises(InputError):
            built(f"title: T\ntemplates:\n  Tool: {{shape: {keys}}}\n", "templates")
