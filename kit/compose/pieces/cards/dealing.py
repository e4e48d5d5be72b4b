"""Which reference cards there are: cards.xml deals them, and short ones are gathered on to one card."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kit.compose.job import Job
from kit.compose.markup.decks import card_functions
from kit.compose.pieces.cards.faces import CardFitter
from kit.model.charts import Chart
from kit.model.creatures import Creature
from kit.model.decks import Deck
from kit.model.things import Thing
from kit.read.tree import Origin
from kit.typeset.markup import BadMarkup

_LONGEST_SHORT_RULE = 320  # characters
_MOST_SHORT_ROWS = 4
_MOST_CHARTS_TO_SHARE = 20  # among more, a player needs each card's title to find one
_BETWEEN = 6.0  # points between two that share a card
_MOST_HOSTS = 4  # piles that a stray tries
_WORDLESS = ("body", "group", "p", "anchor")


@dataclass(frozen=True)
class DealtCard:
    kind: str
    thing: Thing | None
    copies: int
    template: str

    def __iter__(self) -> Iterator[object]:
        """A template takes it apart as `kind, thing, copies`."""
        return iter((self.kind, self.thing, self.copies))


class SharedCard(NamedTuple):
    """Several that were dealt, written as one."""

    markup: Element
    copies: int


class _Share(NamedTuple):
    """What a dealt card brings to a shared one."""

    place: int
    markup: Element
    height: float


def deal_cards(job: Job) -> list[DealtCard]:
    dealt: list[DealtCard] = []

    def deal(kind: str, thing: Thing | None = None, template: str = "card.xml") -> str:
        copies = thing.copies.total(job.scenario.heads(thing.copies.per)) if thing else 1
        if copies:
            dealt.append(DealtCard(kind, thing, copies, template))
        return ""

    job.markup("cards.xml", deal=deal)
    return dealt


def card_markup(job: Job, cards: list[DealtCard], sharing: bool = False) -> list[Element]:
    written = {}
    for template in dict.fromkeys(card.template for card in cards):
        own = [card for card in cards if card.template == template]
        markup = job.markup(
            template, deck=own, sharing=sharing, **card_functions(job.scenario, job.theme.say)
        )
        written[template] = iter(one_for_each(markup, len(own)))
    return [next(written[card.template]) for card in cards]


def one_for_each(markup: Element, count: int) -> Element:
    if len(markup) != count:
        raise BadMarkup(markup, f"{count} cards were dealt, and {len(markup)} are written")
    return markup


def without_filler(job: Job, dealt: list[DealtCard], fitter: CardFitter) -> list[DealtCard | SharedCard]:
    """A card that says nothing is left out, and those that offer a <shared> form join while they fit."""
    places = [place for place, card in enumerate(dealt) if _may_be_slight(card, job)]
    cards: dict[int, DealtCard | SharedCard] = dict(enumerate(dealt))
    groups: dict[str, list[_Share]] = {}
    with job.templates.blaming("card.xml"):
        written = card_markup(job, [dealt[place] for place in places], sharing=True)
        for place, card in zip(places, written, strict=True):
            if _says_nothing(card):
                del cards[place]
            elif (shared := card.find("shared")) is not None and _may_share(dealt[place]):
                share = _Share(place, shared, fitter.text_height(shared) + _BETWEEN)
                groups.setdefault(shared.get("with", ""), []).append(share)
        piles = {
            word: _even_piles(group, fitter.text_room(group[0].markup) + _BETWEEN)
            for word, group in groups.items()
        }
        for pile in _with_strays_taken_in(piles, fitter):
            if len(pile) > 1:
                for share in pile:
                    del cards[share.place]
                cards[min(share.place for share in pile)] = SharedCard(_joined(pile), 1)
    return [cards[place] for place in sorted(cards)]


def _may_be_slight(card: DealtCard, job: Job) -> bool:
    """Whether it is worth a look. An author who gives a card its own art or copies wants that card."""
    thing = card.thing
    if thing is None:
        return True
    words = thing.card or thing.text
    is_short = len(words) <= _LONGEST_SHORT_RULE
    if isinstance(thing, Deck):  # its art is for its own cards
        return is_short and card.copies == 1
    if thing.typed("copies") or thing.face or job.scenario.shared(thing, "image"):
        return False
    if isinstance(thing, Chart):
        are_few = len(job.scenario.charts) <= _MOST_CHARTS_TO_SHARE
        return are_few and is_short and _is_small(thing) and not _has_own_look(thing)
    if not words or (isinstance(thing, Creature) and thing.behaviour):
        return True
    return is_short and card.kind != "item" and not _has_own_look(thing)


def _is_small(chart: Chart) -> bool:
    """Modifiers and tries bring bars of odds, which fill a card."""
    return len(chart.rows) + len(chart.each) <= _MOST_SHORT_ROWS and not (chart.modifiers or chart.tries)


def _may_share(card: DealtCard) -> bool:
    return (
        card.kind != "rule" or not card.thing or isinstance(card.thing, Deck) or not _has_own_look(card.thing)
    )


def _has_own_look(thing: Thing) -> bool:
    return any(look and look.origin is Origin.TYPED for look in (thing.icon, thing.colour))


def _says_nothing(card: Element) -> bool:
    body = card.find("body")
    if body is None:
        return False
    return all(each.tag in _WORDLESS for each in body.iter()) and not "".join(body.itertext()).strip()


def _even_piles(shares: list[_Share], room: float) -> list[list[_Share]]:
    """As few piles as there is room for, of like heights, so that the last is not left with one line."""
    piles = _piles(shares, room)
    for _ in range(12):
        room *= 0.95
        if len(evener := _piles(shares, room)) > len(piles):
            break
        piles = evener
    return piles


def _piles(shares: list[_Share], room: float) -> list[list[_Share]]:
    """In their order, but that one may go back a card, to fill the room left before a long one."""
    piles: list[list[_Share]] = []
    for share in shares:
        fitting = (pile for pile in piles[-2:] if sum(each.height for each in pile) + share.height <= room)
        if pile := next(fitting, None):
            pile.append(share)
        else:
            piles.append([share])
    return piles


def _with_strays_taken_in(piles: dict[str, list[list[_Share]]], fitter: CardFitter) -> list[list[_Share]]:
    """One that is left alone joins a pile of the group that its `or` names, if there is room."""
    every = [pile for group in piles.values() for pile in group]
    for stray in every:
        hosts = piles.get(stray[0].markup.get("or", ""), [])[-_MOST_HOSTS:] if len(stray) == 1 else []
        for host in filter(None, hosts):
            height = sum(each.height for each in (*host, *stray))
            if host is not stray and height <= fitter.text_room(host[0].markup) + _BETWEEN:
                host.append(stray.pop())
                break
    return every


def _joined(pile: list[_Share]) -> Element:
    leader = next((share.markup for share in pile if share.markup.get("leads")), pile[0].markup)
    card, body = Element("card", leader.attrib), Element("body")
    for share in sorted(pile, key=lambda each: each.place):
        for own in share.markup.findall("body"):
            group = Element("group", above=str(_BETWEEN))
            group.text = own.text
            group.extend(own)
            body.append(group)
    card.extend([*leader.findall("head"), body])
    return card
