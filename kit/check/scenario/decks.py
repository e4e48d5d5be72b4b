"""Decks: each can be drawn from, matches its chart, and agrees with the playing cards that stand in."""

from collections.abc import Iterator

from kit import limits
from kit.findings import Code, Finding
from kit.model.charts import Chart
from kit.model.decks import Card, Deck
from kit.model.keys.playing_cards import PlayingCard, is_joker
from kit.model.scenario import Scenario
from kit.odds.decks import cards_of
from kit.odds.reading import table_of

_WRITE_THEM = "Roll on the chart, or write the deck's own `cards`."


def check_decks(scenario: Scenario) -> Iterator[Finding]:
    for deck in scenario.decks:
        chart = scenario.chart(deck.chart) if deck.chart else None
        if chart and (reason := _why_no_deck(chart, scenario)):
            message = f'No deck can stand in for "{chart.name}": {reason}'
            yield Finding(deck.chart.at, Code.SCHEMA, message, _WRITE_THEM)
        elif chart or deck.cards:
            yield from _size(deck, sum(each.copies for each in cards_of(deck, scenario)))
            yield from _stand_ins(deck, scenario)


def _why_no_deck(chart: Chart, scenario: Scenario) -> str:
    if chart.modifiers:
        return "nothing can be added to a card, as its modifiers are to the roll"
    if chart.each:
        return "it takes a roll for each line"
    if chart.overlap:
        return "one roll may give several of its rows"
    if len(chart.need.meaning) > 1:
        return "its target depends on the situation"
    if (table := table_of(chart, scenario)) and table.always_modified:
        return "its odds depend on an amount that is added to the roll"
    return ""


def _size(deck: Deck, total: int) -> Iterator[Finding]:
    if deck.chart and total > limits.CHART_DECK:
        message = f'It takes {total:,} cards to match the odds of "{deck.chart}"'
        hint = f"The most is {limits.CHART_DECK}. {_WRITE_THEM}"
        yield Finding(deck.chart.at, Code.LIMIT, message, hint)
    elif total > limits.COUNT:
        message = f'"{deck.name}" has more than {limits.COUNT:,} cards'
        yield Finding(deck.at, Code.LIMIT, message, "Give its cards fewer copies.")
    elif not total:
        yield Finding(deck.at, Code.SCHEMA, f'"{deck.name}" has no cards to draw', "Give a card some copies.")
    elif deck.tries > total:
        message = f'"{deck.name}" runs out after {total} draws, so the odds stop there'
        yield Finding(deck.place("tries"), Code.UNREACHABLE, message, f"Write `tries: {total}`.")


def _stand_ins(deck: Deck, scenario: Scenario) -> Iterator[Finding]:
    if not any(card.playing_card for card in deck.cards):
        return
    taken: dict[PlayingCard, Card] = {}
    for card in deck.cards:
        at, copies, stand_ins = card.place("playing card"), card.count(scenario.heads), card.stand_ins
        unread = [phrase for phrase in card.playing_card if not (phrase.meaning or is_joker(phrase))]
        if unread and not card.typed("copies"):
            message = f'It is not clear how many playing cards "{unread[0]}" is'
            hint = "Write them as in QS, 2-5 of hearts or red kings, or say how many with `copies`."
            yield Finding(unread[0].at, Code.SCHEMA, message, hint)
        elif copies and not card.playing_card:
            message = f'"{card.name}" has no playing card, though others of its deck have'
            yield Finding(at, Code.INCOMPLETE, message, "Add a line such as `playing card: Joker`.")
        elif stand_ins and len(stand_ins) != copies:
            message = f'The playing cards of "{card.name}" number {len(stand_ins)}, and its copies {copies}'
            hint = "The odds would differ. Name one playing card for each copy, or delete `copies`."
            yield Finding(at, Code.INCOMPLETE, message, hint)
        if shared := next((each for each in stand_ins if each in taken), None):
            message = f'{shared} stands for both "{taken[shared].name}" and "{card.name}"'
            yield Finding(at, Code.OVERLAP, message, "Give one of them another playing card.")
        taken.update(dict.fromkeys(stand_ins, card))
