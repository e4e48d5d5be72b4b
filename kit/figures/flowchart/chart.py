"""A creature's behaviour as a flowchart, which splits between phases, or inside one with lettered links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from kit.drawing import Item
from kit.figures.appearance import colour_of
from kit.figures.flowchart.boxes import BoxStyles
from kit.figures.flowchart.decision_tree import Router
from kit.figures.flowchart.headings import phase_banner, phase_heading, tag_padding, tag_plate, tag_text
from kit.figures.flowchart.ladder import Ladder, Tag
from kit.figures.flowchart.routes import shared_routes
from kit.figures.flowchart.rows import ChartBox, ChartRow, Continuations
from kit.model.behaviour import Phase, every_line
from kit.model.creatures import Creature
from kit.model.scenario import Scenario
from kit.names import fold
from kit.typeset.blocks import NOTHING, TALL, Block, Content, Queue, Stack
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import Adjusted

# In ems. A chart this wide has room to name the phases that it jumps to, and to write out dice charts.
_ROOMY = 33.0
_FULL_GROWN = 37.5
_MOST_AIR = 1.9


def flowchart(
    creature: Creature,
    scenario: Scenario,
    compiler: MarkupCompiler,
    size: float,
    fill: float = 0,
    on_card: bool = False,
) -> Content:
    """A short chart whose text can grow no further spreads out, towards the share `fill` of its frame."""
    return _Flowchart(creature, scenario, compiler, size, fill, on_card)


@dataclass
class _Flowchart(Content):
    creature: Creature
    scenario: Scenario
    compiler: MarkupCompiler
    em: float
    fill: float
    on_card: bool

    def lay(self, width: float, height: float = TALL) -> Block:
        chart, wanted = self._laid(width, height, 1), self.fill * height
        if chart.height < wanted and _ROOMY <= width / self.em < _FULL_GROWN:
            airy = self._laid(width, height, _MOST_AIR)
            share = (wanted - chart.height) / max(airy.height - chart.height, 1)
            return airy if share >= 1 else self._laid(width, height, 1 + share * (_MOST_AIR - 1))
        return chart

    def _laid(self, width: float, height: float, air: float) -> Block:
        creature, theme, em = self.creature, self.compiler.theme, self.em
        roomy = width >= _ROOMY * em
        plates = BoxStyles(self.compiler, em, colour_of(self.scenario, creature), not roomy, air)
        routes = Router(creature, self.scenario, theme, roomy).routes()
        right, tag = self._tags(plates, width, joins=any(map(shared_routes, routes)))
        blocks: list[Block] = []
        if creature.states:
            start = theme.say("It starts the game {state}.", state=creature.states[0])
            style = plates.text.but(bold=True, colour=theme.tone("purple").line)
            blocks.append(Adjusted(self.compiler.plain(start, style), keep=True).lay(width))
        for number, (phase, route) in enumerate(zip(creature.behaviour, routes, strict=True), 1):
            ladder = Ladder(plates, width, right, tag, number)
            head = self._head(phase, number, plates, width, ladder.spine)
            rungs = [*head, *ladder.rungs(route, ladder.spine if head else None)]
            label = str(number) if len(routes) > 1 else ""
            block = _Phase(_Sheet(plates, label, phase.name, width, height), Queue(rungs))
            block.above = (1.1 if roomy else 0.6) * air * em if number > 1 else 0.35 * em
            blocks.append(block)
        return Stack(blocks)

    def _head(
        self, phase: Phase, number: int, plates: BoxStyles, width: float, spine: float
    ) -> list[ChartRow]:
        label = str(number) if len(self.creature.behaviour) > 1 else ""
        parts = phase_heading(label, phase, width, plates, self.on_card)
        if parts:
            parts[-1] = replace(parts[-1], stems=(spine,))
        rungs = [ChartRow([part], (), 0, plates.wiring) for part in parts]
        for rung in rungs:
            rung.keep = True
        return rungs

    def _tags(self, plates: BoxStyles, width: float, joins: bool) -> tuple[float, Tag]:
        """Where actions end, and the tag for a phase. One that skips or goes back has a colour of its own."""
        phases, em = self.creature.behaviour, self.em
        if len(phases) == 1 and not joins and not any(line.go_to for line in every_line(phases[0].lines)):
            return width, lambda *_: None
        labels = [str(number) for number in range(1, len(phases) + 1)]
        if not plates.tight:
            named = [f"{label} {phase.name}" for label, phase in zip(labels, phases, strict=True)]
            texts = [tag_text(each, "banner", plates) for each in named]
            labels = [
                long if text.least <= 0.15 * width and text.most <= 0.26 * width else short
                for short, long, text in zip(labels, named, texts, strict=True)
            ]
        labels.append(plates.theme.say("End"))
        jumps = {fold(line.go_to) for phase in phases for line in every_line(phase.lines)}
        if len(phases) == 1:
            labels[0] = plates.theme.say("Again") if fold(phases[0].name) in jumps else ""
        used = labels if fold(phases[0].name) in jumps else labels[1:]
        used = [*used, f"{len(phases)}.9"] if joins else used
        longest = max(tag_text(label, "banner", plates).most for label in used)
        left = width - min(longest, (0.22 if plates.tight else 0.15) * width) - sum(tag_padding(plates))

        @cache
        def tag(to: int, jumps: bool) -> ChartBox:
            colour = "accent" if to == len(phases) else "rule" if jumps else "banner"
            return tag_plate(labels[to], colour, left, width, plates)

        return left - (0.3 if plates.tight else 1.3) * em, tag


@dataclass(frozen=True)
class _Sheet:
    """What the parts of one phase share. `frame` is the height of a whole frame."""

    plates: BoxStyles
    number: str
    name: str
    width: float
    frame: float

    def links(self, rails: Sequence[float], first: int, starts: bool) -> Continuations:
        plates = self.plates
        return Continuations(
            rails, first, starts, plates.wiring, plates.small.bolder, plates.theme.colour("white")
        )

    def continued(self) -> ChartRow:
        """A banner of one line, however long the phase's name is."""
        say, plates = self.plates.theme.say, self.plates
        short = phase_banner(self.number, say("Continued"), self.width, plates)
        named = phase_banner(self.number, say("{name}, continued", name=self.name), self.width, plates)
        return ChartRow(
            [named if self.name and named.height <= short.height else short], (), 0, plates.wiring
        )


