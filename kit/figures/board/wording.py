"""What the legend says of each zone and feature."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from kit import units
from kit.board.items import BoardItem
from kit.board.resolver import sized_by
from kit.figures.board.afresh import PlaceWords
from kit.figures.board.scene import Scene
from kit.model.board import forms
from kit.model.keys.values import read_line
from kit.names import fold
from kit.places.values import (
    Against,
    Between,
    CellBlock,
    Coordinates,
    Crossing,
    Landmark,
    Named,
    On,
    Pick,
    Place,
    Region,
    Target,
)
from kit.read.tree import Parsed

T = TypeVar("T")

# With more places than this, the legend leaves them to the map, if they can be read off it.
MANY = 6
_FIGURES_ON_AN_EDGE = 25  # coordinates that fit along it
_FEW_FEATURES = 20  # on a busier map, coordinates may find no room


def describe(feature: BoardItem, scene: Scene) -> str:
    """Its measures and its place, as Markdown."""
    entry = _Entry(feature, scene)
    facts = ", ".join(filter(None, [*entry.numbers(), *entry.measures(), *entry.whereabouts()]))
    sentence = scene.theme.words.with_capital(facts.removesuffix(".")) + "." if facts else ""
    return " ".join(filter(None, [sentence, *feature.entry.text.split()]))


class _Entry:
    def __init__(self, feature: BoardItem, scene: Scene) -> None:
        self.feature, self.entry, self.scene = feature, feature.entry, scene
        self.say, self.length, self.grid = scene.theme.say, scene.length, scene.layout.board.cells
        self.words = PlaceWords(scene, scene.numbers[feature])
        self.is_choice = feature.where.is_choice

    def phrase(self, typed: str, afresh: str) -> str:
        """The author's own `words` come first; then what was typed, if the kit is in English."""
        wording = self.scene.theme.words
        return wording.own(typed) or (typed if wording.is_english else afresh)

    def place(self, phrase: Parsed[Place | int]) -> str:
        place = phrase.meaning
        # Coordinates look like a size, and names and cells are printed as the map prints them.
        is_notation = isinstance(place, Coordinates | CellBlock) or (
            isinstance(place, Named) and fold(place.name) == fold(phrase)
        )
        afresh = self.words.place(place, self.is_choice)
        return afresh if is_notation else self.phrase(phrase, afresh)

    def places(self, phrases: Sequence[Parsed[Place | int]], between: str = ", ") -> str:
        said = map(self.place, phrases)
        if self.is_choice:
            return self.words.listed(said, True)
        return self.scene.theme.words.join(", " if self.grid else between, said)

    def numbers(self) -> Iterator[str]:
        feature, entry, say = self.feature, self.entry, self.say
        if fold(entry.name) in self.scene.secret_names:
            yield say("secret")
        if entry.side and fold(entry.side) != fold(entry.name):
            yield say("for {side}", side=entry.side)
        if feature.allowed and entry.count:
            count = self.phrase(read_line(entry.typed("count")), self.words.count(entry.count))
            shown = say("the map shows {count}", count=len(feature.allowed.examples))
            yield say("place {count}", count=count) + ("" if entry.count.is_fixed else f" ({shown})")
        elif feature.kind == "placed":
            yield say("placed by the players")
        elif feature.per_player and not isinstance(feature.where.form, forms.Markers):
            yield say("one for each player")
        elif (
            self.grid and isinstance(feature.where.form, forms.Solid) and entry.is_terrain and not entry.walls
        ):
            cells = sum(len(part.cells) for part in feature.parts)
            yield self.length(cells * self.grid.size) if cells > 1 and not self.is_choice else ""
        elif len(feature.parts) > 1 and not (feature.is_zone or self.is_choice or feature.kind == "exit"):
            yield say("{count} in all", count=len(feature.parts))

    def measures(self) -> Iterator[str]:
        entry, say, scenario = self.entry, self.say, self.scene.scenario
        stands = self.feature.kind in ("solid", "markers", "placed")
        source = sized_by(scenario, entry) if stands and not self.grid else entry
        # Beside `edge` or `corner`, a size is that of the area, unless things are placed in it.
        if source and source.size and not entry.points and (stands or not (entry.edge or entry.corner)):
            width, height = map(self._side, source.size[:2])
            yield (
                say("{length} across", length=width) if source.size.round else f"{width}\u00a0×\u00a0{height}"
            )
        if entry.level:
            yield say("level {number}", number=entry.level)

    def _side(self, length: float) -> str:
        if self.grid or not isinstance(length, units.TypedLength):
            return self.length(length)
        return self.scene.theme.words.measure(units.show_distance(length, length.unit))

    def whereabouts(self) -> Iterator[str]:
        where, say, scene = self.feature.where, self.say, self.scene
        yield from self._form(where.form) if where.form else ()
        if where.facing:
            yield say("facing {place}", place=self.place(where.facing))
        yield ", ".join(self.phrase(rule, self.words.rule(rule.meaning)) for rule in where.rules)
        if self.entry.measure:
            yield (
                say("measured to its centre")
                if self.entry.measure == "centre"
                else say("measured to its edge")
            )
        if self.entry.close_up and scene.is_whole:
            yield say("shown in close-up")

    def _form(self, form: forms.FeatureForm) -> Iterator[str]:
        say, length = self.say, self.length
        match form:
            case forms.Solid(places):
                yield self._at(places)
            case forms.Covering(areas):
                yield "" if self._is_left_to_map(areas) else self.places(areas)
            case forms.Doorway(pairs):
                cells = [Between(*(CellBlock(cell, cell) for cell in pair.meaning)) for pair in pairs]
                yield ", ".join(map(self.words.target, cells)) if len(pairs) <= MANY // 2 else ""
            case forms.Cornered(corners):
                if not self._is_left_to_map(corners):
                    yield say("with corners at {place}", place=self.places(corners, "; "))
            case forms.Strip():
                yield from self._strip(form)
            case forms.InCorner():
                yield from self._corner(form)
            case forms.Share(regions):
                yield self._regions(regions)
            case forms.Ring(anchors, within, beyond):
                place = self.places(anchors)
                yield say("within {length} of {place}", length=length(within), place=place) if within else ""
                yield "" if within else say("around {place}", place=place)
                yield say("beyond {length}", length=length(beyond)) if beyond else ""
            case forms.Course():
                yield from self._course(form)
            case forms.Stretch(path, True, depth):
                yield say("the first {length} of {place}", length=length(depth), place=self.place(path))
            case forms.Stretch(path, _, depth):
                yield say("the last {length} of {place}", length=length(depth), place=self.place(path))
            case forms.MarkerRow(along, spacing):
                yield (
                    ""
                    if isinstance(along, forms.Course)
                    else say("evenly along {place}", place=self.place(along))
                )
                yield say("{length} apart", length=length(spacing)) if spacing else ""
                yield from self._course(along) if isinstance(along, forms.Course) else ()
            case forms.MarkerRing(middles, diameter):
                yield say("evenly round a circle {length} across", length=length(diameter))
                yield self._at(middles)
            case forms.MarkerGrid(frames, columns, rows, spacing):
                yield say("in a {grid} grid", grid=f"{columns}\u00a0×\u00a0{rows}")
                yield say("{length} apart", length=length(spacing)) if spacing else ""
                yield self._at(frames)

    def _regions(self, regions: forms.Regions) -> str:
        first = regions[0].meaning
        if first.which is Pick.PLAYERS and first.of is Landmark.TABLE and first.kind in ("half", "quarter"):
            return self.say("a half") if first.kind == "half" else self.say("a quarter")
        said = [self._region(each) for each in regions]
        if (
            first.kind in ("half", "quarter")
            and (which := self.scene.theme.words.own(regions[0]))
            and self._is_one(regions)
        ):
            return (
                self.say("the {which} half", which=which)
                if first.kind == "half"
                else self.say("the {which} quarter", which=which)
            )
        return self.words.listed(said, self.is_choice)

    def _region(self, typed: Parsed[Region]) -> str:
        """The author's line for "north edge" also serves for `edge: north`."""
        region = typed.meaning
        own = self.scene.theme.words.own(f"{typed} {region.kind}") if region.of is Landmark.TABLE else ""
        return own or self.words.target(region, self.is_choice)

    def _is_one(self, regions: forms.Regions) -> bool:
        return len(regions) == 1 and regions[0].meaning.of is Landmark.TABLE and regions[0].count(" ") == 0

    def _strip(self, form: forms.Strip) -> Iterator[str]:
        say, first = self.say, form.edges[0].meaning
        if form.is_exit:
            yield say("exit by {place}", place=self._regions(form.edges))
        yield say("{length} deep", length=self.length(form.depth)) if form.depth else ""
        yield say("{length} long", length=self.length(form.length)) if form.length else ""
        if first.which is Pick.PLAYERS and first.of is not Landmark.TABLE:
            yield say("along the edge of {place}", place=self.words.target(first.of))
        elif first.which is Pick.PLAYERS:
            yield "" if form.depth else say("at the table's edge")
        elif not form.is_exit:
            yield self._regions(form.edges)

    def _corner(self, form: forms.InCorner) -> Iterator[str]:
        say, width = self.say, self.length(form.width)
        which = "" if self.feature.per_player and not self.entry.of else self._regions(form.corners)
        if form.shape == "round":
            yield say("within {length} of {place}", length=width, place=which or say("the corner"))
        elif form.width == form.depth:
            yield from (say("{length} along each edge", length=width), which)
        else:
            yield from (f"{width}\u00a0×\u00a0{self.length(form.depth)}", which)

    def _course(self, form: forms.Course) -> Iterator[str]:
        say, start = self.say, self.place(form.start)
        yield say("{length} wide", length=self.length(form.width)) if form.width else ""
        yield say("{length} long", length=self.length(form.length)) if form.length else ""
        if self.feature.per_player or self._is_left_to_map(form.ends):
            yield say("from {start}", start=start)
        else:
            yield say("from {start} to {end}", start=start, end=self.places(form.ends))
        if form.via and not self._is_left_to_map(form.via):
            yield say("by way of {place}", place=self.places(form.via, "; "))

    def _is_left_to_map(self, places: Sequence[Parsed[Place | int]]) -> bool:
        """Cells can be counted off a map, but measures cannot."""
        are_cells = self.grid or all(isinstance(each.meaning, CellBlock) for each in places)
        return len(places) > MANY and bool(are_cells)

    def _are_marked_on_edges(self, places: forms.Places) -> bool:
        """Whether they are many coordinates, and the map has room for the figure of each."""
        layout = self.scene.layout
        points = [each.meaning for each in places if isinstance(each.meaning, Coordinates)]
        has_figures = layout.board.arrows and self.entry.arrows and len(layout.features) <= _FEW_FEATURES
        if not (has_figures and MANY < len(points) == len(places)):
            return False
        spans = [span for each in layout.features for span in each.spans if span.is_coordinate]
        for axis, side in enumerate(layout.board.size[:2]):
            ends = [end for span in spans for start, end in span.options if start[axis] != end[axis]]
            marks = sorted({round(end[axis], 2) for end in ends})
            if any(second - first < side / _FIGURES_ON_AN_EDGE for first, second in pairwise(marks)):
                return False
        return True

    def _at(self, places: forms.Places) -> str:
        if not places or self._is_left_to_map(places) or self._are_marked_on_edges(places):
            return ""
        say, words, first = self.say, self.places(places, "; "), places[0].meaning
        wording = self.scene.theme.words
        if isinstance(first, On | Against) and not (wording.is_english or wording.own(places[0])):
            first = first[0]
        if isinstance(first, Coordinates):
            return say("with its middle {place}", place=words)
        if isinstance(first, Named) and self.feature.kind == "placed":
            return say("inside {place}", place=words)
        if isinstance(first, Named) and len(places) == 1:
            return say("in the middle of {place}", place=words)
        if first is Landmark.CENTRE and len(places) == 1:
            return say("at the centre")
        needs_at = isinstance(first, Target) and not isinstance(first, Between | Crossing)
        return say("at {place}", place=words) if needs_at else words
