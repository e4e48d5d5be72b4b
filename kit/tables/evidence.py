"""Weighing what a file says of a column against how well its rows fit the dice.

The more plainly an author says that a column is rolled, the worse its rows may fit and still be proved.
"""

from enum import Enum, auto
from typing import NamedTuple

from kit.dice.rolls import OPEN
from kit.tables.candidates.runs import Column, Numbering
from kit.tables.cells import Holds, has_ranges, in_order, is_open_both_ways, spans_of
from kit.tables.claims import Claim, claim_for, is_percentile, lead_speaks_of_rolling
from kit.tables.headings import Says
from kit.tables.suspects import Fit, Named, Suspect, goes_beyond, suspects

_FIT_TO_PROVE = {
    Claim.LIKELY: Fit.NEAR,
    Claim.POSSIBLE: Fit.ENDS,
    Claim.FAINT: Fit.EXACT,
}


class Doubt(Enum):
    NO_DICE = auto()
    POOR_FIT = auto()
    NOT_SAID = auto()  # the rows nearly fit, but little says that they are rolled


class DiceTable(NamedTuple):
    column: Column
    suspect: Suspect | None  # None where the dice are not known
    doubt: Doubt | None = None  # why it cannot be proved


def weigh(column: Column) -> DiceTable | None:
    """None if it is no dice table."""
    if not _may_be_rolled(column):
        return None
    found = suspects(column)
    if column.is_checklist:
        return DiceTable(column, found[0]) if column.heading.dice and found else None
    if _is_plainly_rolled(column) and (column.heading.dice or _has_slips(column)):
        return DiceTable(column, found[0] if found else None)
    claims = [(suspect, claim_for(column, suspect)) for suspect in found]
    claims = [(suspect, claim) for suspect, claim in claims if claim]
    provable = [suspect for suspect, claim in claims if suspect.fit >= _FIT_TO_PROVE[claim]]
    return _choose(column, provable) if provable else _doubted(column, claims)


def _choose(column: Column, provable: list[Suspect]) -> DiceTable:
    """Rows for a D8 that have lost their last two suit a D6, so dice named close by are not just outvoted."""
    best = provable[0]
    if best.named is Named.NOWHERE and is_open_both_ways(column.cells):
        return DiceTable(column, None)  # any dice would fit, so there are no odds to give
    closest = max(provable, key=lambda suspect: suspect.named)
    if closest.named < Named.IN_LEAD or closest.fit >= Fit.ENDS or closest is best:
        return DiceTable(column, closest if closest.named >= Named.IN_LEAD else best)
    has_lost_rows = not goes_beyond(closest.dice, column)
    if closest.named is Named.IN_LEAD:
        return DiceTable(column, closest, Doubt.POOR_FIT) if has_lost_rows else DiceTable(column, best)
    return DiceTable(column, closest, None if has_lost_rows else Doubt.POOR_FIT)


def _may_be_rolled(column: Column) -> bool:
    """A quick first look, which spares most columns of numbers the search for their dice."""
    heading = column.heading
    if column.context.is_code and len(column.cells) < 3:
        return False
    if _is_plainly_rolled(column) and heading.dice:
        return True
    if len(column.cells) < 2 or heading.says is Says.AMOUNT:
        return False
    if heading.dice and column.is_checklist:
        return True
    if not (heading.speaks_of_dice or column.leads or is_percentile(column)):
        return False
    return in_order(column.cells) or bool(heading.dice) or _is_plainly_rolled(column)


def _is_plainly_rolled(column: Column) -> bool:
    heading = column.heading
    is_typed = column.numbering is not Numbering.COUNTED
    return heading.speaks_of_dice and heading.alone and column.leads and is_typed and not column.crossed


def _has_slips(column: Column) -> bool:
    return any(cell.holds is Holds.SLIP for cell in column.cells)


def _doubted(column: Column, claims: list[tuple[Suspect, Claim]]) -> DiceTable | None:
    """A column that falls one step short of being proved may still be a dice table."""
    heading = column.heading
    has_ranges_under_dice = bool(heading.dice) and has_ranges(column.cells)
    if not (in_order(column.cells) or has_ranges_under_dice or _is_plainly_rolled(column)):
        return None
    is_headed_roll = heading.says is Says.ROLL or (heading.speaks_of_dice and has_ranges(column.cells))
    if is_headed_roll and not heading.dice and not heading.amounts and _runs_like_rolls(column):
        is_provable = _is_dense(column) and (_is_plainly_rolled(column) or is_open_both_ways(column.cells))
        return DiceTable(column, None, None if is_provable else Doubt.NO_DICE)
    for suspect, claim in claims:
        if suspect.fit + 1 >= _FIT_TO_PROVE[claim] or _is_suggestive(column, suspect):
            return DiceTable(column, suspect, Doubt.POOR_FIT if suspect.named else Doubt.NOT_SAID)
    is_unheaded = heading.says <= Says.RESULT and column.leads
    if is_unheaded and _has_bands(column) and _is_dense(column) and lead_speaks_of_rolling(column):
        return DiceTable(column, None, None if is_open_both_ways(column.cells) else Doubt.NO_DICE)
    return None


def _is_suggestive(column: Column, suspect: Suspect) -> bool:
    """Whether it deserves a note, however its rows fit."""
    if column.numbering is not Numbering.TYPED:
        return suspect.fit >= Fit.NEAR
    if suspect.named is Named.IN_HEADING:
        return column.leads and (column.crossed or has_ranges(column.cells))
    is_unheaded = column.heading.says <= Says.RESULT or column.heading.speaks_of_dice
    return suspect.named >= Named.IN_LEAD and is_unheaded and has_ranges(column.cells)


def _runs_like_rolls(column: Column) -> bool:
    """Not scattered numbers, such as 10, 15 and 20."""
    return has_ranges(column.cells) or (column.leads and len(column.cells) > 4 and _is_dense(column))


def _has_bands(column: Column) -> bool:
    return len(column.cells) > 2 and any(-OPEN < low < high < OPEN for low, high in spans_of(column.cells))


def _is_dense(column: Column) -> bool:
    """Most numbers from its lowest to its highest have a row."""
    closed = [
        (high if low == -OPEN else low, low if high == OPEN else high) for low, high in spans_of(column.cells)
    ]
    if not closed:
        return False
    width = max(high for _, high in closed) - min(closed)[0] + 1
    return sum(high - low + 1 for low, high in closed) >= width * 2 / 3
