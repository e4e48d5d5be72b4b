"""The keys of a zone or a feature. `positions` reads what they say of where it is."""

import re
from typing import Annotated, Self

from kit import limits, units
from kit.findings import Code
from kit.model.keys.counts import OptionalCount
from kit.model.keys.entry import Mistake, key
from kit.model.keys.reader import ReadBy
from kit.model.keys.short_forms import split, written_out
from kit.model.keys.values import (
    File,
    Flag,
    Line,
    Prose,
    choice,
    list_items,
    read_line,
    read_measure,
    whole,
)
from kit.model.things import Pictured
from kit.names import keyword
from kit.places.words import CELL_UNIT
from kit.read.tree import BLANK, Node, Text

SHAPES = ("round", "circle", "oval", "square", "rectangle", "triangle", "diamond", "hexagon", "octagon")
# Each ground, and other words for it.
GROUNDS = {
    "plain": "none open",
    "stone": "rock cobbles paving flagstones concrete street",
    "rubble": "ruins rocks rough",
    "earth": "dirt mud road track",
    "grass": "meadow moor",
    "crops": "field fields",
    "woods": "forest trees jungle",
    "hill": "hills ridge",
    "marsh": "swamp bog",
    "sand": "desert beach",
    "snow": "ice",
    "water": "river stream lake pond sea",
    "lava": "fire",
    "planks": "bridge floorboards",
    "pit": "chasm hole",
    "treasure": "gold",
    "metal": "steel deck",
    "town": "village city houses buildings urban",
}
# The last word of a name that leaves no doubt of its ground.
_NAMED_GROUNDS = {
    "water": "river stream brook creek canal lake pond pool moat sea",
    "earth": "road track lane trail",
    "stone": "street",
    "planks": "bridge pier jetty",
    "woods": "wood woods forest trees copse orchard jungle",
    "hill": "hill hills ridge",
    "marsh": "marsh swamp bog fen",
    "rubble": "ruins rubble",
    "crops": "fields crops",
    "sand": "beach dunes",
    "pit": "chasm",
    "lava": "lava",
    "town": "town towns houses",
}
_GROUND_OF_WORD = {word: ground for ground, words in _NAMED_GROUNDS.items() for word in words.split()}
_LENGTHS = ("depth", "length", "within", "beyond", "width", "ring", "spacing")
_WITHIN = re.compile(r"(?P<within>[^\s].{0,20}?) (?:of|from) (?P<around>.+)", re.IGNORECASE)
_ENDS = re.compile(r"(?P<from>.{1,300}?) to (?!the (?:left|right|\w+) of)(?P<to>.+)", re.IGNORECASE)
_MINUS = re.compile(r"(?:^|(?:[,×]|\b(?:x|by|and|least|most|than|within)) )([-−–]\.?\d)", re.IGNORECASE)
_FORM = re.compile(r"(.{1,30}?) (?:(square)|round|circle|across|(?:in )?diameter)", re.IGNORECASE)


def _phrases(node: Node) -> tuple[Text, ...]:
    return tuple(_phrase(item) for item in list_items(node))


def _phrase(node: Node) -> Text:
    text = read_line(node)
    if len(text) > limits.PHRASE:
        hint = f"The most is {limits.PHRASE} characters. Put any explanation under `text`."
        raise Mistake(text.at, "This is too long to be a place", hint, Code.LIMIT)
    if found := _MINUS.search(text):
        hint = "Leave out the minus sign, and name the opposite direction if that is meant."
        raise Mistake(text.place_of(*found.span(1)), "A distance cannot be less than nothing", hint)
    return text


def _plain_size(size: str) -> str:
    """`6" square` and `6" across`, as plain measures."""
    found = _FORM.fullmatch(size)
    return size if not found else f"{found[1]} x {found[1]}" if found[2] else found[1]


def _size(node: Node) -> units.Size:
    return read_measure(lambda text: units.size(_plain_size(text)), node)


def _size_or_cells(node: Node) -> units.Size:
    found = re.fullmatch(
        rf"([1-9]\d{{0,3}})(?: ?[x×] ?([1-9]\d{{0,3}}))? ?{CELL_UNIT}", keyword(read_line(node))
    )
    if not found:
        return _size(node)
    width, height = (units.typed_length(int(each), "cells") for each in (found[1], found[2] or found[1]))
    return units.Size(width, height, round=not found[2])


def _length_or_cells(node: Node) -> float:
    text = read_line(node)
    if found := re.fullmatch(rf"(?:up to )?(\d{{1,4}}) ?{CELL_UNIT}", text, re.IGNORECASE):
        return units.typed_length(int(found[1]), "cells")
    length = read_measure(lambda typed: units.length(re.sub("(?i)^up to ", "", typed)), text)
    if length < 0:
        raise Mistake(text.at, f"{text} is less than nothing", "Leave out the minus sign.")
    return length


def _is_in_cells(length: object) -> bool:
    return isinstance(length, units.TypedLength) and length.unit == "cells"


def _two_in_one(_: Text, body: Node) -> Node:
    """`within: 6" of Well`, and `from: west to east`."""
    return split(split(body, "within", _WITHIN), "from", _ENDS)


