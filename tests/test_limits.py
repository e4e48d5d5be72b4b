import re
from pathlib import Path

from kit import limits


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[1] / "docs/files.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d,]+) \| ([A-Z_]+) \|$", manual, re.MULTILINE)
    stated = {name: int(most.replace(",", "")) for most, name in rows}
    assert stated == {name: most for name, most in vars(limits).items() if name.isupper()}
