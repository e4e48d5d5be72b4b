from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from kit.dice.chances.reach import Bonus, reachable_totals
from kit.dice.chances.table import RollTable, chances
from kit.dice.notation import read_dice
from kit.dice.proof.faults import faults
from kit.dice.rolls import roll_phrase

THROWS = {
    "D6": list(range(1, 7)),
    "2D6": [a + b for a, b in product(range(1, 7), repeat=2)],
    "D3-2": [-1, 0, 1],
    "D33": [10 * a + b for a, b in product((1, 2, 3), repeat=2)],
}
FAR = 999


def table(dice, *cells, **more):
    return RollTable(read_dice(dice), tuple(map(roll_phrase, cells)), **more)


def said(*args, **more):
    return [(fault.code, fault.totals, fault.hint) for fault in faults(table(*args, **more))]


@st.composite
def spans(draw):
    low = draw(st.integers(-2, 24))
    high = low + draw(st.integers(0, 6))
    return draw(
        st.sampled_from(
            [(f"{low} to {high}", low, high)] * 4 + [(f"{low}+", low, FAR), (f"<={low}", -FAR, low)]
        )
    )


bonuses = st.lists(st.lists(st.integers(-3, 4), min_size=1, max_size=3).map(tuple), max_size=3)


@settings(max_examples=300)
@given(st.sampled_from(sorted(THROWS)), st.lists(spans(), min_size=1, max_size=5), bonuses)
def test_findings_and_odds_match_enumeration(dice, rows, amounts):
    throws = THROWS[dice]
    proved = table(dice, *(cell for cell, _, _ in rows), bonuses=tuple(map(Bonus, amounts)))
    reached = {sum(each) for each in product(throws, *amounts)}
    owners = {total: sum(low <= total <= high for _, low, high in rows) for total in reached}
    found = {
        code: [f for f in faults(proved) if f.code == code] for code in ("gap", "overlap", "unreachable")
    }
    assert {t for f in found["gap"] for t in f.totals} == {t for t, n in owners.items() if n == 0}
    assert {t for f in found["overlap"] for t in f.totals} == {t for t, n in owners.items() if n > 1}
    lost = [n for n, (_, low, high) in enumerate(rows) if not any(low <= total <= high for total in reached)]
    assert [f.row for f in found["unreachable"]] in (lost, lost[:1])
    expected = [Fraction(sum(low <= t <= high for t in throws), len(throws)) for _, low, high in rows]
    assert list(chances(proved)) == expected


@given(st.lists(st.integers(-5, 5).filter(bool), min_size=1, max_size=3), bonuses)
def test_endless_modifiers_match_enumeration(steps, amounts):
    reached = {sum(each) for each in product((1, 2), *amounts)}
    for step in steps:
        reached = {total + step * times for total in reached for times in range(80)}
    found = reachable_totals(
        [1, 2], [*(Bonus((0,), (step,)) for step in steps), *map(Bonus, amounts)], [-20, 20]
    )
    assert [total for total in found if abs(total) <= 20] == sorted(t for t in reached if abs(t) <= 20)


def test_the_smallest_edit_is_offered():
    assert said("2D6", "2-4", "6-7", "8+") == [("gap", (5,), "Widen 2-4 to 2-5, or 6-7 to 5-7.")]
    assert said("2D6", "2-3", "4-7", "7+") == [("overlap", (7,), "Narrow 7+ to 8+, or 4-7 to 4-6.")]
    assert said("D6", "1-2", "6-3") == [("reversed-range", (3, 4, 5, 6), "Write 3-6.")]


def test_rows_that_fit_other_dice_give_each_code_once():
    hint = "Check the dice: these rows fit 2D6."
    found = said("D6", "2", "3-6", "7-8", "9-10", "11-12")
    assert found == [("gap", (1,), hint), ("unreachable", (7, 8, 9, 10, 11, 12), hint)]


def test_a_digit_range_holds_only_what_the_dice_give():
    assert chances(table("D66", "11-15", "16-21", "22-66")) == (
        Fraction(5, 36),
        Fraction(2, 36),
        Fraction(29, 36),
    )
    assert said("D66", "11-16", "21-66") == []


def test_nought_is_the_top_face_unless_that_has_a_row():
    assert said("D100", "00-49", "50-99") == said("D10", "1-8", "9", "0") == []
    assert [code for code, _, _ in said("D10", "0", "1-10")] == ["unreachable"]


def test_meant_gaps_overlaps_and_clamps():
    assert chances(table("D6", "6", "anything else")) == (Fraction(1, 6), Fraction(5, 6))
    assert said("D6", "1-4", "3-6", overlap=True) == []
    assert said("D6", "1-3", "4-6", bonuses=(Bonus((0,), (1, -1)),), clamp=True) == []