WordedSize = Annotated[units.Size, ReadBy(_size)]
FeatureSize = Annotated[units.Size, ReadBy(_size_or_cells)]
BoardLength = Annotated[float, ReadBy(_length_or_cells)]
MeasuredTo = Annotated[
    str, choice("edge", "centre", middle="centre", tocentre="centre", centretocentre="centre")
]
Phrase = Annotated[Text, ReadBy(_phrase)]
Phrases = Annotated[tuple[Text, ...], ReadBy(_phrases)]
Ground = Annotated[
    str, choice(*GROUNDS, **{word: name for name in GROUNDS for word in GROUNDS[name].split()})
]


class Feature(Pictured):
    """Anything on the table. The keys that it has decide what kind of thing it is."""

    short = "at_"

    text: Prose = key(BLANK, "A note for the map's legend.")
    side: Line = key(BLANK, "The side that it belongs to. Zones of one side look alike and may overlap.")
    at_: Phrases = key((), 'Where it stands: centre, 4" south of Dragon. A list makes one at each place.')
    size: FeatureSize | None = key(None, "One length for something round, or two.")
    shape: Annotated[str, choice(*SHAPES)] = key("", "Its outline, where the size does not settle it.")
    facing: Phrase = key(BLANK, "The way that it faces: a compass point, or a feature.")
    angle: Annotated[int, whole(-360, 360)] = key(0, "Degrees by which it is turned clockwise.")
    points: Phrases = key((), "The corners of a polygon, in order.")
    area: Phrases = key((), "What it covers: east of River, north half, or other features.")
    between: Phrases = key((), "The two cells that a door stands between: G4 and H4.")
    exit: Phrases = key((), "The edge by which models may leave the table.")
    edge: Phrases = key((), "The edge that it lies along: north, each edge, each player.")
    corner: Phrases = key((), "The corner that it fills: north-east, each corner, each player.")
    half: Phrases = key((), "The half that it fills.")
    quarter: Phrases = key((), "The quarter that it fills.")
    of: Phrase = key(
        BLANK, "The feature whose edge, corner, half or quarter is meant, in place of the table."
    )
    depth: BoardLength = key(0, "How far it reaches from its edge or corner, or along a path.")
    length: BoardLength = key(0, "How long a strip or a path is.")
    around: Phrases = key((), "What it surrounds.")
    within: BoardLength = key(0, "How far it reaches from the edge of what it surrounds.")
    beyond: BoardLength = key(0, "How far from that edge it begins.")
    from_: Phrase = key(BLANK, "Where a path starts.")
    via: Phrases = key((), "Places that a path winds through.")
    to: Phrases = key((), "Where a path ends. Several places make several paths.")
    width: BoardLength = key(0, "A path's width.")
    arrow: Flag = key(False, "Whether a path is drawn as an arrow, to show a route.")
    start_of: Phrase = key(BLANK, "The path whose first stretch it covers.")
    end_of: Phrase = key(BLANK, "The path whose last stretch it covers.")
    count: OptionalCount = key(None, "How many: 6, 1 per player, or dice for what the players place.")
    along: Phrase = key(BLANK, "The path, outline or edge along which markers are spaced.")
    ring: BoardLength = key(0, "The diameter of a ring of markers.")
    grid: Phrase = key(BLANK, "Columns by rows of markers: 3 x 2.")
    spacing: BoardLength = key(0, "The gap between markers.")
    numbered: Flag = key(False, "Whether its markers are numbered.")
    place_: Phrases = key((), 'Rules for where players may put it: at least 10" from Dragon.')
    at_least: Phrases = key((), 'A placement rule: 10" from Dragon.')
    at_most: Phrases = key((), 'A placement rule: 6" from another Wolf.')
    ground: Ground = key("", "The texture that it is drawn with.")
    map: File = key(None, "Your own picture, which fills it at its true size.")
    walls: Flag = key(False, "Whether it is a room, with a wall all round.")
    level: Annotated[int, whole(-99, 99)] = key(0, "Its height above the table, in the game's levels.")
    measure: MeasuredTo = key("", "Whether distances run to its edge or to its centre.")
    arrows: Flag = key(True, "Whether the map shows its distances.")
    legend: Flag = key(True, "Whether the map's legend lists it.")
    close_up: Flag = key(False, "Whether it has a map of its own.")
    mat: Flag = key(False, "Whether to print it at true size.")

    _short_forms = written_out(_two_in_one)

    @property
    def ground_by_name(self) -> str:
        """Old Mill Road is a road, unless it has a look of its own."""
        has_look = self.icon or self.image or self.colour or self.map or self.arrow or isinstance(self, Zone)
        return (
            ""
            if has_look
            else _GROUND_OF_WORD.get(keyword(self.name).rstrip("0123456789 ").rpartition(" ")[2], "")
        )

    @property
    def is_terrain(self) -> bool:
        return bool(self.ground or self.ground_by_name or self.walls or self.level or self.map)

    @property
    def keys_in_cells(self) -> list[str]:
        """Those of its measures that are still numbers of cells."""
        lengths = [word for word in _LENGTHS if _is_in_cells(getattr(self, word))]
        return [*lengths, "size"] if self.size and _is_in_cells(self.size.width) else lengths

    def with_cells_of(self, cell: float) -> Self:
        """With every measure in points, where a cell is this wide."""
        changes: dict[str, object] = {}
        for word in self.keys_in_cells:
            old = getattr(self, word)
            changes[word] = (
                units.Size(old.width * cell, old.height * cell, old.round) if word == "size" else old * cell
            )
        return self.model_copy(update=changes) if changes else self


class Zone(Feature):
    shared: Flag = key(False, "Whether any number of players set up in it.")
