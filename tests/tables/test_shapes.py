import pytest

from kit.check.any_file import check_path
from tests.tables.samples import column, pipe


@pytest.mark.parametrize(
    ("header", "cells", "dice", "findings"),
    [
        ("**D6 Roll**", "1-2 3-4 5-6", "D6", []),
        ("Roll (2d6)", "6- 7-9 10+", "2D6", []),
        ("Encounter (d8)", "1-4 5-8", "D8", []),
        ("`dice: 1d4`", "1 2 3 4", "D4", []),
        ("d%", "01-50 51-99 00", "D100", []),
        ("d100", "01-50% 51-100%", "D100", []),
        ("d20", "20 11-19 2-10 1", "D20", []),
        ("D6", "-- 1-3 4-6 Doubles", "D6", []),
        ("D6", "1.0 2.0 3-6", "D6", []),
        ("4d6kh3", "3-10 11-18", "4D6 keep highest 3", []),
        ("D6+1", "2-4 5-7", "D6+1", []),
        ("d6 - Weather", "1-3 4-6", "D6", []),
        ("D6", "1-2 4-6", "D6", ["error gap"]),
        ("D6", "1-3 3-6", "D6", ["error overlap"]),
        ("D6", "1-3 4+ 5+", "D6", ["error overlap"]),
        ("D6", "1 2 1 4 5 6", "D6", ["error overlap", "error gap"]),
        ("D6", "1-3 6-4", "D6", ["error reversed-range"]),
        ("D6", "1-3 4-6-", "D6", ["error bad-roll"]),
        ("D6", "0 1-3 4-6 7", "D6", ["warning unreachable"]),
        ("2xD6", "2-7 8-12", "2D6", ["warning ambiguous-dice"]),
        ("D6 needed", "Auto 4+ 4+ 6", "D6", []),
        ("D6", "5+ 3+ 6", "D6", []),
        ("D6", "4+ 5-6 3+", "D6", []),
        ("D6", "Auto 6", "D6", []),
        ("D6 to find", "4+ 6", "D6", []),
        ("D6 needed", "1-2 4-6", "D6", ["error gap"]),
        ("D6+Rep", "1-5 6-10 11+", "D6", []),
        ("2d6 + CHA", "6- 7-9 10+", "2D6", []),
        ("D6+Rep", "3-5 6-10 11+", "D6", ["note gap"]),
        ("D6+Rep", "1-5 6-10", "D6", ["warning gap"]),
        ("D6+Rep", "1-3 5+", "D6", ["error gap"]),
        ("D6+Rep", "1-9 9+", "D6", ["error overlap"]),
        ("Roll", "2-6 7 8-12", "2D6", []),
        ("Roll", "11-26 31-46 51-66", "D66", []),
        ("Die Roll", "1-50 51-00", "D100", []),
        ("Roll", "1-40 42-100", "D100", ["error gap"]),
        ("Roll", "1-40 41-99", "D100", ["warning gap"]),
        ("Roll", "1-8 8-16", "", ["error overlap"]),
        ("D6", "1 2 2 3-6", "D6", ["error overlap"]),
        ("Roll", "1-2 3-4 3-4 5-6", "D6", ["error overlap"]),
        ("D6", "1-2 1-4 5-6", "D6", ["error overlap"]),
        ("D6", "1 1-2 1-4", "D6", []),
        ("D6", "1-3 3 3-6", "D6", ["error overlap"] * 2),
        ("d6 Rumour", "1 2 3 4 5", "D6", ["error gap"]),
        ("Loot (d4)", "1 2 4", "D4", ["error gap"]),
        ("d7 Fate", "1 2 3 4 5 6 7", "D7", []),
        ("D8", "1-1 2-2 3-3 4-4 4-4 5-5 6-6 7-7 8-8", "D8", ["error overlap"]),
        ("2D", "2-5 7-12", "2D6", ["error gap"]),
        ("Result", "2-5 7-12", "2D6", ["error gap"]),
        ("Dice", "1 2 3 5 6", "D6", ["error gap"]),
        ("Number rolled", "1-2 4-6", "D6", ["error gap"]),
        ("d20_roll", "1-10 12-20", "D20", ["error gap"]),
        ("Minor", "01-40 42-00", "D100", ["error gap"]),
        ("d1,000", "1-500 501-1,000", "D1000", []),
        ("2d6 (highest die)", "1-3 4-6", "2D6 keep highest 1", []),
        ("2D6", "2-6(42%) 7-12(58%)", "2D6", []),
        ("W6", "1bis3 4bis6", "D6", []),
        ("D3", "One Two Three", "D3", []),
        ("D3", "1\ufe0f\u20e3 ![2](two.png) 3", "D3", []),
        ("D33", "1,1 1,2 1,3 2,1 2,2 2,3 3,1 3,2 3,3", "D33", []),
        ("D33", "1-1 1-2 1-3 2-1 2-3 3-1 3-2 3-3", "D33", ["error gap"]),
        ("D4", "1-1 2-2 3-4", "D4", []),
        ("D66", "1 2 3 4 5 6", "D66", ["error gap", "warning unreachable"]),
        ("d6+", "2-4 5-8 9-12", "D6", []),
        ("Modified D6", "0 1-3 4-7", "D6", []),
        ("D6", "1-3 4-6 7+", "D6", ["note unreachable"]),
        ("d6/d12", "1-6 7-12", "D12", []),
        ("2d6", "11-36 41-66", "D66", []),
        ("2d6", "7-12 13+", "2D6", ["error gap", "warning unreachable"]),
        ("5d6 count 4+", "0-1 3+", "5D6 count 4+", ["error gap"]),
        ("d100", "1-60 61-0", "D100", []),
        ("3d6 ≥", "4 6 8 10", "3D6", []),
        ("d20", "1-2 3-44 5-6 7-8 9-10 11-12 13-14 15-20", "D20", ["error overlap"]),
        ("d36", "1-18 19-36", "D36", []),
        ("1k6", "1-3 3-6", "D6", ["error overlap"]),
        ("1к6", "1-3 5-6", "D6", ["error gap"]),
        ("1d6", "۱-۲ ۳-۴ ۵-۶", "D6", []),
        ("掷d6", "1-3 5-6", "D6", ["error gap"]),
        ("Wurf", "1-2 4-6", "D6", ["error gap"]),
        ("D6!", "1-5 7-11 13+", "D6!", []),
        ("d%", "01-60 61-78 79-64 85-00", "D100", ["error reversed-range", "error gap"]),
    ],
)
def test_one_column(verdict, header, cells, dice, findings):
    assert verdict(column(header, cells)) == ([dice], findings)


