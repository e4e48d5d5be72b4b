"""Decks of cards to shuffle and draw from."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import model_validator

from kit import limits
from kit.model.keys.counts import ONE, Count
from kit.model.keys.entry import Mistake, key
from kit.model.keys.playing_cards import PlayingCard, StandIns
from kit.model.keys.short_forms import written_out
from kit.model.keys.sizes import CardSize
from kit.model.keys.values import ByName, Line, Pairs, Prose, whole
from kit.model.things import Pictured, Thing
from kit.read.tree import BLANK, Map, Node, Text

_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp")


def _picture_or_label(_: Text, body: Node) -> Node:
    if isinstance(body, Text) and body.lower().endswith(_PICTURES):
        return Map.of([(Text.placed("image", body.at), body)], body)
    return body


class CardBack(Pictured):
    """What every card of a deck shows from behind."""

    short = "label"

    label: Line = key(BLANK, "The words on it. Over an `image` there are none, unless this gives them.")

    _short_forms = written_out(_picture_or_label)


class Card(Thing):
    story: Prose = key(BLANK, "A line of background, in italics below its text.")
    copies: Count = key(ONE, "How many of it the deck holds: 2, or 1 per player.")
    profile: Pairs = key((), "Values to print on it, such as {Cost: 2, Range: 6}.")
    playing_card: StandIns = key((), "The playing cards that stand in for it: QS, 2-5 of hearts, red kings.")

    @property
    def stand_ins(self) -> list[PlayingCard]:
        """Its playing cards one by one; none unless it is known which they all are."""
        known = all(phrase.meaning for phrase in self.playing_card)
        return [card for phrase in self.playing_card for card in phrase.meaning if known]

    def count(self, heads: Callable[[str], int]) -> int:
        """Unless it gives its `copies`, there is one for each playing card."""
        if self.playing_card and not self.typed("copies"):
            return sum(len(phrase.meaning) or 1 for phrase in self.playing_card)
        return self.copies.total(heads(self.copies.per))


class Deck(Thing):
    short = "cards"

    copies: Count = key(ONE, "How many of the whole deck to print: 2, or 1 per player.")
    cards: ByName[Card] = key((), "Its cards by name, or the name of a CSV file that lists them.")
    chart: Line = key(BLANK, "Makes a card of each row of this chart, with copies that match its odds.")
    size: CardSize | None = key(None, "Its card size, if not that of the other cards.")
    back: CardBack | None = key(None, "A picture for the back of its cards, or the back's own keys.")
    tries: Annotated[int, whole(1, limits.DRAWS)] = key(
        0, "Prints the chance that each card has come up, for this many draws."
    )

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.cards and self.chart:
            hint = "Delete one of them, or make two decks."
            raise Mistake(self.place("chart"), f'"{self.name}" has both `cards` and a `chart`', hint)
        if not self.cards and not self.chart:
            hint = "List them under `cards`, name a CSV file there, or name a `chart`."
            raise Mistake(self.at, f'"{self.name}" has no cards', hint)
        return self
