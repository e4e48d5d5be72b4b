"""Proving the dice tables of Markdown, HTML and CSV files.

They cannot state their modifiers as a scenario does, so what a modifier may explain is at most a note.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from kit import limits
from kit.check.rolls import check_dice, locate_fault
from kit.check.unproved import IN_CODE, doubt_about, obstacle_to_proof
from kit.dice.chances.reach import Bonus
from kit.dice.chances.table import RollTable, chances
from kit.dice.expression import Dice, Die
from kit.dice.plain import Unreadable
from kit.dice.proof.faults import Fault, Proof
from kit.dice.rolls import OPEN, roll_phrase
from kit.findings import Code, Finding, Location, Severity, Source, in_order
from kit.tables import find_tables
from kit.tables.candidates.grids import Form
from kit.tables.candidates.runs import Column, Numbering
from kit.tables.cells import spans_of
from kit.tables.evidence import DiceTable
from kit.tables.suspects import Fit, Named, phrases_of

_MOST_OVERLAPS = 5  # more than this in one table are said as one


class TableOdds(NamedTuple):
    at: Location
    name: str
    dice: str = ""  # blank where they are not known
    rows: tuple[tuple[str, Fraction], ...] = ()


class CheckedTables(NamedTuple):
    findings: list[Finding]
    tables: list[TableOdds]  # without those that were not proved


def table_findings(source: Source) -> list[Finding]:
    return check_tables(source).findings


def check_tables(source: Source) -> CheckedTables:
    found = find_tables(source)
    findings, proved = list(found.flaws), []
    for table in found.tables:
        own, odds = _check_table(table)
        if table.column.context.is_code and any(finding.severity != "note" for finding in own):
            own = [IN_CODE.finding(table.column)]
        findings += own
        if all(finding.code != Code.UNPROVED for finding in own):
            proved.append(odds)
    return CheckedTables(in_order(findings), proved)


def _check_table(found: DiceTable) -> tuple[list[Finding], TableOdds]:
    column, suspect = found.column, found.suspect
    odds = TableOdds(column.heading_text.at, column.name, str(suspect.dice) if suspect else "")
    if unproved := doubt_about(found):
        return [unproved.finding(column)], odds
    if refusals := list(_refusals(found)):
        return refusals, odds
    table = _roll_table(found)
    try:
        findings = _prove(found, table)
    except Unreadable as error:
        return [error.finding(column.heading_text.at)], odds
    if suspect and suspect.phrase and suspect.named is Named.IN_HEADING:
        findings += check_dice(suspect.phrase, column.heading_text.at)
    rolls = [cell.phrase.text for cell in column.cells]
    return findings, odds._replace(rows=tuple(zip(rolls, chances(table), strict=True)) if suspect else ())


def _refusals(found: DiceTable) -> Iterator[Finding]:
    """Faults that leave nothing to prove."""
    column = found.column
    at = column.heading_text.at
    if column.heading.dice and not found.suspect:
        yield from check_dice(column.heading.dice[0].phrase, at)
    elif column.numbering is Numbering.BLANK and found.suspect and found.suspect.fit < Fit.EXACT:
        message = f"This {found.suspect.dice} table numbers no row"
        yield Finding(at, Code.UNNUMBERED, message, "Give each row its roll, such as 1-2.")


def _roll_table(found: DiceTable) -> RollTable:
    column, suspect = found.column, found.suspect
    added = suspect.added if suspect else ()
    dice = suspect.dice if suspect else _stand_in(column)
    bonuses = (Bonus((0,), added),) if added else ()
    return RollTable(dice, phrases_of(column), bonuses, targets=column.is_checklist)


def _stand_in(column: Column) -> Dice:
    """A die that spans the rows, by which they can still be proved against each other."""
    ends = [end for span in spans_of(column.cells) for end in span if abs(end) < limits.SIDES // 2] or [1]
    if min(ends) == 11 and all(re.fullmatch("[1-6]{2}", str(end)) for end in ends):
        numbers = [int(f"{tens}{units}") for tens in range(1, 7) for units in range(1, 7)]
        return Die("the dice", [number for number in numbers if number <= max(ends)])
    return Die("the dice", range(min(ends), max(ends) + 1))


def _prove(found: DiceTable, table: RollTable) -> list[Finding]:
    column = found.column
    findings = [error.finding(column.cells[row].text.at) for row, error in table.unread.items()]
    proof = Proof(table, can_clamp=False, dice_known=found.suspect is not None)
    faults = [fault for fault in proof.faults() if fault.code != Code.OVERSHOOT]
    if unproved := obstacle_to_proof(found, table, faults):
        return [*findings, unproved.finding(column)]
    if garbled := _garbled_rows(table, faults):
        cells = tuple(roll_phrase("") if row in garbled else cell for row, cell in enumerate(table.cells))
        proof = Proof(RollTable(table.dice, cells, table.bonuses), False, proof.dice_known)
        faults = [*garbled.values(), *proof.faults()]

    faults = _without_repetition(proof, faults)
    beyond = [fault for fault in faults if fault.code == Code.UNREACHABLE]
    if beyond and (severity := _severity_beyond(found, table, faults)):
        hint = proof.advice or "If a modifier reaches it, add that to the header: D6+mod."
        findings.append(_finding(proof.as_one(beyond, hint), found, severity))
    for fault in faults:
        if fault.code == Code.GAP:
            if severity := _severity_of_gap(found, table, fault):
                findings.append(_finding(fault, found, severity))
        elif fault.code != Code.UNREACHABLE:
            findings.append(_finding(fault, found, "error"))
    return findings


def _without_repetition(proof: Proof, faults: list[Fault]) -> list[Fault]:
    """One slip, such as 51-552 for 51-52, can clash with every row below it."""
    overlaps = [fault for fault in faults if fault.code == Code.OVERLAP]
    if len(overlaps) <= _MOST_OVERLAPS:
        return faults
    others = [fault for fault in faults if fault.code != Code.OVERLAP]
    return [
        *others,
        proof.as_one(overlaps, "Look for one range that is too wide, or rows that share an end."),
    ]


def _garbled_rows(table: RollTable, faults: list[Fault]) -> dict[int, Fault]:
    """A range that runs back over other rows, as `79-64` does after `73-78`, has a wrong number in it."""
    shared = {total for fault in faults if fault.code == Code.OVERLAP for total in fault.totals}
    hint = "One of its numbers is wrong. Write the lower first."
    return {
        fault.row: fault._replace(hint=hint, change=None)
        for fault in faults
        if fault.code == Code.REVERSED_RANGE and shared.intersection(fault.totals)
    }


def _severity_beyond(found: DiceTable, table: RollTable, faults: list[Fault]) -> Severity | None:
    """Rows past the range of the dice are a slip only if nothing speaks of a modifier."""
    column, suspect = found.column, found.suspect
    if not suspect or suspect.added or column.heading.modified or column.is_checklist:
        return None
    if suspect.named < Named.IN_LABEL or len(column.heading.dice) > 1:
        return "note"
    if any(fault.code == Code.GAP for fault in faults):
        return "warning"
    spans = spans_of(column.cells)
    rows_expect_modifier = any(low < 0 or high == OPEN for low, high in spans)
    text_has_modifier = column.context.section.speaks_of_modifiers
    if rows_expect_modifier and text_has_modifier:
        return None
    return "note" if rows_expect_modifier or text_has_modifier else "warning"


def _severity_of_gap(found: DiceTable, table: RollTable, gap: Fault) -> Severity | None:
    """Between two rows a gap is certain. Past the first or last, it is only as certain as the dice."""
    column, suspect = found.column, found.suspect
    spans = [span for roll in table.rolls for span in roll.spans]
    if not spans or not suspect:
        return "error"
    first, last = min(spans)[0], max(high for _, high in spans)
    missing = [total for total in gap.totals if isinstance(total, int)]
    if any(first < total < last and total in table.totals.ways for total in missing):
        return "error"
    if column.heading.modified:
        return None
    if suspect.added:
        return _severity_with_modifier(found, table, missing, last)
    if suspect.named >= Named.IN_LABEL:
        return "error"
    if suspect.named is Named.NOWHERE:
        return "warning"
    return "note" if column.context.section.speaks_of_modifiers else "warning"


def _severity_with_modifier(found: DiceTable, table: RollTable, missing: list[int], last: int) -> Severity:
    """Its size is not known. But if the last row is a band, the author has not counted how far it goes."""
    spans = spans_of(found.column.cells)
    ends_in_band = any(low < high == last for low, high in spans)
    return "warning" if ends_in_band and found.column.heading.added and max(missing) > last else "note"


def _finding(fault: Fault, found: DiceTable, severity: Severity) -> Finding:
    column, suspect = found.column, found.suspect
    finding = locate_fault(fault, column.name, [cell.text for cell in column.cells])
    if fault.code == Code.GAP and suspect and suspect.named < Named.IN_HEADING:
        finding = finding._replace(message=f"{finding.message}, taking the dice to be {suspect.dice}")
    if column.form is Form.NUMBERED:  # the marker of an item cannot be a range
        hint = "Add an item, or change the die." if fault.code == Code.GAP else finding.hint
        finding = finding._replace(hint=hint, edit=None)
    return finding._replace(graded=severity)
