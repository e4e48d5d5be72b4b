"""From a scenario's tokens to their faces. token.xml decides what each face shows."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

from kit.compose.job import Job
from kit.figures.dress import colour_of, icon_of
from kit.figures.token.design import Art, Design
from kit.figures.token.face import Face, drawn_art, standee
from kit.findings import Finding, Place, Refused
from kit.press.sheet import BLEED
from kit.scenario.counts import Count
from kit.scenario.model import Scenario
from kit.scenario.prose import cells
from kit.scenario.tokens import Side, Token
from kit.scenario.tree import BLANK, Text
from kit.scenario.values import NamedFile
from kit.typeset import prose
from kit.units import Size

# Tokens that have no colour of their own take these in turn, so that they can be told apart.
_SPARE = ("red", "blue", "green", "gold", "purple", "teal", "orange", "brown")


class Shown(NamedTuple):
    """What the scenario says of one side, with what it takes from its namesakes."""

    label: Text
    value: str = ""
    icon: str = ""
    image: NamedFile | None = None
    colour: str = ""

    def over(self, other: "Shown") -> "Shown":
        art = self if self.value or self.icon or self.image else other
        return art._replace(label=self.label, colour=self.colour or other.colour)


class Kind(NamedTuple):
    """Tokens that differ only in their numbers."""

    token: Token
    name: str
    front: Shown
    back: Shown | None
    copies: int


def kinds(scenario: Scenario) -> Iterator[Kind]:
    spare = cycle(_SPARE)
    for token in scenario.tokens:
        whole = _shown(scenario, token)
        for side, count in _members(scenario, token) or [(token, None)]:
            front = _shown(scenario, side).over(whole)
            front = front if front.colour else front._replace(colour=next(spare))
            back = _back(scenario, token, whole)
            if copies := (count or token.count).total(scenario.head_count):
                yield Kind(token, side.name, front, back, copies)


def _shown(scenario: Scenario, side: Side) -> Shown:
    # A value takes the place of the icon that a kind of thing has by default.
    icon = scenario.shared(side, "icon") or ("" if side.value else icon_of(scenario, side))
    return Shown(
        side.label or side.name, side.value, icon, scenario.shared(side, "image"), colour_of(scenario, side)
    )


def _members(scenario: Scenario, token: Token) -> list[tuple[Side, Count | None]]:
    members: list[tuple[Side, Count | None]] = [(face, face.count) for face in token.faces]
    if chart := scenario.chart(token.chart):
        outcomes = [row for row in (chart.pass_, chart.fail) if row]
        for row in (*chart.rows, *chart.each, *outcomes):
            words = "".join(
                fromstring(f"<p>{prose.inline(cells(row.card or row.text, 2)[0])}</p>").itertext()
            )
            name = Text.placed(re.split(r"[.:!](?:\s|$)", words)[0], row.place("text"))
            members.append((Side.model_construct(name=name, icon=row.icon), None))
    return members


def _back(scenario: Scenario, token: Token, whole: Shown) -> Shown | None:
    """A hidden token's back owes nothing to its front."""
    unknown = Shown(BLANK, "?", colour="banner")
    if not token.back:
        return unknown if token.hidden else None
    own = _shown(scenario, token.back.model_copy(update={"name": token.back.label}))
    return own.over(unknown if token.hidden else whole._replace(colour="grey"))


class Faces:
    """Draws each different face once."""

    def __init__(self, job: Job, table: str) -> None:
        """`table` is the widest mark that a table will have."""
        self.job, self.table = job, table
        self._drawn: dict[tuple[Design, str, Size], Face] = {}

    def of(self, kind: Kind) -> tuple[Face, Face | None]:
        front = self._face(kind, kind.front, "front")
        back = self._face(kind, kind.back, "back") if kind.back else None
        if kind.token.form != "standee":
            return front, back
        back = back or front
        return standee(front.size, front.tone, front.art, back.art, back.tone), None

    def _face(self, kind: Kind, shown: Shown, side: str) -> Face:
        job, token = self.job, kind.token
        markup = job.markup("token.xml", token=token, face=shown, side=side)
        colour = markup.get("colour", "accent")
        with job.templates.blaming("token.xml"):
            # The author's own text knows its line, should the theme lack that colour.
            job.setter.colour(markup, shown.colour if colour == shown.colour else colour)
            icon = job.setter.icon(markup, "icon") if markup.get("icon") else ""
        label, value = (" ".join(markup.findtext(tag, "").split()) for tag in ("label", "value"))
        picture = shown.image if markup.find("picture") is not None else None
        number = "0" * len(str(kind.copies)) if markup.find("number") is not None else ""
        table = self.table if markup.find("table") is not None else ""
        design = Design(label, value, "" if picture else icon, picture, colour, number, table)
        key = design, token.form, token.extent
        if key not in self._drawn:
            art = self._art(design, token, (shown.label or token).at)
            self._drawn[key] = Face(token.form, token.extent, job.look.tone(colour), art)
        return self._drawn[key]

    def _art(self, design: Design, token: Token, at: Place) -> Art:
        job = self.job
        art = drawn_art(design, token.form, token.extent, job.look, job.gallery, BLEED * job.settings.shop)
        if art is None:
            message = f'"{design.label[:60]}" does not fit on its token'
            hint = "Give it a shorter `label` or a larger `size`, or write `labelled: no`."
            raise Refused(Finding(at, "no-room", message, hint))
        return art
