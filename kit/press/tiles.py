"""Art larger than the paper, at true size over several sheets that overlap."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kit.drawing import Box, Drawing, Group, Item, Path, Symbol, Use, circle, joined, line, moved, rectangle
from kit.press.sheet import sheet_foot, usable
from kit.typeset.blocks import drawn
from kit.typeset.paragraph import plain_paragraph, shorten
from kit.typeset.theme import ResolvedTheme
from kit.units import MM, Size

OVERLAP = 10 * MM
# Under the art on each sheet: its name, what to do with it, and where it belongs.
_BAND = 17 * MM
# With more rows than this, the names would not fit the map in the band.
_SMALL_ROWS = 4


class Tile(NamedTuple):
    """`box` is the part of the art that it holds."""

    column: int
    row: int
    box: Box
    number: int = 1  # a name such as B2 would be taken for a cell of the mat


class Tiling(NamedTuple):
    paper: Size  # turned, if that takes fewer sheets
    tiles: list[Tile]

    @property
    def rows(self) -> int:
        return max(tile.row for tile in self.tiles) + 1

    @property
    def columns(self) -> int:
        return max(tile.column for tile in self.tiles) + 1

    @property
    def needs_plan(self) -> bool:
        """Whether the assembly map takes a sheet of its own."""
        return self.rows > _SMALL_ROWS or self.columns > 6


def tiling(
    width: float,
    height: float,
    paper: Size,
    has_ink: Callable[[Box], bool] = lambda _: True,
    seams: tuple[Sequence[float], Sequence[float]] = ((), ()),
) -> Tiling:
    """The fewest sheets that hold the art. It is cut at `seams`, across and down, where it can be."""
    papers = paper, Size(paper.height, paper.width)
    for each in papers:
        if width <= usable(each).width and height <= usable(each).height:
            return Tiling(each, [Tile(0, 0, Box(0, 0, width, height))])
    options = []
    for each in papers:
        room = usable(each)
        columns, rows = (
            _shares(width, room.width - 1, seams[0]),
            _shares(height, room.height - _BAND, seams[1]),
        )
        tiles = [
            Tile(column, row, Box(x, y, wide, deep))
            for row, (y, deep) in enumerate(rows)
            for column, (x, wide) in enumerate(columns)
        ]
        inked = [tile for tile in tiles if has_ink(tile.box)]
        options.append(Tiling(each, [tile._replace(number=number) for number, tile in enumerate(inked, 1)]))
    return min(options, key=lambda option: len(option.tiles))


def _shares_at_seams(length: float, room: float, seams: Sequence[float]) -> list[tuple[float, float]]:
    """Each sheet reaches the farthest seam that it can. There are none if two seams are too far apart."""
    shares, start = [], 0.0
    while length - start > room:
        reached = [seam for seam in seams if start + OVERLAP < seam <= start + room - OVERLAP / 2]
        if not reached:
            return []
        shares.append((start, reached[-1] + OVERLAP / 2 - start))
        start = reached[-1] - OVERLAP / 2
    return [*shares, (start, length - start)]


def _shares(length: float, room: float, seams: Sequence[float]) -> list[tuple[float, float]]:
    if seams and (shares := _shares_at_seams(length, room, seams)):
        return shares
    count = max(1, math.ceil((length - OVERLAP) / max(room - OVERLAP, OVERLAP)))
    # Equal shares of an even number would put a seam through the middle, where the play is.
    pitch = min(max(room - OVERLAP, OVERLAP), (length - OVERLAP) / (count if count % 2 else count - 0.6))
    return [(number * pitch, min(pitch + OVERLAP, length - number * pitch)) for number in range(count)]


def tile_pages(
    art: Drawing, plan: Tiling, title: str, caption: str, theme: ResolvedTheme
) -> Iterator[Drawing]:
    """The art is stored once, however many sheets show a part of it."""
    symbol, paper, room = Symbol(art.width, art.height, art.items, spill=2), plan.paper, usable(plan.paper)
    if plan.needs_plan:
        head = Box(room.x, room.y + 6, room.width, _BAND)
        items = [
            *_words(
                head, title, theme.say("Lay the sheets out like this, starting from the top left."), theme
            )
        ]
        items += _assembly(
            symbol, plan, Box(room.x, head.y + _BAND, room.width, room.height - _BAND - 16), None, theme
        )
        yield Drawing(paper.width, paper.height, [*items, *sheet_foot(paper, theme, f"{caption} · {title}")])
    several = len(plan.tiles) > 1
    for tile in plan.tiles:
        box, free = tile.box, room.height - _BAND * several
        x, y = room.x + (room.width - box.width) / 2, room.y + (free - box.height) / 2
        part = Group([Use(symbol, 0, 0)], clip=rectangle(*box.inset(-0.4)))
        items = [moved([part, *_marks(tile, art, theme)], x - box.x, y - box.y)]
        foot = f"{caption} · {title}"
        if several:
            items += _band(
                symbol, plan, tile, Box(room.x, room.y + free + 3, room.width, _BAND - 5), title, theme
            )
            foot += f" · {tile.number} / {len(plan.tiles)}"
        yield Drawing(paper.width, paper.height, [*items, *sheet_foot(paper, theme, foot)])


def _marks(tile: Tile, art: Drawing, theme: ResolvedTheme) -> Iterator[Item]:
    """Targets lie on the middle of each overlap. The upper sheet is cut there, on a dashed line."""
    x, y, width, height = tile.box
    left, top, right, bottom = (
        x + OVERLAP / 2,
        y + OVERLAP / 2,
        x + width - OVERLAP / 2,
        y + height - OVERLAP / 2,
    )
    seams = [(left, tile.column > 0), (right, x + width < art.width - 0.01)]
    targets = [(seam, y + height * share) for seam, shared in seams if shared for share in (0.25, 0.75)]
    seams = [(top, tile.row > 0), (bottom, y + height < art.height - 0.01)]
    targets += [(x + width * share, seam) for seam, shared in seams if shared for share in (0.25, 0.75)]
    cuts = [line((left, y), (left, y + height))] * (tile.column > 0) + [line((x, top), (x + width, top))] * (
        tile.row > 0
    )
    crosses = [
        part
        for a, b in targets
        for part in (circle(a, b, 3), line((a - 6, b), (a + 6, b)), line((a, b - 6), (a, b + 6)))
    ]
    for outlines, dash in ((cuts, (4.0, 3.0)), (crosses, ())):
        if outlines:
            yield Path(joined(outlines), None, theme.colour("white"), 1.1, dash)
            yield Path(joined(outlines), None, theme.colour("ink"), 0.35, dash)


def _name(tile: Tile, theme: ResolvedTheme) -> str:
    return theme.say("Sheet {number}", number=tile.number)


def _band(symbol: Symbol, plan: Tiling, tile: Tile, box: Box, title: str, theme: ResolvedTheme) -> list[Item]:
    places = {(each.column, each.row): _name(each, theme) for each in plan.tiles}
    under = [places[at] for at in ((tile.column - 1, tile.row), (tile.column, tile.row - 1)) if at in places]
    advice = (
        theme.say(
            "Cut on the dashed line and lay it over {sheets}, so that the targets meet.",
            sheets=", ".join(under),
        )
        if under
        else theme.say("Start with this sheet. The others lie over its edges.")
    )
    wide = min(box.width / 3, plan.columns * (8 if plan.needs_plan else 22))
    where = Box(box.x + box.width - wide, box.y, wide, box.height)
    words = _words(
        box._replace(width=box.width - where.width - 8), f"{_name(tile, theme)} · {title}", advice, theme
    )
    return [*words, *_assembly(symbol, plan, where, tile, theme)]


def _words(box: Box, title: str, advice: str, theme: ResolvedTheme) -> list[Item]:
    large = theme.style("label").but(size=15, bold=True)
    small = theme.style("label").but(size=9, colour=theme.colour("muted"))
    note = drawn(plain_paragraph(advice, small).lay(box.width), box.x, box.y + 22)
    return [*large.runs(shorten(title, large, box.width), box.x, box.y + 17), *note]


def _assembly(symbol: Symbol, plan: Tiling, box: Box, own: Tile | None, theme: ResolvedTheme) -> list[Item]:
    """Where each sheet goes: over the art on a sheet of its own, or as a diagram that marks one sheet."""
    across, down = box.width / symbol.width, box.height / symbol.height
    if not own:
        across = down = min(across, down)
    items: list[Item] = [] if own else [Use(symbol, 0, 0, across)]
    ink, tone = theme.colour("ink"), theme.tone("accent")
    style = theme.style("label").but(size=7 if own else 10, bold=True)
    for tile in plan.tiles:
        x, y, width, height = tile.box.inset(OVERLAP / 2)
        cell = Box(x * across, y * down, width * across, height * down)
        if own:
            wide, deep = box.width / plan.columns, box.height / plan.rows
            cell = Box(tile.column * wide, tile.row * deep, wide, deep)
        middle, fill = (
            (cell.x + cell.width / 2, cell.y + cell.height / 2),
            tone.solid if tile == own else None,
        )
        items.append(Path(rectangle(*cell), fill, ink, 1.2 if tile == own else 0.4))
        if not own:
            items.append(
                Path(rectangle(middle[0] - 12, middle[1] - 7, 24, 14, 3), theme.colour("white"), ink, 0.4)
            )
        if not (own and plan.needs_plan):
            pen = style.but(colour=tone.on) if tile == own else style
            items += pen.runs(str(tile.number), middle[0], middle[1] + style.cap_height / 2, "centre")
    return [moved(items, box.x + (box.width - symbol.width * across) / 2, box.y)]
