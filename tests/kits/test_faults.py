"""Each scenario is sound with our rulings, and without one `kit check` finds the published fault."""

import re
from pathlib import Path

import pytest

from kit.check import check_file
from kit.resolve.scenario_file import open_scenario

ROOT = Path(__file__).parents[2]
BUNDLED = [ROOT / "scenarios" / f"{name}.yaml" for name in ("gauntlet-run", "multiply", "dragonslayer")]
SCENARIOS = {path.stem: path for path in (*BUNDLED, *sorted(ROOT.glob("examples/*.yaml")))}


@pytest.fixture
def as_published(write):
    """The findings for a scenario in which each pattern is replaced."""

    def findings(name, changes):
        text = SCENARIOS[name].read_text(encoding="utf-8")
        for pattern, published in changes.items():
            text, count = re.subn(pattern, published, text)
            assert count, pattern
        return check_file(open_scenario(write(text)))

    return findings


@pytest.mark.parametrize("name", SCENARIOS)
def test_nothing_is_found_with_our_rulings(name):
    assert check_file(open_scenario(SCENARIOS[name])) == []


FAULTS = {
    "rows with no numbers": (
        "gauntlet-run",
        "unnumbered",
        {r"    dice: D6\n": "", r"      \d:\n": "      -\n"},
    ),
    "running back 2xD6": ("gauntlet-run", "ambiguous-dice", {"runs back 2D6": "runs back 2xD6"}),
    "25 mm tokens on a walkway": ("gauntlet-run", "no-room", {"20mm": "25mm"}),
    "a well that is not there": (
        "multiply",
        "unknown-ref",
        {"  Survives:": "  Survives:\n  Refreshed: +1 to a leader who recovers at the [[Well]]."},
    ),
    "no deployment zones": ("multiply", "incomplete", {r"  zones:\n.*\n": ""}),
    "newborns move 2xD6": ("multiply", "ambiguous-dice", {'Move 2D6" by': 'Move 2xD6" by'}),
    "no profile": ("dragonslayer", "incomplete", {r"    profile: .*\n": ""}),
    "wakes on exactly 12": ("dragonslayer", "overshoot", {r"need: 12\+": "need: 12"}),
    "no answer to a Hit": ("dragonslayer", "gap", {r" +Hit: .*\n": ""}),
    "two zones for four players": (
        "dragonslayer",
        "incomplete",
        {r"Warband: .*": 'North: {edge: north, depth: 8"}\n    South: {edge: south, depth: 8"}'},
    ),
    "the largest vault on a 4' table": ("trap-corridors", "off-board", {'72" x 72"': '48" x 48"'}),
    "no edge for a 5 or 6": ("wolf-hunt", "gap", {r" +5-6: Roll again.\n": ""}),
    "wizards with no profile": ("ogham-stones", "incomplete", {r"    profile: .*\n": ""}),
    "a map that is missing": ("village-raid", "unknown-ref", {r"    Raiders: \{.*\n": ""}),
}


@pytest.mark.parametrize(("name", "code", "changes"), FAULTS.values(), ids=FAULTS)
def test_a_published_fault_is_reported(as_published, name, code, changes):
    assert code in {finding.code for finding in as_published(name, changes)}


def test_searches_run_past_both_ends_of_the_published_rows(as_published):
    findings = as_published("village-raid", {"2 or less: Nothing": "1-2: Nothing", r"6\+: 2D6": "6: 2D6"})
    assert {total for each in findings if each.code == "gap" for total in each.totals} == {0, 7, 8, 9}


@pytest.mark.parametrize(("ours", "needed"), [(48, 48), (72, 68)], ids=["smallest", "largest"])
def test_a_layout_of_corridors_needs_just_so_much_table(as_published, ours, needed):
    def codes(side):
        findings = as_published("trap-corridors", {f'{ours}" x {ours}"': f'{side}" x {side}"'})
        return {finding.code for finding in findings}

    assert (codes(needed), codes(needed - 1)) == (set(), {"off-board"})
