"""The time and memory of one command, on input that is written for it."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from bench.words import Writer

KIT = str(Path(sys.executable).with_name("kit"))

# Writes input of a given size to a folder, and gives the arguments of `kit`.
Workload = Callable[[Path, int, Writer], list[str]]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def timed(command: list[str], folder: Path, status: int = 0) -> float:
    shutil.rmtree(folder / "output", ignore_errors=True)
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != status:
        sys.exit(
            f"{' '.join(command)} ended with {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}"
        )
    return time.perf_counter() - start


def peak(command: list[str], folder: Path) -> float:
    """Megabytes in all its processes together. On Linux, pages that they share count once."""
    most = 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                sizes = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
                most = max(most, sum(getattr(size, "pss", size.rss) for size in sizes))
            time.sleep(0.01)
    return most / 1e6


def run(command: list[str], folder: Path) -> Cost:
    """Watching memory would slow it, so it runs twice."""
    return Cost(timed(command, folder), peak(command, folder))


@contextmanager
def job(workload: Workload, count: int, seed: int) -> Iterator[tuple[Path, list[str]]]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder), [KIT, *workload(Path(folder), count, Writer(seed))]


def medians(rounds: list[list[float]]) -> list[float]:
    return [median(column) for column in zip(*rounds, strict=True)]
