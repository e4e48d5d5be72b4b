"""A booklet's front and back covers."""

from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.compose.pages import paper_ground
from kit.drawing import Box, Drawing, Group, Item, Path, moved
from kit.figures.emblems import emblazoned, medallion, plate
from kit.model.keys.values import NamedFile
from kit.typeset.blocks import drawn
from kit.typeset.markup import MarkupCompiler, number
from kit.units import Size

_A5_WIDTH = 420.0


def cover(markup: Element, picture: NamedFile | None, job: Job, size: Size, inset: float) -> Drawing:
    """The markup's <top> and <bottom> stand above and below the picture or, without one, the icon.

    <inside> stands on plain paper.
    `inset` is how far the art stops short of the edge; less than zero, it is a bleed.
    """
    theme, compiler, page = job.theme, job.compiler, Box(0, 0, size.width, size.height)
    zoom, bleed = size.width / _A5_WIDTH, max(0, -inset)
    text = page.inset(52 * zoom)
    share = number(markup, "top", 0.3 if picture else 0.4)
    top, top_height = _words(markup.find("top"), compiler, text, zoom, text.height * share)
    bottom, bottom_height = _words(
        markup.find("bottom"), compiler, text, zoom, text.height * 0.85 - top_height
    )
    gap = Box(text.x, text.y + top_height, text.width, text.height - top_height - bottom_height)
    side = min(gap.height * 0.76, text.width * number(markup, "emblem", 0.72))
    emblem = Box(gap.x + (gap.width - side) / 2, gap.y + (gap.height - side) / 2, side, side)
    icon = compiler.icon(markup, "icon") if markup.get("icon") and not picture else ""
    if markup.tag == "inside":
        items = [
            *paper_ground(page.inset(inset), theme),
            *(medallion(emblem, icon, "accent", theme) if icon else ()),
        ]
    else:
        items = emblazoned(page.inset(max(0, inset)), bleed, emblem, icon, theme)
    if picture:
        window = Box(gap.x - 12 * zoom, gap.y + 14, gap.width + 24 * zoom, gap.height - 28)
        items += _framed_picture(picture, window, job)
    items += [moved(top, 0, text.y), moved(bottom, 0, text.y + text.height - bottom_height)]
    return Drawing(size.width, size.height, items, bleed)


def _framed_picture(picture: NamedFile, window: Box, job: Job) -> list[Item]:
    """The whole picture, never cropped, on a pale mount."""
    width, height = job.gallery.size(picture)
    scale = min(window.width / width, window.height / height)
    width, height = width * scale, height * scale
    box = Box(window.x + (window.width - width) / 2, window.y + (window.height - height) / 2, width, height)
    return [
        Path(plate(box.inset(-1), job.theme), job.theme.colour("paper")),
        Group(job.gallery.draw(picture, box), clip=plate(box.inset(-1), job.theme)),
        Path(plate(box.inset(-1), job.theme), None, job.theme.colour("ornament"), 2),
    ]


def _words(
    markup: Element | None, compiler: MarkupCompiler, text: Box, zoom: float, most: float
) -> tuple[list[Item], float]:
    """The words centred across the page, as large as keeps them whole and within `most` height."""
    if markup is None:
        return [], 0.0
    content = compiler.body(markup)
    scale = max(zoom / 3, min(zoom, text.width / max(content.least, 1)))
    while (block := content.lay(text.width / scale)).height * scale > most:
        scale *= 0.93
    return [moved(drawn(block), text.x, 0, scale=scale)], block.height * scale
