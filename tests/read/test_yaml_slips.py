"""Each trap is named, at its line, with the line as it should be typed."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kit.findings import InputError, Source
from kit.read.tree import texts
from kit.read.yaml.parser import parse
from kit.resolve.scenario_file import load

RULES = "title: T\nrules:\n"
CHART = "title: T\ncharts:\n  C:\n    dice: D6\n"
TOKENS = "title: T\ntokens:\n"

# The file, the line at fault, a word of the cause, and the line as it should be typed.
TRAPS = [
    (RULES + "\tFlood: Wet.\n", 3, "tab", "  Flood: Wet."),
    (RULES + "    A: Dry.\n\tB: Wet.\n", 4, "tab", "    B: Wet."),
    (RULES + "  A: Roll: twice\n", 3, "colon", '  A: "Roll: twice"'),
    (RULES + '  A: Note: move 6" # why\n', 3, "colon", """  A: 'Note: move 6"' # why"""),
    (RULES + "  A: Choose one:\n", 3, "colon", '  A: "Choose one:"'),
    (RULES + "  A: Use marker #3 first\n", 3, "#", '  A: "Use marker #3 first"'),
    (RULES + '  A: "Take" #3 first\n', 3, "#", """  A: '"Take" #3 first'"""),
    (RULES + "  Room #1: Dark.\n", 3, "#", '  "Room #1": Dark.'),
    (RULES + "  Hall: Lit.\n  Room #1: Dark.\n", 4, "#", '  "Room #1": Dark.'),
    (RULES + "  Room #1:\n    text: Dark.\n", 3, "#", '  "Room #1":'),
    (RULES + "  A: |\n  Not indented\n  B: Dry.\n", 4, "not indented", "    Not indented"),
    ("title: T\nbring: [2,5cm ruler, dice]\n", 2, "comma", 'bring: ["2,5cm ruler", dice]'),
    (TOKENS + "  A: {size: 25}\n", 3, "unit", "  A: {size: 25mm}"),
    (TOKENS + "  A: {size: 2}\n", 3, "unit", '  A: {size: 2"}'),
    ("title: T\nprint:\n  cards: 63x88\n", 3, "unit", "  cards: 63x88mm"),
    (RULES + "  A: #1 goes first\n", 3, "#", '  A: "#1 goes first"'),
    (RULES + "  A:\n    text: Red.\n    colour: #ff0000\n", 5, "#", '    colour: "#ff0000"'),
    (RULES + "  A:\n    colour: #ff0000\n    text: Red.\n", 4, "#", '    colour: "#ff0000"'),
    (TOKENS + "  A: {colour: #ff0000, count: 2}\n", 3, "#", '  A: {colour: "#ff0000", count: 2}'),
    (RULES + "  A: [[A]] bites.\n", 3, "[[", '  A: "[[A]] bites."'),
    (RULES + "  A: [Optional] Roll.\n", 3, "[", '  A: "[Optional] Roll."'),
    (RULES + "  A: *Never* run.\n", 3, "*", '  A: "*Never* run."'),
    (RULES + "  A: **Never** run.\n", 3, "*", '  A: "**Never** run."'),
    (RULES + "  A: *Never\n", 3, "*", '  A: "*Never"'),
    (RULES + "  A: !Danger is near\n", 3, "!", '  A: "!Danger is near"'),
    (RULES + "  A: ! Danger\n", 3, "!", '  A: "! Danger"'),
    (RULES + "  A: !!python/name:os.system x\n", 3, "!", '  A: "!!python/name:os.system x"'),
    (RULES + "  A: &then some\n", 3, "&", '  A: "&then some"'),
    (RULES + "  A: & so on\n", 3, "&", '  A: "& so on"'),
    (RULES + "  A: - 1 to hit\n", 3, "-", '  A: "- 1 to hit"'),
    (RULES + "  A: > 5 wins\n", 3, ">", '  A: "> 5 wins"'),
    (RULES + "  A: @ dawn\n", 3, "@", '  A: "@ dawn"'),
    (RULES + "  [[A]]: Wet.\n", 3, "[[", '  "[[A]]": Wet.'),
    (RULES + "  A: {text: Run, then hide}\n", 3, "comma", '  A: {text: "Run, then hide"}'),
    (RULES + "  A: {text: See [[A]] now}\n", 3, "[", '  A: {text: "See [[A]] now"}'),
    (TOKENS + "  A: {size: 2,5cm, count: 2}\n", 3, "comma", '  A: {size: "2,5cm", count: 2}'),
    (TOKENS + "  A: {size:2cm, count:2}\n", 3, "colon", "  A: {size: 2cm, count: 2}"),
    (TOKENS + "  A: {count: 2\n  B: 3\n", 3, "never closed", "  A: {count: 2}"),
    (RULES + '  A: "Move 6" and stop"\n', 3, "inch mark", """  A: 'Move 6" and stop'"""),
    ('title: T\nboard: "48" x 48"\n', 2, "inch mark", """board: '48" x 48"'"""),
    (TOKENS + '  A:\n    size: "1""\n    count: 2\n', 4, "inch mark", """    size: '1"'"""),
    (TOKENS + '  A:\n    size: "1""\n  B:\n    size: 2"\n', 4, "inch mark", """    size: '1"'"""),
    (RULES + "  A: 'It's wet'\n", 3, "apostrophe", '''  A: "It's wet"'''),
    (RULES + '  A: "Run" he said.\n', 3, "quote", """  A: '"Run" he said.'"""),
    (RULES + '  A: "Run\n  B: Hide.\n', 3, "never closed", '  A: "Run"'),
    (RULES + '  A: "Run\n  B: Move 6"\n', 3, "not closed", '  A: "Run"'),
    (RULES + '  A: "art\\bell"\n', 3, "backslash", "  A: 'art\\bell'"),
    (RULES + '  A: "art\\dog"\n', 3, "backslash", "  A: 'art\\dog'"),
    ("title:T\nplayers: 2\n", 1, "no space", "title: T"),
    ("title: T\nplayers:2\nversion: 1\n", 2, "no space", "players: 2"),
    (CHART + "    rows:\n      1-3:Mud\n      4-6: Gold\n", 6, "no space", "      1-3: Mud"),
    (CHART + "    rows:\n      1-6:Mud\n", 6, "no space", "      1-6: Mud"),
    (CHART + "    rows:\n      <5: Mud\n      >=5: Gold\n", 7, ">", '      ">=5": Gold'),
    (CHART + "    modifiers:\n      -1 if wet\n      +1 if dry\n", 6, "hyphen", "      - -1 if wet"),
    ("title: T\nrules\n  A: Wet.\n", 2, "no colon", "rules:"),
    ("title: T\nsetup:\n  - Deploy\n    - Fight\n", 4, "join", "  - Fight"),
    (RULES + "  A: Wet.\n   B: Dry.\n", 4, "indentation", "  B: Dry."),
    (CHART + "   need: 4+\n", 5, "indentation", "    need: 4+"),
    (RULES + "  A: Wet.\n    when: Dawn\n", 3, "keys below", "  A:\n    text: Wet."),
    (RULES + "  A: It is wet\n    And so: beware\n", 4, "colon", "  A: |\n    It is wet"),
    ("title: T\nstory: |\nOnce upon a time.\n", 3, "not indented", "  Once upon a time."),
    (
        RULES + "  A: We\x07t.\n" + "  B: " + "Dry, and likely to stay so. " * 5,
        3,
        "control character",
        "  A: Wet.",
    ),
    (RULES + "  A:\n    txet: Wet.\n", 4, "not a key", "    text: Wet."),
    ("titel: T\n", 1, "not a key", "title: T"),
    (RULES + "  A: Wet.\n  a: Dry.\n", 4, "twice", "  a 2: Dry."),
    (TOKENS + "  A: {size: 2}\n", 3, "no unit", '  A: {size: 2"}'),
    ("title: T\nboard: 48 x 48\n", 2, "no unit", 'board: 48" x 48"'),
    ("title: [Draft]\n", 1, "text", 'title: "[Draft]"'),
]


