"""From the PATHs of a command line to files."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from kit.assets import bundled
from kit.findings import Code, InputError, Location, Source, refuse
from kit.model.keys.entry import Entry
from kit.model.printing.theme import Theme
from kit.model.scenario import Scenario
from kit.model.system import System
from kit.names import did_you_mean, keyword, on_disk, slug
from kit.read.files import YAML, read_source

_KINDS: dict[str, type[Entry]] = {"scenario": Scenario, "pack": System, "theme": Theme}
_TOP_KEY = re.compile(r"""\n["']?([^\W\d][\w -]{0,30})["']? *:""")
_NAMED_FILE = re.compile(
    r"""\b(?:system|theme|extends) *: *["']?([^\n"',{}#]{1,200}\.ya?ml)""", re.IGNORECASE
)


class NoSuchPath(Exception):
    """Wrong usage: a PATH names nothing that can be read."""


def find(names: Sequence[str], suffixes: tuple[str, ...] = YAML) -> list[Path]:
    """Each name is a file, a folder or a bundled scenario. No names means all that is bundled."""
    if not names:
        return _bundled_files()
    return list({path.resolve(): path for name in names for path in _files_named(name, suffixes)}.values())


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
    """It has several keys and none of ours, as another program's settings do."""
    keys = _keys(text)
    return len(keys) > 1 and not keys & {"scenarios", *Scenario.keywords()}


def _keys(text: str) -> set[str]:
    return {keyword(key) for key in _TOP_KEY.findall(f"\n{text}")}


def _bundled_files() -> list[Path]:
    return sorted(bundled("scenarios").glob("*.yaml"))


def _files_named(name: str, suffixes: tuple[str, ...]) -> list[Path]:
    path = Path(name)
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return [path]
    folder = os.path.isdir(path)  # noqa: PTH112
    if folder and (files := _scenarios_among(list(_walk(path, suffixes)))):
        return files
    known = {each.stem: each for each in _bundled_files()}
    if path.name == name and (stem := slug(path.stem if path.suffix.lower() in YAML else name)) in known:
        return [known[stem]]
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


def _scenarios_among(paths: Iterable[Path]) -> list[Path]:
    """Without the themes and system packs, known by their keys or by another file's naming them."""
    kept, named = [], set()
    for path in paths:
        text = _text(path) if path.suffix.lower() in YAML else ""
        if ".y" in text:
            named |= {
                os.path.normpath(path.parent / on_disk(n.replace("\\", "/")))
                for n in _NAMED_FILE.findall(text)
            } - {os.path.normpath(path)}
        if file_kind(text) in ("scenario", "booklet") and not _is_foreign(text):
            kept.append(path)
    return [path for path in kept if os.path.normpath(path) not in named]


def _text(path: Path) -> str:
    try:
        return read_source(path).text
    except InputError:
        return ""  # whoever opens it next reports why
