import pickle
from textwrap import dedent, indent

import pytest

from kit.check.any_file import check_path


@pytest.fixture
def found(write):
    def found(charts):
        path = write("title: T\ncharts:\n" + indent(dedent(charts), "  "))
        return [(f.code, *f.totals) for f in check_path(path).findings if f.code != "unused"]

    return found


@pytest.mark.parametrize(
    ("modifier", "gaps"),
    [
        ("+1 if he runs", [("gap", 7)]),
        ("Large +2", [("gap", 7, 8)]),
        ("−1 if he is small", [("gap", 0)]),
        ("+2 per search, up to +3", [("gap", 7, 8, 9)]),
        ("-1 for each wound (max -2)", [("gap", -1, 0)]),
        ("+1 if he carries up to 3", [("gap", 7)]),
        ("+D3 if he is blessed", [("gap", 7, 8, 9)]),
        ("+1 per round", [("gap", 7)]),
        ("+ his Strength", [("gap", 7)]),
        ("{add: +1, per: search, max: 2}", [("gap", 7, 8)]),
        ("{add: -1, if: small}", [("gap", 0)]),
        ("{one of: [+1 if near, +2 if nearer]}", [("gap", 7, 8)]),
        ("if he runs", [("schema",)]),
        ("+999999 if huge", [("limit",)]),
    ],
)
def test_modifiers_reach_past_closed_rows(found, modifier, gaps):
    assert found(f"A:\n  dice: D6\n  modifiers:\n    - {modifier}\n  rows: {{1-3: a, 4-6: b}}") == gaps


def test_a_row_that_only_a_modifier_reaches_is_fine(found):
    assert found("A: {dice: D6, modifiers: +1 if x, rows: {1-6: a, 7: b}}") == []
    assert found("A: {dice: D6, modifiers: +1 if x, rows: {1-6: a, 7: b, 8+: c}}") == [("unreachable", 8)]


def test_a_column_of_one_chart_modifies_another(found):
    assert found("""
        Village:
          dice: D6
          columns: People | Search
          rows: {1: 3D6 | +2, 2-4: 2D6 | 0, 5: D6 | -1, 6: 0 | -2}
        Search:
          dice: D6
          modifiers:
            - {from: Village, column: search}
            - +1 after a 3
          rows: {natural 1: Nothing, 1-2: Nothing, 3-6: Jewels}
        """) == [("gap", 0), ("gap", 7, 8, 9)]


@pytest.mark.parametrize(
    ("keys", "codes"),
    [
        ("need: 6", []),
        ("need: 1", []),
        ("need: 3-4", []),
        ("need: exactly 4", []),
        ("need: 4", ["overshoot"]),
        ("need: 5-6, modifiers: +1 if x", ["overshoot"]),
        ("need: 1, modifiers: -1 if x", ["overshoot"]),
        ("need: 6, modifiers: +1 if x, clamp: yes", []),
        ("need: 7+", ["unreachable"]),
        ("need: lots", ["bad-roll"]),
        ("each: {Auto: a, 4+: b, 4+: c}", []),
        ("each: [4+: a, 7+: b]", ["unreachable"]),
        ("rows: {1-3: a, 1-3: b, 4-6: c}", ["overlap"]),
        ("rows: [1-3: a, 4-6: b]", []),
        ("rows: {Fire: a, Tar: b}", ["unnumbered"]),
        ("rows: [1-3: a, b]", ["bad-roll"]),
        ("rows: {1-6: a}, need: 4+", ["schema"]),
        ("pass: a", ["schema"]),
        ("text: a", ["incomplete"]),
    ],
)
def test_targets_checklists_and_shapes(found, keys, codes):
    assert [code for code, *_ in found(f"A: {{dice: D6, {keys}}}")] == codes


@pytest.mark.parametrize(
    ("charts", "cycles"),
    [
        ("A: {dice: D6, rows: {1-5: a, 6: {roll: A}}}", 0),
        ("A: {dice: D6, rows: {1-6: Roll again}}", 1),
        ("A: {dice: D6, rows: {1-6: {roll: B}}}\nB: {dice: D6, rows: {1-6: {roll: a}}}", 1),
        ("A: {dice: D6, rows: {1-6: {roll: B}}}\nB: {dice: D6, rows: {1-5: {roll: A}, 6: b}}", 0),
        ("A: {dice: D6, rows: {1-6: {roll: A}, 7: a}}", 1),
        ("A: {dice: D6, modifiers: +1 if x, rows: {1-6: {roll: A}, 7: a}}", 0),
        ("A: {dice: D6, each: {Auto: {roll: A}, 4+: a}}", 1),
        ("A: {dice: D6, each: {5+: {roll: A}}}", 0),
        ("A: {dice: D6, need: 4+, fail: {roll: A}}", 0),
        ("A: {dice: D6, need: 4+, pass: {roll: A}, fail: {roll: A}}", 1),
        ('A: {dice: D6, rows: {1-6: "See [[A]]"}}', 0),
    ],
)
def test_only_a_chain_that_cannot_end_is_a_cycle(found, charts, cycles):
    assert found(charts).count(("cycle",)) == cycles


def test_a_long_ring_is_one_cycle(found):
    ring = (f"C{n}: {{dice: D6, rows: {{1-6: {{roll: C{(n + 1) % 1500}}}}}}}" for n in range(1500))
    assert found("\n".join(ring)) == [("cycle",)]


@pytest.mark.parametrize(
    ("results", "mended"),
    [
        ("rows: {1-2: a, 4-6: b}", "rows: {1-3: a, 4-6: b}"),
        ("rows: {1-4: a, 4+: b}", "rows: {1-4: a, 5+: b}"),
        ("rows: {1-2: a, 6-3: b}", "rows: {1-2: a, 3-6: b}"),
        ("need: 4", "need: 4+"),
    ],
)
def test_a_remedy_that_is_one_edit_carries_it(write, results, mended):
    [finding] = check_path(write(f"title: T\ncharts:\n  A: {{when: Now, dice: D6, {results}}}")).findings
    assert finding.edit.result == f"  A: {{when: Now, dice: D6, {mended}}}"
    assert finding.names == ("A",)


def test_a_chart_keeps_its_meaning_in_a_worker(write):
    path = write("title: T\ncharts:\n  A: {dice: 2d6 + 1, modifiers: +1 if x, rows: {3 - 5: a, 7x: b}}")
    [chart] = pickle.loads(pickle.dumps(check_path(path).scenario.charts))
    assert (chart.dice, str(chart.dice.meaning.dice())) == ("2d6 + 1", "2D6+1")
    assert chart.rows[0].name.meaning.roll.spans == ((3, 5),)
    assert chart.rows[1].name.meaning.fault.code == "bad-roll"
