"""Which spaces of a track its events fall on, and when a game may end."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from kit import limits
from kit.dice.chances.totals import totals_of
from kit.dice.plain import Unreadable
from kit.dice.rolls import Roll
from kit.findings import Code
from kit.model.scenario import Scenario
from kit.model.tracks import Every, Space, Turns

_ALL_TURNS = range(1, limits.SPACES + 1)
_FORMS = "Write a number or a range, such as 3, 4-6 or 5+; or every 2, first or last."


def last_turns(turns: Turns, scenario: Scenario) -> dict[int, Fraction]:
    """Each turn that may be the last, with its chance. Raises `Unreadable`."""
    if not turns.limit:
        return {}
    totals = totals_of(turns.limit.meaning.dice(scenario.pack.named_dice))
    if totals.endless:
        hint = "Write a number such as 8, or a roll such as D6+2."
        raise Unreadable(
            Code.BAD_DICE, f"{turns.limit} has no highest total, so the track would not end", hint
        )
    ends = {number: totals.chance([number]) for number in totals.numbers}
    if sum(ends.values()) < 1 or min(ends) < 1:
        hint = "Write a number such as 8, or a roll such as D6+2."
        raise Unreadable(Code.BAD_DICE, f"{turns.limit} does not always give one turn or more", hint)
    if max(ends) > limits.SPACES:
        raise Unreadable(Code.LIMIT, f"{turns.limit} is too many turns", f"The most is {limits.SPACES}.")
    return ends


def turn_numbers(turns: Turns, ends: Collection[int]) -> range:
    """With no limit, the track runs to its last event, or to where one starts that never stops."""
    named = [1]
    for place, event in enumerate(() if ends else turns.events):
        try:
            held = [] if is_last(event) else falls_on(event, place, _ALL_TURNS)
        except Unreadable:
            continue
        named += held[:1] if _never_stops(held) else held[-1:]
    return range(1, max(ends or named) + 1)


def goes_on(event: Space, place: int) -> bool:
    """Whether it keeps happening, however long the game lasts."""
    return _never_stops(falls_on(event, place, _ALL_TURNS))


def _never_stops(held: list[int]) -> bool:
    return len(held) > 1 and held[-1] + held[1] - held[0] > limits.SPACES


def is_last(event: Space) -> bool:
    return event.name.meaning == "last"


def falls_on(event: Space, place: int, numbers: Sequence[int], ends: Collection[int] = ()) -> list[int]:
    """`place` is where the event stands in its list, which counts if it has no name. Raises `Unreadable`."""
    match event.name.meaning:
        case "in order":
            return list(numbers[place : place + 1])
        case "first":
            return [numbers[0]]
        case "last":
            return list(ends or numbers[-1:])
        case Every(step):
            return [number for number in numbers if number % step == 0]
        case Roll(reversed=True):
            hint = "Put the lower number first."
            raise Unreadable(Code.REVERSED_RANGE, f'"{event.name}" runs backwards', hint)
        case Roll() as roll:
            return [number for number in roll.held(sorted(numbers)) if isinstance(number, int)]
    raise Unreadable(Code.BAD_ROLL, f'"{event.name}" names no space of the track', _FORMS)
