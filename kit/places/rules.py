"""Reading placement rules, such as `at least 6" from Tower`."""

import re

from kit.findings import Code, refuse
from kit.places.targets import find_side, find_target, read_area, read_target
from kit.places.values import Conditions, Limit
from kit.places.words import CELL_UNIT, LENGTH, Context

_FAR = r"at least|more than|over|not? (?:closer|nearer|less) than|not within|f[au]rther than|beyond"
_NEAR = r"at most|within|wholly within|not? (?:more|f[au]rther) than|(?:less|closer|nearer) than|up to"
_FIGURE, _UNIT = r"\d{1,4}(?:\.\d{1,4})?", rf""" ?(?:["″“”]|(?:in(?:ches)?|[cm]m|{CELL_UNIT})\b)"""
# Other ways to say a rule. `plain_words` has made a space of the dash in 6-12".
_REWORDED = (
    (rf"^(?:between )?({_FIGURE}) (?:and |to )?({_FIGURE})({_UNIT})", r"\1\3 to \2\3"),
    (
        rf"^(?:between )?({_FIGURE}{_UNIT}) (?:and |to )?({_FIGURE}{_UNIT}) (.+)",
        r"at least \1 \3, at most \2 \3",
    ),
    (rf"^({LENGTH}) or more ", r"at least \1 "),
    (rf"^({LENGTH}) or less ", r"at most \1 "),
    (rf"^({LENGTH}) apart", r"at least \1 apart"),
    (r"^(?:except|but not|but|off) (?:for |in |on )?(?!within)", "outside "),
    (r"^min(?:imum)?\.? (?:of )?", "at least "),
    (r"^max(?:imum)?\.? (?:of )?", "at most "),
    (r"^(?:except|but not) within", "not within"),
    (
        rf"^((?:{_FAR}|{_NEAR}) {LENGTH}) ((?:north|south|east|west|(?: east| west))+) of (.+)",
        r"\1 from \3, in \2 of \3",
    ),
)
_RANGE = rf"(?:({_FAR})|({_NEAR})) ({LENGTH}) (?:apart|(?:away |in )?(?:from|of|to) (.+))"
_SIDE = (
    r"(?:wholly )?(?:(outside(?: of)?|not(?: in| inside| on| within)?|clear of)|(?:inside|in|on|within)) (.+)"
)
_START = (
    rf"(?=(?:{_FAR}|{_NEAR}|outside|inside|not|clear of|anywhere|in|on|(?:north|south|east|west) of)\b|\d+\D)"
)
_INCLUSIVE = r"at |no |not (?!within)|within|wholly|up to"
_OWN = ("", "each other", "one another", "another", "the others", "any other")


def is_rule(words: str) -> bool:
    """Whether what stands under `at` is a rule, and not a place."""
    return bool(re.match(rf"(?:anywhere|outside|inside)\b|{_RANGE}", words))


def read_rule(typed: str, context: Context) -> Conditions:
    whole = re.sub(r"^anywhere,? ?", "", typed)
    for other, usual in _REWORDED:
        whole = re.sub(other, usual, whole)
    conditions: list[tuple[Limit, ...]] = []
    lead = ""
    for clause in filter(None, _split_rule(r",? and |[,;] ", whole, context)):
        limits = []
        for words in _split_rule(r",? or ", clause, context):
            # A second distance takes its first words from the one before: at least 6" from A and 3" from B.
            words = f"{lead} {words}".strip() if words[:1].isdigit() else words
            lead = found[0] if (found := re.match(f"{_FAR}|{_NEAR}", words)) else lead
            limits.append(_read_limit(words, typed, context))
        [first, *others] = limits
        if not others and first.gap and not first.far and re.search(r"\band\b", clause):
            conditions += [(first._replace(targets=(each,)),) for each in first.targets]
        else:
            conditions.append(tuple(limits))
    return tuple(conditions)


def _split_rule(joint: str, words: str, context: Context) -> list[str]:
    """Where a new limit starts. A cell such as 0304 starts none."""
    no_cell = r"(?!\d{4})" if context.grid else ""
    return re.split(f"(?:{joint}){no_cell}{_START}", words)


def _read_limit(words: str, typed: str, context: Context) -> Limit:
    if found := re.fullmatch(_RANGE, words):
        names = _split_names(found[4] or "", context)
        targets = tuple(context.own if name in _OWN else read_target(name, context) for name in names)
        wholly, strictly = found[2] == "wholly within", not re.match(_INCLUSIVE, words)
        return Limit(bool(found[1]), context.length(found[3]), targets, wholly, strictly)
    if found := re.fullmatch(_SIDE, words):
        areas = tuple(read_area(name, context) for name in _split_names(found[2], context))
        return Limit(bool(found[1]), 0, areas, wholly=True)
    if side := find_side(words, context):
        return Limit(False, 0, (side,), wholly=True)
    hint = 'Write one such as at least 6" from Tower, within 3" of Road, or outside any zone.'
    refuse(context.at, Code.SCHEMA, f'"{typed}" is not a placement rule', hint)


def _split_names(words: str, context: Context) -> list[str]:
    """Several things may be listed. `north and south edges` is one."""
    is_one = re.search(
        r"(?:north|south|east|west) (?:edge|corner)s$|between|^(?:the )?\w+ or \w+ (?:edge|corner|half)$",
        words,
    )
    if context.named(words) or (is_one and find_target(words, context)):
        return [words]
    return re.split(r",? (?:and|or) (?:from |of )?|, ", words)
