"""Flowing markup over loose sheets of paper, and dressing each page."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.drawing import Box, Drawing, Item, Path, moved, rectangle
from kit.figures.emblems import tailpiece
from kit.press.sheet import BLEED, CLEAR
from kit.typeset.blocks import Content, Stack, drawn, flow
from kit.typeset.look import WHITE, Look
from kit.typeset.markup import Setter, number
from kit.typeset.paragraph import shortened
from kit.units import MM, Size

_MOST_GROWN = 6  # pages; beyond them, a short last page hardly shows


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
    frames, scale = _grown(*flowed(root, setter, room, depth), room, depth, number(root, "grow", 1))
    pages = []
    for count, frame in enumerate(frames, 1):
        items = [
            *ground(paper.inked, look),
            moved(drawn(frame), margin, margin, scale=scale),
            *drawn(foot, margin, foot_top),
        ]
        if count == len(frames) and root.get("emblem"):
            used = frame.height * scale
            items += tailpiece(
                Box(margin, margin + used, room, depth - used), setter.icon(root, "emblem"), look
            )
        if len(frames) > 1:
            items += small.runs(
                f"{count} / {len(frames)}", width - margin, foot_top + small.baseline, "right"
            )
        pages.append(Drawing(width, height, items, paper.bleed))
    return pages


def flowed(root: Element, setter: Setter, width: float, height: float) -> tuple[Content, list[Stack]]:
    """The markup in frames. A last page with little on it is worth smaller maps, if they save it."""

    def attempt(tight: bool) -> tuple[Content, list[Stack]]:
        setter.tight = tight
        content = setter.inside(root, setter.styled(root, setter.styles["body"]))
        setter.tight = False
        return content, list(flow(content.lay(width, height), height))

    _, frames = plain = attempt(False)
    if 1 < len(frames) <= 20 and frames[-1].height < height / 3 and root.find(".//board") is not None:
        return min(plain, attempt(True), key=lambda each: len(each[1]))
    return plain


def _grown(
    content: Content, frames: list[Stack], width: float, height: float, most: float
) -> tuple[list[Stack], float]:
    """The content in frames, enlarged as far as `most` while that takes no further frame."""
    used = (len(frames) - 1) * height + frames[-1].height
    # Text grows with the square of its size, but a page of figures may grow only in height.
    scale = min(most, (len(frames) * height / max(used, 1)) ** (1 if len(frames) == 1 else 0.5) + 0.01)
    while scale > 1.01 and len(frames) <= _MOST_GROWN:
        larger = list(flow(content.lay(width / scale, height / scale), height / scale))
        if len(larger) <= len(frames):
            return larger, scale
        scale -= 0.03
    return frames, 1.0
