"""A behaviour as a player follows it: questions, rolls and actions, each route ending at a phase."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kit.model.behaviour import Step
from kit.model.charts import Chart, Row
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds import chart_odds
from kit.odds.branches import branches
from kit.odds.reading import dice_in
from kit.read.prose_marks import cells
from kit.typeset.theme import ResolvedTheme

_MOST_ROWS_SHOWN = 12


class Act(NamedTuple):
    """`to` counts phases from 0, and is past the last for the end of the turn. Texts are Markdown."""

    do: tuple[str, ...]
    become: str
    to: int
    pick: tuple[str, ...] = ()
    ties: str = ""
    then: "RollChoice | None" = None  # in place of going on to a phase

    @property
    def is_empty(self) -> bool:
        return not (self.do or self.become or self.pick)


class Answer(NamedTuple):
    label: str
    chance: Fraction | None
    route: "Route"


class RollChoice(NamedTuple):
    title: str
    notes: tuple[str, ...]
    answers: tuple[Answer, ...]


class Question(NamedTuple):
    states: tuple[str, ...]
    text: str
    yes: "Route"


class Ask(NamedTuple):
    """Each question's No leads to the next. The last one's leads to `otherwise`, unless it cannot be No."""

    questions: tuple[Question, ...]
    otherwise: "Route | None"


Route = Act | RollChoice | Ask


class Router(NamedTuple):
    """With `full`, a chart that is rolled on is written out, so that players need not look for it."""

    creature: Creature
    scenario: Scenario
    theme: ResolvedTheme
    full: bool

    def phases(self) -> list[list[Route]]:
        """Each phase's route, followed by one for any lines that nothing reaches."""
        phases = self.creature.behaviour
        numbers = {"end": len(phases)} | {fold(phase.name): at for at, phase in enumerate(phases)}
        return [self._phase(phase.lines, Act((), "", at + 1), numbers) for at, phase in enumerate(phases)]

    def _phase(self, lines: tuple[Step, ...], after: Act, numbers: dict[str, int]) -> list[Route]:
        runs: list[list[Step]] = [[]]
        for line in lines:
            runs[-1].append(line)
            if not (line.while_ or line.if_):
                runs.append([])
        return [self._lines(run, after, numbers) for run in runs if run] or [after]

    def _lines(self, lines: Sequence[Step], after: Act, numbers: dict[str, int]) -> Route:
        """`after` is what is left to do when a line is done, unless the line jumps."""
        if (
            len(lines) > 1
            and lines[0].while_
            and len({frozenset(map(fold, each.while_)) for each in lines}) == 1
        ):
            # The state is asked once for them all.
            inner = [line.model_copy(update={"while_": ()}) for line in lines]
            if all(line.if_ for line in inner[:-1]):
                return Ask((Question(lines[0].while_, "", self._lines(inner, after, numbers)),), after)
        questions, open_states = [], {fold(state) for state in self.creature.states}
        otherwise: Route | None = after
        for line in lines:
            route = self._line(line, after, numbers)
            if not (line.while_ or line.if_):
                otherwise = route
                break
            questions.append(Question(line.while_, line.if_, route))
            open_states -= set() if line.if_ else {fold(state) for state in line.while_}
            if self.creature.states and not open_states:
                otherwise = None
        return Ask(tuple(questions), otherwise) if questions else otherwise or after

    def _line(self, line: Step, after: Act, numbers: dict[str, int]) -> Route:
        if line.go_to:
            after = Act(line.do, line.become, numbers.get(fold(line.go_to), after.to))
        else:
            after = Act((*line.do, *after.do), after.become or line.become, after.to)
        if not line.rolls:
            return after._replace(pick=line.pick, ties=line.ties)
        chart = self.scenario.chart(line.roll) if line.roll else None
        title, answers = self._title(line, chart), self._answers(line, chart, after, numbers)
        if not answers:
            return after._replace(do=(title, *after.do), pick=line.pick, ties=line.ties)
        roll = RollChoice(title, self._notes(chart, answers), answers)
        return Act((), "", after.to, line.pick, line.ties, roll) if line.pick else roll

    def _title(self, line: Step, chart: Chart | None) -> str:
        say = self.theme.say
        dice = dice_in(line.dice.meaning, self.scenario)
        if dice and dice.faces and " " not in line.dice:
            return say("Roll the {dice} die", dice=line.dice)
        if not line.roll:
            return say("Roll {dice}", dice=line.dice)
        if not (chart and chart.dice):
            return say("Roll on {chart}", chart=f"[[{line.roll}]]")
        return say("Roll {dice} on {chart}", dice=chart.dice, chart=f"[[{line.roll}]]")

    def _notes(self, chart: Chart | None, answers: tuple[Answer, ...]) -> tuple[str, ...]:
        if not (chart and chart.modifiers):
            return ()
        say, odds = self.theme.say, any(answer.chance is not None for answer in answers)
        if not self.full:
            return (say("Add its modifiers. Odds are without them.") if odds else say("Add its modifiers."),)
        return (*self._modifiers(chart), *([say("*Odds are without modifiers.*")] if odds else []))

    def _answers(
        self, line: Step, chart: Chart | None, after: Act, numbers: dict[str, int]
    ) -> tuple[Answer, ...]:
        if not (line.answers or line.need) and not (
            self.full and chart and len(chart.rows) <= _MOST_ROWS_SHOWN
        ):
            return ()
        odds = self.scenario.print.odds and (chart is None or chart.odds)
        answers = []
        for label, chance, step, row in branches(line, self.scenario):
            own = after
            if row and chart and not (step and step.do):
                own = after._replace(do=(*self._row(row, chart), *after.do))
            route = self._lines(step.lines, own, numbers) if step else own
            answers.append(Answer(label or self.theme.say("Else"), chance if odds else None, route))
        return tuple(answers)

    def _row(self, row: Row, chart: Chart) -> list[str]:
        first, *rest = cells(row.card or row.text, max(1, len(chart.columns)))
        text = (
            f"**{first}:** {' · '.join(filter(None, rest))}"
            if first and any(rest)
            else first + " ".join(rest)
        )
        return [
            *filter(None, [text, row.roll and self.theme.say("Roll on {chart}", chart=f"[[{row.roll}]]")])
        ]

    def _modifiers(self, chart: Chart) -> list[str]:
        say, lines = self.theme.say, []
        for group in chart_odds(chart, self.scenario).modifiers:
            for number, option in enumerate(group.options):
                amount, condition, cap = option.amount, option.worded(say), option.cap
                words = f"**{amount}** {condition}" + (say(", up to {most}", most=cap) if cap else "")
                lines.append(say("*or else* {modifier}", modifier=words) if number else words)
        return lines
