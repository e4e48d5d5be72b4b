"""Tokens on paper: their sheets, the backs of those sheets, and outlines for a cutter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.drawing import Box, Drawing, Item, Outline, Path, Use, moved, rectangle
from kit.figures.token.design import token_outline
from kit.figures.token.face import Finish, TokenFace
from kit.findings import Code, Location, refuse
from kit.model.keys.sizes import named_sizes
from kit.model.printing.settings import Settings
from kit.press.backs import Mirror, back_page, flip
from kit.press.packing import Batch, Spot, TooLarge, pack
from kit.press.sheet import BLEED, CLEAR, FOOT, SQUARE, band, foot, square_foot
from kit.typeset.theme import ResolvedTheme
from kit.units import MM, Size, show

TOKEN_BLEED = 1.5 * MM
_LINE_ROOM = 1.0  # for the width of a line at the edge
# What most laser cutters take to mean cut and score.
_CUT, _SCORE = "#ff0000", "#0000ff"


class PrintedToken(NamedTuple):
    """One token. `at` is where its size is given."""

    front: TokenFace
    back: TokenFace | None
    number: str
    table: str
    at: Location


Sheet = list[tuple[PrintedToken, Spot]]


def alone(face: TokenFace, number: str, table: str, finish: Finish) -> Drawing:
    items = [Use(face.symbol(finish), 0, 0), *face.marks(number, table)]
    return Drawing(face.size.width, face.size.height, items, finish.bleed)


def shop_finish(settings: Settings) -> Finish:
    return Finish(BLEED if settings.bleed is None else settings.bleed, page=True)


def shop_pages(pieces: Sequence[PrintedToken], settings: Settings, two_sided: bool) -> Iterator[Drawing]:
    """Where some have backs, the rest show their fronts again, so that pages still go in pairs."""
    finish = shop_finish(settings)
    for piece in pieces:
        for face in (piece.front, piece.back or piece.front)[: 1 + two_sided]:
            yield alone(face, piece.number, piece.table, finish)


class TokenSheets:
    def __init__(self, pieces: Sequence[PrintedToken], settings: Settings, theme: ResolvedTheme) -> None:
        self.settings, self.theme, self.paper = settings, theme, settings.paper
        self.bleed = TOKEN_BLEED if settings.bleed is None else settings.bleed
        self.by_hand = settings.cut_file == "no"
        # A machine would cut a shared line twice.
        self.abut = self.by_hand and settings.bleed is None
        self.reach = _reach(settings)
        self.area = area = self.reach._replace(height=self.reach.height - SQUARE - MM)
        self.has_backs = any(piece.back for piece in pieces)
        self.fold = None
        if settings.backs == "fold" and (folded := [piece for piece in pieces if piece.back]):
            self.fold = Mirror(False, area.y + area.height / 2)
            self.sheets = self._packed(folded, area._replace(height=area.height / 2 - MM))
            self.sheets += self._packed([piece for piece in pieces if not piece.back], area)
        else:
            self.sheets = self._packed(pieces, area)

    def _packed(self, pieces: Sequence[PrintedToken], area: Box) -> list[Sheet]:
        alike: dict[tuple[str, Size], list[PrintedToken]] = {}
        for piece in pieces:
            alike.setdefault((piece.front.form, piece.front.size), []).append(piece)
        batches = {
            Batch(form, size, len(each), self.abut and form == "rectangle"): each
            for (form, size), each in alike.items()
        }
        try:
            spots = pack(list(batches), area, self.bleed)
        except TooLarge as error:
            room = " × ".join(show(side - 2 * self.bleed, "mm") for side in area[2:])
            message = f"This token does not fit on the sheet, which has room for {room}"
            hint = "Make it smaller, choose larger paper, or print it as a mat."
            refuse(batches[error.batch][0].at, Code.NO_ROOM, message, hint)
        sheets: dict[int, Sheet] = {}
        for batch, placed in spots.items():
            for piece, spot in zip(batches[batch], placed, strict=True):
                sheets.setdefault(spot.sheet, []).append((piece, spot))
        return list(sheets.values())

    def front(self, sheet: Sheet, caption: str) -> Drawing:
        items = self._side(sheet, None)
        if self.fold and sheet[0][0].back:
            items += [*self._side(sheet, self.fold), self.fold.crease(self.area, self.theme)]
        page = Drawing(*self.paper[:2], [*items, *square_foot(self.reach, self.theme, caption)])
        if self.has_backs or not self.by_hand:
            return page
        bottom = max(
            spot.y + (piece.front.size.width if spot.turned else piece.front.size.height)
            for piece, spot in sheet
        )
        return page._replace(art=band(items, page.width, self.area.y, bottom + self.bleed))

    def back(self, sheet: Sheet, caption: str) -> Drawing:
        mirror, reach = flip(self.paper, self.settings), self.reach
        page = back_page(self.paper, self._side(sheet, mirror), self.settings.offset)
        strip = reach._replace(y=reach.y + reach.height - FOOT, height=FOOT)
        footing = mirror.place(foot(self.theme, caption, 0, 0, strip.width), strip)
        return page._replace(items=[*page.items, footing])

    def cuts(self, sheet: Sheet) -> Drawing:
        """Plain paths in their places, since cutters mishandle transforms."""
        items: list[Item] = []
        for piece, spot in sheet:
            face = piece.front
            for shape, colour in (face.creases, _SCORE), (token_outline(face.form, face.size), _CUT):
                items.append(Path(_place(shape, spot, face.size), None, colour, 0.1 * MM))
        return Drawing(*self.paper[:2], items)

    def _side(self, sheet: Sheet, mirror: Mirror | None) -> list[Item]:
        """The fronts or, given a mirror, the backs. The bleed of a block goes under all its tokens."""
        guide = self.by_hand and not mirror
        own, shared = Finish(self.bleed, guide), Finish(0, guide)
        under: list[Item] = []
        items: list[Item] = []
        marks: list[Item] = []
        for piece, (_, x, y, turned) in sheet:
            face = piece.back if mirror else piece.front
            if face is None:
                continue
            abuts = self.abut and face.form == "rectangle"
            symbol = face.symbol(shared if abuts else own)
            if abuts or mirror or turned:
                width, height, _ = face.size
                box = Box(x, y, height, width) if turned else Box(x, y, width, height)
                if abuts:
                    edge = (mirror.box(box) if mirror else box).inset(-self.bleed)
                    under.append(Path(rectangle(*edge), face.tone.solid))
            if mirror or turned:
                whole = [Use(symbol, 0, 0), *face.marks(piece.number, piece.table)]
                items.append(
                    mirror.place(whole, box, turned) if mirror else moved(whole, x + box.width, y, 90)
                )
            else:
                items.append(Use(symbol, x, y))
                marks += face.marks(piece.number, piece.table, x, y)
        return [*under, *items, *marks]


def _reach(settings: Settings) -> Box:
    """Where the tokens and the foot may go. A Cricut takes no picture larger than it can cut."""
    area = Box(0, 0, settings.paper.width, settings.paper.height).inset(CLEAR)
    if settings.cut_file != "cricut":
        return area
    reaches = named_sizes("cricut")
    own = [
        size for name, size in reaches.items() if named_sizes("paper")[name] == settings.paper
    ] or reaches.values()
    width = min(area.width, *(size.width - _LINE_ROOM for size in own))
    height = min(area.height, *(size.height - _LINE_ROOM for size in own))
    return Box(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)


def _place(shape: Outline, spot: Spot, size: Size) -> Outline:
    verbs, numbers = shape
    points = zip(numbers[::2], numbers[1::2], strict=True)
    turned = ((size.height - y, x) if spot.turned else (x, y) for x, y in points)
    return verbs, [value for x, y in turned for value in (spot.x + x, spot.y + y)]