@pytest.mark.parametrize(
    ("table", "dice"),
    [
        ("d6|Name|d6|Name;1|a|4|d;2|b|5|e;3|c|6|f", ["D6"]),
        ("d6|Name|d6|Name;1|a|2|d;3|b|4|e;5|c|6|f", ["D6"]),
        ("d4|Name||Name;1|a|3|c;2|b|4|d", ["D4"]),
        ("Roll|A|Roll|A|Roll|A;1|a|3|c|5-6|e;2|b|4|d||", ["D6"]),
        ("d4|Hair|d4|Eyes;1-2|a|1|c;3-4|b|2-4|d", ["D4", "D4"]),
        ("d4|Hair|d6|Eyes;1-2|a|1|c;3-4|b|2-6|d", ["D4", "D6"]),
        ("Monster|Forest d6|Hills d6;Elf|1-4|—;Orc|5-6|1-2;Giant|—|3-6", ["D6", "D6"]),
        ("Result|D6;Miss|1-3;Hit|4-6", ["D6"]),
        ("D6|1|2-3|4-6;Result|a|b|c", ["D6"]),
        ("d3|1|2|3;1|a|b|c;2|a|b|c;3|a|b|c", ["D3"]),
        ("d2|d3|Name;1|1-2|a;1|3|b;2|1|c;2|2-3|d", ["D2", "D3", "D3"]),
        ("Land|d3|Name;Fen|1-2|a;|3|b;Hill|1|c;|2-3|d", ["D3", "D3"]),
        ("d6|Name;**Common**|;1-4|a;**Rare**|;5-6|b", ["D6"]),
        ("Weather|;D6|Result;1-3|a;4-6|b", ["D6"]),
        ("d6|Gold;1-3|1d6;4-6|2d6", ["D6"]),
        ("d6|Name;1-3 Miss|a;4-5: Hit|b;6 (critical)|c", ["D6"]),
        ("d6|Name;1-3|a;d6|Name;4-6|b", ["D6"]),
        ("d6|Name;1-3|Roll;4-5|Die;6|D6", ["D6"]),
        ("d6|Event|;1-3|a|10;4-6|b|20", ["D6"]),
        ("D6|1-3|4-6;2nd rank|a|b;3rd rank|c|d", ["D6"]),
        ("D6|Name;1 (or less)|a;2-5 a cat|b;6 (or more)|c", ["D6"]),
        ("D66|1-3|4-6;1-2|a|b;3-6|c|d", ["D6"]),
        ("2D6|1-3|4-6;1-2|a|b;3-6|c|d", ["D6"]),
        ("D6|Result;1-3|a;4-6|b;**Modifiers**|;+1|Aim;-1|Cover", ["D6"]),
        ("D6|Result;1-3|a;4-6|b;1 Only at night|", ["D6"]),
        ("d100 min|d100 max|Name;1|30|a;31|100|b", ["D100"]),
        ("Strength|Open doors (d6);3-8|1;9-12|1-2;13-18|1-3", ["D6"]),
        ("d%|Find;01-30|a;01-60|b;61-100|c;31-70|d;71-100|e", ["D100", "D100"]),
        ("d%|A|d%|A;01-20|a|56-99|c;21-55|b|00|d", ["D100"]),
        ("|||;1|a|4|d;2|b|5|e;3|c|6|f", ["D6"]),
        ("d3 Omens;A crow;A bell;A wind", ["D3"]),
        ("d10|A|d10|A;1-3|a|6-9|c;4-5|b|0|d", ["D10"]),
        ("d4|Name;1|a|3|c;2|b|4|d", ["D4"]),
        ("d4|Find;100 gold|;1-2|a;3-4|b", ["D4"]),
        ("Will check|Result;1 or less|a;2-15|b;16+|c", [""]),
        ("Weapon|Hits on (D6);Bow|5-6;Gun|4-6", ["D6"]),
    ],
)
def test_sound_layouts(verdict, table, dice):
    assert verdict(pipe(table)) == (dice, [])


