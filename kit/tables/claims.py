"""How plainly a file says that a column is rolled with some dice."""

from enum import IntEnum

from kit.tables import vocabulary
from kit.tables.candidates.grids import Form
from kit.tables.candidates.runs import Column, Numbering
from kit.tables.cells import has_ranges, in_order, is_open, spans_of
from kit.tables.headings import Says
from kit.tables.mentions import plain_words
from kit.tables.suspects import Named, Suspect, starts_with

_LONG = 6  # rows. A shorter count, from 1 to 4 say, fits a die by chance


class Claim(IntEnum):
    NONE = 0
    FAINT = 1
    POSSIBLE = 2
    LIKELY = 3


def claim_for(column: Column, suspect: Suspect) -> Claim:
    if column.numbering is not Numbering.TYPED:
        return _claim_of_count(column, suspect)
    if any(cell.phrase.text.endswith("%") for cell in column.cells) and str(suspect.dice) != "D100":
        return Claim.NONE
    if suspect.named is Named.IN_HEADING:
        return _claim_of_named_dice(column, suspect)
    if column.form is not Form.TABLE:
        return _claim_of_list(column, suspect)
    if column.heading.speaks_of_dice:
        return _claim_of_roll_word(column, suspect)
    return _claim_of_other_heading(column, suspect)


def _claim_of_count(column: Column, suspect: Suspect) -> Claim:
    """Rows with no rolls, under "d6 Rumours"."""
    return Claim.FAINT if suspect.named >= Named.IN_LABEL and suspect.phrase else Claim.NONE


def _claim_of_named_dice(column: Column, suspect: Suspect) -> Claim:
    """In a later column, "D6" may stand over what each row needs to roll."""
    if column.heading.amounts or column.crossed:
        return Claim.POSSIBLE
    if not in_order(column.cells):
        return Claim.FAINT
    is_substantial = has_ranges(column.cells) or len(column.cells) > 4
    if column.leads or (is_substantial and starts_with(suspect.dice, column)):
        return Claim.LIKELY
    return Claim.POSSIBLE if has_ranges(column.cells) else Claim.FAINT


def _claim_of_roll_word(column: Column, suspect: Suspect) -> Claim:
    """Such as "Roll", "Attack roll" or "Dice"."""
    heading, is_ranged = column.heading, has_ranges(column.cells)
    if not (column.leads or is_ranged):
        return Claim.FAINT if len(column.cells) >= _LONG else Claim.NONE
    if heading.amounts:
        return Claim.FAINT
    if heading.alone and (heading.says is Says.ROLL or is_ranged or suspect.named >= Named.IN_LEAD):
        return Claim.POSSIBLE if suspect.named is Named.IN_SECTION else Claim.LIKELY
    return Claim.POSSIBLE


def _claim_of_other_heading(column: Column, suspect: Suspect) -> Claim:
    is_ranged, says = has_ranges(column.cells), column.heading.says
    is_neutral = says <= Says.RESULT
    is_substantial = is_ranged or len(column.cells) >= _LONG
    if is_percentile(column) and str(suspect.dice) == "D100":
        return Claim.POSSIBLE
    if not column.leads:
        return Claim.NONE
    if suspect.named is Named.IN_LABEL:
        return Claim.LIKELY if is_neutral else Claim.POSSIBLE
    if suspect.named is Named.IN_LEAD:
        return Claim.POSSIBLE if is_neutral or is_ranged else Claim.FAINT
    if says is Says.RESULT and is_ranged:
        return Claim.POSSIBLE
    if not is_substantial:
        return Claim.NONE
    if says is Says.NOTHING or str(suspect.dice) in ("D66", "D666") or (is_ranged and _ends_at_100(column)):
        return Claim.FAINT
    if not is_neutral and is_open(column.cells):  # such rows fit almost any dice
        return Claim.NONE
    is_named_here = suspect.phrase in column.context.section.own_dice
    if suspect.named is Named.IN_SECTION and (is_neutral or is_ranged or is_named_here):
        return Claim.FAINT
    if is_neutral and column.context.section.speaks_of_rolling:
        return Claim.FAINT
    return Claim.FAINT if is_ranged and lead_speaks_of_rolling(column) else Claim.NONE


def _claim_of_list(column: Column, suspect: Suspect) -> Claim:
    """Lists also number steps and count goods, and one in the middle of a rule may give only some results."""
    is_ranged = has_ranges(column.cells)
    if suspect.named >= Named.IN_LEAD and len(column.cells) < 3:
        return Claim.FAINT
    # "D4" may be a room, with three things in it.
    is_substantial = is_ranged or len(column.cells) > 4
    if suspect.named is Named.IN_LABEL and column.form is not Form.TITLES and is_substantial:
        return Claim.LIKELY
    if suspect.named >= Named.IN_LEAD:
        return Claim.POSSIBLE
    if is_ranged and (suspect.named is Named.IN_SECTION or lead_speaks_of_rolling(column)):
        return Claim.FAINT
    is_long = len(column.cells) >= _LONG and column.form is not Form.TITLES
    if is_long and suspect.named is Named.IN_SECTION and lead_speaks_of_rolling(column):
        return Claim.FAINT
    return Claim.FAINT if str(suspect.dice) == "D66" or is_percentile(column) else Claim.NONE


def lead_speaks_of_rolling(column: Column) -> bool:
    return bool(vocabulary.ROLL.search(plain_words(column.context.lead[-200:])))


def is_percentile(column: Column) -> bool:
    """Its ranges run from `01` to 100."""
    return column.cells[0].phrase.text.startswith("01") and _ends_at_100(column)


def _ends_at_100(column: Column) -> bool:
    return any(high == 100 for _, high in spans_of(column.cells[-1:]))
