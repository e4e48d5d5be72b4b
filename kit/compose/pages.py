"""Flowing markup over loose sheets of paper, and dressing each page."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.leaves import Flow, PageArt
from kit.compose.markup.pictures import Pictures
from kit.drawing import Box, Drawing, Item, Path, rectangle
from kit.model.keys.values import NamedFile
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
    def inset(self) -> float:
        """How far a ground stops short of the edge; less than zero, it is a bleed."""
        return -BLEED if self.shop else CLEAR


def paper_ground(
    pictures: Pictures, theme: ResolvedTheme, size: Size, inset: float, art: NamedFile | None
) -> list[Item]:
    """The paper's colour, and the author's own ground over it."""
    colour, inked = theme.colour("paper"), Box(0, 0, size.width, size.height).inset(inset)
    items: list[Item] = [] if colour == WHITE else [Path(rectangle(*inked), colour)]
    if art and not theme.low_ink:
        items += PageArt(art).draw(pictures.gallery, size, inset)
    return items


def loose_pages(
    root: Element, compiler: MarkupCompiler, pictures: Pictures, paper: Paper, caption: str
) -> list[Drawing]:
    """The root's `ground` is `no` for bare paper, or `own` for the scenario's picture."""
    theme, (width, height, _) = compiler.theme, paper.size
    margin = number(root, "margin", 13 * MM)
    small, room = theme.style("footer"), width - 2 * margin
    words = " · ".join(filter(None, [caption, root.get("name", "")]))
    foot = compiler.plain(shorten(words, small, 1.8 * room), small).lay(room - 50)
    foot_top = height - (13 * MM if paper.shop else 8.5 * MM) - foot.height
    frame = Box(margin, margin, room, foot_top - 6 - margin)
    art = pictures.scenario.ground if root.get("ground") == "own" else None
    ground = [] if root.get("ground") == "no" else paper_ground(pictures, theme, paper.size, paper.inset, art)
    leaves = Flow(root, compiler, pictures).leaves(paper.size, frame)
    pages = []
    for count, leaf in enumerate(leaves, 1):
        items = [*ground, *(leaf.art.draw(pictures.gallery, paper.size, paper.inset) if leaf.art else ())]
        items.append(leaf.text(frame))
        if not leaf.is_plate:
            items += drawn(foot, margin, foot_top)
        if not leaf.is_plate and len(leaves) > 1:
            items += small.runs(
                f"{count} / {len(leaves)}", width - margin, foot_top + small.baseline, "right"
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
