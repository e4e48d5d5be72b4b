"""Cards on paper: sheets for a home printer, or one face a page for a print shop."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from kit.drawing import Box, Drawing, Group, Item, Path, moved, rectangle
from kit.findings import Code, Location, refuse
from kit.memo import Memo
from kit.model.printing.settings import Settings
from kit.press.backs import back_page, flip, flip_words
from kit.press.grid import SheetGrid, best_grid
from kit.press.sheet import BLEED, CLEAR, FOOT, HAIRLINE, MARGIN, band, foot
from kit.typeset.theme import ResolvedTheme
from kit.units import Size, show

Card = tuple[Drawing, Callable[[], Drawing]]


def card_bleed(settings: Settings, at: Location) -> float:
    """How far art must run past the trim. A size that the paper cannot hold is refused `at` its place."""
    if settings.shop:
        return BLEED if settings.bleed is None else settings.bleed
    return _grid(settings, at).gap / 2


def upright(face: Drawing, is_back: bool) -> Drawing:
    """Card printers want every page upright. A back turns the other way, to lie behind its front."""
    if face.width <= face.height:
        return face
    turned = moved(face.items, 0, face.width, -90) if is_back else moved(face.items, face.height, 0, 90)
    return Drawing(face.height, face.width, [turned], face.bleed)


def card_advice(settings: Settings, theme: ResolvedTheme) -> str:
    if settings.shop:
        if settings.duplex:
            return theme.say("One face a page, with bleed. Each front is followed by its back.")
        return theme.say("One face a page, with bleed.")
    if settings.backs == "fold":
        return theme.say("Fold each sheet on the dashed line, glue it shut, then cut out the cards.")
    cut = theme.say("Print on card at 100%, and cut along the marks.")
    return f"{flip_words(settings, theme)}. {cut}" if settings.duplex else cut


def card_sheets(
    cards: Iterable[Card], settings: Settings, theme: ResolvedTheme, caption: str
) -> Iterator[Drawing]:
    """A card is its front and what makes its back, which is called only if backs are printed."""
    if settings.shop:
        for front, back in cards:
            yield upright(front, is_back=False)
            if settings.duplex:
                yield upright(back(), is_back=True)
        return
    grid, waiting = _grid(settings, settings.at), iter(cards)
    cells = grid.fronts()
    if settings.duplex:
        caption = f"{caption} · {flip_words(settings, theme)}"
    footing = _foot(grid, theme, caption)
    guides = Memo[int, list[Item]](lambda count: list(_guides(cells[:count], grid, theme)))
    while batch := list(islice(waiting, len(cells))):
        yield from _sheet(batch, cells[: len(batch)], grid, settings, guides[len(batch)], footing)


def _grid(settings: Settings, at: Location) -> SheetGrid:
    """Cards share their cuts, unless a bleed is asked for, or backs can have one at no cost in paper."""
    least = 2 * (settings.bleed or 0)
    most = 2 * BLEED if settings.bleed is None and settings.backs != "none" else least
    folded = settings.backs == "fold"
    if grid := best_grid(settings.paper, settings.cards, folded, least, most):
        return grid
    card, paper = (
        f"{show(size.width, 'mm')} × {show(size.height, 'mm')}" for size in (settings.cards, settings.paper)
    )
    message = f"A card of {card}{', with its back beside it,' * folded} does not fit on paper of {paper}"
    hint = "Choose larger paper or smaller cards, or print one face a page with --for print-shop."
    refuse(at, Code.NO_ROOM, message, hint)


def _guides(cells: list[Box], grid: SheetGrid, theme: ResolvedTheme) -> Iterator[Item]:
    """Where to fold and cut."""
    if grid.fold:
        yield grid.fold.crease(grid.area.inset(0.2), theme)
        cells = [*cells, *map(grid.fold.box, cells)]
    printable = rectangle(*Box(0, 0, grid.sheet.width, grid.sheet.height).inset(MARGIN))
    yield Group([Path(grid.edges(cells), None, theme.colour("hairline"), HAIRLINE)], clip=printable)
    yield Path(grid.marks(cells), None, theme.colour("ink"), 0.4)


def _sheet(
    batch: list[Card],
    cells: list[Box],
    grid: SheetGrid,
    settings: Settings,
    guides: list[Item],
    footing: list[Item],
) -> Iterator[Drawing]:
    items: list[Item] = [
        moved(_trimmed(front, grid), cell.x, cell.y) for (front, _), cell in zip(batch, cells, strict=True)
    ]
    backs: list[Item] = []
    if settings.backs != "none":
        mirror = grid.fold or flip(grid.sheet, settings)
        backs = [
            mirror.place(_trimmed(back(), grid), cell) for (_, back), cell in zip(batch, cells, strict=True)
        ]
    items += [*backs, *guides] if grid.fold else guides
    art = band(items, grid.sheet.width, *grid.reach(cells)) if settings.backs == "none" else None
    items = [*items, *footing]
    if not settings.duplex:
        yield Drawing(grid.sheet.width, grid.sheet.height, items, art=art)
        return
    # Drivers turn a landscape page as they please, which would change the meaning of the offset.
    paper = settings.paper
    yield Drawing(paper.width, paper.height, _onto(paper, grid, items))
    yield back_page(paper, _onto(paper, grid, backs), settings.offset)


def _onto(paper: Size, grid: SheetGrid, items: list[Item]) -> list[Item]:
    return items if grid.sheet.width == paper.width else [moved(items, paper.width, 0, 90)]


def _trimmed(face: Drawing, grid: SheetGrid) -> Sequence[Item]:
    """So that no art can run on to a neighbour."""
    return [Group(face.items, clip=rectangle(*Box(0, 0, face.width, face.height).inset(-grid.gap / 2)))]


def _foot(grid: SheetGrid, theme: ResolvedTheme, caption: str) -> list[Item]:
    width, height, _ = grid.sheet
    if grid.foot_at_side:
        return [
            moved(foot(theme, caption, 0, 0, height - 2 * CLEAR), width - CLEAR - FOOT, height - CLEAR, -90)
        ]
    return foot(theme, caption, CLEAR, height - CLEAR - FOOT, width - 2 * CLEAR)
