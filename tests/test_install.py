"""The wheel holds all that a build needs."""

import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.press.printed import texts

TOP = Path(__file__).parents[1]

# Python runs this with no site set-up, so the checkout's editable install is out of sight.
# It starts the command that the wheel declares, and fails on any use of the network or the checkout.
INSTALLED = """
import os, sys
wheel, checkout, *libraries = sys.argv.pop(1).split(os.pathsep)
sys.path += [wheel, *libraries]
sources = tuple(os.path.join(checkout, each, "") for each in ("kit", "templates", "scenarios"))

def watch(event, arguments):
    if event.startswith("socket.") or (event == "open" and str(arguments[0]).startswith(sources)):
        print("forbidden:", event, arguments, file=sys.stderr)
        raise SystemExit(3)

sys.addaudithook(watch)
from importlib.metadata import distributions
[package] = distributions(path=[wheel])
package.entry_points["kit"].load()()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """The wheel, unpacked as an installer would."""
    folder = tmp_path_factory.mktemp("wheel")
    [built] = WheelBuilder(str(TOP)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(built) as archive:
        archive.extractall(folder / "installed")
    return folder / "installed"


@pytest.fixture
def kit(wheel, tmp_path):
    def kit(*words):
        places = [wheel, TOP, sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
        command = [sys.executable, "-I", "-S", "-c", INSTALLED, os.pathsep.join(map(str, places)), *words]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert (result.stderr, result.returncode) == ("", 0)

    return kit


def test_the_bundled_kits_build_in_an_empty_folder(kit, tmp_path):
    kit("build")
    output = tmp_path / "output"
    assert {path.name for path in output.iterdir()} == {"gauntlet-run", "multiply", "dragonslayer", "booklet"}
    for name in ("dragonslayer/kit.pdf", "booklet/booklet.pdf"):
        assert "Dragonslayer" in " ".join(texts((output / name).read_bytes()))


def test_a_new_scenario_builds_with_a_copied_theme(kit, tmp_path):
    kit("new", "Mill")
    kit("template", "scifi", ".")
    kit("build", "mill.yaml", "--theme", "scifi.yaml", "--only", "cards")
    assert b"Exo2" in (tmp_path / "output/mill/cards.pdf").read_bytes()


def test_no_file_is_left_out_of_the_wheel(wheel):
    def files(folder):
        found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {path.relative_to(folder) for path in found}

    wanted = files(TOP / "kit") | {
        top / name for top in map(Path, ["templates", "scenarios"]) for name in files(TOP / top)
    }
    assert Path("assets/fonts/Alegreya-Regular.ttf") in wanted
    assert wanted - files(wheel / "kit") == set()
