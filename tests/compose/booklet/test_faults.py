"""What is wrong with a booklet is told at its own line, and nothing is written."""

import re

import pytest
from click.testing import CliRunner

from kit.cli import main
from tests.compose.booklet.reading import SENTENCE

GAP = "title: Mill\ncharts:\n  Floor:\n    dice: D6\n    rows:\n      1-2: Falls.\n      4-6: Holds.\n"


@pytest.fixture
def errors(tmp_path):
    """The file, line and code of each error that stops a build."""

    def errors(path):
        result = CliRunner().invoke(
            main, ["build", str(path), "-o", str(tmp_path / "out")], catch_exceptions=False
        )
        assert result.exit_code == 1, result.output
        assert not (tmp_path / "out").exists()
        return {f"{at} {code}" for at, code in re.findall(r"([\w.]+:\d+):\d+  error  (\S+)", result.output)}

    return errors


def test_missing_and_broken_scenarios_are_all_told_with_their_own_findings(write, booklet, errors):
    write("title: Sound", "sound.yaml")
    write(GAP, "gap.yaml")
    write("title: Typo\nruls: {}", "typo.yaml")
    assert errors(booklet("sound.yaml", "gone.yaml", "gap.yaml", "typo.yaml", "none/*.yaml")) == {
        "club.yaml:4 missing-file",
        "club.yaml:5 broken-scenario",
        "gap.yaml:7 gap",
        "club.yaml:6 broken-scenario",
        "typo.yaml:2 schema",
        "club.yaml:7 missing-file",
    }


def test_a_broken_scenario_in_a_pattern_is_told_at_the_pattern(write, booklet, errors):
    write(GAP, "games/gap.yaml")
    assert errors(booklet("games/*.yaml")) == {"club.yaml:3 broken-scenario", "gap.yaml:7 gap"}


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("chart:\n  dice: D6\n  rows:\n    1-2: The Old Mill\n    4-6: Go home", "club.yaml:8 gap"),
        ("chart:\n  dice: D6\n  rows:\n    1-6: The Old Mil", "club.yaml:7 unknown-ref"),
        ("text: See [[Nobody]].", "club.yaml:4 unknown-ref"),
        ("cover: gone.jpg", "club.yaml:4 missing-file"),
        ("cover: scenario.yaml", "club.yaml:4 bad-image"),
        ("size: 60x90mm", "club.yaml:4 schema"),
        ("print:\n  flip: sideways", "club.yaml:5 schema"),
    ],
)
def test_the_booklets_own_keys_are_checked(write, booklet, errors, more, expected):
    write("title: The Old Mill")
    assert errors(booklet("scenario.yaml", more=more)) == {expected}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("See [[Nobody]].", "unknown-ref"),
        ("See the [[Troll]].", "unknown-ref"),
        ("![Gone](gone.png)", "missing-file"),
        ("A 龍 waits.", "missing-glyph"),
    ],
)
def test_a_chapter_is_checked_at_its_own_line(write, booklet, errors, line, code):
    for place in ("Bridge", "Cave"):
        write(f"title: {place}\nrules:\n  Troll: It lives in the {place}.", f"{place}.yaml")
    write(f"# Tale\n\nIt begins.\n\n{line}\n", "tale.md")
    assert errors(booklet("tale.md", "*.yaml")) == {f"tale.md:5 {code}"}


def test_the_chart_must_say_whose_thing_it_means(write, booklet, errors):
    for place in ("Bridge", "Cave"):
        write(f"title: {place}\nrules:\n  Troll: It lives in the {place}.", f"{place}.yaml")
    chart = "chart:\n  dice: D6\n  rows:\n    1-6: Meet the [[Troll]]"
    assert errors(booklet("*.yaml", more=chart)) == {"club.yaml:7 unknown-ref"}


@pytest.mark.parametrize("name", ["club.yaml", "../outside.yaml", "games", "mill.jpg"])
def test_what_is_no_scenario_of_this_folder_is_refused_at_its_line(write, errors, photograph, name):
    write("title: Outside", "outside.yaml")
    write("title: Mill", "club/games/mill.yaml")
    photograph("club/mill.jpg")
    path = write(f"title: Club\nscenarios:\n  - {name}", "club/club.yaml")
    assert any(error.startswith("club.yaml:3 ") for error in errors(path))


@pytest.mark.parametrize("listed", ["", " []"])
def test_an_empty_list_is_an_error(write, errors, listed):
    assert errors(write(f"title: Club\nscenarios:{listed}\n", "club.yaml")) == {"club.yaml:2 schema"}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("\0", "syntax"),
        ("\uffff", "syntax"),
        ("😀", "missing-glyph"),
        ("龍", "missing-glyph"),
        ("&#x9F8D;", "missing-glyph"),
    ],
)
def test_a_character_that_cannot_be_set_is_refused_at_its_line(write, booklet, errors, typed, code):
    write(f"# Tale\n\n<!-- 龍 -->\n\n{SENTENCE * 9}\n\nAnd {typed} too.", "tale.md")
    assert errors(booklet("tale.md")) - {"club.yaml:3 broken-scenario"} == {f"tale.md:7 {code}"}
