"""Whatever passes the check either builds, or fails at one of the author's own lines."""

import os
import random

import pytest
import yaml

from kit import build
from kit.check.any_file import check_path
from kit.compose.plans import Request
from kit.findings import Code, InputError, has_errors
from kit.model.keys.key_types import key_types
from kit.model.scenario import Scenario

# Set SCENARIOS for a longer run.
ROUNDS = int(os.environ.get("SCENARIOS", "12"))
NAMES = ["Ash", "Old Bell", "Crypt", "O'Dell & <Sons>", "7"]
PROSE = ["Go.", '*Run* 6" to [[Ash]].', "A | B | C", "- one\n- two\n", "word " * 90, "?", "{{ x }}"]
LENGTHS = ['1"', '6"', "25mm", "2'", "10cm"]
PLACES = ["centre", "north edge", '4" south of Ash', '10" x 12"', "each corner", "Crypt"]
ROLLS = [["1-3", "4-6"], ["1", "2+"], ["odd", "even"], ["natural 1", "anything else"]]
VALUES = {
    **dict.fromkeys(["text", "card", "story", "when", "do", "if", "pick", "ties", "label"], PROSE),
    **dict.fromkeys(["depth", "length", "within", "beyond", "width", "ring", "spacing"], LENGTHS),
    **dict.fromkeys(["at", "around", "via", "along", "facing"], PLACES),
    **dict.fromkeys(["roll", "chart", "like", "odds", "of", "go to", "side", "test"], NAMES),
    **dict.fromkeys(["count", "copies"], ("0", "3", "2 per player", "D3+1", "enough for 2D6")),
    **dict.fromkeys(["edge", "corner", "half"], ("north", "north-east", "each player")),
    **dict.fromkeys(["from", "to", "boxes", "lines", "limit"], ("1", "6", "north edge", "D6+2")),
    "size": ["90cm square", '48" x 36"', "3' across", "25mm", '6" square', "40x20mm"],
    "dice": ["D6", "d6", "2D6", "D3+1"],
    "need": ["4+", "exactly 3", "2 or less"],
    "modifiers": ["+1 if wet", "-1 per wound, up to -2", "+ his Strength"],
    "columns": ["Find | Effect", "A", "A | B | C | D"],
    "profile": [{"M": "4", "WS": "3", "S": "D6"}, {"Move": ""}],
    "place": ['at least 6" from any edge', "anywhere"],
    "shape": ["round", "square", "hex", "standee", "flame", "rose", "ruler", "triangle"],
    "ground": ["water", "woods", "stone"],
    "icon": ["wolf-head", "two-coins"],
    "colour": ["red", "#336699"],
    "players": ["1", "2-4"],
    "system": ["mordheim"],
    "value": ["+1", "?"],
}


def random_entry(model, chance, depth=0):
    entry = {}
    for word, held in key_types(model).items():
        if word == "print" or chance.random() > (0.3 if depth else 0.8):
            continue
        if word in VALUES:
            entry[word] = chance.choice(VALUES[word])
        elif bool in held.types:
            entry[word] = chance.choice(["yes", "no"])
        elif held.model and depth < 4 and not held.many:
            entry[word] = random_entry(held.model, chance, depth + 1)
        elif held.model and depth < 4:
            names = chance.choice(ROLLS) if word in ("rows", "each", "events") else chance.sample(NAMES, 2)
            entry[word] = {name: random_entry(held.model, chance, depth + 1) for name in names}
    if "board" in entry:
        entry["board"]["size"] = chance.choice(VALUES["size"][:3])
    return entry


def without_line(node, line):
    """Takes away the innermost key that stands on a line, or above it."""
    pairs = [pair for pair in node.value if pair[0].start_mark.line < line]
    if not pairs:
        return False
    key, value = pairs[-1]
    is_within = isinstance(value, yaml.MappingNode) and key.start_mark.line + 1 < line
    if not (is_within and without_line(value, line)):
        node.value.remove(pairs[-1])
    return True


def sound_scenario(path, seed):
    """A random scenario, less each key that the checker objects to."""
    text = yaml.safe_dump(random_entry(Scenario, random.Random(seed)), sort_keys=False, width=1000)
    while True:
        path.write_text(
            f"{text}title: Random\n" if text.strip() != "{}" else "title: Random", encoding="utf-8"
        )
        findings = check_path(path).findings
        if not has_errors(findings):
            return
        tree = yaml.compose(text)
        lines = {each.at.line for each in findings if each.severity == "error"}
        for line in sorted(lines, reverse=True):
            without_line(tree, line)
        text = yaml.serialize(tree, width=1000)


def build_errors(path):
    try:
        plan = build.plan(path, Request(only=("kit",)))
        assert all(data for output in build.outputs(plan) for _, data in build.files(plan, output))
    except InputError as error:
        return error.findings
    return []


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_random_scenario_builds_or_fails_at_its_own_line(tmp_path, seed):
    sound_scenario(path := tmp_path / "random.yaml", seed)
    assert [
        each for each in build_errors(path) if each.at.source.path != path or each.code == Code.TEMPLATE
    ] == []


@pytest.mark.parametrize("size", ["90cm square", "3' across"])
def test_a_table_of_one_length_builds(write, size):
    assert build_errors(write(f"title: Case\nboard:\n  size: {size}")) == []
