"""A cover as one page: back, spine and front."""

from io import BytesIO

from kit.compose.booklet.book import Book
from kit.drawing import Drawing, Group, Item, Path, moved, rectangle
from kit.model.printing.palette import lightness
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic
from kit.typeset.theme import BLACK, WHITE
from kit.units import INCH

# A fold may miss by this much, so words keep this far from each edge of the spine.
_DRIFT = INCH / 32
_END_MARGIN = 0.75 * INCH
_SAMPLED = INCH / 4  # of the front, beside the spine
_SMALLEST_TYPE, _LARGEST_TYPE = 6.0, 16.0


def whole_cover(book: Book, front: Drawing, back: Drawing, spine: float, lettered: bool) -> Drawing:
    """With `lettered`, the spine has the title and the authors, if it is wide enough for them."""
    width, height, bleed = front.width, front.height, front.bleed
    items: list[Item] = [
        Group(back.items, clip=rectangle(-bleed, -bleed, bleed + width + _DRIFT, height + 2 * bleed)),
        moved(
            [Group(front.items, clip=rectangle(0, -bleed, width + bleed, height + 2 * bleed))],
            width + spine,
            0,
        ),
    ]
    if spine:
        ground, ink = _spine_colours(book, front)
        items.append(Path(rectangle(width, -bleed, spine, height + 2 * bleed), ground))
        if lettered:
            items.append(moved(_spine_words(book, height, spine, ink), width + spine / 2, 0, 90))
    return Drawing(2 * width + spine, height, items, bleed)


def _spine_colours(book: Book, front: Drawing) -> tuple[str, str]:
    """Of its ground and its words. The author's own art gives the colour that it has next to the spine."""
    if not book.file.booklet.own_cover.front:
        tone = book.front.theme.tone("banner")
        return tone.solid, tone.on
    from PIL import Image, ImageStat

    from kit.render.png import to_pngs

    [edge] = to_pngs([Drawing(_SAMPLED, front.height, front.items)], dpi=INCH / 2)
    ground = "#" + bytes(ImageStat.Stat(Image.open(BytesIO(edge)).convert("RGB")).median).hex()
    return ground, BLACK if lightness(ground) > 0.55 else WHITE


def _spine_words(book: Book, length: float, spine: float, ink: str) -> list[Item]:
    """Along the line y = 0. A title that is too long takes the authors' place, then shrinks."""
    theme, booklet = book.front.theme, book.file.booklet
    size, room = min(_LARGEST_TYPE, spine - 2 * _DRIFT), length - 2 * _END_MARGIN
    if size < _SMALLEST_TYPE:
        return []
    title, authors = typographic(booklet.title), typographic(", ".join(booklet.authors))
    style = theme.style("cover").but(size=size, colour=ink)
    small = theme.style("cover name").but(size=max(_SMALLEST_TYPE, 0.7 * size), colour=ink)
    if authors and style.width(title) + 2 * size + small.width(authors) <= room:
        return [
            *style.runs(title, _END_MARGIN, style.cap_height / 2),
            *small.runs(authors, length - _END_MARGIN, small.cap_height / 2, "right"),
        ]
    style = style.but(size=max(_SMALLEST_TYPE, size * min(1, 0.98 * room / max(style.width(title), 1))))
    return [*style.runs(shorten(title, style, room), length / 2, style.cap_height / 2, "centre")]
