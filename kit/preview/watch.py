"""Noticing what other programs save."""

import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from kit.compose.markup.templates import templates_in
from kit.compose.plans import Request
from kit.preview.folder import PICTURES, Folder, folders_below
from kit.read.files import YAML

_TEXTS = (*YAML, ".md", ".markdown", ".txt", ".csv", ".tsv")
_READ = (*_TEXTS, *PICTURES, ".xml", ".ttf", ".otf")
_QUIET_MS = 10
_TICK_MS = 250


class Changes:
    """Counts saves, so that a page can wait for the next."""

    def __init__(self) -> None:
        self.count = 0
        self.art_count = 0  # of those to pictures, fonts and templates
        self._stopped = False
        self._happened = threading.Condition()

    def note(self, to_art: bool) -> None:
        with self._happened:
            self.count += 1
            self.art_count += to_art
            self._happened.notify_all()

    def wait(self, seen: object, patience: float) -> int:
        with self._happened:
            self._happened.wait_for(lambda: self._stopped or self.count != seen, patience)
            return self.count

    def stop(self) -> None:
        with self._happened:
            self._stopped = True
            self._happened.notify_all()


def watch_for_saves(folder: Folder, request: Request, changes: Changes, stop: threading.Event) -> None:
    """Until `stop` is set. A watch stays with a folder that is moved away, so it starts afresh then."""
    while not stop.is_set():
        with suppress(FileNotFoundError):  # a folder went just as the watch began
            _watch(folder, request, changes, stop)
        stop.wait(_QUIET_MS / 1000)


def _watch(folder: Folder, request: Request, changes: Changes, stop: threading.Event) -> None:
    tops = _top_folders(folder, request)
    identities, folders = _identities(tops), folders_below(tops)
    if not folders:
        return
    named = {folder.named.name, folder.named.resolve().name} if folder.named else set()
    has_begun = False
    for batch in watch(
        *folders,
        watch_filter=lambda _, name: Path(name).name in named or _matters(Path(name), folders),
        step=_QUIET_MS,
        debounce=300,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        recursive=False,
        stop_event=stop,
        ignore_permission_denied=True,
    ):
        paths = [Path(name) for _, name in batch]
        has_moved = any(path in folders or path.is_dir() for path in paths)
        if has_moved or any(name.endswith(".xml") and kind != Change.modified for kind, name in batch):
            templates_in.cache_clear()
        # Anything may have been saved before the watch began.
        if paths or not has_begun:
            changes.note(to_art=not has_begun or any(path.suffix.lower() not in _TEXTS for path in paths))
        has_begun = True
        if has_moved or _identities(_top_folders(folder, request)) != identities:
            return


def _matters(path: Path, folders: list[Path]) -> bool:
    if path.name.startswith("."):
        return False
    return path.suffix.lower() in _READ or path in folders or path.is_dir()


def _top_folders(folder: Folder, request: Request) -> list[Path]:
    tops = [folder.path]
    theme = Path(request.settings.get("theme", ""))
    for file in (folder.named, theme if theme.is_file() else None):
        if file:
            tops += [file.parent, Path(os.path.realpath(file)).parent]
    return tops + [top for top in (request.templates, request.root) if top]


def _identities(folders: Iterable[Path]) -> list[int]:
    return [folder.stat().st_ino for folder in folders if folder.is_dir()]
