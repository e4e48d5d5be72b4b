"""Reading a place, such as `4" south of Dragon`, or a direction."""

import re

from kit.findings import Code, refuse
from kit.places.targets import find_target, read_target
from kit.places.values import (
    SIDES,
    Against,
    Aim,
    Away,
    Beside,
    FromEdges,
    Landmark,
    On,
    Place,
    Region,
    Target,
    Turned,
    TwoSteps,
)
from kit.places.words import LENGTH, PLAYER, Context, read_bearing

_COMPASS = r"(?:north|south)(?: ?(?:east|west))?|east|west|[ns][ew]?|[ew]"
_FROM = r"(?:away |in )?from"
_AND = r"(?:,| and|, and)"
_NEAR = r"(?:next to|beside|near|close to|by|touching|against|adjacent to) (.+)"
_STEPS = rf"({LENGTH}) ({_COMPASS}){_AND} ({LENGTH}) ({_COMPASS}) of (.+)"
_WAYS = rf"(?:{_COMPASS})(?: (?:and|or) (?:{_COMPASS}))?"
_STEP = rf"(?:({LENGTH}) )?(?:due |just |to the )?({_WAYS}) (?:of|from) (.+)"
_TURN = rf"(?:({LENGTH}) )?(?:just |to the )?({'|'.join(SIDES)}) (.+)"
_EDGES = rf"({LENGTH}) {_FROM} (.+?){_AND} ({LENGTH}) {_FROM} (.+)"
_AWAY = rf"({LENGTH}) {_FROM} (.+?)(?:,? (?:towards?|for) (.+))?"
# Other ways to say a place.
_REWORDED = (
    (r"^(?:the )?(?:dead|exact|very) (?=centre|middle)", ""),
    (r"^(?:half ?way|midway) along ", "middle of "),
    (rf"^({LENGTH} )?above ", r"\1north of "),
    (rf"^({LENGTH} )?below ", r"\1south of "),
    (
        rf"^({LENGTH} (?:{_COMPASS})) of (.+?){_AND} ({LENGTH} (?:{_COMPASS}))(?: of (?:it|\2))?$",
        r"\1 and \3 of \2",
    ),
    (rf"^(\D+ edge){_AND}? ({LENGTH} {_FROM} .+)", r"0 from \1 and \2"),
    (rf"^({LENGTH} {_FROM} .+?),? (?:on|along) (\D+ edge)$", r"\1 and 0 from \2"),
)


def read_place(typed: str, context: Context) -> Place:
    words = re.sub(r"^(?:on top of|at|in|on) (?!front)", "", typed)
    if not context.named(words):
        for other, usual in _REWORDED:
            words = re.sub(other, usual, words)
        if place := _find_measured(words, context):
            return place
    target = read_target(words, context)
    return target if words == typed else On(target)


def _find_measured(words: str, context: Context) -> Place | None:
    length = context.length
    if found := re.fullmatch(_NEAR, words):
        return Against(read_target(found[1], context))
    if found := re.fullmatch(_STEPS, words):
        first, second = (read_bearing(found[n]) or 0 for n in (2, 4))
        if first % 90 or (first - second) % 180 != 90:
            hint = 'Write 6" north and 3" east of it.'
            refuse(context.at, Code.SCHEMA, "These two steps are not square to each other", hint)
        return TwoSteps(
            ((length(found[1]), first), (length(found[3]), second)), read_target(found[5], context)
        )
    if found := re.fullmatch(_STEP, words):
        bearings = tuple(read_bearing(each) or 0 for each in re.split(" and | or ", found[2]))
        return Beside(length(found[1] or "0"), bearings, read_target(found[3], context))
    if found := re.fullmatch(_TURN, words):
        return Turned(length(found[1] or "0"), found[2], read_target(found[3], context))
    if found := re.fullmatch(_EDGES, words):
        return FromEdges(tuple((length(found[n]), _read_edges(found[n + 1], context)) for n in (1, 3)))
    if found := re.fullmatch(_AWAY, words):
        aim = read_aim(found[3], context) if found[3] else None
        return Away(length(found[1]), read_target(found[2], context), aim)
    return None


def _read_edges(words: str, context: Context) -> Target:
    """A compass point stands for its edge, and a corner for its two."""
    bearing = read_bearing(re.sub("^the | corner$", "", words))
    if bearing is None or context.named(words):
        return read_target(words, context)
    return Region("edge", (bearing - 45, (bearing + 45) % 360) if bearing % 90 else (bearing,))


def read_aim(words: str, context: Context) -> Aim:
    if re.fullmatch(PLAYER, words):
        return Landmark.PLAYERS
    bearing = read_bearing(words)
    return read_target(words, context) if bearing is None else bearing


def read_anchor(words: str, context: Context) -> Place:
    """Where either will do, a whole feature or edge is meant before a point on the table."""
    return find_target(words, context) or read_place(words, context)


def read_path_start(words: str, context: Context) -> Place:
    is_bearing = read_bearing(words) is not None and not context.named(words)
    return read_anchor(f"{words} edge" if is_bearing else words, context)


def read_path_end(words: str, context: Context) -> Place | int:
    bearing = None if context.named(words) else read_bearing(words)
    return read_anchor(words, context) if bearing is None else bearing