def findings(path):
    with pytest.raises(InputError) as refused:
        load(path)
    return refused.value.findings


@pytest.mark.parametrize(("text", "line", "cause", "typed"), TRAPS)
def test_a_trap_is_named_and_its_mend_works(tmp_path, text, line, cause, typed):
    path = tmp_path / "a.yaml"
    path.write_text(text, encoding="utf-8")
    [finding] = findings(path)
    assert (finding.at.line, finding.hint.partition("\n")[2]) == (line, typed)
    assert cause in finding.message
    if "\n" not in typed and "+1 if dry" not in text:
        lines = text.split("\n")
        path.write_text("\n".join([*lines[: line - 1], typed, *lines[line:]]), encoding="utf-8")
        assert load(path).title


def test_every_trap_in_a_file_is_reported_at_once(write):
    text = RULES + "  A: Roll: twice\n  B: *No* way\n  C: See #3\n  D: Fine.\n  E: [[A]] bites\n  F: !x y\n"
    assert sorted(finding.at.line for finding in findings(write(text))) == [3, 4, 5, 7, 8]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Wet. # a comment", "Wet."),
        ("Wet. ## a comment", "Wet."),
        ("Wet. #", "Wet."),
        ("Wet.\n  #B: Dry.", "Wet."),
        ("#comment\n    text: Wet.", "Wet."),
        ("No#3", "No#3"),
        ('"See #3"', "See #3"),
        ("|\n    See #3: *now*\n    !x", "See #3: *now*\n!x\n"),
        ("At 10:30, odds are 2:1!", "At 10:30, odds are 2:1!"),
        ("\n    https://example.org", "https://example.org"),
        ("He shoots at\n    -1 to hit", "He shoots at -1 to hit"),
        ("[[A]]", "[[A]]"),
        ("066", "066"),
        ("no", "no"),
        ("+1", "+1"),
        ("!!str 12", "12"),
        ('\n    - Winner: 4D6 gc\n    - He says: "Go"', '- Winner: 4D6 gc\n- He says: "Go"\n'),
    ],
)
def test_text_is_kept_as_typed(write, typed, meant):
    assert load(write(f"{RULES}  A: {typed}\n")).rules[0].text == meant


