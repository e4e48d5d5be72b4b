from itertools import groupby, pairwise
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.drawing import Drawing, Run
from kit.typeset.blocks import Figure, drawn, flow
from kit.typeset.fonts import MissingGlyph
from kit.typeset.hyphens import hyphenator
from kit.typeset.markup import MarkupCompiler
from kit.typeset.theme import ResolvedTheme

LOOK = ResolvedTheme.bundled()
BODY = LOOK.style("body")
SENTENCE = "Considerable treasure awaits everyone adventurous enough to investigate underground. "


def frames(markup, width, height, compiler=None):
    content = (compiler or MarkupCompiler(LOOK)).inside(fromstring(f"<x>{markup}</x>"), BODY)
    return list(flow(content.lay(width, height), height))


def lines(frame):
    runs = [item for item in drawn(frame) if isinstance(item, Run)]
    return [list(line) for _, line in groupby(runs, lambda run: run.y)]


def texts(frame):
    return ["".join(run.text for run in line) for line in lines(frame)]


def right_edge(run):
    return (
        run.x
        + run.pen.size * sum(map(run.pen.font.widths.__getitem__, run.text.replace(" ", "\0 \0").split("\0")))
        + run.stretch * run.text.count(" ")
    )


@given(st.lists(st.tuples(st.integers(1, 40), st.booleans()), min_size=1, max_size=12), st.integers(70, 200))
def test_no_heading_is_stranded_and_no_line_is_alone(paragraphs, height):
    markup = "".join(
        f"{'<h>Heading</h>' * headed}<p>{f'p{number} ' * words * 3}</p>"
        for number, (words, headed) in enumerate(paragraphs)
    )
    pages = [texts(frame) for frame in frames(markup, 90, height)]
    assert all(page[-1] != "Heading" for page in pages)
    for number in range(len(paragraphs)):
        parts = [count for page in pages if (count := sum(line.split()[0] == f"p{number}" for line in page))]
        assert len(parts) == 1 or min(parts) >= 2


def test_a_table_splits_between_rows_and_repeats_its_header():
    rows = "".join(
        f"<tr><td>row {number} first second third fourth fifth sixth</td></tr>" for number in range(30)
    )
    pages = [
        texts(frame)
        for frame in frames(f'<table><tr head="yes"><td>Header</td></tr>{rows}</table>', 120, 150)
    ]
    assert len(pages) > 3
    assert all(
        page[0] == "Header" and page[1].startswith("row") and page[-1].endswith("sixth") for page in pages
    )


def test_a_table_too_wide_goes_on_in_bands_led_by_its_first_column():
    cells = "".join(f"<td>column{number}</td>" for number in range(12))
    [frame] = frames(f"<table><tr><td>key</td>{cells}</tr></table>", 150, 400)
    assert len(lines(frame)) > 2
    assert all(line[0].text == "key" for line in lines(frame))
    assert [run.text for line in lines(frame) for run in line[1:]] == [
        f"column{number}" for number in range(12)
    ]


def test_a_figure_that_does_not_fit_floats_and_text_fills_the_frame():
    compiler = MarkupCompiler(LOOK)
    compiler.makers["art"] = lambda *_: Figure(lambda width, _: Drawing(width, 150, []))
    first, second, *_ = frames(
        f'<p>{SENTENCE * 6}</p><art float="yes"/>' + f"<p>{SENTENCE * 2}</p>" * 6, 200, 200, compiler
    )
    assert first.height > 180
    tops = [0, *(line[0].y for line in lines(second)), 200]
    assert max(below - above for above, below in pairwise(tops)) > 150


def test_justified_lines_end_flush_and_are_hyphenated():
    compiler = MarkupCompiler(LOOK, hyphenate=hyphenator("en-GB"))
    [frame] = frames(
        f'<p align="justify">{SENTENCE * 4}<b>Bold</b>, <i>then</i> {SENTENCE * 4}</p>', 190, 900, compiler
    )
    assert [right_edge(line[-1]) for line in lines(frame)[:-1]] == pytest.approx(
        [190] * (len(lines(frame)) - 1), abs=0.1
    )
    assert any(line.endswith("-") for line in texts(frame))
    assert (
        "\n".join(texts(frame)).replace("-\n", "").split()
        == f"{SENTENCE * 4}Bold, then {SENTENCE * 4}".split()
    )


def test_a_word_wider_than_the_line_wraps_whole():
    word = "Donaudampfschifffahrtsgesellschaft" * 5
    [frame] = frames(f"<p>a <b>{word}</b>s b</p>", 60, 900)
    assert "".join(texts(frame)).replace(" ", "") == f"a{word}sb"
    assert all(right_edge(line[-1]) < 60.5 for line in lines(frame))


def test_the_last_columns_are_balanced():
    [frame] = frames(f"<columns><p>{SENTENCE * 10}</p></columns>", 400, 700)
    left = sum(line[0].x < 200 for line in lines(frame))
    assert 0 <= left - (len(lines(frame)) - left) <= 1


def test_the_display_font_falls_back_and_a_character_that_none_has_is_refused():
    heading = LOOK.style("heading")
    assert [style.font.path.stem for _, style in heading.stretches("AЖ★")] == [
        "GrenzeGotisch-Regular",
        "Alegreya-Bold",
        "DejaVuSans-Symbols",
    ]
    with pytest.raises(MissingGlyph):
        heading.stretches("龍")


def test_a_greek_word_takes_no_letter_from_a_latin_font():
    assert len(LOOK.style("heading").stretches("Ακρόπολη")) == 1


@pytest.mark.parametrize("width", range(90, 200, 7))
def test_a_number_stays_with_its_unit_and_no_short_word_ends_a_paragraph_alone(width):
    [frame] = frames(f"<p>{'He finds 1D6 gc, and is hit at Strength 3. ' * 5}So be it.</p>", width, 900)
    assert [line for line in texts(frame) if line.startswith(("gc", "3.", "it."))] == []


@pytest.mark.parametrize("height", range(69, 130, 9))
def test_what_clings_never_opens_a_frame(height):
    markup = f'<p>{SENTENCE * 3}</p><p keep="previous">Odds</p><p keep="previous">Odds</p>' * 5
    pages = [texts(frame) for frame in frames(markup, 150, height)]
    assert len(pages) > 2
    assert "Odds" not in [page[0] for page in pages]
    assert sum(page.count("Odds") for page in pages) == 10


def test_a_short_row_stays_whole_in_a_small_frame():
    row = f"<tr><td>first {'word ' * 12}last</td></tr>"
    pages = [texts(frame) for frame in frames(f"<table>{row * 3}</table>", 90, 90)]
    assert [page[-1].split()[-1] for page in pages] == ["last"] * 3


def test_bands_are_of_like_widths():
    [frame] = frames(f"<table keys='0'><tr>{'<td>stat</td>' * 10}</tr></table>", 180, 400)
    assert sorted(map(len, lines(frame))) in ([5, 5], [4, 6])


def test_a_ruled_heading_that_only_just_fits_goes_with_its_text():
    markup = '<p>One</p><group keep="next"><h below="0">Heading</h><rule above="0"/></group><p>Two</p>'
    [whole] = frames(markup, 200, 500)
    for quarters in range(int(whole.height * 3), int(whole.height * 4)):
        assert all(texts(frame)[-1] != "Heading" for frame in frames(markup, 200, quarters / 4))
