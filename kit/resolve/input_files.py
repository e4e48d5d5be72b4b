"""From the PATHs of a command line to files."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kit.assets import bundled
from kit.findings import Code, InputError, Location, Source, refuse
from kit.model.booklet import Booklet
from kit.model.keys.entry import Entry
from kit.model.printing.theme import Theme
from kit.model.scenario import Scenario
from kit.model.system import System
from kit.names import did_you_mean, keyword, nearest, on_disk, slug
from kit.read.files import YAML, read_source

_KINDS: dict[str, type[Entry]] = {"scenario": Scenario, "pack": System, "theme": Theme}
_TOP_KEY = re.compile(r"""\n["']?([^\W\d][\w -]{0,30})["']? *:""")
_LIST_OR_NOTHING = re.compile(r"(?:[ \t]*(?:#.*|---)?\n)*+(?:- |\[|\Z)")
# Keys of ours that many programs use.
_COMMON_KEYS = {
    "title", "subtitle", "authors", "text", "credits", "version", "format", "language", "number", "icon",
    "image", "size", "theme", "system", "templates", "items", "rules",
}  # fmt: skip
_NAMED_FILE = re.compile(
    r"""\b(?:system|theme|extends) *: *["']?([^\n"',{}#]{1,200}\.ya?ml)""", re.IGNORECASE
)


class NoSuchPath(Exception):
    """Wrong usage: a PATH names nothing that can be read."""


class Inputs(NamedTuple):
    paths: list[Path]
    foreign: list[Path]  # other programs' YAML files, which were passed over in a folder


def find(names: Sequence[str], suffixes: tuple[str, ...] = YAML) -> list[Path]:
    return find_inputs(names, suffixes).paths


def find_inputs(names: Sequence[str], suffixes: tuple[str, ...]) -> Inputs:
    """Each name is a file, a folder or a bundled scenario. No names means all that is bundled."""
    if not names:
        return Inputs(_bundled_files(), [])
    named = [_files_named(name, suffixes) for name in names]
    paths = {path.resolve(): path for each in named for path in each.paths}
    foreign = {path for each in named for path in each.foreign if path.resolve() not in paths}
    return Inputs(list(paths.values()), sorted(foreign))


def is_booklet(path: Path) -> bool:
    return path.suffix.lower() in YAML and file_kind(_text(path)) == "booklet"


def is_scenario(path: Path) -> bool:
    return file_kind(_text(path)) == "scenario"


def file_kind(text: str) -> str:
    """By its top-level keys. A file in doubt is a scenario, so that its mistakes are reported."""
    keys = _keys(text)
    if "scenarios" in keys:
        return "booklet"
    return max(_KINDS, key=lambda kind: len(keys & _KINDS[kind].keywords().keys()))


def _is_foreign(text: str) -> bool:
    """Whether it is another program's: a site's settings, say, or some other game's data."""
    keys = _keys(text)
    if not keys:
        return bool(_LIST_OR_NOTHING.match(text))
    known = {*Booklet.keywords(), *Scenario.keywords()}
    ours = {key if key in known else _key_meant(key, known - keys) for key in keys}
    strange = len(keys) - len(ours - {None})
    telling = len(ours - {None} - _COMMON_KEYS)
    if "title" in ours:
        return strange > telling or (not telling and "theme" in keys)
    return telling < 2 or strange >= telling / 2


def _key_meant(key: str, known: set[str]) -> str | None:
    """Only a slip of the fingers counts, such as two letters swapped."""
    close = nearest(key, known)
    return close if close and close[0] == key[0] and abs(len(close) - len(key)) < 2 else None


def _keys(text: str) -> set[str]:
    return {keyword(key) for key in _TOP_KEY.findall(f"\n{text}")}


def _bundled_files() -> list[Path]:
    return sorted(bundled("scenarios").glob("*.yaml"))


def _files_named(name: str, suffixes: tuple[str, ...]) -> Inputs:
    path = Path(name)
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return Inputs([path], [])
    folder = os.path.isdir(path)  # noqa: PTH112
    if folder and (inputs := _sort_out(_walk(path, suffixes))).paths:
        return inputs
    known = {each.stem: each for each in _bundled_files()}
    if path.name == name and (stem := slug(path.stem if path.suffix.lower() in YAML else name)) in known:
        return Inputs([known[stem]], [])
    if folder:
        raise NoSuchPath(f"The folder {name} holds no file to read ({', '.join(suffixes)}).")
    near = [str(each) for each in path.parent.glob("*") if each.suffix.lower() in suffixes]
    hint = did_you_mean(name, [*near, *known], f"The bundled scenarios are: {', '.join(known)}.")
    raise NoSuchPath(f'There is no file, folder or bundled scenario "{name}". {hint}')


def _walk(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        for path in (path for path in paths if path.suffix.lower() in suffixes and path.is_file()):
            if path.is_symlink() and not path.resolve().is_relative_to(folder.resolve()):
                message = f"This is a link to a file outside the folder {folder.absolute()}"
                hint = "Delete the link or, if you trust it, name the files on the command line."
                refuse(Location(Source(path, "")), Code.OUTSIDE_ROOT, message, hint)
            yield path


def scenarios_among(paths: Iterable[Path]) -> list[Path]:
    return _sort_out(paths).paths


def _sort_out(paths: Iterable[Path]) -> Inputs:
    """Without the themes and system packs, known by their keys or by another file's naming them."""
    kept, foreign, named = [], [], set()
    for path in paths:
        text = _text(path) if path.suffix.lower() in YAML else ""
        named |= _files_named_in(text, path)
        if file_kind(text) not in ("scenario", "booklet"):
            continue
        if text and _is_foreign(text):
            foreign.append(path)
        else:
            kept.append(path)
    return Inputs(
        [path for path in kept if os.path.normpath(path) not in named],
        [path for path in foreign if os.path.normpath(path) not in named],
    )


def _files_named_in(text: str, path: Path) -> set[str]:
    names = _NAMED_FILE.findall(text) if ".y" in text else []
    others = {os.path.normpath(path.parent / on_disk(name.replace("\\", "/"))) for name in names}
    return others - {os.path.normpath(path)}


def _text(path: Path) -> str:
    try:
        return read_source(path).text
    except InputError:
        return ""  # whoever opens it next reports why
