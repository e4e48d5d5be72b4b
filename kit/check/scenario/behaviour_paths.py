"""Following a behaviour through every phase and state, to find dead ends, loops and what nothing reaches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.findings import Code, Finding, Location
from kit.model.behaviour import END, Step, every_line, stages
from kit.model.creatures import Creature
from kit.names import fold

_AND_THEN = (
    'The first line that applies wins. If you mean "and then", put this under a line `- then:`; that is '
    "how it prints, unless the line above jumps. Or move it up, or give the lines above an `if`."
)


class Position(NamedTuple):
    """A phase, counted from 0, in a folded state. One past the last phase is the end of the turn."""

    phase: int
    state: str


class Outcome(NamedTuple):
    """How a line can turn out. `to` is the phase that it jumps to, if it does."""

    state: str
    to: int | None


class Walk:
    """Every spot that the creature can reach, on any turn, and where it can go from each."""

    def __init__(self, creature: Creature) -> None:
        self.creature, self.end = creature, len(creature.behaviour)
        self.numbers = {END: self.end} | {fold(each.name): at for at, each in enumerate(creature.behaviour)}
        self.states = {fold(state): state for state in creature.states}
        self.lines = [phase.lines for phase in creature.behaviour]
        self.taken: set[Location] = set()
        self.unanswered: dict[Location, list[str]] = {}
        self.onward: dict[Position, set[Position]] = {}
        waiting = [Position(0, next(iter(self.states), ""))]
        while waiting:
            spot = waiting.pop()
            if spot not in self.onward:
                self.onward[spot] = self._onward(spot)
                waiting += self.onward[spot]

    def _onward(self, spot: Position) -> set[Position]:
        if spot.phase == self.end:
            return {Position(0, spot.state)}
        outcomes = self._try(self.lines[spot.phase], spot.state)
        return {Position(spot.phase + 1 if to is None else to, state) for state, to in outcomes}

    def _try(self, lines: Sequence[Step], state: str, follows: bool = False) -> set[Outcome]:
        """Lines that follow `then` need no answer for No: something has been done already."""
        outcomes = {Outcome(state, None)}
        for number, stage in enumerate(stages(lines)):
            going_on = {each for each in outcomes if each.to is None}
            outcomes -= going_on
            for each in going_on:
                outcomes |= self._first_that_applies(stage, each.state, follows or number > 0)
        return outcomes

    def _first_that_applies(self, lines: Sequence[Step], state: str, follows: bool) -> set[Outcome]:
        outcomes: set[Outcome] = set()
        asked = None
        for line in lines:
            if line.holds_in(state):
                self.taken.add(line.node.at)
                outcomes |= self._take(line, state)
                if not line.if_:
                    return outcomes
                asked = line
        if asked and not follows:
            self.unanswered.setdefault(asked.place("if"), []).append(state)
        return outcomes | {Outcome(state, None)}

    def _take(self, line: Step, state: str) -> set[Outcome]:
        rolled = {each for answer in line.answers for each in self._try(answer.lines, state)}
        if not (line.rows or (line.pass_ and line.fail)):
            rolled.add(Outcome(state, None))
        to = self.numbers.get(fold(line.go_to)) if line.go_to else None
        outcomes = {each for each in rolled if each.to is not None}
        for state in {fold(line.become) or each.state for each in rolled - outcomes}:
            after = self._try(line.next_lines, state, follows=True)
            outcomes |= {each._replace(to=to) if each.to is None else each for each in after}
        return outcomes


def check_paths(creature: Creature) -> Iterator[Finding]:
    walk = Walk(creature)
    for at, states in walk.unanswered.items():
        named = " or ".join(sorted({walk.states[state] for state in states if state}))
        message = f'"{creature.name}" has nothing to do if the answer is no'
        hint = "Add a last line that starts `else:`, such as `else: Do nothing`."
        yield Finding(at, Code.NO_FALLBACK, f"{message} while it is {named}" if named else message, hint)
    yield from _unreached(walk)
    yield from _loops(walk)


def _unreached(walk: Walk) -> Iterator[Finding]:
    creature, phases = walk.creature, {spot.phase for spot in walk.onward}
    states = {spot.state for spot in walk.onward}
    for folded, state in walk.states.items():
        if folded not in states:
            hint = f"Add `become: {state}` to a line that it can reach, or delete the state."
            yield Finding(state.at, Code.UNREACHABLE, f'"{creature.name}" never becomes {state}', hint)
    for number, phase in enumerate(creature.behaviour):
        if number in phases:
            yield from _unreached_lines(walk.lines[number], walk, states)
        else:
            hint = f"Every line before it jumps past. Add `go to: {phase.name}` to one, or delete the phase."
            yield Finding(phase.at, Code.UNREACHABLE, f'Nothing leads to the phase "{phase.name}"', hint)


def _unreached_lines(lines: Sequence[Step], walk: Walk, states: set[str]) -> Iterator[Finding]:
    for stage in stages(lines):
        yield from _unreached_in_stage(stage, walk, states)


def _unreached_in_stage(lines: Sequence[Step], walk: Walk, states: set[str]) -> Iterator[Finding]:
    asked: dict[str, list[Step]] = {}
    for line in lines:
        own = {fold(state) for state in line.while_}
        earlier = asked.setdefault(fold(line.if_), [])
        repeats = line.if_ and all(any(each.holds_in(state) for each in earlier) for state in own or states)
        if line.node.at not in walk.taken:
            if not own or own & states:  # a state that is never reached has a finding of its own
                hint = (
                    _AND_THEN
                    if line is not lines[0]
                    else "Every line before it jumps. Delete it, or a `go to`."
                )
                if own:
                    hint = f"It is never {' or '.join(line.while_)} here, or a line above always applies."
                yield Finding(line.node.at, Code.UNREACHABLE, "Nothing reaches this line", hint)
        elif repeats:
            message = f"Line {earlier[0].if_.at.line} has asked this already, so the answer here is always no"
            yield Finding(
                line.if_.at, Code.UNREACHABLE, message, "Join the two lines, or change the question."
            )
        else:
            earlier.append(line)
            for answer in line.answers:
                yield from _unreached_lines(answer.lines, walk, states)
            yield from _unreached_lines(line.next_lines, walk, states)


def _loops(walk: Walk) -> Iterator[Finding]:
    """A spot from which the turn cannot end leads into a loop."""
    before: dict[Position, list[Position]] = {}
    for spot, onward in walk.onward.items():
        for each in onward:
            before.setdefault(each, []).append(spot)
    stuck, waiting = set(walk.onward), [spot for spot in walk.onward if spot.phase == walk.end]
    while waiting:
        if (spot := waiting.pop()) in stuck:
            stuck.remove(spot)
            waiting += before.get(spot, ())
    seen: set[Position] = set()
    for spot in sorted(stuck):
        trail = []
        while spot not in seen:
            seen.add(spot)
            trail.append(spot)
            spot = min(walk.onward[spot])
        if spot in trail:
            yield _loop(walk, trail[trail.index(spot) :])


def _loop(walk: Walk, loop: list[Position]) -> Finding:
    phases = walk.creature.behaviour
    last = max(range(len(loop)), key=lambda at: loop[at].phase)
    loop = loop[last + 1 :] + loop[: last + 1]
    jump = next(
        line.go_to
        for line in every_line(walk.lines[loop[-1].phase])
        if line.go_to and walk.numbers.get(fold(line.go_to)) == loop[0].phase
    )
    names = " → ".join(phases[spot.phase].name for spot in [*loop[:8], loop[0]])
    message = f'The turn of "{walk.creature.name}" never ends: {names}'
    return Finding(jump.at, Code.CYCLE, message, "Give one of these phases a line with `go to: end`.")
