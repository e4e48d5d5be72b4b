"""From the keys of a zone or a feature to its kind, with every phrase read."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from kit import limits
from kit.findings import Code, Finding, InputError, refuse
from kit.model.board import forms
from kit.model.board.features import Feature, Zone
from kit.places.grids import BoardGrid, Cell
from kit.places.phrases import read_aim, read_anchor, read_path_end, read_path_start, read_place
from kit.places.rules import is_rule, read_rule
from kit.places.targets import find_cells, read_area, read_region, read_target
from kit.places.values import Aim, Conditions, Landmark, Named
from kit.places.words import NO_GRID, Context, index_names, plain_words, read_bearing
from kit.read.tree import Parsed, Text

T = TypeVar("T")

# The key that makes each kind of thing, and the other keys of position that it reads.
_READS = {
    "along": "spacing",
    "ring": "at_ around",
    "grid": "at_ spacing",
    "points": "",
    "area": "",
    "between": "",
    "exit": "depth length",
    "start_of": "depth length",
    "end_of": "depth length",
    "from_": "to via width length spacing arrow",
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
_MAY_OFFER = ("at_", "area", "edge", "exit", "corner", "half", "quarter")
_ONE_MEASURE = 'Delete one of the two. For an oblong, give only a `size` such as 24" x 8".'
_UNSIZED = {
    **dict.fromkeys(("from_", "to"), "Write `width` for a path, or add a `count` for a row of markers."),
    **dict.fromkeys(("start_of", "end_of"), "Write `depth` for how much of the path it covers."),
    **dict.fromkeys(("around", "within"), "Delete it: `within` says how far the ring reaches."),
    **dict.fromkeys(
        ("half", "quarter", "points", "area"), "Delete it, or add a `count` for what is placed there."
    ),
}
_CELL_DASH = r"(?<=\d) ?[-–:] ?(?=[A-Za-z]{1,3}\d|\d{4})"


class Whereabouts(NamedTuple):
    """With rules, or with no form, the players place it. The checker reports its mistakes."""

    form: forms.FeatureForm | None = None
    rules: tuple[Parsed[Conditions], ...] = ()
    facing: Parsed[Aim] | None = None
    is_choice: bool = False  # it is at only one of its places
    mistakes: tuple[Finding, ...] = ()


def read_whereabouts(entries: Sequence[Feature], grid: BoardGrid | None) -> tuple[Whereabouts, ...]:
    names, found = index_names([entry.name for entry in entries]), []
    for number, entry in enumerate(entries):
        own = next(iter((*entry.half, *entry.edge, *entry.corner)), "")
        half = read_bearing(re.sub(" (?:half|edge|corner)$", "", plain_words(own))) or 0
        try:
            found.append(
                _Reader(entry, Context(names, Named(entry.name, number), entry.at, grid, half)).read()
            )
        except InputError as refused:
            found.append(Whereabouts(mistakes=tuple(refused.findings)))
    return tuple(found)


@dataclass
class _Reader:
    entry: Feature
    context: Context

    def one(self, read: Callable[[str, Context], T], phrase: Text, start: str = "") -> Parsed[T]:
        words = re.sub(_CELL_DASH, " to ", phrase) if self.context.grid else phrase
        return Parsed(phrase, read(start + plain_words(words), replace(self.context, at=phrase.at)))

    def each(self, read: Callable[[str, Context], T], phrases: Iterable[Text]) -> tuple[Parsed[T], ...]:
        return tuple(self.one(read, phrase) for phrase in phrases)

    def several(self, read: Callable[[str, Context], T], phrases: Iterable[Text]) -> tuple[Parsed[T], ...]:
        """One phrase may offer "A or B", or list cells."""
        found: list[Parsed[T]] = []
        for phrase in phrases:
            is_name = self.context.named(plain_words(phrase))
            parts = [phrase] if is_name else _split_phrase(phrase, self.context.grid)
            try:
                found += [self.one(read, part, self.shared_start(parts[0], part)) for part in parts]
            except InputError as refused:
                try:
                    found.append(self.one(read, phrase))
                except InputError:
                    raise refused from None
        return tuple(found)

    def shared_start(self, first: Text, later: Text) -> str:
        """In `6" north of Mill or Barn`, the first words go with both names."""
        start = re.match(r".*\b(?:of|from|behind) ", plain_words(first))
        return start[0] if start and later is not first and self.context.named(plain_words(later)) else ""

    def read(self) -> Whereabouts:
        entry = self.entry
        for word in entry.keys_in_cells:
            refuse(entry.place(word), Code.SCHEMA, "This board has no grid to count cells on", NO_GRID)
        if entry.text and not entry.legend:
            hint = "Delete `text` or `legend`."
            refuse(
                entry.place("text"), Code.SCHEMA, "With no entry in the legend, this would not print", hint
            )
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
        places = map(plain_words, getattr(entry, key) if key in _MAY_OFFER else ())
        is_choice = any(" or " in words and not self.context.named(words) for words in places)
        return Whereabouts(form, rules, self.one(read_aim, entry.facing) if entry.facing else None, is_choice)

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
            case "exit":
                return forms.Strip(self.regions("edge", entry.exit), entry.depth, entry.length, is_exit=True)
            case "area":
                return forms.Covering(self.several(read_area, entry.area))
            case "between":
                return self.doorway(entry.between)
            case "at_" if self.context.counts_cells and all(map(self.is_doorway, entry.at_)):
                return self.doorway(entry.at_)
            case "at_" if isinstance(entry, Zone) and not entry.size:
                return forms.Covering(self.several(read_area, entry.at_))
            case "at_":
                return forms.Solid(self.several(read_place, entry.at_))
        return None

    def is_doorway(self, phrase: Text) -> bool:
        return bool(re.fullmatch(r"between \w*\d and \w*\d", plain_words(phrase)))

    def doorway(self, phrases: Sequence[Text]) -> forms.Doorway:
        if len(phrases) == 2 and all(phrase.isalnum() for phrase in phrases):
            phrases = [Text(" and ".join(phrases)).standing_for(phrases[0])]
        return forms.Doorway(self.each(_read_neighbours, phrases))

    def regions(self, kind: str, phrases: Sequence[Text] = ()) -> forms.Regions:
        of = self.one(read_target, self.entry.of).meaning if self.entry.of else Landmark.TABLE
        return self.several(partial(read_region, kind, of), phrases or getattr(self.entry, kind))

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
        start, via = self.one(read_path_start, entry.from_), self.several(read_place, entry.via)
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
        return forms.Ring(self.several(read_anchor, entry.around or entry.at_), entry.within, entry.beyond)


def _split_phrase(phrase: Text, grid: BoardGrid | None) -> list[Text]:
    joint = r",? or " + (r"|(?<=\d)(?:,? and |[,;] ?)(?=[A-Za-z]{1,3}\d|\d{4})" if grid else "")
    if "between" in plain_words(phrase):
        joint = ",? or "
    ends = [0, *(end for found in re.finditer(joint, phrase) for end in found.span()), len(phrase)]
    if len(ends) == 2:
        return [phrase]
    return [phrase.part(start, end) for start, end in zip(ends[::2], ends[1::2], strict=True)]


def _read_neighbours(words: str, context: Context) -> tuple[Cell, Cell]:
    grid = context.grid
    if not (grid and context.counts_cells):
        hint = "Write `at: between Tower and Well`, or give the board a line such as `grid: 20 x 20 squares`."
        refuse(context.at, Code.SCHEMA, "A door needs a board of cells", hint)
    blocks = [find_cells(name, context) for name in re.split(r",? and |, ", words.removeprefix("between "))]
    cells = [cell for block in blocks if block for cell in block.cells]
    if len(blocks) != 2 or len(cells) != 2 or not all(blocks):
        refuse(context.at, Code.SCHEMA, "A door stands between two cells", "Write, for instance, G4 and H4.")
    first, second = cells
    if second not in grid.neighbours(first):
        touching = ", ".join(grid.name(cell) for cell in grid.neighbours(first) if grid.holds(cell))
        message = f"{grid.name(first)} and {grid.name(second)} do not touch"
        refuse(context.at, Code.NO_ROOM, message, f"{grid.name(first)} shares a side with {touching}.")
    return first, second


def _refuse_unread_keys(entry: Feature, key: str, given: list[str]) -> None:
    for word in given:
        if word != key and word not in _READS.get(key, "").split():
            name, other = (each.replace("_", " ").strip() for each in (word, key))
            message = (
                f"`{name}` means nothing beside `{other}`" if key else f"`{name}` alone does not place it"
            )
            hint = "Delete one of the two." if key else "Add `at`, `edge`, `around`, or `from` and `to`."
            if word == "arrow":
                hint = "Only a path can be an arrow. Give it `from` and `to`."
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
