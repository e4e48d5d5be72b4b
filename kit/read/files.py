"""Opening the files that an author names, and no others."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import partial
from pathlib import Path, PureWindowsPath
from types import MappingProxyType

import chardet

from kit import limits
from kit.findings import Code, Finding, InputError, Location, Source, refuse
from kit.kept import note_input
from kit.names import as_typed, did_you_mean, on_disk

YAML = (".yaml", ".yml")
_DOUBTFUL = {
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "mac-roman": "Mac Roman",
}
_ENCODINGS = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    *_DOUBTFUL,
]
# YAML would break lines at the last three, where an editor does not.
_INVISIBLE = {"\r\n": "\n", "\r": "\n", "\ufeff": "", "\u200b": "", "\x85": " ", "\u2028": " ", "\u2029": " "}


# The text of files that are being edited, by real path. It is read in place of what is saved.
unsaved: ContextVar[Mapping[Path, str]] = ContextVar("unsaved", default=MappingProxyType({}))


def read_source(path: Path) -> Source:
    draft = unsaved.get().get(Path(os.path.realpath(path))) if unsaved.get() else None
    text, encoding = decode(read_bytes(path), path) if draft is None else (draft, "utf-8")
    text = normalise(text)
    if text.count("\n") > limits.LINES:
        message = f"This file has more than {limits.LINES:,} lines"
        refuse(Location(Source(path, "")), Code.LIMIT, message, "Split it into several files.")
    note_input(path, text, partial(_text_now, path))
    return Source(path, text, encoding)


def _text_now(path: Path) -> str | None:
    try:
        return read_source(path).text
    except InputError:
        return None


def read_bytes(path: Path) -> bytes:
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
    return data


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        message = "This file has control characters in it, or an encoding that kit cannot read"
        refuse(Location(Source(path, "")), Code.SYNTAX, message, "Save it again as plain text, in UTF-8.")
    return data.decode(encoding), encoding


def normalise(text: str) -> str:
    """With one kind of line end, and each accent joined to its letter."""
    text = unicodedata.normalize("NFC", text)
    for invisible, meant in _INVISIBLE.items():
        text = text.replace(invisible, meant)
    return text


def doubtful_encodings(sources: Iterable[Source]) -> Iterator[Finding]:
    """A few lines of one-byte text can be read in several ways, so the author is shown how they were."""
    for source in (each for each in sources if each.encoding in _DOUBTFUL):
        foreign = ((number, line) for number, line in enumerate(source.lines, 1) if not line.isascii())
        number, line = next(foreign, (1, ""))
        message = f"This file was read as {_DOUBTFUL[source.encoding]}: {line.strip()[:80]}"
        hint = "Check its letters. Save the file as UTF-8, and there can be no doubt."
        yield Finding(Location(source, number), Code.ENCODING, message, hint)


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
