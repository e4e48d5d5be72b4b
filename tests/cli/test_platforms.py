"""What differs on Windows, and what two builds or a Ctrl-C can do to each other."""

import errno
import json
import os
import stat
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from kit import cli
from kit.cli import main
from kit.output_folder import StagedFolder

# Like numpy's, this library reports a stop while it loads as a failure of its own.
LIBRARY = """
import os, signal, time, traceback
try:
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(0.1)
except KeyboardInterrupt:
    traceback.print_exc()
    raise ImportError("failed to import")
"""
LOADING = """
import signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)
import kit.resolve.json_schema
from kit.cli import main

def load(kind):
    import library
    time.sleep(30)

kit.resolve.json_schema.json_schema = load
main(["schema"])
"""


@pytest.mark.skipif(os.name != "posix", reason="it sends itself a signal")
def test_a_stop_while_a_library_loads_is_quiet(write, tmp_path):
    write(LIBRARY, "library.py")
    done = subprocess.run([sys.executable, "-c", LOADING], cwd=tmp_path, capture_output=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (130, b"Stopped.")


@pytest.mark.parametrize(("platform", "closed"), [("win32", True), ("linux", False)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert cli._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == closed


def test_no_file_gets_a_name_that_windows_reserves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(main, ["new", "Con"]).exit_code == 0
    assert CliRunner().invoke(main, ["new", "nul.yaml"]).exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["con-scenario.yaml"]


def test_the_schema_is_written_as_utf_8(tmp_path):
    assert CliRunner().invoke(main, ["schema", "-o", str(tmp_path / "s.json")]).exit_code == 0
    assert "title" in json.loads((tmp_path / "s.json").read_bytes().decode("utf-8"))["properties"]


def test_waiting_files_have_the_permissions_of_an_ordinary_folder(tmp_path):
    (tmp_path / "ordinary").mkdir()
    with StagedFolder(tmp_path / "kit"):
        assert len({stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}) == 1


def test_builds_at_once_take_turns(tmp_path):
    failures, together = [], threading.Barrier(2)

    def build(letter):
        try:
            for turn in range(8):
                with StagedFolder(tmp_path / "kit") as staged:
                    for count in range(20):
                        staged.write(f"{count}.pdf", f"{letter}{turn}".encode())
                    together.wait(10)
        except Exception as error:
            failures.append(error)
            together.abort()

    builds = [threading.Thread(target=build, args=[letter]) for letter in "ab"]
    for each in builds:
        each.start()
    for each in builds:
        each.join()
    assert failures == []
    assert len({path.read_bytes() for path in (tmp_path / "kit").glob("*.pdf")}) == 1
