"""How each kind of box in a flowchart looks: its shape, its colours and its text."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kit.assets import icons
from kit.dice.percent import percent
from kit.drawing import Box, Item, Outline, Path, fitted, polygon, rectangle
from kit.figures.routes import Act, Answer, Question, Roll
from kit.figures.rungs import Plate, Wiring, Word
from kit.typeset.blocks import Column, Content
from kit.typeset.look import mix
from kit.typeset.markup import Setter
from kit.typeset.panels import Adjusted, Grid, Painter, Row
from kit.typeset.table import Table, TableRow

_SMALLEST = 7.0
# In ems.
_POINT = 0.7
_LEAST = 1.75
_LONGEST_TAB = 4.6


class Plates:
    """`colour` is the creature's. `tight` trims the padding, for cards."""

    def __init__(self, setter: Setter, em: float, colour: str, tight: bool) -> None:
        look = setter.look
        self.setter, self.look, self.em, self.tone, self.tight = setter, look, em, look.tone(colour), tight
        self.across, self.down = (0.4 * em, 0.3 * em) if tight else (0.7 * em, 0.48 * em)
        self.text = look.style("label").but(size=em, below=0.15 * em)
        self.small = self.text.but(size=min(em, max(_SMALLEST, 0.8 * em)), below=0)
        self.capitals = self.small.but(bold=True, capitals=True)
        self.wiring = Wiring(em, look.colour("ink"))
        self.yes = Word(look.say("Yes"), self.capitals.but(colour=look.tone("green").line))
        self.no = Word(look.say("No"), self.capitals.but(colour=look.tone("red").line))

    def _plate(self, x: float, right: float, text: Content, left: float, end: float, paint: Painter) -> Plate:
        block = text.lay(max(self.em, right - x - left - end))
        return Plate(x, right - x, block, left, self.down, paint, _LEAST * self.em)

    def question(self, question: Question, x: float, right: float, tab: "Tab | None") -> Plate:
        say, prose, point = self.look.say, self.setter.prose, _POINT * self.em
        style, state = self.text.but(bold=True, align="centre"), self.look.tone("purple")
        states = f" {say('or')} ".join(question.states)
        if not question.text:
            text: Content = self.setter.plain(
                say("Is it {state}?", state=states), style.but(colour=state.line)
            )
        elif states:
            both = say("Is it {state}, and…", state=states)
            lead = self.setter.plain(both, style.but(colour=state.line, below=0))
            text = Column([lead, prose(question.text, style)])
        else:
            text = prose(question.text, style)
        tone = self.look.tone("ornament") if question.text else state
        ink = self.wiring.colour if question.text else state.line

        def paint(box: Box) -> list[Item]:
            return [
                Path(_pointed(box, 0 if tab else point, point), tone.tint, ink, 0.085 * self.em, rounded=True)
            ]

        inset = point + self.across / 2
        return self._tabbed(x, right, text, self.across if tab else inset, inset, paint, tab)

    def roll(self, roll: Roll, x: float, right: float, tab: "Tab | None") -> Plate:
        tone, em = self.look.tone("chart"), self.em
        side = 1.5 * em if right - x - (tab.width if tab else 0) > 9 * em else 0.0
        notes = [self.setter.prose(note, self.text) for note in roll.notes]
        text = Column([self.setter.prose(roll.title, self.text.bolder), *notes])

        def paint(box: Box) -> list[Item]:
            items: list[Item] = [Path(rectangle(*box, self._corner), tone.tint, tone.line, 0.085 * em)]
            if side:
                left = box.x + self.across + (tab.width if tab else 0)
                spot = Box(left, box.y + (box.height - side) / 2, side, side)
                items.append(fitted(icons.symbol("rolling-dices"), spot, tone.line))
            return items

        return self._tabbed(x, right, text, self.across + 1.3 * side, self.across, paint, tab)

    def act(self, act: Act, x: float, right: float, tab: "Tab | None") -> Plate:
        say, prose, white = self.look.say, self.setter.prose, self.look.colour("white")
        listed = act.pick or len(act.do) > 1 or any("\n" in each.strip() for each in act.do)
        style = self.text if listed or tab else self.text.but(align="centre")
        parts: list[Content] = self._targets(act) if act.pick else []
        if len(act.do) > 1 or (act.do and act.pick):
            parts.append(Adjusted(self._list(["•"] * len(act.do), act.do), -1, above=0.3 * self.em))
        elif act.do:
            parts.append(prose(act.do[0], style))
        if act.become:
            marked = style.but(bold=True, colour=self.look.tone("purple").line)
            parts.append(self.setter.plain(say("It is now {state}", state=act.become), marked))
        if not parts:
            parts.append(
                self.setter.plain(say("Go on"), style.but(italic=True, colour=self.look.colour("muted")))
            )

        def paint(box: Box) -> list[Item]:
            return [Path(rectangle(*box, self._corner), white, self.tone.line, 0.11 * self.em)]

        return self._tabbed(x, right, Column(parts), self.across, self.across, paint, tab)

    def _targets(self, act: Act) -> list[Content]:
        say, prose, head = self.look.say, self.setter.prose, self.capitals.but(colour=self.tone.line)
        if len(act.pick) == 1:
            parts = [self.setter.plain(say("Target"), head), prose(act.pick[0], self.text)]
        else:
            ranks = [f"{rank}." for rank in range(1, len(act.pick) + 1)]
            parts = [self.setter.plain(say("Target the first there is"), head), self._list(ranks, act.pick)]
        if act.ties:
            parts.append(prose(say("**Ties:** {rule}", rule=act.ties), self.text))
        return parts

    def _list(self, marks: Sequence[str], texts: Sequence[str]) -> Content:
        marker = self.text.but(bold=True, align="right", colour=self.tone.line)
        rows = [
            TableRow([self.setter.plain(mark, marker), self.setter.prose(text, self.text)])
            for mark, text in zip(marks, texts, strict=True)
        ]
        return Table(rows, [1], 0, 0.35 * self.em, 0.06 * self.em, middle=False, bands=False, whole=0)

    @property
    def _corner(self) -> float:
        return self.look.theme.corners * self.em / 8

    def tabs(self, answers: Sequence[Answer], room: float) -> "list[Tab]":
        """The rolls that lead to each answer, all of one width."""
        on = self.look.tone("chart").on
        label, odds = self.text.but(bold=True, align="centre", colour=on, below=0), self.small.but(colour=on)
        pad = self.across * 0.8
        texts = [
            Column(
                [self.setter.plain(answer.label, label)]
                + (
                    []
                    if answer.chance is None
                    else [self.setter.plain(percent(answer.chance), odds.but(align="centre"))]
                )
            )
            for answer in answers
        ]
        longest = min(_LONGEST_TAB * self.em, max(text.most for text in texts))
        width = min(0.42 * room, max(longest, *(text.least for text in texts)) + 2 * pad)
        return [Tab(text, width, pad) for text in texts]

    def _tabbed(
        self,
        x: float,
        right: float,
        text: Content,
        left: float,
        end: float,
        paint: Painter,
        tab: "Tab | None",
    ) -> Plate:
        if not tab:
            return self._plate(x, right, text, left, end, paint)
        tone = self.look.tone("chart")

        def with_tab(box: Box) -> list[Item]:
            outline = _left_end(box._replace(width=tab.width), self._corner)
            return [*paint(box), Path(outline, tone.solid, tone.line, 0.11 * self.em)]

        label = tab.text.lay(tab.width - 2 * tab.pad + 0.01)
        body = text.lay(max(self.em, right - x - tab.width - left - end))
        row = Row([label, body], Grid([tab.pad, tab.width + left], right - x, 0, True, 0))
        return Plate(
            x,
            right - x,
            row,
            0,
            min(self.down, 0.3 * self.em) if label.height > body.height else self.down,
            with_tab,
            _LEAST * self.em,
        )

    def note(self, text: str, width: float) -> Plate:
        """A line under a phase's banner."""
        style = self.text.but(italic=True, colour=self.look.colour("ink"))
        fill, edge = self.look.colour("panel"), self.look.colour("hairline")

        def paint(box: Box) -> list[Item]:
            return [Path(rectangle(*box, self._corner), fill, edge, 0.4)]

        plate = self._plate(0, width, self.setter.prose(text, style), self.across, self.across, paint)
        return replace(plate, down=0.25 * self.em, least_height=0)

    def tag_text(self, label: str, colour: str) -> Content:
        on = self.look.tone(colour).on
        return self.setter.plain(label, self.text.but(bold=True, align="centre", colour=on, below=0))

    @property
    def tag_padding(self) -> tuple[float, float]:
        return (0.22 * self.em, 0.42 * self.em) if self.tight else (0.5 * self.em, 0.85 * self.em)

    def tag(self, label: str, colour: str, x: float, right: float) -> Plate:
        """Where to go next."""
        tone, (left, end) = self.look.tone(colour), self.tag_padding
        edge = tone.line if self.look.low_ink else None

        def paint(box: Box) -> list[Item]:
            return [Path(_pointed(box, 0, end), tone.solid, edge, 0.07 * self.em, rounded=True)]

        block = self.tag_text(label, colour).lay(right - x - left - end + 0.01)
        return Plate(x, right - x, block, left, 0.2 * self.em, paint, is_tag=True)

    def banner(self, number: str, name: str, icon: str, width: float) -> Plate:
        tone, em, trim = self.look.tone("banner"), self.em, self.look.tone("ornament")
        style = self.look.style("display").but(size=(1.3 if self.tight else 1.5) * em, colour=tone.on)
        figure = self.text.but(bold=True, size=(1 if self.tight else 1.15) * em, colour=tone.on)
        side, edge = style.line_height, tone.line if self.look.low_ink else None
        ring = max(side, figure.width(number) + 0.5 * em) if number else 0.0

        def paint(box: Box) -> list[Item]:
            middle, left = box.y + box.height / 2, box.x + 0.4 * em
            items: list[Item] = [Path(rectangle(*box, self._corner), tone.solid, edge, 0.11 * em)]
            if number:
                medal = rectangle(left, middle - side / 2, ring, side, side)
                items.append(Path(medal, None, edge or trim.solid, 0.09 * em))
                items += figure.runs(number, left + ring / 2, middle + figure.cap_height / 2, "centre")
            if icon:
                spot = Box(box.x + box.width - side - 0.5 * em, middle - side / 2, side, side)
                items.append(fitted(icons.symbol(icon), spot, edge or mix(trim.solid, tone.on, 0.35)))
            return items

        text = self.setter.plain(name, style)
        plate = self._plate(0, width, text, ring + 0.85 * em, (side if icon else 0) + 0.8 * em, paint)
        return replace(plate, down=0.2 * em if self.tight else 0.3 * em, least_height=side + 0.4 * em)


class Tab(NamedTuple):
    text: Content
    width: float
    pad: float


def _pointed(box: Box, left: float, right: float) -> Outline:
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
