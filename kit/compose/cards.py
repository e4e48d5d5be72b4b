"""The deck: cards.xml says which cards there are, and card.xml what is on each."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from kit import limits
from kit.compose.faces import Face, Fitter
from kit.compose.job import Job
from kit.compose.outputs import Output, Pdf, Pngs
from kit.drawing import Drawing
from kit.findings import Finding, Refused
from kit.names import slug
from kit.press.cards import calibration_pages, card_advice, card_bleed, card_sheets
from kit.scenario.things import Thing


class Dealt(NamedTuple):
    kind: str
    thing: Thing | None
    copies: int


def outputs(job: Job) -> Iterator[Output]:
    deck, settings, say = _deck(job), job.settings, job.look.say
    if not deck:
        return
    front, behind = card_bleed(settings)
    fitter = Fitter(job, front)
    pairs: Iterator[tuple[Drawing, Callable[[], Drawing]]]
    back = cache(partial(_back, job, fitter, behind))
    pairs = ((face, back) for face in _printed(job, deck, fitter))
    sheets = card_sheets(pairs, settings, job.look, job.caption)
    yield Pdf("cards", say("Cards"), sheets, card_advice(settings, job.look), two_sided=settings.duplex)
    if settings.duplex:
        pages = calibration_pages(settings, job.look)
        yield Pdf("calibration", say("Calibration"), pages, two_sided=True, in_kit=False)
    if settings.png:
        yield Pngs(_pictures(job, deck, Fitter(job, front if settings.shop else 0)))


def _deck(job: Job) -> list[Dealt]:
    deck: list[Dealt] = []
    total = 0

    def deal(kind: str, thing: Thing | None = None) -> str:
        nonlocal total
        copies = thing.copies.total(job.scenario.head_count) if thing else 1
        total += copies * job.settings.tables
        if total > limits.COUNT:
            at = thing.place("copies") if thing else job.scenario.at
            message = f"This makes more than {limits.COUNT:,} cards"
            raise Refused(Finding(at, "limit", message, "Print fewer copies, or print the same file again."))
        deck.extend([Dealt(kind, thing, copies)] if copies else [])
        return ""

    job.markup("cards.xml", deal=deal)
    return deck


def _faces(job: Job, deck: list[Dealt], fitter: Fitter) -> Iterator[tuple[str, Dealt, list[Face]]]:
    with job.templates.blaming("card.xml"):
        for number, (dealt, card) in enumerate(zip(deck, job.stream("card.xml", deck=deck), strict=False), 1):
            picture = (
                job.scenario.shared(dealt.thing, "image") if dealt.thing and card.get("picture") else None
            )
            yield f"{number}/{len(deck)}", dealt, list(fitter.faces(card, picture))


def _printed(job: Job, deck: list[Dealt], fitter: Fitter) -> Iterator[Drawing]:
    tables = job.settings.tables
    cards = _faces(job, deck, fitter) if tables == 1 else list(_faces(job, deck, fitter))
    for table in range(1, tables + 1):
        mark = job.look.say("Table {number}", number=table) if tables > 1 else ""
        for number, dealt, faces in cards:
            yield from [fitter.finished(face, number, mark) for face in faces] * dealt.copies


def _back(job: Job, fitter: Fitter, bleed: float) -> Drawing:
    with job.templates.blaming("card-back.xml"):
        return fitter.back(job.markup("card-back.xml"), bleed)


def _pictures(job: Job, deck: list[Dealt], fitter: Fitter) -> Iterator[tuple[str, Drawing]]:
    count = 0
    for number, dealt, faces in _faces(job, deck, fitter):
        for face in faces:
            count += 1
            name = slug(f"card {count:02} {dealt.thing.name if dealt.thing else dealt.kind}")
            yield f"png/{name}", fitter.finished(face, number, "")
    yield "png/card-back", _back(job, fitter, fitter.bleed)
