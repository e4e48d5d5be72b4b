"""The turn summary: every `when`, in the order of play."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kit.compose.markup.stages import Stage, stage_of
from kit.model.charts import Chart
from kit.model.scenario import Scenario
from kit.model.sections import NOTES
from kit.model.things import Note
from kit.names import fold

# Not after an abbreviation such as e.g., St. or vs.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[^\W\d]\.)(?<!\b[A-Z][a-z]\.)(?<!\bvs\.)\s+(?=[^\sa-z])")
_ROLL_OR_TARGET = re.compile(r"\b\d*[DdWwKk]\d+\b|\d\+")
_NOT_A_PARAGRAPH = re.compile(r"(?m)^\s*(?:[-+*] |\d+\. |\||#|>)|!\[")
_LONGEST = 400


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
    phrases = [fold(phrase) for phrase in scenario.pack.turn]
    return [found[when] for when in sorted(found, key=partial(_place, phrases))]


def _place(phrases: Sequence[str], when: str) -> tuple[float, Stage]:
    """By the pack's phrases. A time that holds none of them follows those of its own stage or before."""
    stage = stage_of(when)
    for number, phrase in enumerate(phrases):
        if phrase in when:
            return number, stage
    if stage == Stage.IN_PLAY:
        return len(phrases) // 2, stage
    earlier = [number for number, phrase in enumerate(phrases) if stage_of(phrase) <= stage]
    return max(earlier, default=0), stage


def brief(text: str, most: int) -> str:
    """Its first sentences, with a sign if there is more; or nothing, if it does not open with a paragraph.

    They take `most` characters, unless the first one, or one with a roll or a target, runs past that.
    """
    paragraph, *others = text.strip().split("\n\n")
    if _NOT_A_PARAGRAPH.search(paragraph):
        return ""
    line = " ".join(paragraph.split())
    said = ""
    for end in [*(match.start() for match in _SENTENCE_END.finditer(line, 0, _LONGEST)), len(line)]:
        leads_on = line.endswith(":", 0, end)  # to a list that is left out
        is_wanted = (end <= most and not leads_on) or not said or _ROLL_OR_TARGET.search(line, len(said), end)
        if is_wanted and end <= _LONGEST and _is_whole(line[:end]):
            said = line[:end]
    return f"{said.rstrip('.:')}…" if said and (others or said != line) else said


def _is_whole(markdown: str) -> bool:
    """Whether it stops outside any emphasis and any reference."""
    is_closed = markdown.count("**") % 2 == 0 and markdown.count("[[") == markdown.count("]]")
    return is_closed and markdown.replace(" * ", "").count("*") % 2 == 0
