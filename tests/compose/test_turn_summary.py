import pytest

from kit.compose.markup.stages import Stage, stage_of
from kit.compose.markup.turn_summary import brief
from tests.press.printed import built, texts


def summary(sections):
    pdf = built(f"title: T\nprint: {{paper: a5}}\n{sections}", "handout")["handout.pdf"]
    words = " ".join(" ".join(texts(pdf)).split())
    return words.partition("Turn Summary ")[2].partition(" Special Rules")[0]


@pytest.mark.parametrize(
    ("when", "stage"),
    [
        ("Set-up", Stage.BEFORE_GAME),
        ("When a trap is set up", Stage.IN_PLAY),
        ("At the start of every round of the game", Stage.START_OF_ROUND),
        ("Start of the shooting phase", Stage.IN_PLAY),
        ("Beginning of your turn", Stage.START_OF_TURN),
        ("After the last player's turn", Stage.END_OF_TURN),
        ("End of turn", Stage.END_OF_TURN),
        ("After he is hit, once a game", Stage.IN_PLAY),
        ("End of the round, if the game goes on", Stage.END_OF_ROUND),
        ("When the game ends", Stage.END_OF_GAME),
        ("Zu Beginn jeder Runde", Stage.START_OF_ROUND),
        ("À la fin de chaque tour", Stage.END_OF_TURN),
        ("Al final de la partida", Stage.END_OF_GAME),
        ("Dopo la partita", Stage.AFTER_GAME),
        ("Na początku tury", Stage.START_OF_TURN),
    ],
)
def test_the_words_of_a_time_give_its_stage(when, stage):
    assert stage_of(when) == stage


@pytest.mark.parametrize("system", ["", "system: mordheim\n"])
def test_times_stand_in_the_order_of_play(system):
    times = ["Beginning of the battle", "Start of each turn", "A model falls", "End of turn", "Game ends"]
    rules = "".join(f"  R{number}: {{when: {when}, text: Go.}}\n" for number, when in enumerate(times[::-1]))
    printed = summary(f"{system}rules:\n{rules}")
    assert sorted(times, key=printed.index) == times


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Short. And whole.", "Short. And whole."),
        ("This first sentence is too long. More.", "This first sentence is too long…"),
        (
            "Roll for the rain. On a 5+ all are hit. It stings.",
            "Roll for the rain. On a 5+ all are hit…",
        ),
        ("**Stop. Drop all that you hold.** Then go.", "**Stop. Drop all that you hold.** Then go."),
        ("Move them. Then:\n\n- One", "Move them…"),
        ("St. Ann fights for it. She wins.", "St. Ann fights for it…"),
        ("- One\n- Two", ""),
    ],
)
def test_a_long_rule_keeps_its_first_sentence_and_its_target(text, said):
    assert brief(text, 20) == said


def test_every_entry_says_what_to_do():
    printed = summary(
        """
rules:
  Lock: {when: A, roll: Pick}
  Steps: {when: B, text: "- One\\n- Two"}
charts:
  Pick: {dice: 2D6, need: 7+, modifiers: +1 if he has tools, pass: It opens., fail: It jams.}
  Loot: {when: C, dice: D6, each: [4+: A ring]}
  Mood: {when: D, dice: D3, rows: {1-2: Calm, 3: Angry}}
"""
    )
    assert printed == (
        "A Lock. Roll 2D6 on Pick, need 7+. Add its modifiers. Success: It opens. Otherwise: It jams. "
        "B Steps. Follow its rules. C Loot. Roll D6 for each line. D Mood. Roll D3 on its chart."
    )
