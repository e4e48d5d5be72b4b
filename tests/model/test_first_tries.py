"""What a newcomer types first is read, or is answered with what to type."""

import pytest

from kit.findings import InputError
from kit.model.behaviour import Step
from kit.model.board import Board, Feature
from kit.model.creatures import Creature
from kit.model.keys.synonyms import meant
from kit.model.scenario import Scenario
from kit.resolve.scenario_file import load
from kit.units import INCH, MM

OGRE = "creatures:\n  Ogre:\n    "


@pytest.fixture
def read(write):
    return lambda text: load(write(f"title: T\n{text}\n"))


def test_roll_may_give_the_dice(read):
    made = read(
        "charts:\n  Loot: {roll: 2D6, need: 9+}\n  Trap: {roll: Loot, dice: D6, need: 6}\n"
        f"{OGRE}behaviour:\n      - roll: d6\n        rows: {{1-3: Sit, 4-6: Run}}"
    )
    [line] = made.creatures[0].behaviour[0].lines
    assert [(each.dice, each.roll) for each in (*made.charts, line)] == [
        ("2D6", ""),
        ("D6", "Loot"),
        ("d6", ""),
    ]
    assert made.charts[0].dice.at.line == 3


def test_a_track_on_one_line(read):
    tracks = read("tracks:\n  Alert: 0–3\n  Fuse: 2 to -1\n  Door: 6 boxes").tracks
    assert [(each.numbers, each.boxes) for each in tracks] == [((0, 1, 2, 3), 0), ((2, 1, 0, -1), 0), ((), 6)]


@pytest.mark.parametrize(
    ("typed", "shape", "length"),
    [
        ("EMP: 10cm blast", "round", 100 * MM),
        ('Breath: flame 6"', "flame", 6 * INCH),
        ("Scatter:", "rose", 4 * INCH),
        ('Large Blast: {size: 5"}', "round", 5 * INCH),
        ("Flame Ruler: cone", "cone", 8 * INCH),
    ],
)
def test_a_template_on_one_line(read, typed, shape, length):
    [made] = read(f"templates:\n  {typed}").templates
    assert (made.shape, made.extent[1]) == (shape, pytest.approx(length))


def test_counts_in_words_and_a_packs_columns_as_a_list(read):
    made = read("system:\n  profile: [Move, Hull]\ntokens:\n  Flag: Two per player")
    assert made.tokens[0].count.total(3) == 6
    assert made.pack.profile == (("Move", ""), ("Hull", ""))


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("victory: Most gold wins.", "ending: Most gold wins."),
        (OGRE + "behaviour:\n      - dice: D6\n        1-6: Sit", "below a line `rows:`"),
        ("icon: ringing-bel", "ringing-bell"),
        ("system: voidrun", "system: voidrun.yaml"),
        ("tokens:\n  Flag: 5 each", "Flag: 5 per player"),
        (OGRE + "profile: M2D6 WS 3, BS- Ld10", "profile: {M: 2D6, WS: 3, BS: -, Ld: 10}"),
        (OGRE + "behaviour: Charges the nearest model", "after a dash"),
    ],
)
def test_the_hint_says_what_to_type(read, typed, hint):
    with pytest.raises(InputError) as refused:
        read(typed)
    [finding] = refused.value.findings
    assert hint in finding.hint


@pytest.mark.parametrize(
    ("model", "word", "expected"),
    [
        (Scenario, "Victory", "ending"),
        (Scenario, "rulez", "rules"),
        (Scenario, "terrain", "setup"),
        (Board, "terrain", "features"),
        (Feature, "radius", "within"),
        (Creature, "stats", "profile"),
        (Creature, "count", None),
        (Step, "action", "do"),
    ],
)
def test_another_word_for_a_key(model, word, expected):
    assert meant(word, model.keywords()) == expected
