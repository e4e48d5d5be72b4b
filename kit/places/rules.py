"""Reading placement rules, such as `at least 6" from Tower`."""

import re

from kit.findings import Code, refuse
from kit.places.targets import read_target
from kit.places.values import Limit
from kit.places.words import LENGTH, Context

_FAR = r"at least|more than|over|not? (?:closer|nearer|less) than|not within|f[au]rther than|beyond"
_NEAR = r"at most|within|wholly within|not? (?:more|f[au]rther) than|(?:less|closer|nearer) than|up to"
_FIGURE, _UNIT = r"\d{1,4}(?:\.\d{1,4})?", r""" ?(?:["″“”]|in(?:ches)?\b|[cm]m\b)"""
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
)
_RANGE = rf"(?:({_FAR})|({_NEAR})) ({LENGTH}) (?:apart|(?:away )?(?:from|of|to) (.+))"
_SIDE = r"(?:wholly )?(?:(outside(?: of)?|not (?:in|inside|on|within)|clear of)|(?:inside|in|on|within)) (.+)"
_NEXT = rf"(?:,? and |[,;] )(?=(?:{_FAR}|{_NEAR}|outside|inside|not|clear of|anywhere)\b|\d)"
_OWN = ("", "each other", "one another", "another", "the others", "any other")


def is_rule(words: str) -> bool:
    """Whether what stands under `at` is a rule, and not a place."""
    return bool(re.match(rf"(?:anywhere|outside|inside)\b|{_RANGE}", words))


def read_rule(typed: str, context: Context) -> tuple[Limit, ...]:
    whole = re.sub(r"^anywhere,? ?", "", typed)
    for other, usual in _REWORDED:
        whole = re.sub(other, usual, whole)
    limits, lead = [], ""
    for words in filter(None, re.split(_NEXT, whole)):
        if found := re.fullmatch(_RANGE, f"{lead} {words}".strip() if words[0].isdigit() else words):
            lead, gap = found[1] or found[2], context.length(found[3])
            names = _split_names(found[4] or "", context)
            others = [name for name in names if name not in _OWN and context.named(name) != context.own]
            if others != names:
                limits.append(Limit(bool(found[1]), gap, ()))
            if others:
                targets = tuple(read_target(name, context) for name in others)
                limits.append(Limit(bool(found[1]), gap, targets, wholly=lead == "wholly within"))
        elif found := re.fullmatch(_SIDE, words):
            targets = tuple(read_target(name, context) for name in _split_names(found[2], context))
            limits.append(Limit(bool(found[1]), 0, targets, wholly=True))
        else:
            hint = 'Write one such as at least 6" from Tower, within 3" of Road, or outside any zone.'
            refuse(context.at, Code.SCHEMA, f'"{typed}" is not a placement rule', hint)
    return tuple(limits)


def _split_names(words: str, context: Context) -> list[str]:
    """Several things may be listed. `north and south edges` is one."""
    if context.named(words) or re.search(r"(?:north|south|east|west) (?:edge|corner)s$|between", words):
        return [words]
    return re.split(r",? (?:and|or) (?:from |of )?|, ", words)
