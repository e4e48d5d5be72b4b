import json
import shutil
import threading
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit

import pdfplumber
import pytest
from kit.preview.proofs import Proofs
from kit.preview.server import serving

from kit.compose.plans import Request
from kit.preview.watch import keep_fresh

SCENARIO = """\
title: <img src=x onerror=alert(1)> Mill
story: The miller fled.
rules:
  Flood: Wade slowly.
tokens:
  Sack: {count: 2, image: art/sack.svg}
"""
SACK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'


class Preview:
    def __init__(self, path, address):
        self.path, self.address, self.version = path, address, 0

    def get(self, path, **headers):
        with closing(HTTPConnection(urlsplit(self.address).netloc, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()

    def next_state(self):
        while (state := json.loads(self.get(f"/state?{self.version}")[1]))["status"] == "working":
            self.version = state["version"]
        self.version = state["version"]
        return state

    def pdf_text(self, name):
        with pdfplumber.open(BytesIO(self.get(f"/{name}.pdf")[1])) as pdf:
            return " ".join(page.extract_text() for page in pdf.pages)


def save(path, text):
    """In one step, so that it makes one rebuild."""
    draft = path.with_name(".draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def keys(state):
    return {piece["name"]: [page["key"] for page in piece["pages"]] for piece in state["pieces"]}


@pytest.fixture
def preview(write, tmp_path):
    write(SACK, "art/sack.svg")
    (tmp_path / "templates").mkdir()
    proofs, stop = Proofs(write(SCENARIO), Request(templates=tmp_path / "templates")), threading.Event()
    watcher = threading.Thread(target=keep_fresh, args=(proofs, stop))
    with serving(proofs) as address:
        watcher.start()
        yield Preview(proofs.path, address)
        stop.set()
        watcher.join()


def test_it_serves_one_kit_to_localhost_and_nothing_else(preview):
    [page, *_] = keys(preview.next_state())["handout"]
    assert urlsplit(preview.address).hostname == "127.0.0.1"
    assert b"miller" in preview.get(f"/page/{page}.svg")[1]
    assert "Wade slowly." in preview.pdf_text("kit")
    assert preview.get("/", Host="localhost")[0] == 200
    for host in ("other.invalid", "localhost.other.invalid", ""):
        assert preview.get("/state", Host=host)[0] == 403
    for path in (
        "/scenario.yaml",
        "/art/sack.svg",
        "/../server.py",
        "/%2e%2e/x.pdf",
        "/x.pdf",
        "/page/0.svg",
    ):
        assert preview.get(path)[0] == 404


def test_only_the_pages_that_a_save_changes_are_new(preview):
    first = keys(preview.next_state())
    save(preview.path, SCENARIO.replace("fled", "drowned"))
    second = keys(preview.next_state())
    assert {name for name in first if first[name] != second[name]} == {"handout"}
    save(
        preview.path.parent / "art/sack.svg",
        SACK.replace('r="3"', 'r="1"').replace("circle", "circle fill='red'"),
    )
    assert keys(preview.next_state())["tokens"] != second["tokens"]


def test_errors_keep_the_last_good_build(preview):
    good = keys(preview.next_state())
    save(preview.path.parent / "templates/handout.xml", "{% if %}")
    state = preview.next_state()
    assert (state["status"], keys(state)) == ("failed", good)
    assert state["findings"][0]["where"] == "handout.xml, line 1"
    assert "miller fled" in preview.pdf_text("handout")


def test_a_booklet(write):
    write("title: Mill\nstory: The miller fled.", "mill.yaml")
    proofs = Proofs(write("title: Tales\nscenarios: [mill.yaml]"), Request())
    proofs.rebuild()
    state = proofs.state(0, 0)
    assert any(b"miller" in proofs.picture(key) for key in keys(state)["booklet"])
    assert [proofs.pdf(name)[:4] for name in state["bound"]] == [b"%PDF"]


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not on the PATH")
def test_in_a_browser(preview):
    playwright = pytest.importorskip("playwright.sync_api")
    quiet = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page, expect = browser.new_page(), playwright.expect
        expect.set_options(timeout=60_000)
        page.goto(preview.address)
        expect(page.locator("h1")).to_have_text("<img src=x onerror=alert(1)> Mill")
        first = page.locator("#piece-handout img").first
        expect(first).not_to_have_js_property("naturalWidth", 0)
        page.evaluate("scrollTo(0, 400)")
        before = first.get_attribute("src")

        save(preview.path, SCENARIO.replace("fled", "drowned"))
        expect(first).not_to_have_attribute("src", before)
        expect(page.locator("#status")).to_have_text("Up to date")
        after = first.get_attribute("src")
        assert b"drowned" in preview.get(f"/{after}")[1]

        save(preview.path, SCENARIO.replace("Wade", "<b>Note</b>: wade"))
        expect(page.locator("#findings .mended")).to_have_text('Flood: "<b>Note</b>: wade slowly."')
        assert (first.get_attribute("src"), page.evaluate("scrollY")) == (after, 400)
        assert (
            page.request.get(preview.address + page.get_attribute("#bound a", "href")).body()[:4] == b"%PDF"
        )
        browser.close()
