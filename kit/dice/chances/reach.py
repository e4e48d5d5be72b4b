"""The totals that modifiers can reach."""

from collections.abc import Sequence
from typing import NamedTuple

from kit import limits
from kit.dice.plain import Unreadable
from kit.findings import Code


class Bonus(NamedTuple):
    """One of `amounts` is added, or else any multiple of one of the `endless` steps."""

    amounts: tuple[int, ...]
    endless: tuple[int, ...] = ()

    def times(self, factor: int) -> "Bonus":
        amounts = tuple(sorted({amount * factor for amount in self.amounts}))
        return Bonus(amounts, tuple(step * factor for step in self.endless if factor))


def one_of(bonuses: Sequence[Bonus]) -> Bonus:
    amounts = {amount for bonus in bonuses for amount in bonus.amounts}
    steps = {step for bonus in bonuses for step in bonus.endless}
    return Bonus(tuple(sorted(amounts)), tuple(sorted(steps)))


def endless(bonuses: Sequence[Bonus], direction: int) -> int:
    """The longest step that can be taken without end, up (1) or down (-1); 0 if there is none."""
    return max([0, *(step * direction for bonus in bonuses for step in bonus.endless)])


def reachable_totals(numbers: Sequence[int], bonuses: Sequence[Bonus], marks: Sequence[int]) -> Sequence[int]:
    """Every modified total, in order. Endless modifiers are followed one step past all the `marks`."""
    if not bonuses or not numbers:
        return numbers
    low = numbers[0] + sum(min(bonus.amounts) for bonus in bonuses)
    high = numbers[-1] + sum(max(bonus.amounts) for bonus in bonuses)
    if step := endless(bonuses, -1):
        low = min([low, *marks]) - step
    if step := endless(bonuses, 1):
        high = max([high, *marks]) + step
    start, stop = min(low, numbers[0]), max(high, numbers[-1])
    if stop - start > limits.MODIFIED_TOTALS or len(bonuses) > limits.MODIFIERS:
        hint = f"The most is {limits.MODIFIERS} modifiers, and {limits.MODIFIED_TOTALS:,} totals."
        raise Unreadable(Code.LIMIT, "These modifiers reach too many totals", hint)

    # A bit for each total, with room at both ends for sums that leave the range and come back.
    room = 2 * (stop - start) + sum(abs(each) for bonus in bonuses for each in bonus.amounts[:1])
    room += min(endless(bonuses, 1) * endless(bonuses, -1), limits.MODIFIED_TOTALS)
    base, size = start - room, stop - start + 2 * room + 1
    bits = sum(1 << (number - base) for number in numbers)
    for bonus in bonuses:
        before, bits = bits, 0
        for amount in bonus.amounts:
            bits |= _shifted(before, amount)
        for step in bonus.endless:
            multiples = before
            while abs(step) < size:
                multiples |= _shifted(multiples, step)
                step *= 2
            bits |= multiples
        bits &= (1 << size) - 1
    digits = f"{bits:b}"[::-1][low - base : high - base + 1]
    return [total for total, digit in enumerate(digits, low) if digit == "1"]


def _shifted(bits: int, amount: int) -> int:
    return bits << amount if amount >= 0 else bits >> -amount
