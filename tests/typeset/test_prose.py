import re
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.names import fold
from kit.typeset import prose
from kit.typeset.prose import plain


def text_of(markup):
    return " ".join(" ".join(fromstring(f"<x>{markup}</x>").itertext()).split())


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('Move 6" north', "Move 6″ north"),
        ("a 4' x 4' table", "a 4′ x 4′ table"),
        ("4'x6'", "4′x6′"),
        ('Ross "Pancreas Boy" Franks', "Ross “Pancreas Boy” Franks"),
        ('Graeme "WO2" Walker', "Graeme “WO2” Walker"),
        ('"Move 6" at once" he said', "“Move 6″ at once” he said"),
        ('Within 4" or 6"', "Within 4″ or 6″"),
        ("Skalf's axe, the Heroes' gold", "Skalf’s axe, the Heroes’ gold"),
        ('**6"** and *"so"*', "**6″** and *“so”*"),
        ('**6**" away', "**6**″ away"),
    ],
)
def test_quotes_and_inch_marks(typed, printed):
    assert prose.typographic(typed) == printed


@pytest.mark.parametrize(
    "typed",
    [
        "- 1 to hit",
        "+ 1 to hit",
        "2*D6 then 3*D6",
        "2 * D6",
        "1. First",
        "# Three",
        "> 4",
        "a_b_c",
        "<b>x</b> &amp; {{ y }}",
        "[a] (b)",
    ],
)
def test_one_line_prints_as_typed(typed):
    assert text_of(prose.blocks(typed)) == typed


def test_emphasis_and_references():
    assert prose.inline("**Two** *eels*, _wet_, in the [[Flood|water]] & [[Skalf's Axe]]") == (
        '<b>Two</b> <i>eels</i>, <i>wet</i>, in the <ref to="flood">water</ref> &amp; '
        '<ref to="skalf&#x27;s axe">Skalf’s Axe</ref>'
    )


def test_a_star_in_code_stays_as_typed():
    assert text_of(prose.blocks("Roll `2*D6` or 3*D6\n\n```\n4*D6\n```\n")) == "Roll 2*D6 or 3*D6 4*D6"


def test_blocks_lose_nothing():
    typed = (
        "# Head\n\n[site](http://a.example/é)\n\n[x]: kept\n\n    indented\n\n7. seven\n8. eight\n\n"
        "| a | b |\n|---|---|\n| [[A|shown]] | two | surplus |\n\n```info\ncode\n```\n\n> quoted\n"
    )
    markup = prose.blocks(typed)
    for word in [
        "Head",
        "site",
        "http://a.example/é",
        "[x]: kept",
        "indented",
        "shown",
        "surplus",
        "info",
        "code",
        "quoted",
    ]:
        assert word in text_of(markup)
    assert '<list start="7">' in markup


def test_a_list_of_signed_numbers_keeps_its_signs():
    assert '<list marker="–">' in prose.blocks("- 1 to hit\n- 2 to wound\n")
    assert '<list marker="+">' in prose.blocks("+ 1 to hit\n+ 2 to wound\n")


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from(["*", "**", " ", " ", "word", "é", "6", ".", ",", "(", ")", "<", "&", "\n"]),
        max_size=14,
    )
)
def test_the_short_cut_for_plain_emphasis_agrees_with_the_parser(parts):
    typed = "".join(parts)
    quick = prose.blocks(typed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plain, "_EMPHASIS", re.compile("(?!)"))
        assert quick == prose.blocks(typed)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("-1 to saves (-D3, or **-2**)", "\u22121 to saves (\u2212D3, or \u22122 )"),
        ("rows 1-3, one-off, T-34 - 2", "rows 1-3, one-off, T-34 - 2"),
    ],
)
def test_a_hyphen_that_starts_a_number_is_a_minus(typed, printed):
    assert text_of(prose.inline(typed)) == printed


def test_a_minus_leaves_the_name_in_a_reference_alone():
    assert prose.inline("[[Level -1]]") == f'<ref to="{fold("Level -1")}">Level \u22121</ref>'


def test_a_list_of_rolls_keeps_its_numbers():
    assert re.findall(r'marker="(\d)\."', prose.blocks("1. a\n3. b\n   1. x\n   1. y\n6. c\n")) == [*"136"]


def test_more_than_is_no_quotation():
    assert text_of(prose.blocks("Roll.\n> 5 means war.\n\n>= 6 too\n")) == "Roll. > 5 means war. >= 6 too"
