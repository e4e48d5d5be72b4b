import pytest

from kit.check.any_file import check_path


@pytest.fixture
def verdict(write):
    """The dice of each table that was proved, and the findings."""

    def verdict(text, name="rules.md"):
        checked = check_path(write(text, name))
        findings = [f"{finding.severity} {finding.code}" for finding in checked.findings]
        return [table.odds.dice for table in checked.tables], findings

    return verdict
