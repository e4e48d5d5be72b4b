"""Finding a system pack or a theme by its name or its file, with all that it extends."""

import re
from pathlib import Path

from kit import limits
from kit.findings import Code, Source, refuse
from kit.model.keys.entry import Entry
from kit.names import did_you_mean, nearest, slug
from kit.read.files import YAML, locate, read_source
from kit.read.tree import Map, Node, Text
from kit.read.yaml.line_fixes import retyped
from kit.read.yaml.parser import RecoveredError, parse
from kit.resolve.overlay import overlay

FORMAT = 1


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def mapping(source: Source) -> Map:
    try:
        tree = parse(source)
    except RecoveredError as mended:
        _need_known_format(mended.tree)
        raise
    _need_known_format(tree)
    if isinstance(tree, Map):
        return tree
    message = "This file has no keys and values" if tree else "This file is empty"
    hint = "Start it with a line such as this, or run `kit new NAME`:\ntitle: The Old Mill"
    refuse(tree.at._replace(width=1), Code.SCHEMA, message, hint)


def _need_known_format(tree: Node) -> None:
    """Nothing else is reported, since a newer file's keys may be right."""
    typed = tree.get("format") if isinstance(tree, Map) else None
    if isinstance(typed, Text) and re.fullmatch(r"[0-9]+(\.[0-9]+)?", typed) and float(typed) > FORMAT:
        message = f"This file is in format {typed}, which is newer than this kit can read (format {FORMAT})"
        refuse(typed.at, Code.SCHEMA, message, "Install a newer kit, in the way that you installed this one.")


def fetch(
    named: Node, folder: Path, root: Path, model: type[Entry] | None = None, chain: tuple[Path, ...] = ()
) -> Map:
    """`named` is the name of a file in the bundled `folder`, a path inside `root`, or the keys themselves."""
    if isinstance(named, Text):
        path = _path(named, folder, root)
        if path.resolve() in chain:
            refuse(named.at, Code.CYCLE, f"{named} extends itself", "Remove one `extends`.")
        if len(chain) >= limits.NESTING:
            message = f"More than {limits.NESTING} files extend each other"
            refuse(named.at, Code.LIMIT, message, "Join some of them.")
        chain, named = (*chain, path.resolve()), mapping(read_source(path))
    if not isinstance(named, Map):
        refuse(named.at, Code.SCHEMA, "One name is expected here", "Name one, not a list.")
    if not (parent := named.get("extends")):
        return named
    merged = overlay(fetch(parent, folder, root, model, chain), named, model)
    assert isinstance(merged, Map)
    return merged


def _path(name: Text, folder: Path, root: Path) -> Path:
    if name.lower().endswith(YAML):
        return locate(name, name.at, root)
    known = names_in(folder)
    stem = next((each for each in known if each.replace("-", "") == slug(name).replace("-", "")), None)
    if not stem or re.search(r"[/\\]", name):
        hint = f"{did_you_mean(name, known, '')} Write {', '.join(known)} or the name of your own .yaml file."
        edit = None if "." in name or nearest(name, known) else retyped(name, f"{name}.yaml")
        message = f'"{name}" is not among the bundled {folder.name}'
        refuse(name.at, Code.UNKNOWN_REF, message, hint.strip(), edit)
    return folder / f"{stem}.yaml"
