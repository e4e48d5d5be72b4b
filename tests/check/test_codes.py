"""Each code in the manual has an example that gives it."""

import re
from pathlib import Path

import pytest

from kit.check.any_file import check_path
from kit.findings import Code

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "checker.md").read_text(encoding="utf-8")
SECTIONS = re.findall(r"(?ms)^### `([a-z-]+)`\n\n(\w+)\.(.*?)(?=^##)", PAGE)


@pytest.mark.parametrize(("code", "severity", "body"), SECTIONS, ids=[code for code, _, _ in SECTIONS])
def test_an_example_gives_its_code(write, code, severity, body):
    *beside, (language, sample) = re.findall(r"(?ms)^```(\w+)[ a-z]*\n(.*?)^```", body)
    for _, text in beside:
        write(text, text.split()[1])
    findings = check_path(write(sample, f"sample.{language}")).findings
    own = {(each.code, each.severity) for each in findings if each.at.source.path.stem == "sample"}
    assert own == {(code, severity.lower())}


def test_every_code_is_listed():
    assert set(Code) <= set(re.findall(r"(?m)^(?:###|\|) `([a-z-]+)`", PAGE))
