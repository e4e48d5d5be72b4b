import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.check.any_file import check_path
from kit.check.tables import table_findings
from kit.findings import Source
from tests.tables.samples import column, pipe


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (column("Roll", "1-8 9-16"), "names no dice"),
        (column("Roll", "10-14 15-19 20+"), "names no dice"),
        ("Roll a D20.\n\n" + column("Score", "2-5 6-8 10-12"), "nearly fit 2D6"),
        ("Roll a D8.\n\n" + column("Roll", "1 2 3 4 5 6"), "may be rolled with D8"),
        (pipe("2D6|Result;Double 1|a;3-12|b"), '"Double 1" cannot be read'),
        (pipe("D6|Result;3 neu lai|a;4-6|b"), '"3 neu lai" cannot be read'),
        (column("d100", "10 25 60 100"), "far apart"),
        (column("d6", "1-2 3-4 1-2 3 1 2-3 6"), "several tables"),
        (column("D66", "51-53 54-56 61-63 64-66"), "only a part"),
        (column("d6 or d8", "1-3 4-5"), "D6 and D8"),
        (pipe("Beast|d6;Ant|5-6;Bat|1-2;Cat|4"), "may be rolled with D6"),
        (column("d100", "1-5 96-100"), "only for the lowest and highest"),
        (column("d20", "1-10 11+ 20"), "meant to overrule"),
        ("## d6 Omens\n\n" + "- A crow\n" * 5, "5 rows have no rolls"),
    ],
)
def test_the_note_says_why(write, text, reason):
    checked = check_path(write(text, "rules.md"))
    [note] = checked.findings
    assert (note.severity, note.code, checked.charts) == ("note", "unproved", 0)
    assert reason in note.message


def test_ranges_that_share_their_ends_are_overlaps(verdict):
    assert verdict(column("d100", "1-25 25-50 50-75 75-100")) == (["D100"], ["error overlap"] * 3)


def test_a_modifier_in_the_text_explains_the_rows(verdict):
    assert verdict("Add +1 for each ally.\n\n" + column("D6", "1-3 4-6 7+")) == (["D6"], [])
    _, findings = verdict("Roll a D6 + the turn.\n\n" + column("D6", "2-4 5-7 8+"))
    assert findings == ["note gap"]


LAYOUTS = [
    lambda rows: column("d20", " ".join(rows)),
    lambda rows: pipe("Result|d20;" + ";".join(f"a|{roll}" for roll in rows)),
    lambda rows: pipe("d20|" + "|".join(rows) + ";Result" + "|a" * len(rows)),
    lambda rows: "## Omens (d20)\n\n" + "".join(f"- **{roll}** a\n" for roll in rows),
    lambda rows: "<table><tr><th>d20<th>Result" + "".join(f"<tr><td>{roll}<td>a" for roll in rows),
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sets(st.integers(2, 20), min_size=4), st.sampled_from(LAYOUTS), st.data())
def test_a_lost_row_never_goes_unsaid(tmp_path_factory, starts, layout, data):
    edges = [1, *sorted(starts), 21]
    totals = [range(edges[index], edges[index + 1]) for index in range(len(edges) - 1)]
    rows = [f"{each[0]}-{each[-1]}" if len(each) > 1 else str(each[0]) for each in totals]
    path = tmp_path_factory.getbasetemp() / "rules.md"
    assert table_findings(Source(path, layout(rows))) == []

    lost = data.draw(st.integers(0, len(rows) - 1))
    [finding] = table_findings(Source(path, layout(rows[:lost] + rows[lost + 1 :])))
    assert finding.code == "unproved" or finding.totals == tuple(totals[lost])
