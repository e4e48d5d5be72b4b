"""The art of a card: its frame, the window that fills spare room, and the author's pictures in them."""

import colorsys

from kit.assets import icons
from kit.drawing import Box, Group, Item, Path, Symbol, circle, fit_symbol, rectangle
from kit.figures.art.gallery import Gallery
from kit.figures.emblems import medallion, outlined, plate, rays
from kit.model.keys.pictures import PictureFile
from kit.model.keys.values import NamedFile
from kit.typeset import paint
from kit.typeset.theme import ResolvedTheme, mix

BORDER = 5.5
_LEAST_KEPT = 0.4  # a window that would show less of a picture than this shows it whole


def frame(
    width: float, height: float, bleed: float, head: float, colour: str, theme: ResolvedTheme
) -> list[Item]:
    """A border of one colour, which hides a stray cut, round the head and a plate for the text."""
    tone = theme.tone(colour)
    inner = plate(Box(BORDER, head, width - 2 * BORDER, height - head - BORDER), theme)
    if theme.low_ink:
        return [Path(inner, None, tone.line, 0.5)]
    whole = rectangle(*Box(0, 0, width, height).inset(-bleed))
    paper, ornament = theme.colour("paper"), theme.colour("ornament")
    if theme.ornament == "plain":
        card = plate(Box(0, 0, width, height).inset(BORDER - 1), theme)
        band = Path(rectangle(0, 0, width, head + 1), tone.solid)
        return [Path(whole, paper), Group([band], clip=card), Path(card, None, tone.line, 1)]
    if theme.ornament == "chevron":
        band = Path(
            plate(Box(BORDER, BORDER - 1, width - 2 * BORDER, head - BORDER + 0.2), theme), tone.solid
        )
        return [Path(whole, theme.tone("banner").solid), band, Path(inner, paper, ornament, 0.8)]
    return [Path(whole, tone.solid), Path(inner, paper, ornament, 0.8)]


def window(box: Box, icon: str, colour: str, theme: ResolvedTheme) -> list[Item]:
    """The card's icon as its picture; with none, a ground for the author's own."""
    x, y, side = box.x + box.width / 2, box.y + box.height / 2, min(box.height * 0.8, box.width * 0.62)
    art, tone = Box(x - side / 2, y - side / 2, side, side), theme.tone(colour)

    def stamped(ink: str) -> list[Item]:
        return [fit_symbol(icons.symbol(icon), art, ink)] if icon else []

    if theme.low_ink:
        return outlined(icon, art, tone.line) if icon else []
    if theme.ornament == "plain":
        return [Path(plate(box, theme), tone.tint), *stamped(tone.line)]
    if theme.ornament == "chevron":
        dark = mix(theme.colour("ink"), tone.solid, 0.18)
        grid = rays(box, x, y, mix(dark, tone.solid, 0.55), theme)
        return [Path(plate(box, theme), dark), grid, *stamped(_lit(tone.solid))]
    return [
        Path(plate(box, theme), mix(tone.tint, tone.solid, 0.1)),
        rays(box, x, y, tone.tint, theme),
        *stamped(mix(tone.line, theme.colour("ink"), 0.25)),
        Path(plate(box, theme), None, theme.colour("ornament"), 0.6),
    ]


def in_window(box: Box, picture: NamedFile, gallery: Gallery, theme: ResolvedTheme) -> list[Item]:
    """A photograph or a painting fills the window, and a cut-out figure stands in it."""
    width, height = gallery.size(picture)
    kept = min(box.width * height / (box.height * width), box.height * width / (box.width * height))
    cropped_by_author = isinstance(picture, PictureFile) and picture.crop
    if gallery.is_cutout(picture) or (kept < _LEAST_KEPT and not cropped_by_author):
        return gallery.draw(picture, box.inset(min(box.width, box.height) * 0.04))
    edge = plate(box, theme)
    keyline = Path(edge, None, theme.colour("ornament"), 0.6)
    return [Group(gallery.draw(picture, box, cover=True), clip=edge), keyline]


def portrait(box: Box, picture: NamedFile, gallery: Gallery, theme: ResolvedTheme) -> list[Item]:
    """A picture in the place of a badge."""
    disc, whole = (
        circle(box.x + box.width / 2, box.y + box.height / 2, box.width / 2),
        gallery.is_cutout(picture),
    )
    art = gallery.draw(picture, box.inset(box.width * 0.1) if whole else box, cover=not whole)
    rim = Path(disc, None, theme.colour("ornament"), 0.6)
    return [Path(disc, theme.colour("paper")), Group(art, clip=disc), rim]


def plate_over_picture(box: Box, head: float, colour: str, theme: ResolvedTheme) -> list[Item]:
    """The ground of the head and the text, on a card whose face is a picture."""
    edge = plate(box.inset(BORDER), theme)
    band = Path(rectangle(box.x, box.y, box.width, head), theme.tone(colour).solid)
    keyline = Path(edge, None, theme.colour("ornament"), 0.8)
    return [Path(edge, theme.colour("paper")), Group([band], clip=edge), keyline]


def coloured_back(
    box: Box, bleed: float, emblem: Box, icon: str, colour: str, theme: ResolvedTheme
) -> list[Item]:
    """The ground of a deck's back, by whose colour it is told from the other decks."""
    tone, inner = theme.tone(colour), box.inset(max(9, box.width / 24))
    items: list[Item] = []
    if not theme.low_ink:
        x, y = emblem.x + emblem.width / 2, emblem.y + emblem.height / 2
        items += [Path(rectangle(*box.inset(-bleed)), tone.solid)]
        items += [rays(inner, x, y, mix(tone.solid, tone.on, 0.1), theme, 28)]
    items.append(Path(plate(inner, theme), None, theme.colour("ornament"), 0.9))
    return items + (medallion(emblem, icon, colour, theme) if icon else [])


def closing_ornament(width: float, theme: ResolvedTheme) -> Symbol:
    """What ends a text that leaves room, and has no window."""
    rule = paint.rule(theme.colour("ornament"), theme.ornament)
    return Symbol(width, 7, rule(Box(width / 5, 0, width * 0.6, 7)), 2)


def _lit(colour: str) -> str:
    """The same hue made bright, where mixing with white would make it grey."""
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, 0.7, saturation**0.5)).hex()
