"""Placement rules, and the area that they allow."""

import math
import re
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from kit import limits
from kit.board.markers import fixed_count
from kit.board.plan import SLACK, Allowed, BoardItem, Part, distance
from kit.board.resolver import CENTRE_LINE, LENGTH, BoardResolver, length, plain, size_of, sized_by
from kit.board.shapes import area, grown, merged, outwards
from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.dice.totals import totals_of
from kit.findings import Code, Location, refuse
from kit.model.board import Feature, Zone
from kit.model.counts import as_per_player, read_count
from kit.read.tree import Text

_FAR = r"at least|more than|over|not? (?:closer|nearer|less) than|not within|f[au]rther than|beyond"
_NEAR = r"at most|within|wholly within|not? (?:more|f[au]rther) than|(?:less|closer|nearer) than|up to"
_FIGURE, _UNIT = r"\d{1,4}(?:\.\d{1,4})?", r""" ?(?:["″“”]|in(?:ches)?\b|[cm]m\b)"""
# Other ways to say a rule. `plain` has made a space of the dash in 6-12".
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
_RANGE = re.compile(rf"(?:({_FAR})|({_NEAR})) ({LENGTH}) (?:apart|(?:away )?(?:from|of|to) (.+))")
_SIDE = re.compile(
    r"(?:wholly )?(?:(outside(?: of)?|not (?:in|inside|on|within)|clear of)|(?:inside|in|on|within)) (.+)"
)
_STARTS = re.compile(rf"(?:{_FAR}|{_NEAR}|outside|inside|not|clear of|anywhere)\b")
_NEXT = re.compile(rf"(?:,? and |[,;] )(?={_STARTS.pattern}|\d)")
_OWN = re.compile(r"each other|one another|another|the others|any other")


class Rule(NamedTuple):
    far: bool
    gap: float
    target: str  # empty between things of one name
    at: Location
    wholly: bool = False


def phrases(entry: Feature) -> list[Text]:
    """Its placement rules, in full."""
    short = [
        (lead, each)
        for lead, given in (("at least", entry.at_least), ("at most", entry.at_most))
        for each in given
    ]
    return [
        *(each for each in entry.at_ if is_rule(each)),
        *entry.place_,
        *(Text.placed(f"{lead} {each}", each.at) for lead, each in short),
    ]


def is_rule(phrase: str) -> bool:
    return bool(re.match(r"(?:anywhere|outside|inside)\b", plain(phrase)) or _RANGE.match(plain(phrase)))


def _read(resolver: BoardResolver, phrase: Text) -> list[Rule]:
    rules, lead, whole = [], "", re.sub(r"^anywhere,? ?", "", plain(phrase))
    for other, usual in _REWORDED:
        whole = re.sub(other, usual, whole)
    for words in _NEXT.split(whole):
        words = f"{lead} {words}" if words[:1].isdigit() else words
        if found := _RANGE.fullmatch(words.strip()):
            lead, target = found[1] or found[2], found[4] or ""
            gap = length(found[3], phrase.at)
            own = [_is_own(resolver, name) for name in _names(resolver, target)]
            targets = [""] * any(own) + [target] * (not all(own))
            rules += [Rule(bool(found[1]), gap, each, phrase.at, lead == "wholly within") for each in targets]
        elif found := _SIDE.fullmatch(words):
            rules.append(Rule(bool(found[1]), 0, found[2], phrase.at, wholly=True))
        elif words:
            hint = 'Write one such as at least 6" from Tower, within 3" of Road, or outside any zone.'
            refuse(phrase.at, Code.SCHEMA, f'"{phrase}" is not a placement rule', hint)
    return rules


def _names(resolver: BoardResolver, target: str) -> list[str]:
    """Several things may be listed. `north and south edges` is one."""
    if resolver.named(target) or re.search(r"(?:north|south|east|west) (?:edge|corner)s$|between", target):
        return [target]
    return re.split(r",? (?:and|or) (?:from |of )?|, ", target)


def _is_own(resolver: BoardResolver, name: str) -> bool:
    return bool(not name or _OWN.fullmatch(name) or resolver.named(name) is resolver.entry)


def _targets(resolver: BoardResolver, rule: Rule) -> list[Part]:
    """Nothing can be drawn of a rule about something else that the players place."""
    names = [name for name in _names(resolver, rule.target) if not (rule.gap and _is_own(resolver, name))]
    loose = [
        (entry := resolver.named(name)) and not isinstance(entry, Zone) and phrases(entry) for name in names
    ]
    return [
        part
        for name, skip in zip(names, loose, strict=True)
        if not skip
        for part in resolver.targets(name, rule.at)
    ]


