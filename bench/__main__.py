"""Times `kit` beside its peers, then at ten times the input. Prints Markdown tables of medians."""

import argparse
import os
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

from bench import workloads
from bench.preview import edits
from bench.words import Writer
from kit.assets import ASSETS

PEERS = Path(__file__).resolve().parent / "peers"
KIT = str(Path(sys.executable).with_name("kit"))

Workload = Callable[[Path, int, Writer], list[str]]

RACES = [
    ("5,000 cards", workloads.cards, 5000, "Typst"),
    ("20,000 tokens", workloads.tokens, 20000, "Typst"),
    ("500 chapters", workloads.book, 500, "Typst"),
    ("27 cards", workloads.cards, 27, "protograf"),
]
SCALED = [
    ("cards", workloads.cards, 500),
    ("tokens", workloads.tokens, 2000),
    ("chapters", workloads.book, 50),
    ("Markdown tables checked", workloads.tables, 100),
    ("board features", workloads.board, 20),
    ("behaviour steps", workloads.behaviour, 20),
    ("square feet of mat", workloads.mat, 3),
    ("photographs", workloads.photographs, 2),
    ("scenarios in a folder", workloads.scenarios, 10),
]
SMALL = [
    ["--help"],
    ["odds", "2D6+3"],
    ["odds", "100D6"],
    ["check", "dragonslayer"],
    ["build", "dragonslayer"],
    ["build"],
]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def timed(command: list[str], folder: Path) -> float:
    shutil.rmtree(folder / "output", ignore_errors=True)
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def peak(command: list[str], folder: Path) -> float:
    """Megabytes in all its processes together. On Linux, pages that they share count once."""
    most = 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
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


def race(workload: Workload, count: int, peer: str, python: str, seed: int) -> list[float]:
    with job(workload, count, seed) as (folder, command):
        ours = run(command, folder)
        [size] = [pdf.stat().st_size for pdf in folder.glob("output/*/*.pdf")]
        if peer == "Typst":
            shutil.copy(PEERS / f"{workload.__name__}.typ", folder / "job.typ")
            typst = [python, str(PEERS / "with_typst.py"), str(ASSETS / "fonts")]
            theirs = run([*typst, "no-tags"], folder)
            timed([*typst, "tags"], folder)
        else:
            theirs = run([python, shutil.copy(PEERS / "with_protograf.py", folder)], folder)
        sizes = [size / 1e6, (folder / "peer.pdf").stat().st_size / 1e6]
    pairs = [*zip(ours, theirs, strict=True), sizes]
    return [value for own, other in pairs for value in (own, other, own / other)]


def scaled(workload: Workload, count: int, seed: int) -> list[float]:
    costs = []
    for times in (1, 10):
        with job(workload, count * times, seed) as (folder, command):
            costs.append(run(command, folder))
    return [value for small, large in zip(*costs, strict=True) for value in (small, large, large / small)]


def medians(rounds: list[list[float]]) -> list[float]:
    return [median(column) for column in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", default=sys.executable, help="a Python that has the peers installed")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=int(time.time()) % 10_000, help="of the first round")
    parser.add_argument("--only", default="", help="only the jobs whose names hold this")
    options = parser.parse_args()
    seeds, python = range(options.seed, options.seed + options.rounds), str(Path(options.peers).absolute())
    print(f"Seeds {seeds[0]} to {seeds[-1]}, on {os.cpu_count()} cores.\n")

    print("| Job | Peer | Time | Peak memory | PDF size |\n| --- | --- | --- | --- | --- |")
    for name, workload, count, peer in (each for each in RACES if options.only in each[0]):
        row = "**{2:.2f}** ({0:.2f} / {1:.2f} s) | **{5:.2f}** ({3:.0f} / {4:.0f} MB)"
        row += " | **{8:.2f}** ({6:.2f} / {7:.2f} MB)"
        figures = medians([race(workload, count, peer, python, seed) for seed in seeds])
        print(f"| {name} | {peer} | {row.format(*figures)} |", flush=True)

    for name in (
        ("dragonslayer", "gauntlet-run") if options.only in "preview" and shutil.which("chromium") else ()
    ):
        with tempfile.TemporaryDirectory() as folder:
            cold = median(timed([KIT, "build", name], Path(folder)) for _ in seeds)
            edit = median(edits(KIT, name, Path(folder), 3 * len(seeds)))
        row = f"**{edit / cold:.2f}** ({edit:.2f} / {cold:.2f} s)"
        print(f"| An edit in the preview of {name} | A cold build | {row} | | |", flush=True)

    print("\n| Input, then ten times as much | Time | Peak memory |\n| --- | --- | --- |")
    for name, workload, count in (each for each in SCALED if options.only in each[0]):
        row = "×{2:.1f} ({0:.2f} to {1:.2f} s) | ×{5:.1f} ({3:.0f} to {4:.0f} MB)"
        figures = medians([scaled(workload, count, seed) for seed in seeds])
        print(f"| {count:,} {name} | {row.format(*figures)} |", flush=True)

    print("\n| Command | Time |\n| --- | --- |")
    for words in (each for each in SMALL if options.only in " ".join(["kit", *each])):
        with tempfile.TemporaryDirectory() as folder:
            seconds = median(timed([KIT, *words], Path(folder)) for _ in seeds)
        print(f"| `kit {' '.join(words)}` | {seconds:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
