"""Writing a kit to its folder: all of it or none of it, and never over anyone else's file."""

import errno
import hashlib
import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from kit.findings import Code, Finding, InputError, Location, Source
from kit.names import on_disk

# Each line is a digest and a name. A file is ours only while it still has its digest.
RECORD = ".kit-files"
_NAME = re.compile(r"[\w\udc80-\udcff][\w\udc80-\udcff.-]*(?:/\w[\w\udc80-\udcff.-]*)?")

# Files that come in a set. Even a partial build leaves no old one among the new.
_SERIES = re.compile(r"(?:tokens|flow|mat|png/[a-z]+)-")
_STAGE = re.compile(r"(.*\.unfinished-)([0-9]{1,9})-\w+", re.DOTALL)
_LOCK = ".kit-moving-in"
_LOCK_SECONDS = 10  # moving in takes a moment, so a lock held longer was left by a build that was killed
_LONGEST_PAUSE = 3600  # seconds between two files of a build that is still at work

_REMEDIES = {
    errno.ENOSPC: "Free some space on the disk, or name another folder with -o.",
    errno.EACCES: "Close the file if it is open in a viewer, or name a folder that you may write to with -o.",
}


class StagedFolder:
    """Files wait beside `folder`, and move in only when the `with` block ends well."""

    def __init__(self, folder: Path, clear_stale: bool = True) -> None:
        self.folder, self.clear_stale = folder.parent / on_disk(folder.name), clear_stale
        self.written: list[Path] = []
        self._digests: dict[str, str] = {}
        self._prefix = f".{self.folder.name[:40]}.unfinished-"
        self._waiting = True

    def __enter__(self) -> Self:
        if self.folder.name == "..":  # the stem of a file called ...yaml
            raise InputError(
                _about(self.folder, "This is outside the output folder", "Rename the scenario's file.")
            )
        with _reporting_failure(self.folder), ExitStack() as tidy:
            _make_folder(self.folder.parent, tidy)
            # Not mkdtemp: on Windows, files would keep its owner-only permissions when they move in.
            self._stage = self.folder.parent / f"{self._prefix}{os.getpid()}-{os.urandom(4).hex()}"
            self._stage.mkdir()
            tidy.callback(shutil.rmtree, self._stage, ignore_errors=True)
            self._tidy = tidy.pop_all()
        return self

    def __getstate__(self) -> dict[str, object]:
        """Another process may write to its copy, and hand that back to `adopt`. It tidies nothing."""
        return vars(self) | {"_tidy": None}

    def adopt(self, copy: Self) -> None:
        self._digests = copy._digests

    def write(self, name: str, data: bytes) -> None:
        name = on_disk(name)
        if not _NAME.fullmatch(name) or name in self._digests:
            raise ValueError(f"{name!r} is not a plain, unused file name")
        with _reporting_failure(self.folder / name):
            self._staged(name).write_bytes(data)
        self._digests[name] = hashlib.sha256(data).hexdigest()

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with self._tidy:
            if kind is None and self._waiting:
                self.move_in_together([self])

    @classmethod
    def move_in_together(cls, staged_folders: Sequence[Self]) -> None:
        """If one of them cannot move in, none does."""
        stale: list[Path] = []
        with _taking_turns({staged.folder.parent for staged in staged_folders}), ExitStack() as undo:
            for staged in staged_folders:
                with _reporting_failure(staged.folder):
                    if staged._digests or staged.folder.exists():
                        stale += staged._move_in(undo)
            undo.pop_all()
        for emptied in {path.parent for path in stale} - {staged.folder for staged in staged_folders}:
            _remove_if_empty(emptied)
        for staged in staged_folders:
            staged.written, staged._waiting = [staged.folder / name for name in staged._digests], False
        for parent in {staged.folder.parent for staged in staged_folders}:
            _sweep(parent, {staged._prefix for staged in staged_folders})

    def _staged(self, name: str, side: str = "new") -> Path:
        return self._stage / f"{side}-{name.replace('/', ' ')}"

    def _move_in(self, undo: ExitStack) -> list[Path]:
        """Gives the stale files that it removed."""
        self._need_folder(self.folder)
        recorded = self._recorded()
        ours = {name: digest for name, digest in recorded if self._digest(name) == digest}
        self._need_room(ours, {name for name, _ in recorded})
        renewed = tuple({found[0] for name in self._digests if (found := _SERIES.match(name))})
        stale = [n for n in ours if n not in self._digests and (self.clear_stale or n.startswith(renewed))]
        kept = {name: ours[name] for name in ours.keys() - set(stale)}
        _make_folder(self.folder, undo)
        # Both sets are on record first, so that a power cut here leaves no file disowned.
        self._record({*ours.items(), *self._digests.items()}, "both", undo)
        for name in stale:
            _move(self.folder / name, self._staged(name, "old"), undo)
        for name in self._digests:
            with _reporting_failure(self.folder / name):
                self._swap(self._staged(name), name, self._staged(name, "old"), undo)
        self._record(set((kept | self._digests).items()), "final", undo)
        return [self.folder / name for name in stale]

    def _swap(self, new: Path, name: str, old: Path, undo: ExitStack) -> None:
        target = self.folder / name
        _make_folder(target.parent, undo)
        if target.is_symlink() or target.is_file():
            _move(target, old, undo)
        _move(new, target, undo)

    def _record(self, files: set[tuple[str, str]], label: str, undo: ExitStack) -> None:
        new = self._staged(RECORD, label)
        new.write_bytes(os.fsencode("".join(f"{digest}  {name}\n" for name, digest in sorted(files))))
        self._swap(new, RECORD, self._staged(RECORD, f"before-{label}"), undo)

    def _recorded(self) -> list[tuple[str, str]]:
        record = self.folder / RECORD
        if record.is_symlink() or not record.is_file():
            return []
        lines = (line.partition("  ") for line in on_disk(record.read_text("utf-8", "replace")).splitlines())
        return [(name, digest) for digest, _, name in lines if _NAME.fullmatch(name)]

    def _digest(self, name: str) -> str | None:
        path = self.folder / name
        if path.is_symlink() or path.parent.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def _need_room(self, ours: dict[str, str], recorded: set[str]) -> None:
        findings = []
        for name, digest in self._digests.items():
            path = self.folder / name
            self._need_folder(path.parent)
            if name not in ours and (path.is_symlink() or path.exists()) and self._digest(name) != digest:
                why = "has been changed since kit wrote it" if name in recorded else "was not written by kit"
                findings.append(_in_the_way(path, f"This file {why}, so it will not be replaced"))
        if findings:
            raise InputError(*findings)

    @staticmethod
    def _need_folder(path: Path) -> None:
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            raise InputError(_in_the_way(path, "The kit needs a folder here, and this is a file or a link"))


