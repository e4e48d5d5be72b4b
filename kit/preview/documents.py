"""A file as the editor holds it, and saving that with the file's own encoding and line ends."""

import codecs
import hashlib
import os
import re
import shutil
import tempfile
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from kit import limits
from kit.findings import InputError
from kit.output_folder import create
from kit.preview.refusals import Refusal
from kit.read.files import decode, read_bytes

_LINE_END = re.compile(r"\r\n|\r|\n")
# UTF-32's marks come first, since one of them starts like UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class Document(NamedTuple):
    text: str  # each line ends in \n
    version: str  # a digest of the file's bytes; blank if there is no file
    line_ends: list[str]
    encoding: str = "utf-8"
    byte_order_mark: bytes = b""


def read_document(path: Path) -> Document:
    return _document(read_bytes(path), path) if path.exists() else Document("", "", [])


def save_document(path: Path, text: str, version: str, as_utf8: bool = False) -> str:
    """Replace the file, if it still has this `version`. Gives the new one."""
    old = read_document(path)
    if old.version != version:
        raise Refusal(f"{path.name} has been changed by another program.", "changed")
    typed = _with_line_ends(text, old)
    data = typed.encode("utf-8", "replace") if as_utf8 else _encode_like(old, typed, path)
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"This is more than {limits.FILE_BYTES // 1_000_000} MB. Split it into several files.")
    try:
        (_replace if old.version else create)(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise Refusal(f"{path.name} cannot be saved: {error.strerror}.") from None
    return _digest(data)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _document(data: bytes, path: Path) -> Document:
    typed, encoding = decode(data, path)
    mark = next((mark for mark in _BYTE_ORDER_MARKS if data.startswith(mark)), b"")
    encoding = _BYTE_ORDER_MARKS.get(mark, "utf-8" if data.isascii() and b"\0" not in data else encoding)
    text = _LINE_END.sub("\n", typed.removeprefix("\ufeff"))
    return Document(text, _digest(data), _LINE_END.findall(typed), encoding, mark)


def _with_line_ends(text: str, old: Document) -> str:
    """A new line ends as most of the old ones do. In a file that mixes them, each old line keeps its own."""
    usual = Counter(old.line_ends).most_common()
    *lines, last = text.split("\n")
    ends = [usual[0][0] if usual else "\n"] * len(lines)
    if len(usual) > 1:
        matcher = SequenceMatcher(None, old.text.split("\n")[:-1], lines)
        for before, after, count in matcher.get_matching_blocks():
            ends[after : after + count] = old.line_ends[before : before + count]
    return "".join(line + end for line, end in zip(lines, ends, strict=True)) + last


def _encode_like(old: Document, typed: str, path: Path) -> bytes:
    try:
        data = old.byte_order_mark + typed.encode(old.encoding)
        # One-byte text can be taken for another alphabet, so it must read back as it was typed.
        if old.encoding.lower().startswith("utf") or decode(data, path)[0] == typed:
            return data
        lost = "these letters"
    except UnicodeEncodeError as error:
        lost = error.object[error.start]
    except InputError:
        lost = "these letters"
    raise Refusal(f"{path.name} is in the encoding {old.encoding}, which cannot hold {lost}.", "encoding")


def _replace(path: Path, data: bytes) -> None:
    """Whole or not at all: the new bytes reach the disk under another name first."""
    path.open("ab").close()  # renaming would take no notice of a file that is read-only
    handle, name = tempfile.mkstemp(prefix=".saving-", dir=path.parent)
    waiting = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, waiting)
        waiting.replace(path)
    finally:
        waiting.unlink(missing_ok=True)
