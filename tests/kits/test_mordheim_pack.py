from pathlib import Path

import yaml

from kit.check.any_file import check_path

PACK = Path(__file__).parents[2] / "scenarios" / "systems" / "mordheim.yaml"


def test_a_scenario_can_take_every_entry_by_name(write):
    pack = yaml.safe_load(PACK.read_text(encoding="utf-8"))
    captain = {"profile": pack["ordinary"]} | {key: dict.fromkeys(pack[key]) for key in ("weapons", "rules")}
    scenario = {"title": "All", "system": "mordheim", "creatures": {"Captain": captain}}
    scenario |= {key: dict.fromkeys(pack[key]) for key in ("setup", "ending")}
    checked = check_path(write(yaml.safe_dump(scenario, sort_keys=False).replace(" null", "")))

    assert [finding.code for finding in checked.findings] == ["incomplete"]  # it has no zones
    [captain] = checked.scenario.creatures
    weapons = {weapon.name: dict(weapon.profile) for weapon in captain.weapons}
    assert weapons["Crossbow"] == {"Range": '30"', "S": "4"}
    assert all(rule.text for rule in captain.rules)
