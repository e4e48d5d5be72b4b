"""The game-icons.net set. Each icon is one outline, and loads without reading the rest."""

import sqlite3
import zlib
from contextlib import closing
from functools import cache, lru_cache
from typing import Any

from kit.assets import ASSETS
from kit.assets.icon_words import Vocabulary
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


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(names())


@lru_cache(maxsize=4096)
def find(word: str) -> str:
    """The icon of that name, or else one for a plain word such as `skull`. Empty if there is none."""
    wanted = slug(word)
    return wanted if wanted in names() else vocabulary().asked_for(wanted)


@lru_cache(maxsize=4096)
def fitting(name: str) -> str:
    """The icon for a thing with this English name. Empty if there is any doubt."""
    return vocabulary().fitting(name)


def exists(word: str) -> bool:
    return bool(find(word))


def symbol(name: str) -> Symbol:
    """The icon on a square, in the colour of whatever uses it."""
    return _load(find(name))


@cache
def _load(name: str) -> Symbol:
    [(packed,)] = _query("SELECT outline FROM icons WHERE name = ?", name)
    verbs, *numbers = zlib.decompress(packed).decode().split()
    return Symbol(GRID, GRID, [Path((verbs, tuple(map(int, numbers))), fill=INHERIT)])
