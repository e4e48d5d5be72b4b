"""The files that the preview serves: which the page may read, which it may write, and new ones."""

import os
from collections.abc import Iterable
from http import HTTPStatus
from itertools import count, islice
from pathlib import Path, PurePath

from kit.assets import bundled
from kit.figures.art.gallery import Gallery
from kit.findings import InputError, Location, Source
from kit.model.keys.values import NamedFile
from kit.names import as_typed, on_disk
from kit.output_folder import RECORD, create
from kit.preview.refusals import Refusal
from kit.read.files import YAML
from kit.read.tree import Text
from kit.resolve.input_files import scenarios_among
from kit.resolve.starters import file_stem

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
# A scenario may lie in a home folder, which is too vast to search. The nearest folders are taken first.
_MOST_FOLDERS = 300


def address_of(path: Path) -> str:
    """What the page calls a file."""
    return as_typed(Path(os.path.normpath(path.absolute())).as_posix())


def is_bundled(path: Path) -> bool:
    return any(path.resolve().is_relative_to(bundled(name)) for name in ("scenarios", "templates"))


def folders_below(tops: Iterable[Path]) -> list[Path]:
    """These and those inside them, without hidden ones and built kits."""
    folders = list(dict.fromkeys(top.resolve() for top in tops if top.is_dir()))
    for folder in islice(folders, _MOST_FOLDERS):  # the list grows as it is read
        for name in sorted(next(os.walk(folder), ("", [], []))[1]):
            inner = folder / name
            is_passed_over = name.startswith(".") or name == "node_modules" or os.path.lexists(inner / RECORD)
            if not is_passed_over and not inner.is_symlink():
                folders.append(inner)
    return list(dict.fromkeys(folders))[:_MOST_FOLDERS]


class Folder:
    """With `named`, it serves that file and what it is made of; without, every scenario below `path`."""

    def __init__(self, path: Path, named: Path | None = None) -> None:
        self.path, self.named = path.resolve(), named
        self._readable: dict[str, Path] = {}
        self._kits: dict[str, Path] = {}
        self._writable: set[str] = set()
        if named:
            self.serve_kit(named)

    def kits(self) -> list[Path]:
        if not self.named:
            for path in scenarios_among(self._yaml_files()):
                self.serve_kit(path)
        return [path for path in list(self._kits.values()) if path.is_file()]

    def serve_kit(self, path: Path) -> str:
        self._kits[address_of(path)] = path
        return self.serve(path, writable=True)

    def serve(self, path: Path, writable: bool = False) -> str:
        address = address_of(path)
        self._readable.setdefault(address, path)
        if writable and address not in self._writable and not is_bundled(path):
            self._writable.add(address)
        return address

    def kit(self, address: str) -> Path:
        self.file(address)
        if address not in self._kits:
            raise _not_served(address)
        return self._kits[address]

    def file(self, address: str) -> Path:
        if address not in self._readable:
            self.kits()
        if address not in self._readable:
            raise _not_served(address)
        return self._readable[address]

    def known(self, address: str) -> Path | None:
        return self._readable.get(address)

    def is_writable(self, address: str) -> bool:
        return address in self._writable

    def file_to_write(self, address: str) -> Path:
        path = self.file(address)
        if not self.is_writable(address):
            raise Refusal(f"The preview does not change {path.name}.", status=HTTPStatus.FORBIDDEN)
        return path

    def add_kit(self, title: str, text: str) -> str:
        data = text.encode("utf-8", "replace")
        return self.serve_kit(_create_unused(self.path, file_stem(title), ".yaml", data))

    def add_picture(self, beside: str, name: str, data: bytes) -> str:
        """Gives the name under which it was saved."""
        folder, given = self.file_to_write(beside).parent, PurePath(name)
        suffix = given.suffix.lower()
        if suffix not in PICTURES:
            raise Refusal(f"{name} is not a picture that kit can print. Use {', '.join(PICTURES)}.")
        path = _create_unused(folder, file_stem(given.stem) or "picture", suffix, data)
        try:
            Gallery().size(NamedFile(path, Text.placed(name, Location(Source(path, "")))))
        except InputError:
            path.unlink()
            raise
        return as_typed(path.name)

    def _yaml_files(self) -> list[Path]:
        paths = [
            folder / name
            for folder in folders_below([self.path])
            for name in sorted(next(os.walk(folder), ("", [], []))[2])
            if name.lower().endswith(YAML) and not name.startswith(".")
        ]
        return [path for path in paths if path.is_file() and path.resolve().is_relative_to(self.path)]


def _not_served(address: str) -> Refusal:
    message = f"This preview does not show {PurePath(address).name}. Run kit preview in its folder."
    return Refusal(message, "unknown", HTTPStatus.NOT_FOUND)


def _create_unused(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    path = next(path for name in names if not os.path.lexists(path := folder / on_disk(name)))
    create(path, data)
    return path
