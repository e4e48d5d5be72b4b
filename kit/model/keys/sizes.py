"""Paper, cards and tokens, by name or by measure."""

import re
import tomllib
from functools import cache
from typing import Annotated

from kit import limits, units
from kit.assets import ASSETS
from kit.findings import Code
from kit.model.keys.entry import Mistake
from kit.model.keys.reader import ReadBy
from kit.model.keys.values import read_line, read_measure
from kit.names import did_you_mean, keyword
from kit.read.tree import Node

# Words that people put round a name or a measure: `tarot cards`, `32mm round base`, `1" punch`.
_FILLER = re.compile(r"\b(?:round|square|bases?|punch|cards?|paper)\b", re.IGNORECASE)


@cache
def named_sizes(kind: str) -> dict[str, units.Size]:
    """The sizes of one section of assets/sizes.toml."""
    sections = tomllib.loads((ASSETS / "sizes.toml").read_text(encoding="utf-8"))
    return {name: units.size(measure) for name, measure in sections[kind].items()}


def _read(node: Node, kind: str) -> units.Size:
    text, known = read_line(node), named_sizes(kind)
    bare = _FILLER.sub("", text).strip()
    for name in map(keyword, (text, bare, f"{bare} base")):
        if name in known:
            return known[name]
    if not re.match(r"[-\d.½¼¾⅛⅜]", bare):
        hint = f"{did_you_mean(text, known, '')} Write a measure, or one of: {', '.join(known)}."
        raise Mistake(text.at, f'"{text}" is not a {kind} size', hint.strip())
    size = read_measure(lambda _: units.size(bare), text, small=True)
    return size._replace(round=size.round and kind == "token" and "square" not in text.lower())


def _size_reader(kind: str, narrowest: int, shortest: int) -> ReadBy:
    """The bounds are in millimetres, for the lesser side and the greater."""

    def read(node: Node) -> units.Size:
        size = _read(node, kind)
        lesser, greater = sorted(round(side / units.MM, 3) for side in size[:2])
        if greater > limits.PAPER_MM:
            hint = f"The most is {limits.PAPER_MM:,} mm a side."
            raise Mistake(node.at, f"{read_line(node)} is too large a {kind} size", hint, Code.LIMIT)
        if lesser < narrowest or greater < shortest:
            hint = f"The least is {narrowest}x{shortest}mm."
            raise Mistake(node.at, f"{read_line(node)} is too small a {kind} size", hint)
        return size

    return ReadBy(read)


PaperSize = Annotated[units.Size, _size_reader("paper", 100, 140)]
CardSize = Annotated[units.Size, _size_reader("card", 40, 50)]
TokenSize = Annotated[units.Size, _size_reader("token", 6, 6)]
