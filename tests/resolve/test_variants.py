"""Variants, `like`, shared behaviours and system packs: one tree laid over another."""

from textwrap import dedent, indent

import pytest

from kit.findings import InputError
from kit.resolve.scenario_file import load, open_scenario
from kit.units import MM

BASE = """\
title: T
players: 2-4
system:
  rules:
    Fear: {text: Test first., icon: screaming}
  creatures:
    Rat: {profile: {M: 6, S: 2}}
  ending:
    Rout: Run away.
setup:
  - Deploy.
rules:
  Fear:
  Flood: {text: Wet., card: W., when: Dawn}
  Fog: Dim.
charts:
  Loot:
    dice: D6
    each:
      4+: Axe
      4+: Bow
      1-2: Mud
creatures:
  Wolf:
    story: Old.
    profile: {M: 9, S: 3}
    rules: {Fear: , Bite: Hard.}
    states: Calm, Angry
    behaviour:
      Hunt: [Chase]
  Cub:
    like: Wolf
    profile: {S: 1}
    rules: {Fear: remove, Small: Tiny.}
  Dog: {behaviour: Wolf}
  Rat: {like: Rat, profile: {S: 3}}
tokens:
  Gold: 6
  Gem: {size: 20mm, count: 2}
board: 48" x 48"
ending: [Rout, Dusk falls.]
"""


@pytest.fixture
def vary(write):
    def vary(changes):
        file = open_scenario(write(f"{BASE}variants:\n  V:\n{indent(dedent(changes), '    ')}"))
        return file.scenario(file.edition(variants=("v",)))

    return vary


def named(entries):
    return {each.name: each for each in entries}


def texts(entries):
    return [(each.name, each.text) for each in entries]


def test_creatures_copy_each_other(write):
    wolf, cub, dog, rat = load(write(BASE)).creatures
    assert texts(wolf.rules) == [("Fear", "Test first."), ("Bite", "Hard.")]
    assert (dict(cub.profile), cub.story) == ({"M": "9", "S": "1"}, "")
    assert texts(cub.rules) == [("Bite", "Hard."), ("Small", "Tiny.")]
    assert (dog.states, dog.behaviour[0].steps[0].do, dog.profile) == (("Calm", "Angry"), ("Chase",), ())
    assert dict(rat.profile) == {"M": "6", "S": "3"}


def test_a_list_can_name_the_packs_entries(write):
    assert texts(load(write(BASE)).ending) == [("Rout", "Run away."), ("", "Dusk falls.")]


def test_new_text_keeps_the_other_keys_but_not_the_card(vary):
    flood = named(vary("rules: {flood: Deep.}").rules)["Flood"]
    assert (flood.text, flood.card, flood.when) == ("Deep.", "", "Dawn")


def test_short_forms_merge_as_the_keys_that_they_stand_for(vary):
    scenario = vary("""
        rules: {Fog: {when: Dusk}, Fear: {when: Noon}}
        tokens: {Gold: {size: 30mm}, Gem: 9}
        board: {features: {Well: centre}}
        setup: {Extra: Roll off.}
        """)
    assert [(each.text, each.when) for each in scenario.rules[::2]] == [
        ("Test first.", "Noon"),
        ("Dim.", "Dusk"),
    ]
    assert [(each.count.number, round(each.size.width / MM)) for each in scenario.tokens] == [
        (6, 30),
        (9, 20),
    ]
    assert (scenario.board.size.width, len(scenario.board.features)) == (48 * 72, 1)
    assert [each.text for each in scenario.setup] == ["Deploy.", "Extra: Roll off."]


def test_remove(vary):
    scenario = vary("{rules: {Flood: remove}, board: remove, creatures: {Cub: {rules: {Bite: remove}}}}")
    assert (list(named(scenario.rules)), scenario.board) == (["Fear", "Fog"], None)
    assert texts(scenario.creatures[1].rules) == [("Small", "Tiny.")]


def test_removing_what_is_not_there_is_an_error(vary):
    with pytest.raises(InputError) as refused:
        vary("rules: {Flod: remove}")
    [finding] = refused.value.findings
    assert (finding.code, finding.hint) == ("unknown-ref", 'Did you mean "Flood"?')


def test_rows_merge_by_roll_in_order(vary):
    scenario = vary("charts: {Loot: {each: {4+: Club, 4+: Dart, 1–2: Silt}}}")
    assert [row.text for row in scenario.charts[0].each] == ["Club", "Dart", "Silt"]


def test_a_change_reaches_the_copies(vary):
    _, cub, dog, _ = vary("creatures: {Wolf: {profile: {M: 12}, behaviour: {Hunt: [Howl]}}}").creatures
    assert (dict(cub.profile)["M"], dog.behaviour[0].steps[0].do) == ("12", ("Howl",))


def test_head_counts_switch_variants_on(write):
    changes = "variants:\n  Crowd: {players: 3+, rules: {Fog: remove}}\n  Clear: {rules: {Fog: remove}}\n"
    file = open_scenario(write(BASE + changes))
    assert file.head_counts() == [2, 3, 4]
    assert file.edition(variants=("crowd",)) == (3, ("Crowd",))
    assert file.edition(4, ("Clear",)) == (4, ("Crowd", "Clear"))
    assert [len(file.scenario(each).rules) for each in file.editions()] == [3, 2, 2, 2, 2, 2]


def test_a_pack_extends_another(write):
    write("title: Base\nrules: {A: One., B: Two.}", "packs/base.yaml")
    write("extends: base.yaml\nrules: {A: remove, B: {when: Dawn}, C: Three.}", "packs/club.yaml")
    scenario = load(write("title: T\nsystem: packs/club.yaml\nrules: B, C"))
    assert texts(scenario.rules) == texts(scenario.pack.rules) == [("B", "Two."), ("C", "Three.")]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("system: scenario.yaml\nextends: scenario.yaml", "cycle"),
        ("creatures: {A: {like: B}, B: {like: A}}", "cycle"),
        ("creatures: {A: {like: A}}", "cycle"),
        ("creatures: {A: {like: B}}", "unknown-ref"),
        ("creatures: {A: {behaviour: B}, B: Meek.}", "unknown-ref"),
        ("rules: {Fear: }", "unknown-ref"),
        ("creatures:\n" + "".join(f"  C{n}: {{like: C{n + 1}}}\n" for n in range(50)), "limit"),
        (
            f"creatures:\n  A: {'x ' * 500_000}\n" + "".join(f"  C{n}: {{like: A}}\n" for n in range(150)),
            "limit",
        ),
    ],
    ids=range(8),
)
def test_a_copy_that_cannot_be_made(write, text, code):
    with pytest.raises(InputError) as refused:
        load(write(f"title: T\n{text}"))
    assert code in [finding.code for finding in refused.value.findings]
