"""Finding a system pack or a theme by its name or its file, with all that it extends."""

from pathlib import Path

from kit.findings import Finding, Refused, Source
from kit.names import did_you_mean, slug
from kit.scenario.files import YAML, locate, read_source
from kit.scenario.overlay import overlay
from kit.scenario.tree import Map, Node, Text, parse


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def mapping(source: Source) -> Map:
    tree = parse(source)
    if isinstance(tree, Map):
        return tree
    hint = "Start it with a line such as `title: The Sunken Bell`."
    raise Refused(Finding(tree.at, "schema", "This file has no keys and values", hint))


def fetch(named: Node, folder: Path, root: Path, chain: tuple[Path, ...] = ()) -> Map:
    """`named` is the name of a file in the bundled `folder`, a path inside `root`, or the keys themselves."""
    if isinstance(named, Text):
        path = _path(named, folder, root)
        if path.resolve() in chain:
            raise Refused(Finding(named.at, "cycle", f"{named} extends itself", "Remove one `extends`."))
        chain, named = (*chain, path.resolve()), mapping(read_source(path))
    if not isinstance(named, Map):
        raise Refused(Finding(named.at, "schema", "One name is expected here", "Name one, not a list."))
    if not (parent := named.get("extends")):
        return named
    merged = overlay(fetch(parent, folder, root, chain), named)
    assert isinstance(merged, Map)
    return merged


def _path(name: Text, folder: Path, root: Path) -> Path:
    if name.lower().endswith(YAML):
        return locate(name, name.at, root)
    known = names_in(folder)
    if slug(name) not in known:
        hint = f"{did_you_mean(name, known, '')} Write {', '.join(known)} or the name of your own .yaml file."
        message = f'"{name}" is not among the bundled {folder.name}'
        raise Refused(Finding(name.at, "unknown-ref", message, hint.strip()))
    return folder / f"{slug(name)}.yaml"
