"""Completion, and the edits that the page makes."""

from pathlib import Path

import pytest
import yaml

from kit import build
from kit.board.layout import lay_out_board
from kit.compose.plans import Request
from kit.findings import Source
from kit.model.scenario import Edition, Scenario
from kit.preview.refusals import Refusal
from kit.preview.writing.additions import ADDITIONS, add_entry, add_image, add_sample
from kit.preview.writing.completion import complete, meaning_at
from kit.preview.writing.dragging import Move, drag
from kit.preview.writing.edits import apply_edits, put, readable_tree
from kit.preview.writing.pasted_table import chart_from
from kit.preview.writing.renaming import find_renaming
from kit.resolve.scenario_file import from_tree
from kit.units import INCH
from tests.preview.asking import MILL

HERE = Path()


def source(text):
    return Source(Path("mill.yaml"), text)


def offered(text):
    """With the cursor at the §."""
    lines = text[: text.index("§")].split("\n")
    found = complete(source(text.replace("§", "")), len(lines) - 1, len(lines[-1]), {})
    return [option.label for option in found.options]


@pytest.mark.parametrize(
    ("typed", "wanted", "unwanted"),
    [
        ("sto§", "story", "when"),
        ("items:\n  Rope:\n    wh§", "when", "title"),
        ("items:\n  Ro§", None, "when"),
        ("items:\n  Rope:\n    text: |\n      wh§", None, "when"),
        ("items:\n  Rope:\n    roll: S§", "Sacks", "Flood"),
        ("items:\n  Rope: Tie it to the [[Ba§", "Barn", "when"),
        ("tokens:\n  Coin: {count: 2, sh§}", "shape", "when"),
        ("tokens:\n  Coin: {count: 2, shape: §}", "standee", "count"),
        ("tokens:\n  Coin:\n    icon: trol§", "troll", "rat"),
        (
            "creatures:\n  Rat:\n    behaviour:\n      Hunt:\n        - if: Near?\n          d§",
            "do",
            "profile",
        ),
        ("creatures:\n  Rat:\n    behaviour:\n      Hunt:\n      - i§", "if", "profile"),
        ("variants:\n  Night:\n    rules:\n      Dark:\n        wh§", "when", "title"),
        ("    Well: {at: §", "north-east corner", "Well"),
        ('    Well: {at: 4" §', '4" south of Barn', "centre"),
        ("    Well:\n      at:\n        - cen§", "centre", "size"),
        ("print:\n  paper: §", "letter", "poker"),
    ],
)
def test_completion(typed, wanted, unwanted):
    labels = offered(MILL + typed + "\n")
    assert wanted in labels if wanted else not labels
    assert unwanted not in labels


def test_a_keys_meaning_is_at_hand_and_a_name_has_none():
    assert meaning_at(source(MILL), 6, 8).startswith("What to roll")
    assert meaning_at(source(MILL), 13, MILL.split("\n")[13].index("depth") + 5).startswith(
        "How far it reaches"
    )
    assert meaning_at(source(MILL), 5, 7) == ""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a: 1", "a: 1\n\nrules:\n  Fog:\n    when: Now"),
        ("rules:  # none yet\na: 1\n", "rules:  # none yet\n  Fog:\n    when: Now\na: 1\n"),
        (
            "rules:\n    Rain: |\n      Wet.\n\n# Next\na: 1\n",
            "rules:\n    Rain: |\n      Wet.\n    Fog:\n      when: Now\n\n# Next\na: 1\n",
        ),
        ("rules: {Rain: Wet}  # all\n", "rules: {Rain: Wet, Fog: {when: Now}}  # all\n"),
        ("rules:\n- Rain: Wet\n", "rules:\n- Rain: Wet\n- Fog:\n    when: Now\n"),
        ("rules: Rain, Hail\n", "rules:\n  Rain:\n  Hail:\n  Fog:\n    when: Now\n"),
        ("rules:\n  Fog: Thick.  # very\n", "rules:\n  Fog:\n    text: Thick.  # very\n    when: Now\n"),
        ("rules:\n  Fog: |\n    Thick.\n", "rules:\n  Fog:\n    text: |\n      Thick.\n    when: Now\n"),
        ("rules: {Fog: Thick}\n", "rules: {Fog: {text: Thick, when: Now}}\n"),
        ("rules:\n  Fog:\n    When: 'Then'  # old\n", "rules:\n  Fog:\n    When: Now  # old\n"),
        ("rules:\n  Fog:\n    when:\n", "rules:\n  Fog:\n    when: Now\n"),
    ],
)
def test_an_edit_changes_only_what_it_must(before, after):
    edits = put(readable_tree(text := source(before)), ["rules", "Fog", "when"], "Now", Scenario)
    assert apply_edits(text, edits).text == after


