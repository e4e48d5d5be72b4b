import pytest

from kit.check import check_scenario
from kit.findings import InputError
from kit.resolve.scenario_file import load

SIDES = "players: 4\nsides:\n  Watch: {players: 1}\n  Thieves:\n"


@pytest.fixture
def counted(write):
    return lambda count, head=SIDES: load(write(f"title: T\n{head}tokens:\n  Flag:\n    count: {count}\n"))


@pytest.mark.parametrize(
    ("count", "total"),
    [
        ("3-6", 6),
        ("two to five", 5),
        ("up to 6", 6),
        ("1–2 per player", 8),
        ("2 per side", 4),
        ("2 per Watch", 2),
        ("2 for each Thieves player", 6),
        ("D3 per player of Thieves", 9),
        ("2W6", 12),
    ],
)
def test_enough_are_printed_for_the_most(counted, count, total):
    scenario = counted(count)
    amount = scenario.tokens[0].count
    assert not check_scenario(scenario)
    assert amount.total(scenario.heads(amount.per)) == total


@pytest.mark.parametrize(("head", "remedy"), [(SIDES, "2 per Thieves"), ("", "2 per player")])
def test_a_count_follows_only_a_side_that_exists(counted, head, remedy):
    [finding] = check_scenario(counted("2 per thief's", head))
    assert finding.edit.result.endswith(remedy)


def test_a_range_runs_upwards(counted):
    with pytest.raises(InputError) as refused:
        counted("6-3")
    assert refused.value.findings[0].edit.result.endswith("count: 3-6")
