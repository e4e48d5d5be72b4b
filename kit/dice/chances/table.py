"""Dice with the rolls of their rows: which totals each row holds, and its chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

from kit import limits
from kit.dice.chances.reach import Bonus, endless, reachable_totals
from kit.dice.chances.totals import Totals, totals_of, within_limits
from kit.dice.expression import Dice, OneDie, Total, inexact
from kit.dice.plain import Unreadable
from kit.dice.rolls import FORMS, OPEN, Roll, RollPhrase, as_margins, same_face
from kit.findings import Code
from kit.names import did_you_mean


@dataclass(frozen=True)
class RollTable:
    """All that its proof and its odds depend on, so that tables alike are worked out once."""

    dice: Dice
    cells: tuple[RollPhrase, ...]
    bonuses: tuple[Bonus, ...] = ()
    clamp: bool = False  # a total past either end takes the row at that end
    overlap: bool = False  # rows may share a total
    targets: bool = False  # each row is a roll of its own, to pass or fail
    extra_dice: tuple[Bonus, ...] = ()  # modifiers that add dice
    fixed: int = 0  # the part of `dice` that is a modifier, which a natural roll leaves out
    always_modified: bool = False  # by an amount that is not known, so the bare dice have no odds to give

    @cached_property
    def totals(self) -> Totals:
        return self.totals_with(0)

    def totals_with(self, modifier: int) -> Totals:
        """Endless totals are followed so far that no modifier brings the last one back among the rows."""
        dice = self.dice
        if isinstance(dice, OneDie) or not within_limits(dice).endless:
            return totals_of(dice)
        marks = [0, *(end for cell in self.cells for end in cell.roll.ends)]
        room = abs(modifier) + abs(self.fixed) + sum(max(map(abs, each.amounts)) for each in self.bonuses)
        return totals_of(dice, (min(marks) - room - 1, max(marks) + room + 1))

    def with_more_dice(self, extra: int) -> "RollTable":
        return replace(self, dice=self.dice.with_more_dice(extra) or self.dice) if extra else self

    @property
    def is_modified(self) -> bool:
        return bool(self.bonuses or self.extra_dice)

    @cached_property
    def by_margin(self) -> bool:
        """Its rows speak of winning and losing."""
        return any(roll.kind == "margin" for roll in self.rolls)

    def is_endless(self, way: int) -> bool:
        """Whether its totals go up (1) or down (-1) without end."""
        if way > 0 and endless(self.extra_dice, 1) and self._pools[-1].numbers[-1] > self.totals.numbers[-1]:
            return True
        return bool(self.totals.endless == way or endless(self.bonuses, way))

    @cached_property
    def _pools(self) -> list[Totals]:
        """For each number of dice. With no cap, dice are added until they pass every row or gain nothing."""
        top = max((end for roll in self.rolls for end in roll.ends), default=0)
        top -= sum(min(each.amounts) for each in self.bonuses)
        most = sum(max(each.amounts) for each in self.extra_dice)
        pools: list[Totals] = []
        for extra in reachable_totals([0], self.extra_dice, [-self.dice.size(1).dice, limits.DICE]):
            pools.append(self.with_more_dice(extra).totals)
            highest = [pool.numbers[-1] for pool in pools[-2:]]
            if extra > max(most, 0) and (highest[-1] > top or highest[0] == highest[-1]):
                break
        return pools

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        """A cell that cannot be read is blank here, and listed in `unread`."""
        return _read(self)[0]

    @cached_property
    def unread(self) -> dict[int, Unreadable]:
        return _read(self)[1]

    def reached(self) -> Sequence[int]:
        """The modified totals. A natural roll that has its own row is never modified."""
        taken = self._natural()
        marks = [end for roll in self.rolls for end in roll.ends]
        pools = self._pools if self.extra_dice else [self.totals]
        numbers = sorted({number for pool in pools for number in pool.numbers if number not in taken})
        return reachable_totals(numbers, self.bonuses, marks)

    def _natural(self) -> set[Total]:
        numbers = self.totals.numbers
        return {total for roll in self.rolls if roll.kind == "natural" for total in roll.held(numbers)}

    def with_words(self, numbers: Sequence[int]) -> list[Total]:
        return [*numbers, *self.totals.words]

    def holds(self, numbers: Sequence[int]) -> list[list[Total]]:
        """For each row, its totals among `numbers` and the named faces."""
        totals, rolls = self.totals, self.rolls
        by_roll = {
            r: r.held(totals.numbers if r.kind == "natural" else numbers, totals.words) for r in set(rolls)
        }
        if Roll("otherwise") in by_roll:
            taken = {total for roll, held in by_roll.items() if roll.kind != "natural" for total in held}
            by_roll[Roll("otherwise")] = [total for total in self.with_words(numbers) if total not in taken]
        return [by_roll[roll] for roll in rolls]


@lru_cache(maxsize=4096)
def chances(table: RollTable, modifier: int = 0) -> tuple[Fraction, ...]:
    """Each row's exact chance, with `modifier` added to the dice."""
    totals, natural = table.totals_with(modifier), table._natural()
    ways: dict[Total, int] = {word: totals.ways[word] for word in totals.words}
    ways |= {number + modifier: totals.ways[number] for number in totals.numbers if number not in natural}
    holds = table.holds([total for total in ways if isinstance(total, int)])
    return tuple(
        table.totals.chance(held)
        if roll.kind == "natural"
        else Fraction(sum(map(ways.__getitem__, held)), totals.out_of)
        for roll, held in zip(table.rolls, holds, strict=True)
    )


