"""The deck: cards.xml says which cards there are, and card.xml what is on each."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from kit import limits
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs
from kit.compose.pieces.cards.faces import CardFace, CardFitter
from kit.drawing import Drawing
from kit.findings import Code, refuse
from kit.model.things import Thing
from kit.names import slug
from kit.press.cards import calibration_pages, card_advice, card_bleed, card_sheets
from kit.typeset.markup import BadMarkup

_BATCH = 18  # cards for one run of the template, and one task for a core


class DealtCard(NamedTuple):
    kind: str
    thing: Thing | None
    copies: int


def outputs(job: Job) -> Iterator[Output]:
    settings, say = job.settings, job.theme.say
    if not (dealt := _deal_cards(job)):
        return
    front, behind = card_bleed(settings)
    deck = _Deck(job, front, dealt)
    pairs: Iterator[tuple[Drawing, Callable[[], Drawing]]]
    back = cache(partial(deck.back, behind))
    pairs = ((face, back) for face in deck.printed())
    sheets = card_sheets(pairs, settings, job.theme, job.caption)
    yield Pdf("cards", say("Cards"), sheets, card_advice(settings, job.theme), two_sided=settings.duplex)
    if settings.duplex:
        pages = calibration_pages(settings, job.theme)
        yield Pdf("calibration", say("Calibration"), pages, two_sided=True, in_kit=False)
    if settings.png:
        yield Pngs(_Deck(job, front if settings.shop else 0, dealt).pictures())


def _deal_cards(job: Job) -> list[DealtCard]:
    deck: list[DealtCard] = []
    total, settings = 0, job.settings
    per_page = (
        1 if settings.shop else max(1, int(math.prod(settings.paper[:2]) / math.prod(settings.cards[:2])))
    )
    most = min(limits.COUNT, limits.PAGES * per_page // (1 + settings.duplex))

    def deal(kind: str, thing: Thing | None = None) -> str:
        nonlocal total
        copies = thing.copies.total(job.scenario.head_count) if thing else 1
        total += copies * settings.tables
        if total > most:
            at = thing.place("copies") if thing else job.scenario.at
            what = f"{most:,} cards" if most == limits.COUNT else f"{limits.PAGES:,} pages of cards"
            message = f"This makes more than {what}"
            refuse(at, Code.LIMIT, message, "Print fewer copies, or print the same file again.")
        deck.extend([DealtCard(kind, thing, copies)] if copies else [])
        return ""

    job.markup("cards.xml", deal=deal)
    return deck


class _Deck:
    def __init__(self, job: Job, bleed: float, cards: list[DealtCard]) -> None:
        self.job, self.cards, self.fitter = job, cards, CardFitter(job, bleed)

    def __reduce__(self) -> tuple[object, ...]:
        return _Deck, (self.job, self.fitter.bleed, self.cards)

    def printed(self) -> Iterator[Drawing]:
        tables = self.job.settings.tables
        cards = self._faces() if tables == 1 else list(self._faces())
        for table in range(1, tables + 1):
            mark = self.job.theme.say("Table {number}", number=table) if tables > 1 else ""
            for number, dealt, faces in cards:
                yield from [self.fitter.finished(face, number, mark) for face in faces] * dealt.copies

    def back(self, bleed: float) -> Drawing:
        with self.job.templates.blaming("card-back.xml"):
            return self.fitter.back(self.job.markup("card-back.xml"), bleed)

    def pictures(self) -> Iterator[tuple[str, Drawing]]:
        count = 0
        for number, dealt, faces in self._faces():
            for face in faces:
                count += 1
                name = slug(f"card {count:02} {dealt.thing.name if dealt.thing else dealt.kind}")
                yield f"png/{name}", self.fitter.finished(face, number, "")
        yield "png/card-back", self.back(self.fitter.bleed)

    def _faces(self) -> Iterator[tuple[str, DealtCard, list[CardFace]]]:
        made = chain.from_iterable(self.job.each(self.batch, range(0, len(self.cards), _BATCH)))
        for number, (dealt, faces) in enumerate(zip(self.cards, made, strict=True), 1):
            yield f"{number}/{len(self.cards)}", dealt, faces

    def batch(self, first: int) -> list[list[CardFace]]:
        """The faces of each card."""
        job, cards, made = self.job, self.cards[first : first + _BATCH], []
        with job.templates.blaming("card.xml"):
            markup = job.markup("card.xml", deck=cards)
            if len(markup) != len(cards):
                raise BadMarkup(markup, f"{len(cards)} cards were dealt, and {len(markup)} are written")
            for (_, thing, _), card in zip(cards, markup, strict=True):
                picture = job.scenario.shared(thing, "image") if thing and card.get("picture") else None
                faces = self.fitter.faces(card, picture)
                made.append([CardFace(job.portable(items), part) for items, part in faces])
        return made
