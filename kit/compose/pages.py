"""Flowing markup over loose sheets of paper, and dressing each page."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.fitting import fitted
from kit.drawing import Box, Drawing, Item, Path, moved, rectangle
from kit.figures.emblems import tailpiece
from kit.press.sheet import BLEED, CLEAR
from kit.typeset.blocks import drawn
from kit.typeset.look import WHITE, Look
from kit.typeset.markup import Setter, number
from kit.typeset.paragraph import shortened
from kit.units import MM, Size


class Paper(NamedTuple):
    size: Size
    shop: bool = False

    @property
    def bleed(self) -> float:
        return BLEED if self.shop else 0.0

    @property
    def inked(self) -> Box:
        """As far as a ground may reach."""
        return Box(0, 0, self.size.width, self.size.height).inset(-BLEED if self.shop else CLEAR)


def ground(box: Box, look: Look) -> list[Item]:
    colour = look.colour("paper")
    return [] if colour == WHITE else [Path(rectangle(*box), colour)]


def closing_emblem(root: Element, setter: Setter, frame: Box, used: float) -> list[Item]:
    """The root's `emblem`, if it has one, in what the text leaves of its last frame."""
    spare = frame._replace(y=frame.y + used, height=frame.height - used)
    return tailpiece(spare, setter.icon(root, "emblem"), setter.look) if root.get("emblem") else []


def loose_pages(root: Element, setter: Setter, paper: Paper, caption: str) -> list[Drawing]:
    look, (width, height, _) = setter.look, paper.size
    margin = number(root, "margin", 13 * MM)
    small, room = look.style("footer"), width - 2 * margin
    name = root.get("name", "")
    foot = setter.plain(shortened(" · ".join(filter(None, [caption, name])), small, 1.8 * room), small).lay(
        room - 50
    )
    foot_top = height - (13 * MM if paper.shop else 8.5 * MM) - foot.height
    depth = foot_top - 6 - margin
    frames, scale = fitted(root, setter, room, depth)
    pages = []
    for count, frame in enumerate(frames, 1):
        items = [
            *(ground(paper.inked, look) if root.get("ground") != "no" else ()),
            moved(drawn(frame), margin, margin, scale=scale),
            *drawn(foot, margin, foot_top),
        ]
        if count == len(frames):
            items += closing_emblem(root, setter, Box(margin, margin, room, depth), frame.height * scale)
        if len(frames) > 1:
            items += small.runs(
                f"{count} / {len(frames)}", width - margin, foot_top + small.baseline, "right"
            )
        pages.append(Drawing(width, height, items, paper.bleed))
    return pages
