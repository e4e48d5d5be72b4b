"""Awkward files, printed and then laid over Chromium's drawing of them."""

import shutil
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tests.figures.art.showing import FILES, as_named, difference, shown

NAMES = sorted(path.name for path in FILES.iterdir())

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not on the PATH")


def as_tag(name):
    kind = "svg+xml" if name.endswith(".svg") else "png"  # a browser tells the others by their content
    address = f"data:image/{kind};base64,{b64encode((FILES / name).read_bytes()).decode()}"
    return f'<img style="display:block;width:400px;height:400px;object-fit:contain" src="{address}">'


@pytest.fixture(scope="module")
def in_chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    options = ["--disable-gpu", "--disable-background-networking", "--force-color-profile=srgb"]
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=options)
        page = browser.new_page(viewport={"width": 400, "height": 400})
        page.set_content('<body style="margin:0">' + "".join(map(as_tag, NAMES)))
        strip = Image.open(BytesIO(page.screenshot(full_page=True))).convert("RGB").reduce(4)
    return {name: strip.crop((0, 100 * number, 100, 100 * number + 100)) for number, name in enumerate(NAMES)}


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_prints_as_chromium_draws_it(in_chromium, name):
    assert difference(shown(as_named(FILES / name)), in_chromium[name]) < 2
