"""Every value knows where it stands and where it came from, and a remedy that is one edit carries it."""

import json
import pickle

import pytest
from click.testing import CliRunner

from kit.check.any_file import check_path
from kit.cli import main
from kit.read.tree import Origin, Parsed
from kit.resolve.scenario_file import load

SCENARIO = """
    title: "The Mill"
    system: mordheim
    story: |
      One line,
      and another.
    rules:
      Fear:
    creatures:
      Rat: {profile: {M: 6, W: 1}}
      King Rat: {like: Rat, profile: {W: 3}}
    tracks:
      Alarm: 0-6
"""


def typed(value):
    source, line, column, end_line, end_column = value.span
    lines = source.lines[line - 1 : end_line]
    lines[-1] = lines[-1][: end_column - 1]
    return "\n".join(lines)[column - 1 :]


def test_a_span_holds_just_what_was_typed(write):
    scenario = load(write(SCENARIO))
    assert typed(scenario.title) == '"The Mill"'
    assert typed(scenario.story) == "|\n  One line,\n  and another.\n"
    assert typed(scenario.creatures[0].node) == "{profile: {M: 6, W: 1}}"
    assert typed(scenario.typed("tracks")) == "Alarm: 0-6"
    assert typed(scenario.tracks[0].typed("to")) == "6"


def test_a_value_knows_its_origin(write):
    scenario = load(write(SCENARIO))
    king = {stat: value.origin for stat, value in scenario.creatures[1].profile}
    assert king == {"M": Origin.INHERITED, "W": Origin.TYPED}
    assert scenario.rules[0].text.origin == Origin.INHERITED
    assert {word.origin for word, _ in scenario.tracks[0].tree.pairs} == {Origin.MADE_UP}


def test_a_parsed_phrase_reaches_a_worker_whole(write):
    phrase = pickle.loads(pickle.dumps(Parsed(load(write(SCENARIO)).title, 7)))
    assert (phrase, phrase.meaning, typed(phrase)) == ("The Mill", 7, '"The Mill"')


@pytest.mark.parametrize(
    "slip",
    [
        "rulse:\n  Fog: Thick.",
        "rules:\n  Fog: Roll: twice",
        "rules:\n\tFog: Thick.\n\tRain: Wet.",
        "rules:\n  Fog: Thick.\n  Rain: Worse than [[Fogg|fog]].",
        "rules:\n  Fog: {roll: Wether}\ncharts:\n  Weather: {when: Dawn, dice: D6, need: 4+}",
        "board: {size: 36 x 36}",
        "creatures:\n  Rat: Small.\n  King: {like: Ratt}",
    ],
)
def test_making_the_edit_in_the_json_fixes_the_file(write, slip):
    path = write(f"title: Slip\n{slip}\n")
    [finding] = json.loads(CliRunner().invoke(main, ["check", str(path), "--format", "json"]).output)[
        "findings"
    ]
    edit, lines = finding["edit"], path.read_text().split("\n")
    before = "\n".join([*lines[: edit["line"] - 1], lines[edit["line"] - 1][: edit["column"] - 1]])
    after = "\n".join([lines[edit["end_line"] - 1][edit["end_column"] - 1 :], *lines[edit["end_line"] :]])
    assert check_path(write(before + edit["text"] + after)).findings == []
