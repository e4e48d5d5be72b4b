"""The main ways through the page, in Chromium."""

import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

from tests.preview.asking import MILL, pdf_text

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not on the PATH")

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
TABLE = "<table><caption>Weather</caption><tr><th>D6<th>Sky<tr><td>1-3<td>Rain<tr><td>4-6<td>Sun</table>"
PASTE = """(editor, html) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", html);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
DROP = """(line) => {
  const dataTransfer = new DataTransfer();
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7"/></svg>';
  dataTransfer.items.add(new File([picture], "Wave.svg"));
  const { x, y } = line.getBoundingClientRect();
  line.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, clientX: x + 40, clientY: y + 5 }));
}"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    faults = []
    page = browser.new_page(viewport={"width": 1200, "height": 800})
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.close()
    assert faults == []


def line(page, words):
    return page.locator(".cm-line", has_text=words)


def type_after(page, words, typed):
    line(page, words).click()
    page.keyboard.press("End")
    page.keyboard.insert_text(typed)


def settle(page):
    expect(page.locator("#status")).to_have_text("Up to date")


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator("#save")).to_have_text("Saved")


def test_from_nothing_to_a_pdf(page, serve, tmp_path):
    page.goto(serve(tmp_path))
    page.get_by_label("Title").fill("<img src=x> Mill")
    page.get_by_role("button", name="Start writing").click()
    expect(page.locator("#title")).to_have_text("<img src=x> Mill")

    page.get_by_role("button", name="Add").click()
    page.get_by_role("button", name="Creature").click()
    expect(page.locator(".cm-activeLine")).to_have_text("New Creature:")
    page.keyboard.insert_text("Troll")
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    page.keyboard.type("colo")
    expect(page.get_by_role("option")).to_contain_text("A colour of the theme")
    page.get_by_role("option").click()
    page.get_by_role("option", name="teal").click()
    page.locator(".cm-content").evaluate(PASTE, TABLE)
    expect(page.locator(".cm-activeLine")).to_have_text("Weather:")

    page.locator("#download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="The whole kit").click()
    printed = pdf_text(Path(download.value.path()).read_bytes())
    assert ("Troll" in printed, "Weather" in printed) == (True, True)
    save(page)
    assert "  Troll:\n    colour: teal\n" in (tmp_path / "img-src-x-mill.yaml").read_text("utf-8")


def test_fixing_clicking_dragging_and_dropping(page, serve, write):
    path = write(typed := MILL.replace("dice: D6", "dice: D6\n    wehn: Now"))
    page.goto(serve(path))
    page.get_by_role("button", name="Fix it").click()
    settle(page)

    barn = page.locator("#piece-handout").get_by_label("Barn")
    barn.hover()
    x, y, width, height = barn.bounding_box().values()
    page.mouse.click(x + width / 2, y - height * 1.9)
    expect(page.locator(".cm-activeLine")).to_contain_text("North:")
    page.mouse.move(x + width / 2, y + height / 2)
    page.mouse.down()
    page.mouse.move(x + width / 2, y + height * 3.2)
    page.mouse.up()
    expect(line(page, "Barn:")).to_have_text('Barn: {at: south edge, size: 6" x 6"}  # by the race')
    page.keyboard.press("Control+z")
    save(page)
    assert path.read_text() == typed.replace("wehn", "when")

    line(page, "Flood:").evaluate(DROP)
    expect(line(page, "image: wave.svg")).to_be_visible()
    assert path.with_name("wave.svg").is_file()


def test_no_text_is_lost(page, serve, write):
    path = write("title: Mill\nstory: The miller fled.\n")
    page.goto(serve(path))
    settle(page)
    path.write_text("title: Mill\nstory: The miller drowned.\n")
    type_after(page, "drowned", " Alas.")

    page.reload()
    expect(line(page, "drowned. Alas.")).to_be_visible()
    serve.stop()
    expect(page.locator("#status")).to_have_text("Not connected")
    type_after(page, "Alas", " Alack.")
    path.write_text("title: Theirs\n")
    serve(path)
    settle(page)
    expect(page.locator("#piece-handout img")).not_to_have_js_property("naturalWidth", 0)

    page.keyboard.press("Control+s")
    expect(page.locator("#toast")).to_contain_text("changed by another program")
    assert path.read_text() == "title: Theirs\n"
    page.get_by_role("button", name="Save mine over it").click()
    expect(page.locator("#save")).to_have_text("Saved")
    assert path.read_text() == "title: Mill\nstory: The miller drowned. Alas. Alack.\n"

    type_after(page, "Alack", " Mine.")
    path.write_text("title: Theirs\n")
    page.get_by_role("button", name="Take the other").click()
    expect(page.locator("#title")).to_have_text("Theirs")
    page.get_by_role("button", name="Undo").click()
    expect(line(page, "Alack. Mine.")).to_be_visible()


def test_printing_gives_the_kit_or_says_that_it_cannot(page, serve, write):
    page.goto(serve(write("title: Mill\nstory: The miller fled.\n")))
    type_after(page, "fled", " Alas.")
    settle(page)
    assert len(pypdfium2.PdfDocument(page.pdf())) == page.locator(".page").count()
    with page.expect_popup() as viewer:
        page.keyboard.press("Control+p")
    expect(viewer.value).to_have_url(re.compile("^blob:"))
    viewer.value.close()

    type_after(page, "Alas", "\nstroy: Twice.")
    page.locator("#print").click()
    expect(page.locator("#toast")).to_contain_text("cannot be printed until it is fixed")
    assert "not up to date" in pdf_text(page.pdf())


def test_a_write_without_the_token_is_refused(page, serve, write):
    path = write("title: Mill\n")
    page.goto(serve(path))
    settle(page)
    status = page.evaluate("""async () => {
      const file = new URLSearchParams(location.search).get("file");
      const { version } = await (await fetch(`/file${location.search}`)).json();
      const body = JSON.stringify({ file, version, text: "" });
      return (await fetch("/save", { method: "POST", body })).status;
    }""")
    assert (status, path.read_text()) == (403, "title: Mill\n")


def test_the_place_and_the_zoom_are_kept(page, serve, write):
    path = write(text := MILL.replace("dice: D6", "dice: D6\n    icon: flour"))
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(serve(path))
    settle(page)
    page.get_by_role("button", name="Pages").click()
    page.get_by_role("button", name="Contents").click()
    page.keyboard.type("sacks")
    page.keyboard.press("Enter")
    cards = page.locator("#piece-cards .page")
    expect(cards).to_be_in_viewport()
    width = cards.bounding_box()["width"]
    for _ in range(3):
        page.get_by_label("Larger").click()
    box = cards.bounding_box()
    assert box["width"] > 1.5 * width > 1000

    pages = page.locator("#piece-handout .page")
    path.write_text(text.replace("The miller fled.", "The miller fled. " * 500))
    expect(pages).not_to_have_count(1)
    settle(page)
    assert cards.bounding_box() == pytest.approx(box, abs=2)
    expect(page.get_by_label("Larger")).to_be_focused()
    page.reload()
    settle(page)
    assert cards.bounding_box() == pytest.approx(box, abs=2)


def test_typing_over_a_name_offers_to_change_its_mentions(page, serve, tmp_path):
    path = tmp_path / "mill.yaml"
    path.write_text(MILL.replace("Wade slowly.", "Wade to the [[Barn]]."))
    page.goto(serve(path))
    line(page, "Barn:").get_by_text("Barn", exact=True).dblclick()
    page.keyboard.type("Hut")
    page.get_by_role("button", name="Rename to “Hut”").click()
    expect(line(page, "Wade")).to_contain_text("[[Hut]]")
    expect(page.locator("#renaming")).to_be_hidden()
