"""Times `kit` beside its peers, beside itself and at ten times the input, in Markdown tables of medians."""

import argparse
import os
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench import boards, workloads
from bench.measure import KIT, Workload, job, medians, run, timed
from bench.preview import JOBS, edits
from bench.words import Writer
from kit.assets import ASSETS

PEERS = Path(__file__).resolve().parent / "peers"


class Race(NamedTuple):
    """`document` is the peer's, and `words` are added to kit's command."""

    name: str
    workload: Workload
    amount: int
    document: str
    words: str = ""
    tagged: bool = False


class Side(NamedTuple):
    workload: Workload
    amount: int
    words: str = ""


RACES = [
    Race("5,000 cards", workloads.cards, 5000, "cards.typ"),
    Race("20,000 tokens", workloads.tokens, 20000, "tokens.typ"),
    Race("500 chapters for paper", workloads.book, 500, "book.typ", "--only print"),
    Race("500 chapters for the screen", workloads.book, 500, "book.typ", "--only booklet", tagged=True),
    Race("27 cards", workloads.cards, 27, "with_protograf.py"),
]
_FOR_PAPER = Side(workloads.book, 100, "--for lulu --only booklet")
PAIRS = [
    (
        "5,000 cards from a CSV file",
        Side(workloads.sheet, 5000),
        "5,000 rule cards",
        Side(workloads.rules, 5000),
    ),
    ("100 chapters with tags", Side(workloads.book, 100, "--only booklet"), "Without", _FOR_PAPER),
    (
        "100 chapters in CMYK",
        Side(workloads.book, 100, "--for drivethru --only booklet"),
        "In RGB",
        _FOR_PAPER,
    ),
]
SCALED = [
    ("cards", Side(workloads.cards, 500)),
    ("cards from a CSV file", Side(workloads.sheet, 500)),
    ("tokens", Side(workloads.tokens, 2000)),
    ("chapters", Side(workloads.book, 50, "--only booklet")),
    ("Markdown tables checked", Side(workloads.tables, 100)),
    ("board features", Side(boards.features, 20)),
    ("roads that cross", Side(boards.roads, 30)),
    ("features on 60 × 60 hexes", Side(boards.hexes, 30)),
    ("square feet of mat", Side(boards.mat, 3)),
    ("behaviour steps", Side(workloads.behaviour, 20)),
    ("photographs", Side(workloads.photographs, 2)),
    ("scenarios in a folder", Side(workloads.scenarios, 10)),
]
SMALL = [
    ["--help"],
    ["odds", "2D6+3"],
    ["odds", "100D6 count 4+"],
    ["odds", "10D6!"],
    ["odds", "2D6 >= 11", "--tries", "500"],
    ["check", "dragonslayer"],
    ["build", "dragonslayer"],
    ["build"],
]
_TIME = "**{2:.2f}** ({0:.2f} / {1:.2f} s)"


def race(entry: Race, python: str, seed: int) -> list[float]:
    with job(entry.workload, entry.amount, seed) as (folder, command):
        ours = run(command + entry.words.split(), folder)
        [size] = [pdf.stat().st_size for pdf in folder.glob("output/*/*.pdf")]
        if entry.document.endswith(".typ"):
            shutil.copy(PEERS / entry.document, folder / "job.typ")
            tags = "tags" if entry.tagged else "no-tags"
            theirs = run([python, str(PEERS / "with_typst.py"), str(ASSETS / "fonts"), tags], folder)
        else:
            theirs = run([python, shutil.copy(PEERS / entry.document, folder)], folder)
        sizes = [size / 1e6, (folder / "peer.pdf").stat().st_size / 1e6]
    pairs = [*zip(ours, theirs, strict=True), sizes]
    return [value for own, other in pairs for value in (own, other, own / other)]


def seconds(side: Side, seed: int) -> float:
    with job(side.workload, side.amount, seed) as (folder, command):
        return timed(command + side.words.split(), folder)


def scaled(side: Side, seed: int) -> list[float]:
    costs = []
    for times in (1, 10):
        with job(side.workload, side.amount * times, seed) as (folder, command):
            costs.append(run(command + side.words.split(), folder))
    return [value for small, large in zip(*costs, strict=True) for value in (small, large, large / small)]


