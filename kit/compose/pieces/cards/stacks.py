"""Stacks of cards that have one size and one back: a scenario's reference cards, and each of its decks."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from kit import limits
from kit.compose.job import Job
from kit.compose.kept_markup import surroundings
from kit.compose.markup.decks import card_functions, deck_colour, deck_icon
from kit.compose.pieces.cards.backs import card_back
from kit.compose.pieces.cards.dealing import (
    DealtCard,
    SharedCard,
    card_markup,
    deal_cards,
    one_for_each,
    without_filler,
)
from kit.compose.pieces.cards.faces import CardArt, CardFace, CardFitter, TooMuchText
from kit.compose.pieces.marks import table_marks
from kit.drawing import Drawing
from kit.figures.aids.headings import owners
from kit.findings import Code, Location, refuse
from kit.kept import roughly_kept
from kit.model.content import content
from kit.model.decks import CardBack, Deck
from kit.model.things import Thing
from kit.names import FileNames
from kit.odds.decks import cards_of
from kit.press.cards import Card, card_bleed
from kit.units import Size

_BATCH = 18  # cards for one run of the template, and one task for a core


class NamedFace(NamedTuple):
    name: str
    drawing: Drawing
    copies: int


class CardStack:
    """`name` is that of its file. Its job's settings give its size, and say whether backs are printed."""

    optional = False  # whether the game can be played without it
    sets = 1  # how many of the whole stack one table needs

    def __init__(self, job: Job, name: str, title: str, at: Location) -> None:
        self.job, self.name, self.title, self.size = job, name, title, job.settings.cards
        self.bleed = card_bleed(job.settings, at)
        self._fitters: dict[float, CardFitter] = {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_fitters": {}}

    @property
    def copies(self) -> Sequence[int]:
        """Of each different card."""
        raise NotImplementedError

    def back(self, bleed: float) -> Drawing:
        raise NotImplementedError

    def _batch(self, bleed: float, first: int) -> list[list[CardFace]]:
        """The faces of each of a few cards."""
        raise NotImplementedError

    def _things(self, first: int) -> Sequence[Thing | None]:
        """What each of those cards is for."""
        raise NotImplementedError

    def _numbers(self) -> Iterator[Sequence[int]]:
        """What each copy of each card is numbered."""
        return ([number] * copies for number, copies in enumerate(self.copies, 1))

    def _marks(self) -> list[str]:
        """One for each set that is printed."""
        return table_marks(self.job)

    def printed(self) -> Iterator[Card]:
        """Every card of every table's set, with its back."""
        fitter, back, marks = self._fitter(self.bleed), cache(partial(self.back, self.bleed)), self._marks()
        cards = self._made(self.bleed) if len(marks) == 1 else list(self._made(self.bleed))
        for mark in marks:
            for numbers, last, faces in cards:
                for number in numbers:
                    yield from ((fitter.finished(face, f"{number}/{last}", mark), back) for face in faces)

    def faces(self, bleed: float) -> Iterator[NamedFace]:
        """Each different face of one set."""
        for numbers, last, faces in self._made(bleed):
            run = "–".join(map(str, dict.fromkeys([numbers[0], numbers[-1]])))
            for face in faces:
                yield NamedFace(
                    face.name, self._fitter(bleed).finished(face, f"{run}/{last}", ""), len(numbers)
                )

    def _made(self, bleed: float) -> Iterator[tuple[Sequence[int], int, list[CardFace]]]:
        numbers = list(self._numbers())
        batches = self.job.each(partial(self._portable_batch, bleed), range(0, len(numbers), _BATCH))
        for own, faces in zip(numbers, chain.from_iterable(batches), strict=True):
            yield own, numbers[-1][-1], faces

    def _portable_batch(self, bleed: float, first: int) -> list[list[CardFace]]:
        def key() -> Hashable:
            things = self._things(first)
            # A card with no thing of its own sums up others, so any edit may change it.
            return surroundings(self.job), self.name, bleed, content(things) if all(things) else object()

        batch = roughly_kept(key, partial(self._batch, bleed, first))
        return [[face._replace(items=self.job.portable(face.items)) for face in faces] for faces in batch]

    def _fitter(self, bleed: float) -> CardFitter:
        if bleed not in self._fitters:
            self._fitters[bleed] = CardFitter(self.job, bleed)
        return self._fitters[bleed]


class ReferenceCards(CardStack):
    """The rules, charts, creatures and items, which the handout has too."""

    optional = True

    def __init__(self, job: Job, dealt: list[DealtCard]) -> None:
        job = _for_stack(job, job.settings.cards, job.scenario.card_back)
        super().__init__(job, "cards", job.theme.say("Cards"), _size_place(job))
        _need_few(job, [(card.thing, card.copies) for card in dealt])
        self.cards = without_filler(job, dealt, self._fitter(self.bleed))

    @property
    def copies(self) -> Sequence[int]:
        return [card.copies for card in self.cards]

    def back(self, bleed: float) -> Drawing:
        own = self.job.scenario.card_back
        with self.job.templates.blaming("card-back.xml"):
            return card_back(self.job, self.job.markup("card-back.xml"), own.image if own else None, bleed)

    def _batch(self, bleed: float, first: int) -> list[list[CardFace]]:
        cards, fitter = self.cards[first : first + _BATCH], self._fitter(bleed)
        with self.job.templates.blaming("card.xml"):
            written = iter(card_markup(self.job, [card for card in cards if isinstance(card, DealtCard)]))
            return [
                fitter.faces(card.markup, CardArt())
                if isinstance(card, SharedCard)
                else fitter.faces(next(written), self._art(card.thing))
                for card in cards
            ]

    def _things(self, first: int) -> Sequence[Thing | None]:
        cards = self.cards[first : first + _BATCH]
        return [card.thing if isinstance(card, DealtCard) else None for card in cards]

    def _art(self, thing: Thing | None) -> CardArt:
        if not thing or isinstance(thing, Deck):
            return CardArt()
        return CardArt(self.job.scenario.shared(thing, "image"), thing.face)


class DeckCards(CardStack):
    """Each copy has its own number, by which a missing one is noticed."""

    def __init__(self, job: Job, deck: Deck, name: str) -> None:
        job = _for_stack(job, deck.size or job.settings.cards, deck.back)
        at = deck.place("size") if deck.size else _size_place(job)
        super().__init__(job, name, job.theme.say("Deck: {name}", name=deck.name), at)
        self.deck, self.cards = deck, [each for each in cards_of(deck, job.scenario) if each.copies]
        self.optional = all(each.row or each.card.playing_card for each in self.cards)
        self.sets = deck.copies.total(job.scenario.heads(deck.copies.per))
        _need_few(job, [(deck, sum(self.copies) * self.sets)])

    @property
    def copies(self) -> Sequence[int]:
        return [card.copies for card in self.cards]

    def back(self, bleed: float) -> Drawing:
        own = self.deck.back
        with self.job.templates.blaming("deck-back.xml"):
            markup = self.job.markup("deck-back.xml", **self._context)
            return card_back(self.job, markup, own.image if own else None, bleed)

    @property
    def _context(self) -> dict[str, object]:
        scenario, deck = self.job.scenario, self.deck
        return {"deck": deck, "colour": deck_colour(scenario, deck), "icon": deck_icon(scenario, deck)}

    def _things(self, first: int) -> Sequence[Thing | None]:
        return [each.card for each in self.cards[first : first + _BATCH]]

    def _numbers(self) -> Iterator[Sequence[int]]:
        first = 1
        for copies in self.copies:
            yield range(first, first + copies)
            first += copies

    def _marks(self) -> list[str]:
        names = owners(self.deck.copies, self.job.scenario, self.job.theme)
        return [
            " · ".join(filter(None, [table, owner])) for table in table_marks(self.job) for owner in names
        ]

    def _batch(self, bleed: float, first: int) -> list[list[CardFace]]:
        cards, scenario, deck, made = self.cards[first : first + _BATCH], self.job.scenario, self.deck, []
        with self.job.templates.blaming("deck-card.xml"):
            markup = self.job.markup(
                "deck-card.xml", cards=cards, **self._context, **card_functions(scenario, self.job.theme.say)
            )
            for (card, _, _), element in zip(cards, one_for_each(markup, len(cards)), strict=True):
                picture = scenario.shared(card, "image") or (None if card.icon else deck.image)
                try:
                    made.append(
                        self._fitter(bleed).faces(element, CardArt(picture, card.face or deck.face), True)
                    )
                except TooMuchText:
                    hint = "Give it shorter wording under `card`, or give its deck a larger `size`."
                    refuse(card.at, Code.NO_ROOM, f'"{card.name}" has too much text for one card', hint)
        return made


def card_stacks(job: Job) -> list[CardStack]:
    """The reference cards, if there are any, and then each deck."""
    stacks: list[CardStack] = [ReferenceCards(job, dealt)] if (dealt := deal_cards(job)) else []
    names = FileNames()
    for deck in job.scenario.decks:
        if deck.copies.number:
            stacks.append(DeckCards(job, deck, names.new("deck", deck.name)))
    return [stack for stack in stacks if stack.copies]


def _for_stack(job: Job, size: Size, own_back: CardBack | None) -> Job:
    """A back that the author gives is printed, unless the settings say otherwise."""
    backs = "long edge" if own_back and not job.settings.typed("backs") else job.settings.backs
    if (size, backs) == (job.settings.cards, job.settings.backs):
        return job
    return replace(job, settings=job.settings.model_copy(update={"cards": size, "backs": backs}))


def _size_place(job: Job) -> Location:
    return job.settings.place("cards" if job.settings.typed("cards") else "paper")


def _need_few(job: Job, wanted: list[tuple[Thing | None, int]]) -> None:
    settings, total = job.settings, 0
    on_a_sheet = int(math.prod(settings.paper[:2]) / math.prod(settings.cards[:2]))
    per_page = 1 if settings.shop else max(1, on_a_sheet)
    most = min(limits.COUNT, limits.PAGES * per_page // (1 + settings.duplex))
    for thing, copies in wanted:
        total += copies * settings.tables
        if total > most:
            at = thing.place("copies") if thing else job.scenario.at
            what = f"{most:,} cards" if most == limits.COUNT else f"{limits.PAGES:,} pages of cards"
            hint = "Print fewer copies, or print the same file again."
            refuse(at, Code.LIMIT, f"This makes more than {what}", hint)
