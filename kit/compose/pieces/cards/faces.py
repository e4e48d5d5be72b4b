"""Fitting one card's markup on its face: text shrinks to the theme's floor, then goes on to more cards."""

import math
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.compose.kept_markup import kept_by_markup
from kit.drawing import Box, Drawing, Group, Item, Symbol, Use, moved
from kit.figures import card as art
from kit.figures import emblems
from kit.memo import Memo
from kit.model.keys.values import NamedFile
from kit.typeset import paint
from kit.typeset.blocks import NOTHING, Block, Column, Content, Picture, Stack, drawn, flow
from kit.typeset.panels import Adjusted, Panel
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic

_POKER_WIDTH = 180.0
_PADDING = 11.0  # a little more than card printers' safe zone
_LEAST_WINDOW = 34.0
_LEAST_FOR_ORNAMENT = 17.0
_LEAST_TEXT = 0.2  # the share of the body that a window leaves, however few the words
_LARGER_IN_THE_MIDDLE = 1.3  # a few words with no picture are all that the card shows
_STEP = 0.5  # text sizes go by half points, so that cards look alike
_SMALLEST = 6.0  # points, on a card that cannot go on to a second
# The share of the body that text takes before it shrinks: beside a picture, and over one that fills the face.
_WINDOW_SHARE, _PLATE_SHARE = 0.68, 0.36


class CardArt(NamedTuple):
    """The author's pictures: one for the window, and one that fills the face."""

    picture: NamedFile | None = None
    face: NamedFile | None = None


class CardFace(NamedTuple):
    """A front, without the number and table that are printed at its foot."""

    items: list[Item]
    name: str
    part: str = ""  # "2 of 2"
    has_foot: bool = True


class TooMuchText(Exception):
    """It does not fit on a card that must stay one card."""


class _Head(NamedTuple):
    title: Block
    depth: float  # from the top of the card to the plate
    icon: str
    colour: str
    framed: bool


def _divide(body: Box, text: float, leads: bool) -> tuple[Box, Box]:
    """The window and the text. A picture leads a single card, and follows the text on a run of them."""
    spare = body.height - text - 6
    if not leads:
        return body._replace(y=body.y + text + 6, height=spare), body
    least_text = body.height * _LEAST_TEXT + 6 if text else 0
    tall = min(spare, max(_LEAST_WINDOW, min(spare - 4, body.height - least_text)))
    return body._replace(height=tall), body._replace(y=body.y + tall + 6 + (spare - tall) * 0.35)


def _loosen(part: Block, slack: float) -> Block:
    """Room too small for a window is shared among the gaps in the text."""
    while isinstance(part, Stack) and len(filled := [each for _, each in part.placed if each.height]) == 1:
        part = filled[0]
    return part.loosened(slack, 4) if isinstance(part, Stack) and slack > 0 else part


def _set(part: Block, scale: float, x: float, y: float) -> list[Item]:
    return drawn(part, x, y) if scale == 1 else [moved(drawn(part), x, y, scale=scale)]


def _name(card: Element) -> str:
    """The last line of its head, unless it has a `name`."""
    head = card.find("head")
    if head is None or not len(head):
        return card.get("name", "")
    return " ".join("".join(head[-1].itertext()).split())


