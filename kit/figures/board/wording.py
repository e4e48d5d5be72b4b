"""What the legend says of each zone and feature."""

from collections.abc import Iterable, Iterator
from functools import partial

from kit import units
from kit.board.items import BoardItem, distance
from kit.board.resolver import sized_by
from kit.figures.board.scene import Scene
from kit.model.forms import (
    Cornered,
    Course,
    FeatureForm,
    InCorner,
    MarkerGrid,
    MarkerRing,
    MarkerRow,
    Places,
    Ring,
    Share,
    Solid,
    Stretch,
    Strip,
)
from kit.model.keys.values import read_line
from kit.names import fold
from kit.places.values import (
    Between,
    Coordinates,
    Crossing,
    Landmark,
    Named,
    Pick,
    Target,
)
from kit.read.tree import Parsed


def describe(feature: BoardItem, scene: Scene) -> str:
    """Its measures and its place, as Markdown."""
    facts = ", ".join(filter(None, [*_measures(feature, scene), *_place(feature, scene)]))
    sentence = f"{facts[:1].upper()}{facts[1:]}." if facts else ""
    return " ".join(filter(None, [sentence, *feature.entry.text.split()]))


def _measures(feature: BoardItem, scene: Scene) -> Iterator[str]:
    entry, say, unit = feature.entry, scene.theme.say, scene.layout.board.unit
    if (side := getattr(entry, "side", "")) and fold(side) != fold(entry.name):
        yield say("for {side}", side=side)
    if feature.kind == "placed":
        yield (
            say("place {count}", count=entry.typed("count")) if entry.count else say("placed by the players")
        )
    elif feature.per_player and feature.kind != "markers":
        yield say("one for each player")
    elif len(feature.parts) > 1 and not feature.is_zone:
        yield say("{count} in all", count=len(feature.parts))
    source = sized_by(scene.scenario, entry) if feature.kind in ("solid", "markers", "placed") else entry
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


def _typed(scene: Scene, phrases: Iterable[Parsed[object]], between: str = ", ") -> str:
    """The author's own words, which `words` may translate as it does ours."""
    say, said = scene.theme.say, []
    for phrase in phrases:
        # Coordinates are put in words, since they look like a size.
        if isinstance(phrase.meaning, Coordinates):
            east, south = (distance(each, scene.layout.board.unit) for each in phrase.meaning)
            said.append(say("{east} from the west and {south} from the north", east=east, south=south))
        else:
            said.append(say(_as_spelt(scene, phrase)))
    return between.join(said)


def _as_spelt(scene: Scene, phrase: str) -> str:
    """A name as its own entry spells it."""
    entries = scene.scenario.by_name.get(fold(phrase))
    return entries[0].name if entries else phrase


def _place(feature: BoardItem, scene: Scene) -> Iterator[str]:
    where, say = feature.where, scene.theme.say
    yield from _form(where.form, feature, scene) if where.form else ()
    if where.facing:
        yield say("facing {place}", place=_typed(scene, [where.facing]))
    yield _typed(scene, where.rules)
    if feature.entry.close_up and scene.view.window[2:] == scene.layout.table.bounds[2:]:
        yield say("shown in close-up")


def _form(form: FeatureForm, feature: BoardItem, scene: Scene) -> Iterator[str]:
    entry, say = feature.entry, scene.theme.say
    typed, long = partial(_typed, scene), partial(distance, unit=scene.layout.board.unit)
    match form:
        case Solid(places):
            yield _at(scene, places)
        case Cornered(corners):
            yield say("with corners at {place}", place=typed(corners, "; "))
        case Strip() | InCorner() | Share():
            yield from _region(form, feature, scene)
        case Ring(anchors, within, beyond):
            if within:
                yield say("within {length} of {place}", length=long(within), place=typed(anchors))
            else:
                yield say("around {place}", place=typed(anchors))
            yield say("beyond {length}", length=long(beyond)) if beyond else ""
        case Course(start, via, ends):
            if feature.per_player:
                yield say("from {start}", start=typed([start]))
            else:
                yield say("from {start} to {end}", start=typed([start]), end=typed(ends))
            yield say("by way of {place}", place=typed(via, "; ")) if via else ""
        case Stretch(path, True, depth):
            yield say("the first {length} of {place}", length=long(depth), place=_as_spelt(scene, path))
        case Stretch(path, False, depth):
            yield say("the last {length} of {place}", length=long(depth), place=_as_spelt(scene, path))
        case MarkerRow(along, spacing):
            yield "" if isinstance(along, Course) else say("evenly along {place}", place=typed([along]))
            yield say("{length} apart", length=long(spacing)) if spacing else ""
            yield from _form(along, feature, scene) if isinstance(along, Course) else ()
        case MarkerRing(middles, diameter):
            yield say("evenly round a circle {length} across", length=long(diameter))
            yield _at(scene, middles)
        case MarkerGrid(frames, _, _, spacing):
            yield say("in a {grid} grid", grid=entry.grid)
            yield say("{length} apart", length=long(spacing)) if spacing else ""
            yield _at(scene, frames)


def _region(form: Strip | InCorner | Share, feature: BoardItem, scene: Scene) -> Iterator[str]:
    entry, say, of = feature.entry, scene.theme.say, _as_spelt(scene, feature.entry.of)
    if of:
        yield say("along the edge of {place}", place=of) if entry.edge else say("in {place}", place=of)
    elif isinstance(form, Strip) and not form.depth:
        yield say("at the table's edge")
    if isinstance(form, Share) and (feature.per_player or form.regions[0].meaning.which is Pick.EACH):
        yield say("a half") if entry.half else say("a quarter")
    elif isinstance(form, Share):
        which = _typed(scene, form.regions)
        yield say("the {which} half", which=which) if entry.half else say("the {which} quarter", which=which)
    elif entry.within:
        place = say("the edge") if entry.edge else say("the corner")
        yield say(
            "within {length} of {place}", length=distance(entry.within, scene.layout.board.unit), place=place
        )


def _at(scene: Scene, places: Places) -> str:
    say, words = scene.theme.say, _typed(scene, places, "; ")
    match [phrase.meaning for phrase in places]:
        case [Coordinates(), *_]:
            return say("with its middle {place}", place=words)
        case [Named()]:
            return say("in the middle of {place}", place=_as_spelt(scene, places[0]))
        case [Landmark.CENTRE]:
            return say("at the centre")
        case [first, *_] if isinstance(first, Target) and not isinstance(first, Between | Crossing):
            return say("at {place}", place=words)
    return words
