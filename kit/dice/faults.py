"""Proving that one roll picks one row: gaps, overlaps, rows out of reach, and cells that are no roll."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kit.dice.fit import fitting, likeliest
from kit.dice.notation import Total
from kit.dice.percent import percent
from kit.dice.plain import normalise
from kit.dice.reach import endless
from kit.dice.rolls import OPEN, Roll, runs, written
from kit.dice.table import RollTable
from kit.findings import Code

OR_CLAMP = ", or add `clamp: yes`"
_MOST_OVERLAPS = 100  # past this the rows are plainly not one table, and more findings would say nothing


class Fault(NamedTuple):
    """`{}` at the start of the message stands for the table's name."""

    code: Code
    row: int
    message: str
    hint: str
    totals: tuple[Total, ...] = ()


@lru_cache(maxsize=4096)
def faults(table: RollTable) -> tuple[Fault, ...]:
    """Raises `Unreadable` where the modifiers are past the limits."""
    numbers = table.reached()
    holds = table.holds(numbers)
    gaps = [] if table.unread else list(_gaps(table, numbers, holds))  # the unread row may be what fills them
    lost = list(unreachable(table, numbers, holds))
    found = [*gaps, *(() if table.overlap else _overlaps(table, numbers, holds)), *lost]
    short = any(total in table.totals.ways for gap in gaps for total in gap.totals)
    if advice := _other_dice(table, short, bool(lost)):
        codes = dict.fromkeys(fault.code for fault in found)
        merged = [
            as_one(table, [each for each in found if each.code == code], numbers, advice) for code in codes
        ]
        one_edit = len(found) == 1 and short
        found = [found[0]._replace(hint=f"{advice}\nOr: {found[0].hint}")] if one_edit else merged
    return (*misread(table), *found)


def _other_dice(table: RollTable, short: bool, beyond: bool) -> str:
    """Open rows past the dice's range speak of modifiers, not of other dice."""
    is_open = any(len(roll.ends) < 2 * len(roll.spans) for roll in table.rolls)
    if short or (beyond and not table.bonuses and not is_open):
        fit = fitting(table.cells)
        other = fit or (likeliest(table.cells) if beyond and short else None)
        if other and other != table.dice:
            return f"Check the dice: these rows {'fit' if fit else 'nearly fit'} {other}."
    return ""


def misread(table: RollTable) -> Iterator[Fault]:
    for row, error in table.unread.items():
        yield Fault(error.code, row, error.message, error.hint)
    for row, roll in enumerate(table.rolls):
        if roll.reversed:
            message = f"{{}} has a range that runs backwards: {normalise(table.cells[row])}"
            held = roll.held(table.totals.numbers)
            yield Fault(
                Code.REVERSED_RANGE,
                row,
                message + _chance(table, held),
                f"Write {_typed(roll)}.",
                tuple(held),
            )


def unreachable(table: RollTable, numbers: Sequence[int], holds: list[list[Total]]) -> Iterator[Fault]:
    for row, (roll, held) in enumerate(zip(table.rolls, holds, strict=True)):
        if not held and roll.kind not in ("blank", "otherwise"):
            message = f"{{}} can never roll {normalise(table.cells[row])}: {_gives(table, numbers)}"
            hint = "Delete it, change its roll, or state the modifier that reaches it."
            named = [n for low, high in roll.spans for n in _some(low, high)]
            yield Fault(Code.UNREACHABLE, row, message, hint, tuple(named))


def _some(low: int, high: int) -> Sequence[int]:
    return [high] if low == -OPEN else [low] if high == OPEN else range(low, high + 1)[:1000]


def _gives(table: RollTable, numbers: Sequence[int]) -> str:
    if table.dice.faces and not table.bonuses:
        return f"the {table.dice} die shows {', '.join(map(str, dict.fromkeys(table.dice.faces)))}"
    if not numbers:
        return "no total is left for it"
    low = -OPEN if endless(table.bonuses, -1) else numbers[0]
    high = OPEN if endless(table.bonuses, 1) else numbers[-1]
    some = "only some totals of " if len(numbers) <= numbers[-1] - numbers[0] else ""
    return f"{table.dice}{' with its modifiers' if table.bonuses else ''} gives {some}{written(low, high)}"


