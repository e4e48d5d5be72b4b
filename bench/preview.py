"""How long an edit takes to show in `kit preview`, in Chromium."""

import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

from bench import workloads
from bench.words import Writer
from kit.assets import bundled


class EditedJob(NamedTuple):
    arguments: list[str]  # for both `kit build` and `kit preview`
    file: Path
    before: str  # a word is typed after this text, which the file has once


# Gives the seconds from an edit until a page in view has loaded anew.
_TYPE = """async ([offset, word]) => {
  const { view } = await import("/app/text/editor.js");
  const desk = document.querySelector("#desk");
  const shown = new Promise((done) => desk.addEventListener("load", done, { capture: true, once: true }));
  const start = performance.now();
  view.dispatch({ changes: { from: offset, insert: word }, userEvent: "input.type" });
  await shown;
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""
_PUT_CURSOR = """async ([name, offset]) => {
  const { session } = await import("/app/common/session.js");
  const { openFile } = await import("/app/text/files.js");
  const { view } = await import("/app/text/editor.js");
  await openFile(session.build.parts.find((part) => part.file.endsWith(name)).file);
  view.dispatch({ selection: { anchor: offset }, userEvent: "select.pointer" });
}"""


def bundled_kit(name: str) -> Callable[[Path, Writer], EditedJob]:
    def job(folder: Path, _: Writer) -> EditedJob:
        path = Path(shutil.copy(bundled("scenarios") / f"{name}.yaml", folder))
        return EditedJob([path.name], path, _opening(path, "story", 0))

    return job


def large_deck(folder: Path, writer: Writer) -> EditedJob:
    _, *arguments = workloads.cards(folder, 1000, writer)
    return EditedJob(arguments, folder / arguments[0], _opening(folder / arguments[0], "text", 500))


def large_booklet(folder: Path, writer: Writer) -> EditedJob:
    workloads.scenarios(folder, 100, writer)
    (folder / "booklet.yaml").write_text("title: Benchmark\nscenarios: [club/*.yaml]\n", "utf-8")
    return EditedJob(["booklet.yaml"], folder / "club/50.yaml", _opening(folder / "club/50.yaml", "story", 0))


JOBS = {
    "dragonslayer": bundled_kit("dragonslayer"),
    "gauntlet-run": bundled_kit("gauntlet-run"),
    "1,000 cards": large_deck,
    "100 scenarios": large_booklet,
}


def edits(kit: str, job: EditedJob, folder: Path, count: int) -> Iterator[float]:
    """Seconds from each word that is typed until its page shows it."""
    command = [kit, "preview", *job.arguments, "--no-browser"]
    with (
        subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server,
        sync_playwright() as driver,
    ):
        try:
            page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            _settle(page)
            offset = job.file.read_text("utf-8").index(job.before) + len(job.before)
            page.evaluate(_PUT_CURSOR, [f"/{job.file.name}", offset])
            for number in range(count):
                _settle(page)
                yield page.evaluate(_TYPE, [offset, f"draft{number} "])
        finally:
            server.terminate()


def _opening(path: Path, key: str, number: int) -> str:
    """The key, and the first words of its value."""
    return re.findall(rf"\b{key}: \W*\w+\W+\w+\W* ", path.read_text("utf-8"))[number]


def _settle(page: Page) -> None:
    expect(page.locator("#status")).to_have_text("Up to date", timeout=600_000)
    time.sleep(2)  # the pages near those in view are fetched meanwhile
