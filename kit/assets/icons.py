"""The game-icons.net set. Each icon is one outline, and loads without reading the rest."""

import sqlite3
import zlib
from contextlib import closing
from functools import cache
from typing import Any

from kit.assets import ASSETS
from kit.drawing import INHERIT, Path, Symbol
from kit.names import slug

GRID = 2048


def _query(sql: str, *values: str) -> list[Any]:
    address = (ASSETS / "icons.db").as_uri() + "?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute(sql, values).fetchall()


@cache
def names() -> frozenset[str]:
    return frozenset(name for (name,) in _query("SELECT name FROM icons"))


def exists(name: str) -> bool:
    return slug(name) in names()


def symbol(name: str) -> Symbol:
    """The icon on a square, in the colour of whatever uses it."""
    return _load(slug(name))


@cache
def _load(name: str) -> Symbol:
    [(packed,)] = _query("SELECT outline FROM icons WHERE name = ?", name)
    verbs, *numbers = zlib.decompress(packed).decode().split()
    return Symbol(GRID, GRID, [Path((verbs, tuple(map(int, numbers))), fill=INHERIT)])
