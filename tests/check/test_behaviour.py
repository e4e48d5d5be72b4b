from textwrap import dedent, indent

import pytest

from kit.check import check_scenario
from kit.check.any_file import check_path
from kit.findings import InputError
from kit.resolve.scenario_file import load

HEAD = """title: T
system: mordheim
charts:
  Waking: {when: Always, dice: 2D6, need: 10+, modifiers: [+1 per shot], pass: Wakes, fail: Sleeps}
  Mood: {when: Always, dice: D6, rows: {1-3: Calm, 4-6: Cross}}
creatures:
  Beast:
    profile: {M: 4, WS: 3, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    when: Last
"""


@pytest.fixture
def found(write):
    """Each finding's code, with the line that it points at."""

    def found(behaviour, states="", more=""):
        text = f"{HEAD}    states: [{states}]\n    behaviour:\n{indent(dedent(behaviour), ' ' * 6)}\n{more}"
        try:
            findings = check_scenario(load(write(text)))
        except InputError as refused:
            findings = refused.findings
        return [(each.code, each.at.quoted.strip()) for each in findings if each.code != "incomplete"]

    return found


@pytest.mark.parametrize(
    "behaviour",
    [
        "Move: Walk",
        "Move: [Walk, Growl]",
        "- if: Near?\n  do: Bite\n- else: Walk",
        "Move:\n- if: Near?\n  do: Bite\n  else: Walk",
        "Move:\n- if: Near?\n  do: Bite\n- else:\n  go to: END",
        "Move:\n- if: Near?\n  do: Bite\n- else: Walk\n  go to: end",
        "Move: {dice: Scatter, rows: {Arrow: Walk, Hit: Stay}}",
        "Move: {roll: Mood, rows: {1: Walk, 2-6: Stay}}",
        "Move: {dice: D6, need: 4+, pass: {go to: move}}",
        "Move:\n- if: Again?\n  go to: Move\n- else: Stop",
    ],
)
def test_sound_behaviours_have_no_finding(found, behaviour):
    assert found(behaviour) == []


@pytest.mark.parametrize(
    ("behaviour", "code", "line"),
    [
        ("Move:\n- if: Near?\n  do: Bite\n- if: Far?\n  do: Walk", "no-fallback", "- if: Far?"),
        (
            "Move:\n  dice: D6\n  need: 4+\n  pass: {if: Near, do: Bite}",
            "no-fallback",
            "pass: {if: Near, do: Bite}",
        ),
        ("Move:\n- else: Walk\n- if: Near?\n  do: Bite", "unreachable", "- if: Near?"),
        (
            "Move:\n- {if: Near, do: Bite}\n- {if: near, do: Claw}\n- Walk",
            "unreachable",
            "- {if: near, do: Claw}",
        ),
        ("Move: {go to: end}\nFight: Bite", "unreachable", "Fight: Bite"),
        ("Move: {go to: Fihgt}\nFight: Bite", "unknown-ref", "Move: {go to: Fihgt}"),
        ("Move: {become: Cross}", "unknown-ref", "Move: {become: Cross}"),
        ("Move: {roll: Mod}", "unknown-ref", "Move: {roll: Mod}"),
        ("Move: Walk\nFight: {go to: Move}", "cycle", "Fight: {go to: Move}"),
        ("A:\n- {if: Near, go to: end}\n- Walk\nB: {go to: B}", "cycle", "B: {go to: B}"),
        (
            "Move: {dice: D6, rows: {1-3: Walk, 5-6: Stay}}",
            "gap",
            "Move: {dice: D6, rows: {1-3: Walk, 5-6: Stay}}",
        ),
        ("Move: {dice: Scatter, rows: {Arrow: Walk}}", "gap", "Move: {dice: Scatter, rows: {Arrow: Walk}}"),
        ("Move: {roll: Waking, rows: {2-12: Walk}}", "gap", "Move: {roll: Waking, rows: {2-12: Walk}}"),
        (
            "A:\n  dice: D6\n  need: 4+\n  fail: {dice: D3, rows: {1-2: X, 2-3: Y}}",
            "overlap",
            "fail: {dice: D3, rows: {1-2: X, 2-3: Y}}",
        ),
        ("Move: {do: Walk, else: Stay}", "schema", "Move: {do: Walk, else: Stay}"),
        ("Move: {dice: some}", "bad-dice", "Move: {dice: some}"),
        ("Move: {roll: Mood, pass: Walk}", "schema", "Move: {roll: Mood, pass: Walk}"),
        ("Move: {rows: {1: Walk}}", "schema", "Move: {rows: {1: Walk}}"),
    ],
)
def test_each_fault_is_found_at_its_line(found, behaviour, code, line):
    assert found(behaviour) == [(code, line)]


