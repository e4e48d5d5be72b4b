"""A behaviour as a player follows it: questions, rolls and actions, each route ending at a phase."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.dice.afresh import has_own_words, printed_roll
from kit.dice.chances.percent import percent
from kit.figures.flowchart.routes import Act, Answer, Ask, Question, RollChoice, Route
from kit.model.behaviour import END, Step, stages
from kit.model.charts import Chart, Row
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds import chart_odds
from kit.odds.branches import branch_table, branches, follows_chart, target_chances
from kit.odds.decks import Stacked, cards_of
from kit.odds.draws import FULL_DECK, Hands, card_names, draw_branches, is_for_the_rest
from kit.odds.reading import bare_table
from kit.odds.wording import card_text, dice_said, modifier_lines, odds_note, row_text, whole_row
from kit.read.prose_marks import cells
from kit.typeset.theme import ResolvedTheme

_MOST_ROWS_SHOWN = 12


class _Way(NamedTuple):
    phases: dict[str, int]  # by folded name
    drawn: dict[str, Hands]  # on the way here, from each deck


class Router(NamedTuple):
    """With `full`, a chart that is rolled on is written out, so that players need not look for it."""

    creature: Creature
    scenario: Scenario
    theme: ResolvedTheme
    full: bool

    def routes(self) -> list[Route]:
        """One for each phase."""
        phases = self.creature.behaviour
        numbers = {END: len(phases)} | {fold(phase.name): at for at, phase in enumerate(phases)}
        return [
            self._stages(phase.lines, Act((), "", at + 1), _Way(numbers, {}))
            for at, phase in enumerate(phases)
        ]

    def _stages(self, lines: Sequence[Step], after: Act, way: _Way) -> Route:
        """`after` is what is left to do when the lines are done, unless one jumps."""
        route: Route = after
        for run in reversed([run for stage in stages(lines) for run in _runs(stage)]):
            route = self._lines(run, after if route is after else _leading_to(route, after), way)
        return route

    def _lines(self, lines: Sequence[Step], after: Act, way: _Way) -> Route:
        if (
            len(lines) > 1
            and lines[0].while_
            and len({frozenset(map(fold, each.while_)) for each in lines}) == 1
        ):
            # The state is asked once for them all.
            inner = [line.model_copy(update={"while_": ()}) for line in lines]
            if all(line.if_ for line in inner[:-1]):
                return Ask((Question(lines[0].while_, "", self._lines(inner, after, way)),), after)
        questions, open_states = [], {fold(state) for state in self.creature.states}
        otherwise: Route | None = after
        for line in lines:
            route = self._line(line, after, way)
            if not (line.while_ or line.if_):
                otherwise = route
                break
            questions.append(Question(line.while_, line.if_, route))
            open_states -= set() if line.if_ else {fold(state) for state in line.while_}
            if self.creature.states and not open_states:
                otherwise = None
        return Ask(tuple(questions), otherwise) if questions else otherwise or after

    def _line(self, line: Step, after: Act, way: _Way) -> Route:
        if line.go_to:
            after = Act((), "", way.phases.get(fold(line.go_to), after.to))
        if line.then:
            after = _leading_to(self._stages(line.next_lines, after, way), after)
        after = after._replace(do=(*line.do, *after.do), become=after.become or line.become)
        if not line.rolls:
            return after._replace(pick=line.pick, ties=line.ties)
        roll = self._draw(line, after, way) if line.draw else self._roll(line, after, way)
        if not roll.answers:
            return after._replace(do=(roll.title, *after.do), pick=line.pick, ties=line.ties)
        return Act((), "", after.to, line.pick, line.ties, roll) if line.pick else roll

    def _roll(self, line: Step, after: Act, way: _Way) -> RollChoice:
        scenario, say = self.scenario, self.theme.say
        chart = scenario.chart(line.roll) if line.roll else None
        title = self._title(line, chart)
        if not (line.answers or line.need or (self.full and chart and len(chart.rows) <= _MOST_ROWS_SHOWN)):
            return RollChoice(title, (), ())
        odds = scenario.print.odds and (chart is None or chart.odds)
        situations = self._situations(line, chart, odds)
        answers = []
        for number, (label, chance, step, row) in enumerate(branches(line, self.creature, scenario, say)):
            own = after
            if row and chart and not (step and step.do):
                own = after._replace(do=(*self._row(row, chart, odds), *after.do))
            if situations:
                label = say("Failure") if number else say("Success")
            route = self._stages(step.lines, own, way) if step else own
            answers.append(Answer(label or say("Else"), (chance or None) if odds else None, route))
        has_odds = any(answer.chance for answer in answers) or (odds and bool(situations))
        notes = self._notes(line, chart, has_odds) if chart else []
        return RollChoice(title, (*situations, *notes), tuple(answers))

    def _title(self, line: Step, chart: Chart | None) -> str:
        say, table = self.theme.say, bare_table(line.dice.meaning, self.scenario)
        if table and table.dice.faces and " " not in line.dice:
            return say("Roll the {dice} die", dice=line.dice)
        if not line.roll:
            return say("Roll {dice}", dice=line.dice.meaning.said(say))
        if not (chart and chart.dice):
            return say("Roll on {chart}", chart=f"[[{line.roll}]]")
        return say(
            "Roll {dice} on {chart}", dice=dice_said(chart, self.scenario, say), chart=f"[[{line.roll}]]"
        )

    def _situations(self, line: Step, chart: Chart | None, odds: bool) -> list[str]:
        """A line for each target, where they depend on the situation."""
        targets = (chart.need if chart else line.need).meaning
        table = branch_table(line, self.creature, self.scenario)
        if line.rows or not (table and targets and targets[0][0]):
            return []
        return [
            f"{situation}: **{printed_roll(str(need), self.theme.say, table.dice.opposed)}**"
            + (f" ({percent(chance)})" if odds and chance else "")
            for (situation, need), chance in zip(targets, target_chances(table), strict=True)
        ]

    def _notes(self, line: Step, chart: Chart, has_odds: bool) -> list[str]:
        say, odds = self.theme.say, chart_odds(chart, self.scenario)
        notes = (
            modifier_lines(odds, say) if self.full else [say("Add its modifiers.")] if odds.modifiers else []
        )
        if not follows_chart(line, self.creature, self.scenario):
            odds = odds._replace(after_rerolls=False)
        note = odds_note(odds, say) if has_odds else ""
        return [*notes, f"*{note}*"] if note else notes

    def _row(self, row: Row, chart: Chart, odds: bool) -> list[str]:
        first, *rest = cells(row_text(row, short=True), max(1, len(chart.columns)))
        text = (
            f"**{first}:** {' · '.join(filter(None, rest))}"
            if first and any(rest)
            else first + " ".join(rest)
        )
        text = whole_row(text, row, self.scenario, self.theme.say, short=True, odds=odds)
        return [text] if text else []

    def _cards_named(self, row: Step, cards: list[Stacked]) -> str:
        say, (*most, last) = self.theme.say, card_names(row, cards)
        if is_for_the_rest(row):
            return say("Else")
        if most and " or " in row.name and has_own_words(say):
            return say("{first} or {second}", first=", ".join(most), second=last)
        return row.name

    def _draw(self, line: Step, after: Act, way: _Way) -> RollChoice:
        scenario, say = self.scenario, self.theme.say
        deck, title = scenario.deck(line.draw), say("Draw from {deck}", deck=f"[[{line.draw}]]")
        cards = cards_of(deck, scenario) if deck else []
        if not deck or not (line.rows or (self.full and len(cards) <= _MOST_ROWS_SHOWN)):
            return RollChoice(title, (), (), is_draw=True)
        hands, answers = way.drawn.get(deck.name), []
        for held, step, chance, left in draw_branches(
            line, deck, scenario, FULL_DECK if hands is None else hands
        ):
            own = after
            if not (step and step.do):
                words = (
                    card_text(cards[held[0]], scenario, say) if len(held) == 1 else say("Do as the card says")
                )
                own = after._replace(do=(*filter(None, [words]), *after.do))
            label = cards[held[0]].card.name if not step else self._cards_named(step, cards)
            route = (
                self._stages(step.lines, own, way._replace(drawn=way.drawn | {deck.name: left}))
                if step
                else own
            )
            answers.append(Answer(label, (chance or None) if scenario.print.odds else None, route))
        note = (
            say("Odds are for a draw from the full deck.") if hands is None else say("No card is put back.")
        )
        notes = (f"*{note}*",) if any(answer.chance for answer in answers) else ()
        return RollChoice(title, notes, tuple(answers), is_draw=True)


def _runs(lines: Sequence[Step]) -> list[list[Step]]:
    """A line below one that always applies is never reached. It is drawn as what comes next."""
    runs: list[list[Step]] = [[]]
    for line in lines:
        runs[-1].append(line)
        if not (line.while_ or line.if_):
            runs.append([])
    return [run for run in runs if run]


def _leading_to(route: Route, after: Act) -> Act:
    return Act((), "", after.to, then=route)