def _ratio(pairs: list[tuple[float, float]]) -> str:
    return _TIME.format(*medians([[first, second, first / second] for first, second in pairs]))


def beside_peers(only: str, seeds: range, python: str) -> Iterator[str]:
    yield "| Job | Peer | Time | Peak memory | PDF size |\n| --- | --- | --- | --- | --- |"
    row = _TIME + " | **{5:.2f}** ({3:.0f} / {4:.0f} MB) | **{8:.2f}** ({6:.2f} / {7:.2f} MB)"
    for entry in (each for each in RACES if only in each.name):
        peer = "Typst" if entry.document.endswith(".typ") else "protograf"
        figures = medians([race(entry, python, seed) for seed in seeds])
        yield f"| {entry.name} | {peer} | {row.format(*figures)} |"


def beside_itself(only: str, seeds: range, released: str) -> Iterator[str]:
    yield "\n| Job | Against | Time |\n| --- | --- | --- |"
    if released and only in "kit build dragonslayer":
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs = ([kit, "build", "dragonslayer"] for kit in (KIT, released))
            times = [(timed(ours, Path(folder)), timed(theirs, Path(folder))) for _ in seeds]
        yield f"| `kit build dragonslayer` | The last release | {_ratio(times)} |"
    for name, side, other_name, other in (each for each in PAIRS if only in each[0]):
        times = [(seconds(side, seed), seconds(other, seed)) for seed in seeds]
        yield f"| {name} | {other_name} | {_ratio(times)} |"
    for name, make in JOBS.items() if only in "preview" and shutil.which("chromium") else ():
        with tempfile.TemporaryDirectory() as folder:
            edited = make(Path(folder), Writer(seeds[0]))
            cold = median(timed([KIT, "build", *edited.arguments], Path(folder)) for _ in seeds)
            edit = median(edits(KIT, edited, Path(folder), 3 * len(seeds)))
        yield f"| An edit in the preview of {name} | A cold build | {_ratio([(edit, cold)])} |"


def growth(only: str, seeds: range) -> Iterator[str]:
    yield "\n| Input, then ten times as much | Time | Peak memory |\n| --- | --- | --- |"
    row = "×{2:.1f} ({0:.2f} to {1:.2f} s) | ×{5:.1f} ({3:.0f} to {4:.0f} MB)"
    for name, side in (each for each in SCALED if only in each[0]):
        yield f"| {side.amount:,} {name} | {row.format(*medians([scaled(side, seed) for seed in seeds]))} |"


def small_commands(only: str, seeds: range) -> Iterator[str]:
    yield "\n| Command | Time |\n| --- | --- |"
    for words in (each for each in SMALL if only in " ".join(["kit", *each])):
        with tempfile.TemporaryDirectory() as folder:
            taken = median(timed([KIT, *words], Path(folder)) for _ in seeds)
        yield f"| `kit {shlex.join(words)}` | {taken:.2f} s |"
    if only in "refusing":
        with job(workloads.rules, 50_001, seeds[0]) as (folder, command):
            taken = median(timed(command, folder, status=1) for _ in seeds)
        yield f"| Refusing a file of 50,001 cards | {taken:.2f} s |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", default=sys.executable, help="a Python that has the peers installed")
    parser.add_argument("--released", default="", help="the `kit` command of the last release")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=int(time.time()) % 10_000, help="of the first round")
    parser.add_argument("--only", default="", help="only the jobs whose names hold this")
    options = parser.parse_args()
    only, seeds = options.only, range(options.seed, options.seed + options.rounds)
    print(f"Seeds {seeds[0]} to {seeds[-1]}, on {os.cpu_count()} cores.\n")
    tables = [
        beside_peers(only, seeds, str(Path(options.peers).absolute())),
        beside_itself(only, seeds, options.released and str(Path(options.released).absolute())),
        growth(only, seeds),
        small_commands(only, seeds),
    ]
    for table in tables:
        for row in table:
            print(row, flush=True)


if __name__ == "__main__":
    main()
