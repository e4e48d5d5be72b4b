"""What the words of a phrase point at: a feature, an edge, the centre."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from kit import limits, units
from kit.board.plan import SLACK, BoardItem, Part
from kit.board.regions import EVERY, PLAYER, bearing, dividing, regions
from kit.board.shapes import area, corners, merged, outline, spot, xy
from kit.findings import Code, Location, refuse
from kit.model.board import Feature, Zone
from kit.model.scenario import Scenario
from kit.model.tokens import Token
from kit.names import did_you_mean, fold, keyword

_UNIT = r""" ?(?:''|["″“”']|(?:inch(?:es)?|ins?|f[eo]*t|[cm]?m)\b)"""
LENGTH = rf"[\d.½¼¾][\d.,/½¼¾⅛⅜ ]*?(?:' ?\d[\d.]*)?(?:{_UNIT}| ?)"
COORDINATES = re.compile(rf"({LENGTH}) ?(?:[x×,]|by) ?({LENGTH})")
_TABLE = r"(?:the )?(?:table|board|battlefield|map)"
_KINDS = {"edge": "edge", "side": "edge", "corner": "corner", "half": "half", "halve": "half"}
_KINDS |= {"quarter": "quarter", "quadrant": "quarter"}
_REGION = re.compile(rf"(?:(.+?) )??(?:{_TABLE} )?({'|'.join(_KINDS)})(s?)(?: of (.+))?")
CENTRE_LINE = re.compile(
    r"(?:the )?(?:(north south|east west) )?(?:(?:centre|middle|half ?way) ?line|diagonal)"
)
_CROSSING = re.compile(
    r"where (.{1,200}?) (?:crosses|meets|joins) (.+)|(?:crossing|junction) of (.{1,200}?) and (.+)"
)
_PLACES = 'Write a place such as centre, north edge or 4" south of Tower.'


@lru_cache(maxsize=8192)
def plain(phrase: str) -> str:
    """A phrase or a name, without what does not matter to its meaning."""
    return keyword(re.sub(r"\[\[|\]\]", "", re.sub("[‐‑‒–—]", "-", phrase))).rstrip(".")


def length(words: str, at: Location) -> float:
    try:
        return units.length(words)
    except units.BadLength as error:
        before, typed = at.quoted[: at.column - 1], at.quoted[at.column - 1 : at.column + limits.PHRASE]
        old, new = error.fix or ("", "")
        # An inch mark would end the quotes that the phrase may stand in.
        new = new.replace('"', "in") if typed.startswith('"') else new
        bare = rf"(?<![\w.,]){re.escape(old)}" + ("" if "," in old else rf"(?![.,]?\d|{_UNIT})")
        mended = re.sub(bare, new, typed, count=1)
        refuse(
            at,
            Code.SCHEMA,
            str(error),
            error.hint + (f"\n{before}{mended}" if old and mended != typed else ""),
        )


class Waiting(Exception):
    """A phrase names a feature whose own place is not yet known."""

    def __init__(self, entry: Feature, at: Location) -> None:
        self.entry, self.at = entry, at


@dataclass
class BoardResolver:
    """The table while it is being laid out. `entry` is the zone or feature whose turn it is."""

    scenario: Scenario
    table: Polygon
    unit: str
    entries: tuple[Feature, ...]
    entry: Feature
    done: dict[int, BoardItem] = field(default_factory=dict)
    per_player: bool = False  # whether the entry's phrases have made one of it for each player

    measured: int = 0  # how many shapes have been measured from

    def __post_init__(self) -> None:
        self.names: dict[str, list[Feature]] = {}
        for entry in reversed(self.entries):
            self.names.setdefault(plain(entry.name), []).append(entry)

    @property
    def players(self) -> int:
        return self.scenario.head_count

    def model(self) -> BaseGeometry:
        """The entry's outline, about the origin."""
        size = size_of(self.scenario, self.entry, self.unit)
        return outline(size, self.entry.shape, self.entry.angle)

    def named(self, words: str) -> Feature | None:
        bare = re.sub(rf"^(?:{EVERY}|the|an?|another) (?:other )?", "", words)
        forms = (
            words,
            bare,
            bare.removesuffix("s"),
            bare + "s",
            re.sub(r"(?:'s)? (?:deployment )?zone$", "", bare),
        )
        found = next((self.names[form] for form in forms if form in self.names), [])
        return next((each for each in found if each is not self.entry), found[0] if found else None)

    def parts(self, entry: Feature, at: Location) -> list[Part]:
        if id(entry) not in self.done:
            raise Waiting(entry, at)
        piece = self.done[id(entry)]
        self.per_player |= piece.per_player
        self.measured += len(piece.parts)
        if self.measured > 2 * limits.BOARD_SHAPES:
            hint = "Measure from single features, and not from large sets of markers."
            refuse(at, Code.LIMIT, "The board has too many distances to work out", hint)
        return list(piece.parts)

    def frame(self, words: str, at: Location) -> list[BaseGeometry]:
        """The feature whose edges are meant, or else the table."""
        if not words or re.fullmatch(_TABLE, words):
            return [self.table]
        parts = self.targets(words, at)
        if not all(part.shape.area for part in parts):
            refuse(at, Code.SCHEMA, f'"{words}" has no edges or corners', "Name a feature that has a size.")
        return [part.shape for part in parts]

    def regions(self, kind: str, which: str, of: str, at: Location) -> list[Part] | None:
        if not regions(kind, which, self.table, self.players, at):
            return None
        self.per_player |= bool(re.fullmatch(PLAYER, which))
        return self.few(
            [part for frame in self.frame(of, at) for part in regions(kind, which, frame, self.players, at)],
            at,
        )

    def few(self, parts: list[Part], at: Location) -> list[Part]:
        self.afford(len(parts), at)
        return parts

    def afford(self, count: int, at: Location) -> None:
        if count + sum(len(piece.parts) for piece in self.done.values()) > limits.BOARD_SHAPES:
            hint = f"The most on one board is {limits.BOARD_SHAPES:,}."
            refuse(at, Code.LIMIT, "The board has too many shapes", hint)

    def targets(self, words: str, at: Location) -> list[Part]:
        found = self.find(words, at)
        if found is None:
            shown = re.search(re.escape(words), at.quoted[at.column - 1 :], re.IGNORECASE)
            if shown:
                at, words = at._replace(column=at.column + shown.start(), width=len(words)), shown[0]
            known = [entry.name for entry in self.entries if entry is not self.entry]
            hint = did_you_mean(words, known, f"{_PLACES} Or add it under `features`.")
            refuse(at, Code.UNKNOWN_REF, f'There is no "{words}" on the board', hint)
        return found

    def find(self, words: str, at: Location) -> list[Part] | None:
        """What the words point at. The list is empty for something that the players place."""
        bare = words.removeprefix("the ")
        if re.fullmatch(rf"(?:{_TABLE}(?:'s)? )?(?:centre|middle)|{_TABLE}", bare):
            return [area(self.table) if re.fullmatch(_TABLE, bare) else spot(area(self.table).centre)]
        entry, region = self.named(words), _REGION.fullmatch(bare)
        if region and not (entry and plain(entry.name) == bare and region[4]):
            which = region[1] if region[1] not in (None, "a", "an") else "each"
            parts = (
                None
                if entry and not region[1]
                else self.regions(_KINDS[region[2]], which, region[4] or "", at)
            )
            if parts is not None:
                return parts
        if entry:
            return self.parts(entry, at)
        if re.fullmatch(rf"(?:{EVERY} |an? )?(?:other |enemy )?(?:deployment )?zones?", bare):
            zones = [each for each in self.entries if isinstance(each, Zone) and each is not self.entry]
            return [part for zone in zones for part in self.parts(zone, at)]
        if re.fullmatch(PLAYER, bare):
            return self.regions("edge", bare, "", at)
        if found := re.fullmatch(r"(centre|middle|start|end) of (.{1,200})", bare):
            return [self._point_of(found[1], part, at) for part in self.targets(found[2], at)]
        if found := re.fullmatch(r"(?:half ?way |midway )?between (.{1,200}?) and (.{1,200})", bare):
            ends = [self.targets(name, at) for name in found.groups()]
            middles = [area(merged(end)).centre if len(end) > 1 else end[0].centre for end in ends if end]
            return [area(merged(map(spot, middles)).convex_hull.centroid)] if all(ends) else []
        if found := CENTRE_LINE.fullmatch(bare):
            return [self._centre_line(found[1], bare, at)]
        if found := _CROSSING.fullmatch(bare):
            return self._crossings([name for name in found.groups() if name], at)
        if (found := re.fullmatch(r"(.+?) (?:number )?([0-9]{1,4})", bare)) and (
            entry := self.named(found[1])
        ):
            return self._numbered(entry, int(found[2]), at)
        if found := COORDINATES.fullmatch(bare):
            return [spot((length(found[1], at), length(found[2], at)))]
        return None

    def _centre_line(self, runs: str | None, words: str, at: Location) -> Part:
        """Unless the words say how it runs, it faces the entry's own half, edge or corner."""
        own = (*self.entry.half, *self.entry.edge, *self.entry.corner)
        facing = bearing(re.sub(" (?:half|edge|corner)$", "", plain(own[0]))) or 0 if own else 0
        if words == "diagonal" and not facing % 90:
            refuse(at, Code.SCHEMA, "The table has two diagonals", "Add a line such as `half: north-east`.")
        return dividing(self.table, 90 * (runs == "north south") if runs else facing)

    def _crossings(self, names: list[str], at: Location) -> list[Part]:
        """Where their middle lines cross, or else the middle of where they touch."""
        first, second = (self.targets(name, at) for name in names)
        one, other = (
            shapely.union_all([part.line or part.shape for part in each]) for each in (first, second)
        )
        common = one.intersection(other) or merged(first).buffer(SLACK).intersection(merged(second))
        if common.is_empty and first and second:
            refuse(
                at, Code.NO_ROOM, f'"{names[0]}" and "{names[1]}" do not meet', f"Move one of them. {_PLACES}"
            )
        whole = shapely.get_parts(common.buffer(SLACK))
        edges = [part for part in (*first, *second) if part.inward]
        inward = edges[0].inward if len(edges) == 1 else None
        return self.few([spot(xy(each.centroid))._replace(inward=inward) for each in whole if each.area], at)

    def _numbered(self, entry: Feature, number: int, at: Location) -> list[Part]:
        seated, parts = self.per_player, self.parts(entry, at)
        self.per_player = seated
        if parts and not 1 <= number <= len(parts):
            hint = f"They are numbered from 1 to {len(parts)}."
            refuse(at, Code.UNKNOWN_REF, f'There is no "{entry.name} {number}" on the board', hint)
        return parts[number - 1 : number]

    def _point_of(self, which: str, part: Part, at: Location) -> Part:
        if which in ("centre", "middle"):
            return spot(part.centre)._replace(inward=part.inward)
        if part.line is None:
            refuse(at, Code.SCHEMA, f"Only a path has {'a start' if which == 'start' else 'an end'}", _PLACES)
        return spot(corners(part.line)[0 if which == "start" else -1])


def sized_by(scenario: Scenario, entry: Feature) -> Feature | Token | None:
    """Whichever gives its size: the entry itself, or the token of its name."""
    tokens = (each for each in scenario.by_name.get(fold(entry.name), ()) if isinstance(each, Token))
    return entry if entry.size else next(tokens, None)


def size_of(scenario: Scenario, entry: Feature, unit: str) -> units.Size:
    source = sized_by(scenario, entry)
    return (source and source.size) or units.size("1in" if unit == "in" else "25mm")
