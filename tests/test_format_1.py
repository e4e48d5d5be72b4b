"""Files written for format 1, and templates and themes copied out of its release, go on working."""

import shutil
from pathlib import Path

import pytest

from kit import build
from kit.check.any_file import check_path
from kit.compose.plans import Request
from kit.findings import has_errors

OLD = Path(__file__).parent / "fixtures" / "format-1"
FILES = sorted([*OLD.glob("scenarios/**/*.yaml"), *OLD.glob("examples/**/*.yaml"), OLD / "words.yaml"])
# Each group is copied alone, so that old templates meet the built-in ones of today.
COPIED = ["*.xml", "parts.xml", "scenario.xml", "[!ps]*.xml"]


def built(path, **options):
    plan = build.plan(path, Request(**options))
    return dict(file for output in build.outputs(plan) for file in build.files(plan, output))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_file_has_no_errors(path):
    assert not has_errors(check_path(path).findings)


@pytest.mark.parametrize("pattern", COPIED)
def test_copied_templates_print_a_kit_and_a_booklet(tmp_path, pattern):
    for template in (OLD / "templates").glob(pattern):
        shutil.copy(template, tmp_path)
    kit = built(OLD / "examples" / "monster-hunt.yaml", templates=tmp_path, only=("kit",))
    booklet = built(OLD / "scenarios" / "booklet.yaml", templates=tmp_path, only=("booklet", "components"))
    assert {name: data[:4] for name, data in (kit | booklet).items()} == dict.fromkeys(
        ["kit.pdf", "booklet.pdf", "booklet-components.pdf"], b"%PDF"
    )


@pytest.mark.parametrize("theme", sorted(OLD.glob("themes/*.yaml")), ids=lambda path: path.stem)
def test_a_copied_theme_prints(theme):
    kit = built(OLD / "scenarios" / "multiply.yaml", only=("handout",), settings={"theme": str(theme)})
    assert kit["handout.pdf"].startswith(b"%PDF")
