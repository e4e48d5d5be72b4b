"""How long an edit takes to show in `kit preview`, in Chromium."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from kit.assets import bundled

_SHOWN = """old => {
  const image = document.querySelector("#piece-handout img");
  return image && image.complete && image.naturalWidth && image.currentSrc !== old && image.currentSrc;
}"""


def edits(kit: str, name: str, folder: Path, count: int) -> Iterator[float]:
    """Seconds from each save of a changed story until the handout's first page has loaded anew."""
    path = Path(shutil.copy(bundled("scenarios") / f"{name}.yaml", folder))
    text, command = path.read_text("utf-8"), [kit, "preview", str(path), "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        sync_playwright() as driver,
    ):
        try:
            page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            shown = page.wait_for_function(_SHOWN, arg="").json_value()
            for number in range(count):
                time.sleep(2)  # the pieces out of view are set meanwhile
                start = time.perf_counter()
                path.write_text(text.replace("story: |\n", f"story: |\n  Draft {number}.\n", 1), "utf-8")
                shown = page.wait_for_function(_SHOWN, arg=shown, polling=5).json_value()
                yield time.perf_counter() - start
        finally:
            server.terminate()
