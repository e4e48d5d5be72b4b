"""Names: each that is used exists, and each chart is called for."""

import re
from collections.abc import Iterable, Iterator

from kit.check.scenario.prose import words_of
from kit.findings import Code, Finding
from kit.model.behaviour import every_line
from kit.model.charts import Chart, Modifier
from kit.model.keys.entry import Entry
from kit.model.scenario import Scenario
from kit.model.things import Note
from kit.names import did_you_mean, fold
from kit.odds.profiles import find_test
from kit.read.prose_marks import REFERENCE
from kit.read.tree import Text

_CODE = re.compile(r"`[^`]*`|\\\[")
_SUGGESTIONS = 50_000  # names compared in all, so that many mistakes among many names stay quick


class _Suggester:
    def __init__(self, known: Iterable[str], otherwise: str) -> None:
        self.known, self.otherwise = list(known), otherwise
        self.hints: dict[str, str] = {}

    def __call__(self, name: str) -> str:
        if name not in self.hints and len(self.hints) * len(self.known) <= _SUGGESTIONS:
            self.hints[name] = did_you_mean(name, self.known, self.otherwise)
        return self.hints.get(name, self.otherwise)


def check_names(scenario: Scenario) -> Iterator[Finding]:
    mentions = [
        (text, found) for text in words_of(scenario.node) if "[[" in text for found in _references(text)
    ]
    yield from _unknown_mentions(scenario, mentions)
    yield from _unknown_charts(scenario)
    yield from _unknown_tests(scenario)
    yield from _unused(scenario, {fold(found[1]) for _, found in mentions})


def _references(text: str) -> Iterator[re.Match[str]]:
    if "`" in text or "\\" in text:
        text = _CODE.sub(lambda code: " " * len(code[0]), text)
    return REFERENCE.finditer(text)


def _unknown_mentions(scenario: Scenario, mentions: list[tuple[Text, re.Match[str]]]) -> Iterator[Finding]:
    names = scenario.by_name
    hint = _Suggester(
        (entries[0].name for entries in names.values()),
        "Add a rule, chart, creature, item, token or feature of that name, or take the brackets away.",
    )
    for text, found in mentions:
        if fold(found[1]) not in names:
            name = " ".join(found[1].split())
            yield Finding(
                text.place_of(*found.span()), Code.UNKNOWN_REF, f'Nothing is called "{name}"', hint(name)
            )


def _notes(scenario: Scenario) -> Iterator[Note]:
    yield from (*scenario.things, *scenario.setup, *scenario.ending, *scenario.experience, *scenario.rewards)
    yield from (*scenario.rulings, *scenario.bring, *scenario.credits, *scenario.pack.rules)
    yield from (rule for owner in (*scenario.creatures, *scenario.items) for rule in owner.rules)


def _charts(scenario: Scenario) -> tuple[Chart, ...]:
    return *scenario.charts, *scenario.pack.charts


def _calls(scenario: Scenario) -> Iterator[tuple[Text, Entry]]:
    """Each name of a chart to roll on or to draw from, with the entry that names it."""
    yield from ((note.roll, note) for note in _notes(scenario) if note.roll)
    yield from ((row.roll, chart) for chart in _charts(scenario) for row in chart.outcomes if row.roll)
    yield from ((token.chart, token) for token in scenario.tokens if token.chart)


def _unknown_charts(scenario: Scenario) -> Iterator[Finding]:
    hint = _Suggester((chart.name for chart in _charts(scenario)), "Add a chart of that name under `charts`.")
    for name, _ in _calls(scenario):
        if not scenario.chart(name):
            bare = REFERENCE.fullmatch(name)
            remedy = f"Leave out the brackets: {bare[1]}" if bare else hint(name)
            yield Finding(name.at, Code.UNKNOWN_REF, f'There is no chart "{name}"', remedy)


def _unknown_tests(scenario: Scenario) -> Iterator[Finding]:
    """With no tests in the pack, a row's test is only a name to print."""
    pack = scenario.pack
    if pack.tests:
        known = [test.name for test in pack.tests]
        hint = _Suggester(known, f"The system pack's tests are: {', '.join(known)}.")
        for row in (row for chart in _charts(scenario) for row in chart.outcomes if row.test):
            if not find_test(row.test, pack):
                yield Finding(row.test.at, Code.UNKNOWN_REF, f'There is no test "{row.test}"', hint(row.test))


def _sources(modifiers: Iterable[Modifier]) -> Iterator[Text]:
    for modifier in modifiers:
        yield modifier.from_
        yield from _sources(modifier.one_of)


def _unused(scenario: Scenario, mentioned: set[str]) -> Iterator[Finding]:
    idle = [c for c in scenario.charts if not c.when and fold(c.name) not in mentioned]
    if not idle:
        return
    phases = (phase for creature in scenario.creatures for phase in creature.behaviour)
    spaces = [space for track in scenario.tracks for space in track.spaces]
    called = {
        fold(name)
        for name in (
            *(
                name
                for name, by in _calls(scenario)
                if not isinstance(by, Chart) or fold(by.name) != fold(name)
            ),
            *(step.roll for phase in phases for step in every_line(phase.lines)),
            *(space.roll for space in (*spaces, *(scenario.turns.events if scenario.turns else ()))),
            *(track.odds for track in scenario.tracks),
            *(name for chart in scenario.charts for name in _sources(chart.modifiers)),
            *(note.name for note in _notes(scenario) if not isinstance(note, Chart)),
        )
    }
    for chart in idle:
        if fold(chart.name) not in called:
            hint = f"Give it a `when`, or add `roll: {chart.name}` to the rule or row that leads to it."
            yield Finding(chart.at, Code.UNUSED, f'Nothing calls for "{chart.name}"', hint)
