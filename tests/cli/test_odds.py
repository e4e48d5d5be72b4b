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
    assert "kit.dice.totals" in loaded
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
