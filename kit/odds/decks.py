"""What a deck holds, and the odds of drawing from it with no card put back."""

from fractions import Fraction
from math import comb, lcm
from typing import NamedTuple

from kit.model.charts import Chart, Row
from kit.model.decks import Card, Deck
from kit.model.scenario import Scenario
from kit.odds.charts import chart_odds
from kit.read.headings import split_heading
from kit.read.prose_marks import cells
from kit.read.tree import Text

_LONGEST_NAME = 40


class Stacked(NamedTuple):
    """A card with its copies. One that is made from a `row` has Markdown for a name."""

    card: Card
    copies: int
    row: Row | None = None


def cards_of(deck: Deck, scenario: Scenario) -> list[Stacked]:
    chart = scenario.chart(deck.chart) if deck.chart else None
    if not chart:
        return [Stacked(card, card.count(scenario.heads)) for card in deck.cards]
    chances = row_chances(chart, scenario)
    size = lcm(*(chance.denominator for _, chance in chances))
    return [Stacked(_row_card(row, chart), int(chance * size), row) for row, chance in chances]


def row_chances(chart: Chart, scenario: Scenario) -> list[tuple[Row, Fraction]]:
    """In a chart with no numbers, each row is as likely as the next."""
    odds = chart_odds(chart, scenario)
    if chart.need:
        met = odds.chance or Fraction(0)
        blank = Row.model_construct()
        return [(chart.pass_ or blank, met), (chart.fail or blank, 1 - met)]
    even = Fraction(1, len(odds.rows) or 1)
    return [(each.row, even if each.chance is None else each.chance) for each in odds.rows]


def seen_by(copies: int, total: int, draws: int) -> Fraction:
    """The chance that a card with this many copies has come up at least once."""
    draws = min(draws, total)
    return 1 - Fraction(comb(total - copies, draws), comb(total, draws))


def _row_card(row: Row, chart: Chart) -> Card:
    first, *others = cells(row.card or row.text, max(1, len(chart.columns)))
    name, text = split_heading(first)
    if len(name) > _LONGEST_NAME or "\n" in name or not name:
        name, text = chart.name, first
    if len(others) == 1 and not text:
        text = others.pop()
    at = row.place("text") if row.text else chart.at
    values = zip(chart.columns[1:], others, strict=False)
    return Card.model_construct(
        name=Text.placed(name, at),
        text=Text.placed(text, at),
        profile=tuple((column, Text.placed(cell, at)) for column, cell in values if cell),
        icon=row.icon,
    )
