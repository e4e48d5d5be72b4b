"""The turn summary: every `when`, in the order of play."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kit.model.charts import Chart
from kit.model.scenario import Scenario
from kit.model.sections import NOTES
from kit.model.things import Note
from kit.names import fold

# For a game whose pack has no `turn`. Any other time comes in the middle, in the author's order.
_USUAL_TURN = (
    *(
        "before the game",
        "set-up",
        "start of the game",
        "start of each round",
        "start of the round",
        "start of",
        "beginning of",
    ),
    *(
        "end of each player",
        "end of your turn",
        "end of each turn",
        "end of the turn",
        "round ends",
        "end of each round",
        "end of the round",
        "after each round",
    ),
    *("end of the game", "after the game"),
)
_SENTENCE_END = re.compile(r"(?<=\w\w\w[.!?])\s+(?=[A-Z])")


class Moment(NamedTuple):
    """A time, and each thing that happens then, with its chart."""

    when: str
    happenings: list[tuple[Note, Chart | None]]


def moments(scenario: Scenario, lent: Sequence[Note]) -> list[Moment]:
    later = [note for key in NOTES if key != "setup" for note in getattr(scenario, key)]
    found: dict[str, Moment] = {}
    seen = set()
    for note in (*scenario.setup, *scenario.things, *scenario.own_rules, *lent, *later):
        if note.when and (key := (fold(note.when), fold(note.name or note.text))) not in seen:
            seen.add(key)
            chart = note if isinstance(note, Chart) else scenario.chart(note.roll)
            found.setdefault(fold(note.when), Moment(note.when, [])).happenings.append((note, chart))
    phrases = [fold(phrase) for phrase in scenario.pack.turn or _USUAL_TURN]
    middle = len(phrases) // 2 if scenario.pack.turn else _USUAL_TURN.index("end of each player") - 0.5

    def place(when: str) -> float:
        return next((number for number, phrase in enumerate(phrases) if phrase in when), middle)

    return [found[when] for when in sorted(found, key=place)]


def brief(text: str, most: int) -> str:
    """The text if it is short, or else its first sentence and a sign that there is more, if that is."""
    paragraph, *others = text.strip().split("\n\n")
    if re.search(r"(?m)^\s*(?:[-+*] |\d+\. |\|)|!\[", paragraph):  # a list, a table or a picture
        return ""
    line = " ".join(paragraph.split())
    if len(line) <= most and not others:
        return line
    first = _SENTENCE_END.split(line, maxsplit=1)[0]
    return f"{first}\u00a0…" if len(first) <= most else ""
