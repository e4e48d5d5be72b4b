"""Tables from Markdown and CSV files. They cannot state modifiers, so they are judged more gently."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from kit import limits
from kit.check.rolls import check_dice, locate_fault
from kit.dice.expression import Dice, Die
from kit.dice.faults import Fault, Proof
from kit.dice.fit import fitting, likeliest, nearest_fit, uncovered
from kit.dice.notation import dice_phrase, read_dice
from kit.dice.plain import Unreadable, normalise
from kit.dice.reach import Bonus
from kit.dice.rolls import DATE_HINT, roll_phrase
from kit.dice.table import RollTable, chances
from kit.findings import Code, Finding, has_errors
from kit.read.tree import Text
from kit.tables.cells import are_faces, is_serial_date, roll_in, spans_of, tidied
from kit.tables.columns import DiceTable

_IN_WORDS = re.compile(r"[^\W\d]{4,} (?![0-9]{1,2},? [0-9]{4})")  # such as "Double 6", but no date
_FEW = Fraction(1, 5)


class Verdict(NamedTuple):
    findings: list[Finding]
    dice: Dice | None = None  # None where they are not known
    rows: tuple[tuple[Text, Fraction], ...] = ()


def check_table(found: DiceTable) -> Verdict | None:
    """None if it proves to be no dice table."""
    if not found.rolls:
        message = f"This {found.header.dice} table numbers no row"
        return Verdict(
            [Finding(found.heading.at, Code.UNNUMBERED, message, "Give each row its roll, such as 1-2.")]
        )
    # Words among the numbers are remarks, such as "Doubles". Any total that they hide is still a gap.
    rolls = [cell for cell in found.rolls if roll_in(tidied(str(cell))) or re.search("[0-9]", cell)]
    cells = tuple(tidied(str(cell)) for cell in rolls)
    digit_dice = bool(re.fullmatch("1?D[3468]{2,3}", found.header.dice))
    if are_faces(cells, digit_dice):
        if found.header.dice and not digit_dice:
            return None
        cells = tuple(re.sub("[^1-8]", "", normalise(cell)) for cell in cells)
        found = found._replace(rolls=[Text.placed(c, roll.at) for c, roll in zip(cells, rolls, strict=True)])
        rolls = found.rolls
    dates = [cell for cell in rolls if is_serial_date(cell)]
    if dates and found.header.sure and (found.sure or len(dates) < len(rolls)):
        message = "is how a spreadsheet stores a date, which it has probably made of a range"
        return Verdict([Finding(cell.at, Code.BAD_ROLL, f"{cell} {message}", DATE_HINT) for cell in dates])

    findings: list[Finding] = []
    phrases = tuple(map(roll_phrase, cells))
    dice: Dice | None
    if found.header.dice:
        findings += check_dice(phrase := dice_phrase(found.header.dice), found.heading.at)
        if has_errors(findings):
            return Verdict(findings) if found.sure else None
        dice = phrase.dice()
    elif found.checklist:
        return None
    else:
        dice = likeliest(phrases) or nearest_fit(phrases)
    stand_in = dice or _spanning(cells)
    bonuses = (Bonus((0,), found.header.unknown),) if found.header.unknown else ()
    table = stand_in and RollTable(stand_in, phrases, bonuses, targets=found.checklist)
    if not table or not _is_dice_table(found, table):
        return None
    try:
        findings += _graded(found, table, rolls, known=dice is not None)
    except Unreadable as error:
        findings.append(error.finding(found.heading.at))
    return Verdict(findings, dice, tuple(zip(rolls, chances(table), strict=True)) if dice else ())


def _spanning(cells: tuple[str, ...]) -> Dice | None:
    """A stand-in for unknown dice, with which the rows can still be proved against each other."""
    ends = [end for span in spans_of(cells) for end in span if abs(end) < limits.SIDES // 2]
    if ends and min(ends) == 11 and all(re.fullmatch("[1-6]{2}", str(end)) for end in ends):
        return read_dice("D66")
    return Die("the dice", range(min(ends), max(ends) + 1)) if ends else None


def _is_dice_table(found: DiceTable, table: RollTable) -> bool:
    if found.sure:
        return True
    if found.header.doubtful:
        return (likeliest if found.header.dice else fitting)(table.cells) == table.dice
    if found.header.vague:
        return likeliest(table.cells) == table.dice and uncovered(table) < _FEW
    if any(cell.text.endswith("%") for cell in table.cells) and len(table.totals.numbers) != 100:
        return False
    if found.checklist or table.bonuses or fitting(table.cells):
        return True
    return uncovered(table) <= Fraction(1 + len(table.unread), 2 + len(table.unread))


def _graded(found: DiceTable, table: RollTable, rolls: list[Text], known: bool) -> Iterator[Finding]:
    proof = Proof(table, can_clamp=False, dice_known=known)
    every = proof.faults()
    for row, error in table.unread.items():
        in_words = error.code == Code.BAD_ROLL and _IN_WORDS.match(normalise(table.cells[row].text))
        yield error.finding(rolls[row].at)._replace(graded="warning" if in_words else None)
    if known and not table.bonuses and (lost := [fault for fault in every if fault.code == Code.UNREACHABLE]):
        hint = proof.advice or "If a modifier reaches it, add that to the header: D6+mod."
        yield locate_fault(proof.as_one(lost, hint), found.name, rolls)
    for fault in every:
        finding = locate_fault(fault, found.name, rolls)
        if fault.code == Code.GAP:
            taken = f", taking the dice to be {table.dice}" if known and not found.header.dice else ""
            mild = _may_be_meant(found, table, fault)
            yield finding._replace(message=finding.message + taken, graded="warning" if mild else None)
        elif fault.code in (Code.OVERLAP, Code.REVERSED_RANGE):
            yield finding


def _may_be_meant(found: DiceTable, table: RollTable, gap: Fault) -> bool:
    """Past the rows' ends, a gap is certain only if the header names the dice and adds nothing to them."""
    spans = [span for roll in table.rolls for span in roll.spans]
    if not spans or (found.header.dice and not table.bonuses):
        return False
    first, last = min(spans)[0], max(high for _, high in spans)
    return not any(first < int(total) < last and total in table.totals.ways for total in gap.totals)
