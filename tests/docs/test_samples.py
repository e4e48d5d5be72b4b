"""Every YAML sample in the manual does what the manual says."""

import re
from pathlib import Path

import pytest

from kit.build import files, outputs, plan
from kit.compose.plans import Request
from kit.findings import InputError

ROOT = Path(__file__).parents[2]
# The samples of checker.md are there for their findings, and have a test of their own.
PAGES = [ROOT / "README.md", *(page for page in sorted(ROOT.glob("docs/*.md")) if page.name != "checker.md")]
FENCE = re.compile(r"^```yaml( bad)?\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")


def samples():
    """Each whole scenario or booklet, with the named files that stand before it on its page."""
    for page in PAGES:
        text, beside = page.read_text(encoding="utf-8"), {}
        for fence in FENCE.finditer(text):
            bad, sample = fence.groups()
            if named := FILE_NAME.match(sample):
                beside[named[1]] = sample
            else:
                line = text.count("\n", 0, fence.start()) + 1
                yield pytest.param(sample, dict(beside), bool(bad), id=f"{page.name}:{line}")


@pytest.mark.parametrize(("sample", "beside", "bad"), list(samples()))
def test_a_sample_builds_unless_it_is_marked_bad(write, sample, beside, bad):
    for name, text in beside.items():
        write(text, name)
    path = write(sample, "sample.yaml")
    if bad:
        with pytest.raises(InputError):
            plan(path, Request())
        return
    kit = plan(path, Request())
    made = {name: data for output in outputs(kit) for name, data in files(kit, output)}
    assert made.get("kit.pdf", made.get("booklet.pdf", b"")).startswith(b"%PDF")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