WAKING = "Sleep: {while: Asleep, roll: Waking, pass: {become: Awake}, fail: {go to: end}}\n"


def test_other_states_pass_a_phase_by(found):
    assert found(WAKING + "Rage: {while: Awake, do: Bite}", "Asleep, Awake") == []


def test_else_after_a_state_and_its_action_is_for_the_other_states(found):
    assert (
        found(
            "Act: {while: Calm, become: Cross, else: {go to: Bite}}\nRest: {go to: end}\nBite: Snap",
            "Calm, Cross",
        )
        == []
    )


def test_a_fallback_for_one_state_does_not_serve_another(found):
    behaviour = "Act:\n- {while: Calm, become: Cross}\n- {if: Near, do: Bite}"
    assert found(behaviour, "Calm, Cross") == [("no-fallback", "- {if: Near, do: Bite}")]


def test_a_line_for_a_state_that_never_comes_this_way_is_unreachable(found):
    behaviour = WAKING + "Rage:\n- {while: Asleep, do: Snore}\n- Bite"
    assert found(behaviour, "Asleep, Awake") == [("unreachable", "- {while: Asleep, do: Snore}")]


def test_a_state_that_nothing_leads_to_is_reported_once(found):
    behaviour = "Act:\n- {while: Cross, do: Bite}\n- Walk"
    assert found(behaviour, "Calm, Cross") == [("unreachable", "states: [Calm, Cross]")]


def test_a_loop_may_end_by_a_change_of_state_or_begin_with_one(found):
    assert found("Act:\n- {while: Calm, become: Cross, go to: Act}\n- Bite", "Calm, Cross") == []
    trapped = "Act:\n- {while: Calm, become: Cross}\n- {do: Bite, go to: Act}"
    assert found(trapped, "Calm, Cross") == [("cycle", "- {do: Bite, go to: Act}")]


def test_a_shared_behaviour_is_reported_once(found):
    assert found("Move: {if: Near, do: Bite}", more="  Cub: {like: Beast}") == [
        ("no-fallback", "Move: {if: Near, do: Bite}")
    ]


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("turns: 8", []),
        ("turns: {limit: D6+2, events: {1: A, 3–4: B, 5+: C, every 2: D, Last turn: E}}", []),
        ("turns: {events: {Turn 12: A}}", []),
        ("turns: {limit: 4, events: {5: A}}", ["unreachable"]),
        ("turns: {limit: 4, events: {dusk: A}}", ["bad-roll"]),
        ("turns: {limit: 4, events: {3-2: A}}", ["reversed-range"]),
        ("turns: {events: {2: {roll: Mod}}}", ["unknown-ref"]),
        ("turns: D6-3", ["bad-dice"]),
        ("turns: soon", ["bad-dice"]),
        ("turns: 9999", ["limit"]),
        ("tracks: {Wake: {to: 5, odds: Waking, start: +1, spaces: {4+: Run}}}", []),
        ("tracks: {Wake: {to: 5, odds: Wakng}}", ["unknown-ref"]),
        ("tracks: {Wake: {to: 5, odds: Mood}}", ["schema"]),
        ("tracks: {Wake: {spaces: [Calm, Wary], start: Cross}}", ["unknown-ref"]),
        ("tracks: {Wake: {to: 5, boxes: 3}}", ["schema"]),
        ("tracks: {Wake: {to: 5000}}", ["limit"]),
    ],
)
def test_tracks_and_turns(found, line, codes):
    assert [code for code, _ in found("Move: Walk", more=line)] == codes


def test_a_dead_line_is_told_how_to_say_and_then(write):
    def findings(lines):
        return check_path(
            write(f"title: T\ncreatures:\n  Eel:\n    states: [Calm, Wild]\n    behaviour: {lines}")
        ).findings

    wild = "{if: Touched, become: Wild}"
    assert "`- then:`" in findings(f"[do: Move, {wild}]")[-1].hint
    assert findings(f"[do: Move, then: {wild}]") == findings(f"[{{do: Move, then: [{wild}]}}]") == []
