"""What a value says, without where it stands. Kept work is known by this, so a moved line changes nothing."""

from collections.abc import Collection, Hashable, Iterable

from kit.kept import Same, once_a_build
from kit.model.keys.entry import Entry
from kit.model.keys.pictures import PictureFile
from kit.model.keys.values import NamedFile
from kit.model.references import inner_entries
from kit.model.scenario import Scenario
from kit.model.sections import NOTES, THINGS
from kit.model.things import Pictured
from kit.names import fold
from kit.read.tree import Branch, Text

# Keys of a scenario that no figure reads. A new key counts as read until it is listed here.
_PROSE = {"title", "version", "number", "story", "variants", *NOTES}
_NOT_ON_MAP = {*_PROSE, *THINGS, "decks", "tracks", "templates"}
_NOT_IN_FLOWCHART = {*_PROSE, *THINGS, "board", "tokens", "templates"} - {"charts", "decks"}


def content(value: object) -> Hashable:
    if isinstance(value, Text):
        return str(value)
    if isinstance(value, NamedFile):
        return value.path, value.crop if isinstance(value, PictureFile) else None
    if isinstance(value, Branch):
        return type(value), *map(content, value.items)
    if isinstance(value, Entry):
        return content(value.name), content(value.node), _names_inside(value)
    if isinstance(value, tuple | list):
        return tuple(map(content, value))
    return value


def map_content(scenario: Scenario) -> Hashable:
    """All that a map of it can show."""

    def gather() -> Hashable:
        named = (*scenario.section("board"), *scenario.tokens)
        return _all_but(scenario, _NOT_ON_MAP), looks(scenario, (entry.name for entry in named))

    return once_a_build(("map", Same(scenario)), gather)


def flowchart_content(scenario: Scenario, name: str) -> Hashable:
    """All that the flowchart of this creature can show."""
    common = once_a_build(("flowchart", Same(scenario)), lambda: _all_but(scenario, _NOT_IN_FLOWCHART))
    return common, content(scenario.by_name.get(fold(name), []))


def looks(scenario: Scenario, names: Iterable[str]) -> Hashable:
    """Things of one name share their icon, picture and colour, and take a look from each other's kind."""
    return tuple(
        (type(each), content((each.icon, each.image, each.colour)) if isinstance(each, Pictured) else None)
        for name in names
        for each in scenario.by_name.get(fold(name), ())
    )


def _all_but(scenario: Scenario, left_out: Collection[str]) -> Hashable:
    fields = (field for word, field in scenario.keywords().items() if word not in left_out)
    own = content([getattr(scenario, field) for field in fields])
    whose = scenario.node.source.path, scenario.edition, scenario.audience, scenario.is_excerpt
    return own, content(scenario.pack.node), whose


def _names_inside(entry: Entry) -> Hashable:
    """Some may have been taken out since it was read, as secrets are."""
    return tuple((str(each.name), _names_inside(each)) for each in inner_entries(entry))