class CardFitter:
    """Sets cards of one size. Large cards are laid out smaller, then scaled up whole."""

    def __init__(self, job: Job, bleed: float) -> None:
        self.job, self.theme, self.bleed = job, job.theme, bleed
        self.compiler = job.compiler_for("card")
        self.size = size = job.settings.cards
        self.zoom = min(1.5, max(1.0, min(size.width, size.height) / _POKER_WIDTH) ** 0.6)
        self.width, self.height = size.width / self.zoom, size.height / self.zoom
        self.room = self.width - 2 * _PADDING
        self.badge = 26.0 if self.width > 150 else 17.0
        self.small = self.theme.style("card foot")
        self.loud = self.small.but(bold=True, colour=self.theme.colour("accent"))
        self.foot = self.height - 9.5 - (self.small.line_height - self.small.baseline)
        self.bottom = self.foot - self.small.cap_height - 5
        self.body_style = self.theme.style("card")
        self.floor = self.theme.card_floor / self.body_style.size / self.zoom
        self.ceiling = max(self.floor, self.theme.card_ceiling / self.body_style.size)
        self.frames, self.windows = Memo(self._frame), Memo(self._window)
        self.ornament = art.closing_ornament(self.room, self.theme)
        self.captions = Memo(self._caption)

    def faces(self, card: Element, own: CardArt, single: bool = False) -> list[CardFace]:
        """A `single` card shrinks its text past the floor, or raises `TooMuchText`."""
        details = "faces", self.bleed, own, single
        return kept_by_markup(self.job, card, details, partial(self._faces, card, own, single))

    def _faces(self, card: Element, own: CardArt, single: bool) -> list[CardFace]:
        picture = own.picture if card.get("picture") else None
        face = own.face if card.get("face") else None
        head, content = self._contents(card, picture)
        name = _name(card)
        under = self._filled(face) if face else []
        if not (head.title.height or content.most) and (face or not (picture or head.icon)):
            return [CardFace(under, name, has_foot=False)]
        room = self._body(head).height
        share = _PLATE_SHARE if face and head.framed else _WINDOW_SHARE if picture else 1
        parts, scale = self._parts(card, content, room, share, single)
        if face and head.framed:
            fronts = [self._on_plate(head, part, scale, picture) for part in parts]
        else:
            fronts = [self._plain(head, part, scale, picture) for part in parts[:-1]]
            fronts.append(self._last(card, head, parts, scale, picture))
        faces = [under + items for items in fronts]
        if len(faces) == 1:
            return [CardFace(faces[0], name)]
        return [
            CardFace(items, name, self.theme.say("{part} of {parts}", part=number, parts=len(faces)))
            for number, items in enumerate(faces, 1)
        ]

    def text_room(self, card: Element) -> float:
        return self._body(self._contents(card, None)[0]).height

    def text_height(self, card: Element) -> float:
        """How tall its body is, in type a little above the floor."""
        return kept_by_markup(self.job, card, "text height", partial(self._text_height, card))

    def _text_height(self, card: Element) -> float:
        scale = self.floor * self.zoom + _STEP / self.body_style.size
        return self._inside(card.find("body")).lay(self.room / scale).height * scale

    def finished(self, face: CardFace, number: str, table: str) -> Drawing:
        items = face.items
        if face.has_foot:
            items = items + self.small.runs(number, self.width - _PADDING, self.foot, "right")
            right = self.width - _PADDING - self.small.width("0" * len(number))
            if marks := " · ".join(filter(None, [face.part, table])):
                items += self.loud.runs(marks, right - 5, self.foot, "right")
                right -= 5 + self.loud.width(marks)
            items += self.captions[right]
        matrix = None if self.zoom == 1 else (self.zoom, 0, 0, self.zoom, 0, 0)
        return Drawing(self.size.width, self.size.height, [Group(items, matrix, label=face.name)], self.bleed)

    def _caption(self, right: float) -> list[Item]:
        caption = shorten(typographic(self.job.caption), self.small, right - _PADDING - 5)
        if caption.endswith("…"):  # part of a version number would mislead
            caption = caption.rpartition(" · ")[0] or caption
        return [*self.small.runs(caption, _PADDING, self.foot)]

    def _inside(self, element: Element | None) -> Content:
        return NOTHING if element is None else self.compiler.inside(element, self.body_style)

    def _contents(self, card: Element, picture: NamedFile | None) -> tuple[_Head, Content]:
        """A title too long for the head of a card runs on in its body instead."""
        icon = self.compiler.icon(card, "icon") if card.get("icon") else ""
        colour, framed = card.get("colour", "rule"), card.get("frame") != "no"
        self.compiler.colour(card, colour)
        words, body = self._inside(card.find("head")), self._inside(card.find("body"))
        if not words.most:
            return _Head(Block(), art.BORDER, icon, colour, framed), body
        title = self._title(words, self.room - (self.badge + 3 if icon or picture else 0))
        if title.height > self.height * 0.36:
            band = Panel(words, 4, 3, paint.ground(self.theme.tone(colour).solid))
            title, body = Block(), Column([Adjusted(band, below=4), body])
        return _Head(title, float(math.ceil(max(self.badge, title.height) + 13)), icon, colour, framed), body

    def _title(self, words: Content, room: float) -> Block:
        scale = max(0.7, min(1.0, room / words.least))
        title = words.lay(room / scale)
        if title.height * scale > 42:
            scale = 0.72 if words.least * 0.72 <= room else scale
            title = words.lay(room / scale)
        return title if scale == 1 else Picture(Drawing(room, title.height, drawn(title)), 0, scale)

    def _parts(
        self, card: Element, content: Content, room: float, share: float, single: bool
    ) -> tuple[list[Block], float]:
        """The text of each card that it takes, and its scale. A picture never costs a further card."""
        wanted = room if share == 1 else max(1, min(room * share, room - _LEAST_WINDOW - 6.1))
        ceiling = self.ceiling * (_LARGER_IN_THE_MIDDLE if card.get("middle") else 1)
        block, scale = self._fit(content, wanted, ceiling)
        if block.height * scale <= room:
            return [block], scale
        if single:
            return self._squeezed(content, room)
        parts, scale = self._run_on(content, block, room)
        kept = [each for each in card.iter() if each.get("keep") in ("whole", "short", "long")]
        if kept and any(room - part.height * scale > _LEAST_WINDOW for part in parts[:-1]):
            # To keep something whole is not worth a hole in a card.
            for each in kept:
                del each.attrib["keep"]
            return self._parts(card, self._contents(card, None)[1], room, share, single)
        return parts, scale

    def _fit(self, content: Content, room: float, ceiling: float) -> tuple[Block, float]:
        """The largest text that fits. Height grows with about the square of the size, which saves trials."""
        smallest = content.lay(self.room / self.floor, room / self.floor)
        guess = min(ceiling, self.floor * math.sqrt(room / max(smallest.height * self.floor, 1)))
        step = _STEP / self.body_style.size
        for steps in range(int((guess - self.floor) / step + 0.01), 0, -1):
            scale = self.floor + steps * step
            if content.least * scale <= self.room:
                block = content.lay(self.room / scale, room / scale)
                if block.height * scale <= room:
                    return block, scale
        return smallest, self.floor

    def _squeezed(self, content: Content, room: float) -> tuple[list[Block], float]:
        size = self.theme.card_floor
        while (size := size - _STEP) >= _SMALLEST:
            scale = size / self.body_style.size / self.zoom
            block = content.lay(self.room / scale, room / scale)
            if block.height * scale <= room:
                return [block], scale
        raise TooMuchText

    def _run_on(self, content: Content, smallest: Block, room: float) -> tuple[list[Block], float]:
        """Text over several cards. On large ones it grows again, while that takes no further card."""
        parts, scale = [*flow(smallest, room / self.floor)], self.floor
        for larger in (self.floor * self.zoom**share for share in (1, 0.66, 0.33) if self.zoom > 1):
            if content.least * larger <= self.room:
                grown = [*flow(content.lay(self.room / larger, room / larger), room / larger)]
                if len(grown) <= len(parts):
                    return [*grown], larger
        return [*parts], scale

    def _body(self, head: _Head) -> Box:
        return Box(_PADDING, head.depth + 6, self.room, self.bottom - head.depth - 6)

    def _plain(self, head: _Head, part: Block, scale: float, picture: NamedFile | None) -> list[Item]:
        body = self._body(head)
        part = _loosen(part, (body.height - 6) / scale - part.height)
        return self._heading(head, picture) + _set(part, scale, body.x, body.y)

    def _last(
        self, card: Element, head: _Head, parts: list[Block], scale: float, picture: NamedFile | None
    ) -> list[Item]:
        """The only card, or the last of a run, gives its spare room to the picture or else to the icon."""
        body, part = self._body(head), parts[-1]
        icon = "" if card.get("window") == "no" else head.icon
        if (picture or icon) and (body.height - part.height * scale - 6 >= _LEAST_WINDOW or not part.height):
            box, text = _divide(body, part.height * scale, leads=len(parts) == 1)
            items = self._heading(head, None if head.icon else picture)
            return items + self._picture(box, picture, icon, head.colour) + _set(part, scale, text.x, text.y)
        part = _loosen(part, (body.height - 6) / scale - part.height)
        items, used = self._heading(head, picture), part.height * scale
        top = body.y + (max(0, body.height - used - _LEAST_WINDOW) * 0.45 if card.get("middle") else 0)
        if head.framed and used:
            spare = Box(body.x, top + used, body.width, min(self.bottom - top - used, _LEAST_WINDOW + 6))
            if spare.height > _LEAST_FOR_ORNAMENT:
                items.append(Use(self.ornament, spare.x, spare.y + spare.height / 2 - 3))
        return items + _set(part, scale, body.x, top)

    def _on_plate(self, head: _Head, part: Block, scale: float, picture: NamedFile | None) -> list[Item]:
        """The head and the text at the foot of the card, as low as they can stand."""
        top = self.bottom - part.height * scale - head.depth - 6
        plate = Box(0, top, self.width, self.height - top)
        items = art.plate_over_picture(plate, head.depth, head.colour, self.theme)
        items.append(moved(self._heading(head._replace(framed=False), picture), 0, top))
        return items + _set(part, scale, _PADDING, top + head.depth + 6)

    def _heading(self, head: _Head, picture: NamedFile | None) -> list[Item]:
        """A picture takes the icon's place in the badge."""
        has_badge = head.depth > art.BORDER and bool(picture or head.icon)
        icon = head.icon if has_badge and not picture else ""
        items: list[Item] = [Use(self.frames[head.depth, head.colour, icon, head.framed], 0, 0)]
        if has_badge and picture:
            items += art.portrait(self._badge(head.depth), picture, self.job.gallery, self.theme)
        left = _PADDING + (self.badge + 4 if has_badge else 0)
        head.title.draw(left, 9 + (head.depth - 13 - head.title.height) / 2, items)
        return items

    def _badge(self, depth: float) -> Box:
        return Box(_PADDING - 1, 9 + (depth - 13 - self.badge) / 2, self.badge, self.badge)

    def _frame(self, key: tuple[float, str, str, bool]) -> Symbol:
        depth, colour, icon, framed = key
        bleed = self.bleed / self.zoom
        items = art.frame(self.width, self.height, bleed, depth, colour, self.theme) if framed else []
        if icon:
            items += emblems.medallion(self._badge(depth), icon, colour, self.theme)
        return Symbol(self.width, self.height, items, self.bleed)

    def _filled(self, face: NamedFile) -> list[Item]:
        """Drawn at its true size, by which the picture's sharpness is judged."""
        whole = Box(0, 0, self.size.width, self.size.height).inset(-self.bleed)
        return [moved(self.job.gallery.draw(face, whole, cover=True), 0, 0, scale=1 / self.zoom)]

    def _picture(self, box: Box, picture: NamedFile | None, icon: str, colour: str) -> list[Item]:
        box = box._replace(height=int(box.height))
        window = Use(self.windows[int(box.height), "" if picture else icon, colour], box.x, box.y)
        if not picture:
            return [window]
        return [window, *art.in_window(box, picture, self.job.gallery, self.theme)]

    def _window(self, key: tuple[int, str, str]) -> Symbol:
        height, icon, colour = key
        return Symbol(self.room, height, art.window(Box(0, 0, self.room, height), icon, colour, self.theme))
