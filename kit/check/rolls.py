"""The proof of dice and their rows, placed in the author's file. Charts, behaviours and tables share it."""

from collections.abc import Iterator, Sequence

from kit.dice.ambiguity import ambiguity
from kit.dice.faults import Fault, faults
from kit.dice.notation import DicePhrase, NamedDice
from kit.dice.plain import Unreadable
from kit.dice.table import RollTable
from kit.dice.totals import totals_of
from kit.findings import Finding, Location
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped


def check_dice(phrase: DicePhrase, at: Location, named: NamedDice = ()) -> Iterator[Finding]:
    try:
        totals_of(dice := phrase.dice(named))
    except Unreadable as error:
        yield error.finding(at)
    else:
        if finding := ambiguity(phrase.text, dice, phrase.otherwise(named), at):
            yield finding


def check_rows(table: RollTable, name: str, rolls: Sequence[Text], modifiers: Location) -> Iterator[Finding]:
    try:
        found = faults(table)
    except Unreadable as error:
        yield error.finding(modifiers)
    else:
        yield from (error.finding(rolls[row].at) for row, error in table.unread.items())
        yield from (locate_fault(fault, name, rolls) for fault in found)


def locate_fault(fault: Fault, name: str, rolls: Sequence[Text]) -> Finding:
    called, edit = f'"{name}"' if name else "This table", None
    if (change := fault.change) and change.old in (typed := rolls[change.row]):
        edit = retyped(typed, typed.replace(change.old, change.new, 1))
    at, message = rolls[fault.row].at, f"{called} {fault.predicate}"
    return Finding(at, fault.code, message, fault.hint, fault.totals, edit=edit)
