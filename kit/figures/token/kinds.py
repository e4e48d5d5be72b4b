"""The different tokens of a scenario, and what each side of them shows."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple
from xml.etree.ElementTree import fromstring

from kit.figures.appearance import colour_of, icon_of
from kit.model.keys.counts import Count
from kit.model.keys.values import NamedFile
from kit.model.scenario import Scenario
from kit.model.tokens import Side, Token
from kit.read.headings import split_heading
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

    @property
    def has_art(self) -> bool:
        return bool(self.value or self.icon or self.image)

    def over(self, other: "SideContent") -> "SideContent":
        art = self if self.has_art else other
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
        back = _back(scenario, token, _with_icon(scenario, whole, token))
        for side, own_count in _members(scenario, token) or [(token, None)]:
            front = _side_content(scenario, side).over(whole)
            front = front._replace(label=_label(token, side), value=front.value or whole.value)
            front = _with_icon(scenario, front, side, token)
            front = front if front.colour else front._replace(colour=next(spare))
            count = own_count or token.count
            if copies := count.total(scenario.heads(count.per)):
                yield TokenKind(token, side.name, front, back, copies)


def _side_content(scenario: Scenario, side: Side) -> SideContent:
    """Only the art that the author gives, which an icon found from a name must never hide."""
    icon, image = scenario.shared(side, "icon") or "", scenario.shared(side, "image")
    return SideContent(side.label or side.name, side.value, icon, image, colour_of(scenario, side))


def _with_icon(scenario: Scenario, content: SideContent, *sides: Side) -> SideContent:
    if content.has_art:
        return content
    return content._replace(icon=next(filter(None, (icon_of(scenario, side) for side in sides)), ""))


def _label(token: Token, side: Side) -> Text:
    own = side.label or side.name
    words = f"{token.label}: {own}" if token.label and side is not token else own
    return Text(f"{words} ({token.side})" if token.side else words).standing_for(own)


def _members(scenario: Scenario, token: Token) -> list[tuple[Side, Count | None]]:
    members: list[tuple[Side, Count | None]] = [(face, face.count) for face in token.faces]
    if chart := scenario.chart(token.chart):
        outcomes = [row for row in (chart.pass_, chart.fail) if row]
        for row in (*chart.rows, *chart.each, *outcomes):
            heading, _ = split_heading(cells(row.card or row.text, 2)[0])
            words = "".join(fromstring(f"<p>{prose.inline(heading)}</p>").itertext())
            name = Text.placed(words, row.place("text"))
            members.append((Side.model_construct(name=name, icon=row.icon), None))
    return members


def _back(scenario: Scenario, token: Token, whole: SideContent) -> SideContent | None:
    """A hidden token's back owes nothing to its front."""
    unknown = SideContent(BLANK, "?", colour="banner")
    if not token.back:
        return unknown if token.hidden else None
    own = _side_content(scenario, token.back.model_copy(update={"name": token.back.label}))
    return own.over(unknown if token.hidden else whole._replace(colour="grey"))
