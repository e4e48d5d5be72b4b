"""The manual's tables of keys and the keys that files may hold are the same."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

import kit.model
from kit.model.keys.entry import Entry
from kit.names import keyword

DOCS = Path(__file__).parents[2] / "docs"
KEY_TABLE = re.compile(r"^\| Keys?\b.*\n\|[-| :]+\n((?:\|.*\n)+)", re.MULTILINE)


def kinds(model):
    return [model, *(kind for child in model.__subclasses__() for kind in kinds(child))]


def accepted():
    for module in pkgutil.walk_packages(kit.model.__path__, "kit.model."):
        import_module(module.name)
    return {word for kind in kinds(Entry) if kind.__module__.startswith("kit.") for word in kind.keywords()}


def documented():
    """What stands in the first column of each table that is headed "Key"."""
    tables = [
        rows for page in DOCS.glob("*.md") for rows in KEY_TABLE.findall(page.read_text(encoding="utf-8"))
    ]
    cells = [row.split("|")[1] for rows in tables for row in rows.splitlines()]
    return {keyword(word) for cell in cells for word in re.findall(r"`([^`]+)`", cell)}


def test_every_accepted_key_is_documented():
    assert sorted(accepted() - documented()) == []


def test_every_documented_key_is_accepted():
    assert sorted(documented() - accepted()) == []
