"""Fitting one card's markup on its face: text shrinks to the theme's floor, then goes on to more cards."""

import math
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.drawing import Box, Drawing, Item, Symbol, Use, moved
from kit.figures import card as art
from kit.figures import emblems
from kit.memo import Memo
from kit.model.keys.values import NamedFile
from kit.typeset import paint
from kit.typeset.blocks import Block, Column, Content, Picture, Stack, drawn, flow
from kit.typeset.markup import BadMarkup
from kit.typeset.panels import Adjusted, Panel
from kit.typeset.paragraph import shorten
from kit.typeset.prose import typographic

_POKER_WIDTH = 180.0
_PADDING = 11.0  # a little more than card printers' safe zone
_LEAST_WINDOW = 34.0
_LEAST_TEXT = 0.2  # the share of the body that a window leaves, however few the words
_STEP = 0.5  # text sizes go by half points, so that cards look alike


class CardFace(NamedTuple):
    """A front, without the number and table that are printed at its foot."""

    items: list[Item]
    part: str  # "2 of 2", or nothing


def _divide(body: Box, text: float, leads: bool) -> tuple[Box, Box]:
    """The window and the text. A picture leads a single card, and follows the text on a run of them."""
    spare = body.height - text - 6
    if not leads:
        return body._replace(y=body.y + text + 6, height=spare), body
    tall = min(spare, max(_LEAST_WINDOW, min(spare - 4, body.height * (1 - _LEAST_TEXT) - 6)))
    return body._replace(height=tall), body._replace(y=body.y + tall + 6 + (spare - tall) * 0.35)


