"""What a chart says on paper: its modifiers as typed, and odds that are true."""

from fractions import Fraction
from itertools import permutations
from textwrap import dedent, indent

import pytest

from kit import odds
from kit.check.any_file import check_path
from kit.odds.amounts import rolled_amounts
from kit.odds.draws import FULL_DECK, draw_branches
from kit.odds.tries import by_try, ordinary_pass
from kit.resolve.scenario_file import load
from tests.press.printed import built, texts


def source(chart, more=""):
    return f"title: T\n{dedent(more)}\ncharts:\n  A:\n    when: Now\n{indent(dedent(chart), '    ')}\n"


def printed(chart, more="", piece="handout", file="handout.pdf"):
    return " ".join(" ".join(texts(built(source(chart, more), piece)[file])).split())


@pytest.fixture
def found(write):
    def found(chart, more=""):
        return [(each.code, each.severity) for each in check_path(write(source(chart, more))).findings]

    return found


def test_modifiers_print_word_for_word():
    typed = [
        "+1 per warrior whose Strength is at most 3",
        "2 or more enemies nearby give -1 to the roll",
        "+1 pro Fass, bis zu +3",
        "Add 1 for each wound (max 2)",
        "+1/wound",
    ]
    text = printed("dice: D6\nneed: 6+\nmodifiers:\n" + "".join(f"  - {each}\n" for each in typed))
    assert [each for each in typed if each not in text.replace("−", "-")] == []


def test_a_modifier_from_a_column_keeps_its_condition():
    chart = """
        dice: D6
        columns: Wind | Mod
        rows: {3 or less: Calm | 0, 4+: Gale | -2}
        modifiers: {from: A, column: Mod, if: he is outdoors, text: for the wind}
        """
    assert "if he is outdoors, for the wind" in printed(chart)


@pytest.mark.parametrize(
    ("modifier", "severity"),
    [
        *(
            (each, "error")
            for each in ("+1 to the dice roll for each wound", "+1 bonus per wound", "+1/wound")
        ),
        *((each, "error") for each in ("+1 (per wound)", "+1 cumulative per turn", "+1 pro Fass, bis zu +3")),
        ("+1 if hurt, +3 if stunned", "error"),
        *(
            (each, "warning")
            for each in ("+1 jokaisesta haavasta", "Wounds +1", "+1 if hurt, for each wound")
        ),
    ],
)
def test_a_modifier_that_may_repeat_is_reported_only_where_that_matters(found, modifier, severity):
    assert found(f"dice: D6\nmodifiers: {modifier}\nrows: {{1-3: a, 4-7: b}}") == [("gap", severity)]
    assert found(f"dice: D6\nmodifiers: {modifier}\nrows: {{1-3: a, 4+: b}}") == []


@pytest.mark.parametrize(
    ("keys", "chances"),
    [
        ("modifiers: +2\nrows: {3-4: a, 5-6: b, 7-8: c}", ["1/3", "1/3", "1/3"]),
        ("modifiers: [+2, +1 if x]\nrows: {natural 1: a, 4-8: b, 9: c}", ["1/6", "5/6", "0"]),
        ("modifiers: -D3\nrows: {0 or less: a, 1+: b}", ["1/3", "2/3"]),
        ("modifiers: +1 die\nrows: {2-7: a, 8+: b}", ["7/12", "5/12"]),
        ("modifiers: + his Strength\nrows: {6 or less: a, 7+: b}", ["None", "None"]),
    ],
)
def test_odds_include_what_always_applies(write, found, keys, chances):
    scenario = load(write(source(f"dice: D6\n{keys}")))
    assert [str(row.chance) for row in odds.chart_odds(scenario.charts[0], scenario).rows] == chances
    assert found(f"dice: D6\n{keys}") == []


def test_no_row_that_can_come_up_prints_as_impossible():
    text = printed("dice: D6\nmodifiers: +1 if x\nrows: {1-2: Low, 3-6: Mid, 7: High}")
    assert "High –" in text
    assert "Odds are before modifiers." in text


def test_the_bars_never_skip_the_bare_roll():
    assert "+0" in printed("dice: D100\nneed: 96+\nmodifiers: [+1 per ally, -1 if wounded]").split()


def test_a_target_that_cannot_be_missed_names_the_pool(write):
    [finding] = check_path(write(source("dice: 5D6\nneed: 4+"))).findings
    assert "5D6 count 4+" in finding.hint


@pytest.mark.parametrize(
    ("last", "figures"), [("{text: A gem, roll: A}", ["50%", "33%", "17%"]), ("Reroll", ["60%", "40%"])]
)
def test_a_chart_has_the_same_figures_on_every_piece(last, figures):
    chart, mole = (
        f"dice: D6\nrows: {{1-3: a, 4-5: b, 6: {last}}}",
        "creatures: {Mole: {behaviour: [roll: A]}}",
    )
    files = built(source(chart, mole), "handout cards flow")
    for name in ("handout.pdf", "cards.pdf", "flow-mole.pdf"):
        text = " ".join(texts(files[name]))
        assert [word for word in text.split() if word.endswith("%")][: len(figures)] == figures
        assert ("after rerolls" in " ".join(text.split())) == (last == "Reroll")


def test_a_roll_inside_a_row_is_proved_and_printed(found):
    chart = "dice: D6\nrows:\n  1-5: {card: Straw}\n  6: {text: Ammo., dice: D6, rows: {1-2: Duds, %s: Live}}"
    assert found(chart % "4-6") == [("gap", "error")]
    text = printed(chart % "3-6")
    assert all(words in text for words in ("Straw", "Ammo. Roll D6:", "1–2 (33%) Duds", "3–6 (67%) Live"))


