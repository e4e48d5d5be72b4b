from pathlib import Path

import pytest

from kit.check.any_file import check_path

PUBLISHED = Path(__file__).parents[1] / "fixtures" / "published"


@pytest.mark.parametrize(
    ("name", "faults"),
    [
        ("gauntlet-run", [("unnumbered", "Obstacles"), ("ambiguous-dice", "2xD6"), ("no-room", "Obstacle")]),
        ("multiply", [("ambiguous-dice", "2xD6"), ("incomplete", "zones"), ("unknown-ref", "Well")]),
        (
            "dragonslayer",
            [
                ("overshoot", "Waking"),
                ("incomplete", "no profile"),
                ("gap", "Hit"),
                ("incomplete", "3 or 4 players"),
            ],
        ),
    ],
)
def test_the_faults_as_published_are_found(name, faults):
    findings = check_path(PUBLISHED / f"{name}.yaml").findings
    assert [finding.code for finding in findings] == [code for code, _ in faults]
    assert all(words in finding.message for finding, (_, words) in zip(findings, faults, strict=True))