def _gaps(table: RollTable, numbers: Sequence[int], holds: list[list[Total]]) -> Iterator[Fault]:
    pairs = enumerate(zip(table.rolls, holds, strict=True))
    owner = {total: row for row, (roll, held) in pairs if roll.kind != "natural" for total in held}
    every: list[Total] = [*numbers, *table.totals.words]
    for run in runs((total for total in every if total not in owner), numbers):
        row, hint = len(holds) - 1, f"Add a row for {_words(table, run, numbers)}."
        if isinstance(run[0], int):
            low, high = _ends(table, run, numbers)
            start = bisect_left(numbers, run[0])
            sides = [owner[numbers[n]] for n in (start - 1, start + len(run)) if 0 <= n < len(numbers)]
            edits = [
                f"{normalise(table.cells[side])} to {_typed(_widened(table.rolls[side], low, high))}"
                for side in dict.fromkeys(sides)
                if table.rolls[side].spans
            ]
            row = sides[-1] if sides else 0
            if edits:
                past = len(sides) == 1 and not table.totals.chance(run)
                hint = f"Widen {', or '.join(edits)}{OR_CLAMP if past else ''}."
        yield Fault(Code.GAP, row, f"{{}} has no row for {_said(table, run, numbers)}", hint, tuple(run))


def _widened(roll: Roll, low: int, high: int) -> Roll:
    near = min(roll.spans, key=lambda span: min(abs(span[1] - low), abs(span[0] - high)))
    wide = (min(near[0], low), max(near[1], high))
    return roll._replace(spans=tuple(wide if span == near else span for span in roll.spans))


def _overlaps(table: RollTable, numbers: Sequence[int], holds: list[list[Total]]) -> Iterator[Fault]:
    owners: tuple[dict[Total, int], dict[Total, int]] = {}, {}  # natural rolls clash only with each other
    count = 0
    for row, held in enumerate(holds):
        owner = owners[table.rolls[row].kind == "natural"]
        shared = [total for total in held if owner.setdefault(total, row) != row]
        if shared:
            first = owner[shared[0]]
            earlier = ", ".join(
                normalise(table.cells[n]) for n in list(dict.fromkeys(map(owner.__getitem__, shared)))[:4]
            )
            message = f"{{}} has two rows for {_said(table, shared, numbers)}: "
            message += f"{earlier} and {normalise(table.cells[row])}"
            edits = [
                f"{normalise(table.cells[each])} to {_words(table, rest, numbers, table.rolls[each])}"
                for each in (row, first)
                if (rest := _without(holds[each], shared))
            ]
            hint = (
                f"Narrow {', or '.join(edits)}."
                if edits
                else "Give one of them another roll, or join the two."
            )
            yield Fault(Code.OVERLAP, row, message, hint, tuple(shared))
            if (count := count + 1) == _MOST_OVERLAPS:
                return


def _without(totals: list[Total], shared: list[Total]) -> list[Total]:
    gone = set(shared)
    return [total for total in totals if total not in gone]


def as_one(table: RollTable, same: list[Fault], numbers: Sequence[int], hint: str) -> Fault:
    """Faults of one code, said once."""
    code = same[0].code
    if len(same) == 1:
        return same[0]._replace(hint=hint)
    totals = tuple(dict.fromkeys(total for fault in same for total in fault.totals))
    if code == Code.UNREACHABLE:
        cells = _listed([normalise(table.cells[fault.row]) for fault in same])
        message = f"{{}} can never roll {cells}: {_gives(table, numbers)}"
    else:
        message = (
            f"{{}} has {'no row' if code == Code.GAP else 'two rows'} for {_said(table, totals, numbers)}"
        )
    return Fault(code, same[0].row, message, hint, totals)


def _ends(table: RollTable, run: Sequence[Total], numbers: Sequence[int]) -> tuple[int, int]:
    low = -OPEN if run[0] == numbers[0] and endless(table.bonuses, -1) else int(run[0])
    return low, OPEN if run[-1] == numbers[-1] and endless(table.bonuses, 1) else int(run[-1])


def _words(
    table: RollTable, totals: Sequence[Total], numbers: Sequence[int], like: Roll | None = None
) -> str:
    """Totals as a roll. An end stays open where it is open in `like`."""
    parts = []
    for run in runs(totals, numbers):
        if isinstance(run[0], str):
            parts.append(run[0])
            continue
        low, high = _ends(table, run, numbers)
        for first, last in like.spans if like else ():
            low = -OPEN if first == -OPEN and run[0] == numbers[0] else low
            high = OPEN if last == OPEN and run[-1] == numbers[-1] else high
        parts.append(written(low, high))
    return _listed(parts)


def _listed(parts: list[str]) -> str:
    return ", ".join(parts if len(parts) <= 12 else [*parts[:10], "…", parts[-1]])


def _said(table: RollTable, totals: Sequence[Total], numbers: Sequence[int]) -> str:
    words = _words(table, totals, numbers)
    what = "" if isinstance(totals[0], str) else "a total of " if words == str(totals[0]) else "totals of "
    return what + words + (_chance(table, totals) or " (reached with modifiers)")


def _chance(table: RollTable, totals: Sequence[Total]) -> str:
    chance = table.totals.chance(totals)
    return f" ({percent(chance, 1)} of {'unmodified ' if table.bonuses else ''}rolls)" if chance else ""


def _typed(roll: Roll) -> str:
    return ", ".join([*(written(*span) for span in roll.spans), *roll.words])
