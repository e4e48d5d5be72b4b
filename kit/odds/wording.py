"""A chart's rows, modifiers and notes in Markdown, so that every piece words them alike."""

from fractions import Fraction

from kit.dice.chances.percent import percent
from kit.dice.expression import Say
from kit.model.charts import Chart, Row
from kit.model.scenario import Scenario
from kit.odds.charts import ChartOdds, chart_odds
from kit.odds.decks import Stacked
from kit.odds.modifiers import Option
from kit.odds.reading import bare_table

_BREAK = "  \n"


def row_text(row: Row, short: bool) -> str:
    """Where a row has only one of its two wordings, that one serves everywhere."""
    return (short and row.card) or row.text or row.card


def dice_said(chart: Chart, scenario: Scenario, say: Say) -> str:
    """A pack's die has the pack's spelling."""
    table = bare_table(chart.dice.meaning, scenario)
    return str(table.dice) if table and table.dice.faces else chart.dice.meaning.said(say)


def with_follow_ups(text: str, row: Row, scenario: Scenario, say: Say, short: bool, odds: bool) -> str:
    """`text` is the end of a row. After it come the row's own roll, and the deck that it draws from."""
    if chart := row.own_chart:
        title = say("Roll {dice}", dice=dice_said(chart, scenario, say))
        text = _BREAK.join(
            [f"{text.strip()} **{title}:**".strip(), *_results(chart, scenario, say, short, odds)]
        )
    if row.draw:
        deck = scenario.deck(row.draw)
        text = f"{text} {_link(row.draw, say('Draw from {deck}', deck=deck.name if deck else row.draw))}"
    return text.strip()


def whole_row(text: str, row: Row, scenario: Scenario, say: Say, short: bool, odds: bool) -> str:
    """With its test and its next chart too, for where those have no place of their own."""
    test = f"{say('Test')}: **{row.test}**." if row.test else ""
    text = with_follow_ups(f"{text.strip()} {test}", row, scenario, say, short, odds)
    return f"{text} {_link(row.roll, say('Roll on {chart}', chart=row.roll))}".strip() if row.roll else text


def card_text(stacked: Stacked, scenario: Scenario, say: Say) -> str:
    """What a card says to do, in short."""
    card = stacked.card
    row = stacked.row or Row.model_construct(roll=card.roll, draw=card.draw)
    values = [f"{column}: **{value}**" for column, value in card.profile]
    text = " · ".join(filter(None, [*values, card.card or card.text]))
    return whole_row(text, row, scenario, say, short=True, odds=scenario.print.odds)


def _link(name: str, words: str) -> str:
    return f"**→\N{NO-BREAK SPACE}[[{name}|{words}]]**"


def _results(chart: Chart, scenario: Scenario, say: Say, short: bool, shows_odds: bool) -> list[str]:
    odds = chart_odds(chart, scenario, say)
    results: list[tuple[str, Row | None, Fraction | None]] = [
        (each.roll, each.row, each.chance) for each in odds.rows
    ]
    if chart.need:
        missed = None if odds.chance is None else 1 - odds.chance
        results = [(odds.need, chart.pass_, odds.chance)]
        results += [(say("Otherwise"), chart.fail, missed)] if chart.fail else []
    lines = []
    for roll, row, chance in results:
        figure = f" *({percent(chance)})*" if shows_odds and chance is not None else ""
        text = whole_row(row_text(row, short), row, scenario, say, short, shows_odds) if row else ""
        lines.append(f"**{roll}**{figure} {text}".strip())
    return lines


def modifier_line(option: Option, say: Say) -> str:
    words = f"**{option.amount_said(say)}** {option.worded(say)}" if option.amount else option.worded(say)
    return words + (say(", up to {most}", most=option.cap) if option.cap else "")


def modifier_lines(odds: ChartOdds, say: Say) -> list[str]:
    lines = []
    for group in odds.modifiers:
        for number, option in enumerate(group.options):
            words = modifier_line(option, say)
            lines.append(say("*or else* {modifier}", modifier=words) if number else words)
    return lines


def odds_note(odds: ChartOdds, say: Say) -> str:
    """What its figures include and leave out; blank if they need no word."""
    includes = any(group.options[0].effect.always for group in odds.modifiers)
    notes = []
    if odds.before_modifiers:
        notes.append(
            say("Odds include only the modifiers that always apply.")
            if includes
            else say("Odds are before modifiers.")
        )
    elif includes:
        notes.append(say("Odds include the modifiers."))
    if odds.after_rerolls:
        notes.append(say("Odds are after rerolls."))
    return " ".join(notes)
