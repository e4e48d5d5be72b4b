"""From the keys of a zone or a feature to its kind, with every phrase read."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from kit import limits
from kit.findings import Code, Finding, InputError, refuse
from kit.model import forms
from kit.model.features import Feature, Zone
from kit.places.phrases import read_aim, read_anchor, read_path_end, read_path_start, read_place
from kit.places.rules import is_rule, read_rule
from kit.places.targets import read_region, read_target
from kit.places.values import Aim, Landmark, Limit, Named
from kit.places.words import Context, index_names, plain_words, read_bearing
from kit.read.tree import Parsed, Text

T = TypeVar("T")

# The key that makes each kind of thing, and the other keys of position that it reads.
_READS = {
    "along": "spacing",
    "ring": "at_ around",
    "grid": "at_ spacing",
    "points": "",
    "start_of": "depth length",
    "end_of": "depth length",
    "from_": "to via width length spacing",
    "to": "via width length",
    "edge": "of depth within width length",
    "corner": "of depth within length",
    "half": "of",
    "quarter": "of",
    "around": "within beyond",
    "within": "at_ beyond",
    "at_": "",
}
_POSITION = tuple(dict.fromkeys(word for key, others in _READS.items() for word in (key, *others.split())))
_ALIKE = {
    "edge": ("depth", "within", "width"),
    "corner": ("depth", "within", "length"),
    **dict.fromkeys(("start_of", "end_of"), ("depth", "length")),
}
_ONE_MEASURE = 'Delete one of the two. For an oblong, give only a `size` such as 24" x 8".'
_UNSIZED = {
    **dict.fromkeys(("from_", "to"), "Write `width` for a path, or add a `count` for a row of markers."),
    **dict.fromkeys(("start_of", "end_of"), "Write `depth` for how much of the path it covers."),
    **dict.fromkeys(("around", "within"), "Delete it: `within` says how far the ring reaches."),
    **dict.fromkeys(("half", "quarter", "points"), "Delete it, or add a `count` for what is placed there."),
}


class Whereabouts(NamedTuple):
    """With rules, or with no form, the players place it. The checker reports its mistakes."""

    form: forms.FeatureForm | None = None
    rules: tuple[Parsed[tuple[Limit, ...]], ...] = ()
    facing: Parsed[Aim] | None = None
    mistakes: tuple[Finding, ...] = ()


def read_whereabouts(entries: Sequence[Feature]) -> tuple[Whereabouts, ...]:
    names, found = index_names([entry.name for entry in entries]), []
    for number, entry in enumerate(entries):
        own = next(iter((*entry.half, *entry.edge, *entry.corner)), "")
        half = read_bearing(re.sub(" (?:half|edge|corner)$", "", plain_words(own))) or 0
        try:
            found.append(_Reader(entry, Context(names, Named(entry.name, number), entry.at, half)).read())
        except InputError as refused:
            found.append(Whereabouts(mistakes=tuple(refused.findings)))
    return tuple(found)


@dataclass
class _Reader:
    entry: Feature
    context: Context

    def one(self, read: Callable[[str, Context], T], phrase: Text) -> Parsed[T]:
        return Parsed(phrase, read(plain_words(phrase), replace(self.context, at=phrase.at)))

    def each(self, read: Callable[[str, Context], T], phrases: Iterable[Text]) -> tuple[Parsed[T], ...]:
        return tuple(self.one(read, phrase) for phrase in phrases)

    def read(self) -> Whereabouts:
        entry = self.entry
        given, phrases = [word for word in _POSITION if getattr(entry, word)], [*entry.place_]
        if any(is_rule(plain_words(phrase)) for phrase in entry.at_):
            given.remove("at_")
            phrases[:0] = entry.at_
        phrases += [Text.placed(f"at least {each}", each.at) for each in entry.at_least]
        phrases += [Text.placed(f"at most {each}", each.at) for each in entry.at_most]
        key = next((key for key in _READS if key in given), "")
        _refuse_unread_keys(entry, key, given)
        _refuse_two_measures(entry, key, bool(phrases))
        if isinstance(entry, Zone) and not (key or phrases):
            hint = 'Add keys such as `edge: north` and `depth: 8"`.'
            refuse(entry.at, Code.SCHEMA, f'The zone "{entry.name}" has no place', hint)
        form, rules = self.form(key), self.each(read_rule, phrases)
        each_limit = [rule for rule in rules for _ in rule.meaning]
        if len(each_limit) > limits.PLACEMENT_RULES:
            message = f'"{entry.name}" has more than {limits.PLACEMENT_RULES} placement rules'
            hint = "Measure from a set, or from any zone."
            refuse(each_limit[limits.PLACEMENT_RULES].at, Code.LIMIT, message, hint)
        return Whereabouts(form, rules, self.one(read_aim, entry.facing) if entry.facing else None)

    def form(self, key: str) -> forms.FeatureForm | None:
        entry = self.entry
        match key:
            case "along":
                return forms.MarkerRow(self.one(read_target, entry.along), entry.spacing)
            case "ring":
                return forms.MarkerRing(self.each(read_place, entry.at_ or entry.around), entry.ring)
            case "grid":
                return self.grid()
            case "points":
                return forms.Cornered(self.each(read_place, entry.points))
            case "start_of" | "end_of":
                path = self.one(read_target, entry.start_of or entry.end_of)
                return forms.Stretch(path, key == "start_of", entry.depth or entry.length)
            case "from_" | "to":
                return forms.MarkerRow(self.course(), entry.spacing) if entry.count else self.course()
            case "edge":
                length, depth = entry.size[:2] if entry.size else (0, 0)
                depth = entry.depth or entry.within or entry.width or depth
                return forms.Strip(self.regions(key), depth, entry.length or length)
            case "corner":
                return self.corner()
            case "half" | "quarter":
                return forms.Share(self.regions(key))
            case "around" | "within":
                return self.ring()
            case "at_":
                covers = isinstance(entry, Zone) and not entry.size
                return forms.Solid(self.each(read_target if covers else read_place, entry.at_))
        return None

    def regions(self, kind: str) -> forms.Regions:
        of = self.one(read_target, self.entry.of).meaning if self.entry.of else Landmark.TABLE
        return self.each(partial(read_region, kind, of), getattr(self.entry, kind))

    def grid(self) -> forms.MarkerGrid:
        entry = self.entry
        found = re.fullmatch(r"([1-9]\d{0,8}) ?(?:[x×*]|by) ?([1-9]\d{0,8})", plain_words(entry.grid))
        if not found:
            refuse(entry.grid.at, Code.SCHEMA, f"{entry.grid} is not a grid", "Write columns by rows: 3 x 2.")
        return forms.MarkerGrid(
            self.each(read_anchor, entry.at_), int(found[1]), int(found[2]), entry.spacing
        )

    def course(self) -> forms.Course:
        entry = self.entry
        if not (entry.from_ and entry.to):
            hint = "Give it both `from` and `to`."
            refuse(entry.at, Code.SCHEMA, f'The path "{entry.name}" has only one end', hint)
        start, via = self.one(read_path_start, entry.from_), self.each(read_place, entry.via)
        return forms.Course(start, via, self.each(read_path_end, entry.to), entry.width, entry.length)

    def corner(self) -> forms.InCorner:
        entry = self.entry
        side = entry.depth or entry.within or entry.length
        if not (entry.size or side):
            hint = 'Add `size: 12" x 12"` for a box, or `within: 12"` for a quarter circle.'
            refuse(entry.at, Code.SCHEMA, f'"{entry.name}" has a corner, but no size', hint)
        width, depth = entry.size[:2] if entry.size else (side, side)
        usual = "round" if entry.within or (entry.size and entry.size.round) else "rectangle"
        shape = "round" if entry.shape == "circle" else entry.shape or usual
        return forms.InCorner(self.regions("corner"), width, depth, shape)

    def ring(self) -> forms.Ring:
        entry = self.entry
        if entry.within <= entry.beyond and (entry.within or not entry.beyond):
            hint = 'Add `within: 6"`, and keep it larger than `beyond`.'
            refuse(entry.place("within"), Code.SCHEMA, f'"{entry.name}" reaches nowhere', hint)
        return forms.Ring(self.each(read_anchor, entry.around or entry.at_), entry.within, entry.beyond)


def _refuse_unread_keys(entry: Feature, key: str, given: list[str]) -> None:
    for word in given:
        if word != key and word not in _READS.get(key, "").split():
            name, other = (each.replace("_", " ").strip() for each in (word, key))
            message = (
                f"`{name}` means nothing beside `{other}`" if key else f"`{name}` alone does not place it"
            )
            hint = "Delete one of the two." if key else "Add `at`, `edge`, `around`, or `from` and `to`."
            if key == "at_" and word in ("width", "length", "depth"):
                hint = 'Give it a `size` such as 8" x 6", or write a strip as `{edge: north, depth: 8"}`.'
            refuse(entry.place(name), Code.SCHEMA, message, hint)


def _refuse_two_measures(entry: Feature, key: str, has_rules: bool) -> None:
    """Of two keys that give the same measure, one would be passed over."""
    # With a count or a rule, `size` is that of the things which stand in the area.
    sized = entry.size and not (entry.count or (has_rules and not isinstance(entry, Zone)))
    given = [word for word in _ALIKE.get(key, ()) if getattr(entry, word)]
    if given[1:] or (sized and given and key in ("edge", "corner")):
        word = given[1] if given[1:] else "size"
        refuse(entry.place(word), Code.SCHEMA, f"`{word}` means nothing beside `{given[0]}`", _ONE_MEASURE)
    if sized and key in _UNSIZED:
        name = key.replace("_", " ").strip()
        refuse(entry.place("size"), Code.SCHEMA, f"`size` means nothing beside `{name}`", _UNSIZED[key])
