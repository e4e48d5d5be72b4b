"""The table, as its author describes it. `kit.board` reads the phrases and works out where everything is."""

import re
from typing import Annotated, Self

from pydantic import PlainValidator, model_validator

from kit import limits, units
from kit.findings import Code
from kit.model.keys.entry import Entry, Mistake, key
from kit.model.keys.short_forms import split, written_out
from kit.model.keys.values import (
    ByName,
    Flag,
    Length,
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
from kit.read.tree import BLANK, Map, Node, Text

SHAPES = ("round", "circle", "oval", "square", "rectangle", "triangle", "diamond", "hexagon", "octagon")
_TEMPLATES = {"blast": "round", "circle": "round", "teardrop": "flame", "scatter": "rose", "compass": "rose"}
# The length and width of each template, in inches, where none is given.
_USUAL = {"flame": (8, 3), "cone": (8, 3), "round": (3, 3), "ruler": (10, 1), "rose": (4, 4)}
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
}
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


def _measure(size: str) -> str:
    """`6" square` and `6" across`, as plain measures."""
    found = _FORM.fullmatch(size)
    return size if not found else f"{found[1]} x {found[1]}" if found[2] else found[1]


def _size(node: Node) -> units.Size:
    return read_measure(lambda text: units.size(_measure(text)), node)


def _two_in_one(_: Text, body: Node) -> Node:
    """`within: 6" of Well`, and `from: west to east`."""
    return split(split(body, "within", _WITHIN), "from", _ENDS)


def _shaped(name: Text, body: Node) -> Node:
    """`3" blast` gives a shape and a size. With no shape, a word of the name may give it."""
    known = "|".join((*_USUAL, *_TEMPLATES))
    if isinstance(body, Text) and body:
        body = Map.of([(Text.placed("shape", body.at), body)], body)
    for form in (rf"(?P<size>\d.*) (?P<shape>{known})", rf"(?P<shape>{known}),? (?P<size>\d.*)"):
        body = split(body, "shape", re.compile(f"{form}(?: template)?", re.IGNORECASE))
    words = [word for word in keyword(name).split() if re.fullmatch(known, word)]
    if not words or (body and (not isinstance(body, Map) or body.get("shape"))):
        return body
    pairs = body.without("shape").pairs if isinstance(body, Map) else ()
    return Map.of([*pairs, (Text.placed("shape", name.at), Text.placed(words[-1], name.at))], name)


Size = Annotated[units.Size, PlainValidator(_size)]
Phrase = Annotated[Text, PlainValidator(_phrase)]
Phrases = Annotated[tuple[Text, ...], PlainValidator(_phrases)]
Ground = Annotated[
    str, choice(*GROUNDS, **{word: name for name in GROUNDS for word in GROUNDS[name].split()})
]


class Feature(Pictured):
    """Anything on the table. The keys that it has decide what kind of thing it is."""

    short = "at_"

    text: Prose = key(BLANK, "A note for the map's legend.")
    at_: Phrases = key((), 'Where it stands: centre, 4" south of Dragon. A list makes one at each place.')
    size: Size | None = key(None, "One length for something round, or two.")
    shape: Annotated[str, choice(*SHAPES)] = key("", "Its outline, where the size does not settle it.")
    facing: Phrase = key(BLANK, "The way that it faces: a compass point, or a feature.")
    angle: Annotated[int, whole(-360, 360)] = key(0, "Degrees by which it is turned clockwise.")
    points: Phrases = key((), "The corners of a polygon, in order.")
    edge: Phrases = key((), "The edge that it lies along: north, each edge, each player.")
    corner: Phrases = key((), "The corner that it fills: north-east, each corner, each player.")
    half: Phrases = key((), "The half that it fills.")
    quarter: Phrases = key((), "The quarter that it fills.")
    of: Phrase = key(
        BLANK, "The feature whose edge, corner, half or quarter is meant, in place of the table."
    )
    depth: Length = key(0, "How far it reaches from its edge or corner, or along a path.")
    length: Length = key(0, "How long a strip or a path is.")
    around: Phrases = key((), "What it surrounds.")
    within: Length = key(0, "How far it reaches from the edge of what it surrounds.")
    beyond: Length = key(0, "How far from that edge it begins.")
    from_: Phrase = key(BLANK, "Where a path starts.")
    via: Phrases = key((), "Places that a path winds through.")
    to: Phrases = key((), "Where a path ends. Several places make several paths.")
    width: Length = key(0, "A path's width.")
    start_of: Phrase = key(BLANK, "The path whose first stretch it covers.")
    end_of: Phrase = key(BLANK, "The path whose last stretch it covers.")
    count: Phrase = key(BLANK, "How many: 6, 1 per player, or dice for what the players place.")
    along: Phrase = key(BLANK, "The path, outline or edge along which markers are spaced.")
    ring: Length = key(0, "The diameter of a ring of markers.")
    grid: Phrase = key(BLANK, "Columns by rows of markers: 3 x 2.")
    spacing: Length = key(0, "The gap between markers.")
    numbered: Flag = key(False, "Whether its markers are numbered.")
    place_: Phrases = key((), 'Rules for where players may put it: at least 10" from Dragon.')
    at_least: Phrases = key((), 'A placement rule: 10" from Dragon.')
    at_most: Phrases = key((), 'A placement rule: 6" from another Wolf.')
    ground: Ground = key("", "The texture that it is drawn with.")
    close_up: Flag = key(False, "Whether it has a map of its own.")
    mat: Flag = key(False, "Whether to print it at true size.")

    _short_forms = written_out(_two_in_one)


