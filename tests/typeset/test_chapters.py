"""Markdown's extras, as markup."""

from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.typeset import prose


def tree(markup):
    return fromstring(f"<x>{markup}</x>")


def words(element):
    return " ".join("".join(element.itertext()).split())


def rows(markup):
    return [[words(cell) for cell in row] for row in tree(markup).iter("tr")]


@pytest.mark.parametrize("convert", [prose.blocks, prose.chapter])
@pytest.mark.parametrize(
    "typed",
    [
        "Hits on 4+*; wounds on 5+*.",
        "Hits on 4+**, and wounds on 5+**.",
        "Deals D6 *2 and D3* 4.",
        "Damage *2 and range* 3.",
        "A sword (*) or an axe (*).",
        "Strength*2, or (1+2)*3, or 2**3 and 3**2.",
        "Roll one die for each archer.\n# of hits is halved at night.",
        "# of hits is halved.\nThen roll again.",
        "It wounds on a roll\n> the Toughness of the target.",
        "It wounds on a roll\n> Toughness.",
        "Roll.\n\n>= 6 wins\n\n> D6 loses",
    ],
)
def test_a_games_signs_print(convert, typed):
    assert " ".join(words(block) for block in tree(convert(typed))) == " ".join(typed.split())


@pytest.mark.parametrize(
    ("typed", "markup"),
    [
        ("Take *2 hits* now", "Take <i>2 hits</i> now"),
        ("**4+** or **+1**, and *5+*.", "<b>4+</b> or <b>+1</b>, and <i>5+</i>."),
        ("*Roll 2*D6 now*", "<i>Roll 2*D6 now</i>"),
    ],
)
def test_emphasis_on_a_number_is_still_emphasis(typed, markup):
    assert prose.inline(typed) == markup


def test_the_star_of_a_note_is_no_bullet():
    assert tree(prose.blocks("Sword*, axe.\n\n* Heroes only\n")).find("list").get("marker") == "*"
    assert tree(prose.blocks("Choose:\n\n* Sword\n* Axe\n")).find("list").get("marker") is None


def test_headings_and_quotations_are_still_set():
    typed = "Text.\n# Weather\nMore.\n\n> Once there was\n> a mill.\n"
    assert [block.tag for block in tree(prose.chapter(typed))] == ["p", "h", "p", "panel"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a <!-- not this --> b", "a b"),
        ("a\n\n<!-- not\n\nthis -->\n\nb", "ab"),
        ("<!-- not\n\nthis --> b", "b"),
        ("<!-- never closed\n\nb", "<!-- never closedb"),
        ("&lt;&mdash;&#65;&amp; D&D", "<—A& D&D"),
        ("<div>a</div> <Fear> <b>open", "<div>a</div> <Fear> <b>open"),
        ("[errata][e]\n\n[e]: https://example.org/a", "errata (https://example.org/a)"),
        ("See www.example.org/it's-1.", "See www.example.org/it's-1."),
        ('[a](https://example.org "Title")', "a (https://example.org Title)"),
        ("`[[not a reference]]`", "[[not a reference]]"),
        ("> " * 40 + "Deep", None),
    ],
)
def test_what_a_chapter_prints(typed, printed):
    text = words(tree(prose.chapter(typed)))
    assert text == printed if printed else text.endswith("Deep")


def test_notes_are_numbered_as_they_are_met_and_none_is_lost():
    chapter = tree(prose.chapter("A[^z] b[^a] c[^z]\n\n[^a]: Second.\n[^z]: First.\n[^q]: Unused.\n"))
    assert words(chapter[0]) == "A¹ b² c¹"
    notes = [(item.get("marker"), words(item)) for item in chapter.iter("item")]
    assert notes == [("1.", "First."), ("2.", "Second."), ("3.", "Unused.")]


def test_an_html_table_is_a_table():
    markup = prose.chapter(
        "<table>\n<thead><tr><th>D6<th>Find<th>Cost</thead>\n\n"
        '  <tr><td rowspan="2">1-3</td><td colspan=2><b>D&D</b> &amp; [[Mill|dust]]</td></tr>\n'
        "  <tr><td>Gold</td><td>5</td></tr>\n</table> After."
    )
    assert rows(markup) == [["D6", "Find", "Cost"], ["1-3", "D&D & dust", ""], ["", "Gold", "5"]]
    assert tree(markup).find(".//tr").get("head") and words(tree(markup)[-1]) == "After."


def test_a_table_within_a_table_prints_as_typed():
    typed = "<table><tr><td><table><tr><td>a</td></tr></table></td></tr></table>"
    assert words(tree(prose.chapter(typed))) == typed


@pytest.mark.parametrize(
    ("body", "ruled"),
    [("| a | | |\n| b | | |", True), ("| | | |", True), ("| a | b | |\n| c | | d |", False)],
)
def test_a_table_to_write_in_is_ruled(body, ruled):
    assert ('ruled="yes"' in prose.chapter(f"| A | B | C |\n|---|---|---|\n{body}")) == ruled


def test_only_web_and_mail_addresses_can_be_clicked():
    markup = prose.chapter("[a](https://example.org/é) <ann@example.org> [b](file.pdf) [c](javascript:x)")
    addresses = {link.get("address") for link in tree(markup).iter("link")}
    assert addresses == {"https://example.org/%C3%A9", "mailto:ann@example.org"}


PIECES = [
    *["*", "**", "_", "~~", "`", "```", "<b>", "</b>", "<i>", "</i>", "<br>", "<!--", "-->", "&", "&#1;"],
    *["<table>", "<tr>", "<td>", "</table>", "[", "]", "](a)", "![", "[[", "]]", "|", "[^1]", "[^1]: "],
    *[
        "{.left}",
        "::: tip",
        ":::",
        "\\page",
        "# ",
        "> ",
        "- ",
        "- [x] ",
        "1. ",
        "|-|-|",
        ":skull:",
        "www.a.org",
    ],
    *[" ", "\n", "\n\n", "    ", "word", '"'],
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=16))
def test_any_text_gives_well_formed_markup(pieces):
    typed = "".join(pieces)
    for convert in (prose.inline, prose.blocks, prose.chapter):
        assert tree(convert(typed)).tag == "x"