def _loosen(part: Block, slack: float) -> Block:
    """Room too small for a window is shared among the gaps in the text."""
    while isinstance(part, Stack) and len(filled := [each for _, each in part.placed if each.height]) == 1:
        part = filled[0]
    return part.loosened(slack, 4) if isinstance(part, Stack) and slack > 0 else part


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
        self.foot = self.height - 9.5 - (self.small.line_height - self.small.baseline)
        self.body_style = self.theme.style("card")
        self.floor = self.theme.card_floor / self.body_style.size / self.zoom
        self.ceiling = max(self.floor, self.theme.card_ceiling / self.body_style.size)
        self.frames = Memo(self._frame)
        self.windows = Memo(self._window)

    def faces(self, card: Element, picture: NamedFile | None = None) -> Iterator[CardFace]:
        """`picture` is a file that takes the place of the icon in the card's window."""
        head, body = card.find("head"), card.find("body")
        if head is None or body is None:
            raise BadMarkup(card, "A <card> needs a <head> and a <body>")
        icon, colour = card.get("icon", ""), card.get("colour", "rule")
        self.compiler.colour(card, colour)
        content = self.compiler.inside(body, self.body_style)
        title, content = self._title(self.compiler.inside(head, self.body_style), content, colour)
        depth = float(math.ceil(max(self.badge, title.height) + 13))
        top, bottom = depth + 6, self.foot - self.small.cap_height - 5
        heading: list[Item] = [Use(self.frames[depth, colour, icon], 0, 0)]
        title.draw(_PADDING - 1 + self.badge + 5, 9 + (depth - 13 - title.height) / 2, heading)
        room = bottom - top
        for_text = max(1, min(room * 0.68, room - _LEAST_WINDOW - 6.1)) if picture else room
        block, scale = self._fit(content, for_text)
        parts: list[Block] = [block]
        if block.height * scale > for_text:
            parts, scale = self._run_on(content, block, room, grow=not picture)
        if picture and parts[-1].height * scale > for_text:
            parts.append(Block())
        for number, part in enumerate(parts, 1):
            text, box = Box(_PADDING, top, self.room, room), None
            if (picture or icon) and (room - part.height * scale - 6 >= _LEAST_WINDOW or not part.height):
                box, text = _divide(text, part.height * scale, leads=len(parts) == 1)
            else:
                part = _loosen(part, (room - 6) / scale - part.height)
            items = heading + (self._picture(box, picture, icon, colour) if box else [])
            if not box and number == len(parts):
                used = part.height * scale
                items += art.closing_ornament(text._replace(y=top + used, height=room - used), self.theme)
            if scale == 1:
                part.draw(text.x, text.y, items)
            else:
                items.append(moved(drawn(part), text.x, text.y, scale=scale))
            several = (
                self.theme.say("{part} of {parts}", part=number, parts=len(parts)) if len(parts) > 1 else ""
            )
            yield CardFace(items, several)

    def finished(self, face: CardFace, number: str, table: str) -> Drawing:
        items = face.items + self.small.runs(number, self.width - _PADDING, self.foot, "right")
        if marks := " · ".join(filter(None, [face.part, table])):
            right = self.width - _PADDING - self.small.width(number) - 5
            loud = self.small.but(bold=True, colour=self.theme.colour("accent"))
            items += loud.runs(marks, right, self.foot, "right")
            items += self.small.runs(self._caption(right - loud.width(marks)), _PADDING, self.foot)
        else:
            caption = self._caption(self.width - _PADDING - self.small.width("0" * len(number)))
            items += self.small.runs(caption, _PADDING, self.foot)
        whole = items if self.zoom == 1 else [moved(items, 0, 0, scale=self.zoom)]
        return Drawing(self.size.width, self.size.height, whole, self.bleed)

    def back(self, markup: Element, bleed: float) -> Drawing:
        """The same for every card, so that a deck can be dealt face down."""
        width, height, _ = self.size
        side, room = min(width, height) * 0.46, width - 40
        words = self.compiler.inside(markup, self.body_style).lay(room)
        scale = min(1.0, (height - side - 44) / max(words.height, 1))
        top = (height - side - 10 - words.height * scale) / 2
        emblem = Box((width - side) / 2, top, side, side)
        items = emblems.emblazoned(
            Box(0, 0, width, height), bleed, emblem, markup.get("icon", ""), self.theme
        )
        items.append(moved(drawn(words), (width - room * scale) / 2, top + side + 10, scale=scale))
        return Drawing(width, height, [Use(Symbol(width, height, items, bleed), 0, 0)], bleed)

    def _caption(self, right: float) -> str:
        caption = shorten(typographic(self.job.caption), self.small, right - _PADDING - 5)
        # Part of a version number would mislead.
        return caption.rpartition(" · ")[0] or caption if caption.endswith("…") else caption

    def _title(self, head: Content, body: Content, colour: str) -> tuple[Block, Content]:
        """A title too long for the head of a card runs on in its body instead."""
        room = self.room - self.badge - 3
        scale = max(0.7, min(1.0, room / head.least)) if head.least else 1.0
        title = head.lay(room / scale)
        if title.height * scale > 42:
            scale = 0.72 if head.least * 0.72 <= room else scale
            title = head.lay(room / scale)
        if title.height * scale > self.height * 0.36:
            band = Panel(head, 4, 3, paint.ground(self.theme.tone(colour).solid))
            return Block(), Column([Adjusted(band, below=4), body])
        return (title if scale == 1 else Picture(Drawing(room, title.height, drawn(title)), 0, scale)), body

    def _fit(self, content: Content, room: float) -> tuple[Block, float]:
        """The largest text that fits. Height grows with about the square of the size, which saves trials."""
        smallest = content.lay(self.room / self.floor, room / self.floor)
        guess = min(self.ceiling, self.floor * math.sqrt(room / max(smallest.height * self.floor, 1)))
        step = _STEP / self.body_style.size
        for steps in range(int((guess - self.floor) / step + 0.01), 0, -1):
            scale = self.floor + steps * step
            if content.least * scale <= self.room:
                block = content.lay(self.room / scale, room / scale)
                if block.height * scale <= room:
                    return block, scale
        return smallest, self.floor

    def _run_on(
        self, content: Content, smallest: Block, room: float, grow: bool
    ) -> tuple[list[Block], float]:
        """Text over several cards. On large ones it grows again, while that takes no further card."""
        parts, scale = [*flow(smallest, room / self.floor)], self.floor
        for larger in (self.floor * self.zoom**share for share in (1, 0.66, 0.33) if grow and self.zoom > 1):
            if content.least * larger <= self.room:
                grown = [*flow(content.lay(self.room / larger, room / larger), room / larger)]
                if len(grown) <= len(parts):
                    return [*grown], larger
        return [*parts], scale

    def _frame(self, key: tuple[float, str, str]) -> Symbol:
        depth, colour, icon = key
        items = art.frame(self.width, self.height, self.bleed / self.zoom, depth, colour, self.theme)
        if icon:
            badge = Box(_PADDING - 1, 9 + (depth - 13 - self.badge) / 2, self.badge, self.badge)
            items += emblems.medallion(badge, icon, colour, self.theme)
        return Symbol(self.width, self.height, items, self.bleed)

    def _picture(self, box: Box, picture: NamedFile | None, icon: str, colour: str) -> list[Item]:
        box = box._replace(height=int(box.height))
        window = Use(self.windows[int(box.height), "" if picture else icon, colour], box.x, box.y)
        if not picture:
            return [window]
        return [window, *self.job.gallery.draw(picture, box.inset(min(box[2:]) * 0.04))]

    def _window(self, key: tuple[int, str, str]) -> Symbol:
        height, icon, colour = key
        return Symbol(self.room, height, art.window(Box(0, 0, self.room, height), icon, colour, self.theme))