@pytest.mark.parametrize(
    "start", ["title: Bare\n", MILL, "title: Metric\nboard: 90cm x 90cm\nsetup:\n  - Roll off.\n"]
)
def test_all_that_is_added_builds_as_it_is(write, start):
    text = source(start)
    unused = [each.message for each in build.plan(write(start), Request()).findings]
    for addition in [*ADDITIONS, *(each for each in ADDITIONS if each.keys[0] == "board")]:
        edits, name = add_sample(text, addition.name, HERE)
        text = apply_edits(text, edits)
        assert text.lines[name.line][name.column :].startswith(f"New {addition.name}")
    plan = build.plan(write(text.text), Request())
    assert [each.message for each in plan.findings] == unused
    assert all(line in text.lines for line in start.split("\n") if "90cm" not in line)


@pytest.mark.parametrize(
    ("start", "columns"),
    [
        ("", "Move Fight Wounds"),
        ("creatures:\n  Ghost: Boo.\n  Rat: {profile: {Pace: 5, Grit: 2}}\n", "Pace Grit"),
        ("system: mordheim\n", "M WS BS S T W I A Ld"),
        ("system: {profile: [Draw, Luck]}\n", "Draw Luck"),
    ],
)
def test_a_new_creature_has_the_columns_of_its_game(start, columns):
    text = source(f"title: Mill\n{start}")
    added = apply_edits(text, add_sample(text, "Creature", HERE).edits)
    assert list(yaml.safe_load(added.text)["creatures"]["New Creature"]["profile"]) == columns.split()


NAMED = """\
title: The Mill
story: The Mill stands by the [[Mill Race]]. Enter the [[§|old place]].
rules:
  Flood: {text: "[[§]] floods.", roll: §}
charts:
  §: {dice: D6, need: 4+}
tokens: {§: 1}
board:
  features:
    §: {at: centre, text: The Mill}
    Mill Race: {from: §, to: east edge}
    Well: {at: [4" south of §, 2" north of Mill Race]}
variants:
  Night: {tokens: {§: 2}}
"""


def test_a_name_that_is_typed_over_can_be_changed_wherever_it_is_meant():
    lines = NAMED.replace("§", "Mill").split("\n")
    was, lines[9] = lines[9], lines[9].replace("Mill", "Old Hut", 1)
    text = source("\n".join(lines))
    old, new, edits = find_renaming(text, 9, was)
    assert (old, new) == ("Mill", "Old Hut")
    assert apply_edits(text, edits).text == NAMED.replace("§", "Old Hut")


@pytest.mark.parametrize(
    ("now", "was"),
    [
        ('Red: {edge: North, depth: 6"}', 'North: {edge: North, depth: 6"}'),
        ('Well: {at: 9" from North edge}', 'Well: {at: 8" from North edge}'),
        ("Red: {edge: north}", ""),
    ],
)
def test_no_renaming_is_offered_where_nothing_else_means_the_name(now, was):
    text = source(f"board:\n  zones:\n    {now}\n    Gate: {{at: North edge}}\n")
    assert find_renaming(text, 2, f"    {was}") is None


def test_nothing_is_added_to_a_file_that_cannot_be_read():
    with pytest.raises(Refusal, match="line 2"):
        add_sample(source("title: Mill\nstory: a: b: c\n"), "Rule", HERE)


