"""How each kind of box in a flowchart looks: its shape, its colours and its text."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.assets import icons
from kit.dice.chances.percent import percent
from kit.drawing import Box, Item, Outline, Path, fit_symbol, polygon, rectangle
from kit.figures.flowchart.routes import Act, Answer, Question, RollChoice
from kit.figures.flowchart.rows import ChartBox, Wiring, Word
from kit.figures.tints import pale
from kit.typeset.blocks import Column, Content
from kit.typeset.markup import MarkupCompiler
from kit.typeset.panels import CellRow, ColumnGrid, Painter
from kit.typeset.table import Table, TableRow

_SMALLEST = 7.0
# In ems.
_POINT = 0.7
_LEAST = 1.75
_LONGEST_TAB = 4.6


class Tab(NamedTuple):
    text: Content
    width: float
    pad: float


class BoxStyles:
    """`colour` is the creature's. `tight` trims the padding, for cards; `air` multiplies the gaps."""

    def __init__(self, compiler: MarkupCompiler, em: float, colour: str, tight: bool, air: float) -> None:
        theme = compiler.theme
        self.compiler, self.theme, self.em, self.tone, self.tight = (
            compiler,
            theme,
            em,
            theme.tone(colour),
            tight,
        )
        self.across, self.down = (0.4 * em, 0.3 * em) if tight else (0.7 * em, 0.42 * air * em)
        self.air = air
        self.text = theme.style("label").but(size=em, below=0.15 * em)
        self.small = self.text.but(size=min(em, max(_SMALLEST, 0.8 * em)), below=0)
        self.capitals = self.small.but(bold=True, capitals=True)
        self.wiring = Wiring(em, theme.colour("ink"))
        self.yes = Word(theme.say("Yes"), self.capitals.but(colour=theme.tone("green").line))
        self.no = Word(theme.say("No"), self.capitals.but(colour=theme.tone("red").line))

    def plate(
        self, x: float, right: float, text: Content, left: float, end: float, paint: Painter
    ) -> ChartBox:
        block = text.lay(max(self.em, right - x - left - end))
        return ChartBox(x, right - x, block, left, self.down, paint, _LEAST * self.em)

    def question(self, question: Question, x: float, right: float, tab: Tab | None) -> ChartBox:
        say, prose, point = self.theme.say, self.compiler.prose, _POINT * self.em
        style, state = self.text.but(bold=True, align="centre"), self.theme.tone("purple")
        states = f" {say('or')} ".join(question.states)
        if not question.text:
            text: Content = self.compiler.plain(
                say("Is it {state}?", state=states), style.but(colour=state.line)
            )
        elif states:
            both = say("Is it {state}, and…", state=states)
            lead = self.compiler.plain(both, style.but(colour=state.line, below=0))
            text = Column([lead, prose(question.text, style)])
        else:
            text = prose(question.text, style)
        fill = pale("ornament", self.theme, 0.72) if question.text else pale("purple", self.theme)
        ink = self.wiring.colour if question.text else state.line

        def paint(box: Box) -> list[Item]:
            return [Path(pointed(box, 0 if tab else point, point), fill, ink, 0.085 * self.em, rounded=True)]

        inset = point + self.across / 2
        return self._tabbed(x, right, text, self.across if tab else inset, inset, paint, tab)

    def roll(self, roll: RollChoice, x: float, right: float, tab: Tab | None) -> ChartBox:
        notes = [self.compiler.prose(note, self.text) for note in roll.notes]
        text = Column([self.compiler.prose(roll.title, self.text.bolder), *notes])
        edge = Path(("", ()), pale("chart", self.theme), self.theme.tone("chart").line, 0.085 * self.em)
        return self._boxed(x, right, text, edge, "card-draw" if roll.is_draw else "rolling-dices", tab)

    def _boxed(
        self, x: float, right: float, text: Content, edge: Path, icon: str, tab: Tab | None
    ) -> ChartBox:
        """A box filled and stroked as `edge` is, with the icon at its left if there is room."""
        taken = tab.width if tab else 0.0
        side = (
            (1.5 if self.tight else 1.9) * self.em
            if icon and right - x - taken > min(15 * self.em, text.most + 4 * self.em)
            else 0.0
        )

        def paint(box: Box) -> list[Item]:
            items: list[Item] = [edge._replace(outline=rectangle(*box, self.corner))]
            if side:
                spot = Box(
                    box.x + taken + self.across, box.y + 0.15 * self.em, side, box.height - 0.3 * self.em
                )
                items.append(fit_symbol(icons.symbol(icon), spot, edge.stroke))
            return items

        return self._tabbed(x, right, text, self.across + 1.3 * side, self.across, paint, tab)

    def act(self, act: Act, x: float, right: float, tab: Tab | None) -> ChartBox:
        say, prose, white = self.theme.say, self.compiler.prose, self.theme.colour("white")
        listed = act.pick or len(act.do) > 1 or any("\n" in each.strip() for each in act.do)
        style = self.text if listed or tab else self.text.but(align="centre")
        parts: list[Content] = self._targets(act) if act.pick else []
        if act.pick and act.do:
            then = self.capitals.but(colour=self.tone.line, above=0.35 * self.em)
            parts.append(self.compiler.plain(say("Then"), then))
        if len(act.do) > 1:
            parts.append(self._list(["•"] * len(act.do), act.do))
        elif act.do:
            parts.append(prose(act.do[0], style))
        if act.become:
            marked = style.but(bold=True, colour=self.theme.tone("purple").line)
            parts.append(self.compiler.plain(say("It is now {state}", state=act.become), marked))
        if not parts:
            parts.append(
                self.compiler.plain(say("Go on"), style.but(italic=True, colour=self.theme.colour("muted")))
            )
        edge = Path(("", ()), white, self.tone.line, 0.11 * self.em)
        return self._boxed(
            x, right, Column(parts), edge, "crosshair" if act.pick and not self.tight else "", tab
        )

    def _targets(self, act: Act) -> list[Content]:
        say, prose, head = self.theme.say, self.compiler.prose, self.capitals.but(colour=self.tone.line)
        if len(act.pick) == 1:
            parts = [self.compiler.plain(say("Target"), head), prose(act.pick[0], self.text)]
        else:
            ranks = [f"{rank}." for rank in range(1, len(act.pick) + 1)]
            parts = [self.compiler.plain(say("Target, in this order"), head), self._list(ranks, act.pick)]
        if act.ties:
            parts.append(prose(say("**Ties:** {rule}", rule=act.ties), self.text))
        return parts

    def _list(self, marks: Sequence[str], texts: Sequence[str]) -> Content:
        marker = self.text.but(bold=True, align="right", colour=self.tone.line)
        rows = [
            TableRow([self.compiler.plain(mark, marker), self.compiler.prose(text, self.text)])
            for mark, text in zip(marks, texts, strict=True)
        ]
        return Table(rows, [1], 0, 0.35 * self.em, 0.06 * self.em, middle=False, bands=False, whole=0)

    @property
    def corner(self) -> float:
        return self.theme.corners * self.em / 8

    def tabs(self, answers: Sequence[Answer], room: float) -> list[Tab]:
        """The rolls that lead to each answer, all of one width."""
        on = self.theme.tone("chart").on
        label, odds = self.text.but(bold=True, align="centre", colour=on, below=0), self.small.but(colour=on)
        pad = self.across * 0.8
        texts = [
            Column(
                [self.compiler.plain(answer.label, label)]
                + (
                    []
                    if answer.chance is None
                    else [self.compiler.plain(percent(answer.chance), odds.but(align="centre"))]
                )
            )
            for answer in answers
        ]
        longest = min(_LONGEST_TAB * self.em, max(text.most for text in texts))
        width = min(0.55 * room, max(longest, *(text.least for text in texts)) + 2 * pad)
        return [Tab(text, width, pad) for text in texts]

    def _tabbed(
        self, x: float, right: float, text: Content, left: float, end: float, paint: Painter, tab: Tab | None
    ) -> ChartBox:
        if not tab:
            return self.plate(x, right, text, left, end, paint)
        tone = self.theme.tone("chart")

        def with_tab(box: Box) -> list[Item]:
            outline = _left_end(box._replace(width=tab.width), self.corner)
            return [*paint(box), Path(outline, tone.solid, tone.line, 0.11 * self.em)]

        label = tab.text.lay(tab.width - 2 * tab.pad + 0.01)
        body = text.lay(max(self.em, right - x - tab.width - left - end))
        row = CellRow([label, body], ColumnGrid([tab.pad, tab.width + left], right - x, 0, True, 0))
        return ChartBox(
            x,
            right - x,
            row,
            0,
            min(self.down, 0.3 * self.em) if label.height > body.height else self.down,
            with_tab,
            _LEAST * self.em,
        )


def pointed(box: Box, left: float, right: float) -> Outline:
    x, y, width, height = box
    middle, end, bottom = y + height / 2, x + width, y + height
    return polygon(
        (x + left, y), (end - right, y), (end, middle), (end - right, bottom), (x + left, bottom), (x, middle)
    )


def _left_end(box: Box, radius: float) -> Outline:
    """A rectangle with only its left corners rounded."""
    x, y, width, height = box
    r = min(radius, width, height / 2)
    k, end, bottom = 0.45 * r, x + width, y + height
    return "MLLLCLCZ", (
        *(x + r, y, end, y, end, bottom, x + r, bottom),
        *(x + k, bottom, x, bottom - k, x, bottom - r, x, y + r),
        *(x, y + k, x + k, y, x + r, y),
    )
