"""The parts of a behaviour as a player follows it: questions, rolls and actions."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple


class Act(NamedTuple):
    """`to` counts phases from 0, and is past the last for the end of the turn. Texts are Markdown."""

    do: tuple[str, ...]
    become: str
    to: int
    pick: tuple[str, ...] = ()
    ties: str = ""
    then: "Route | None" = None  # in place of going on to a phase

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
    is_draw: bool = False


class Question(NamedTuple):
    states: tuple[str, ...]
    text: str
    yes: "Route"


class Ask(NamedTuple):
    """Each question's No leads to the next. The last one's leads to `otherwise`, unless it cannot be No."""

    questions: tuple[Question, ...]
    otherwise: "Route | None"


Route = Act | RollChoice | Ask


def onward(route: Route) -> list[Route]:
    if isinstance(route, Ask):
        return [*(question.yes for question in route.questions), *filter(None, [route.otherwise])]
    if isinstance(route, RollChoice):
        return [answer.route for answer in route.answers]
    return [route.then] if route.then else []


def every_route(route: Route) -> Iterator[Route]:
    """Each as often as it is reached; but what follows it, only once."""
    seen, waiting = set(), [route]
    for each in waiting:
        yield each
        if id(each) not in seen:
            seen.add(id(each))
            waiting += onward(each)


def shared_routes(first: Route) -> set[int]:
    """The ids of the routes under `then` that several branches lead to."""
    reached = Counter(id(each.then) for each in every_route(first) if isinstance(each, Act) and each.then)
    return {route for route, count in reached.items() if count > 1}