def placed(resolver: BoardResolver, region: BoardItem | None) -> BoardItem:
    """What the players place, within a region if the entry also gives one. For a zone, the allowed area."""
    entry, is_zone = resolver.entry, isinstance(resolver.entry, Zone)
    rules = [rule for phrase in phrases(entry) for rule in _read(resolver, phrase)]
    if len(rules) > limits.PLACEMENT_RULES:
        message = f'"{entry.name}" has more than {limits.PLACEMENT_RULES} placement rules'
        refuse(rules[limits.PLACEMENT_RULES].at, Code.LIMIT, message, "Measure from a set, or from any zone.")
    sized = not is_zone and sized_by(resolver.scenario, entry)
    radius = min(size_of(resolver.scenario, entry, resolver.unit)[:2]) / 2 if sized else 0.0
    shown: BaseGeometry = merged(region.parts).buffer(0) if region and region.parts else resolver.table
    centres = grown(shown, SLACK - radius)
    if centres.is_empty:
        refuse(
            entry.place("size"), Code.NO_ROOM, f'"{entry.name}" is too large to be placed', "Make it smaller."
        )
    measured, guides = [], []
    for rule in rules:
        if anchors := _targets(resolver, rule) if rule.target else []:
            near = shapely.union_all([grown(anchor.shape, rule.gap) for anchor in anchors])
            shown = (shown.difference(near) if rule.far else shown.intersection(near)).buffer(0)
            if rule.far:
                centres = centres.difference(grown(near, radius - SLACK))
            else:
                centres = centres.intersection(grown(near, SLACK + (-radius if rule.wholly else radius)))
            if not centres.area or (is_zone and grown(shown, -SLACK).is_empty):
                hint = "Shorten one of the distances, drop a rule, or use a larger table."
                refuse(rule.at, Code.NO_ROOM, f'With this rule, there is nowhere to put "{entry.name}"', hint)
            measured += [(anchors, rule.gap)] if rule.gap else []
            guides += [each.line for each in anchors if each.line and CENTRE_LINE.fullmatch(rule.target)]
    spans = (*(region.spans if region else ()), *(outwards(*each, shown.boundary) for each in measured))
    if is_zone:
        resolver.per_player = bool(region and region.per_player)
        shapes = [part.shape.intersection(shown) for part in region.parts] if region else [shown]
        return BoardItem(
            entry, "area", tuple(area(shape) for shape in shapes if shape.area), spans, tuple(guides)
        )
    apart = max((rule.gap for rule in rules if rule.far and not rule.target), default=0.0)
    close = min((rule.gap for rule in rules if not rule.far and not rule.target), default=None)
    allowed = Allowed(
        shown, centres, most(resolver), apart + 2 * radius, None if close is None else close + 2 * radius
    )
    _prove_room(resolver, allowed, apart)
    return BoardItem(entry, "placed", (), spans, tuple(guides), allowed=allowed)


def most(resolver: BoardResolver) -> int:
    """The most of it that players may have to place."""
    count, fixed = resolver.entry.count, fixed_count(resolver)
    if fixed is not None or not count:
        return 1 if fixed is None else fixed
    dice, each = read_count(count)
    try:
        totals = totals_of(read_dice(dice)).numbers
    except Unreadable as error:
        hint = "Write 6, 2 per player, or dice such as D3+2."
        refuse(count.at, error.code, error.message, hint, as_per_player(count))
    return max(totals) * (resolver.players if each else 1)


def _prove_room(resolver: BoardResolver, allowed: Allowed, apart: float) -> None:
    entry, count, pitch = resolver.entry, allowed.most, allowed.apart
    if count < 2 or not pitch:
        return
    if allowed.near is not None and allowed.near < pitch:
        hint = "Make the distance within which they stand larger than the one that keeps them apart."
        refuse(entry.at, Code.NO_ROOM, f'The rules for "{entry.name}" contradict each other', hint)
    # Oler's bound on how many points, this far apart, a convex shape can hold.
    hulls = [each.convex_hull for each in shapely.get_parts(allowed.centres)]
    room = min(
        sum(int(2 * hull.area / (math.sqrt(3) * pitch**2) + hull.length / (2 * pitch) + 1) for hull in group)
        for group in (hulls, [allowed.centres.convex_hull])
    )
    room = 1 if 2 * shapely.minimum_bounding_radius(allowed.centres) < pitch else room
    if count > room:
        spaced = f", {distance(apart, resolver.unit)} apart," if apart else ""
        message = f'Up to {count} of "{entry.name}"{spaced} must fit where there is room for {room} at most'
        refuse(entry.place("count"), Code.NO_ROOM, message, "Use fewer, or loosen the rules.")
