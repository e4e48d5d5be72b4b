import math
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely
import svgelements
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import affinity

from kit.assets import bundled
from kit.board.layout import lay_out_board
from kit.check.scenario.board import check_board
from kit.drawing import Group, Run
from kit.figures.board.map import BoardMap
from kit.model.board.features import GROUNDS
from kit.typeset.markup import MarkupCompiler
from kit.typeset.theme import ResolvedTheme
from kit.units import INCH, MM
from tests.board.tables import scenario
from tests.press.printed import built, pages, texts

SETTER = MarkupCompiler(ResolvedTheme.bundled())
NAMES = [
    "Well",
    "Old Mill",
    "Skalf's Axe",
    "The Hanging Tree of Sorrows",
    "Ox",
    "Bridge",
    "Crypt",
    "Gallows Hill",
]
LENGTH = st.integers(1, 12).map('{}"'.format)
WAY = st.sampled_from(["north", "east", "south", "west", "north-east", "south-west"])
ZONES = st.sampled_from(
    [
        "",
        'Side: {edge: each player, depth: 8"}',
        'Side: {corner: each player, within: 10"}',
        "Side: {quarter: each player}",
        'Attacker: {edge: west}\nDefender: {edge: east, depth: 3", length: 10"}',
    ]
)


@st.composite
def boards(draw):
    lines = []
    for number, name in enumerate(NAMES[: draw(st.integers(0, len(NAMES)))]):
        other, a, b = draw(st.sampled_from(["centre", *NAMES[:number]])), draw(LENGTH), draw(LENGTH)
        keys = [
            f"at: {a} {draw(WAY)} of {other}, size: {b}, icon: castle",
            f"at: {a} {draw(WAY)} of {other}, facing: north",
            f"at: {a} from north edge and {b} from east edge, size: {b} x {a}, ground: stone",
            f"around: {other}, within: {a}",
            f"from: {other}, to: each edge, width: 2in, ground: water",
            f"ring: 1{a}, count: 5, numbered: yes",
            f"along: {other}, count: 3",
            f"count: D6, icon: castle, at least: {a} from {other}",
        ]
        lines.append(f"{name}: {{{draw(st.sampled_from(keys))}}}")
    size = draw(st.sampled_from(['48" x 48"', '72" x 48"', "90cm x 150cm"]))
    return scenario("\n".join(lines), draw(ZONES), size, draw(st.integers(2, 4)))


def words(items, matrices=()):
    """Each run of text, with the box that its capitals fill."""
    for item in items:
        if isinstance(item, Group):
            yield from words(item.items, (item.matrix, *matrices) if item.matrix else matrices)
        elif isinstance(item, Run) and item.text.strip():
            pen, text = item.pen, item.text.strip()
            left = item.x + (len(item.text) - len(item.text.lstrip())) * pen.font.widths[" "] * pen.size
            wide = sum(pen.font.widths[word or " "] for word in text.split(" ")) * pen.size
            box = shapely.box(left, item.y - pen.size * 0.7, left + wide, item.y + pen.size * 0.15)
            for a, b, c, d, x, y in matrices:
                box = affinity.affine_transform(box, (a, c, b, d, x, y))
            yield item, box


@settings(max_examples=40)
@given(boards(), st.sampled_from([(250, 420), (340, 360), (520, 700)]))
def test_no_words_overlap_and_nothing_goes_unnamed(made, frame):
    list(check_board(made))
    drawing = BoardMap.of(made, SETTER).fitted(*frame)
    assert drawing.width <= frame[0] + 0.01
    assert drawing.height <= frame[1] + 0.01
    found = list(words(drawing.items))
    for run, box in found:
        assert run.pen.size >= 7
        assert shapely.box(-1, -1, drawing.width + 1, drawing.height + 1).covers(box), run.text
    for (one, box), (two, other) in combinations(found, 2):
        assert box.intersection(other).area < 0.5, (one.text, two.text)
    said = " ".join(run.text.strip() for run, _ in found).replace("’", "'").casefold()
    assert all(piece.entry.name.casefold() in said for piece in lay_out_board(made).features)


def labelled(svg):
    """The box round each labelled group, in the table's own millimetres."""
    assert ElementTree.fromstring(svg).get("width").endswith("mm")
    found = {}
    for each in svgelements.SVG.parse(BytesIO(svg)).elements():
        if isinstance(each, svgelements.Group) and each.values["attributes"].get("role") == "group":
            found.setdefault(each.values["attributes"]["aria-label"], []).append(each.bbox())
    [(left, top, right, _)] = found["Table"]
    scale = 48 * 25.4 / (right - left)
    return {
        name: [[(value - (top if n % 2 else left)) * scale for n, value in enumerate(box)] for box in boxes]
        for name, boxes in found.items()
    }


