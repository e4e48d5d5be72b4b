"""A phase's routes as rungs. A branch only ever moves right and down, so no line can cross another."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kit.figures.plates import Plates, Tab
from kit.figures.routes import Act, Ask, Roll, Route
from kit.figures.rungs import Plate, Rung, Word

# In ems: the least widths for a question beside its answer, and for a branch to be drawn in place.
_SIDE_BY_SIDE = 22.0
_BRANCH = 9.5


class Way(NamedTuple):
    """How a route is reached: down from `source`, or else across from the box that is `beside` it."""

    rails: tuple[float, ...]
    source: float | None
    word: Word | None = None
    tab: Tab | None = None
    beside: Plate | None = None


class Ladder:
    """Actions end at `right`, and `tag` gives what stands between there and `width`, to say where to go."""

    def __init__(
        self, plates: Plates, width: float, right: float, tag: Callable[[int], Plate | None], number: int
    ) -> None:
        self.plates, self.width, self.right, self.tag, self.number = plates, width, right, tag, number
        em = self.em = plates.em
        self.wide = right >= _SIDE_BY_SIDE * em
        self.channel = max(2.6 * em, plates.yes.style.width(plates.yes.text) + 1.3 * em)
        self.column = (right - self.channel) * 0.46
        self.spine = self.column / 2 if self.wide else em
        self._rungs: list[Rung] = []
        self._later: deque[tuple[str, Route]] = deque()
        self._parts = 0

    def rungs(self, routes: Sequence[Route], source: float | None) -> list[Rung]:
        self._later += [(self.plates.look.say("Unused"), route) for route in routes[1:]]
        self._route(routes[0], 0, Way((), source))
        while self._later:
            label, route = self._later.popleft()
            start = self.plates.tag(label, "rule", 0, min(self.width, self.spine + 3 * self.em))
            self._rungs.append(Rung([replace(start, stems=(self.spine,))], (), self.em, self.plates.wiring))
            self._rungs[-1].keep = True
            self._route(route, 0, Way((), self.spine))
        return self._rungs

    def _route(self, route: Route, x: float, way: Way) -> None:
        if isinstance(route, Act) and not route.then:
            self._act(route, x, way)
        elif x and self.right - x < _BRANCH * self.em:
            self._put_off(route, x, way)
        elif isinstance(route, Ask):
            self._ask(route, x, way)
        elif isinstance(route, Roll):
            self._roll(route, x, way)
        elif route.then:
            stem = x + self.em if x else self.spine
            self._add(way, replace(self.plates.act(route, x, self.right, way.tab), stems=(stem,)), keep=True)
            self._roll(route.then, x, Way(way.rails, stem))

    def _act(self, act: Act, x: float, way: Way) -> None:
        tag = self.tag(act.to)
        if tag and not (act.do or act.become or act.pick or way.tab):
            self._add(way, tag)
        else:
            self._add(way, self.plates.act(act, x, self.right, way.tab), *([tag] if tag else []))

    def _put_off(self, route: Route, x: float, way: Way) -> None:
        """There is no width left for a branch, so it is drawn in full at the foot of its phase."""
        self._parts += 1
        label = f"{self.number}.{self._parts}"
        self._later.append((label, route))
        note = Act((self.plates.look.say("Go to {label}", label=f"**{label}**"),), "", 0)
        self._add(way, self.plates.act(note, x, self.width, way.tab))

    def _ask(self, ask: Ask, x: float, way: Way) -> None:
        plates, em, rails = self.plates, self.em, way.rails
        across = self.wide and not x
        spine = self.spine if across else x + em
        for number, question in enumerate(ask.questions, 1):
            no = (spine,) if ask.otherwise or number < len(ask.questions) else ()
            if across:
                plate = self._reached(way, replace(plates.question(question, x, self.column, None), stems=no))
                self._route(question.yes, self.column + self.channel, Way(no, None, plates.yes, beside=plate))
            else:
                yes = x + 3.4 * em
                plate = plates.question(question, x, self.right if self.wide else self.width, way.tab)
                self._add(way, replace(plate, stems=(*no, yes)), keep=True)
                self._route(question.yes, x + 1.7 * em, Way((*rails, *no), yes, plates.yes))
            way = Way(rails, spine, plates.no)
        if ask.otherwise:
            self._route(ask.otherwise, x, way)

    def _roll(self, roll: Roll, x: float, way: Way) -> None:
        plates, em, rails = self.plates, self.em, way.rails
        beside = None
        if self.wide and not x:
            left = self.column + self.channel
            comb = left - self.channel / 2 - 0.2 * em
            stems = (comb,) if len(roll.answers) > 1 else ()
            beside = self._reached(way, replace(plates.roll(roll, x, self.column, None), stems=stems))
        else:
            left, comb = x + 1.45 * em, x + 0.6 * em
            plate = plates.roll(roll, x, self.right if self.wide else self.width, way.tab)
            self._add(way, replace(plate, stems=(comb,)), keep=True)
        tabs = plates.tabs(roll.answers, self.right - left)
        for number, (answer, tab) in enumerate(zip(roll.answers, tabs, strict=True), 1):
            passing = (*rails, comb) if number < len(tabs) else rails
            self._route(answer.route, left, Way(passing, None if beside else comb, None, tab, beside))
            beside = None

    def _reached(self, way: Way, plate: Plate) -> Plate:
        return replace(plate, source=way.source, word=way.word)

    def _add(self, way: Way, first: Plate, *others: Plate, keep: bool = False) -> None:
        row: Sequence[Plate] = [*([way.beside] if way.beside else []), self._reached(way, first), *others]
        # Beside a box, the lines that would pass this rung are the ones that start at that box.
        rails = [rail for rail in way.rails if not (way.beside and rail in way.beside.stems)]
        lead, tight = row[0], self.plates.tight
        if lead.word:
            gap = 1.2 if tight else 1.55
        elif lead.source is not None and lead.spans(lead.source):
            gap = 0.65 if tight else 0.9
        else:
            gap = 0.3 if tight else 0.45
        self._rungs.append(Rung(row, rails, gap * self.em, self.plates.wiring))
        self._rungs[-1].keep = keep
