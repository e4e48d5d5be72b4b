"""The proof of dice and their rows, placed in the author's file. Charts, behaviours and tables share it."""

from collections.abc import Iterator, Mapping, Sequence

from kit.dice.chances.table import RollTable
from kit.dice.chances.totals import totals_of
from kit.dice.notation import DicePhrase, NamedDice
from kit.dice.plain import Unreadable
from kit.dice.pools import Pool
from kit.dice.proof.ambiguity import ambiguity
from kit.dice.proof.faults import Fault, faults
from kit.findings import Code, Finding, Location
from kit.read.tree import Text
from kit.read.yaml.line_fixes import retyped


def check_dice(
    phrase: DicePhrase, at: Location, named: NamedDice = (), values: Mapping[str, int] | None = None
) -> Iterator[Finding]:
    try:
        totals_of(dice := phrase.dice(named, values))
    except Unreadable as error:
        yield error.finding(at)
    else:
        if finding := ambiguity(phrase.text, dice, phrase.otherwise(named, values), at):
            yield finding


def check_rows(table: RollTable, name: str, rolls: Sequence[Text], modifiers: Location) -> Iterator[Finding]:
    try:
        found = faults(table)
    except Unreadable as error:
        yield error.finding(modifiers)
    else:
        yield from (error.finding(rolls[row].at) for row, error in table.unread.items())
        yield from (locate_fault(fault, name, rolls) for fault in (*found, *_sure_targets(table)))


def _sure_targets(table: RollTable) -> Iterator[Fault]:
    """Among several targets, one may well be certain; but a lone one is then no roll at all."""
    if not table.targets or table.unread:
        return
    numbers, dice = table.reached(), table.dice
    every = len(table.with_words(numbers))
    sure = [
        len(held) == every and roll.kind != "always"
        for roll, held in zip(table.rolls, table.holds(numbers), strict=True)
    ]
    for row, roll in enumerate(table.rolls if all(sure) else ()):
        need, hint = (
            table.cells[row].text,
            "Change the target or the dice, or write `Auto` if no roll is needed.",
        )
        if isinstance(dice, Pool) and dice.number > 1 and roll.ends:
            pool = f"`dice: {dice.number}{dice.die} count {need}`"
            hint = f"If each die is to score {need}, write {pool}, and how many must, as in `need: 1+`."
        yield Fault(Code.UNREACHABLE, row, f"cannot fail: every total of {dice} meets {need}", hint)


def check_both_ways(
    table: RollTable, widest: RollTable, name: str, rolls: Sequence[Text], modifiers: Location
) -> Iterator[Finding]:
    """Where a modifier has two readings, a fault of only one of them is a warning at the modifier."""
    least = list(check_rows(table, name, rolls, modifiers))
    if widest == table:
        yield from least
        return
    most = list(check_rows(widest, name, rolls, modifiers))
    hint = (
        "Say which with keys: `{add: +1, if: he is hurt}`, or `{add: +1, per: wound, max: +3}`. "
        "Give each amount a line of its own.\n"
    )
    for found, others, reading in ((least, most, "applies only once"), (most, least, "repeats or adds up")):
        shared = {(each.at, each.code) for each in others}
        for each in found:
            if (each.at, each.code) not in shared:
                message = f"If this modifier {reading}, {each.message[:1].lower()}{each.message[1:]}"
                yield each._replace(
                    at=modifiers, message=message, hint=f"{hint}Or: {each.hint}", graded="warning"
                )
            elif found is least:
                yield each


def locate_fault(fault: Fault, name: str, rolls: Sequence[Text]) -> Finding:
    called, edit = f'"{name}"' if name else "This table", None
    if (change := fault.change) and change.old in (typed := rolls[change.row]):
        edit = retyped(typed, typed.replace(change.old, change.new, 1))
    at, message = rolls[fault.row].at, f"{called} {fault.predicate}"
    return Finding(at, fault.code, message, fault.hint, fault.totals, edit=edit)
