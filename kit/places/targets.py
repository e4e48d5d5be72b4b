"""Reading what some words point at: a feature, an edge, the centre."""

import re

from kit.findings import Code, InputError, refuse
from kit.places.grids import read_cell
from kit.places.values import (
    Between,
    CellBlock,
    CentreLine,
    Coordinates,
    Crossing,
    Landmark,
    Numbered,
    Pick,
    PointOf,
    Region,
    SideOf,
    Target,
)
from kit.places.words import CELL_UNIT, EVERY, LENGTH, PLAYER, Context, plain_words, read_bearing
from kit.read.suggestions import unknown_name
from kit.read.tree import Text

SOME_PLACES = 'Write a place such as centre, north edge or 4" south of Tower.'
_TABLE = r"(?:the )?(?:table|board|battlefield|map)"
_KINDS = {"edge": "edge", "side": "edge", "corner": "corner", "half": "half", "halve": "half"}
_KINDS |= {"quarter": "quarter", "quadrant": "quarter"}
_REGION = rf"(?:(.+?) )??(?:{_TABLE} )?({'|'.join(_KINDS)})s?(?: of (.+))?"
_CENTRE_LINE = r"(?:(north south|east west) )?(?:(?:centre|middle|half ?way) ?line|diagonal)"
_CROSSING = r"where (.{1,200}?) (?:crosses|meets|joins) (.+)|(?:crossing|junction) of (.{1,200}?) and (.+)"


def read_target(words: str, context: Context) -> Target:
    if target := find_target(words, context):
        return target
    at = context.at
    if typed := re.search(re.escape(words), at.quoted[at.column - 1 :], re.IGNORECASE):
        at, words = at._replace(column=at.column + typed.start(), width=len(words)), typed[0]
    others = [each.name for namesakes in context.names.values() for each in namesakes if each != context.own]
    message, hint = f'There is no "{words}" on the board', f"{SOME_PLACES} Or add it under `features`."
    if context.counts_cells:
        hint = "Write a cell such as C4, a block such as B2 to C3, or the name of a feature."
    elif read_cell(words.lower()):
        hint = "If this is a cell, give the board a line such as `grid: 20 x 20 squares`."
    raise InputError(unknown_name(Text.placed(words, at), message, others, hint))


def find_target(words: str, context: Context) -> Target | None:
    bare = words.removeprefix("the ")
    if re.fullmatch(rf"(?:{_TABLE}(?:'s)? )?(?:centre|middle)", bare):
        return Landmark.CENTRE
    if re.fullmatch(_TABLE, bare):
        return Landmark.TABLE
    named = context.named(words)
    if named in (None, context.own) and (block := find_cells(bare, context)):
        return block
    if target := _find_region(words, context) or named:
        return target
    if re.fullmatch(rf"(?:{EVERY} |an? )?(?:other |enemy )?(?:deployment )?zones?", bare):
        return Landmark.ZONES
    if re.fullmatch(PLAYER, bare):
        return Landmark.PLAYERS
    if found := re.fullmatch(r"(centre|middle|start|end) of (.{1,200})", bare):
        return PointOf(found[1].replace("middle", "centre"), read_target(found[2], context))
    if found := re.fullmatch(r"(?:half ?way |midway )?between (.{1,200}?) and (.{1,200})", bare):
        return Between(read_target(found[1], context), read_target(found[2], context))
    if found := re.fullmatch(_CENTRE_LINE, bare):
        if bare == "diagonal" and not context.half % 90:
            hint = "Add a line such as `half: north-east`."
            refuse(context.at, Code.SCHEMA, "The table has two diagonals", hint)
        return CentreLine({"north south": 90, "east west": 0}.get(found[1], context.half))
    if found := re.fullmatch(_CROSSING, bare):
        return Crossing(*(read_target(name, context) for name in found.groups() if name))
    if (found := re.fullmatch(r"(.+?) (?:number )?([0-9]{1,4})", bare)) and (
        named := context.named(found[1])
    ):
        return Numbered(named, int(found[2]))
    if found := re.fullmatch(rf"({LENGTH}) ?(?:[x×,]|by) ?({LENGTH})", bare):
        if context.counts_cells:
            refuse(context.at, Code.SCHEMA, "On this board, a place is a cell", "Write one such as C4.")
        return Coordinates(context.length(found[1]), context.length(found[2]))
    return None


