"""The different tokens of a scenario, and what each side of them shows."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

from kit.figures.appearance import colour_of, icon_of
from kit.model.counts import Count
from kit.model.keys.values import NamedFile
from kit.model.scenario import Scenario
from kit.model.tokens import Side, Token
from kit.read.prose_marks import cells
from kit.read.tree import BLANK, Text
from kit.typeset import prose

# Tokens that have no colour of their own take these in turn, so that they can be told apart.
_SPARE = ("red", "blue", "green", "gold", "purple", "teal", "orange", "brown")


class SideContent(NamedTuple):
    """What the scenario says of one side, with what it takes from its namesakes."""

    label: Text
    value: str = ""
    icon: str = ""
    image: NamedFile | None = None
    colour: str = ""

    def over(self, other: "SideContent") -> "SideContent":
        art = self if self.value or self.icon or self.image else other
        return art._replace(label=self.label, colour=self.colour or other.colour)


class TokenKind(NamedTuple):
    """Tokens that differ only in their numbers."""

    token: Token
    name: str
    front: SideContent
    back: SideContent | None
    copies: int


def token_kinds(scenario: Scenario) -> Iterator[TokenKind]:
    spare = cycle(_SPARE)
    for token in scenario.tokens:
        whole = _side_content(scenario, token)
        for side, count in _members(scenario, token) or [(token, None)]:
            front = _side_content(scenario, side).over(whole)
            front = front if front.colour else front._replace(colour=next(spare))
            back = _back(scenario, token, whole)
            if copies := (count or token.count).total(scenario.head_count):
                yield TokenKind(token, side.name, front, back, copies)


def _side_content(scenario: Scenario, side: Side) -> SideContent:
    # A value takes the place of the icon that a kind of thing has by default.
    icon = scenario.shared(side, "icon") or ("" if side.value else icon_of(scenario, side))
    return SideContent(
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


def _back(scenario: Scenario, token: Token, whole: SideContent) -> SideContent | None:
    """A hidden token's back owes nothing to its front."""
    unknown = SideContent(BLANK, "?", colour="banner")
    if not token.back:
        return unknown if token.hidden else None
    own = _side_content(scenario, token.back.model_copy(update={"name": token.back.label}))
    return own.over(unknown if token.hidden else whole._replace(colour="grey"))
