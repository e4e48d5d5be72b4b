"""Which spaces of a track its events fall on, and when a game may end."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction

from kit import limits
from kit.dice.notation import read_dice
from kit.dice.plain import Unreadable
from kit.dice.rolls import read_roll
from kit.dice.totals import totals_of
from kit.findings import Code
from kit.model.scenario import Scenario
from kit.model.tracks import Space, Turns
from kit.names import fold

_FEWEST_TURNS = 8  # on a track with no limit
_FORMS = "Write a number or a range, such as 3, 4-6 or 5+; or every 2, first or last."
_EVERY = re.compile(r"(?:every|each)(?: ([1-9][0-9]{0,3})(?:nd|rd|th)?)?")


def last_turns(turns: Turns, scenario: Scenario) -> dict[int, Fraction]:
    """Each turn that may be the last, with its chance. Raises `Unreadable`."""
    if not turns.limit:
        return {}
    typed = re.sub(r" (?:turns?|rounds?)$", "", fold(turns.limit))
    if re.fullmatch("[0-9]{1,9}", typed):
        ends = {int(typed): Fraction(1)}
    else:
        totals = totals_of(read_dice(typed, scenario.pack.named_dice))
        ends = {number: totals.chance([number]) for number in totals.numbers}
    if sum(ends.values()) < 1 or min(ends) < 1:
        hint = "Write a number such as 8, or a roll such as D6+2."
        raise Unreadable(Code.BAD_DICE, f"{turns.limit} does not always give one turn or more", hint)
    if max(ends) > limits.SPACES:
        raise Unreadable(Code.LIMIT, f"{turns.limit} is too many turns", f"The most is {limits.SPACES}.")
    return ends


def turn_numbers(turns: Turns, ends: Collection[int]) -> range:
    """With no limit, the track runs to its last event."""
    spaces = range(1, limits.SPACES + 1)
    named = [_FEWEST_TURNS]
    for place, event in enumerate(() if ends else turns.events):
        try:
            held = falls_on(event, place, spaces)
        except Unreadable:
            continue
        open_ended = len(held) > 1 and held[-1] + held[1] - held[0] > limits.SPACES
        named += [] if is_last(event) else held[:1] if open_ended else held[-1:]
    return range(1, max(ends or named) + 1)


def is_last(event: Space) -> bool:
    return _bare(event) == "last"


def _bare(event: Space) -> str:
    return re.sub(r"^(?:turns?|rounds?) | (?:turns?|rounds?)$", "", fold(event.name))


def falls_on(event: Space, place: int, numbers: Sequence[int], ends: Collection[int] = ()) -> list[int]:
    """`place` is where the event stands in its list, which counts if it has no name. Raises `Unreadable`."""
    name = _bare(event)
    if not name:
        return list(numbers[place : place + 1])
    if every := _EVERY.fullmatch(name):
        return [number for number in numbers if number % int(every[1] or 1) == 0]
    if name in ("first", "last"):
        return [numbers[0]] if name == "first" else list(ends or numbers[-1:])
    try:
        roll = read_roll(name)
    except Unreadable:
        roll = None
    if not roll or roll.words or roll.kind in ("blank", "otherwise"):
        raise Unreadable(Code.BAD_ROLL, f'"{event.name}" names no space of the track', _FORMS)
    if roll.reversed:
        raise Unreadable(Code.REVERSED_RANGE, f'"{event.name}" runs backwards', "Put the lower number first.")
    return [number for number in roll.held(sorted(numbers)) if isinstance(number, int)]