WORDS = st.sampled_from(
    [*"-:#*&![]{},'\"\\>|?%@", "Eel", "wade slowly on", '6"', "#3", "2:1", "-1", "é", "a:"]
)
PROSE = st.lists(st.lists(WORDS, min_size=1, max_size=30).map(" ".join), min_size=1, max_size=2).map(
    "\n".join
)


@given(st.lists(PROSE, min_size=6, max_size=6), st.booleans(), st.sampled_from([None, '"', "'"]))
def test_what_a_program_writes_is_read_back_as_it_was(prose, flow, style):
    a, b, c, d, e, f = prose
    data = {"story": a, "setup": [b, c], "rules": {d[:60].strip(): {"text": e}, "Last": f}}
    typed = yaml.safe_dump(data, default_flow_style=flow, default_style=style, sort_keys=False)
    expected = ["story", a, "setup", b, c, "rules", d[:60].strip(), "text", e, "Last", f]
    assert list(texts(parse(Source(Path("a.yaml"), typed)))) == expected


def test_aliases_and_merge_keys(write):
    scenario = load(write(TOKENS + "  A: &a {size: 20mm, count: &n 3}\n  B: {<<: *a, count: 5}\n  C: *n\n"))
    assert [token.count.number for token in scenario.tokens] == [3, 5, 3]
    assert scenario.tokens[1].size == scenario.tokens[0].size


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "schema", "empty"),
        ("# only a comment\n---\n", "schema", "empty"),
        ("Once upon a time", "schema", "no keys"),
        ("- a\n- b\n", "schema", "no keys"),
        ("title: A\n---\ntitle: B\n", "syntax", "second document"),
        ("title: A\ntitle: B\n", "schema", "twice"),
        ("title: A\n? [a, b]\n: c\n", "syntax", "["),
        ("```yaml\ntitle: A\n", "syntax", "web page"),
        ("title: A\nvariants:\nvariants: {V: x}\n", "schema", "twice"),
        ("title: A\nsetup:\n  - Deploy like so: first A,\n    then B: always.\n", "schema", "text"),
        ("title: A\0", "syntax", "encoding"),
        ("format: 2\nnew key: 1\n", "schema", "newer"),
        (BOMB, "limit", "aliases"),
        ("title: &a [x, *a]", "limit", "itself"),
        ("title: " + "[" * 100_000, "limit", "nested"),
        ("title: T\nstory: " + "{a: " * 100_000, "limit", "nested"),
        ("title: [" + "[]," * 600_000 + "]", "limit", "keys and values"),
        ("title: T\n#" + "x" * 20_000_000, "limit", "larger"),
        ("title: T\nplayers: 2-99", "limit", "players"),
        ("title: T\nvariants:\n" + "".join(f"  V{n}: x\n" for n in range(31)), "limit", "variants"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_read_says_why(write, text, code, cause):
    [finding] = findings(write(text))
    assert finding.code == code
    assert cause in finding.message


def test_a_vast_line_is_not_repeated_in_each_hint(write):
    found = findings(write("title: T\ntokens: " + "a," * 5_000))
    assert max(len(finding.hint) for finding in found) < 100


def test_one_mistake_hides_no_other(write):
    path = write("""
        title: T
        system: nonesuch
        players: many
        setup:
          - [a, b]
          - [c, d]
        rules:
          A: One.
          A: Two.
          B: {text: x, icon: no-such-icon, wen: now}
        creatures:
          C:
            profile: {M: [1], M: 2, T: [3]}
        """)
    assert sorted(finding.at.line for finding in findings(path)) == [2, 3, 5, 6, 9, 10, 10, 13, 13, 13]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (RULES + "  A: Wet.\n...\nitems:\n  B: Dry.\n", 4, "end of the file"),
        (RULES + "  - Nobody may run.\n", 3, "a name, a colon and its text"),
        ("title: T\ntracks:\n  A:\n    to: 4\n    rows: Red | Blue\n", 5, '"A" is a track'),
        ("title: T\ntracks:\n  A:\n    boxes: 4\n    lines: 3\n", 5, "under `rows`"),
        (
            "title: T\ncreatures:\n  A:\n    behaviour:\n    - else: {pick: B}\n      pick: C\n",
            6,
            "both under",
        ),
    ],
    ids=["dots", "nameless", "rows", "lines", "else"],
)
def test_what_would_go_unprinted_is_an_error(write, text, line, said):
    [finding] = findings(write(text))
    assert finding.at.line == line
    assert said in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("A: Roll dice equal to the # of archers.", "Roll dice equal to the # of archers."),
        ('A: Move 6" # times', 'Move 6" # times'),
        ("A:\n    text: # of hits is halved", "# of hits is halved"),
        ("A:\n    text: Halve the #", "Halve the #"),
        ("A:\n    - Add the # of wounds", "- Add the # of wounds\n"),
    ],
)
def test_a_hash_in_mid_sentence_stops_and_shows_both_ways(write, line, whole):
    with pytest.raises(InputError) as refused:
        load(write(f"{RULES}  {line}\n"))
    [finding] = refused.value.findings
    _, as_text, _, as_comment = finding.hint.split("\n")
    above = f"{RULES}  {line}".rpartition("\n")[0]
    assert load(write(f"{above}\n{as_text}\n")).rules[0].text == whole
    assert as_comment.endswith("  #" + line.partition("#")[2])


@pytest.mark.parametrize(
    "line", ["text: Wet  # why", "text: (Wet.) # why", 'text: "Wet" # why', "icon: fog # why"]
)
def test_a_plain_comment_is_left_alone(write, line):
    assert "why" not in load(write(f"{RULES}  A:\n    {line}\n")).rules[0].text
