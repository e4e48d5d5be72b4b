"""The dice that a column may have been written for, and how well its rows fit each."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from kit.dice.chances.table import RollTable
from kit.dice.chances.totals import totals_of, within_limits
from kit.dice.expression import Dice, Die
from kit.dice.notation import DicePhrase, read_dice
from kit.dice.plain import Unreadable
from kit.dice.proof.fit import likeliest, nearest_fit, uncovered
from kit.dice.rolls import OPEN, RollPhrase
from kit.tables.candidates.runs import Column
from kit.tables.cells import has_ranges, is_open, spans_of
from kit.tables.mentions import Mention, may_name_dice, mentions, plain_words

_AS_DIGITS = {"2D4": "D44", "2D6": "D66", "3D6": "D666", "2D8": "D88", "2D10": "D100"}
_LEAD_LENGTH = 400


class Named(IntEnum):
    """Where the dice are named. The nearer to the rolls, the more it counts."""

    NOWHERE = 0  # they are only what the rows suggest
    IN_SECTION = 1
    IN_LEAD = 2
    IN_LABEL = 3
    IN_HEADING = 4


class Fit(IntEnum):
    POOR = 0
    NEAR = 1  # most totals have a row, and most rows a total
    ENDS = 2  # and the rows start and stop where the dice do
    EXACT = 3  # each total has one row, and each row a total


class Suspect(NamedTuple):
    dice: Dice
    named: Named
    fit: Fit
    added: tuple[int, ...] = ()  # as in a `Mention`
    phrase: DicePhrase | None = None


def suspects(column: Column) -> list[Suspect]:
    """The best first. Dice that its heading names are the only ones."""
    if column.heading.dice:
        found = list(_named(column.heading.dice, Named.IN_HEADING, column))
        return [_with_lead(each, column) for each in sorted(found, key=lambda suspect: -suspect.fit)]
    label = plain_words(column.context.label[:200])
    in_section = [Mention(phrase, 0, 0) for phrase in column.context.section.dice]
    found = [
        *_named(mentions(label), Named.IN_LABEL, column),
        *_named(_in_lead(column), Named.IN_LEAD, column),
        *_named(in_section, Named.IN_SECTION, column),
    ]
    if dice := _suggested(phrases_of(column)):
        found.append(Suspect(dice, Named.NOWHERE, _fit(dice, column)))
    return sorted(found, key=lambda suspect: (-suspect.fit, -suspect.named))


def phrases_of(column: Column) -> tuple[RollPhrase, ...]:
    return tuple(cell.phrase for cell in column.cells)


def goes_beyond(dice: Dice, column: Column) -> bool:
    table = RollTable(dice, phrases_of(column))
    totals = table.totals.numbers
    return any(not totals[0] <= end <= totals[-1] for roll in table.rolls for end in roll.ends)


def starts_with(dice: Dice, column: Column) -> bool:
    """Whether its first row holds the lowest total."""
    return any(low <= totals_of(dice).numbers[0] for low, _ in spans_of(column.cells[:1]))


def _in_lead(column: Column) -> list[Mention]:
    """The last first."""
    lead = column.context.lead[-_LEAD_LENGTH:]
    return list(mentions(plain_words(lead)))[::-1] if may_name_dice(lead) else []


def _with_lead(suspect: Suspect, column: Column) -> Suspect:
    """Where the rows do not fit the header's D6, the text above may say "roll a D6 + the turn"."""
    if suspect.fit is Fit.EXACT or suspect.added or not suspect.phrase:
        return suspect
    for mention in _in_lead(column):
        if _bare_name(mention.phrase) == _bare_name(suspect.phrase) and mention.added:
            return suspect._replace(added=mention.added)
    return suspect


def _bare_name(phrase: DicePhrase) -> str:
    return phrase.text.replace("1D", "D")


@lru_cache(maxsize=1024)
def _suggested(phrases: tuple[RollPhrase, ...]) -> Dice | None:
    """Rows that stop well short of common dice, at 18 say, may be meant for odd ones."""
    if dice := likeliest(phrases):
        return dice
    dice = nearest_fit(phrases)
    return dice if dice and uncovered(RollTable(dice, phrases)) < 1 / 20 else None


def _named(found: Iterable[Mention], where: Named, column: Column) -> Iterator[Suspect]:
    for mention in found:
        try:
            dice = mention.phrase.dice()
            fit = Fit.POOR if _passes_every_row(dice, column) else _fit(dice, column)
        except Unreadable:
            continue
        yield Suspect(dice, where, fit, mention.added, mention.phrase)
        for other in _other_readings(str(dice), column):
            if (fit := _fit(other, column)) >= Fit.ENDS and not goes_beyond(other, column):
                yield Suspect(other, where, fit)


def _passes_every_row(dice: Dice, column: Column) -> bool:
    """As a monster's 64D8+576 hit points do, whose totals would take long to work out."""
    if not dice.addends() or not all(cell.span for cell in column.cells):
        return False
    highest = max(high for cell in column.cells for _, high in cell.phrase.roll.spans)
    return within_limits(dice).low > max(highest, 1)


def _other_readings(name: str, column: Column) -> Iterator[Dice]:
    """Two dice may be tens and units, D36 may have 36 sides, and a column may hold one die of two."""
    sides = re.findall("D([0-9]+)", " ".join(mention.phrase.text for mention in column.heading.dice))
    if name in _AS_DIGITS:
        yield read_dice(_AS_DIGITS[name])
    elif len(sides) > 1 and re.fullmatch("[3468]{2,3}", "".join(sides)):
        yield read_dice(f"D{''.join(sides)}")
    if digits := re.fullmatch("D(([3468])[3468])", name):
        yield Die(name, range(1, int(digits[1]) + 1))
    if column.crossed and (pair := digits or re.fullmatch("(2)D([0-9]+)", name)):
        yield read_dice(f"D{pair[2]}")


def _fit(dice: Dice, column: Column) -> Fit:
    table = RollTable(dice, phrases_of(column))
    totals = table.totals.numbers
    spans = [span for roll in table.rolls for span in roll.spans]
    if not spans or not totals:
        return Fit.POOR
    held = table.holds(totals)
    covered = len({total for row in held for total in row})
    is_within = not goes_beyond(dice, column)
    if any(high == OPEN and totals[-1] > 3 * low > 6 for low, high in spans):
        return Fit.POOR  # its last row, such as 10+ on a D100, would be nearly the whole table
    if covered == len(totals) == sum(map(len, held)) and all(held) and is_within:
        return Fit.EXACT
    # A missing row is a bigger share of a table whose rows are ranges.
    enough = 0.6 if has_ranges(column.cells) else 0.75
    if covered < enough * len(totals) or sum(map(bool, held)) < 0.6 * len(held):
        return Fit.POOR
    low, high = min(spans)[0], max(high for _, high in spans)
    if low <= totals[0] and high >= totals[-1] and (is_within or is_open(column.cells)):
        return Fit.ENDS
    return Fit.NEAR
