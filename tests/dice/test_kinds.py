"""Each kind of dice, against a count of every throw."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, floor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.dice.chances.reach import Bonus
from kit.dice.chances.table import RollTable, chances
from kit.dice.chances.totals import totals_of
from kit.dice.chances.tries import Growth, come_up
from kit.dice.notation import dice_phrase, named_die, read_dice
from kit.dice.plain import Unreadable
from kit.dice.proof.faults import faults
from kit.dice.rolls import is_date, read_roll, roll_phrase

COMBAT = ("Skull", "Skull", "2 Skulls", "Shield", "Skull + Shield", "Blank")
NAMED = (named_die("Combat", COMBAT), named_die("Blue", ("Skull", "Blank")))


def odds(typed):
    totals = totals_of(read_dice(typed, NAMED))
    return {total: totals.chance([total]) for total in totals.every}


def combined(rule, *parts):
    """Each part is its results with their chances."""
    result = Counter()
    for throw in product(*(part.items() for part in parts)):
        chance = Fraction(1)
        for _, each in throw:
            chance *= each
        result[rule([face for face, _ in throw])] += chance
    return dict(result)


def die(sides):
    return dict.fromkeys(range(1, sides + 1), Fraction(1, sides))


def chain(sides, throws):
    """Every run of throws of an exploding die, cut short after so many."""
    runs = {
        (sides,) * n + (last,): Fraction(1, sides ** (n + 1))
        for n in range(throws)
        for last in range(1, sides)
    }
    return runs | {(sides,) * throws: Fraction(1, sides**throws)}


def table(dice, *cells, **more):
    return RollTable(read_dice(dice, NAMED), tuple(map(roll_phrase, cells)), **more)


@st.composite
def one_die(draw):
    sides = draw(st.integers(3, 6))
    plain, low = die(sides), draw(st.integers(1, sides - 1))
    rerolled = combined(lambda two: two[1] if two[0] <= low else two[0], plain, plain)
    forms = {
        "": plain,
        f" reroll {low} or less": rerolled,
        f"ro<{low}": rerolled,
        f"rr<={low}": dict.fromkeys(range(low + 1, sides + 1), Fraction(1, sides - low)),
        f"min{low}": combined(lambda one: max(*one, low), plain),
        " explode once": combined(lambda two: sum(two) if two[0] == sides else two[0], plain, plain),
    }
    form = draw(st.sampled_from(sorted(forms)))
    return f"d{sides}{form}", forms[form]


@given(one_die(), st.integers(1, 3))
def test_dice_that_are_thrown_again(one, number):
    assert odds(f"{number}{one[0]}") == combined(sum, *[one[1]] * number)


@given(one_die().filter(lambda one: "explode" not in one[0]), st.integers(1, 4), st.integers(1, 3))
def test_a_pool_counts_successes(one, number, target):
    expected = combined(lambda throw: sum(face >= target for face in throw), *[one[1]] * number)
    assert odds(f"{number}{one[0]} count {target}+") == odds(f"{number}{one[0]} cs>={target}") == expected


@given(one_die(), one_die(), one_die(), st.integers(2, 4))
def test_rolls_that_are_combined(one, two, three, by):
    (a, left), (b, right), (c, third) = one, two, three
    assert odds(f"({a})x({b})") == combined(lambda n: n[0] * n[1], left, right)
    assert odds(f"({a})+1 vs {b}") == combined(lambda n: n[0] + 1 - n[1], left, right)
    assert odds(f"(({a})-({b}))/{by} round up") == combined(lambda n: ceil((n[0] - n[1]) / by), left, right)
    assert odds(f"floor(({a})/{by})") == combined(lambda n: floor(n[0] / by), left)
    assert odds(f"best of {a} and {b}") == combined(max, left, right)
    assert odds(f"{{{a}, {b}, {c}}}kl2") == combined(lambda n: sum(n) - max(n), left, right, third)


def test_symbols_are_counted_as_often_as_a_face_shows_them():
    skulls = combined(lambda face: (1, 1, 2, 0, 1, 0)[face[0] - 1], die(6))
    blue = combined(lambda face: face[0] - 1, die(2))
    assert odds("3 Combat count Skull") == combined(sum, skulls, skulls, skulls)
    assert odds("2 Combat dice + 1 Blue count skulls") == combined(sum, skulls, skulls, blue)


ENDLESS = {
    "2D{0}!": lambda a, b: sum(a) + sum(b),
    "2D{0}!kh1": lambda a, b: max(sum(a), sum(b)),
    "2D{0}!kl1": lambda a, b: min(sum(a), sum(b)),
    "best of D{0}! and D{0}!": lambda a, b: max(sum(a), sum(b)),
    "(2D{0}!)/2 round down": lambda a, b: (sum(a) + sum(b)) // 2,
    "D{0}! x D{0}!": lambda a, b: sum(a) * sum(b),
    "2D{0}! count 3+": lambda a, b: sum(face >= 3 for face in a + b),
    "2D{0}!! count 7+": lambda a, b: (sum(a) >= 7) + (sum(b) >= 7),
    "D{0} - D{0}! + 12": lambda a, b: a[0] - sum(b) + 12,
}


@pytest.mark.parametrize("form", ENDLESS)
@pytest.mark.parametrize(("sides", "mark", "modifier"), [(3, 2, 0), (4, 9, -3), (6, 7, 2)])
def test_each_row_of_exploding_dice_has_its_exact_chance(form, sides, mark, modifier):
    runs = chain(sides, 14)
    totals = combined(lambda both: ENDLESS[form](*both) + modifier, runs, runs)
    below = sum(chance for total, chance in totals.items() if total < mark)
    rows = table(form.format(sides), f"{mark - 1} or less", f"{mark}", f"{mark + 1}+")
    assert chances(rows, modifier) == (below, totals.get(mark, 0), 1 - below - totals.get(mark, 0))


def test_the_last_row_of_exploding_dice_must_be_open():
    assert faults(table("D6!", "1-5", "7-11", "13+")) == ()
    [gap] = faults(table("D6!", "1-5", "7-100"))
    assert (gap.code, gap.hint) == ("gap", "Widen 7-100 to 7+.")


def test_opposed_rows_are_outcomes_or_margins():
    assert chances(table("2D6 vs D12", "win", "tie", "lose")) == tuple(Fraction(n, 12) for n in (6, 1, 5))
    by_margin = table("D6 vs D6", "wins by 3 or more", "win by 1-2", "draw", "loss")
    assert chances(by_margin) == tuple(Fraction(n, 36) for n in (6, 9, 6, 15))
    assert [fault.hint for fault in faults(table("D6 vs D6", "win by 2+", "lose"))] == [
        "Add a row for tie, win by 1."
    ]


def test_added_dice_reach_further_rows():
    def gaps(*bonuses):
        return [fault.hint for fault in faults(table("2D6 count 4+", "0", "1-3", extra_dice=bonuses))]

    assert gaps(Bonus((0, 1))) == []
    assert gaps(Bonus((0, 2))) == ["Widen 1-3 to 1-4, or add `clamp: yes`."]
    assert gaps(Bonus((0,), (1,))) == ["Widen 1-3 to 1+, or add `clamp: yes`."]


@given(st.integers(1, 4), st.integers(2, 8), st.integers(-2, 2), st.none() | st.integers(0, 3))
def test_tries_match_every_run_of_throws(tries, target, step, cap):
    def met(throws):
        amounts = (min(abs(step) * n, 99 if cap is None else cap) for n in range(len(throws)))
        return any(
            face + (each if step > 0 else -each) >= target for face, each in zip(throws, amounts, strict=True)
        )

    rows, growth = table("D6", f"{target}+"), Growth(step, cap)
    found = come_up(lambda before: chances(rows, growth.after(before))[0], range(1, tries + 1))
    assert found == [combined(met, *[die(6)] * count).get(True, 0) for count in range(1, tries + 1)]


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("2d10cs>=7", "2D10 count 7+"), ("6d6>4", "6D6 count 4+"), ("4d6d1", "4D6 keep highest 3"),
        ("4d6-L", "4D6 keep highest 3"), ("2d6ro<2", "2D6 reroll 2 or less"), ("1d6x", "D6!"),
        ("3D+2", "3D6+2"), ("2W6", "2D6"), ("1T6", "D6"), ("2k6", "2D6"), ("2к6", "2D6"), ("1W%", "D100"),
        ("{1d8,1d6}kh1", "best of D8 and D6"), ("1d20min10", "D20 min 10"), ("D6 reroll 1s", "D6 reroll 1"),
        ("half D6, rounded up", "D6/2 round up"), ("2D6 gegen W12", "2D6 vs D12"),
    ],
)  # fmt: skip
def test_other_spellings_print_as_typed(typed, meaning):
    dice = read_dice(typed)
    assert dice == read_dice(meaning) == read_dice(str(dice))
    assert dice_phrase(typed).said() == typed


def test_english_words_are_said_in_the_kits_language():
    def say(phrase, **values):
        return phrase.replace("keep highest", "behalte die besten").replace("count", "zähle").format(**values)

    typed = ("best 2 of 3W6", "3 Combat count Skull", "4d6kh3")
    said = ["3W6 behalte die besten 2", "3 Combat zähle Skull", "4d6kh3"]
    assert [dice_phrase(each).said(say) for each in typed] == said


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("3 Combat", "bad-dice"), ("3 Combat count Axe", "bad-dice"), ("D6 count 7+", "bad-dice"),
        ("D6 explode 1+", "bad-dice"), ("D6 reroll 1-6", "bad-dice"), ("D20+Will", "bad-dice"),
        ("100D6!", "limit"), ("D6! vs D6!", "limit"), ("501D6 count 6", "limit"), ("(" * 99 + "D6", "limit"),
    ],
)  # fmt: skip
def test_refused_dice(typed, code):
    with pytest.raises(Unreadable) as refused:
        odds(typed)
    assert refused.value.code == code


def test_rolls_in_other_languages():
    low = [
        "3 oder weniger",
        "bis 3",
        "3 ou moins",
        "3 o menos",
        "3 lub mniej",
        "3以下",
        "1 à 3",
        "de 1 a 3",
        "۱-۳",
    ]
    high = ["5 oder mehr", "ab 5", "5 et plus", "5 o più", "5 или больше", "5이상", "5、6", "5 y 6"]
    assert [read_roll(each).held(range(1, 7)) for each in low] == [[1, 2, 3]] * len(low)
    assert [read_roll(each).held(range(1, 7)) for each in high] == [[5, 6]] * len(high)
    assert all(map(is_date, ["01-févr", "05-juin", "02.янв", "1月2日"]))
