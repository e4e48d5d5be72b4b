"""Make the manual's pictures of the editor. Needs `chromium` on the PATH. `make pictures` runs it."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from kit.compose.plans import Request
from kit.preview.folder import Folder
from kit.preview.web.server import serving

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(3000)  # for the pages to load, and for highlights to fade
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / name, optimize=True)


def retype(page: Page, old: str, new: str) -> None:
    """The end of the first line that ends so."""
    page.locator(".cm-line", has_text=old).first.click()
    page.keyboard.press("End")
    for _ in old:
        page.keyboard.press("Backspace")
    page.keyboard.type(new)


def take_pictures(page: Page) -> None:
    expect.set_options(timeout=60_000)
    page.get_by_label("Title").fill("The Old Mill")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Up to date")
    save(page, "editor.png")

    page.get_by_role("button", name="Contents").click()
    page.locator("#contents").get_by_role("button", name="Cards").click()
    retype(page, "roll: Among the Sacks", "rol: Among the Sacks")
    retype(page, "magnifying-glass", "chest")
    save(page, "editor-help.png")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        serving(Folder(Path(folder)), Request()) as address,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1400, "height": 860})
        page.goto(address)
        take_pictures(page)
        browser.close()


if __name__ == "__main__":
    main()
