import pytest

from kit.check.remaining import with_remaining
from kit.findings import InputError
from kit.resolve.scenario_file import load


def test_syntax_schema_and_dice_errors_come_in_one_run(write):
    path = write("""
        title: T
        rules:
          Flood: Note: wade
          Fog: {txet: Dim.}
          Rain: See [[Fog]], [[Loot]] and [[Snow]].
        charts:
          Loot:
            dise: D6
            rows: {1-6: Mud}
          Silt:
            dice: D6
            rows: {1-2: Mud, 4-6: Gold}
        creatures:
          Rat:
            behaviour: [{roll: Loot, pass: Bite, fail: Hide}]
        """)
    with pytest.raises(InputError) as refused:
        load(path)
    found = [(each.at.line, each.code) for each in with_remaining(refused.value, path, None)]
    assert found == [(3, "syntax"), (4, "schema"), (5, "unknown-ref"), (8, "schema"), (12, "gap")]
