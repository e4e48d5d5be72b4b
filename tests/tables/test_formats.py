from pathlib import Path

import pytest

from kit.check.any_file import check_path
from kit.check.tables import table_findings
from kit.findings import Source
from tests.tables.samples import column

SIMPLE = """\
: Wetter

 1W6  Wetter
----- --------
 1-2  Regen
 4-6  Sonne
"""
MULTILINE = """\
------------------------
 1W6  Wetter
----- ------------------
 1-2  Regen, der
      3 Tage dauert

 4-6  Sonne
------------------------

Table: Wetter
"""
HEADLESS = """\
: Wetter (1W6)

----- --------
 1-2  Regen
 4-6  Sonne
----- --------
"""
GRID = """\
+-----+--------------+
| 1W6 | Wetter       |
+=====+==============+
| 1-2 | Regen, der   |
|     | 3 Tage währt |
+-----+--------------+
| 4-6 | Sonne        |
+-----+--------------+
"""
NO_DASHES = "| 1W6 | Wetter |\n| 1-2 | Regen |\n| 4-6 | Sonne |\n"
TOO_FEW_DASHES = "| 1W6 | Wetter |\n|---|\n| 1-2 | Regen |\n| 4-6 | Sonne |\n"
FRONT_MATTER = "---\ntags: [a]\n---\n\n| 1W6 | Wetter |\n|-|-|\n| 1-2 | Regen |\n| 4-6 | Sonne |\n"
BOXED = "```ad-note\n| 1W6 | Wetter |\n|-|-|\n| 1-2 | Regen |\n| 4-6 | Sonne |\n```\n"
INDENTED = "!!! note\n\n    | 1W6 | Wetter |\n    |-|-|\n    | 1-2 | Regen |\n    | 4-6 | Sonne |\n"


@pytest.mark.parametrize(
    "text", [SIMPLE, MULTILINE, HEADLESS, GRID, NO_DASHES, TOO_FEW_DASHES, FRONT_MATTER, BOXED, INDENTED]
)
def test_each_kind_of_markdown_table_is_named_and_placed(text):
    [gap] = table_findings(Source(Path("rules.md"), text))
    assert (gap.code, gap.severity, gap.totals) == ("gap", "error", (3,))
    assert gap.message.startswith('"Wetter')
    assert gap.at.quoted[gap.at.column - 1 :].startswith("4-6")


@pytest.mark.parametrize("suffix", ["mdx", "qmd", "Rmd", "mkd", "mdown", "MARKDOWN"])
def test_any_common_markdown_extension_is_read(verdict, suffix):
    assert verdict(column("D6", "1-2 4-6"), f"rules.{suffix}") == (["D6"], ["error gap"])


def test_a_remedy_is_an_edit_that_mends_the_table():
    text = column("D6", "**1–2** **4–6**")
    [gap] = table_findings(Source(Path("rules.md"), text.replace("–", "-")))
    assert gap.edit.result == "|**1-3**|Thing|"


def test_a_table_that_is_fenced_as_code_is_never_an_error(verdict):
    assert verdict(f"```\n{column('D6', '1-2 3-4 5-6')}```") == (["D6"], [])
    assert verdict(f"```\n{column('D6', '1-2 4 5-6')}```") == ([], ["note unproved"])
    assert verdict(f"```markdown\n{column('D6', '1-2 4 5-6')}```") == ([], [])


def test_an_unclosed_quote_is_named_and_swallows_no_row(write):
    checked = check_path(write('D6,Result\n1-2,"Rain\n3-4,Fog\n5-6,"Sun, at last"\n', "a.csv"))
    [finding] = checked.findings
    assert (finding.code, finding.at.line, finding.at.column) == ("syntax", 2, 5)
    assert [len(table.rolls) for table in checked.tables] == [3]


def test_a_quoted_cell_may_run_over_several_lines(verdict):
    assert verdict('D6,Result\n1-2,"Rain\n3,4 days"\n3-6,Sun\n', "a.csv") == (["D6"], [])


def test_another_programs_csv_is_not_judged(verdict):
    assert verdict('Name,Height\nAnn,"5\nBob,6\n', "a.csv") == ([], [])


def test_a_sheet_may_hold_several_tables(verdict):
    text = "Weather,\nD6,Sky\n1-3,a\n4-6,b\n,\nLevel,XP\n1,0\n2,300\n,\nD4,Wind\n1,a\n3-4,b\n"
    assert verdict(text, "a.csv") == (["D6", "D4"], ["error gap"])


def test_a_row_of_totals_hides_no_gap(verdict):
    assert verdict("D6,Gold\n1-2,10\n4-6,20\nTotal,30\n", "a.csv") == (["D6"], ["error gap"])


def test_dates_in_another_language_are_named(write):
    findings = check_path(write("D6;Résultat\n01-févr;a\n03-avr;b\n05-juin;c\n", "a.csv")).findings
    assert [(each.code, "spreadsheet" in each.message) for each in findings] == [("bad-roll", True)] * 3


@pytest.mark.parametrize("lead", ["<h3>Weather (d6)</h3>", "Roll a d6 for the weather:"])
def test_a_list_in_a_cell_is_read_as_it_is_outside_one(verdict, lead):
    page = f"{lead}<ul><li>1-2: Rain</li><li>4: Fog</li><li>5-6: Sun</li></ul>"
    laid_out = f"<table><tr><td>Forest</td><td>{page}</td></tr></table>"
    assert verdict(laid_out, "a.html") == verdict(page, "b.html") == (["D6"], ["error gap"])