class _Phase(Block):
    """`lead` opens a part after the first. `letter` is the next that a link may take."""

    def __init__(self, sheet: _Sheet, rungs: Queue, lead: Sequence[Block] = (), letter: int = 0) -> None:
        self.sheet, self.rungs, self.lead, self.letter = sheet, rungs, lead, letter
        self.stack = Stack(Queue(rungs.blocks, rungs.start, (*lead, *rungs.front)))
        self.height = self.stack.height

    def draw(self, x: float, y: float, out: list[Item]) -> None:
        self.stack.draw(x, y, out)

    def split(self, room: float, forced: bool) -> tuple[Block, Block] | None:
        sheet = self.sheet
        if not forced and self.height <= min(sheet.frame, TALL - 1):
            return None
        room -= sum(block.height for block in self.lead) + sheet.links((), 0, False).height
        fitting: list[ChartRow] = []
        for rung in _rungs(self.rungs):
            if rung.height > room:
                break
            fitting.append(rung)
            room -= rung.height
        taken = max((at for at, each in enumerate(fitting, 1) if not each.keep), default=0)
        # On a small card, keeping a question with its answer is not worth a card that is half empty.
        if forced and sum(each.height for each in fitting[taken:]) + room > sheet.frame / 2:
            taken = len(fitting) if taken else 0
        if taken:
            head, rest = fitting[:taken], self.rungs.after(taken, ())
        elif not forced:
            return None
        elif (not fitting or rung.height > sheet.frame / 2) and (parts := rung.cut(room)):
            head, rest = [*fitting, parts[0]], self.rungs.after(len(fitting) + 1, parts[1:])
        elif fitting:
            head, rest = fitting, self.rungs.after(len(fitting), ())
        else:
            return None
        rails = next(_rungs(rest)).arriving if rest else []
        foot, start = (sheet.links(rails, self.letter, starts) for starts in (False, True))
        tail = _Phase(sheet, rest, [sheet.continued(), *([start] if rails else [])], self.letter + len(rails))
        placed = Stack([*self.lead, *head, foot])
        placed.above = self.above
        return placed, tail if rest else NOTHING


def _rungs(queue: Queue) -> Iterator[ChartRow]:
    return (block for block in queue.waiting() if isinstance(block, ChartRow))
