"""What a scenario adds to a pack's entry leaves the rest of that entry."""

import pytest

from kit.build import plan
from kit.check.any_file import check_path
from kit.compose.plans import Request
from kit.findings import InputError
from kit.resolve.scenario_file import load

PACK = """
title: Case
system:
  rules: {Fear: Test or flee.}
  charts: {Injury: {dice: D6, rows: {1-3: Down., 4-6: Out.}}}
  creatures: {Ogre: {profile: {W: 3}}}
  items: {Axe: Cuts.}
"""


def test_a_key_added_to_an_entry_of_the_pack_keeps_the_rest(write):
    own = """
charts: {Injury: {when: A wound}}
creatures: {Ogre: {when: Dusk, rules: {Fear: {when: It charges}}}}
items: {Axe: {icon: battle-axe}}
"""
    scenario = load(write(PACK + own))
    [chart], [ogre], [axe] = scenario.charts, scenario.creatures, scenario.items
    assert (chart.when, [row.text for row in chart.rows]) == ("A wound", ["Down.", "Out."])
    assert (ogre.profile, ogre.rules[0].text, axe.text) == ((("W", "3"),), "Test or flee.", "Cuts.")


def test_a_chart_with_rows_of_its_own_replaces_the_packs(write):
    [chart] = load(write(PACK + "charts: {Injury: {dice: D6, rows: {1-6: Out.}}}")).charts
    assert [row.name for row in chart.rows] == ["1-6"]


def test_a_rule_a_creature_and_an_item_cannot_share_a_name_in_silence(write):
    path = write("title: T\nrules: {Wolf: Howls.}\ncreatures: {Wolf: Grey.}\nitems: {wolf: A pelt.}")
    assert [(each.code, each.at.line) for each in check_path(path).findings] == [
        ("name-clash", 3),
        ("name-clash", 4),
    ]


def test_a_fault_of_two_variants_together_names_them(write):
    path = write("""
        title: T
        rules: {Ghost: It haunts.}
        variants:
          Laid: {rules: {Ghost: remove}}
          Priest: {rules: {Priest: "He banishes the [[Ghost]]."}}
    """)
    with pytest.raises(InputError) as refused:
        plan(path, Request(variants=("Laid", "Priest")))
    assert '"Laid" and "Priest"' in refused.value.findings[0].message


def test_the_print_section_chooses_the_edition(write):
    text = "title: T\nplayers: 2-4\nvariants: {Night: Dark.}\nprint: {players: 3, variant: Night}"
    assert plan(write(text), Request()).job.scenario.edition == (3, ("Night",))
    assert plan(write(text), Request(variants=("none",))).job.scenario.edition == (2, ())
    assert [each.code for each in check_path(write(text.replace("3", "5"))).findings] == ["unknown-ref"]