class Zone(Feature):
    side: Line = key(BLANK, "Who sets up in it. Zones of one side look alike and may overlap.")
    shared: Flag = key(False, "Whether any number of players set up in it.")


class Board(Entry):
    short = "size"

    size: Size = key(..., "The table, east–west by north–south.")
    text: Prose = key(BLANK, "A note under the map.")
    ground: Ground = key("", "The texture that the table is drawn with.")
    mat: Flag = key(False, "Whether to print the whole table at true size.")
    zones: ByName[Zone] = key((), "Where the players set up.")
    features: ByName[Feature] = key((), "What stands on the table.")

    @property
    def unit(self) -> str:
        """Maps give distances as the table's size is given: in inches, or in centimetres."""
        return "cm" if units.is_metric(_measure(read_line(self.typed("size")))) else "in"


class Measure(Pictured):
    """A measuring template."""

    short = "shape"

    shape: Annotated[str, choice("flame", "round", "cone", "ruler", "rose", **_TEMPLATES)] = key(
        ..., "Which template: flame, round, cone, ruler or rose."
    )
    text: Prose = key(BLANK, "A note printed beside it.")
    size: Size | None = key(None, "The diameter of a round template or a rose; or a length and a width.")
    length: Length = key(0, "The length of a flame, cone or ruler.")
    width: Length = key(0, "The width of a flame, cone or ruler.")
    dice: Annotated[str, choice("d4", "d6", "d8", "d10", "d12", "d20", "d66")] = key(
        "d66", "The die that picks a direction on a rose."
    )
    hit: Line = key(BLANK, "The rolls of a D6 that are a Hit on a rose, such as 5-6.")
    copies: Annotated[int, whole(0, 20)] = key(1, "How many to print.")

    _short_forms = written_out(_shaped)

    @property
    def extent(self) -> tuple[float, float]:
        """Its width and its length."""
        usual_length, usual_width = (each * units.INCH for each in _USUAL[self.shape])
        length = self.length or (max(self.size[:2]) if self.size else 0)
        if self.shape in ("round", "rose"):
            return (length or self.width or usual_length,) * 2
        width = self.width or (min(self.size[:2]) if self.size and not self.size.round else 0)
        length = length or usual_length
        return width or (
            usual_width if self.shape == "ruler" else length * usual_width / usual_length
        ), length

    @property
    def unit(self) -> str:
        """That of its own measures, if it gives any."""
        typed = [read_line(self.typed(word)) for word in ("length", "size", "width") if self.typed(word)]
        return "" if not typed else "cm" if units.is_metric(_measure(typed[0])) else "in"

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        width, length = self.extent
        if length > limits.TEMPLATE_INCHES * units.INCH:
            hint = f"The most is {limits.TEMPLATE_INCHES}″."
            raise Mistake(self.at, f'"{self.name}" is too large for a template', hint, Code.LIMIT)
        least = 2.5 if self.shape == "rose" else 0.25
        if width < least * units.INCH:
            raise Mistake(self.at, f'"{self.name}" is too small to use', f"Make it at least {least}″ across.")
        if width > length * (2 if self.shape == "cone" else 1) or (self.shape == "flame" and width == length):
            hint = "Make `width` smaller, or `length` larger."
            raise Mistake(self.place("width"), f'"{self.name}" is too wide for its length', hint)
        return self