def test_each_situation_has_its_target_and_its_chance(found):
    chart = "dice: D6\nneed: {In the open: 2+, In cover: %s}\npass: Seen."
    assert found(chart % "7+") == [("unreachable", "warning")]
    assert "In the open 2+ 83% In cover 4+ 50%" in printed(chart % "4+")


def test_a_modifier_of_a_counted_pool_must_say_what_it_adds(found):
    chart = "dice: 3D6 count 5+\nneed: 2+\nmodifiers: %s if he aims"
    assert found(chart % "+1") == [("ambiguous-dice", "warning")]
    assert found(chart % "+1 die") == found(chart % "+1D6") == found(chart % "+1 success") == []
    assert "by dice added 26 +0 41 +1" in printed(chart % "+1 die")


@pytest.mark.parametrize(
    ("modifier", "second"),
    [("+1 per earlier search", "4/9"), ("{text: +2 per find, grows: yes}", "7/12"), ("+1 per find", "11/36")],
)
def test_tries_follow_a_modifier_that_grows(write, modifier, second):
    scenario = load(write(source(f"dice: D6\nneed: 6+\ntries: 2\nmodifiers: {modifier}")))
    assert by_try(scenario.charts[0], scenario, [1, 2]) == [[Fraction(1, 6), Fraction(second)]]


PACK = """
    system:
      profile: {Will: Will, F: Fight, S: Strength}
      ordinary: {Will: 2}
      tests:
        Nerve: {dice: D20+Will, need: 12+, values: 0-5}
        Luck: {dice: D6+Will, need: 3+, values: 1-3, always fails: 1}
        Grit: {dice: Will D6 count 5+, need: 1+, values: 1-2}
      needs:
        Duel: {mine: F, theirs: F, values: 1-2, table: D6+Fight vs D6+Fight}
        Wound: {mine: S, theirs: S, values: 3-4, table: {otherwise: 4 + theirs - mine +}}
    creatures:
      Wasp: {profile: {F: 1, S: 3}, weapons: {Sting: {Strength: 5}, Tail: {S: User +2}, Bite: {Range: 1}}}
    """


def test_a_characteristic_may_be_part_of_the_dice(write, found):
    chart = "dice: D6\nrows: {1-3: a, 4-6: {test: Nerve}}"
    scenario = load(write(source(chart, PACK)))

    def chances(test):
        return [chance for _, chance in odds.test_odds(test, scenario).chances]

    assert found(chart, PACK) == found("dice: D6+Will\nrows: {3 or less: a, 4+: b}", PACK) == []
    assert chances("Nerve") == [Fraction(n, 20) for n in range(9, 15)]
    assert chances("Luck") == [Fraction(5, 6)] * 3
    assert chances("Grit") == [Fraction(1, 3), Fraction(5, 9)]
    assert ordinary_pass(scenario.charts[0], scenario) == Fraction(31, 40)


def test_what_a_creature_needs_follows_its_weapons_and_the_packs_formulas(write):
    scenario = load(write(source("dice: D6\nneed: 4+", PACK)))
    assert odds.needs(scenario.creatures[0], scenario) == (
        ("Duel", "F", (("1", "42%"), ("2", "28%"))),
        ("Wound: Sting, Tail", "S", (("3", "2+"), ("4", "3+"))),
        ("Wound: Bite", "S", (("3", "4+"), ("4", "5+"))),
    )


def test_rewards_and_counts_have_their_usual_ranges(write):
    scenario = load(write("title: T\nrewards: {Loot: Take 4D6 gc and D6x10 nails!}\ntokens: {Rat: 2D3}"))
    assert [(name, totals.mean, totals.usual) for name, _, totals in rolled_amounts(scenario)] == [
        ("Loot", 14, (8, 20)),
        ("Loot", 35, (10, 60)),
        ("Rat", 4, (2, 6)),
    ]


BEAR = """
    decks:
      Moods: {cards: {Angry: {copies: 3}, Sleepy: {copies: 2}, Hungry: It eats.}}
    creatures:
      Bear:
        behaviour:
          - draw: Moods
            rows: {"Angry or Hungry": {draw: Moods}, %s: Wait}
    """


def test_a_second_draw_is_made_without_the_first_card(write):
    scenario = load(write(source("dice: D6\nneed: 4+", BEAR % "anything else")))
    [line], [deck] = scenario.creatures[0].behaviour[0].lines, scenario.decks
    first, _ = draw_branches(line, deck, scenario, FULL_DECK)
    seconds = [second for one, second in permutations("AAASSH", 2) if one != "S"]
    assert first.chance == Fraction(2, 3)
    assert [each.chance for each in draw_branches(first.step, deck, scenario, first.hands)] == [
        Fraction(seconds.count(card), len(seconds)) for card in "ASH"
    ]


@pytest.mark.parametrize(
    ("row", "codes"), [("Sleepy", []), ("Sleepi", ["unknown-ref"]), ("Angry", ["gap", "overlap"])]
)
def test_each_card_of_a_draw_has_one_row(found, row, codes):
    assert [code for code, _ in found("dice: D6\nneed: 4+", BEAR % row)] == codes


@pytest.mark.parametrize(("other", "shown"), [(3, True), (4, False)])
def test_a_behaviour_rolls_with_its_creatures_own_value(other, shown):
    creatures = f"""
        creatures:
          Imp: {{profile: {{Will: 3}}, behaviour: [{{dice: D20+Will, need: 12+, pass: Stay, fail: Flee}}]}}
          Elf: {{profile: {{Will: {other}}}, behaviour: Imp}}
        """
    assert ("60%" in printed("dice: D6\nneed: 4+", creatures, "flow", "flow-imp.pdf")) == shown
