"""Opening the files that an author names, and no others."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath

import charset_normalizer

from kit import limits
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.names import as_typed, did_you_mean, on_disk

YAML = (".yaml", ".yml")
_GARBLED = 0.2
# YAML would break lines at the last three, where an editor does not.
_INVISIBLE = {"\r\n": "\n", "\r": "\n", "\ufeff": "", "\u200b": "", "\x85": " ", "\u2028": " ", "\u2029": " "}


def read_source(path: Path) -> Source:
    start = Location(Source(path, ""))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}"
        refuse(start, Code.SYNTAX, message, "Check its name and its permissions.")
    if len(data) > limits.FILE_BYTES:
        message = f"This file is larger than {limits.FILE_BYTES // 1_000_000} MB"
        refuse(start, Code.LIMIT, message, "Split it into several files.")
    # By itself the library may prefer cp1252 for a short file, though text is never valid UTF-8 by chance.
    matches = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None or (match.encoding == "cp1252" and match.chaos > _GARBLED):
        message = "This file's encoding is not UTF-8, UTF-16 or Western (Windows)"
        refuse(start, Code.SYNTAX, message, "Save it again as plain text, in UTF-8.")
    text = unicodedata.normalize("NFC", str(match))
    for invisible, meant in _INVISIBLE.items():
        text = text.replace(invisible, meant)
    if text.count("\n") > limits.LINES:
        message = f"This file has more than {limits.LINES:,} lines"
        refuse(start, Code.LIMIT, message, "Split it into several files.")
    return Source(path, text)


def locate(name: str, at: Location, root: Path) -> Path:
    """The file that `name` means where it stands. It must be inside `root`."""
    if "://" in name:
        hint = "kit fetches nothing. Save a copy beside this file, and write its name here."
        refuse(at, Code.MISSING_FILE, f"{name} is an address, not a file", hint)
    path = at.source.path.parent
    # On Windows, merely looking for \\host\share reaches the network.
    if PureWindowsPath(name).drive.startswith("\\\\"):
        raise _outside(name, at, root)
    try:
        for part in Path(on_disk(name.replace("\\", "/"))).parts:
            path = _as_saved(path, part, root)
        if not _inside(path, root):
            raise _outside(name, at, root)
        if path.is_file():
            return path
        beside = (
            [each.name for each in path.parent.iterdir() if each.exists()]
            if _inside(path.parent, root)
            else []
        )
    except (OSError, ValueError):
        beside = []
    hint = f"Check the name. It is looked for from the folder of {at.source.path.name}."
    refuse(at, Code.MISSING_FILE, f"There is no file {name}", did_you_mean(path.name, beside, hint))


def _inside(path: Path, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def _outside(name: str, at: Location, root: Path) -> InputError:
    hint = "Copy the file into this folder or, if you trust it, name a wider folder with --root."
    return InputError(Finding(at, Code.OUTSIDE_ROOT, f"{name} is outside the folder {root.absolute()}", hint))


def _as_saved(folder: Path, name: str, root: Path) -> Path:
    """Windows ignores letter case in a file's name, and macOS may store an accent apart from its letter."""
    if not _inside(folder, root) or (folder / name).exists() or not folder.is_dir():
        return folder / name
    wanted = as_typed(name).casefold()
    return min(
        (each for each in folder.iterdir() if as_typed(each.name).casefold() == wanted), default=folder / name
    )
