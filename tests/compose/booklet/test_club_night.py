"""Lines that choose their own head count, variant and tables."""

import pytest

from kit.check.any_file import check_path
from tests.compose.booklet.reading import books

MILL = """
    title: Mill
    players: 2-4
    rules:
      Floor: It creaks.
      Trap: {secret: referee, text: It snaps.}
    tokens:
      Sack: {count: 2 per player, label: Flour}
    variants:
      Night:
        rules:
          Floor: It gives way. Mind the [[Owl]].
          Owl: It hoots.
"""


@pytest.fixture
def night(write):
    write(MILL, "mill.yaml")
    write("See the [[Floor]].", "tale.md")
    return lambda *lines: write("title: Night\nscenarios:\n" + "".join(f"  - {line}\n" for line in lines))


def test_one_scenario_stands_twice_each_time_as_its_line_asks(night):
    lines = "{scenario: mill.yaml, players: 4, tables: 3}", "{scenario: mill.yaml, variant: night}"
    made = books(night("tale.md", *lines), "booklet components")
    screen = made["booklet"]
    first, second = screen.page_of("Sack (8)"), screen.page_of("Sack (4)")
    assert "Players 4" in screen.pages[first] and "Variant Night" in screen.pages[second]
    assert "It creaks" in screen.pages[first] and "It creaks" not in screen.pages[second]
    assert f"Floor (p. {first})" in screen.pages[3]
    sheets = "".join(list(made["booklet-components"].pages.values())[1:])
    assert sheets.replace(" ", "").upper().count("FLOUR") == 3 * 8 + 4


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("{scenario: mill.yaml, players: 5}", "unknown-ref"),
        ("{scenario: mill.yaml, variant: Day}", "unknown-ref"),
        ("{scenario: tale.md, tables: 2}", "schema"),
    ],
)
def test_a_line_that_asks_for_what_is_not_there_is_an_error(night, line, code):
    findings = [each for each in check_path(night("mill.yaml", line)).findings if each.severity == "error"]
    assert [(each.code, each.at.line) for each in findings] == [(code, 4)]


def test_a_chapter_cannot_name_a_secret(night, write):
    path = night("tale.md", "mill.yaml")
    write("Mind the [[Trap]].", "tale.md")
    assert [each.code for each in check_path(path).findings if each.severity == "error"] == ["leak"]
