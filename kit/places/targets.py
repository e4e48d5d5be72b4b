"""Reading what some words point at: a feature, an edge, the centre."""

import re

from kit.findings import Code, InputError, refuse
from kit.places.values import (
    Between,
    CentreLine,
    Coordinates,
    Crossing,
    Landmark,
    Numbered,
    Pick,
    PointOf,
    Region,
    Target,
)
from kit.places.words import EVERY, LENGTH, PLAYER, Context, plain_words, read_bearing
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
    raise InputError(unknown_name(Text.placed(words, at), message, others, hint))


def find_target(words: str, context: Context) -> Target | None:
    bare = words.removeprefix("the ")
    if re.fullmatch(rf"(?:{_TABLE}(?:'s)? )?(?:centre|middle)", bare):
        return Landmark.CENTRE
    if re.fullmatch(_TABLE, bare):
        return Landmark.TABLE
    if target := _find_region(words, context) or context.named(words):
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
        return Coordinates(context.length(found[1]), context.length(found[2]))
    return None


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
