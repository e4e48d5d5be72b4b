"""A flowchart as sentences, for a reader who cannot see its arrows."""

from collections.abc import Iterator

from kit.figures.flowchart.decision_tree import Router
from kit.figures.flowchart.routes import Act, Ask, RollChoice, Route, shared_routes
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.typeset.roles import as_sentences
from kit.typeset.theme import ResolvedTheme


def spoken_flowchart(creature: Creature, scenario: Scenario, theme: ResolvedTheme) -> str:
    sentences = [theme.say("{name}: flowchart", name=creature.name)]
    if creature.states:
        sentences.append(theme.say("It starts the game {state}.", state=creature.states[0]))
    speaker = _Speaker(creature, theme)
    routes = Router(creature, scenario, theme, full=True).routes()
    for number, (phase, route) in enumerate(zip(creature.behaviour, routes, strict=True), 1):
        sentences += [phase.name and theme.say("Phase: {name}", name=phase.name), phase.text]
        sentences += speaker.phase(number, route)
    return as_sentences(sentences)


class _Speaker:
    def __init__(self, creature: Creature, theme: ResolvedTheme) -> None:
        self.phases, self.say = creature.behaviour, theme.say

    def phase(self, number: int, first: Route) -> Iterator[str]:
        """What several branches lead to is read once, under a label."""
        self._number, self._shared = number, shared_routes(first)
        self._labels: dict[int, str] = {}
        self._later: list[Route] = []
        yield from self.route(first)
        for route in self._later:
            yield f"{self._labels[id(route)]}:"
            yield from self.route(route)

    def route(self, route: Route) -> Iterator[str]:
        if isinstance(route, Ask):
            yield from self._questions(route)
        elif isinstance(route, RollChoice):
            yield from (route.title, *route.notes)
            for answer in route.answers:
                yield f"{answer.label}:"
                yield from self.route(answer.route)
        else:
            yield from self._act(route)

    def _questions(self, ask: Ask) -> Iterator[str]:
        """A "No" repeats its question where others have come between."""
        say = self.say
        for question in ask.questions:
            states = f" {say('or')} ".join(question.states)
            asked = question.text
            if states:
                both = say("Is it {state}, and…", state=states)
                asked = f"{both} {asked}" if asked else say("Is it {state}?", state=states)
            yield from (asked, f"{say('Yes')}:")
            yield from self.route(question.yes)
            if ask.otherwise is not None or question is not ask.questions[-1]:
                yield from ([asked] if isinstance(question.yes, Ask) else [])
                yield f"{say('No')}:"
        if ask.otherwise is not None:
            yield from self.route(ask.otherwise)

    def _act(self, act: Act) -> Iterator[str]:
        say = self.say
        if act.pick:
            yield f"{say('Target, in this order')}: {'; '.join(act.pick)}"
        if act.ties:
            yield say("**Ties:** {rule}", rule=act.ties)
        yield from act.do
        if act.become:
            yield say("It is now {state}", state=act.become)
        if act.then and id(act.then) in self._shared:
            if id(act.then) not in self._labels:
                self._later.append(act.then)
                self._labels[id(act.then)] = f"{self._number}.{len(self._later)}"
            yield say("Go to {label}", label=self._labels[id(act.then)])
        elif act.then:
            yield from self.route(act.then)
        elif act.to == len(self.phases):
            yield say("End")
        else:
            yield (
                say("Go to {label}", label=self.phases[act.to].name)
                if self.phases[act.to].name
                else say("Again")
            )
