"""A phase's routes as rungs. A branch only ever moves right and down, so no line can cross another."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kit.figures.flowchart.boxes import BoxStyles, Tab
from kit.figures.flowchart.headings import tag_plate
from kit.figures.flowchart.routes import Act, Ask, RollChoice, Route, shared_routes
from kit.figures.flowchart.rows import ChartBox, ChartRow, Word

# In ems: the least widths for a question beside its answer, and for a branch to be drawn in place.
_SIDE_BY_SIDE = 22.0
_BRANCH = 9.5
_TALLEST_ROLL = 9.5  # that stands beside its answers, and not above them
_ANSWERS_KEPT = 6  # a roll with no more than these is not split between cards, if that can be helped

# The tag for a phase, given whether it is reached by a jump.
Tag = Callable[[int, bool], ChartBox | None]


class Way(NamedTuple):
    """How a route is reached: down from `source`, or else across, past `word`, from the box `beside` it."""

    rails: tuple[float, ...]
    source: float | None
    word: Word | None = None
    tab: Tab | None = None
    beside: ChartBox | None = None


class Ladder:
    """Actions end at `right`, and `tag` gives what stands between there and `width`, to say where to go."""

    def __init__(self, plates: BoxStyles, width: float, right: float, tag: Tag, number: int) -> None:
        self.plates, self.width, self.right, self.tag, self.number = plates, width, right, tag, number
        em = self.em = plates.em
        self.wide = right >= _SIDE_BY_SIDE * em
        longer = max(word.style.width(word.text) for word in (plates.yes, plates.no))
        self.channel = max(2.6 * em, longer + 1.3 * em)
        self.column = (right - self.channel) * 0.46
        self.spine = self.column / 2 if self.wide else em
        self._rungs: list[ChartRow] = []
        self._later: deque[tuple[str, Route]] = deque()
        self._words: dict[int, list[tuple[float, Word]]] = defaultdict(list)  # by the rung that shows them
        self._labels: dict[int, str] = {}  # of the routes that are put off, by their ids
        self._shared: set[int] = set()

    def rungs(self, first: Route, source: float | None) -> list[ChartRow]:
        self._shared = shared_routes(first)
        self._route(first, 0, Way((), source))
        while self._later:
            label, route = self._later.popleft()
            start = tag_plate(
                label, "rule", 0, min(self.width, max(2 * self.spine, 5 * self.em)), self.plates
            )
            self._rungs.append(
                ChartRow([replace(start, stems=(self.spine,))], (), self.em, self.plates.wiring)
            )
            self._rungs[-1].keep = True
            self._route(route, 0, Way((), self.spine))
        return self._rungs

    def _route(self, route: Route, x: float, way: Way) -> None:
        if isinstance(route, Act) and not route.then:
            self._act(route, x, way)
        elif isinstance(route, Act) and route.then and id(route.then) in self._shared:
            self._put_off(route.then, x, way, before=route)
        elif isinstance(route, Act) and route.then and route.is_empty and not way.tab:
            self._route(route.then, x, way)
        elif x and self.right - x < self._least(route):
            self._put_off(route, x, way)
        elif isinstance(route, Ask):
            self._ask(route, x, way)
        elif isinstance(route, RollChoice):
            self._roll(route, x, way)
        elif route.then:
            stem = x + self.em if x else self.spine
            self._add(way, replace(self.plates.act(route, x, self.right, way.tab), stems=(stem,)), keep=True)
            self._route(route.then, x, Way(way.rails, stem))

    def _least(self, route: Route) -> float:
        """The width that a branch needs. Named faces take more, so that none is broken."""
        roll = route.then if isinstance(route, Act) else route
        tab = self.plates.tabs(roll.answers, self.right)[0].width if isinstance(roll, RollChoice) else 0
        return max(_BRANCH * self.em, 1.5 * self.em + 1.9 * tab)

    def _act(self, act: Act, x: float, way: Way) -> None:
        tag = self.tag(act.to, act.to != self.number)
        if tag and act.is_empty and not way.tab:
            self._add(way, tag)
        else:
            self._add(way, self.plates.act(act, x, self.right, way.tab), *([tag] if tag else []))

    def _put_off(self, route: Route, x: float, way: Way, before: Act | None = None) -> None:
        """A branch that is shared, or has no width left, is drawn once, at the foot of its phase."""
        if id(route) not in self._labels:
            self._labels[id(route)] = f"{self.number}.{len(self._labels) + 1}"
            self._later.append((self._labels[id(route)], route))
        label = self._labels[id(route)]
        if before and (tag := self.tag(0, True)):
            link = tag_plate(label, "rule", tag.x, self.width, self.plates)
            boxes = (
                [] if before.is_empty and not way.tab else [self.plates.act(before, x, self.right, way.tab)]
            )
            self._add(way, *boxes, link)
        else:
            note = Act((self.plates.theme.say("Go to {label}", label=f"**{label}**"),), "", 0)
            self._add(way, self.plates.act(note, x, self.width, way.tab))

    def _ask(self, ask: Ask, x: float, way: Way) -> None:
        plates, em, rails = self.plates, self.em, way.rails
        across = self.wide and not x
        spine = self.spine if across else x + em
        for number, question in enumerate(ask.questions, 1):
            last = number == len(ask.questions)
            no = (spine,) if ask.otherwise or not last else ()
            if last and isinstance(ask.otherwise, Act) and self._turns_aside(question.yes, ask.otherwise, x):
                right = self.column if across else self.right - self.channel + em
                plate = self._reached(way, replace(plates.question(question, x, right, None), stems=no))
                self._act(ask.otherwise, self.column + self.channel, Way(no, None, plates.no, beside=plate))
                self._words[len(self._rungs)].append((spine, plates.yes))
                self._route(question.yes, x, Way(rails, spine))
                return
            self._words[len(self._rungs) + 1] += [(rail, plates.no) for rail in no]
            if across:
                plate = self._reached(way, replace(plates.question(question, x, self.column, None), stems=no))
                self._route(question.yes, self.column + self.channel, Way(no, None, plates.yes, beside=plate))
            else:
                left = x + 1.7 * em
                yes = max((left + self.right) / 2, min(self.right - em, spine + 1.4 * self.channel))
                plate = plates.question(question, x, self.right if self.wide else self.width, way.tab)
                self._add(way, replace(plate, stems=(*no, yes)), keep=True)
                self._words[len(self._rungs)].append((yes, plates.yes))
                self._route(question.yes, left, Way((*rails, *no), yes))
            way = Way(rails, spine)
        if ask.otherwise:
            self._route(ask.otherwise, x, way)

    def _turns_aside(self, yes: Route, no: Act, x: float) -> bool:
        """Where No is soon told and Yes is not, No goes to the side, and Yes keeps the whole width."""
        if x or no.then or (isinstance(yes, Act) and not yes.then):
            return False
        return self.wide or (no.is_empty and self.tag(no.to, False) is not None)

    def _roll(self, roll: RollChoice, x: float, way: Way) -> None:
        plates, em, rails = self.plates, self.em, way.rails
        beside = plates.roll(roll, x, self.column, None) if self.wide and not x else None
        if beside and beside.text.height <= _TALLEST_ROLL * em:
            left = self.column + self.channel
            comb = left - self.channel / 2 - 0.2 * em
            beside = self._reached(way, replace(beside, stems=(comb,) if len(roll.answers) > 1 else ()))
        else:
            beside, left, comb = None, x + 1.45 * em, x + 0.6 * em
            plate = plates.roll(roll, x, self.right if self.wide else self.width, way.tab)
            self._add(way, replace(plate, stems=(comb,)), keep=True)
        tabs = plates.tabs(roll.answers, self.right - left)
        for number, (answer, tab) in enumerate(zip(roll.answers, tabs, strict=True), 1):
            passing = (*rails, comb) if number < len(tabs) else rails
            self._route(answer.route, left, Way(passing, None if beside else comb, None, tab, beside))
            self._rungs[-1].keep |= number < len(tabs) <= _ANSWERS_KEPT
            beside = None

    def _reached(self, way: Way, plate: ChartBox) -> ChartBox:
        return replace(plate, source=way.source, word=way.word)

    def _add(self, way: Way, first: ChartBox, *others: ChartBox, keep: bool = False) -> None:
        row: Sequence[ChartBox] = [*([way.beside] if way.beside else []), self._reached(way, first), *others]
        # Beside a box, the lines that would pass this rung are the ones that start at that box.
        rails = [rail for rail in way.rails if not (way.beside and rail in way.beside.stems)]
        lead, tight, words = row[0], self.plates.tight, self._words.pop(len(self._rungs), [])
        if any(x + 3 * self.em > lead.x for x, _ in words):
            gap = 1.2 if tight else 1.45
        elif lead.source is not None and lead.spans(lead.source):
            gap = 0.6 if tight else 0.85
        else:
            gap = 0.3 if tight else 0.45
        self._rungs.append(ChartRow(row, rails, gap * self.plates.air * self.em, self.plates.wiring, words))
        self._rungs[-1].keep = keep
