"""How the two readings of `2xD6` differ."""

from kit.dice.expression import Dice
from kit.dice.plain import Unreadable
from kit.dice.totals import totals_of
from kit.findings import Code, Finding, Location


def ambiguity(text: str, dice: Dice, at: Location) -> Finding:
    assert dice.otherwise
    several, one = _reading(dice), _reading(dice.otherwise)
    hint = f"Write {dice} to add up the dice, or {str(dice.otherwise).replace('×', 'x')} to multiply."
    return Finding(at, Code.AMBIGUOUS_DICE, f"{text} may mean {several} or {one}", hint)


def _reading(dice: Dice) -> str:
    try:
        totals = totals_of(dice)
    except Unreadable:
        return str(dice)
    numbers, top = totals.numbers, totals.chance(totals.numbers[-1:])
    gives = (
        ", ".join(map(str, numbers))
        if len(numbers) <= 6
        else f"{len(numbers)} totals, {numbers[0]} to {numbers[-1]}"
    )
    return f"{dice} ({gives}; {numbers[-1]} comes up {top.numerator} time in {top.denominator:,})"
