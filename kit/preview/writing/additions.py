"""The Add menu: entries that build as they are, to be typed over."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kit import units
from kit.board.layout import lay_out_all
from kit.check import check_file
from kit.findings import Edit, InputError, Source
from kit.model.scenario import Scenario
from kit.names import fold
from kit.preview.refusals import Refusal
from kit.preview.tracing.source_words import SourceWords
from kit.preview.writing.completion import model_of
from kit.preview.writing.cursor import slot_under
from kit.preview.writing.edits import Braces, Value, apply_edits, child, insert_below, put, readable_tree
from kit.read.files import YAML
from kit.read.tree import Map, Text, texts
from kit.resolve.library import mapping
from kit.resolve.scenario_file import from_tree

_SIDES = ("north", "south", "east", "west")
_CORNERS = ("north-west", "north-east", "south-west", "south-east")


class Addition(NamedTuple):
    """`bodies` are given a length that suits the table. The first that adds no problem is taken."""

    name: str
    icon: str
    keys: tuple[str, ...]
    bodies: Callable[[str], Sequence[Value]]
    label: str = ""  # in the menu, if not its name


class Added(NamedTuple):
    edits: list[Edit]
    name: Text | None = None  # where it then stands, to be typed over


def _always(body: Value) -> Callable[[str], Sequence[Value]]:
    return lambda _: [body]


def _zones(depth: str) -> list[Value]:
    strips: list[Value] = [Braces(edge=side, depth=depth) for side in _SIDES]
    return strips + [Braces(at=place, size=f"{depth} x {depth}") for place in _places(depth)]


def _features(size: str) -> list[Value]:
    return [Braces(at=place, size=size) for place in _places(size)]


def _places(gap: str) -> list[str]:
    quarters = [f"{corner} quarter" for corner in _CORNERS]
    return ["centre", *quarters, *(f"{gap} {side} of centre" for side in _SIDES)]


# They have no icon, so that each takes one that fits the name that is typed over it.
_RULE = {"when": "At the start of each turn", "text": "Say what happens."}
_CHART: Value = {
    "when": "At the start of each round",
    "dice": "D6",
    "rows": {"1-2": "Something bad happens.", "3-5": "Nothing happens.", "6": "Something good happens."},
}
_CREATURE: dict[str, Value] = {
    "profile": Braces(Move="6", Fight="3", Wounds="2"),
    "when": "After the last player's turn",
    "behaviour": {
        "Hunt": [
            {"if": "Is it touching a model?", "do": "Attack that model"},
            {"if": "Can it see a model?", "do": "Move towards the nearest"},
            {"else": "Stay where it is"},
        ]
    },
}
_DECK: Value = {
    "icon": "card-draw",
    "when": "At the start of each round",
    "cards": {
        "All Quiet": {"copies": "3", "text": "Nothing happens."},
        "Ambush": {"icon": "crossed-swords", "text": "Say what happens."},
    },
}
ADDITIONS = (
    Addition("Rule", "scroll-unfurled", ("rules",), _always(_RULE)),
    Addition("Chart", "rolling-dices", ("charts",), _always(_CHART)),
    Addition("Creature", "wolf-head", ("creatures",), _always(_CREATURE)),
    Addition("Item", "swap-bag", ("items",), _always({"text": "Say what it does."})),
    Addition("Token", "two-coins", ("tokens",), _always(Braces(size="25mm", count="4"))),
    Addition("Deck", "card-draw", ("decks",), _always(_DECK)),
    Addition("Zone", "flying-flag", ("board", "zones"), _zones, "Zone on the map"),
    Addition("Feature", "stone-tower", ("board", "features"), _features, "Feature on the map"),
    Addition(
        "Step", "footsteps", ("setup",), _always("Say what the players do before the game."), "Step of set-up"
    ),
    Addition("Ending", "laurels-trophy", ("ending",), _always("Say when the game ends, and who wins.")),
)


def add_sample(source: Source, kind: str, root: Path) -> Added:
    addition = next((each for each in ADDITIONS if each.name == kind), None)
    if not addition:
        raise Refusal(f"There is no {kind} to add.")
    tree = readable_tree(source)
    name = unused_name(tree, f"New {kind}")
    if addition.keys[0] == "board" and not tree.get("board"):
        board: Value = {"size": '36" x 36"', addition.keys[1]: {name: addition.bodies('6"')[0]}}
        return _with_name(source, put(tree, ["board"], board, Scenario), [*addition.keys, name])
    keys, length = [*addition.keys, name], _suitable_length(tree, root)
    bodies = addition.bodies(length)
    if addition.keys == ("creatures",) and (profile := _usual_profile(tree, root)):
        bodies = [_CREATURE | {"profile": profile}]
    trials = [put(tree, keys, body, Scenario) for body in bodies]
    if len(trials) > 1:
        trials.sort(key=lambda edits: _faults(apply_edits(source, edits), name, root))
    return _with_name(source, trials[0], keys)


def add_entry(source: Source, section: str, name: str, body: Value) -> Added:
    tree = readable_tree(source)
    keys = [section, unused_name(tree, name)]
    return _with_name(source, put(tree, keys, body, Scenario), keys)


def add_image(source: Source, line: int, picture: str) -> Added:
    """For the entry that holds this line, if that can have a picture; else for the whole file."""
    if source.path.suffix.lower() not in YAML:
        return Added([insert_below(source, line, f"\n\n![]({picture})\n")])
    tree, model, words = readable_tree(source), model_of(source), SourceWords(source)
    word = words.word_at(line, len(source.lines[line]))
    keys = [] if word is None else [str(key) for key in words.scalar_of(word).under]
    while keys and ((slot := slot_under(keys, model)).named or not slot.owner("image")):
        keys.pop()
    keys.append("image" if slot_under(keys, model).owner("image") else "cover")
    return Added(put(tree, keys, picture, model))


def unused_name(tree: Map, name: str) -> str:
    taken = set(map(fold, texts(tree)))
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if fold(each) not in taken)


def _with_name(source: Source, edits: list[Edit], keys: Sequence[str]) -> Added:
    found = child(readable_tree(apply_edits(source, edits)), keys[0])
    for word in keys[1:]:
        found = child(found[1], word) if found else None
    return Added(edits, found[0] if found else None)


def _usual_profile(tree: Map, root: Path) -> Braces:
    """With the columns of this game: another creature's profile, or else the pack's."""
    try:
        scenario = from_tree(tree, root).plain
    except InputError:
        return Braces()
    for profile in (*(each.profile for each in scenario.creatures), scenario.pack.ordinary):
        if profile:
            return Braces({str(column): str(value) for column, value in profile})
    return Braces({str(column): "3" for column, _ in scenario.pack.profile})


def _suitable_length(tree: Map, root: Path) -> str:
    """About a sixth of the table, in its own unit."""
    try:
        board = from_tree(tree, root).plain.board if tree.get("board") else None
    except InputError:
        board = None
    if not board:
        return '6"'
    sixth = min(board.size[:2]) / 6
    if board.unit == "cm":
        return f"{max(1, round(sixth / (10 * units.MM)))}cm"
    return f'{max(1, round(sixth / units.INCH))}"'


def _faults(source: Source, name: str, root: Path) -> tuple[int, int]:
    """How many findings the file has, and then how many shapes the new one lies on."""
    try:
        file = from_tree(mapping(source), root)
    except InputError as refused:
        return len(refused.findings), 0
    features = [each for layout in lay_out_all(file.scenario(file.edition())) for each in layout.features]
    own = [part.shape for feature in features if feature.entry.name == name for part in feature.parts]
    parts = [part for feature in features for part in feature.parts]
    return len(check_file(file)), sum(shape.intersects(part.shape) for shape in own for part in parts)
