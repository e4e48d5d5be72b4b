import errno
import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from kit.findings import InputError
from kit.output_folder import RECORD, StagedFolder

OLD = {"cards.pdf": b"old cards", "tokens.pdf": b"old tokens", "png/card-01.png": b"old picture"}
NEW = {"cards.pdf": b"new cards", "board.pdf": b"new board", "svg/board.svg": b"new map"}


def build(folder, files, **options):
    with StagedFolder(folder, **options) as staged:
        for name, data in files.items():
            staged.write(name, data)
    return staged


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account cannot make links")


def test_a_rebuild_leaves_what_a_first_build_would(tmp_path):
    build(tmp_path / "a/kit", OLD)
    staged = build(tmp_path / "a/kit", NEW)
    build(tmp_path / "b/kit", NEW)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert {path: path.read_bytes() for path in staged.written} == {
        tmp_path / "a/kit" / name: data for name, data in NEW.items()
    }


def test_a_partial_build_keeps_the_other_pieces_and_still_owns_them(tmp_path):
    build(tmp_path / "kit", OLD)
    build(tmp_path / "kit", NEW, clear_stale=False)
    assert (tmp_path / "kit/tokens.pdf").read_bytes() == b"old tokens"
    build(tmp_path / "kit", NEW)
    assert not (tmp_path / "kit/tokens.pdf").exists()


def test_a_first_build_that_fails_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), StagedFolder(tmp_path / "output/kit") as staged:
        staged.write("cards.pdf", b"half")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), PermissionError(errno.EACCES, "In use")])
@pytest.mark.parametrize("move", range(10))
def test_a_fault_at_any_move_leaves_the_last_kit_whole(tmp_path, monkeypatch, move, fault):
    build(tmp_path / "kit", OLD)
    before, replace, moves = contents(tmp_path), Path.replace, iter(range(100))

    def failing(source, target):
        if next(moves) == move:
            raise fault
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(InputError if isinstance(fault, OSError) else KeyboardInterrupt):
        build(tmp_path / "kit", NEW)
    assert contents(tmp_path) == before


def test_a_full_disk_has_a_remedy(tmp_path, monkeypatch):
    build(tmp_path / "kit", OLD)
    before = contents(tmp_path)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(InputError) as refused:
        build(tmp_path / "kit", NEW)
    assert "Free some space" in refused.value.findings[0].hint
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("name", "why"), [("board.pdf", "not written by kit"), ("cards.pdf", "changed")])
def test_the_users_file_is_not_overwritten(tmp_path, name, why):
    build(tmp_path / "kit", OLD)
    (tmp_path / "kit" / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(InputError) as refused:
        build(tmp_path / "kit", NEW)
    [finding] = refused.value.findings
    assert finding.at.source.path.name == name
    assert why in finding.message
    assert contents(tmp_path) == before


def test_the_users_files_are_not_deleted(tmp_path):
    build(tmp_path / "kit", OLD)
    mine = [tmp_path / "kit" / name for name in ("notes.txt", "png/mine.png", "tokens.pdf")]
    for path in mine:
        path.write_bytes(b"mine")
    build(tmp_path / "kit", NEW)
    assert [path.read_bytes() for path in mine] == [b"mine"] * 3


def test_a_tampered_record_deletes_nothing_outside(tmp_path):
    build(tmp_path / "kit", OLD)
    victim = tmp_path / "victim.txt"
    victim.write_bytes(b"mine")
    link(tmp_path / "kit/up", tmp_path)
    digest = hashlib.sha256(b"mine").hexdigest()
    with (tmp_path / "kit" / RECORD).open("a", encoding="utf-8") as record:
        record.writelines(f"{digest}  {name}\n" for name in ("../victim.txt", victim, "up/victim.txt", "\0"))
    build(tmp_path / "kit", NEW)
    assert victim.read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["kit", "kit/svg", "kit/board.pdf"])
def test_no_link_is_followed(tmp_path, name):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / name).parent.mkdir(exist_ok=True)
    link(tmp_path / name, tmp_path / ("elsewhere/new" if "." in name else "elsewhere"))
    with pytest.raises(InputError):
        build(tmp_path / "kit", NEW)
    assert contents(tmp_path / "elsewhere") == {}


def test_a_stem_cannot_leave_the_output_folder(tmp_path):
    with pytest.raises(InputError):
        build(tmp_path / "output" / Path("...yaml").name.removesuffix(".yaml"), NEW)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("name", ["../x.pdf", "/x.pdf", "a/../../x", "a\\b", "C:x", RECORD, ""])
def test_a_name_cannot_leave_the_folder(tmp_path, name):
    with pytest.raises(ValueError, match="plain"):
        build(tmp_path / "kit", {name: b""})


@pytest.mark.skipif(os.name != "posix", reason="It asks whether a process is running")
def test_a_killed_builds_files_are_swept_but_not_those_of_one_at_work(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    left = [tmp_path / f".kit.unfinished-{process}-abc" for process in (ended.pid, os.getppid())]
    for folder in left:
        folder.mkdir()
    build(tmp_path / "kit", NEW)
    assert [folder.exists() for folder in left] == [False, True]
