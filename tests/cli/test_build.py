"""`kit build` as a user meets it."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from kit import limits
from kit.cli import main
from tests.press.printed import texts

TOP = Path(__file__).parents[2]
SMALL = "title: Crypt\nrules:\n  Dark: Nobody sees.\n"
posix = pytest.mark.skipif(os.name != "posix", reason="It needs signals and a pseudo-terminal")

# The command, held up before its first file until a line is typed. So work is long on any machine.
HELD = """
import sys
from kit.cli import main
from kit.output_folder import StagedFolder

def held(*args, write=StagedFolder.write):
    StagedFolder.write = write
    write(*args)
    print("held", flush=True)
    sys.stdin.readline()

StagedFolder.write = held
main()
"""


@pytest.fixture
def kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def python(*words, stderr=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [sys.executable, *map(str, words)],
        env=os.environ | {"PYTHONPATH": str(TOP), "TERM": "xterm"} | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
    )


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_two_builds_are_identical_byte_for_byte(tmp_path):
    builds = [
        python("-m", "kit", "build", "-o", tmp_path / seed, PYTHONHASHSEED=seed, TZ=zone)
        for seed, zone in [("1", "UTC"), ("2", "Asia/Tokyo")]
    ]
    assert [(each.communicate()[1], each.returncode) for each in builds] == [(b"", 0)] * 2
    first, second = contents(tmp_path / "1"), contents(tmp_path / "2")
    assert {Path("dragonslayer/board.svg"), Path("booklet/booklet.pdf")} <= first.keys()
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_a_title_and_one_rule_make_a_kit(kit, write):
    result = kit("build", write(SMALL, "crypt.yaml"))
    names = [Path("output/crypt", name) for name in ("handout.pdf", "cards.pdf", "kit.pdf")]
    assert (result.exit_code, result.output.splitlines()) == (0, [f"wrote {name}" for name in names])
    assert all("Nobody sees." in " ".join(texts(name.read_bytes())) for name in names)


@pytest.mark.parametrize(
    ("text", "line", "remedy"),
    [
        (
            SMALL + "charts:\n  Door:\n    dice: D6\n    rows:\n      1-2: Shut.\n      4-6: Open.\n",
            9,
            "Widen",
        ),
        (SMALL + "\tCold: Brr.\n", 4, "spaces"),
        (SMALL + "chrats:\n", 4, 'Did you mean "charts"?'),
        (SMALL + "items:\n  Scroll: It reads 龍.\n", 5, "Replace it"),
        (SMALL + "items:\n  Scroll: {image: lost.png}\n", 5, "lost.png"),
    ],
    ids=["gap", "tab", "key", "character", "picture"],
)
def test_a_broken_file_gives_its_line_and_a_remedy_and_nothing_is_written(kit, write, text, line, remedy):
    write(SMALL, "sound.yaml"), write(text, "broken.yaml")
    result = kit("build", "sound.yaml", "broken.yaml")
    assert result.exit_code == 1
    assert re.search(rf"^broken\.yaml:{line}:\d+  error", result.output, re.MULTILINE), result.output
    assert remedy in result.output
    assert sorted(path.name for path in Path().iterdir()) == ["broken.yaml", "sound.yaml"]


def test_two_files_with_one_stem_are_wrong_usage(kit, write):
    result = kit("build", write(SMALL, "a/crypt.yaml"), write(SMALL, "b/Crypt.yml"))
    assert (result.exit_code, "Rename one" in result.output, Path("output").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("option", "value", "hint"),
    [
        ("--only", "crads", '"cards"'),
        ("--paper", "a44", "a4"),
        ("--theme", "gotic", "gothic"),
        ("--variant", "night", "none"),
        ("--players", "5", "2"),
    ],
)
def test_a_wrong_option_is_wrong_usage(kit, write, option, value, hint):
    result = kit("build", write(SMALL), option, value)
    assert (result.exit_code, hint in result.output, Path("output").exists()) == (2, True, False)


def test_only_rewrites_its_piece_and_removes_nothing(kit, write):
    kit("build", write(SMALL))
    before = contents(Path("output/scenario"))
    assert kit("build", write(SMALL.replace("Nobody", "Everybody")), "--only", "cards").exit_code == 0
    after = contents(Path("output/scenario"))
    assert after.keys() == before.keys()
    assert {str(name) for name in after if after[name] != before[name]} == {"cards.pdf", ".kit-files"}


@pytest.mark.parametrize("words", [["--help"], ["build", "--help"], ["check", "dragonslayer"], ["check"]])
def test_help_and_check_leave_the_pdf_stack_alone(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    running = python("-X", "importtime", "-m", "kit", *words)
    loaded = set(re.findall(r"(?m)\| +(\w+)", running.communicate()[1].decode()))
    assert (running.returncode, "click" in loaded) == (0, True)
    assert loaded & {"reportlab", "svgwrite", "uharfbuzz", "pypdfium2", "PIL", "jinja2"} == set()


@posix
def test_long_work_shows_a_bar_on_a_terminal(write, tmp_path):
    import pty
    import select

    screen, terminal = pty.openpty()
    with python("-c", HELD, "build", write(SMALL), "-o", tmp_path / "out", stderr=terminal) as running:
        shown = b""
        while b"scenario: handout" not in shown and select.select([screen], [], [], 60)[0]:
            shown += os.read(screen, 4096)
        said = running.communicate(b"\n")[0]
    os.close(screen), os.close(terminal)
    assert b"scenario: handout" in shown
    assert (running.returncode, b"wrote" in said, b"\x1b" in said) == (0, True, False)


def test_long_work_shows_no_bar_in_a_pipe(write, tmp_path):
    with python("-c", HELD, "build", write(SMALL), "-o", tmp_path / "out", FORCE_COLOR="1") as running:
        running.stdout.readline()
        time.sleep(1.5)  # longer than the bar waits
        assert (running.communicate(b"\n")[1], running.returncode) == (b"", 0)


@posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_being_stopped_leaves_the_last_kit_whole(kit, write, stop):
    kit("build", write(SMALL))
    before = contents(Path("output"))
    # A test run that was started in the background hands down an ignored Ctrl-C.
    attended = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    attended += "; signal.signal(signal.SIGHUP, signal.SIG_DFL); import time"
    # A signal that comes just before a blocking read is missed until the read ends, so it naps instead.
    attended += HELD.replace("sys.stdin.readline()", "while True: time.sleep(0.01)")
    with python("-c", attended, "build", write(SMALL.replace("Nobody", "Everybody"))) as running:
        assert running.stdout.readline() == b"held\n"
        running.send_signal(getattr(signal, stop))
        assert (running.wait(60), running.stderr.read().strip()) == (130, b"Stopped.")
    assert contents(Path("output")) == before


@pytest.mark.parametrize("edited", ["a", "b"])
def test_a_file_in_the_way_of_one_kit_leaves_every_kit_as_it_was(kit, write, edited):
    kit("build", write(SMALL, "a.yaml"), write(SMALL, "b.yaml"))
    Path("output", edited, "cards.pdf").write_bytes(b"mine")
    before, changed = contents(Path("output")), SMALL.replace("Nobody", "Everybody")
    assert kit("build", write(changed, "a.yaml"), write(changed, "b.yaml")).exit_code == 1
    assert contents(Path("output")) == before


def test_long_names_that_start_alike_each_get_their_kit(kit, write):
    stems = [f"the-long-and-winding-campaign-of-the-winter-part-{part}" for part in (1, 2)]
    assert kit("build", *(write(SMALL, f"{stem}.yaml") for stem in stems), "--only", "cards").exit_code == 0
    assert sorted(path.name for path in Path("output").iterdir()) == stems


def test_a_head_count_cannot_send_two_kits_to_one_folder(kit, write):
    files = write(SMALL + "players: 2-3", "a.yaml"), write(SMALL + "players: 3", "a-3-players.yaml")
    result = kit("build", *files, "--players", "3")
    assert (result.exit_code, "Rename one" in result.output, Path("output").exists()) == (2, True, False)


@posix
def test_a_link_in_a_folder_cannot_bring_in_a_file_from_outside(kit, write):
    write(SMALL, "club/a.yaml")
    Path("club/b.yaml").symlink_to(write(SMALL, "secret.yaml"))
    result = kit("build", "club")
    assert (result.exit_code, "outside-root" in result.output, Path("output").exists()) == (1, True, False)


@posix
def test_accents_work_where_the_locale_is_ascii(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(SMALL + "variants:\n  Été: Hot.\n", "mes scénarios/été 1.yml")
    write("Words.", "mes scénarios/règles.md")
    write("title: Livre\nscenarios:\n  - é*.yml\n  - règles.md\n", "mes scénarios/livre.yaml")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for words in (["livre.yaml", "--only", "booklet"], ["été 1.yml", "--only", "cards", "--variant", "Été"]):
        running = python("-m", "kit", "build", f"mes scénarios/{words[0]}", *words[1:], **plain)
        assert (running.communicate()[1], running.returncode) == (b"", 0)
    assert "Règles" in " ".join(texts(Path("output/livre/booklet.pdf").read_bytes()))
    assert Path("output/été 1-été/cards.pdf").is_file()


@pytest.mark.parametrize(
    ("more", "options"),
    [
        ("\n" * limits.LINES + "# end", []),
        ("tracks:\n  Wounds: {boxes: 500, copies: 101}\n", []),
        ("", ["--png", "--paper", "1300x1300mm"]),
    ],
    ids=["lines", "boxes", "pixels"],
)
def test_a_job_past_a_limit_is_refused(kit, write, more, options):
    result = kit("build", write(SMALL + more), *options)
    assert (result.exit_code, "error  limit" in result.output, Path("output").exists()) == (1, True, False)


def test_running_out_of_memory_is_a_limit(kit, write, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("kit.build.to_pdf", exhausted)
    result = kit("build", write(SMALL))
    assert (result.exit_code, "error  limit" in result.output, Path("output").exists()) == (1, True, False)


def test_only_leaves_no_old_sheet_among_the_new(kit, write):
    kit("build", write(SMALL + "tokens:\n  Coin: 200\n"), "--only", "tokens,cards")
    assert Path("output/scenario/tokens-2.svg").exists()
    kit("build", write(SMALL + "tokens:\n  Coin: 2\n"), "--only", "tokens")
    names = {path.name for path in Path("output/scenario").iterdir()}
    assert names == {".kit-files", "cards.pdf", "tokens.pdf", "tokens-1.svg"}


def test_variants_for_different_head_counts_are_wrong_usage(kit, write):
    path = write(SMALL + "variants:\n  Duel: {players: 2, text: A.}\n  Brawl: {players: 4, text: B.}\n")
    result = kit("build", path, "--variant", "duel", "--variant", "brawl")
    assert (result.exit_code, "Duel and Brawl" in result.output) == (2, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full")
def test_a_report_sent_to_a_full_disk_gives_no_traceback(write):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "kit", "check", write(SMALL)]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, cwd=TOP, check=False)
    assert (done.returncode, done.stderr.count(b"\n"), b"disk is full" in done.stderr) == (1, 1, True)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("variants:\n  Poor:\n    text: No loot.\n    items:\n      Ring: remove\n", 'no "Ring" to remove'),
        (
            "creatures:\n  Eel:\n    behaviour:\n      Hunt: {go to: end}\n      End: Dive\n",
            "Rename the phase",
        ),
    ],
    ids=["remove", "end"],
)
def test_a_word_of_the_format_is_not_taken_for_the_authors(kit, write, more, said):
    result = kit("build", write(SMALL + more))
    assert (result.exit_code, said in result.output) == (1, True)


def test_a_build_reports_all_the_errors_that_a_check_does(kit, write):
    chart = "charts:\n  Door:\n    dice: D6\n    rows:\n      1-5: Shut.\n"
    path = write(SMALL + "  Loot: Roll: twice\nitmes:\n" + chart)
    assert re.findall(r"error  (\w+)", kit("build", path).output) == ["syntax", "schema", "gap"]


@pytest.mark.parametrize(("lines", "words"), [(limits.BOOKLET_PARTS + 1, 1), (21, 200_000)])
def test_a_booklet_past_a_limit_is_refused_before_its_parts_are_read(kit, write, monkeypatch, lines, words):
    monkeypatch.delattr("kit.resolve.booklet_file.read_source")
    write("word " * words, "chapter.md")
    result = kit("build", write("title: B\nscenarios:\n" + "  - chapter.md\n" * lines))
    assert (result.exit_code, "error  limit" in result.output) == (1, True)


def test_a_booklet_with_nothing_listed_yet_is_still_a_booklet(kit, write):
    result = kit("build", write("title: Club Night\nscenarios:\n"))
    assert (result.exit_code, '"scenarios" has no value' in result.output) == (1, True)
