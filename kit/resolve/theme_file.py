"""A theme file, laid over the default one."""

from functools import cache
from pathlib import Path

from kit.findings import Code, refuse
from kit.model.keys.entry import validate
from kit.model.printing.theme import THEMES, Theme
from kit.names import keyword
from kit.read.tree import BLANK, Map, Node, Text, entries
from kit.resolve.library import fetch
from kit.resolve.overlay import overlay

DEFAULT = "gothic"


def load_theme(named: Node, root: Path) -> Theme:
    """By its name, its file or its keys. Whatever it leaves unsaid is as in the default one."""
    tree: Node = _default()
    if named and named != DEFAULT:
        own = fetch(named, THEMES, root, Theme)
        tree = overlay(tree, own, Theme)
        _need_every_name(tree, own)
    return validate(Theme, tree, root)


@cache
def _default() -> Map:
    return fetch(Text.placed(DEFAULT, BLANK.at), THEMES, THEMES)


@cache
def default_names() -> dict[str, list[str]]:
    """The fonts, colours and styles that the built-in templates and figures may ask for."""
    return _names(_default())


def _names(tree: Node) -> dict[str, list[str]]:
    assert isinstance(tree, Map)
    return {
        section: [keyword(name) for name, _ in entries(tree.get(section))]
        for section in ("fonts", "colours", "styles")
    }


def _need_every_name(tree: Node, own: Map) -> None:
    for section, names in _names(tree).items():
        if gone := [name for name in default_names()[section] if name not in names]:
            message = f'This takes "{gone[0]}" out of the {section}, and pages need it'
            hint = f"Below `{section}:`, give each name that you want to change, as `name: value`."
            refuse((own.get(section) or own).at, Code.SCHEMA, message, hint)
