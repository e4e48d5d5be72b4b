import shutil
from functools import cache

import pytest
from PIL import Image

from tests.compose.booklet.reading import ROOT, book


@pytest.fixture
def booklet(write):
    """Write a booklet file that lists these parts, and give its path."""

    def booklet(*parts, more=""):
        listed = "".join(f'  - "{part}"\n' for part in parts)
        return write(f"title: Club Night\nscenarios:\n{listed}{more}", "club.yaml")

    return booklet


@pytest.fixture
def photograph(tmp_path):
    def photograph(name, width=1200, height=1200):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.linear_gradient("L").resize((width, height)).convert("RGB").save(tmp_path / name)

    return photograph


@pytest.fixture(scope="session")
def examples(tmp_path_factory):
    """The booklet of all the examples, at a page size."""
    folder = shutil.copytree(ROOT / "examples", tmp_path_factory.mktemp("booklet") / "examples")

    @cache
    def examples(size):
        path = folder / f"{size}.yaml"
        path.write_text(f'title: Examples\nsize: {size}\nscenarios: ["*.yaml"]\n', encoding="utf-8")
        return book(path)

    return examples