def read_area(typed: str, context: Context) -> Target:
    """A target, or all that lies to one side of it."""
    words = typed if context.named(typed) else re.sub(r"^(?:in|on) ", "", typed)
    return find_side(words, context) or read_target(words, context)


def find_side(words: str, context: Context) -> SideOf | None:
    found = re.fullmatch(r"(?:(?:to )?the )?(?:(?:area|ground|all|everything) )?(\D{1,12}?) of (.+)", words)
    bearing = read_bearing(found[1]) if found and not context.named(words) else None
    return SideOf(bearing, read_target(found[2], context)) if found and bearing is not None else None


def find_cells(words: str, context: Context) -> CellBlock | None:
    grid = context.grid
    found = re.fullmatch(rf"(?:{CELL_UNIT} )?(\w+)(?: to (\w+))?", words)
    if not (grid and grid.names and found):
        return None
    first, last = read_cell(found[1]), read_cell(found[2] or found[1])
    if not (first and last):
        return None
    for cell, typed in ((first, found[1]), (last, found[2])):
        if not grid.holds(cell):
            hint = (
                f"The cells run from {grid.name((0, 0))} to {grid.name((grid.columns - 1, grid.rows - 1))}."
            )
            refuse(context.at, Code.OFF_BOARD, f"{typed.upper()} is off the board", hint)
    (west, east), (north, south) = (sorted(pair) for pair in zip(first, last, strict=True))
    return CellBlock((west, north), (east, south))


def _find_region(words: str, context: Context) -> Region | None:
    bare = words.removeprefix("the ")
    found, named = re.fullmatch(_REGION, bare), context.named(words)
    if not found:
        return None
    which, kind, of = found.groups()
    if named and (not which or (of and plain_words(named.name) == bare)):
        return None
    pick = find_pick(_KINDS[kind], "each" if which in (None, "a", "an") else which)
    return Region(_KINDS[kind], pick, read_target(of or "table", context)) if pick else None


def find_pick(kind: str, words: str) -> Pick | tuple[int, ...]:
    """The edges, corners, halves or quarters that some words pick; none if they are not such words."""
    length = re.fullmatch(rf"(?:(?:{EVERY}|either|opposite|a) )?(long|short)", words)
    if length and kind == "edge":
        return Pick.LONG if length[1] == "long" else Pick.SHORT
    if re.fullmatch(EVERY, words):
        return Pick.EACH
    if re.fullmatch(PLAYER, words):
        return Pick.PLAYERS
    if words == "opposite":
        return (0, 180) if kind in ("edge", "half") else (315, 135)
    found = [read_bearing(word) for word in re.split(r"\s*(?:,|&|\band\b|\bor\b)\s*", words)]
    impossible = {"edge": 45, "corner": 0}.get(kind)
    picked = tuple(each for each in found if each is not None and each % 90 != impossible)
    return picked if len(picked) == len(found) else ()


def read_region(kind: str, of: Target, words: str, context: Context) -> Region:
    """The value of a key that names its kind, such as `edge: north`."""
    pick = find_pick(kind, re.sub(rf"^the | (?:table )?(?:{kind}s?|halves)$", "", words))
    if not pick:
        choices = {
            "edge": "north, east, south or west",
            "corner": "north-east, south-east, south-west or north-west",
        }
        hint = f"Write {choices.get(kind, 'a compass point')}; or each; or each player."
        refuse(context.at, Code.SCHEMA, f'"{words}" does not say which {kind}', hint)
    return Region(kind, pick, of)
