import pytest

from kit.check.any_file import check_path


def numbered(count, marker="{}."):
    return "".join(f"{marker.format(number)} A crow\n" for number in range(1, count + 1))


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("## Sky (1d12)\n\n* **1-4:** Rain\n* **6-8:** Fog\n* **9-12:** Sun", (5,)),
        ("## Sky (d6)\n\n- 1–2 Rain\n- 4 Fog\n- 5+ Sun", (3,)),
        ("## Sky (d6)\n\n1. Rain\n2-3. Fog\n5. Sun\n6. Hail", (4,)),
        ("## Sky (d6)\n\n**1-2** Rain\n\n**4** Fog\n\n**5-6** Sun", (3,)),
        ("**d6 Omens**\n\n" + numbered(5), (6,)),
        ("## Omens (W6)\n\n" + numbered(5, "1."), (6,)),
        ("- Trap. Roll a d6:\n  - 1-2: Darts\n  - 4: Pit\n  - 5-6: Gas\n- Door", (3,)),
        ("## Wounds\n\nRoll 2D6.\n\n### 2-5 Dead\n\nGone.\n\n### 7-9 Hurt\n\n### 10-12 Well", (6,)),
        ("<h2>Omens (d6)</h2><ol>" + "<li>A crow" * 5 + "</ol>", (6,)),
        ("<h2>Sky (d6)</h2><ul><li><b>1-2</b> Rain<li><b>4</b> Fog<li><b>5-6</b> Sun</ul>", (3,)),
    ],
)
def test_a_gap_in_a_list(write, text, missing):
    [gap] = check_path(write(text, "rules.md")).findings
    assert (gap.severity, gap.code, gap.totals) == ("error", "gap", missing)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("## Omens (d6)\n\n" + numbered(6), "D6"),
        ("## Omens (d6)\n\n" + numbered(6, "1."), "D6"),
        ("## Omens (d4)\n\n1. A crow\n2 A bell\n3. A flight of\n7 geese\n4. A dog", "D4"),
        ("## d4 Omens\n\n" + numbered(4, "-"), "D4"),
        ("## Omens (d6)\n\n" + numbered(3) + "\n![A crow](crow.png)\n\n4. a\n5. b\n6. c", "D6"),
        ("When you fight, roll 2d6.\n\n- **10+** Hit\n- **7-9** Both\n- **6-** Miss", "2D6"),
    ],
)
def test_a_sound_list(verdict, text, dice):
    assert verdict(text) == ([dice], [])


@pytest.mark.parametrize(
    "text",
    [
        "## Setting up\n\n" + numbered(6),
        "## Attacking\n\nRoll a d20.\n\n" + numbered(4),
        "## Ogre\n\nIt has a club (d10).\n\n- 2 arms\n- 1 head",
        "## Crews\n\n- 0-1 Leader\n- 0-2 Champions\n- 3-9 Gangers",
    ],
)
def test_other_lists_are_left_alone(verdict, text):
    assert verdict(text) == ([], [])


def test_a_room_is_no_die(verdict):
    assert "error gap" not in verdict("## D4. Guard room\n\n" + numbered(3))[1]
