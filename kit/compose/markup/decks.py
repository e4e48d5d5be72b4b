"""A deck as its templates print it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from kit.dice.expression import Say
from kit.figures.appearance import fitting_icon
from kit.model.charts import Row
from kit.model.decks import Deck
from kit.model.scenario import Scenario
from kit.odds import percent
from kit.odds.decks import Stacked, cards_of, seen_by
from kit.odds.wording import whole_row

# Decks that have no colour of their own take these in turn, so that they can be sorted at a glance.
_SPARE_COLOURS = ("teal", "orange", "brown", "pink", "grey", "purple")
_LONGEST_VALUE = 12  # characters, in a table of a card's values


class DeckLine(NamedTuple):
    stacked: Stacked
    chance: str


class SeenChances(NamedTuple):
    """Cards with the same number of copies, and the chance for any one of them after each draw."""

    alike: list[Stacked]
    chances: list[str]


class PrintedDeck(NamedTuple):
    colour: str
    icon: str
    total: int
    lines: list[DeckLine]
    tries: list[SeenChances]


def printed_deck(scenario: Scenario, deck: Deck) -> PrintedDeck:
    cards = cards_of(deck, scenario)
    total = sum(each.copies for each in cards)
    by_copies: dict[int, list[Stacked]] = {}
    for each in cards:
        by_copies.setdefault(each.copies, []).append(each)
    chances = {copies: percent(Fraction(copies, total)) for copies in by_copies}
    draws = range(1, min(deck.tries, total) + 1) if scenario.print.odds else ()
    tries = [
        SeenChances(alike, [percent(seen_by(copies, total, draw)).removesuffix("%") for draw in draws])
        for copies, alike in by_copies.items()
        if copies and draws
    ]
    lines = [DeckLine(each, chances[each.copies]) for each in cards]
    return PrintedDeck(deck_colour(scenario, deck), deck_icon(scenario, deck), total, lines, tries)


def deck_colour(scenario: Scenario, deck: Deck) -> str:
    place = scenario.derived(_deck_names).index(deck.name)
    own = scenario.shared(deck, "colour") or (deck.back and deck.back.colour)
    return own or _SPARE_COLOURS[place % len(_SPARE_COLOURS)]


def _deck_names(scenario: Scenario) -> list[str]:
    """An excerpt knows them all by name, so a deck has the same colour there."""
    return [
        entry.name for entries in scenario.by_name.values() for entry in entries if isinstance(entry, Deck)
    ]


def deck_icon(scenario: Scenario, deck: Deck) -> str:
    own = scenario.shared(deck, "icon") or (deck.back and deck.back.icon)
    return own or fitting_icon(scenario, deck) or "card-draw"


def short_values(profile: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(heading, value) for heading, value in profile if len(value) <= _LONGEST_VALUE]


def _after_row(scenario: Scenario, say: Say, row: Row | None) -> str:
    """Markdown for the test, the rolls and the draw that a card's row calls for."""
    return whole_row("", row, scenario, say, short=True, odds=scenario.print.odds) if row else ""


def card_functions(scenario: Scenario, say: Say) -> dict[str, object]:
    """What the templates of cards can call, besides what every template can."""
    return {
        "fitting_icon": partial(fitting_icon, scenario),
        "short_values": partial(short_values),
        "after_row": partial(_after_row, scenario, say),
    }