def create(path: Path, data: bytes) -> None:
    """Write one file that is not there yet."""
    with _reporting_failure(path), ExitStack() as undo:
        _make_folder(path.parent, undo)
        try:
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        except FileExistsError:
            hint = "Choose another name, or move that file first."
            raise InputError(_about(path, "This file already exists, and is left as it is", hint)) from None
        undo.pop_all()


@contextmanager
def _taking_turns(parents: set[Path]) -> Iterator[None]:
    """One build at a time moves its files in, or each would take the other's for the user's own."""
    with ExitStack() as held:
        for lock in sorted(parent / _LOCK for parent in parents):
            patience = time.monotonic() + _LOCK_SECONDS
            with _reporting_failure(lock.parent):
                while not _try_lock(lock) and time.monotonic() < patience:
                    time.sleep(0.02)
            held.callback(_remove_if_empty, lock)
        yield


def _try_lock(lock: Path) -> bool:
    try:
        lock.mkdir()
    except FileExistsError:
        return False
    return True


def _sweep(parent: Path, prefixes: set[str]) -> None:
    """Remove the waiting files of builds that were killed outright, but not those of one still at work."""
    for path in parent.glob(".*.unfinished-*"):
        found = _STAGE.fullmatch(path.name)
        if found and found[1] in prefixes and not _is_at_work(int(found[2]), path):
            shutil.rmtree(path, ignore_errors=True)


def _is_at_work(process: int, stage: Path) -> bool:
    """Python has no harmless way to ask on Windows whether a process runs, so there its last write tells."""
    if os.name != "posix" or process == os.getpid():
        with suppress(OSError):
            return time.time() - stage.stat().st_mtime < _LONGEST_PAUSE
        return False
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def _about(path: Path, message: str, hint: str) -> Finding:
    return Finding(Location(Source(path, "")), Code.OUTPUT, message, hint)


def _in_the_way(path: Path, message: str) -> Finding:
    hint = "Move, rename or delete it, or name another folder with -o."
    return _about(path, message, hint)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    def back() -> None:
        if not source.exists():
            target.replace(source)

    undo.callback(back)  # before the move, since Ctrl-C can fall between the two
    source.replace(target)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
        undo.callback(_remove_if_empty, missing)
        missing.mkdir(exist_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _reporting_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = _REMEDIES.get(error.errno or 0, "Name another folder with -o.")
        message = f"This cannot be written: {error.strerror}"
        raise InputError(_about(path, message, hint)) from error
