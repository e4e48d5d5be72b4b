from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.dice.chances.percent import percent
from kit.dice.chances.totals import totals_of
from kit.dice.notation import dice_phrase, named_die, read_dice
from kit.dice.plain import Unreadable
from kit.dice.rolls import read_roll, shown

NAMED = (
    named_die("Scatter", ("Arrow",) * 4 + ("Hit",) * 2),
    named_die("Artillery", ("2", "4", "6", "8", "10", "Misfire")),
)


@pytest.mark.parametrize(
    ("typed", "read", "low", "high", "count"),
    [
        ("D6", "D6", 1, 6, 6), ("2d6", "2D6", 2, 12, 11), ("D3+1", "D3+1", 2, 4, 3),
        ("d3–2", "D3-2", -1, 1, 3),
        ("D6x10", "D6×10", 10, 60, 6), ("D6 × 10", "D6×10", 10, 60, 6), ("2*D6", "D6×2", 2, 12, 6),
        ("2D6+D3", "2D6+D3", 3, 15, 13), ("d%", "D100", 1, 100, 100), ("**1D100**", "D100", 1, 100, 100),
        ("D66", "D66", 11, 66, 36), ("D36", "D36", 11, 36, 18), ("D666", "D666", 111, 666, 216),
        ("d68", "D68", 11, 68, 48), ("D16", "D16", 1, 16, 16), ("(D6+1)x10", "(D6+1)×10", 20, 70, 6),
        ("4d6kh3", "4D6 keep highest 3", 3, 18, 16), ("4D6 drop lowest", "4D6 keep highest 3", 3, 18, 16),
        ("best two of 3D6", "3D6 keep highest 2", 2, 12, 11), ("2d20kl", "2D20 keep lowest 1", 1, 20, 20),
        ("3D6, keep the lowest 2", "3D6 keep lowest 2", 2, 12, 11), ("4dF", "4DF", -4, 4, 9),
        ("d20 with advantage", "2D20 keep highest 1", 1, 20, 20), ("100D6", "100D6", 100, 600, 501),
    ],
)  # fmt: skip
def test_dice(typed, read, low, high, count):
    dice = read_dice(typed)
    numbers = totals_of(dice).numbers
    assert (str(dice), numbers[0], numbers[-1], len(numbers), dice_phrase(typed).otherwise()) == (
        read,
        low,
        high,
        count,
        None,
    )
    assert read_dice(read) == dice


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *(
            (typed, "bad-dice")
            for typed in ("", "6", "D", "2 + 3", "D0", "0D6", "D6+", "2D6kh3", "D6x0", "scatter")
        ),
        *((typed, "limit") for typed in ("1000000D6", "D99999", "100D100", "D" + "9" * 5000, "200D20kh100")),
    ],
)
def test_refused_dice(typed, code):
    with pytest.raises(Unreadable) as refused:
        totals_of(read_dice(typed))
    assert refused.value.code == code


def test_a_multiplier_in_front_has_two_readings():
    dice = read_dice("2xD6")
    assert (str(dice), str(dice_phrase("2xD6").otherwise())) == ("2D6", "D6×2")


def test_named_faces():
    assert totals_of(read_dice("the scatter die", NAMED)).ways == {"Arrow": 4, "Hit": 2}
    assert totals_of(read_dice("ARTILLERY", NAMED)).every == [2, 4, 6, 8, 10, "Misfire"]


terms = st.tuples(
    st.integers(1, 3), st.sampled_from([2, 3, 4, 6]), st.integers(-3, 3), st.sampled_from([1, 1, -1, 10])
)


