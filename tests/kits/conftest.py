"""Kits built once by the real command, and read back from their files."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pypdfium2
import pytest
from click.testing import CliRunner

from kit.cli import main

MM = 72 / 25.4
SVG = "{http://www.w3.org/2000/svg}"
_AS_TYPED = str.maketrans({"’": "'", "″": '"', "“": '"', "”": '"', "–": "-", "−": "-", "′": "'"})


def as_typed(text):
    """Without the typography, line breaks and letter case that printing adds."""
    return " ".join(text.translate(_AS_TYPED).replace("\ufffe", "").casefold().split())


class Kit:
    def __init__(self, folder):
        self.folder = folder
        self.files = {path.name for path in folder.iterdir() if not path.name.startswith(".")}

    def pages(self, piece):
        with pypdfium2.PdfDocument(self.folder / f"{piece}.pdf") as pdf:
            return [as_typed(page.get_textpage().get_text_range()) for page in pdf]

    def lacks(self, piece, *facts):
        """Those of the facts that a PDF does not say."""
        text = " ".join(self.pages(piece))
        return [fact for fact in facts if as_typed(fact) not in text]

    def outlines(self, piece, page=0):
        """How many unfilled outlines of each size a page has, in millimetres."""
        with pdfplumber.open(self.folder / f"{piece}.pdf") as pdf:
            shapes = [each for each in pdf.pages[page].curves + pdf.pages[page].rects if not each["fill"]]
        return Counter((round(each["width"] / MM, 1), round(each["height"] / MM, 1)) for each in shapes)

    def labels(self, name):
        labels = (each.get("aria-label") for each in ElementTree.parse(self.folder / f"{name}.svg").iter())
        return [as_typed(label) for label in labels if label]

    def on_map(self, name):
        """The west, north, east and south bounds of each shape of this name, in inches on a 48" table."""
        groups = list(ElementTree.parse(self.folder / "board.svg").iter(f"{SVG}g"))

        def bounds(label):
            for group in groups:
                if (group.get("role"), group.get("aria-label")) == ("group", label):
                    numbers = [float(n) for n in re.findall(r"-?[\d.]+", group.find(f"{SVG}path").get("d"))]
                    yield min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])

        inch = next(bounds("Table"))[2] / 48
        return [tuple(round(edge / inch, 1) for edge in shape) for shape in bounds(name)]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Give it the arguments of `kit build` for one scenario."""

    @cache
    def built(*arguments):
        output = tmp_path_factory.mktemp(Path(arguments[0]).stem)
        result = CliRunner().invoke(
            main, ["build", *map(str, arguments), "-o", str(output)], catch_exceptions=False
        )
        assert result.exit_code == 0, result.output
        assert all(line.startswith("wrote ") for line in result.output.splitlines()), result.output
        [folder] = output.iterdir()
        return Kit(folder)

    return built
