import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from kit.cli import main

CRYPT = """
    title: Crypt
    charts:
      Tomb Door:
        when: A door opens
        dice: 2D6
        rows:
          2-4: Dust.
          6-7: Bones.
          8+: Gold.
    """


def kit(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def test_a_finding_quotes_the_line_and_says_how_to_mend_it(write):
    path = write(CRYPT)
    result = kit("check", path)
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        f"{path}:8:7  error  gap",
        "    8 |       6-7: Bones.",
        '      |       ^^^ "Tomb Door" has no row for a total of 5 (11.1% of rolls)',
        "   Widen 2-4 to 2-5, or 6-7 to 5-7.",
        "",
        "Checked 1 file, 1 chart: 1 error.",
    ]


def test_json(write):
    path = write(CRYPT)
    report = json.loads(kit("check", path, "--format", "json").stdout)
    [finding] = report["findings"]
    assert (finding["file"], finding["line"], finding["column"], finding["totals"]) == (str(path), 8, 7, [5])
    rows = [
        {"roll": "2-4", "chance": "1/6"},
        {"roll": "6-7", "chance": "11/36"},
        {"roll": "8+", "chance": "5/12"},
    ]
    assert report["charts"] == [
        {"file": str(path), "line": 3, "name": "Tomb Door", "dice": "2D6", "rows": rows}
    ]


def test_a_misspelt_key_hides_no_gap(write):
    report = json.loads(kit("check", write(CRYPT + "stroy: Dark."), "--format=json").stdout)
    assert [finding["code"] for finding in report["findings"]] == ["gap", "schema"]


def test_strict_fails_on_a_warning(write):
    path = write("title: T\nstory: Run 2xD6 inches.")
    assert (kit("check", path).exit_code, kit("check", "--strict", path).exit_code) == (0, 1)


def test_the_bundled_scenarios_pass_strictly():
    result = kit("check", "--strict")
    assert result.exit_code == 0, result.stdout


def test_an_unknown_path_is_wrong_usage():
    result = kit("check", "dragonslayr")
    assert (result.exit_code, 'Did you mean "dragonslayer"?' in result.stderr) == (2, True)


def test_a_folder_is_read_without_its_packs_and_themes(write):
    write("title: Club\nrules: {Fog: Thick.}", "club.yaml")
    write("title: Other\nprofile: {M: Move}", "other.yaml")
    write("extends: gothic\ncolours: {ink: black}", "look.yaml")
    write("site_name: Rules\nnav: [index.md]", "mkdocs.yml")
    write("D6,Result\n1-6,a", "tables/a.csv")
    folder = write("title: T\nsystem: club.yaml\nstory: Mind the [[Fog]].").parent
    assert kit("check", folder).stdout.splitlines() == [
        "Passed over 1 YAML file that other programs seem to own.",
        "Checked 2 files, 1 chart: no problems found.",
    ]


def test_a_pack_can_be_checked_by_itself(write):
    path = write("extends: mordheim\ncharts:\n  A: {dice: D6, rows: {1-2: a, 4-6: b}}")
    assert [each["code"] for each in json.loads(kit("check", path, "--format=json").stdout)["findings"]] == [
        "gap"
    ]


def test_root_widens_the_folder(write):
    write("title: Club", "club.yaml")
    path = write("title: T\nsystem: ../club.yaml", "one/a.yaml")
    assert (kit("check", path).exit_code, kit("check", path, "--root", Path(path).parents[1]).exit_code) == (
        1,
        0,
    )


def test_a_long_line_is_clipped_and_cannot_steer_the_terminal(write):
    result = kit(
        "check",
        write(f"|D6|A|\n|-|-|\n|1-6{' ' * 500}|a|\n|{' ' * 500}6|\u202e[2J\u2066{'b' * 500}|", "a.md"),
    )
    _, quoted, marks, *_ = result.stdout.splitlines()
    assert len(quoted) < 120
    assert quoted[marks.index("^") :].startswith("6|\ufffd[2J\ufffd")


def test_the_summary_counts_the_tables_that_were_not_proved(write):
    result = kit("check", "--strict", write("Roll,Omen\n1-8,a\n9-16,b", "a.csv"))
    assert result.exit_code == 0
    assert result.stdout.endswith("0 charts: 1 note. 1 possible dice table was not proved.\n")


@pytest.mark.parametrize(
    ("text", "is_ours"),
    [
        ("title: Club\nremote_theme: some/theme\ndescription: Our rules", False),
        ("title: Club\ntheme: minima", False),
        ("project:\n  type: book\nformat: html", False),
        ("name: Ogre\nhp: 12\nrules: [Big]\nitems: [Club]", False),
        ("# Links\n- name: Home", False),
        ("scenario:\n  title: Crypt", False),
        ("traits:\n  - Tough", False),
        ("titel: Crypt\nstory: Dark.", True),
        ("links:\n  - home", False),
        ("title: Crypt\nstroy: Dark.", True),
        ("title: Crypt\nauthor: Ann\nstory: Dark.", True),
        ("story: Dark.\ncharts: {}", True),
        ("name: Crypt\nstory: Dark.\nsetup: Any.\nending: Never.", True),
    ],
)
def test_other_programs_yaml_is_passed_over(write, text, is_ours):
    write("D6,Result\n1-6,a", "a.csv")
    result = kit("check", write(text, "some.yml").parent)
    assert ("some.yml" in result.stdout, "Passed over 1 YAML" in result.stdout) == (is_ours, not is_ours)