@given(st.lists(terms, min_size=1, max_size=2), st.integers(-5, 5))
def test_odds_match_enumeration(parts, plus):
    typed, outcomes = f"{plus}", []
    for number, sides, keep, times in parts:
        keep = keep if abs(keep) <= number else 0
        kept = f"k{'h' if keep > 0 else 'l'}{abs(keep)}" if keep else ""
        typed += f"{'+' if times > 0 else '-'}{number}d{sides}{kept}x{abs(times)}"
        throws = (sorted(throw, reverse=keep > 0) for throw in product(range(1, sides + 1), repeat=number))
        outcomes.append([times * sum(throw[: abs(keep) or number]) for throw in throws])
    ways = Counter(sum(each) + plus for each in product(*outcomes))
    totals = totals_of(read_dice(typed))
    assert {n: totals.chance([n]) for n in totals.numbers} == {
        n: Fraction(w, ways.total()) for n, w in ways.items()
    }


@pytest.mark.parametrize(
    ("forms", "held"),
    [
        (["4", "04", "4.", "**4:**", "<b>4</b>", "⚃", "4<sup>1</sup>", "4*", "`4`", "(4)", "on a 4"], [4]),
        (["1-3", "1 – 3", "1~3", "1&ndash;3", "**1-3", "1 to 3", "01—03", "1..3", "1--3"], [1, 2, 3]),
        (["1, 3, 5", "1/3/5", "1,3 & 5", "1, 3 or 5"], [1, 3, 5]),
        (["5+", "5 or more", ">=5", "≥ 5", "&gt;4", "5 and up", "5-6+", "at least 5"], [5, 6, 7]),
        (["-1 or less", "<=−1", "<0", "-3 to -1", "-3--1", "−3–−1", "-1-"], [-3, -2, -1]),
        (["-1-1", "-1 to +1"], [-1, 0, 1]),
        (["even"], [-2, 0, 2, 4, 6]),
    ],
)  # fmt: skip
def test_rolls(forms, held):
    assert {form: read_roll(form).held(range(-3, 8)) for form in forms} == dict.fromkeys(forms, held)
    assert not any(read_roll(form).reversed for form in forms)


def test_a_remark_in_brackets_is_dropped_unless_it_opens_the_range():
    assert read_roll("2-6 (42%)") == read_roll("2-6")
    assert read_roll("6 (or more)") == read_roll("6+")


def test_many_dice_match_enumeration():
    ways = Counter(sum(throw) - 11 * throw[0] for throw in product(range(1, 7), repeat=6))
    assert totals_of(read_dice("5D6-D6x10")).ways == ways


def test_double_nought_ends_a_range():
    assert read_roll("96-00").spans == ((96, 100),)
    assert read_roll("991-1,000").spans == read_roll("991-000").spans == ((991, 1000),)


@pytest.mark.parametrize(
    "date", ["01-Feb", "Jan-02", "2. Jan", "2027-01-02", "1/2/2027", "2027-01-02 00:00:00"]
)
def test_a_date_is_named_as_one(date):
    with pytest.raises(Unreadable, match="spreadsheet"):
        read_roll(date)


def test_rolls_are_tidied_for_print():
    typed = ["1-3", "**2 ~ 5.**", "-2 or less", "-3--1", "<=3", "1, 3-4", "1--3"]
    assert list(map(shown, typed)) == ["1–3", "2–5", "−2 or less", "−3 to −1", "≤3", "1, 3–4", "1–3"]


def test_only_certainty_reads_as_certain():
    chances = [0, Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), 1]
    assert [percent(Fraction(each)) for each in chances] == ["0%", "<1%", "13%", ">99%", "100%"]
    assert percent(Fraction(1, 9), 1) == "11.1%"


PIECES = [
    *"0123456789dDx*+-–~%()<>=,./ \n²٣&;",
    "00",
    "66",
    "kh",
    " keep highest ",
    " or less",
    "of",
    "9" * 12,
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=12))
def test_any_text_is_read_or_refused(text):
    for read in (lambda: totals_of(read_dice(text, NAMED)).out_of, lambda: read_roll(text).kind):
        try:
            assert read()
        except Unreadable as refused:
            assert refused.hint
