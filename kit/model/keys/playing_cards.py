"""The ordinary playing cards that stand in for a card of a deck."""

import re
from itertools import product
from typing import Annotated, NamedTuple

from kit.model.keys.reader import ReadBy
from kit.model.keys.values import read_words
from kit.names import fold
from kit.read.tree import Node, Parsed

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
_RANK_WORDS = {
    word: rank
    for rank, name in zip(_RANKS, _RANK_NAMES.split(), strict=True)
    for word in (rank.lower(), f"{rank}s" if rank.isdigit() else name, name, f"{name}s", f"{name}es")
}
_SUIT_WORDS = {"red": "♥♦", "black": "♠♣"} | {
    word: sign for name, sign in _SUITS.items() for word in (name, f"{name}s", sign)
}
_SUIT_LETTERS = {name[0]: sign for name, sign in _SUITS.items()}
_FILLER = ("of", "the", "any", "all", "card", "cards")
_SHORT = re.compile(r"(10|[2-9AJQK]) ?([SHDC])")


class PlayingCard(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit


def playing_cards(text: str) -> tuple[PlayingCard, ...]:
    """Those that "QS", "2-5 of hearts", "red kings" or "clubs" means. Of other words, such as Joker, none."""
    if short := _SHORT.fullmatch(text):
        return (PlayingCard(short[1], _SUIT_LETTERS[short[2].lower()]),)
    words = [word for word in re.findall(r"\w+|[^\w\s\ufe0f]", fold(text)) if word not in _FILLER]
    suits = "".join(_SUIT_WORDS.get(word, "") for word in words)
    ranks = _ranks([word for word in words if word not in _SUIT_WORDS])
    if not words or not ranks:
        return ()
    return tuple(PlayingCard(rank, suit) for suit, rank in product(suits or _SUITS.values(), ranks))


def is_joker(text: str) -> bool:
    return bool(re.fullmatch("(?:an? |the )?(?:red |black )?joker", fold(text)))


def _ranks(words: list[str]) -> tuple[str, ...]:
    match [_RANK_WORDS.get(word, word) for word in words]:
        case []:
            return _RANKS
        case [rank] if rank in _RANKS:
            return (rank,)
        case [low, "-" | "–" | "to", high] if low in _RANKS and high in _RANKS:
            order = (*_RANKS[1:], "A") if high == "A" else _RANKS
            return order[order.index(low) : order.index(high) + 1]
    return ()


StandIn = Parsed[tuple[PlayingCard, ...]]


def _read(node: Node) -> tuple[StandIn, ...]:
    phrases = [Parsed(text, playing_cards(text)) for text in read_words(node)]
    # In "2, 3 of hearts", the 2 may be one card or four.
    ranks_alone = [fold(phrase) in _RANK_WORDS for phrase in phrases]
    if any(ranks_alone) and not all(ranks_alone):
        return tuple(Parsed(phrase, ()) for phrase in phrases)
    return tuple(phrases)


StandIns = Annotated[tuple[StandIn, ...], ReadBy(_read)]