def test_distances_in_the_svg_match_the_data():
    found = labelled(built(bundled("scenarios") / "dragonslayer.yaml", "board")["board.svg"])
    [dragon], [axe], [hoard] = found["Dragon"], found["Skalf's Axe"], found["Hoard"]
    assert dragon == pytest.approx([22 * 25.4, 22 * 25.4, 26 * 25.4, 26 * 25.4], abs=0.1)
    assert axe[1] - dragon[3] == pytest.approx(4 * 25.4, abs=0.1)
    assert dragon[0] - hoard[0] == pytest.approx(6 * 25.4, abs=0.1)
    assert [bottom - top for _, top, _, bottom in found["Warband"]] == pytest.approx([8 * 25.4] * 2, abs=0.1)
    for left, top, right, bottom in found["8″"]:
        assert max(right - left, bottom - top) == pytest.approx(8 * 25.4, abs=0.1)
    assert {"4″", "6″", "10″", "48″"} <= set(found)


@given(boards())
@settings(max_examples=30)
def test_every_way_to_show_a_distance_has_one_length(made):
    for span in (span for piece in lay_out_board(made).features for span in piece.spans if span.options):
        lengths = [math.dist(*segment) for segment in span.options]
        lengths.append(span.length)
        assert max(lengths) - min(lengths) < 0.6 * MM


@pytest.mark.parametrize("name", ["dragonslayer", "gauntlet-run", "multiply"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_fills_one_page(name, paper):
    [page] = pages(built(bundled("scenarios") / f"{name}.yaml", "board", paper=paper)["board.pdf"])
    assert (
        max(each["bottom"] for each in page.curves + page.chars if each["bottom"] < page.height - INCH) > 600
    )


def test_a_crowded_board_keeps_every_name_and_place():
    ruins = "".join(f'    Ruin{n}x: {{at: {3 + n % 14 * 3}" x {3 + n // 14 * 4}"}}\n' for n in range(120))
    text = " ".join(
        texts(built(f'title: Many\nboard:\n  size: 48" x 48"\n  features:\n{ruins}', "board")["board.pdf"])
    )
    assert all(f"Ruin{n}x" in text for n in range(120))


def test_a_metric_table_is_measured_in_centimetres_and_names_stay_text():
    source = "title: T\nboard:\n  size: 90cm x 60cm\n  zones:\n    <b>&Co: {edge: north, depth: 150mm}\n"
    [text] = texts(built(source, "board")["board.pdf"])
    assert "15 cm deep" in " ".join(text.split())
    assert "<b>&Co" in text


def _printed(features, zones=""):
    source = f'title: T\nboard:\n  size: 48" x 48"\n  zones: {{{zones}}}\n  features: {{{features}}}\n'
    return built(source, "board")["board.pdf"]


def test_each_of_several_allowed_areas_is_named_on_the_map():
    pdf = _printed(
        'Yard: {at: north-west corner, size: 12" x 12"}, Tomb: {place: in Yard},'
        ' Silver: {place: at least 10" from any edge}, Wall: {place: 6-12" from centre}'
    )
    [text] = texts(pdf)
    assert [text.count(name) for name in ("Tomb", "Silver", "Wall", "No ")] == [2, 2, 2, 0]


def test_the_names_of_roads_stand_clear_of_their_crossing():
    [page] = pages(_printed("Pike: {from: west to east}, Lane: {from: north to south}, Inn: centre"))
    inn, *roads = (page.search(name)[0] for name in ("Inn", "Pike", "Lane"))
    assert all(math.dist((inn["x0"], inn["top"]), (road["x0"], road["top"])) > 45 for road in roads)


def test_the_legend_measures_a_corner_from_the_corner():
    zones = 'A: {corner: NW, size: 9"}, B: {corner: SE, size: 12", shape: triangle}'
    [text] = texts(_printed("", zones))
    assert "Within 9″ of north-west corner" in text
    assert "12″ along each edge" in text


@pytest.mark.parametrize("ground", sorted(set(GROUNDS) - {"plain"}))
def test_every_ground_has_a_texture(ground):
    def drawn(name):
        return built(
            f"title: T\nboard: {{size: 2', features: {{A: {{at: centre, size: 9\", ground: {name}}}}}}}\n",
            "board",
        )

    assert len(drawn(ground)["board.svg"]) > len(drawn("plain")["board.svg"]) + 300
