"""The icon and colour that a thing wears, wherever it appears."""

from kit.assets import icons
from kit.model.charts import Chart
from kit.model.creatures import Creature, Item
from kit.model.keys.entry import Entry
from kit.model.scenario import Scenario
from kit.model.things import Thing
from kit.model.tokens import Side
from kit.model.tracks import Track
from kit.names import fold

# Each kind is also a colour of the theme.
_KINDS: dict[type[Entry], str] = {
    Creature: "creature",
    Item: "item",
    Chart: "chart",
    Thing: "rule",
    Track: "track",
}
_ICONS = {
    "creature": "horned-skull",
    "item": "locked-chest",
    "chart": "rolling-dices",
    "rule": "scroll-unfurled",
}


def kind_of(scenario: Scenario, entry: Entry) -> str:
    """creature, item, chart, rule or track: its own kind or that of a namesake. Empty if it has none."""
    namesakes = (entry, *scenario.by_name.get(fold(entry.name), ()))
    return next((_KINDS[type(each)] for each in namesakes if type(each) in _KINDS), "")


def colour_of(scenario: Scenario, entry: Entry, otherwise: str = "") -> str:
    """A name for `Look.tone`."""
    return scenario.shared(entry, "colour") or kind_of(scenario, entry) or otherwise


def fitting_icon(scenario: Scenario, entry: Entry) -> str:
    """The author's icon, or else one that fits its name, or else empty."""
    if own := scenario.shared(entry, "icon"):
        return own
    # The words are English, and in German a Gift is poison.
    if not fold(scenario.language or "en").startswith("en"):
        return ""
    # A label may be there to keep the name from the players.
    label = entry.label if isinstance(entry, Side) else ""
    return icons.fitting(str(label or entry.name))


def icon_of(scenario: Scenario, entry: Entry) -> str:
    """Its fitting icon, or else the badge of its kind."""
    return fitting_icon(scenario, entry) or _ICONS.get(kind_of(scenario, entry), "")