@lru_cache(maxsize=4096)
def _read(table: RollTable) -> tuple[tuple[Roll, ...], dict[int, Unreadable]]:
    rolls, unread = [], {}
    for row, (text, roll, fault) in enumerate(table.cells):
        if table.dice.opposed:
            roll = as_margins(roll)
        if roll.kind == "natural":
            roll = roll._replace(spans=tuple(_shifted(span, table.fixed) for span in roll.spans))
        if fault := fault or _misfit(table, text, roll):
            unread[row] = fault
        rolls.append(Roll("blank") if fault else roll)
    rolls = _zero_as_top(table, rolls)
    if (past := _first_past_limit(table, rolls)) is not None:
        message = f"From here the rows hold more than {limits.ROW_TOTALS:,} totals between them"
        unread[past] = Unreadable(Code.LIMIT, message, "Look for rows that overlap.")
        rolls[past:] = [Roll("blank")] * (len(rolls) - past)
    return tuple(_clamped(rolls) if table.clamp else rolls), unread


def _first_past_limit(table: RollTable, rolls: list[Roll]) -> int | None:
    if len(rolls) < 100:
        return None
    half = limits.MODIFIED_TOTALS // 2
    numbers = range(-half, half) if table.bonuses else table.totals.numbers
    running = accumulate(len(roll.held(numbers)) for roll in rolls)
    return next((row for row, held in enumerate(running) if held > limits.ROW_TOTALS), None)


def _shifted(span: tuple[int, int], amount: int) -> tuple[int, int]:
    low, high = (end if abs(end) == OPEN else end + amount for end in span)
    return low, high


def _misfit(table: RollTable, text: str, roll: Roll) -> Unreadable | None:
    dice, faces = table.dice, table.totals.words
    if roll.kind == "margin" and not dice.opposed:
        hint = f"Write two rolls, such as `dice: {dice} vs {dice}`."
        return Unreadable(Code.BAD_ROLL, f'"{text}" needs an opposed roll', hint)
    if roll.kind in ("odd", "even") and table.totals.endless:
        return inexact(dice)
    if not roll.words or set(roll.words) <= set(map(same_face, faces)):
        return None
    if not faces:
        hint = "Write win, tie, lose, or a margin such as win by 3+." if dice.opposed else FORMS
        return Unreadable(Code.BAD_ROLL, f'"{text}" cannot be read as a roll', hint)
    hint = did_you_mean(text, faces, f"Its faces are: {', '.join(map(str, table.totals.ways))}.")
    return Unreadable(Code.BAD_ROLL, f'"{text}" is not a face of the {dice} die', hint)


def _zero_as_top(table: RollTable, rolls: list[Roll]) -> list[Roll]:
    """A D10 shows 0 for 10, and a D100 shows 00 for 100, unless the rows give that total another row."""
    top = {"D10": 10, "D100": 100, "D1000": 1000}.get(str(table.dice))
    spans = [span for roll in rolls for span in roll.spans]
    if not top or any(low <= top <= high or low < 0 for low, high in spans):
        return rolls

    def turned(low: int, high: int) -> list[tuple[int, int]]:
        return [(low, high)] if low else [(1, high), (top, top)] if high else [(top, top)]

    return [roll._replace(spans=tuple(new for span in roll.spans for new in turned(*span))) for roll in rolls]


def _clamped(rolls: list[Roll]) -> list[Roll]:
    spans = [span for roll in rolls if roll.kind != "natural" for span in roll.spans]
    if not spans:
        return rolls
    first, last = min(low for low, _ in spans), max(high for _, high in spans)

    def opened(low: int, high: int) -> tuple[int, int]:
        return -OPEN if low == first else low, OPEN if high == last else high

    return [
        roll if roll.kind == "natural" else roll._replace(spans=tuple(opened(*span) for span in roll.spans))
        for roll in rolls
    ]
