"""Work shared among processes gives what one process gives, however they are started."""

import multiprocessing
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from kit import parallel
from kit.cli import main

STARTS = [each for each in ("fork", "spawn") if each in multiprocessing.get_all_start_methods()]
RULES = "rules:\n" + "".join(f"  Rule {n}: Ждёт {'**bold** and “quoted” ' * n}\n" for n in range(60))


@pytest.fixture(params=STARTS)
def hurry(request, monkeypatch):
    """Call it, and all work after the first task goes to two other processes."""

    def hurry():
        monkeypatch.setattr(parallel, "START", request.param)
        monkeypatch.setattr(parallel, "PATIENCE", {request.param: 0})

    monkeypatch.setattr(parallel, "PATIENCE", {parallel.START: 1e9})
    monkeypatch.setattr(parallel, "_cores", lambda: 1 if multiprocessing.parent_process() else 2)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    return hurry


def worker_of(task):
    if task == "die" and multiprocessing.parent_process():
        os._exit(9)
    return task, os.getpid()


def build(output, *words):
    result = CliRunner().invoke(main, ["build", *map(str, words), "-o", str(output)])
    files = {path.relative_to(output): path.read_bytes() for path in output.rglob("*") if path.is_file()}
    return result.exit_code, result.output.replace(str(output), ""), files


def test_results_come_in_order_from_other_processes(hurry):
    hurry()
    tasks, workers = zip(*parallel.map_in_parallel(worker_of, range(9)), strict=True)
    assert (tasks, workers[0], len(set(workers))) == (tuple(range(9)), os.getpid(), 3)
    assert multiprocessing.active_children() == []


def test_the_tasks_of_a_process_that_dies_are_done_all_the_same(hurry):
    hurry()
    tasks = [0, "die", 2, 3, 4]
    assert [task for task, _ in parallel.map_in_parallel(worker_of, tasks)] == tasks


@pytest.mark.parametrize("job", ["deck.yaml", "book.yaml", "club"])
def test_the_files_and_warnings_are_the_same(hurry, write, tmp_path, job):
    for folder in (tmp_path, write("title: Last\nitems: {Orb: {image: dot.png}}", "club/last.yaml").parent):
        Image.new("RGB", (8, 8), "red").save(folder / "dot.png")
    write(f"title: Deck\n{RULES}  Last: {{image: dot.png}}", "deck.yaml")
    write("title: Book\nscenarios: ['*.md']", "book.yaml")
    for n in range(4):
        write(
            f"# Part {n}\n\n{'Considerable “treasure” awaits. ' * 150}\n\n## End\n\n![](dot.png)", f"{n}.md"
        )
        write(f"title: Game {n}\nrules: {{Fog: Nobody sees.}}", f"club/{n}.yaml")
    alone = build(tmp_path / "alone", tmp_path / job)
    hurry()
    assert build(tmp_path / "shared", tmp_path / job) == alone
    assert (alone[0], "low-resolution" in alone[1], len(alone[2]) > 2) == (0, True, True)


def linked_booklet(write, tmp_path, last_words=""):
    """It has over 99 pages, which its length does not suggest, and each chapter names itself a page later."""
    Image.new("RGB", (8, 8), "red").save(tmp_path / "dot.png")
    for n in range(6):
        words = f"See [[Part {(n + 1) % 6}]] and [[Fog]]. " * 9
        write(f"# Part {n}\n\n{words}\n\n![](dot.png)\n\n" + f"\\page\n\n[[Part {n}]]\n\n" * 17, f"{n}.md")
    write(f"# Last\n\nSee [[Part 0]]. {last_words}", "6.md")
    write("title: Game\nrules: {Fog: Nobody sees.}\nsetup: ['Mind the [[Fog]].']", "game.yaml")
    return write("title: Book\nindex: yes\nscenarios: ['*.md', game.yaml]", "book.yaml")


def test_a_booklet_with_references_is_the_same(hurry, write, tmp_path):
    path = linked_booklet(write, tmp_path)
    alone = build(tmp_path / "alone", path, "--only", "booklet")
    hurry()
    assert build(tmp_path / "shared", path, "--only", "booklet") == alone
    assert (alone[0], alone[1].count("low-resolution")) == (0, 6)


def test_an_error_in_a_late_chapter_with_references_has_its_line(hurry, write, tmp_path):
    hurry()
    code, said, files = build(tmp_path / "out", linked_booklet(write, tmp_path, "龍"), "--only", "booklet")
    assert (code, "6.md:3:17  error  missing-glyph" in said, files) == (1, True, {})
    assert multiprocessing.active_children() == []


def test_an_error_on_a_late_card_has_its_line_and_leaves_nothing(hurry, write, tmp_path):
    hurry()
    path = write(f"title: Deck\n{RULES}  Last: 龍")
    code, said, files = build(tmp_path / "out", path, "--only", "cards")
    assert (code, "scenario.yaml:63:9  error  missing-glyph" in said, files) == (1, True, {})
    assert multiprocessing.active_children() == []
