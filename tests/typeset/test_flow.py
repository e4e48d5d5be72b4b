from itertools import groupby, pairwise
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.drawing import Drawing, Run
from kit.typeset.blocks import Figure, drawn, flow
from kit.typeset.fonts import MissingGlyph
from kit.typeset.hyphens import hyphenator
from kit.typeset.look import Look
from kit.typeset.markup import Setter

LOOK = Look.bundled()
BODY = LOOK.style("body")
SENTENCE = "Considerable treasure awaits everyone adventurous enough to investigate underground. "


def frames(markup, width, height, setter=None):
    content = (setter or Setter(LOOK)).inside(fromstring(f"<x>{markup}</x>"), BODY)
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
    setter = Setter(LOOK)
    setter.makers["art"] = lambda *_: Figure(lambda width, _: Drawing(width, 150, []))
    first, second, *_ = frames(
        f'<p>{SENTENCE * 6}</p><art float="yes"/>' + f"<p>{SENTENCE * 2}</p>" * 6, 200, 200, setter
    )
    assert first.height > 180
    tops = [0, *(line[0].y for line in lines(second)), 200]
    assert max(below - above for above, below in pairwise(tops)) > 150


def test_justified_lines_end_flush_and_are_hyphenated():
    setter = Setter(LOOK, hyphenate=hyphenator("en-GB"))
    [frame] = frames(
        f'<p align="justify">{SENTENCE * 4}<b>Bold</b>, <i>then</i> {SENTENCE * 4}</p>', 190, 900, setter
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
        "Alegreya-Regular",
        "DejaVuSans-Symbols",
    ]
    with pytest.raises(MissingGlyph):
        heading.stretches("龍")
