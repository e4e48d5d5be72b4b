"""The back of a card. It is the same for a whole stack, so that a deck can be dealt face down."""

from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.drawing import Box, Drawing, Item, Path, Symbol, Use, moved, rectangle
from kit.figures import card as art
from kit.figures import emblems
from kit.model.keys.values import NamedFile
from kit.typeset.blocks import Content, drawn

_SIDE_MARGIN = 20.0


def card_back(job: Job, markup: Element, picture: NamedFile | None, bleed: float) -> Drawing:
    """`picture` fills it, if the markup asks for one. An element with nothing in it draws nothing."""
    width, height, _ = job.settings.cards
    box, compiler = Box(0, 0, width, height), job.compiler_for("card")
    colour = markup.get("colour", "")
    if colour:
        compiler.colour(markup, colour)
    icon = compiler.icon(markup, "icon") if markup.get("icon") else ""
    words = compiler.inside(markup, job.theme.style("card"))
    items: list[Item] = []
    if picture and markup.get("picture"):
        ground = job.theme.tone(colour or "banner").solid
        items = [Path(rectangle(*box.inset(-bleed)), ground)]
        items += job.gallery.draw(picture, box.inset(-bleed), cover=True)
        items += _label(box, words, ground, job)
    elif icon or colour or words.most:
        items = _emblazoned(box, bleed, words, icon, colour, job)
    return Drawing(width, height, [Use(Symbol(width, height, items, bleed), 0, 0)], bleed)


def _emblazoned(box: Box, bleed: float, words: Content, icon: str, colour: str, job: Job) -> list[Item]:
    side = min(box.width, box.height) * 0.46 if icon else 0
    lettering = _lettering(words, box.width - 2 * _SIDE_MARGIN, box.height - side - 44)
    top = (box.height - side - 10 - lettering.height) / 2
    emblem = Box((box.width - side) / 2, top, side, side)
    if colour:
        ground = art.coloured_back(box, bleed, emblem, icon, colour, job.theme)
    else:
        ground = emblems.emblazoned(box, bleed, emblem, icon, job.theme)
    return [*ground, moved(lettering.items, (box.width - lettering.width) / 2, top + side + 10)]


def _label(box: Box, words: Content, ground: str, job: Job) -> list[Item]:
    """Words on a plate of their own, since any colour may lie behind them."""
    lettering = _lettering(words, box.width - 2 * _SIDE_MARGIN - 8, box.height / 3)
    if not lettering.height:
        return []
    plate = Box(_SIDE_MARGIN, box.height - lettering.height - 32, box.width - 2 * _SIDE_MARGIN, 0)
    plate = plate._replace(height=lettering.height + 10)
    return [
        Path(emblems.plate(plate, job.theme), ground, job.theme.colour("ornament"), 0.8),
        moved(lettering.items, (box.width - lettering.width) / 2, plate.y + 5),
    ]


def _lettering(words: Content, width: float, height: float) -> Drawing:
    """No word is broken, and the whole shrinks to the room."""
    measure = max(width, words.least)
    block = words.lay(measure)
    scale = min(width / measure, height / max(block.height, 1))
    return Drawing(measure * scale, block.height * scale, [moved(drawn(block), 0, 0, scale=scale)])
