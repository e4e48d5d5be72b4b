"""What the legend says of each zone and feature."""

import re
from collections.abc import Iterable, Iterator

from kit import units
from kit.board.plan import BoardItem, distance
from kit.board.regions import EVERY
from kit.board.resolver import COORDINATES, plain, sized_by
from kit.board.rules import is_rule, phrases
from kit.figures.board.scene import Scene
from kit.model.keys.values import read_line
from kit.names import fold

_READS_ALONE = re.compile(
    r"[\d.½¼¾]|(?:at|in|on|to|by|between|behind|where|next|beside|against|touching|just|due)\b"
    r"|half ?way|midway|(?:north|south|east|west|left|right| )+ of "
)


def described(piece: BoardItem, scene: Scene) -> str:
    """Its measures and its place, as Markdown."""
    facts = ", ".join(filter(None, [*_measures(piece, scene), *_place(piece, scene)]))
    sentence = f"{facts[:1].upper()}{facts[1:]}." if facts else ""
    return " ".join(filter(None, [sentence, *piece.entry.text.split()]))


def _measures(piece: BoardItem, scene: Scene) -> Iterator[str]:
    entry, say, unit = piece.entry, scene.theme.say, scene.plan.board.unit
    if (side := getattr(entry, "side", "")) and fold(side) != fold(entry.name):
        yield say("for {side}", side=side)
    if piece.kind == "placed":
        yield say("place {count}", count=entry.count) if entry.count else say("placed by the players")
    elif piece.per_player and piece.kind != "markers":
        yield say("one for each player")
    elif len(piece.parts) > 1 and not piece.is_zone:
        yield say("{count} in all", count=len(piece.parts))
    source = sized_by(scene.scenario, entry) if piece.kind in ("solid", "markers", "placed") else entry
    if source and source.size and not (entry.points or entry.edge):
        width, height, single = source.size
        own = "mm" if max(width, height) < 2.5 * units.INCH and width % 9 > 1e-6 else unit
        own = "in" if source.typed("size") and read_line(source.typed("size"))[-1:] in '"″”' else own
        across, down = units.show(width, own), units.show(height, own)
        if entry.corner and single and entry.shape in ("", "round", "circle"):
            yield say("within {length} of {place}", length=across, place=say("the corner"))
        elif entry.corner and single:
            yield say("{length} along each edge", length=across)
        else:
            yield say("{length} across", length=across) if single else f"{across}\u00a0×\u00a0{down}"
    if entry.width:
        yield say("{length} wide", length=distance(entry.width, unit))
    if entry.depth and entry.corner and entry.shape not in ("round", "circle"):
        yield say("{length} along each edge", length=distance(entry.depth, unit))
    elif entry.depth and not (entry.start_of or entry.end_of):
        yield say("{length} deep", length=distance(entry.depth, unit))
    if entry.length and not (entry.start_of or entry.end_of):
        yield say("{length} long", length=distance(entry.length, unit))


def _located(phrase: str, scene: Scene) -> str:
    """Coordinates in words, since they look like a size."""
    found = COORDINATES.fullmatch(plain(phrase))
    east, south = (
        (distance(units.length(each), scene.plan.board.unit) for each in found.groups())
        if found
        else ("", "")
    )
    return east and scene.theme.say("{east} from the west and {south} from the north", east=east, south=south)


def _place(piece: BoardItem, scene: Scene) -> Iterator[str]:
    entry, say, unit = piece.entry, scene.theme.say, scene.plan.board.unit
    within, stretch = distance(entry.within, unit), distance(entry.depth or entry.length, unit)

    def named(phrase: str) -> str:
        """A name as its own entry spells it."""
        entries = scene.scenario.by_name.get(fold(phrase))
        return entries[0].name if entries else phrase

    def typed(given: Iterable[str], between: str = ", ") -> str:
        """The author's own words, which `words` may translate as it does ours."""
        return between.join(_located(each, scene) or say(named(each)) for each in given)

    if entry.along:
        yield say("evenly along {place}", place=typed([entry.along]))
    if entry.ring:
        yield say("evenly round a circle {length} across", length=distance(entry.ring, unit))
    if entry.grid:
        yield say("in a {grid} grid", grid=entry.grid)
    if entry.spacing:
        yield say("{length} apart", length=distance(entry.spacing, unit))
    if entry.start_of:
        yield say("the first {length} of {place}", length=stretch, place=named(entry.start_of))
    if entry.end_of:
        yield say("the last {length} of {place}", length=stretch, place=named(entry.end_of))
    if entry.from_:
        start = typed([entry.from_])
        yield (
            say("from {start}", start=start)
            if piece.per_player
            else say("from {start} to {end}", start=start, end=typed(entry.to))
        )
    if entry.via:
        yield say("by way of {place}", place=typed(entry.via, "; "))
    if entry.points:
        yield say("with corners at {place}", place=typed(entry.points, "; "))
    if entry.of:
        yield (
            say("along the edge of {place}", place=named(entry.of))
            if entry.edge
            else say("in {place}", place=named(entry.of))
        )
    elif entry.edge and not (entry.depth or entry.within or entry.width or entry.size):
        yield say("at the table's edge")
    if entry.half or entry.quarter:
        which = typed(entry.half or entry.quarter)
        if piece.per_player or re.match(EVERY, plain((entry.half or entry.quarter)[0])):
            yield say("a half") if entry.half else say("a quarter")
        else:
            yield (
                say("the {which} half", which=which)
                if entry.half
                else say("the {which} quarter", which=which)
            )
    centre = typed(entry.around or entry.at_)
    if entry.within and not entry.ring:
        yield say(
            "within {length} of {place}",
            length=within,
            place=centre or (say("the edge") if entry.edge else say("the corner")),
        )
    elif entry.beyond:
        yield say("around {place}", place=centre)
    elif fixed := [each for each in entry.at_ if not is_rule(each)]:
        bare = _READS_ALONE.match(plain(fixed[0]))
        if COORDINATES.fullmatch(plain(fixed[0])):
            yield say("with its middle {place}", place=typed(fixed, "; "))
        elif len(fixed) == 1 and plain(fixed[0]) in scene.names:
            yield say("in the middle of {place}", place=named(fixed[0]))
        elif plain(fixed[0]) in ("centre", "middle") and len(fixed) == 1:
            yield say("at the centre")
        else:
            yield typed(fixed, "; ") if bare else say("at {place}", place=typed(fixed, "; "))
    if entry.beyond:
        yield say("beyond {length}", length=distance(entry.beyond, unit))
    if entry.facing:
        yield say("facing {place}", place=typed([entry.facing]))
    yield typed(phrases(entry))
    if entry.close_up:
        yield "" if scene.view.window[2:] != scene.plan.table.bounds[2:] else say("shown in close-up")
