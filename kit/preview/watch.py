"""Noticing saves."""

import os
from itertools import islice
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from kit.compose.markup.templates import templates_in
from kit.output_folder import RECORD
from kit.preview.proofs import Proofs

_READ = (".yaml", ".yml", ".md", ".markdown", ".txt", ".xml", ".svg", ".png", ".jpg", ".jpeg", ".ttf", ".otf")
# A scenario may lie in a home folder, which is too vast to watch. The nearest folders are taken first.
_MOST_FOLDERS = 300
_QUIET_MS = 10


def keep_fresh(proofs: Proofs, stop: Event) -> None:
    """Build, then rebuild at each save until `stop` is set."""
    while not stop.is_set():
        folders, built = _folders(proofs), False
        # The first yield is a time-out, by when the watch has begun and no save can be missed.
        for changes in watch(
            *folders,
            watch_filter=lambda change, name: _matters(change, Path(name), proofs),
            step=_QUIET_MS,
            debounce=300,
            rust_timeout=50,
            yield_on_timeout=True,
            recursive=False,
            stop_event=stop,
            ignore_permission_denied=True,
        ):
            if any(name.endswith(".xml") and change != Change.modified for change, name in changes):
                templates_in.cache_clear()
            if any(Path(name).is_dir() for _, name in changes) and _folders(proofs) != folders:
                break
            if changes or not built:
                proofs.rebuild()
                built = True


def _matters(change: Change, path: Path, proofs: Proofs) -> bool:
    if path.name == proofs.path.name:
        return True
    is_read = path.suffix.lower() in _READ or (change == Change.added and path.is_dir())
    return is_read and not path.name.startswith(".")


def _folders(proofs: Proofs) -> list[Path]:
    request, theme = proofs.request, Path(proofs.request.settings.get("theme", ""))
    tops = [proofs.path.parent, request.templates, theme.is_file() and theme.parent, request.root]
    folders = list(dict.fromkeys(top.resolve() for top in tops if top))
    for folder in islice(folders, _MOST_FOLDERS):  # the list grows as it is read
        inner = sorted(next(os.walk(folder), ("", [], []))[1])
        folders += [
            folder / name
            for name in inner
            if not name.startswith(".") and not os.path.lexists(folder / name / RECORD)
        ]
    return list(dict.fromkeys(folders))[:_MOST_FOLDERS]