@pytest.mark.parametrize(
    "table",
    [
        "Weapon|Damage;Dagger|1d4;Net|1;Whip|2",
        "Level|Hit Dice (d8);1|1;2|2;3|3;4|4;5|5",
        "Die|Average;d4|2.5;d6|3.5;d8|4.5",
        "Target|2d6;Easy|97%;Fair|58%;Hard|8%",
        "Name|Roll;Ann|12;Bob|3;Cy|17;Di|9",
        "Roll|You learn;10|a;15|b;20|c;25|d",
        "Skill|Roll;Dodge|3+;Leap|4+",
        "Level|XP;1|0;2|300;3|900",
        "M|WS|BS;4|3|3;5|4|3",
        "d4|d6|d8;a|b|c;d|e|f",
        "Year|Roll of honour;1990|Ann;1991|Bob",
        "Weapon|Dice;Rifle|1;Cannon|2;Gatling|3;Pistol|1",
        "Weapon|Dice;Rifle|1;Cannon|2;Gatling|4",
        "Dice|Cost;1|5;2|10;4|25;6|40",
        "Dice rolled|Chance of a six;1|17%;2|31%;3|42%;5|60%",
        "Roll No.|Student;101|Ann;104|Bob;105|Cy",
        "BS|D6 roll;1|6;2|5;3|4;4|3;5|2",
        "Dice|Location;1 1|Well;2 2|Shop;1 1 1|Tavern",
        "Result|Teams;1-0|a;2-1|b;3-1|c",
        "Days|Feast;01-03|a;04-09|b;11-12|c",
        "Weapon|Min roll|Max roll;Knife|1|4;Axe|2|8;Maul|3|18",
        "Hit Dice|Threat;1/2|a;1|b;2-3|c;4-7|d;8-12|e",
        "Dice|Range|Average;1d4|1-4|2,5;1d6|1-6|3,5",
        "D6|Use;Red|Hits;White|Saves",
    ],
)
def test_other_tables_are_left_alone(verdict, table):
    assert verdict(pipe(table)) == ([], [])


@pytest.mark.parametrize("results", ["Result", "Gold (D6)", "Roll result"])
def test_a_repeated_roll_is_an_overlap_whatever_heads_the_results(verdict, results):
    assert verdict(pipe(f"D6|{results};1|1;2|2;2|3;3-6|4"))[1] == ["error overlap"]


