"""Opening the files that an author names, and no others."""

import unicodedata
from pathlib import Path

import charset_normalizer

from kit import limits
from kit.findings import Finding, Place, Refused, Source

YAML = (".yaml", ".yml")


def read_source(path: Path) -> Source:
    start = Place(Source(path, ""))
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}"
        raise Refused(Finding(start, "syntax", message, "Check its name and its permissions.")) from error
    if len(data) > limits.FILE_BYTES:
        message = f"This file is larger than {limits.FILE_BYTES // 1_000_000} MB"
        raise Refused(Finding(start, "limit", message, "Split it into several files."))
    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        message = "This file's encoding is not UTF-8, UTF-16 or Western (Windows)"
        raise Refused(Finding(start, "syntax", message, "Save it again as plain text, in UTF-8."))
    text = unicodedata.normalize("NFC", str(match))
    return Source(path, text.replace("\r\n", "\n").replace("\r", "\n"))


def locate(name: str, at: Place, root: Path) -> Path:
    """The file that `name` means where it stands. It must be inside `root`."""
    path = at.source.path.parent / name.replace("\\", "/")
    if not path.resolve().is_relative_to(root.resolve()):
        hint = "Copy the file into this folder or, if you trust it, name a wider folder with --root."
        raise Refused(Finding(at, "outside-root", f"{name} is outside the folder {root}", hint))
    if not path.is_file():
        hint = f"Check the name. It is looked for from the folder of {at.source.path.name}."
        raise Refused(Finding(at, "missing-file", f"There is no file {name}", hint))
    return path
