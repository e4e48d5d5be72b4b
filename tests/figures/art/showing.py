"""Printing one picture in a small square, and reading it back."""

from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from kit.drawing import Box, Drawing
from kit.figures.art.gallery import Gallery
from kit.findings import InputError, Location, Source
from kit.model.keys.values import NamedFile
from kit.read.tree import Text
from kit.render.pdf import to_pdf
from tests.press.printed import pictures

FILES = Path(__file__).with_name("files")
SIDE = 50


def as_named(path):
    return NamedFile(path, Text.placed(path.name, Location(Source(path.with_name("scenario.yaml"), ""), 7)))


def printed(file, low_ink=False, fonts=()):
    return to_pdf([Drawing(SIDE, SIDE, Gallery(low_ink, fonts).draw(file, Box(0, 0, SIDE, SIDE)))])


def shown(file, fonts=()):
    """A hundred pixels square."""
    [page] = pictures(printed(file, fonts=fonts), 72 * 400 / SIDE)
    return page.convert("RGB").reduce(4)


def difference(one, other):
    """The mean difference in the worst channel, out of 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def svg(body, size='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def refusal(file):
    with pytest.raises(InputError) as refused:
        printed(file)
    [finding] = refused.value.findings
    assert finding.at.line == 7
    return finding
