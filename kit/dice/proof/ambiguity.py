"""How the two readings of dice such as `2xD6` or `D6/2` differ."""

from kit.dice.chances.totals import Totals, totals_of
from kit.dice.expression import Dice
from kit.dice.plain import Unreadable
from kit.findings import Code, Finding, Location


def ambiguity(text: str, dice: Dice, otherwise: Dice | None, at: Location) -> Finding | None:
    """None where the second reading cannot be rolled, or gives the same."""
    try:
        if not otherwise or totals_of(dice) == totals_of(otherwise):
            return None
    except Unreadable:
        return None
    message = (
        f"{text} may mean {dice} ({_gives(totals_of(dice))}) or {otherwise} ({_gives(totals_of(otherwise))})"
    )
    hint = f"Write {dice}, as it is read now, or {otherwise}.".replace("×", "x")
    return Finding(at, Code.AMBIGUOUS_DICE, message, hint)


def _gives(totals: Totals) -> str:
    numbers, top = totals.numbers, totals.chance(totals.numbers[-1:])
    if totals.endless or not numbers:
        return f"average about {float(totals.mean):.1f}"
    gives = ", ".join(map(str, numbers))
    if len(numbers) > 6:
        gives = f"{len(numbers)} totals, {numbers[0]} to {numbers[-1]}"
    times = "time" if top.numerator == 1 else "times"
    return f"{gives}; {numbers[-1]} comes up {top.numerator:,} {times} in {top.denominator:,}"
