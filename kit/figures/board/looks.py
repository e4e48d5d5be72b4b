"""The colour, ground and picture of each zone and feature."""

from dataclasses import dataclass
from itertools import cycle

from kit.board.faults import side_of
from kit.board.items import BoardItem, BoardLayout
from kit.figures.appearance import colour_of, fitting_icon, icon_of, kind_of
from kit.figures.board.textures import COLOURS, GroundShades, palette
from kit.figures.board.view import bounds
from kit.model.keys.values import NamedFile
from kit.model.scenario import Scenario
from kit.names import fold
from kit.typeset.theme import ResolvedTheme, Tone, mix

_SIDES = ("blue", "red", "green", "purple", "teal", "orange", "pink", "grey")
_THINGS = ("solid", "markers", "placed")
_DEFAULTS = {
    "solid": ("brown",),
    "area": ("orange", "purple", "teal"),
    "range": ("gold", "teal", "purple", "orange"),
    "path": ("brown", "grey"),
    "markers": ("orange", "purple", "teal", "gold"),
    "door": ("brown", "red", "blue", "purple", "green"),
    "exit": ("green", "purple"),
    "placed": ("brown", "teal", "purple"),
}


@dataclass(frozen=True)
class FeatureStyle:
    """How a feature looks. `side` numbers a zone's hatching."""

    tone: Tone
    fill: str
    ground: str = ""
    shades: GroundShades | None = None
    side: int | None = None
    icon: str = ""
    image: NamedFile | None = None
    stands: bool = False  # on the table, as a token or a model does, and is not part of the ground
    initials: str = ""  # of a counter in a cell, which show if it has no picture
    rim: int = 0  # the number of the side that it stands for


def feature_styles(
    layout: BoardLayout, scenario: Scenario, theme: ResolvedTheme, strong: bool
) -> dict[BoardItem, list[FeatureStyle]]:
    """One for each feature, or one for each player's part of a zone."""
    sides = _side_colours(layout, scenario)
    defaults = {kind: cycle(colours) for kind, colours in _DEFAULTS.items()}
    looks = {}
    for feature in layout.features:
        entry, own = feature.entry, scenario.shared(feature.entry, "colour") or ""
        stands = _stands(feature, layout, scenario)
        ground = _ground(feature, stands)
        shades = palette(ground, entry.colour, theme, strong, entry.level) if ground else None
        icon, image = _icon(feature, scenario, ground), scenario.shared(entry, "image")
        colours: list[tuple[Tone, str, int | None]] = []
        if feature.is_zone:
            for number, colour in (sides[seat] for seat in _seats(feature)):
                tone = theme.tone(own or colour)
                colours.append((tone, wash(tone, theme, 0.2), number))
        else:
            colour = own or (sides[side_of(feature), 0][1] if entry.side else "")
            colour = colour or (colour_of(scenario, entry) if feature.kind in _THINGS else "")
            usual = COLOURS.get(ground) or ("red" if entry.arrow else "grey" if entry.walls else "")
            tone = theme.tone(colour or usual or next(defaults[feature.kind]))
            strength = 0.12 if entry.walls else 0.36 if feature.kind in ("solid", "path") else 0.24
            colours.append((tone, tone.solid if stands else wash(tone, theme, strength), None))
        is_counter = layout.board.cells and feature.kind == "markers" and not entry.numbered
        initials = _initials(entry.name) if is_counter else ""
        rim = sides[side_of(feature), 0][0] if stands and entry.side else 0
        looks[feature] = [
            FeatureStyle(
                tone,
                shades.base if shades else fill,
                ground,
                shades,
                side,
                icon,
                image,
                stands,
                initials,
                rim,
            )
            for tone, fill, side in colours
        ]
    return looks


def _initials(name: str) -> str:
    """Two letters, since one would be taken for a key to the legend."""
    words = name.split()
    return words[0][0] + words[-1][0] if words[1:] else name[:2]


def _seats(feature: BoardItem) -> list[tuple[str, int]]:
    count = len(feature.parts) if feature.is_zone and feature.per_player and feature.parts else 1
    return [(side_of(feature), seat) for seat in range(count)]


def _side_colours(layout: BoardLayout, scenario: Scenario) -> dict[tuple[str, int], tuple[int, str]]:
    """The scenario's sides come first, so that they look the same on every map. Red Team is red."""
    owned = [each for each in layout.features if each.is_zone or each.entry.side]
    seats = dict.fromkeys(
        [
            *((fold(side.name), 0) for side in scenario.sides),
            *(seat for each in owned for seat in _seats(each)),
        ]
    )
    named = {
        (name, 0): word
        for name, _ in seats
        for word in name.split()
        if word in (*_SIDES, "yellow", "gold", "brown")
    }
    left = cycle([colour for colour in _SIDES if colour not in named.values()] or _SIDES)
    return {seat: (number, named.get(seat) or next(left)) for number, seat in enumerate(seats)}


def _ground(feature: BoardItem, stands: bool) -> str:
    entry = feature.entry
    is_land = feature.kind in ("solid", "path", "area") and not stands
    ground = entry.ground or (entry.ground_by_name if is_land else "") or ("hill" if entry.level > 0 else "")
    return ground if ground in COLOURS else ""


def _icon(feature: BoardItem, scenario: Scenario, ground: str) -> str:
    entry = feature.entry
    if kind_of(scenario, entry) in ("creature", "item"):
        return icon_of(scenario, entry)
    is_bare = feature.kind in _THINGS and not (feature.is_zone or ground or entry.is_terrain)
    return fitting_icon(scenario, entry) if is_bare else scenario.shared(entry, "icon") or ""


def wash(tone: Tone, theme: ResolvedTheme, strength: float) -> str:
    """A clearer tint than the page's own, which the colour of the paper would muddy."""
    return mix(theme.colour("white"), tone.solid, strength)


def _stands(feature: BoardItem, layout: BoardLayout, scenario: Scenario) -> bool:
    if feature.is_zone or feature.entry.map or feature.entry.walls:
        return feature.kind == "door"
    if feature.kind != "solid" or not feature.parts:
        return feature.kind in ("markers", "door")
    small = max(bounds(feature.parts[0].shape)[2:]) <= min(layout.table.bounds[2:]) / 18
    return (small and not layout.board.cells) or (
        kind_of(scenario, feature.entry) == "creature" and not feature.entry.ground
    )
