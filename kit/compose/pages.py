"""Flowing markup over loose sheets of paper, and dressing each page."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.fitting import fit_to_frames
from kit.drawing import Box, Drawing, Item, Path, moved, rectangle
from kit.figures.emblems import tailpiece
from kit.press.sheet import BLEED, CLEAR
from kit.typeset.blocks import drawn, flow
from kit.typeset.markup import MarkupCompiler, number
from kit.typeset.paragraph import shorten
from kit.typeset.theme import WHITE, ResolvedTheme
from kit.units import MM, Size

# A picture is as wide as a page's text, and goes on in another column past this height.
_PICTURE_WIDTH, _PICTURE_HEIGHT, _PICTURE_MARGIN = 540.0, 2400.0, 20.0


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


def paper_ground(box: Box, theme: ResolvedTheme) -> list[Item]:
    colour = theme.colour("paper")
    return [] if colour == WHITE else [Path(rectangle(*box), colour)]


def closing_emblem(root: Element, compiler: MarkupCompiler, frame: Box, used: float) -> list[Item]:
    """The root's `emblem`, if it has one, in what the text leaves of its last frame."""
    spare = frame._replace(y=frame.y + used, height=frame.height - used)
    return tailpiece(spare, compiler.icon(root, "emblem"), compiler.theme) if root.get("emblem") else []


def loose_pages(root: Element, compiler: MarkupCompiler, paper: Paper, caption: str) -> list[Drawing]:
    theme, (width, height, _) = compiler.theme, paper.size
    margin = number(root, "margin", 13 * MM)
    small, room = theme.style("footer"), width - 2 * margin
    name = root.get("name", "")
    foot = compiler.plain(shorten(" · ".join(filter(None, [caption, name])), small, 1.8 * room), small).lay(
        room - 50
    )
    foot_top = height - (13 * MM if paper.shop else 8.5 * MM) - foot.height
    depth = foot_top - 6 - margin
    frames, scale = fit_to_frames(root, compiler, room, depth)
    pages = []
    for count, frame in enumerate(frames, 1):
        items = [
            *(paper_ground(paper.inked, theme) if root.get("ground") != "no" else ()),
            moved(drawn(frame), margin, margin, scale=scale),
            *drawn(foot, margin, foot_top),
        ]
        if count == len(frames):
            items += closing_emblem(root, compiler, Box(margin, margin, room, depth), frame.height * scale)
        if len(frames) > 1:
            items += small.runs(
                f"{count} / {len(frames)}", width - margin, foot_top + small.baseline, "right"
            )
        pages.append(Drawing(width, height, items, paper.bleed))
    return pages


def one_picture(root: Element, compiler: MarkupCompiler, caption: str, gap: float) -> Drawing:
    """The markup on a sheet of its own size, with `gap` above and below the caption."""
    theme = compiler.theme
    columns = list(flow(compiler.body(root).lay(_PICTURE_WIDTH, _PICTURE_HEIGHT), _PICTURE_HEIGHT))
    foot = compiler.plain(caption, theme.style("footer")).lay(_PICTURE_WIDTH)
    pitch = _PICTURE_WIDTH + _PICTURE_MARGIN
    foot_top = _PICTURE_MARGIN + max(column.height for column in columns) + gap
    width, height = _PICTURE_MARGIN + len(columns) * pitch, foot_top + foot.height + gap
    items: list[Item] = [Path(rectangle(0, 0, width, height), theme.colour("paper"))]
    for count, column in enumerate(columns):
        items += drawn(column, _PICTURE_MARGIN + count * pitch, _PICTURE_MARGIN)
    return Drawing(width, height, [*items, *drawn(foot, _PICTURE_MARGIN, foot_top)])