@pytest.mark.parametrize(
    ("rows", "chart"),
    [
        (
            [["2d6", "Result"], ["2–6", "Roll: again"], ["7+", "Item #1"]],
            {"dice": "2D6", "rows": {"2-6": "Roll: again", "7+": "Item #1"}},
        ),
        (
            [["1-2", "Rain"], ["", "and wind"], ["3-8", "Sun"]],
            {"dice": "D8", "rows": {"1-2": "Rain and wind", "3-8": "Sun"}},
        ),
        (
            [["Find", "D4", "Gold"], ["Rope", "1-3", "none"], ["A | B", "4", "some"]],
            {"dice": "D4", "columns": "Find | Gold", "rows": {"1-3": "Rope | none", "4": "A \\| B | some"}},
        ),
        (
            [["D4", "Sky", "D4", "Sky"], ["1", "Rain", "3", "Fog"], ["2", "Sun", "4", "Hail"]],
            {"dice": "D4", "rows": {"1": "Rain", "2": "Sun", "3": "Fog", "4": "Hail"}},
        ),
        (
            [["1-3", "Rain"], ["1-3", "Sun"], ["4-6", "Fog"]],
            {"dice": "D6", "rows": [{"1-3": "Rain"}, {"1-3": "Sun"}, {"4-6": "Fog"}]},
        ),
    ],
)
def test_a_pasted_table_becomes_a_chart(rows, chart):
    pasted, text = chart_from(rows, "Weather"), source("title: Mill\n")
    written = apply_edits(text, add_entry(text, "charts", pasted.name, pasted.body).edits).text
    assert yaml.load(written, yaml.BaseLoader)["charts"] == {"Weather": chart}


@pytest.mark.parametrize(("line", "keys"), [(1, []), (3, ["rules", "Flood"]), (8, ["charts", "Sacks"])])
def test_a_picture_goes_to_the_entry_that_it_is_dropped_on(line, keys):
    text = source(MILL)
    entry = yaml.safe_load(apply_edits(text, add_image(text, line, "a.png").edits).text)
    for key in keys:
        entry = entry[key]
    assert entry["image"] == "a.png"


@pytest.mark.parametrize(
    ("east", "south", "phrase"),
    [
        (0.2, -30, "north edge"),
        (40, 40, "south-east corner"),
        (0.3, 11.1, '4" from south edge'),
        (-0.2, -4.9, '2" north of centre'),
        (-10, 3.1, '2" north of Well'),
        (30, -8, "'east edge, 7\" from north edge'"),
        (8.2, -10.9, '4" from north edge and 7" from east edge'),
    ],
)
def test_a_drag_writes_what_a_person_would(east, south, phrase):
    before = MILL + '    Well: {at: 8" x 27", size: 2"}\n'
    text = source(before)
    edit, _ = drag(text, Move("", "Barn", 0, (east * INCH, south * INCH)), Edition(2), HERE)
    after = apply_edits(text, [edit])
    assert after.text == before.replace("at: centre", f"at: {phrase}")
    barn = lay_out_board(from_tree(readable_tree(after), HERE).plain).features[1].parts[0]
    wanted = [max(3, min(33, 18 + way)) * INCH for way in (east, south)]
    assert barn.centre == pytest.approx(wanted, abs=INCH / 2)


@pytest.mark.parametrize(
    ("board", "move", "old", "new"),
    [
        (
            "grid: 9 x 9 squares\n  features:\n    Hall: {at: B2 to D3}",
            Move("", "Hall", 0, (900, 70)),
            "B2 to D3",
            "G3 to I4",
        ),
        (
            "grid: 9 x 9 squares\n  features:\n    Gun: {at: [C4, E5]}",
            Move("", "Gun", 1, (72, -144)),
            "E5",
            "F3",
        ),
        (
            'size: 36" x 36"\n  features:\n    Road: {from: west edge, to: east edge, width: 2"}',
            Move("", "Road", 1, (-18 * 72, 30 * 72)),
            "east edge",
            "south edge",
        ),
        (
            'size: 36" x 36"\n  layouts:\n'
            "    A: {features: {Gun: east edge}}\n    B: {features: {Gun: north edge}}",
            Move("B", "Gun", 0, (0, 17.5 * 72)),
            "north edge",
            "centre",
        ),
    ],
)
def test_cells_the_ends_of_paths_and_layouts_can_be_dragged(board, move, old, new):
    text = source(f"title: Mill\nboard:\n  {board}\n")
    assert apply_edits(text, [drag(text, move, Edition(2), HERE)[0]]).text == text.text.replace(old, new)


def test_a_feature_is_never_placed_by_one_that_is_placed_by_it():
    text = source(MILL + '    Well: {at: 8" south of Barn, size: 2"}\n')
    _, phrase = drag(text, Move("", "Barn", 0, (0, 7 * INCH)), Edition(2), HERE)
    assert "Well" not in phrase