@pytest.mark.parametrize(
    ("lead", "heading", "expected"),
    [
        ("Roll 2D6 on this chart.", "Score", (["2D6"], ["error gap"])),
        ("## Weather (2d6)", "#", (["2D6"], ["error gap"])),
        ("## Weather (2d6)", " ", (["2D6"], ["error gap"])),
        ("Roll 2D6 at each level.", "Level", ([], [])),
        ("Roll a D20.", "Score", ([], ["note unproved"])),
        ("Count your points.", "Score", ([], [])),
    ],
)
def test_the_words_above_a_table_may_name_its_dice(verdict, lead, heading, expected):
    assert verdict(f"{lead}\n\n" + column(heading, "2-5 6-8 10-12")) == expected


def test_an_html_table_may_have_only_a_caption_and_pictures(verdict):
    rows = "".join(f'<tr><td><img src="die.png" alt="{face}"><td>Rain' for face in "12356")
    assert verdict(f"<table><caption>Sky (d6)</caption>{rows}</table>", "a.html") == (["D6"], ["error gap"])


def test_a_table_may_go_on_under_a_new_heading(verdict):
    assert verdict(column("D66", "11-26 31-36") + "\n## More\n\n" + column("D66", "41-56 61-66")) == (
        ["D66"],
        [],
    )


def test_numbered_rows_in_the_last_column_may_stop_short(verdict):
    assert verdict(pipe("Monster|d6;a|1;b|2;c|3;d|4;e|5")) == (["D6"], ["error gap"])


def test_a_die_with_no_numbers_is_reported(verdict):
    assert verdict(pipe("D6|Obstacle;|Fire;|Tar"))[1] == ["warning unnumbered"]


def test_code_and_comments_are_not_read_but_quotes_are(verdict):
    broken = column("D6", "1 2")
    quoted = "".join(f"> {line}\n" for line in column("D4", "1 2-4").splitlines())
    assert verdict(f"```\n{broken}```\n<!--\n{broken}-->\n\n{quoted}") == (["D4"], [])


def test_an_html_table_is_named_and_placed(write):
    path = write(
        """
        # Wilds
        <TABLE><caption>Weather</caption>
        <tr><th>d6<th colspan=2>Sky

        <tr><td rowspan="2"><b>1&ndash;3</b><sup>1</sup><td>Sun
        <tr><td>2
        <tr><td>5&ndash;6<td>Rain
        </TABLE>
        """,
        "wilds.md",
    )
    [gap] = check_path(path).findings
    assert (gap.at.line, gap.at.column, gap.totals) == (7, 9, (4,))
    assert gap.message.startswith('"Weather" has no row')


@pytest.mark.parametrize(
    "text",
    [
        'D6,Result\n1-2,"a, b"\n"3, 4",c\n5-6,d\n',
        "D6;Result\n1-2;a, b\n3, 4;c\n5-6;d\n",
        "sep=;\nD6;Result\n1-2;a\n3-4;c\n5-6;d\n",
        "Weather, by Ann\n\nD6\tResult\n1-2\ta\n\n3-4\tc\n5-6\td\n",
        ",Weather,\n,,\n,D6,Result\n,1-2,a\n,,\n,3-4,c\n,5-6,d\n",
        "Title,Weather\nBy,Ann\nResult,D6\na,1-2\nc,3-4\nd,5-6\nTotal,\n",
    ],
)
def test_csv_as_it_is_saved(write, text):
    checked = check_path(write(text, "weather.csv"))
    [table] = checked.tables
    assert ([str(row.chance) for row in table.odds.rows], checked.findings) == (["1/3"] * 3, [])


@pytest.mark.parametrize("header", ["D6", "Roll"])
@pytest.mark.parametrize("dates", [("02-Jan", "04-Mar"), ("1/2/2027", "3/4/2027"), ("46389", "46450")])
def test_a_range_turned_into_a_date_is_named(write, header, dates):
    findings = check_path(write("{},Result\n{},a\n{},b\n5,c\n6,d\n".format(header, *dates), "a.csv")).findings
    assert [(f.code, f.at.line, "spreadsheet" in f.message) for f in findings] == [
        ("bad-roll", 2, True),
        ("bad-roll", 3, True),
    ]
