import subprocess
import sys

from click.testing import CliRunner

from kit.cli import main


def odds(*words):
    result = CliRunner().invoke(main, ["odds", *map(str, words)], catch_exceptions=False)
    return result.exit_code, [" ".join(line.split()) for line in result.output.splitlines()]


def test_each_total_has_a_fraction_a_percentage_and_a_bar():
    _, lines = odds("2D6+3")
    assert lines[:2] == ["2D6+3, average 10", "5 1/36 2.8% █████"]


def test_bare_dice_load_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "kit", "odds", "2D6+3"]
    loaded = subprocess.run(command, capture_output=True, check=True).stderr.decode().split()
    assert "kit.dice.chances.totals" in loaded
    assert not {"pydantic", "yaml", "icepool"} & set(loaded)


def test_a_target():
    assert odds("2D6", ">=", "9")[1][0] == "2D6 >= 9: 5/18 (27.8%)"
    assert odds("--system", "mordheim", "scatter = hit")[1][0] == "Scatter = hit: 1/3 (33.3%)"


def test_a_bundled_scenario():
    status, lines = odds("dragonslayer")
    assert status == 0
    assert any(line.startswith("+4 5/12 41.7% █") for line in lines)


def test_dice_past_the_limit_are_refused():
    status, lines = odds("99999D6")
    assert (status, lines[0].split()[1:]) == (1, ["error", "limit"])


def test_an_opposed_roll_is_won_tied_or_lost():
    assert [line.split()[:2] for line in odds("2D6 vs D12")[1][1:4]] == [
        ["win", "1/2"],
        ["tie", "1/12"],
        ["lose", "5/12"],
    ]


def test_tries_with_a_modifier_that_grows():
    assert odds("2D6 >= 11", "--tries", 12)[1][0].endswith("(64.8%)")
    _, lines = odds("D6 >= 6", "--tries", 3, "--grow", 1, "--up-to", 1)
    assert [line.split()[1] for line in lines[1:4]] == ["1/6", "4/9", "17/27"]
    assert odds("100D6 >= 420", "--tries", 500)[0] == 0
    assert "limit" in odds("D6 = 6", "--tries", 10**9)[1][0]


def test_the_answer_says_where_a_roller_means_something_else():
    for question, other in (
        ("5d10>7", "5D10 count 7+"),
        ("d6x6", "D6 explode 6"),
        ("5k3", "5D10! keep highest 3"),
    ):
        assert f'ask for "{other}"' in odds(question)[1][0]
        assert odds(other)[0] == 0


def test_dice_that_cannot_be_read_are_not_taken_for_a_file():
    assert odds("1d20+@abilities.str.mod")[1][0].split()[1:] == ["error", "bad-dice"]
    assert odds("/r 1d20+5")[1][0] == "D20+5, average 15.5"
