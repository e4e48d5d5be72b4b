"""The proof of dice and their rows, placed in the author's file. Charts, behaviours and tables share it."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from kit.dice.ambiguity import ambiguity
from kit.dice.faults import Fault, faults
from kit.dice.notation import Dice, NamedDice, read_dice
from kit.dice.plain import Unreadable, refusal
from kit.dice.table import RollTable, chances
from kit.dice.targets import target_faults
from kit.dice.totals import totals_of
from kit.findings import Finding
from kit.read.tree import Text


class Proof(NamedTuple):
    findings: list[Finding]
    chances: tuple[Fraction, ...]  # one for each row; none if the dice cannot be read


def prove_rows(name: str, dice: Text, rolls: Sequence[Text], named: NamedDice = ()) -> Proof:
    """Prove that one roll of `dice` picks one of `rolls`. Messages call the table `name`."""
    return _prove(faults, name, dice, rolls, named)


def prove_need(name: str, dice: Text, need: Text, named: NamedDice = ()) -> Proof:
    """Prove one roll against a target. Its one chance is that of passing."""
    return _prove(target_faults, name, dice, [need], named)


def _prove(
    find: Callable[[RollTable], Iterable[Fault]],
    name: str,
    dice: Text,
    rolls: Sequence[Text],
    named: NamedDice,
) -> Proof:
    read, findings = checked_dice(dice, named)
    if read is None or not rolls:
        return Proof(findings, ())
    table = RollTable(read, tuple(map(str, rolls)))
    return Proof([*findings, *locate_faults(find(table), name, rolls)], chances(table))


def checked_dice(text: Text, named: NamedDice = ()) -> tuple[Dice | None, list[Finding]]:
    try:
        dice = read_dice(str(text), named)
        totals_of(dice)
    except Unreadable as error:
        return None, [refusal(error, text.at)]
    return dice, [ambiguity(text, dice, text.at)] if dice.otherwise else []


def locate_faults(found: Iterable[Fault], name: str, rolls: Sequence[Text]) -> list[Finding]:
    called = f'"{name}"' if name else "This table"
    return [
        Finding(
            rolls[row].at, code, called + message[2:] if message.startswith("{}") else message, hint, totals
        )
        for code, row, message, hint, totals in found
    ]
