"""The answers of a draw in a behaviour, with their odds when no card is put back."""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from kit.model.behaviour import Step
from kit.model.decks import Deck
from kit.model.scenario import Scenario
from kit.names import fold
from kit.odds.decks import Stacked, cards_of
from kit.read.tree import Text

_MOST_HANDS = 20_000  # past this, a draw after a draw shows no odds

# Each set of cards that may be out of the deck, by their places in it, with its chance. Empty if not known.
Hands = dict[tuple[int, ...], Fraction]
FULL_DECK: Hands = {(): Fraction(1)}


class DrawBranch(NamedTuple):
    """`cards` are places in the deck. `hands` is what is out of it once this has been drawn."""

    cards: list[int]
    step: Step | None
    chance: Fraction | None
    hands: Hands


def card_names(row: Step, cards: list[Stacked]) -> list[Text]:
    """A row stands under one card's name, or under several with commas or "or" between."""
    if any(fold(each.card.name) == fold(row.name) for each in cards):
        return [row.name]
    return [row.name.part(*found.span(1)) for found in re.finditer(r"(.+?)(?:,? or |, ?|$)", row.name)]


def cards_held(line: Step, cards: list[Stacked]) -> list[list[int]]:
    """For each of the line's rows, the places in the deck of the cards that it answers."""
    places: dict[str, list[int]] = {}
    for place, each in enumerate(cards):
        places.setdefault(fold(each.card.name), []).append(place)
    held = [
        [place for name in card_names(row, cards) for place in places.get(fold(name), ())]
        for row in line.rows
    ]
    rest = sorted(set(range(len(cards))).difference(*held))
    return [own or (rest if is_for_the_rest(row) else []) for row, own in zip(line.rows, held, strict=True)]


def is_for_the_rest(row: Step) -> bool:
    return row.name.meaning.roll.kind == "otherwise"


def draw_branches(line: Step, deck: Deck, scenario: Scenario, hands: Hands) -> list[DrawBranch]:
    """With no rows of its own, each card is an answer."""
    cards = cards_of(deck, scenario)
    copies = [each.copies for each in cards]
    if len(hands) * len(cards) > _MOST_HANDS:
        hands = {}
    if line.rows:
        return [
            _branch(*answer, copies, hands) for answer in zip(cards_held(line, cards), line.rows, strict=True)
        ]
    return [_branch([place], None, copies, hands) for place, count in enumerate(copies) if count]


def _branch(held: list[int], step: Step | None, copies: list[int], hands: Hands) -> DrawBranch:
    after: Hands = {}
    for hand, chance in hands.items():
        out, left = Counter(hand), sum(copies) - len(hand)
        for place in held:
            if copies[place] > out[place]:
                drawn = tuple(sorted((*hand, place)))
                after[drawn] = after.get(drawn, 0) + chance * Fraction(copies[place] - out[place], left)
    total = sum(after.values(), Fraction(0))
    return DrawBranch(
        held, step, total if hands else None, {hand: each / total for hand, each in after.items()}
    )
