from fractions import Fraction

import pytest

from kit import odds
from kit.dice.questions import answer
from kit.resolve.scenario_file import load


@pytest.fixture
def read(write):
    return lambda text: load(write(text))


def test_rows_and_modifiers_are_ready_for_print(read):
    scenario = read("""
        title: T
        charts:
          A:
            dice: d6
            modifiers:
              - -1 per wound, up to -2
              - one of: [+1 if near, "Nearer: +2"]
            rows: {1 or less: a, 2: b, 3-6: c}
        """)
    chart = odds.chart_odds(scenario.charts[0], scenario)
    assert [(row.roll, row.chance * 6, row.face) for row in chart.rows] == [
        ("1 or less", 1, None),
        ("2", 1, 2),
        ("3–6", 4, None),
    ]
    assert [(group.exclusive, [option[:3] for option in group.options]) for group in chart.modifiers] == [
        (False, [("−1", "per wound, up to -2", "")]),
        (True, [("+1", "if near", ""), ("", "Nearer: +2", "")]),
    ]


def test_a_target_is_given_by_modifier_until_it_is_certain(read):
    scenario = read("title: T\ncharts:\n  A: {dice: 2D6, need: 12+, modifiers: [+1 per find, -1 per lull]}")
    chart = odds.chart_odds(scenario.charts[0], scenario)
    assert {each.modifier: each.chance * 36 for each in chart.by_modifier} == dict(
        enumerate([0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36], -1)
    )
    assert odds.need_chance(scenario.charts[0], scenario, 3) == Fraction(10, 36)


def test_rerolls_are_resolved_exactly(read):
    scenario = read("""
        title: T
        charts:
          Edge: {dice: D6, rows: {1: North, 2-4: South, 5-6: Reroll}}
          A: {dice: D6, rows: {1-3: a, 4-6: {roll: B}}}
          B: {dice: D6, rows: {1-2: {roll: A}, 3: {roll: B}, 4-6: b}}
          Plain: {dice: D6, rows: {1-6: {roll: A}}}
        """)
    edge, a, _, plain = ([row.resolved for row in odds.chart_odds(c, scenario).rows] for c in scenario.charts)
    assert edge == [Fraction(1, 4), Fraction(3, 4), 0]
    assert a == [Fraction(5, 8), Fraction(3, 8)]  # B leads back two times in five
    assert plain == [None]


def test_the_packs_tests(read):
    scenario = read("title: T\nsystem: mordheim")
    toughness, leadership = odds.test_odds("t", scenario), odds.test_odds("Leadership test", scenario)
    assert (toughness.name, toughness.stat, toughness.dice) == ("Toughness", "T", "D6")
    assert [chance * 6 for _, chance in toughness.chances] == [1, 2, 3, 4, 5, 5]
    assert dict(leadership.chances)[7] == Fraction(21, 36)
    assert odds.test_odds("Luck", scenario) is None


def test_what_a_creature_needs(read):
    scenario = read(
        "title: T\nsystem: mordheim\ncreatures:\n  A: {profile: {WS: 4, S: 5}}\n  B: {profile: {WS: D6}}"
    )
    hit, wound = odds.needs(scenario.creatures[0], scenario)
    assert hit == ("To hit", "WS", (("1–3", "3+"), ("4–8", "4+"), ("9–10", "5+")))
    assert wound.cells == (("1–3", "2+"), ("4", "3+"), ("5", "4+"), ("6", "5+"), ("7–8", "6"), ("9–10", "–"))
    assert odds.needs(scenario.creatures[1], scenario) == ()


def test_another_games_mechanics_can_be_written_inline(read):
    scenario = read("""
        title: T
        system:
          tests:
            Quality: {stat: Q, dice: D6, pass: equal or over, always passes: 6, values: 6-7}
          needs:
            Shoot: {mine: Aim, table: {mine >= 3: 4+, otherwise: 5+}}
        creatures:
          Drone: {profile: {Aim: 3}}
        """)
    assert odds.test_odds("Q", scenario).chances == ((6, Fraction(1, 6)), (7, Fraction(1, 6)))
    assert odds.needs(scenario.creatures[0], scenario) == (("Shoot", "", (("", "4+"),)),)


@pytest.mark.parametrize(
    ("count", "total"), [("enough for 8D6", 36), ("Enough for 2d6 per player", 22), ("D3+1", 4), ("007", 7)]
)
def test_a_count_may_be_a_roll(read, count, total):
    assert read(f"title: T\ntokens:\n  A: {count}").tokens[0].count.total(2) == total


@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ("2D6 >= 9", "5/18"),
        ("2d6<7", "5/12"),
        ("D6 ≤ 2", "1/3"),
        ("D6 4+", "1/2"),
        ("D6 != 1", "5/6"),
        ("D6 > D6", "5/12"),
        ("2D6 = 6-8", "4/9"),
        ("D6<D6", "5/12"),
        ("D6 > 6", "0"),
    ],
)
def test_questions(question, chance):
    assert str(answer(question).chance) == chance
